"""What goes in and out, in no platform's terms. These wait in durable queues, so they are stored formats."""

import time
from typing import Literal

from msgspec import Struct, field

from core.locale import Language

Platform = Literal["telegram", "slack", "terminal"]
Room = Literal["private", "group", "channel"]

FORMAT = 1
LONGEST_KEPT = 10_000  # characters of a message: enough to tell that it is too long
OPENS_FORM = "form:"
"""A button whose action starts with this opens a form at once, in place of going through the inbox."""


class Chat(Struct, frozen=True):
    platform: Platform
    id: str
    room: Room = "private"

    @property
    def key(self) -> str:
        return f"{self.platform}:{self.id}"


class Clip(Struct, frozen=True):
    """A voice message, with the length and size that the platform claims for it."""

    file: str
    seconds: float = 0
    size: int = 0


class Incoming(Struct, frozen=True, kw_only=True):
    id: str
    """The same for each redelivery."""
    chat: Chat
    kind: Literal[
        "text",
        "edit",
        "delete",
        "command",
        "button",
        "form",
        "voice",
        "unsupported",
        "left",
        "echo",
        "push",
        "tally",
        "report",
    ]
    text: str = ""
    """The words, a command with its arguments, a button's action, or a form's name.

    An echo is the platform showing us a message of our own; its text is that message's `ref`."""
    values: dict[str, str] = {}
    clip: Clip | None = None
    photo: str | None = None
    """Its id in Telegram."""
    sender: str = ""
    name: str = ""
    language: Language | None = None
    """The language of the sender's app."""
    message: str | None = None
    thread: str | None = None
    """The first message of the thread that this one is in."""
    replies_to: str | None = None
    """The message of ours that it quotes, where there are no threads."""
    addressed: bool = True
    """False for talk among people in a group or channel."""
    respond_to: str | None = None
    at: float = field(default_factory=time.time)
    waiting: bool = False
    """The sender has been told that the answer is delayed."""
    format: int = FORMAT

    @property
    def person(self) -> str:
        return f"{self.chat.platform}:{self.sender}"


class Block(Struct, frozen=True, omit_defaults=True):
    """Always plain text: each platform escapes it and styles it by kind."""

    kind: Literal["heading", "text", "quote", "link", "note"]
    text: str
    url: str | None = None


class Button(Struct, frozen=True):
    label: str
    action: str


class Poster(Struct, frozen=True):
    title: str
    lines: tuple[str, ...]
    url: str
    paper: Literal["letter", "A4"] = "letter"


class Reply(Struct, frozen=True, omit_defaults=True):
    blocks: tuple[Block, ...]
    buttons: tuple[tuple[Button, ...], ...] = ()
    """In rows."""
    mentions: tuple[str, ...] = ()
    poster: Poster | None = None
    photo: str | None = None

    @classmethod
    def of(cls, text: str, *rows: tuple[Button, ...]) -> "Reply":
        return cls((Block("text", text),), tuple(row for row in rows if row))


class Outgoing(Struct, frozen=True, kw_only=True):
    id: str
    """A second one with the same id is not sent."""
    chat: Chat
    reply: Reply | None
    """None withdraws the message named by `ref`."""
    under: str | None = None
    """The message or thread that this answers."""
    under_ref: str | None = None
    """The same by its `ref`, for one of ours that may not have been sent yet."""
    ref: str | None = None
    """A name for the sent message. A later one with the same name replaces it."""
    respond_to: str | None = None
    urgency: Literal["emergency", "answer", "push"] = "answer"
    expires: float = field(default_factory=lambda: time.time() + 24 * 3600)
    if_delivered: "Outgoing | None" = None
    if_undelivered: "Outgoing | None" = None
    format: int = FORMAT


class Later(Struct, frozen=True):
    """Work that the bot gives itself."""

    incoming: Incoming
    delay: float


Effects = list[Outgoing | Later]


class Input(Struct, frozen=True):
    name: str
    label: str
    value: str = ""
    """Several choices are joined by commas."""
    choices: dict[str, str] = {}
    """Labels by value; none for free text."""
    several: bool = False


class Form(Struct, frozen=True):
    name: str
    title: str
    submit: str
    inputs: tuple[Input, ...]
