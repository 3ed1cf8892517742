"""The chat platforms that the settings name."""

import asyncio
from dataclasses import dataclass, field
from typing import Protocol

import aiohttp
from aiohttp import web

from bot.settings import Settings
from core.catalogue import Voices
from core.chat.messages import Platform
from core.chat.ports import Download, Messenger, OpenForm, Receive


class Listener(Protocol):
    ready: asyncio.Event
    fault: str | None

    async def run(self) -> None: ...


@dataclass
class Channels:
    messengers: dict[Platform, Messenger] = field(default_factory=dict)
    listeners: dict[Platform, Listener] = field(default_factory=dict)
    downloads: dict[Platform, Download] = field(default_factory=dict)
    routes: list[web.RouteDef] = field(default_factory=list)

    def add_telegram(
        self, settings: Settings, session: aiohttp.ClientSession, receive: Receive, voices: Voices
    ) -> None:
        from adapters.telegram.channel import TelegramChannel
        from adapters.telegram.messenger import TelegramMessenger
        from adapters.telegram.transport import make_bot

        assert settings.telegram_token
        bot = make_bot(settings.telegram_token.get_secret_value(), str(settings.telegram_base_url), session)
        url, secret = settings.telegram_webhook_url, settings.telegram_webhook_secret
        channel = TelegramChannel(
            bot, receive, voices, (str(url), secret.get_secret_value()) if url and secret else None
        )
        self.messengers["telegram"] = messenger = TelegramMessenger(bot)
        self.listeners["telegram"], self.downloads["telegram"] = channel, messenger.download
        self.routes.append(web.post("/telegram/webhook", channel.on_webhook))

    def add_slack(
        self, settings: Settings, session: aiohttp.ClientSession, receive: Receive, open_form: OpenForm
    ) -> None:
        from adapters.slack.channel import SlackChannel
        from adapters.slack.messenger import SlackMessenger, make_client

        assert settings.slack_bot_token
        client = make_client(settings.slack_bot_token.get_secret_value(), str(settings.slack_base_url), session)
        secret, app_token = (
            each and each.get_secret_value() for each in (settings.slack_signing_secret, settings.slack_app_token)
        )
        channel = SlackChannel(client, receive, open_form, str(secret or ""), str(app_token) if app_token else None)
        self.messengers["slack"] = messenger = SlackMessenger(client, session, self.downloads)
        self.listeners["slack"], self.downloads["slack"] = channel, messenger.download
        self.routes.append(web.post("/slack/events", channel.on_request))
