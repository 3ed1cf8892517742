"""The real bot against other people's emulators, as a check on our own fakes.

npm install --ignore-scripts telegram-test-api@4.2.1 emulate@0.12.2, in the folder named by TAILGATE_TEST_EMULATORS.
"""

import asyncio
import json
import os
import time
from contextlib import asynccontextmanager, suppress

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Proxy

from tests.chat.lines import CITATION, QUESTION, ROOF_WORK
from tests.fakes.platform import free_port, until
from tests.fakes.running_bot import RunningBot, copy_library
from tests.fakes.slack import SIGNING_SECRET, FakeSlack
from tests.fakes.telegram import TOKEN

FOLDER = os.environ.get("TAILGATE_TEST_EMULATORS")
pytestmark = pytest.mark.skipif(not FOLDER, reason="needs the npm emulators in the folder TAILGATE_TEST_EMULATORS")

TELEGRAM = "new (require('telegram-test-api'))({host: '127.0.0.1', port: PORT, storeTimeout: 600}).start()"
SLACK = """import('emulate').then(({createEmulator}) => createEmulator({
  service: 'slack', hostname: '127.0.0.1', port: PORT, baseUrl: 'http://127.0.0.1:PORT',
  seed: {slack: {
    oauth_apps: [{client_id: '1.1', client_secret: 'x', name: 't', redirect_uris: [], bot_id: 'B1', bot_user_id: 'UB'}],
    tokens: [{token: 'xoxb-test', type: 'bot', user_id: 'UB', bot_id: 'B1'},
             {token: 'xoxp-foreman', type: 'user', user_id: 'U000000001'}]}}}))"""


@asynccontextmanager
async def emulator(script):
    port = free_port()
    node = await asyncio.create_subprocess_exec("node", "-e", script.replace("PORT", str(port)), cwd=FOLDER)
    try:
        async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session:

            async def call(path, **options):
                async with session.post(path, **options) as response:
                    return await response.json(content_type=None)

            async def listens():
                with suppress(aiohttp.ClientConnectorError):
                    async with session.get("/"):
                        return True

            await until(listens, "the emulator")
            yield call
    finally:
        node.kill()
        await node.wait()


def proxy(handler):
    app = web.Application()
    app.router.add_route("*", "/{path:.*}", handler)
    return Proxy(app)


async def test_a_question_through_telegram_test_api(library_dir, tmp_path):
    async def repair(request):
        """The emulator lacks some methods, and fields that the SDK requires."""
        method, result = request.path.rpartition("/")[2], True
        if method in ("getMe", "getUpdates", "sendMessage"):
            result = (await call(request.path, data=await request.post()))["result"]
        if method == "getMe":
            result["is_bot"] = True
        if method == "sendMessage":
            result = {name: result[name] for name in ("message_id", "chat", "text")} | {"date": int(time.time())}
        return web.json_response({"ok": True, "result": result})

    async def replies():
        return (await call("/getUpdates", json={"token": TOKEN, "chatId": 5}))["result"]

    async with emulator(TELEGRAM) as call, proxy(repair) as root:
        settings = {"telegram_token": TOKEN, "telegram_base_url": root.make_url("/")}
        async with RunningBot(copy_library(library_dir, tmp_path), **settings) as bot:
            await bot.start()
            about = {"from": {"id": 5, "first_name": "Ana", "is_bot": False}, "chat": {"id": 5, "type": "private"}}
            await call("/sendMessage", json={"botToken": TOKEN, "date": int(time.time()), "text": QUESTION, **about})
            assert CITATION in (await until(replies, "an answer"))[0]["message"]["text"]


async def test_a_post_through_emulate(library_dir, tmp_path):
    async def repair(request):
        """The emulator reads only the bodies of POST requests."""
        is_json = request.content_type == "application/json" and request.can_read_body
        body = {"json": await request.json()} if is_json else {"data": {**request.query, **await request.post()}}
        return web.json_response(await call(request.path, headers={"Authorization": "Bearer xoxb-test"}, **body))

    async def as_foreman(method, **arguments):
        return await call(f"/api/{method}", headers={"Authorization": "Bearer xoxp-foreman"}, json=where | arguments)

    async def replies():
        return (await as_foreman("conversations.replies", ts=post["ts"]))["messages"][1:]

    where = {"channel": "C000000001"}
    async with emulator(SLACK) as call, proxy(repair) as root, FakeSlack() as signer:
        settings = {"slack_bot_token": "xoxb-test", "slack_base_url": root.make_url("/api/")}
        async with RunningBot(
            copy_library(library_dir, tmp_path), slack_signing_secret=SIGNING_SECRET, **settings
        ) as bot:
            await bot.start()
            post = (await as_foreman("chat.postMessage", text=ROOF_WORK))["message"]
            signer.events_url = f"{bot.root}/slack/events"  # the emulator sends no events
            event = {"type": "event_callback", "team_id": "T000000001", "event_id": "Ev1", "event": post | where}
            assert await signer.post_signed(json.dumps(event)) == 200
            assert "Workers: 6" in (await until(replies, "a talk"))[0]["text"]
