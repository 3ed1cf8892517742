"""An emergency: the first steps for whoever reports it, and the alert in their site's channel."""

import time

from msgspec.structs import replace

from core.advisor import LONGEST_QUESTION
from core.catalogue import Voice
from core.chat.messages import Button, Effects, Incoming, Outgoing, Reply
from core.chat.questions import answer_question, remember_exchange
from core.chat.records import Event, Site
from core.chat.relays import RELAY_PATIENCE, to_channel
from core.chat.turn import Turn, outgoing_for
from core.locale import Region
from core.replies.emergencies import emergency_blocks
from core.text import digest

_ALERT_PATIENCE = 30
_FOREMEN_MENTIONED = 3


def first_steps(
    incoming: Incoming, trouble: str, region: Region, say: Voice, address: str, *rows: tuple[Button, ...]
) -> Outgoing:
    """Named after its words, so that what was said during an outage is repeated only to improve on it."""
    blocks = tuple(emergency_blocks(trouble, region, say, address))
    return outgoing_for(incoming, Reply(blocks, rows), digest(repr(blocks)), urgency="emergency")


async def _alert(turn: Turn, site: Site, text: str) -> Outgoing:
    say, say_to_site = turn.say, turn.services.voices[site.language]
    heading = say_to_site("🚨 Emergency reported by {name}", name=await turn.name())
    foremen = dict.fromkeys(post.author for post in reversed(await turn.memory.posts(site.id)) if post.author)
    message = await to_channel(turn, site, turn.incoming.id, heading, text, tuple(foremen)[:_FOREMEN_MENTIONED])
    alerted = Reply.of(say("I have alerted your site's channel. That does not replace the call."))
    alert = replace(message, urgency="emergency", if_delivered=turn.outgoing(alerted, "alerted"))
    # The worker must not wait long to hear that it failed; after that we go on trying.
    failed = Reply.of(say("I could not alert your site's channel. Tell your foreman yourself."))
    second_try = replace(alert, id=f"{alert.id}:again", expires=time.time() + RELAY_PATIENCE)
    warning = turn.outgoing(failed, "not-alerted", if_delivered=second_try, if_undelivered=second_try)
    return replace(alert, expires=time.time() + _ALERT_PATIENCE, if_undelivered=warning)


async def respond(turn: Turn, text: str, trouble: str) -> Effects:
    say, site, text = turn.say, turn.site, text[:LONGEST_QUESTION]
    calm = Button(say("No emergency: answer my question"), f"calm:{(await remember_exchange(turn, text)).id}")
    steps = first_steps(turn.incoming, trouble, turn.region, say, site.address if site else "", (calm,))
    if site:
        await turn.memory.log(site.id, digest(turn.incoming.id), turn.person.id, Event("emergency", turn.incoming.at))
    return [steps, await _alert(turn, turn.crew_site, text)] if turn.crew_site else [steps]


async def call_off(turn: Turn, id: str) -> Effects:
    exchange = await turn.memory.exchange(id, turn.incoming.chat)
    if exchange is None:
        return turn.too_old()
    await turn.memory.unlog(exchange.site, exchange.id, exchange.at)
    effects = await answer_question(turn, exchange.text, calm=True)
    if site := turn.crew_site:
        say_to_site = turn.services.voices[site.language]
        text = say_to_site("{name} says that it was a question, not an emergency.", name=await turn.name())
        effects.append(Outgoing(id=f"calm:{id}", chat=site.chat, reply=Reply.of(text)))
    return effects
