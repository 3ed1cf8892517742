"""What is remembered of people, sites and their work. These are stored formats: add fields with defaults only."""

from datetime import date, time
from typing import Literal

from msgspec import Struct

from core.chat.messages import Chat, Reply
from core.fields.taxonomy import Fields
from core.locale import Language, Region


class Person(Struct, kw_only=True):
    id: str
    language: Language
    language_chosen: bool = False
    region: Region | None = None
    site: str | None = None
    retired: bool = False


class Site(Struct, kw_only=True):
    """A Slack channel, or the private chat of a worker who subscribes alone."""

    id: str
    chat: Chat
    name: str
    address: str = ""
    region: Region
    language: Language
    time_zone: str
    push_time: time
    working_days: tuple[int, ...]
    """Monday is 0."""
    pushes: bool = True
    retired: bool = False
    """Its chat is gone; the next message from there brings it back."""
    invite: str | None = None
    created: float

    @property
    def solo(self) -> bool:
        return self.chat.room == "private"

    @property
    def reader(self) -> str:
        """Under whose name its cases count as seen. A lone worker's go with him to a crew, and back."""
        return self.chat.key if self.solo and self.chat.platform == "telegram" else self.id


class Member(Struct):
    name: str
    chat: Chat
    pushes: bool = True
    retired: bool = False


class Post(Struct, kw_only=True):
    id: str
    author: str
    text: str
    at: float
    day: date
    fields: Fields
    amendments: dict[str, "Amendment"] = {}
    """By the id of the message or form that made each, oldest first."""
    shown: tuple[str, ...] = ()
    edited: float = 0


class Amendment(Struct):
    fields: Fields
    text: str = ""


class Exchange(Struct):
    """A question and how it was answered."""

    id: str
    person: str
    site: str | None
    text: str
    subject: str
    """The question in full, when `text` was a follow-up."""
    topic: str
    at: float
    chat: str = ""
    photo: str | None = None


class Briefing(Struct):
    """One site's push of one day."""

    day: date
    accident: str | None
    title: str
    reply: Reply
    """As the site's own chat saw it."""
    crew: int
    cause: str = ""
    """The id of the incoming message that made it."""
    expires: float = 0
    """When it was too late to send."""


class Relay(Struct):
    """Where the foreman's replies to a passed-on message go."""

    chat: Chat
    person: str
    text: str
    site: str = ""


class Event(Struct, omit_defaults=True):
    """One line of a site's log. It names nobody."""

    kind: Literal["answered", "unanswered", "helpful", "not_helpful", "hazard", "emergency"]
    at: float
    topic: str = ""
    text: str = ""
