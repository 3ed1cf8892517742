"""Slack on loopback: its Web API with its limits, and events over signed HTTP or Socket Mode, with retries."""

import asyncio
import hashlib
import hmac
import itertools
import json
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from html import escape
from urllib.parse import urlencode

import aiohttp
from aiohttp import web

from adapters.slack.scopes import SCOPES
from tests.fakes.platform import FakePlatform, Sent, Window, until
from tests.fakes.slack_blocks import check_view, read_message, view_state

BOT_TOKEN, APP_TOKEN, SIGNING_SECRET = "xoxb-fake-for-tests", "xapp-fake-for-tests", "fake-signing-secret"
ME, TEAM = "UBOT", "T1"
ACK_SECONDS = 3


class ApiError(Exception):
    pass


def _ok(**result):
    return web.json_response({"ok": True, **result})


def _too_many(seconds):
    return web.json_response({"ok": False, "error": "ratelimited"}, status=429, headers={"Retry-After": str(seconds)})


class FakeSlack(FakePlatform):
    def __init__(self, seed=0, *, socket_mode=False):
        super().__init__(seed)
        self.socket_mode = socket_mode
        self.events_url = None
        self.scopes = list(SCOPES)
        self.retry_delays = (0, 2, 10, *[10] * 24)
        """Slack's are 0, 1 and 5 minutes, and then with Delayed Events an hour, 24 times."""
        self.unacknowledged = 0
        self.own, self.echoes = {}, True
        self.channels, self.users, self.archived = {}, {}, set()
        self.views, self.files, self.file_urls = {}, {}, {}
        self._ids = itertools.count(1001)
        self._triggers, self._response_urls = {}, {}
        self._rates = defaultdict(lambda: Window(10, 5))  # about one a second, with short bursts
        self._sockets, self._acks = [], {}
        self.app.router.add_route("*", "/api/{method}", self._on_call)
        self.app.router.add_post("/respond/{id}", self._on_response)
        self.app.router.add_post("/upload/{id}", self._on_upload)
        self.app.router.add_get("/files/{id}", self._on_download)
        self.app.router.add_get("/socket", self._on_socket)

    @property
    def settings(self):
        mode = {"slack_app_token": APP_TOKEN} if self.socket_mode else {"slack_signing_secret": SIGNING_SECRET}
        return {"slack_bot_token": BOT_TOKEN, "slack_base_url": f"{self.root}/api/", **mode}

    def channel(self, name="riverside"):
        self.channels[id := f"C{next(self._ids)}"] = name
        return id

    def user(self, name="Frank Foreman", time_zone="America/Chicago", channel=None):
        """Someone in a channel: a new one unless it is given."""
        id = f"U{next(self._ids)}"
        self.users[id] = {"id": id, "real_name": name, "tz": time_zone}
        return SlackUser(self, id, channel or self.channel())

    def new_ts(self):
        return f"{int(time.time())}.{next(self._ids):06}"

    def new_trigger(self):
        self._triggers[id := f"trigger{next(self._ids)}"] = time.monotonic()
        return id

    def new_response_url(self, channel, user):
        self._response_urls[id := str(next(self._ids))] = [(channel, user)] * 5
        return f"{self.root}/respond/{id}"

    def emit(self, event):
        """Returns the task that delivers it."""
        body = {"type": "event_callback", "team_id": TEAM, "event_id": f"Ev{next(self._ids)}", "event": event}
        self.unacknowledged += 1
        return self.in_background(self._with_retries(body))

    async def _with_retries(self, body):
        for retry, delay in enumerate(self.retry_delays):
            if await self.deliver("events_api", body, retry) and not self.redelivers():
                self.unacknowledged -= 1
                return
            await asyncio.sleep(delay)

    async def deliver(self, kind, payload, retry=0):
        """One attempt. True when the bot acknowledged it in time."""
        with suppress(aiohttp.ClientError, TimeoutError, ConnectionError):
            async with asyncio.timeout(ACK_SECONDS):
                if self.socket_mode:
                    return await self._send_envelope(kind, payload, retry)
                form = payload if kind == "slash_commands" else {"payload": json.dumps(payload)}
                body = json.dumps(payload) if kind == "events_api" else urlencode(form)
                return await self.post_signed(body, retry=retry) == 200
        return False

    async def post_signed(self, body, *, secret=SIGNING_SECRET, age=0, retry=0):
        timestamp = str(int(time.time() - age))
        signature = hmac.new(secret.encode(), f"v0:{timestamp}:{body}".encode(), hashlib.sha256).hexdigest()
        headers = {"X-Slack-Request-Timestamp": timestamp, "X-Slack-Signature": f"v0={signature}"}
        headers["Content-Type"] = "application/json" if body[:1] in "{[" else "application/x-www-form-urlencoded"
        headers |= {"X-Slack-Retry-Num": str(retry)} if retry else {}
        async with self.session.post(self.events_url, data=body.encode(), headers=headers) as response:
            return response.status

    async def _send_envelope(self, kind, payload, retry):
        if not self._sockets:
            return False
        self._acks[id := f"envelope{next(self._ids)}"] = acknowledged = asyncio.Event()
        envelope = {"envelope_id": id, "type": kind, "payload": payload, "retry_attempt": retry}
        await self.random.choice(self._sockets).send_json(envelope | {"accepts_response_payload": True})
        return await acknowledged.wait()

    async def drop_sockets(self):
        await asyncio.gather(*(socket.close() for socket in self._sockets))

    async def _on_socket(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"type": "hello"})
        self._sockets.append(socket)
        try:
            async for frame in socket:
                self._acks.pop(json.loads(frame.data)["envelope_id"]).set()
        finally:
            self._sockets.remove(socket)
        return socket

    async def _on_upload(self, request):
        self.files[request.match_info["id"]] = await request.read()
        return web.Response(text="OK")

    async def _on_download(self, request):
        allowed = request.headers.get("Authorization") == f"Bearer {BOT_TOKEN}"
        return web.Response(body=self.files[request.match_info["id"]]) if allowed else web.Response(status=403)

    async def _on_response(self, request):
        if not (uses := self._response_urls[request.match_info["id"]]):
            return web.Response(status=404, text="used_url")
        (channel, user), call = uses.pop(), await request.json()

        def take():
            self.sent[channel].append(
                message := Sent(channel, None, only_for=user, **self._checked(read_message, call))
            )
            return web.Response(text="ok"), message

        return await self.with_faults(request, channel, take, _too_many)

    async def _on_call(self, request):
        method = request.match_info["method"]
        body = await request.json() if request.content_type == "application/json" else await request.post()
        call = {**request.query, **body}
        try:
            token = request.headers.get("Authorization", "").removeprefix("Bearer ")
            if token != (APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN):
                raise ApiError("invalid_auth")
            if method.startswith("chat.") or method == "files.completeUploadExternal":
                channel = call.get("channel") or call.get("channel_id")
                return await self.with_faults(request, channel, lambda: self._take(method, channel, call), _too_many)
            return self._other(method, call)
        except ApiError as error:
            return web.json_response({"ok": False, "error": str(error)})

    def _checked(self, check, content):
        try:
            return check(content)
        except (ValueError, KeyError) as breach:
            self.violations.append(repr(breach))
            raise ApiError("invalid_blocks") from None

    def _other(self, method, call):
        match method:
            case "auth.test":
                response = _ok(user_id=ME, bot_id="B1", team_id=TEAM)
                response.headers["x-oauth-scopes"] = ",".join(self.scopes)
                return response
            case "apps.connections.open":
                return _ok(url=f"ws://127.0.0.1:{self.port}/socket")
            case "users.info" if call["user"] in self.users:
                return _ok(user=self.users[call["user"]])
            case "conversations.info" if call["channel"] in self.channels:
                name = self.channels[call["channel"]]
                return _ok(channel={"id": call["channel"]} | ({"name": name} if name else {}))
            case "files.info" if call["file"] in self.files:
                url = self.file_urls.get(call["file"], f"{self.root}/files/{call['file']}")
                return _ok(file={"id": call["file"], "url_private": url})
            case "conversations.replies" if call["ts"] in self.own:
                return _ok(messages=[self.own[call["ts"]]])
            case "files.getUploadURLExternal":
                return _ok(file_id=(id := f"F{next(self._ids)}"), upload_url=f"{self.root}/upload/{id}")
            case "views.open":
                if time.monotonic() > self._triggers.pop(call["trigger_id"], -ACK_SECONDS) + ACK_SECONDS:
                    raise ApiError("expired_trigger_id")
                self._checked(check_view, call["view"])
                self.views[call["trigger_id"]] = view = call["view"] | {"id": f"V{next(self._ids)}"}
                return _ok(view=view)
        raise ApiError("unknown_method")

    def _take(self, method, channel, call):
        if channel not in self.channels or channel in self.archived:
            raise ApiError("is_archived" if channel in self.archived else "channel_not_found")
        if method in ("chat.update", "chat.delete"):
            if (message := self.find(channel, call["ts"])) is None:
                raise ApiError("message_not_found")
            change = {"deleted": True} if method == "chat.delete" else self._checked(read_message, call)
            vars(message).update(change, edits=message.edits + 1)
            return _ok(ts=message.id), None
        if not self._rates[channel].admits():
            self.throttled += 1
            return _too_many(1), None
        message = Sent(channel, self.new_ts(), under=call.get("thread_ts"), only_for=call.get("user"))
        self.sent[channel].append(message)
        if method.startswith("files."):
            files = json.loads(call["files"])
            message.text, message.file = files[0].get("title", ""), self.files[files[0]["id"]]
            return _ok(files=files), message
        try:
            vars(message).update(self._checked(read_message, call))
        except ApiError:
            self.sent[channel].remove(message)
            raise
        echo = {"type": "message", "channel": channel, "ts": message.id, "user": ME, "bot_id": "B1"}
        self.own[message.id] = echo | {"text": call.get("text", ""), "blocks": call.get("blocks", [])}
        if self.echoes:
            self.emit(self.own[message.id])
        return _ok(ts=message.id, channel=channel), message


@dataclass
class SlackUser:
    """A person in one channel. What they write is returned as its event, whose `ts` names it."""

    slack: FakeSlack
    id: str
    channel: str

    def within(self, channel):
        return SlackUser(self.slack, self.id, channel)

    def in_private(self):
        self.slack.channels[f"D{self.id}"] = ""
        return self.within(f"D{self.id}")

    def send(self, text, *, thread=None, mention=False, raw=False, **more):
        """A mention comes twice, as Slack sends it. `raw` text is already in Slack's encoding."""
        text = (f"<@{ME}> " if mention else "") + (text if raw else escape(text, quote=False))
        event = {"type": "message", "channel": self.channel, "user": self.id, "text": text, "ts": self.slack.new_ts()}
        event |= more | ({"thread_ts": thread} if thread else {})
        event |= {"parent_user_id": ME} if thread in self.slack.own else {}
        self.slack.emit(event)
        if mention:
            self.slack.emit(event | {"type": "app_mention"})
        return event

    def send_clip(self, audio, seconds=3, text="", url=None):
        self.slack.files[id := f"F{next(self.slack._ids)}"] = audio
        self.slack.file_urls |= {id: url} if url else {}
        file = {"id": id, "subtype": "slack_audio", "mimetype": "audio/mp4", "duration_ms": seconds * 1000}
        return self.send(text, subtype="file_share", files=[file | {"size": len(audio)}])

    def _changed(self, event, subtype, **more):
        ts = self.slack.new_ts()
        about = {"type": "message", "subtype": subtype, "channel": self.channel, "ts": ts, "event_ts": ts}
        return self.slack.emit(about | {"previous_message": event} | more)

    def edit(self, event, text):
        self._changed(event, "message_changed", message=(edited := event | {"text": escape(text, quote=False)}))
        return edited

    def delete(self, event, *, has_replies=False):
        if not has_replies:
            return self._changed(event, "message_deleted", deleted_ts=event["ts"])
        stone = {"subtype": "tombstone", "text": "This message was deleted.", "user": "USLACKBOT", "ts": event["ts"]}
        return self._changed(event, "message_changed", message=stone)

    async def _interact(self, kind, payload):
        trigger = self.slack.new_trigger()
        payload |= {"trigger_id": trigger, "response_url": self.slack.new_response_url(self.channel, self.id)}
        assert await self.slack.deliver(kind, payload), "Slack would have shown the user an error"
        return self.slack.views.get(trigger)

    async def command(self, text=""):
        """Returns the view that it opened, if any. So does `press`."""
        about = {"team_id": TEAM, "channel_id": self.channel, "user_id": self.id}
        return await self._interact("slash_commands", {"command": "/tailgate", "text": escape(text, False), **about})

    async def press(self, message, label=None, *, value=None):
        action = {"type": "button", "action_id": "any", "block_id": "any", "action_ts": self.slack.new_ts()}
        payload = {"type": "block_actions", "team": {"id": TEAM}, "user": {"id": self.id}}
        payload |= {"channel": {"id": self.channel}, "actions": [action | {"value": value or message.action(label)}]}
        if not message.only_for:
            payload["message"] = {"ts": message.id} | ({"thread_ts": message.under} if message.under else {})
        return await self._interact("interactive", payload)

    async def submit(self, view, **changes):
        payload = {"type": "view_submission", "team": {"id": TEAM}, "user": {"id": self.id}}
        assert await self.slack.deliver("interactive", payload | {"view": view | {"state": view_state(view, changes)}})

    async def hears(self, containing="", **options):
        return await self.slack.next(self.channel, containing, **options)

    async def asks(self, text, **options):
        self.send(text, **options)
        return await self.hears()

    async def orders(self, text):
        await self.command(text)
        return await self.hears()

    async def sees_change(self, message, containing):
        await until(lambda: containing in message.text, f"{containing!r} in an edited message")

    @property
    def unread(self):
        return self.slack.unread(self.channel)
