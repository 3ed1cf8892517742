"""Receiving from Telegram. An update is confirmed only after it is stored."""

import asyncio
import hmac
import logging
import warnings
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from aiohttp import web
from telegram import Bot, BotCommand, Update, error

from adapters.telegram.messenger import seconds_asked
from adapters.telegram.updates import UPDATE_KINDS, incoming_from
from core.catalogue import Voices, sayable
from core.chat.ports import Receive
from core.errors import BadInput, Unavailable

log = logging.getLogger(__name__)

_POLL_SECONDS = 25
_MENU = {
    "help": sayable("What I can do"),
    "language": sayable("Change language"),
    "site": sayable("Your site and today's work"),
    "hazard": sayable("Report a hazard to your foreman"),
    "stop": sayable("Stop the morning case"),
    "forget": sayable("Erase what I know of you"),
}


class TelegramChannel:
    def __init__(self, bot: Bot, receive: Receive, voices: Voices, webhook: tuple[str, str] | None) -> None:
        """`webhook` is its public URL and its secret."""
        self._bot, self._receive, self._voices, self._webhook = bot, receive, voices, webhook
        self._courtesies: set[asyncio.Task[None]] = set()
        self.ready = asyncio.Event()
        self.fault: str | None = "connecting"

    async def run(self) -> None:
        await self._until_it_works(self._connect)
        self.ready.set()
        self._in_passing(self._set_menu())
        warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'")
        offset = None
        while not self._webhook:
            started = asyncio.get_running_loop().time()
            # Not `get_updates`, which fails the whole batch, for ever, over one update that it cannot read.
            asked = {"offset": offset, "timeout": _POLL_SECONDS, "allowed_updates": UPDATE_KINDS}
            updates = await self._until_it_works(
                self._bot.do_api_request, "getUpdates", asked, read_timeout=_POLL_SECONDS + 10
            )
            if not await self._store(updates):
                await asyncio.sleep(0.5)
            elif updates:
                offset = updates[-1]["update_id"] + 1
            elif asyncio.get_running_loop().time() < started + 0.02:
                await asyncio.sleep(0.02)  # a server that holds no long polls

    async def on_webhook(self, request: web.Request) -> web.Response:
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not self._webhook or not hmac.compare_digest(given.encode(errors="replace"), self._webhook[1].encode()):
            return web.Response(status=403)
        try:
            update = await request.json()
        except (ValueError, RecursionError):
            return web.Response()  # anything else would have Telegram send it for ever
        return web.Response(status=200 if self.ready.is_set() and await self._store([update]) else 503)

    async def _connect(self) -> None:
        await self._bot.get_me()
        if self._webhook:
            try:
                await self._bot.set_webhook(
                    self._webhook[0], allowed_updates=UPDATE_KINDS, secret_token=self._webhook[1]
                )
            except error.BadRequest as refusal:
                raise BadInput(f"Telegram refused TAILGATE_TELEGRAM_WEBHOOK_URL: {refusal.message}") from None
        else:
            await self._bot.delete_webhook()

    async def _until_it_works(self, call: Callable[..., Awaitable[Any]], *arguments: Any, **options: Any) -> Any:
        while True:
            try:
                result = await call(*arguments, **options)
            except error.InvalidToken:
                raise BadInput("Telegram rejected TAILGATE_TELEGRAM_TOKEN.") from None
            except error.TelegramError as failure:
                fault = "another copy polls with this token" if isinstance(failure, error.Conflict) else failure.message
                if fault != self.fault:
                    log.warning("Telegram: %s", fault)
                self.fault = fault
                await asyncio.sleep(seconds_asked(failure) if isinstance(failure, error.RetryAfter) else 1)
            else:
                self.fault = None
                return result

    async def _store(self, updates: list[Any]) -> bool:
        messages, presses = [], []
        for data in updates:
            try:
                update = Update.de_json(data, self._bot)
                messages.append(incoming_from(update, self._bot.bot))
                presses.append(update.callback_query)
            except (ValueError, TypeError, LookupError, AttributeError, OverflowError) as failure:
                log.warning("Skipped an update that could not be read: %s", type(failure).__name__)
        try:
            if any(messages):
                await self._receive(*filter(None, messages))
        except Unavailable:
            return False
        for press in filter(None, presses):
            self._in_passing(press.answer())
        return True

    async def _set_menu(self) -> None:
        for language, say in self._voices.items():
            menu = [BotCommand(name, say(description)) for name, description in _MENU.items()]
            await self._bot.set_my_commands(menu, language_code=None if language == "en" else language)

    def _in_passing(self, call: Awaitable[object]) -> None:
        """For calls whose failure loses nothing."""

        async def attempt() -> None:
            with suppress(error.TelegramError):
                await call

        task = asyncio.create_task(attempt())
        self._courtesies.add(task)
        task.add_done_callback(self._courtesies.discard)
