"""Between a worker's private chat and the site's channel. The worker is told only what was really delivered."""

import time
from typing import Literal

from msgspec.structs import replace

from core.advisor import LONGEST_QUESTION, LONGEST_TEXT, check_text
from core.catalogue import Voice
from core.chat.messages import Block, Button, Effects, Incoming, Outgoing, Reply, digest
from core.chat.questions import answer_question, remember_exchange
from core.chat.records import Event, Relay, Site
from core.chat.turn import Turn, outgoing_for
from core.locale import Region
from core.replies.emergencies import emergency_blocks

_ALERT_PATIENCE = 30
_RELAY_PATIENCE = 3600
_FOREMEN_MENTIONED = 3


async def _to_channel(turn: Turn, site: Site, id: str, heading: str, text: str) -> Outgoing:
    say, ref = turn.services.voices[site.language], f"relay:{digest(id)}"
    await turn.memory.save_relay(ref, Relay(turn.incoming.chat, turn.person.id, text))
    note = Block("note", say("Reply in this thread and I will pass it on."))
    return Outgoing(
        id=ref, chat=site.chat, ref=ref, reply=Reply((Block("heading", heading), Block("quote", text), note))
    )


def emergency_steps(incoming: Incoming, trouble: str, region: Region, say: Voice, address: str) -> Outgoing:
    """Named after its words, so that what was said during an outage is repeated only to improve on it."""
    steps = Reply(tuple(emergency_blocks(trouble, region, say, address)))
    return outgoing_for(incoming, steps, digest(repr(steps)), urgency="emergency")


async def emergency(turn: Turn, text: str, trouble: str) -> Effects:
    say, site, text = turn.say, turn.site, text[:LONGEST_QUESTION]
    steps = emergency_steps(turn.incoming, trouble, turn.region, say, site.address if site else "")
    calm = Button(say("No emergency: answer my question"), f"calm:{(await remember_exchange(turn, text)).id}")
    assert steps.reply
    effects: Effects = [replace(steps, reply=replace(steps.reply, buttons=((calm,),)))]
    if site:
        await turn.memory.log(site.id, digest(turn.incoming.id), turn.person.id, Event("emergency", turn.incoming.at))
    if site := turn.crew_site:
        say_to_site = turn.services.voices[site.language]
        heading = say_to_site("🚨 Emergency reported by {name}", name=await turn.name())
        alert = await _to_channel(turn, site, turn.incoming.id, heading, text)
        foremen = dict.fromkeys(post.author for post in reversed(await turn.memory.posts(site.id)) if post.author)
        assert alert.reply
        alert = replace(
            alert,
            reply=replace(alert.reply, mentions=tuple(foremen)[:_FOREMEN_MENTIONED]),
            urgency="emergency",
            if_delivered=turn.outgoing(
                Reply.of(say("I have alerted your site's channel. That does not replace the call.")), "alerted"
            ),
        )
        # The worker must not wait long to hear that it failed; after that we go on trying.
        failed = Reply.of(say("I could not alert your site's channel. Tell your foreman yourself."))
        second_try = replace(alert, id=f"{alert.id}:again", expires=time.time() + _RELAY_PATIENCE)
        warning = turn.outgoing(failed, "not-alerted", if_delivered=second_try, if_undelivered=second_try)
        effects.append(replace(alert, expires=time.time() + _ALERT_PATIENCE, if_undelivered=warning))
    return effects


async def not_an_emergency(turn: Turn, id: str) -> Effects:
    exchange = await turn.memory.exchange(id, turn.incoming.chat)
    if exchange is None:
        return turn.tell(turn.say("That message is too old. Please send it again."))
    effects = await answer_question(turn, exchange.text, calm=True)
    if site := turn.crew_site:
        say_to_site = turn.services.voices[site.language]
        text = say_to_site("{name} says that it was a question, not an emergency.", name=await turn.name())
        effects.append(Outgoing(id=f"calm:{id}", chat=site.chat, reply=Reply.of(text)))
    return effects


async def pass_on(turn: Turn, id: str, text: str, kind: Literal["question", "hazard"]) -> Effects:
    say, site = turn.say, turn.crew_site
    if site is None:
        return turn.tell(say("You are not on a site's crew, so I can't reach your foreman. Tell them yourself."))
    check_text(text, LONGEST_QUESTION)
    say_to_site, name = turn.services.voices[site.language], await turn.name()
    if kind == "hazard":
        await turn.memory.log(site.id, f"{id}:hazard", turn.person.id, Event("hazard", turn.incoming.at, text=text))
        heading = say_to_site("⚠️ Hazard reported by {name}", name=name)
    else:
        heading = say_to_site("Question from {name}", name=name)
    sent = Reply.of(say("It is in your site's channel now. I will pass on any reply."))
    failed = Reply.of(say("I could not reach your site's channel. Tell your foreman yourself."))
    message = await _to_channel(turn, site, id, heading, text)
    return [
        replace(
            message,
            id=f"{turn.incoming.id}:relay",  # a second press tries again, or revises what is there
            expires=time.time() + _RELAY_PATIENCE,
            if_delivered=turn.outgoing(sent, "sent"),
            if_undelivered=turn.outgoing(failed, "failed"),
        )
    ]


async def pass_on_exchange(turn: Turn, id: str, kind: Literal["question", "hazard"]) -> Effects:
    exchange = await turn.memory.exchange(id, turn.incoming.chat)
    if exchange is None or exchange.person != turn.person.id:
        return turn.tell(turn.say("That message is too old. Please send it again."))
    return await pass_on(turn, id, exchange.text, kind)


async def relay_of_thread(turn: Turn) -> str | None:
    incoming = turn.incoming
    ref = await turn.memory.ref_of(incoming.chat, incoming.thread) if incoming.thread else None
    return ref if ref and ref.startswith("relay:") else None


async def pass_back(turn: Turn, ref: str) -> Effects:
    assert turn.site
    check_text(turn.incoming.text, LONGEST_TEXT)
    relay = await turn.memory.relay(ref)
    worker = await turn.memory.person(relay.person) if relay else None
    if not (relay and worker and await turn.memory.member(turn.site.id, worker.id)):
        return turn.tell(turn.say("That worker is no longer on this crew, so I did not pass this on."))
    say = turn.services.voices[worker.language]
    blocks = (
        Block("heading", say("Reply from {name}", name=await turn.name())),
        Block("text", turn.incoming.text),
        Block("note", say("About your message: {text}", text=relay.text[:200])),
    )
    failed = turn.outgoing(Reply.of(turn.say("I could not deliver this reply to the worker.")), "failed")
    return [Outgoing(id=f"{turn.incoming.id}:back", chat=relay.chat, reply=Reply(blocks), if_undelivered=failed)]
