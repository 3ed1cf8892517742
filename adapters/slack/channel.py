"""Receiving from Slack. An event is acknowledged only after it is stored."""

import asyncio
import logging
import re
from contextlib import suppress

import aiohttp
from aiohttp import web
from msgspec.structs import replace
from slack_bolt import BoltResponse
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncAck, AsyncApp
from slack_bolt.authorization import AuthorizeResult
from slack_sdk.errors import SlackApiError, SlackClientError
from slack_sdk.web.async_client import AsyncWebClient

from adapters.slack import events
from adapters.slack.blocks import FORM, modal
from adapters.slack.events import Payload
from core.chat.messages import OPENS_FORM, Incoming
from core.chat.ports import OpenForm, Receive
from core.errors import BadInput, Unavailable

log = logging.getLogger(__name__)

_BAD_TOKEN = {"invalid_auth", "not_authed", "token_revoked", "account_inactive", "not_allowed_token_type"}


class SlackChannel:
    def __init__(
        self, client: AsyncWebClient, receive: Receive, open_form: OpenForm, signing_secret: str, app_token: str | None
    ) -> None:
        self._client, self._receive, self._open_form = client, receive, open_form
        self._signing_secret, self._app_token = signing_secret, app_token
        self._me = ""
        self._socket: AsyncSocketModeHandler | None = None
        self.ready = asyncio.Event()
        self.fault: str | None = "connecting"

        async def authorize() -> AuthorizeResult:  # Bolt fills in arguments by name, and so cannot call a method
            return AuthorizeResult(enterprise_id=None, team_id=None, bot_user_id=self._me, bot_token=client.token)

        self._app = AsyncApp(
            authorize=authorize,
            signing_secret=signing_secret,
            request_verification_enabled=bool(signing_secret.strip()),  # without one, `on_request` takes nothing
            process_before_response=True,
            ignoring_self_events_enabled=False,
            logger=logging.getLogger("slack_bolt"),  # its own would copy the root's level, and log whole messages
        )
        self._app.event("message")(self._on_message)
        self._app.event("app_mention")(self._on_message)
        self._app.event(re.compile(".*"))(self._on_other)
        self._app.command(re.compile(".*"))(self._on_command)
        self._app.action(re.compile(".*"))(self._on_press)
        self._app.view(FORM)(self._on_submission)
        self._app.error(self._on_error)

    async def run(self) -> None:
        while not self.ready.is_set():
            try:
                await self._connect()
            except (SlackClientError, aiohttp.ClientError, TimeoutError) as failure:
                data = getattr(failure.response, "data", None) if isinstance(failure, SlackApiError) else None
                if isinstance(data, dict) and data.get("error") in _BAD_TOKEN:
                    name = "APP" if self._me else "BOT"
                    raise BadInput(f"Slack rejected TAILGATE_SLACK_{name}_TOKEN: {data['error']}.") from None
                if self.fault != type(failure).__name__:
                    log.warning("Slack cannot be reached: %s", type(failure).__name__)
                self.fault = type(failure).__name__
                await asyncio.sleep(1)
        self.fault = None
        try:
            while self._socket:
                await asyncio.sleep(2)
                self.fault = None if await self._socket.client.is_connected() else "the socket is closed"
        finally:
            if self._socket:
                await self._socket.client.close()

    async def _connect(self) -> None:
        self._me = (await self._client.auth_test())["user_id"]
        if self._app_token:
            await self._client.apps_connections_open(app_token=self._app_token)  # the handler would hide a bad token
            self._socket = AsyncSocketModeHandler(self._app, self._app_token, web_client=self._client)
            await self._socket.client.connect()
        self.ready.set()

    async def on_request(self, request: web.Request) -> web.Response:
        if not self._signing_secret.strip():
            return web.Response(status=404)
        if not self._me:
            return web.Response(status=503)
        try:
            bolt_request = await to_bolt_request(request)
        except (ValueError, TypeError, AttributeError, RecursionError):
            return web.Response(status=400)
        return await to_aiohttp_response(await self._app.async_dispatch(bolt_request))

    async def _on_message(self, event: Payload) -> None:
        if incoming := events.from_event(event, self._me):
            await self._receive(*await self._echo_of_parent(event), incoming)

    async def _echo_of_parent(self, event: Payload) -> list[Incoming]:
        """A reply can overtake the echo of a message whose send we never recorded."""
        if event.get("parent_user_id") == self._me != event.get("user"):
            with suppress(SlackClientError, aiohttp.ClientError, TimeoutError, LookupError):
                asked = self._client.conversations_replies(channel=event["channel"], ts=event["thread_ts"], limit=1)
                parent = (await asyncio.wait_for(asked, 1.5))["messages"][0]
                return list(filter(None, [events.from_event(parent | {"channel": event["channel"]}, self._me)]))
        return []

    async def _on_other(self) -> None:
        """Slack would retry an event that nothing listens for."""

    async def _on_command(self, ack: AsyncAck, command: Payload) -> None:
        incoming = events.from_command(command)
        if incoming.text.lower() in ("", "settings"):
            await self._show_form(incoming, "settings", command)
        else:
            await self._receive(incoming)
        await ack()

    async def _on_press(self, ack: AsyncAck, body: Payload) -> None:
        incoming = events.from_press(body)
        if incoming.text.startswith(OPENS_FORM):
            await self._show_form(incoming, incoming.text.removeprefix(OPENS_FORM), body)
        else:
            await self._receive(incoming)
        await ack()

    async def _on_submission(self, ack: AsyncAck, body: Payload) -> None:
        await self._receive(events.from_submission(body))
        await ack()

    async def _show_form(self, incoming: Incoming, name: str, body: Payload) -> None:
        """A form that cannot be shown goes through the inbox with no values, which gets the person a reason."""
        incoming = replace(incoming, kind="form", text=name)
        with suppress(Unavailable, SlackClientError, aiohttp.ClientError, TimeoutError):
            if form := await self._open_form(incoming):
                await self._client.views_open(trigger_id=body["trigger_id"], view=modal(form, incoming.chat))
                return
        await self._receive(incoming)

    async def _on_error(self, error: Exception) -> BoltResponse:
        """Anything but 200 makes Slack send it again. Bolt's own handler would log the message."""
        if not isinstance(error, Unavailable):
            log.error("A Slack request failed", exc_info=error)
        return BoltResponse(status=503)
