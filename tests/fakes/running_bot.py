"""A real `tailgate run`, as a child process that talks to the fake platforms."""

import asyncio
import csv
import gzip
import itertools
import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

import aiohttp
import psutil

from adapters.redis.connection import connect
from adapters.redis.lanes import INBOX, outbox
from tests.fakes.platform import PATIENCE, free_port, until
from tests.fakes.slack import FakeSlack
from tests.fakes.telegram import FakeTelegram

ROOT = Path(__file__).parents[2]
TAILGATE = str(Path(sys.executable).with_name("tailgate"))
_QUEUES = (INBOX, outbox("telegram"), outbox("slack"))
_ACCIDENTS = 2000
_SECTIONS = [
    (20, 21, 60, 62, 66, 150, 251, 451, 701, 760, 1053),
    range(95, 104),
    range(350, 355),
    range(500, 504),
    range(650, 653),
]
_START_SECONDS = 300


def environment(**settings):
    """Only the given settings, and the user's cache of models and vectors."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("TAILGATE_") or "CACHE" in name}
    given = {f"TAILGATE_{name.upper()}": str(value) for name, value in ({"fetch": "false"} | settings).items()}
    return kept | given | {"PYTHONPATH": str(ROOT), "NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}


def _is_asked_about(citation):
    """Embedding all of Part 1926 would take a new machine minutes."""
    section = citation.removeprefix("29 CFR 1926.")
    return section.isdecimal() and any(int(section) in some for some in _SECTIONS)


def build_library(folder, shared):
    """Some US rules and the first accidents of `shared`, or without it the starter pack, with their indexes."""
    folder.mkdir(parents=True, exist_ok=True)
    commands = [["ask", "When is a fire watch required?"], ["similar", "Setting roof trusses today"]]
    if (shared / "data").is_dir():
        sample = folder / "osha-sample.csv"
        reports = shared / "data/accidents/osha-construction.csv.gz"
        with gzip.open(reports, "rt", newline="") as whole, sample.open("w", newline="") as part:
            csv.writer(part).writerows(itertools.islice(csv.reader(whole), _ACCIDENTS + 1))
        rules = folder / "us-rules.jsonl"
        lines = (line for path in sorted((shared / "data/rules").glob("us-*")) for line in path.open())
        rules.write_text("".join(line for line in lines if _is_asked_about(json.loads(line)["citation"])))
        commands = [["import", "rules", rules], ["import", "accidents", sample]]
    for command in commands:
        done = subprocess.run([TAILGATE, *command], env=environment(data_dir=folder), cwd=folder, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()[-2000:]
    return folder


def copy_library(library, folder):
    shutil.copytree(
        library, folder, ignore=shutil.ignore_patterns("redis", "*.csv", "us-rules.jsonl"), dirs_exist_ok=True
    )
    return folder


class RunningBot:
    """Keyword arguments are settings without their prefix. `folder` is its data folder, and holds its log."""

    def __init__(self, folder, telegram=None, slack=None, *, webhook=False, **settings):
        self.folder, self.telegram, self.slack = folder, telegram, slack
        port = free_port()
        self.root = f"http://127.0.0.1:{port}"
        self.settings = {"data_dir": folder, "http_port": port, "worker_threads": 1}
        for platform in filter(None, [telegram, slack]):
            self.settings |= platform.settings
        if slack:
            slack.events_url = f"{self.root}/slack/events"
        if webhook:
            self.settings["telegram_webhook_url"] = f"{self.root}/telegram/webhook"
            self.settings["telegram_webhook_secret"] = "fake-webhook-secret"
        self.settings |= settings
        self.process = None
        self._log = folder / f"bot-{port}.log"
        self._offspring = set()

    @property
    def log(self):
        return self._log.read_text()

    async def launch(self):
        with self._log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                TAILGATE, "run", env=environment(**self.settings), cwd=self.folder, stdout=log, stderr=log
            )

    async def start(self):
        starts = self.log.count('"Ready"') if self._log.exists() else 0
        await self.launch()

        async def ready():
            assert self.process.returncode is None, self.log[-3000:]
            return self.log.count('"Ready"') > starts and await self.healthy()

        await until(ready, "the bot to start", _START_SECONDS)
        self._children()

    async def get(self, path):
        async with aiohttp.ClientSession() as session, session.get(self.root + path) as response:
            return response.status, await response.text()

    async def healthy(self):
        with suppress(aiohttp.ClientError):
            return (await self.get("/healthz"))[0] == 200

    async def idle(self, seconds=PATIENCE):
        """Returns once the bot has taken, handled and answered everything so far."""

        async def nothing_waits():
            if (self.telegram and self.telegram.pending) or (self.slack and self.slack.unacknowledged):
                return False
            return not await redis.exists(*(f"{queue}:{level}" for queue in _QUEUES for level in ("urgent", "calm")))

        async with self.redis() as redis:
            await until(nothing_waits, "the queues to empty", seconds)

    def redis(self):
        return connect(self.settings.get("redis_url") or (self.folder / "redis/address").read_text())

    def _children(self):
        with suppress(psutil.Error):
            self._offspring.update(psutil.Process(self.process.pid).children())
        return self._offspring

    def part(self, name):
        """The living "worker" or "redis" process that this bot started, in this life or an earlier one."""
        for child in self._children():
            with suppress(psutil.Error):
                if child.status() != psutil.STATUS_ZOMBIE and ("bot.worker" in child.cmdline()) == (name == "worker"):
                    return child
        return None

    async def stop(self, how=signal.SIGTERM):
        self._children()
        with suppress(ProcessLookupError):
            self.process.send_signal(how)
        return await self.exit_code()

    async def exit_code(self):
        return await asyncio.wait_for(self.process.wait(), 60)

    @asynccontextmanager
    async def redis_kept_down(self):
        """Kills Redis. A folder in place of its log keeps each new one from starting."""
        log = self.folder / "redis/redis.log"
        log.unlink()
        log.mkdir()
        self.part("redis").kill()
        try:
            yield
        finally:
            log.rmdir()

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        if self.process:
            await self.stop(signal.SIGKILL)
        for child in self._offspring:
            with suppress(psutil.Error):
                child.kill()


@asynccontextmanager
async def running_bot(library, folder, *, socket_mode=False, **settings):
    """A started bot with a copy of `library`, and with fakes of its own as `.telegram` and `.slack`."""
    async with AsyncExitStack() as stack:
        telegram = await stack.enter_async_context(FakeTelegram())
        slack = await stack.enter_async_context(FakeSlack(socket_mode=socket_mode))
        bot = await stack.enter_async_context(RunningBot(copy_library(library, folder), telegram, slack, **settings))
        await bot.start()
        yield bot
