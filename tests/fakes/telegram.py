"""Telegram's Bot API on loopback, with its limits, its HTML rules and its ways of delivering updates."""

import asyncio
import itertools
import json
import re
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from html import unescape

import aiohttp
from aiohttp import web

from tests.fakes.platform import FakePlatform, Sent, Window, utf16_units

TOKEN = "7000001:fake-telegram-token-for-tests"
ME = {"id": 7000001, "is_bot": True, "first_name": "Tailgate", "username": "tailgate_test_bot"}

_TAGS = {"b", "strong", "i", "em", "u", "ins", "s", "strike", "del", "a", "code", "pre", "blockquote", "tg-spoiler"}
_TAG = re.compile(r'<(/?)([\w-]+)(?: href="([^"<>]*)")?>|<')


class ApiError(Exception):
    def __init__(self, status, description, **parameters):
        self.status, self.description, self.parameters = status, description, parameters

    def response(self):
        body = {"ok": False, "error_code": self.status, "description": self.description}
        return web.json_response(
            body | ({"parameters": self.parameters} if self.parameters else {}), status=self.status
        )


def _ok(result):
    return web.json_response({"ok": True, "result": result})


def _too_many(seconds):
    return ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


def parse_html(html):
    """The text as shown, its links, and the @names that would notify someone."""
    open_tags, text, live, links, end = [], "", "", [], 0
    for tag in [*_TAG.finditer(html), None]:
        piece = unescape(html[end : tag.start() if tag else None])
        text += piece
        live += " " if {"code", "pre", "a"} & set(open_tags) else piece
        if tag is None:
            break
        if tag[2] not in _TAGS or (tag[1] and open_tags[-1:] != [tag[2]]):
            raise ValueError(f"can't parse entities: unexpected tag at offset {tag.start()}")
        open_tags.pop() if tag[1] else open_tags.append(tag[2])
        links += [unescape(tag[3])] if tag[3] else []
        end = tag.end()
    if open_tags:
        raise ValueError(f"can't parse entities: can't find end tag for {open_tags[-1]}")
    pings = re.findall(r"(?<!\w)@\w{4,32}", live) + [link for link in links if link.startswith("tg://user")]
    return text, links, pings


class FakeTelegram(FakePlatform):
    def __init__(self, seed=0, sends_per_second=30):
        super().__init__(seed)
        self.pending = []
        """Updates that the bot has not confirmed."""
        self.webhook = None
        self.blocked = set()
        self.moved = {}
        self.files = {}
        self.menus = {}
        self.answered_presses = set()
        self._known = set()
        self._ids, self._update_ids = itertools.count(1001), itertools.count(1)
        self._overall = Window(sends_per_second, 1)
        self._groups = defaultdict(lambda: Window(20, 60))
        self._order = defaultdict(asyncio.Lock)
        self._arrived = asyncio.Event()
        self._poller = None
        self.app.router.add_post("/bot{token}/{method}", self._on_call)
        self.app.router.add_get("/file/bot{token}/{id}", self._on_download)

    @property
    def settings(self):
        return {"telegram_token": TOKEN, "telegram_base_url": self.root}

    def user(self, name="Ana", language="en"):
        self._known.add(id := next(self._ids))
        return TelegramUser(self, {"id": id, "is_bot": False, "first_name": name, "language_code": language}, id)

    def group(self):
        return -next(self._ids)

    def deliver(self, chat, kind, content):
        self._known.add(chat)
        update = {"update_id": next(self._update_ids), kind: content}
        self.pending.append(update)
        self._arrived.set()
        if self.webhook:
            self.in_background(self._call_webhook(chat, update))
        return update

    async def post_to_webhook(self, update, secret=None):
        headers = {"X-Telegram-Bot-Api-Secret-Token": self.webhook[1] if secret is None else secret}
        with suppress(aiohttp.ClientError):
            async with self.session.post(self.webhook[0], json=update, headers=headers) as response:
                return response.status

    async def _call_webhook(self, chat, update):
        async with self._order[chat]:
            while await self.post_to_webhook(update) != 200 or self.redelivers():  # noqa: ASYNC110
                await asyncio.sleep(0.2)
            self.pending.remove(update)

    async def _on_download(self, request):
        found = request.match_info["token"] == TOKEN and self.files.get(request.match_info["id"])
        return web.Response(body=found) if found else web.Response(status=404)

    async def _on_call(self, request):
        method, form = request.match_info["method"], dict(await request.post())
        try:
            if request.match_info["token"] != TOKEN:
                raise ApiError(401, "Unauthorized")
            if method in ("sendMessage", "editMessageText", "deleteMessage"):
                chat = int(form["chat_id"])
                return await self.with_faults(
                    request, chat, lambda: self._take(method, chat, form), lambda wait: _too_many(wait).response()
                )
            return _ok(await self._updates(form) if method == "getUpdates" else self._other(method, form))
        except ApiError as error:
            return error.response()

    def _other(self, method, form):
        match method:
            case "getMe":
                return ME
            case "setWebhook":
                if not re.fullmatch(r"[\w-]{1,256}", form.get("secret_token", "none"), re.ASCII):
                    raise ApiError(400, "Bad Request: secret token contains unallowed characters")
                self.webhook = form["url"], form.get("secret_token", "")
            case "deleteWebhook":
                self.webhook = None
            case "setMyCommands":
                self.menus[form.get("language_code")] = json.loads(form["commands"])
            case "answerCallbackQuery":
                self.answered_presses.add(form["callback_query_id"])
            case "getFile":
                id = form["file_id"]
                if id not in self.files or len(self.files[id]) > 20 * 2**20:
                    raise ApiError(
                        400, "Bad Request: " + ("file is too big" if id in self.files else "invalid file_id")
                    )
                return {"file_id": id, "file_unique_id": id, "file_size": len(self.files[id]), "file_path": id}
            case "sendChatAction":
                pass
            case _:
                raise ApiError(404, "Not Found")
        return True

    async def _updates(self, form):
        if self.webhook:
            raise ApiError(409, "Conflict: can't use getUpdates method while webhook is active")
        self._poller = poller = object()
        self._arrived.set()
        if not self.redelivers():
            self.pending = [each for each in self.pending if each["update_id"] >= int(form.get("offset", 0))]
        with suppress(TimeoutError):
            async with asyncio.timeout(float(form.get("timeout", 0))):
                while not self.pending and self._poller is poller:
                    self._arrived.clear()
                    await self._arrived.wait()
        if self._poller is not poller:
            raise ApiError(409, "Conflict: terminated by other getUpdates request")
        return self.pending[: int(form.get("limit", 100))]

    def _content(self, form):
        try:
            text = form.get("text", "")
            text, links, pings = parse_html(text) if form.get("parse_mode") == "HTML" else (text, [], [])
            rows = json.loads(form.get("reply_markup", "{}")).get("inline_keyboard", [])
            buttons = [button for row in rows for button in row]
            if not text.strip():
                raise ValueError("message text is empty")
            if utf16_units(text) > 4096 or len(form["text"].encode()) > 32768:
                raise ValueError("message is too long")
            if not all(1 <= len(each.get("callback_data", "").encode()) <= 64 and each["text"] for each in buttons):
                raise ValueError("BUTTON_DATA_INVALID")
            if len(buttons) > 100 or any(len(row) > 8 for row in rows):
                raise ValueError("reply markup is too long")
        except ValueError as error:
            self.violations.append(str(error))
            raise ApiError(400, f"Bad Request: {error}") from None
        actions = {each["text"]: each["callback_data"] for each in buttons}
        return {"text": text, "links": links, "pings": pings, "buttons": actions}

    def _take(self, method, chat, form):
        if chat in self.moved:
            raise ApiError(400, "Bad Request: group chat was upgraded", migrate_to_chat_id=self.moved[chat])
        if chat in self.blocked:
            raise ApiError(403, "Forbidden: bot was blocked by the user")
        if chat not in self._known and chat not in self.moved.values():
            raise ApiError(400, "Bad Request: chat not found")
        if not self._overall.admits() or (chat < 0 and not self._groups[chat].admits()):
            self.throttled += 1
            raise _too_many(1)
        if method == "sendMessage":
            under = json.loads(form.get("reply_parameters", "{}")).get("message_id")
            self.sent[chat].append(message := Sent(chat, next(self._ids), under=under, **self._content(form)))
            return _ok(_message(chat, message.id, ME, text=message.text)), message
        message = self.find(chat, int(form["message_id"]))
        if message is None:
            raise ApiError(400, f"Bad Request: message to {'edit' if 'edit' in method else 'delete'} not found")
        if method == "deleteMessage":
            message.deleted = True
            return _ok(True), None
        content = self._content(form)
        if (content["text"], content["buttons"]) == (message.text, message.buttons):
            raise ApiError(400, "Bad Request: message is not modified")
        vars(message).update(content, edits=message.edits + 1)
        return _ok(_message(chat, message.id, ME, text=message.text)), None


def _message(chat, id, sender, **content):
    about = {"id": chat, "type": "private" if chat > 0 else "group"}
    return {"message_id": id, "date": int(time.time()), "chat": about, "from": sender, **content}


@dataclass
class TelegramUser:
    """A person in one chat: their private one, unless `within` has named a group. Acts return their update."""

    telegram: FakeTelegram
    profile: dict
    chat: int

    def within(self, group):
        return TelegramUser(self.telegram, self.profile, group)

    def send(self, text=None, *, replying_to=None, **content):
        content |= {} if text is None else {"text": text}
        if replying_to:
            content["reply_to_message"] = _message(self.chat, replying_to.id, ME, text=replying_to.text)
        self.telegram.blocked.discard(self.chat)
        message = _message(self.chat, next(self.telegram._ids), self.profile, **content)
        return self.telegram.deliver(self.chat, "message", message)

    def send_voice(self, audio, seconds=3):
        self.telegram.files[id := f"voice{next(self.telegram._ids)}"] = audio
        voice = {"file_id": id, "file_unique_id": id, "duration": seconds, "file_size": len(audio)}
        return self.send(voice=voice | {"mime_type": "audio/ogg"})

    def send_photo(self, image, caption=None, **options):
        self.telegram.files[id := f"photo{next(self.telegram._ids)}"] = image
        sizes = [{"file_id": each, "file_unique_id": each, "width": 90, "height": 90} for each in ("thumbnail", id)]
        return self.send(photo=sizes, **({"caption": caption} if caption else {}), **options)

    def edit(self, update, text):
        edited = update["message"] | {"text": text, "edit_date": int(time.time())}
        return self.telegram.deliver(self.chat, "edited_message", edited)

    def press(self, message, label=None, *, data=None):
        press = {"id": str(next(self.telegram._ids)), "from": self.profile, "chat_instance": "1"}
        press |= {"data": data or message.action(label), "message": _message(self.chat, message.id, ME, text="…")}
        return self.telegram.deliver(self.chat, "callback_query", press)

    def block(self, *, announced=True):
        self.telegram.blocked.add(self.chat)
        change = {key: _message(self.chat, 0, self.profile)[key] for key in ("chat", "from", "date")}
        change["old_chat_member"] = {"user": ME, "status": "member"}
        change["new_chat_member"] = {"user": ME, "status": "kicked", "until_date": 0}
        return self.telegram.deliver(self.chat, "my_chat_member", change) if announced else None

    async def hears(self, containing="", **options):
        return await self.telegram.next(self.chat, containing, **options)

    async def asks(self, text, **options):
        self.send(text, **options)
        return await self.hears()

    @property
    def unread(self):
        return self.telegram.unread(self.chat)
