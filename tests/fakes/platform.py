"""What the fake platforms share: a loopback server, the record of what the bot sent, and injected faults."""

import asyncio
import random
import socket
import time
from collections import defaultdict, deque
from dataclasses import dataclass, field

import aiohttp
from aiohttp import web

PATIENCE = 60
TAKEN_BUT_UNCONFIRMED = ("500 after", "drop", "hang")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


async def until(check, what="the condition", seconds=PATIENCE):
    """Waits for `check`, plain or async, to give something true, and returns that."""
    deadline = time.monotonic() + seconds
    while True:
        result = check()
        if result := (await result if asyncio.iscoroutine(result) else result):
            return result
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited {seconds} s for {what}")
        await asyncio.sleep(0.02)


def utf16_units(text):
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


@dataclass(eq=False)
class Sent:
    """A message from the bot, as its reader sees it now."""

    chat: str | int
    id: str | int | None
    text: str = ""
    buttons: dict = field(default_factory=dict)
    """Actions by label."""
    links: list = field(default_factory=list)
    pings: list = field(default_factory=list)
    under: str | int | None = None
    only_for: str | None = None
    file: bytes | None = None
    edits: int = 0
    deleted: bool = False
    unconfirmed: bool = False
    """It was taken, but the bot was not told so."""
    at: float = field(default_factory=time.time)

    def action(self, label):
        found = [action for each, action in self.buttons.items() if label in each]
        assert found, f"No button {label!r} among {list(self.buttons)} under {self.text!r}"
        return found[0]


class Window:
    """At most `count` in any `seconds`."""

    def __init__(self, count, seconds):
        self._times, self._seconds = deque(maxlen=count), seconds

    def admits(self):
        now = time.monotonic()
        if len(self._times) == self._times.maxlen and now - self._times[0] < self._seconds:
            return False
        self._times.append(now)
        return True


class FakePlatform:
    """Faults strike calls that send: "429" and "500" take nothing; "500 after", "drop" and "hang" take the message."""

    def __init__(self, seed=0):
        self.port = free_port()
        self.root = f"http://127.0.0.1:{self.port}"
        self.app = web.Application(client_max_size=2**25)
        self.sent = defaultdict(list)
        """By chat."""
        self.violations = []
        """Calls refused for breaking a limit or the markup."""
        self.throttled = 0
        """Calls refused for their rate, apart from injected ones."""
        self.fault_rates = {}
        self.redelivery_rate = 0
        self.injected = defaultdict(int)
        self.retry_after = 1
        self.random = random.Random(seed)
        self._planned = defaultdict(deque)
        self._read = set()
        self._tasks = set()

    async def __aenter__(self):
        self.session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        self._runner = web.AppRunner(self.app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port, backlog=1024).start()
        return self

    async def __aexit__(self, *_):
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.session.close()
        await self._runner.cleanup()

    def in_background(self, work):
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
        return task

    def fail(self, chat, *faults):
        """The next sends to this chat meet these faults, in order."""
        self._planned[chat].extend(faults)

    def redelivers(self):
        again = self.random.random() < self.redelivery_rate
        self.injected["redelivery"] += again
        return again

    async def with_faults(self, request, chat, take, throttle):
        """`take` returns the response and the message, if it made one."""
        drawn = [fault for fault, rate in self.fault_rates.items() if self.random.random() < rate]
        fault = self._planned[chat].popleft() if self._planned[chat] else next(iter(drawn), None)
        if fault:
            self.injected[fault] += 1
        if fault == "429":
            return throttle(self.retry_after)
        response, message = (None, None) if fault == "500" else take()
        if fault is None:
            return response
        if message:
            message.unconfirmed = fault in TAKEN_BUT_UNCONFIRMED
        if fault == "hang":
            await asyncio.sleep(60)
        if fault in ("drop", "hang") and request.transport:
            request.transport.abort()
        return web.Response(status=500, text="Internal Server Error")

    def unread(self, chat):
        return [message for message in self.sent[chat] if message not in self._read]

    async def next(self, chat, containing="", seconds=PATIENCE):
        """The chat's first message that no test has read yet, or the first such with these words."""
        try:
            found = await until(lambda: [each for each in self.unread(chat) if containing in each.text], "", seconds)
        except AssertionError:
            seen = [each.text[:200] for each in self.sent[chat]]
            raise AssertionError(f"No new message with {containing!r} in {chat}: {seen} {self.violations}") from None
        self._read.add(found[0])
        return found[0]

    def find(self, chat, id):
        return next((each for each in self.sent[chat] if each.id == id and not each.deleted), None)
