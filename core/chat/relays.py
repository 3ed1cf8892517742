"""Between a worker's private chat and the site's channel. Each side is told only what was really delivered."""

import time
from typing import Literal

from msgspec.structs import replace

from core.advisor import LONGEST_QUESTION, LONGEST_TEXT, check_text
from core.chat.messages import Block, Button, Effects, Outgoing, Reply
from core.chat.questions import remember_exchange
from core.chat.records import Event, Relay, Site
from core.chat.turn import Turn
from core.text import clipped, digest

RELAY_PATIENCE = 3600
_RELAY, _REPLY = "relay:", "reply:"
_AWAITED = "whatever comes next"


def relay_ref(key: str) -> str:
    return _RELAY + key


def reply_ref(turn: Turn, relay: str) -> str:
    """Names a message to the worker, so that an answer to it finds its thread."""
    return f"{_REPLY}{digest(turn.incoming.id)}:{relay}"


async def to_channel(turn: Turn, site: Site, id: str, heading: str, text: str, *notes: str) -> Outgoing:
    say, ref = turn.services.voices[site.language], relay_ref(digest(id))
    await turn.memory.save_relay(ref, Relay(turn.incoming.chat, turn.person.id, text, site.id))
    blocks = (
        Block("heading", heading),
        *([Block("quote", text)] if text else []),
        *(Block("text", note) for note in notes),
        Block("note", say("Reply in this thread and I will pass it on.")),
    )
    return Outgoing(id=ref, chat=site.chat, ref=ref, reply=Reply(blocks))


def photo_under(turn: Turn, site: Site, ref: str, photo: str | None) -> Effects:
    if photo is None:
        return []
    failed = turn.outgoing(Reply.of(turn.say("I could not pass on the photo.")), "no-photo")
    id, expires = f"{ref}:{digest(photo)}", time.time() + RELAY_PATIENCE
    reply = Reply((), photo=photo)
    return [Outgoing(id=id, chat=site.chat, reply=reply, under_ref=ref, expires=expires, if_undelivered=failed)]


def _with_receipt(turn: Turn, message: Outgoing, ref: str) -> Outgoing:
    sent = Reply.of(turn.say("It is in your site's channel now. I will pass on any reply."))
    failed = Reply.of(turn.say("I could not reach your site's channel. Tell your foreman yourself."))
    return replace(
        message,
        id=f"{turn.incoming.id}:relay",  # a second press tries again, or revises what is there
        expires=time.time() + RELAY_PATIENCE,
        if_delivered=turn.outgoing(sent, "sent", ref=reply_ref(turn, ref)),
        if_undelivered=turn.outgoing(failed, "failed"),
    )


def _no_foreman(turn: Turn) -> Effects:
    return turn.tell(turn.say("You are not on a site's crew, so I can't reach your foreman. Tell them yourself."))


async def _pass_on(turn: Turn, id: str, text: str, kind: Literal["question", "hazard"], photo: str | None) -> Effects:
    if (site := turn.crew_site) is None:
        return _no_foreman(turn)
    if text or not photo:
        check_text(text, LONGEST_QUESTION)
    say_to_site, name = turn.services.voices[site.language], await turn.name()
    if kind == "hazard":
        event = Event("hazard", turn.incoming.at, text=text or say_to_site("A photo"))
        await turn.memory.log(site.id, f"{id}:hazard", turn.person.id, event)
        heading = say_to_site("⚠️ Hazard reported by {name}", name=name)
    else:
        heading = say_to_site("Question from {name}", name=name)
    message, ref = await to_channel(turn, site, id, heading, text), relay_ref(digest(id))
    return [_with_receipt(turn, message, ref), *photo_under(turn, site, ref, photo)]


async def report_hazard(turn: Turn, text: str) -> Effects:
    """Telegram's menu sends the bare command, so with no words the next message is the report."""
    incoming, site = turn.incoming, turn.crew_site
    if site is None:
        return _no_foreman(turn)
    if not text and not incoming.photo:
        await turn.memory.begin("hazard", site.id, turn.person.id, _AWAITED)
        return turn.tell(turn.say("What is the hazard, and where? Type it, say it, or send a photo."))
    return await _pass_on(turn, incoming.id, text, "hazard", incoming.photo)


async def follows_bare_hazard(turn: Turn, site: Site) -> bool:
    """True of the very next message alone, also when it is handled again. One that is too long can be sent again."""
    incoming = turn.incoming
    if await turn.memory.ongoing("hazard", site.id, turn.person.id) not in (digest(_AWAITED), digest(incoming.id)):
        return False
    if len(incoming.text) <= LONGEST_QUESTION:
        await turn.memory.begin("hazard", site.id, turn.person.id, incoming.id)
    return True


async def offer_to_report_photo(turn: Turn) -> Effects:
    say, exchange = turn.say, await remember_exchange(turn, "")
    button = Button(say("⚠️ Report this to my foreman"), f"hazard:{exchange.id}")
    return [turn.outgoing(Reply.of(say("I can't read photos. Does it show a hazard?"), (button,)))]


async def pass_on_exchange(turn: Turn, id: str, kind: Literal["question", "hazard"]) -> Effects:
    exchange = await turn.memory.exchange(id, turn.incoming.chat)
    if exchange is None or exchange.person != turn.person.id:
        return turn.too_old()
    return await _pass_on(turn, id, exchange.text, kind, exchange.photo)


async def relay_of_thread(turn: Turn) -> str | None:
    incoming = turn.incoming
    ref = await turn.memory.ref_of(incoming.chat, incoming.thread) if incoming.thread and turn.site else None
    return ref if ref and ref.startswith(_RELAY) else None


async def pass_back(turn: Turn, ref: str) -> Effects:
    incoming, relay = turn.incoming, await turn.memory.relay(ref)
    check_text(incoming.text, LONGEST_TEXT)
    worker = await turn.memory.person(relay.person) if relay else None
    if not (relay and worker and turn.site and await turn.memory.member(turn.site.id, worker.id)):
        return turn.tell(turn.say("That worker is no longer on this crew, so I did not pass this on."))
    if not relay.site:  # stored by 0.1.0
        await turn.memory.save_relay(ref, replace(relay, site=turn.site.id))
    say, name = turn.services.voices[worker.language], await turn.name()
    edited = incoming.kind == "edit"
    blocks = (
        Block(
            "heading", say("Corrected reply from {name}", name=name) if edited else say("Reply from {name}", name=name)
        ),
        Block("text", incoming.text),
        *([Block("note", say("About your message: {text}", text=clipped(relay.text, 200)))] if relay.text else []),
        Block("note", say("To answer, reply to this message.")),
    )
    delivered, failed = turn.say("Passed on."), turn.say("I could not deliver this reply to the worker.")
    return [
        Outgoing(
            id=f"{incoming.id}:back",
            chat=relay.chat,
            reply=Reply(blocks),
            ref=reply_ref(turn, ref),
            if_delivered=turn.outgoing(Reply((Block("note", delivered),)), "delivered"),
            if_undelivered=turn.outgoing(Reply.of(failed), "failed"),
        )
    ]


async def relay_replied_to(turn: Turn, site: Site) -> str | None:
    """The thread that a worker answers, if it is in their present site's channel."""
    incoming = turn.incoming
    quoted = await turn.memory.ref_of(incoming.chat, incoming.replies_to) if incoming.replies_to else None
    ref = quoted.split(":", 2)[2] if quoted and quoted.startswith(_REPLY) else None
    relay = await turn.memory.relay(ref) if ref else None
    return ref if relay and relay.site == site.id else None


async def add_to_thread(turn: Turn, site: Site, ref: str) -> Effects:
    incoming, say_to_site = turn.incoming, turn.services.voices[site.language]
    blocks = [Block("note", say_to_site("Reply from {name}", name=await turn.name()))]
    if incoming.text:
        check_text(incoming.text, LONGEST_QUESTION)
        blocks.append(Block("quote", incoming.text))
    message = Outgoing(id=incoming.id, chat=site.chat, reply=Reply(tuple(blocks)), under_ref=ref)
    return [_with_receipt(turn, message, ref), *photo_under(turn, site, ref, incoming.photo)]
