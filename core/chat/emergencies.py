"""An emergency: the first steps for whoever reports it, and the alert in their site's channel."""

import time

from msgspec.structs import replace

from core.advisor import LONGEST_QUESTION
from core.catalogue import Voice
from core.chat.messages import Button, Effects, Incoming, Outgoing, Reply
from core.chat.questions import answer_question, remember_exchange
from core.chat.records import Event, Site
from core.chat.relays import RELAY_PATIENCE, photo_under, relay_ref, reply_ref, to_channel
from core.chat.turn import Turn, outgoing_for
from core.locale import Region
from core.replies.emergencies import TROUBLES, emergency_blocks
from core.text import digest

_ALERT_PATIENCE = 30
_FOREMEN_MENTIONED = 3


def first_steps(
    incoming: Incoming, trouble: str, region: Region, say: Voice, address: str, *rows: tuple[Button, ...]
) -> Outgoing:
    """Named after its words, so that what was said during an outage is repeated only to improve on it."""
    blocks = tuple(emergency_blocks(trouble, region, say, address))
    return outgoing_for(incoming, Reply(blocks, rows), digest(repr(blocks)), urgency="emergency")


async def _alert(turn: Turn, site: Site, text: str, trouble: str, under_ref: str | None) -> Outgoing:
    say, say_to_site = turn.say, turn.services.voices[site.language]
    heading = say_to_site("🚨 Emergency reported by {name}", name=await turn.name())
    # The foreman may not read the worker's language.
    gist = (
        [say_to_site("It sounds like {trouble}.", trouble=say_to_site(TROUBLES[trouble]))]
        if trouble in TROUBLES
        else []
    )
    message = await to_channel(turn, site, turn.incoming.id, heading, text, *gist)
    foremen = dict.fromkeys(post.author for post in reversed(await turn.memory.posts(site.id)) if post.author)
    alerted = Reply.of(
        say("I have alerted your site's channel. That does not replace the call.")
        + " "
        + say("For half an hour I will pass on whatever else you tell me, except questions.")
    )
    thread = under_ref or relay_ref(digest(turn.incoming.id))
    alert = replace(
        message,
        reply=message.reply and replace(message.reply, mentions=tuple(foremen)[:_FOREMEN_MENTIONED]),
        under_ref=under_ref,
        urgency="emergency",
        if_delivered=turn.outgoing(alerted, "alerted", ref=reply_ref(turn, thread)),
    )
    # The worker must not wait long to hear that it failed; after that we go on trying.
    failed = Reply.of(say("I could not alert your site's channel. Tell your foreman yourself."))
    second_try = replace(alert, id=f"{alert.id}:again", expires=time.time() + RELAY_PATIENCE)
    warning = turn.outgoing(failed, "not-alerted", if_delivered=second_try, if_undelivered=second_try)
    return replace(alert, expires=time.time() + _ALERT_PATIENCE, if_undelivered=warning)


async def ongoing_alert(turn: Turn, site: Site) -> str | None:
    """The ref of the alert that this person raised in the last half hour."""
    first = await turn.memory.ongoing("emergency", site.id, turn.person.id)
    return relay_ref(first) if first and first != digest(turn.incoming.id) else None


async def respond(turn: Turn, text: str, trouble: str) -> Effects:
    """More about the same emergency gets its steps too, but joins the first alert and is counted once."""
    incoming, say, site, text = turn.incoming, turn.say, turn.site, text[:LONGEST_QUESTION]
    calm = Button(say("No emergency: answer my question"), f"calm:{(await remember_exchange(turn, text)).id}")
    steps = first_steps(incoming, trouble, turn.region, say, site.address if site else "", (calm,))
    if site is None:
        return [steps]
    if not (earlier := await ongoing_alert(turn, site)):
        await turn.memory.begin("emergency", site.id, turn.person.id, incoming.id)
        await turn.memory.log(site.id, digest(incoming.id), turn.person.id, Event("emergency", incoming.at))
    if not turn.crew_site:
        return [steps]
    photo = photo_under(turn, site, earlier or relay_ref(digest(incoming.id)), incoming.photo)
    return [steps, await _alert(turn, site, text, trouble, earlier), *photo]


async def call_off(turn: Turn, id: str) -> Effects:
    exchange = await turn.memory.exchange(id, turn.incoming.chat)
    if exchange is None:
        return turn.too_old()
    first = await turn.memory.ongoing("emergency", exchange.site, exchange.person) if exchange.site else None
    if exchange.site and first == exchange.id:
        await turn.memory.end("emergency", exchange.site, exchange.person)
    await turn.memory.unlog(exchange.site, exchange.id, exchange.at)
    effects = await answer_question(turn, exchange.text, calm=True)
    # Calling off a later message must not seem to call off the emergency that came before it.
    if (site := turn.crew_site) and first in (None, exchange.id):
        say_to_site = turn.services.voices[site.language]
        text = say_to_site("{name} says that it was a question, not an emergency.", name=await turn.name())
        effects.append(Outgoing(id=f"calm:{id}", chat=site.chat, reply=Reply.of(text)))
    return effects
