"""What conversations need from the outside."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Protocol, TypeVar

from msgspec import Struct

from core.chat.messages import Chat, Form, Incoming, Outgoing, Platform
from core.locale import Language

T = TypeVar("T")


class Store(Protocol):
    """Values and tables of values, by key. Lifetimes are in seconds. Each call may raise `Unavailable`."""

    async def get(self, key: str, shape: type[T]) -> T | None: ...

    async def put(self, key: str, value: object, lifetime: int | None = None) -> None: ...

    async def delete(self, *keys: str) -> None: ...

    async def count(self, key: str, lifetime: int) -> int:
        """Add one to a counter that starts again after `lifetime`."""

    async def row(self, table: str, name: str, shape: type[T]) -> T | None: ...

    async def rows(self, table: str, shape: type[T]) -> dict[str, T]: ...

    async def put_row(self, table: str, name: str, value: object, lifetime: int | None = None) -> None:
        """`lifetime` is the whole table's, counted from this write."""

    async def delete_rows(self, table: str, *names: str) -> None: ...


class Profile(Struct, frozen=True):
    chat_name: str = ""
    name: str = ""
    time_zone: str | None = None


class Throttled(Exception):
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class ChatGone(Exception):
    """The bot was blocked or removed, or the chat no longer exists."""


class ChatMoved(Exception):
    def __init__(self, id: str) -> None:
        self.id = id


class Refused(Exception):
    """The platform will never take this message."""


class Uncertain(Exception):
    """The platform did not say whether it took the message."""


class Messenger(Protocol):
    """A chat platform. Sending raises one of the errors above, or `Unavailable` when nothing was taken."""

    async def send(self, outgoing: Outgoing) -> str | None:
        """Returns the message's id."""

    async def revise(self, outgoing: Outgoing, message: str, /) -> None:
        """Replace a sent message, or withdraw it when there is no reply."""

    async def profile(self, chat: Chat, user: str) -> Profile:
        """Whatever the platform will tell; it never fails."""

    def invite_url(self, token: str) -> str | None: ...


Messengers = Mapping[Platform, Messenger]


class Receive(Protocol):
    async def __call__(self, *messages: Incoming) -> None:
        """Returns once all are safely stored, in order, and raises `Unavailable` when none is."""


Download = Callable[[str], Awaitable[bytes]]
"""Takes a file's id. Raises `ClipTooLong` or `Unavailable`."""
Downloads = Mapping[Platform, Download]
Transcribe = Callable[[Platform, str, Language], Awaitable[str]]
"""A file's id and its speaker's usual language give the words, if any. Raises `ClipTooLong` or `Unavailable`."""

OpenForm = Callable[[Incoming], Awaitable[Form | None]]
