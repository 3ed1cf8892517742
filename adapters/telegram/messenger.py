"""Sending through Telegram."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from telegram import Bot, LinkPreviewOptions, ReplyParameters, error
from telegram.constants import ParseMode
from telegram.helpers import create_deep_linked_url

from adapters.telegram.markup import html_messages, keyboard
from adapters.telegram.transport import NotConnected
from core.chat.messages import Chat, Outgoing
from core.chat.ports import ChatGone, ChatMoved, Profile, Refused, Throttled, Uncertain
from core.chat.voice import check_size
from core.errors import Unavailable

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


def seconds_asked(throttling: error.RetryAfter) -> float:
    with warnings.catch_warnings(action="ignore"):
        wait = throttling.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


@contextmanager
def _translated_errors() -> Iterator[None]:
    try:
        yield
    except error.RetryAfter as throttling:
        raise Throttled(seconds_asked(throttling)) from None
    except error.ChatMigrated as moved:
        raise ChatMoved(str(moved.new_chat_id)) from None
    except error.Forbidden:
        raise ChatGone from None
    except error.BadRequest as refusal:  # a kind of NetworkError, so it comes first
        if "chat not found" in refusal.message.lower():
            raise ChatGone from None
        if "not modified" not in refusal.message:
            raise Refused(refusal.message) from None
    except (NotConnected, error.InvalidToken) as failure:
        raise Unavailable(f"Telegram took nothing: {type(failure).__name__}") from None
    except error.TelegramError:
        raise Uncertain from None


class TelegramMessenger:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._parts_sent: dict[str, int] = {}

    async def send(self, outgoing: Outgoing) -> str | None:
        assert outgoing.reply
        parts, sent = html_messages(outgoing.reply), None
        under = ReplyParameters(int(outgoing.under), allow_sending_without_reply=True) if outgoing.under else None
        for at in range(self._parts_sent.get(outgoing.id, 0), len(parts)):
            with _translated_errors():
                sent = await self._bot.send_message(
                    int(outgoing.chat.id),
                    parts[at],
                    ParseMode.HTML,
                    link_preview_options=_NO_PREVIEW,
                    reply_parameters=under,
                    reply_markup=keyboard(outgoing.reply) if at == len(parts) - 1 else None,
                )
            self._parts_sent[outgoing.id] = at + 1
        self._parts_sent.pop(outgoing.id, None)
        return str(sent.message_id) if sent else None

    async def revise(self, outgoing: Outgoing, message: str) -> None:
        chat, reply = int(outgoing.chat.id), outgoing.reply
        with _translated_errors():
            if reply is None:
                await self._bot.delete_message(chat, int(message))
            elif len(parts := html_messages(reply)) > 1:
                await self.send(outgoing)
            else:
                await self._bot.edit_message_text(
                    parts[0],
                    chat,
                    int(message),
                    parse_mode=ParseMode.HTML,
                    link_preview_options=_NO_PREVIEW,
                    reply_markup=keyboard(reply),
                )

    async def download(self, file: str) -> bytes:
        try:
            found = await self._bot.get_file(file)
            check_size(found.file_size or 0)
            return bytes(await found.download_as_bytearray())
        except error.TelegramError as failure:
            raise Unavailable(f"Telegram did not give the file: {type(failure).__name__}") from None

    async def profile(self, chat: Chat, user: str) -> Profile:
        """Telegram sends the name with each message, and never tells a time zone."""
        return Profile()

    def invite_url(self, token: str) -> str | None:
        try:
            return create_deep_linked_url(self._bot.username, token)
        except RuntimeError:
            raise Unavailable("Telegram has not yet told us our name.") from None
