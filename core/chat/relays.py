"""Between a worker's private chat and the site's channel. The worker is told only what was really delivered."""

import time
from typing import Literal

from msgspec.structs import replace

from core.advisor import LONGEST_QUESTION, LONGEST_TEXT, check_text
from core.chat.messages import Block, Effects, Outgoing, Reply
from core.chat.records import Event, Relay, Site
from core.chat.turn import Turn
from core.text import digest

RELAY_PATIENCE = 3600


async def to_channel(
    turn: Turn, site: Site, id: str, heading: str, text: str, mentions: tuple[str, ...] = ()
) -> Outgoing:
    say, ref = turn.services.voices[site.language], f"relay:{digest(id)}"
    await turn.memory.save_relay(ref, Relay(turn.incoming.chat, turn.person.id, text))
    note = Block("note", say("Reply in this thread and I will pass it on."))
    return Outgoing(
        id=ref,
        chat=site.chat,
        ref=ref,
        reply=Reply((Block("heading", heading), Block("quote", text), note), mentions=mentions),
    )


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
    message = await to_channel(turn, site, id, heading, text)
    return [
        replace(
            message,
            id=f"{turn.incoming.id}:relay",  # a second press tries again, or revises what is there
            expires=time.time() + RELAY_PATIENCE,
            if_delivered=turn.outgoing(sent, "sent"),
            if_undelivered=turn.outgoing(failed, "failed"),
        )
    ]


async def pass_on_exchange(turn: Turn, id: str, kind: Literal["question", "hazard"]) -> Effects:
    exchange = await turn.memory.exchange(id, turn.incoming.chat)
    if exchange is None or exchange.person != turn.person.id:
        return turn.too_old()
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
