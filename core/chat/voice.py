"""A voice message is written down, shown back as heard, and then dealt with as if it had been typed."""

from collections.abc import Awaitable, Callable

from msgspec.structs import replace

from core.chat.messages import Block, Clip, Effects, Incoming, Reply
from core.chat.turn import Turn
from core.errors import Unavailable
from core.language import language_of
from core.replies.emergencies import call_if_hurt

LONGEST_CLIP_SECONDS = 60
LARGEST_CLIP_MEGABYTES = 5

Handle = Callable[[Incoming], Awaitable[Effects]]


class ClipTooLong(Exception):
    """Over the limit in length or in size."""


def check_size(size: int) -> None:
    if size > LARGEST_CLIP_MEGABYTES * 2**20:
        raise ClipTooLong


async def listen(turn: Turn, clip: Clip, handle: Handle) -> Effects:
    say = turn.say
    try:
        words = await _transcribe(turn, clip)
    except ClipTooLong:
        excuse = say(
            "That voice message is too long. Keep it under {seconds} seconds and {megabytes} MB, or type it.",
            seconds=LONGEST_CLIP_SECONDS,
            megabytes=LARGEST_CLIP_MEGABYTES,
        )
    except Unavailable:
        # It is not kept for later as a typed question is, because it may be a call for help.
        excuse = say("I can't listen to voice messages just now. Please type it.")
    else:
        excuse = "" if words else say("I couldn't make that out. Try again somewhere quieter, or type it.")
    if await turn.memory.was_deleted(turn.incoming.chat, turn.incoming.message or ""):
        return []
    if not excuse:
        return [turn.outgoing(_as_heard(turn, words), "heard", ref=_ref(turn)), *await _as_typed(turn, words, handle)]
    refusal = Reply((Block("text", excuse), call_if_hurt(turn.region, say)))
    return [turn.outgoing(refusal, "heard"), *await _as_typed(turn, "", handle)]


def withdraw(turn: Turn) -> Effects:
    """What was heard goes when its clip is deleted."""
    return [turn.outgoing(None, "unheard", ref=_ref(turn))]


def _ref(turn: Turn) -> str | None:
    """Only Slack tells of deletions."""
    chat = turn.incoming.chat
    return f"heard:{chat.key}:{turn.incoming.message}" if chat.platform == "slack" else None


async def _transcribe(turn: Turn, clip: Clip) -> str:
    check_size(clip.size)
    if clip.seconds > LONGEST_CLIP_SECONDS:
        raise ClipTooLong
    if turn.services.transcribe is None:
        raise Unavailable("Nothing transcribes here.")
    return await turn.services.transcribe(turn.incoming.chat.platform, clip.file, turn.person.language)


def _as_heard(turn: Turn, words: str) -> Reply:
    spoken = None if turn.person.language_chosen else language_of(words)
    say = turn.services.voices[spoken or turn.person.language]
    return Reply((Block("note", say("🎤 I heard:")), Block("quote", words)))


async def _as_typed(turn: Turn, words: str, handle: Handle) -> Effects:
    """With any caption, which is dealt with even when the clip cannot be."""
    text = f"{turn.incoming.text} {words}".strip()
    return await handle(replace(turn.incoming, kind="text", text=text, clip=None)) if text else []
