"""One attempt at one outgoing message, and what follows from how it went."""

import logging
from typing import Literal, NamedTuple

from msgspec.structs import replace

from core.chat.memory import Memory
from core.chat.messages import Effects, Incoming, Later, Outgoing
from core.chat.ports import ChatGone, ChatMoved, Messenger, Refused, Throttled, Uncertain
from core.errors import Unavailable

log = logging.getLogger(__name__)


class Delivery(NamedTuple):
    outcome: Literal["sent", "expired", "gone", "moved", "refused"]
    effects: Effects
    message: str | None = None


def _then(outgoing: Outgoing | None) -> Effects:
    return [outgoing] if outgoing else []


async def deliver(outgoing: Outgoing, messenger: Messenger, memory: Memory, now: float) -> Delivery:
    """Raises `Throttled`, `Uncertain` or `Unavailable` when it should be tried again."""
    if now > outgoing.expires:
        return Delivery("expired", _then(outgoing.if_undelivered))
    earlier = await memory.sent_as(outgoing.ref) if outgoing.ref else None
    if outgoing.under_ref:
        outgoing = replace(outgoing, under=await memory.sent_as(outgoing.under_ref))
    try:
        if earlier:
            await messenger.revise(outgoing, earlier)
        message = await messenger.send(outgoing) if outgoing.reply and not earlier else None
    except ChatGone:
        left = Incoming(id=f"left:{outgoing.id}", chat=outgoing.chat, kind="left")
        return Delivery("gone", [Later(left, 0), *_then(outgoing.if_undelivered)])
    except ChatMoved as moved:
        chat = replace(outgoing.chat, id=moved.id)
        return Delivery("moved", [replace(outgoing, id=f"{outgoing.id}:{moved.id}", chat=chat, under=None)])
    except Refused as error:
        log.error("%s refused a message: %s", outgoing.chat.platform, error)
        return Delivery("refused", _then(outgoing.if_undelivered))
    except (Throttled, Uncertain, Unavailable):
        raise
    except Exception:  # trying again would hold up the chat's later messages for a day
        log.exception("A message for %s could not be made", outgoing.chat.platform)
        return Delivery("refused", _then(outgoing.if_undelivered))
    return Delivery("sent", _then(outgoing.if_delivered), message)


async def remember(outgoing: Outgoing, delivery: Delivery, memory: Memory) -> None:
    """Apart from `deliver`, so that it can be repeated without sending again."""
    if outgoing.ref and delivery.message:
        await memory.save_sent(outgoing.ref, outgoing.chat, delivery.message)
    elif outgoing.ref and not outgoing.reply:
        await memory.forget_sent(outgoing.ref)


async def note_echo(echo: Incoming, memory: Memory) -> None:
    """A send with no known outcome may have arrived, and people may reply under that copy."""
    if echo.message:
        await memory.save_sent(echo.text, echo.chat, echo.message)
