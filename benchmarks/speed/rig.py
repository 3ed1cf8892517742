"""What the parts share."""

import asyncio
import random
import statistics
import tempfile
import time
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from bot.settings import load_settings
from tests.fakes.running_bot import RunningBot, copy_library
from tests.fakes.slack import FakeSlack
from tests.fakes.telegram import FakeTelegram
from training.own_questions import own_questions

_NO_LIMIT = 1_000_000


def unseen_questions(count, language="en"):
    texts = [
        question.text
        for region, written_in, question in own_questions("held-out")
        if (region, written_in) == ("us", language)
    ]
    return random.Random(1).sample(texts, min(count, len(texts)))


def spread(seconds):
    p95 = sorted(seconds)[min(int(0.95 * len(seconds)), len(seconds) - 1)]
    return f"median {statistics.median(seconds) * 1000:.1f} ms, p95 {p95 * 1000:.1f} ms"


async def timed(work):
    started = time.perf_counter()
    await work
    return time.perf_counter() - started


async def by_many(people, items, request):
    """Each person sends the next item when their last is answered. Gives items a second, and each one's wait."""
    pending, waits = iter(items), []

    async def person():
        waits.extend([await timed(request(item)) for item in pending])

    return len(items) / await timed(asyncio.gather(*(person() for _ in range(people)))), waits


class _Arrivals(list):
    """A chat's messages, which wakes whoever waits for the next."""

    def __init__(self):
        super().__init__()
        self.arrived = asyncio.Event()

    def append(self, message):
        super().append(message)
        self.arrived.set()


async def reply_to(platform, chat, send):
    """Not polled, so the time is the bot's own."""
    platform.sent[chat] = messages = _Arrivals()
    send()
    await asyncio.wait_for(messages.arrived.wait(), 120)
    return platform.sent.pop(chat)[0]


async def ask_in_telegram(bot, text):
    """As someone new each time, so that nothing is a follow-up."""
    person = bot.telegram.user()
    return await reply_to(bot.telegram, person.chat, lambda: person.send(text))


@asynccontextmanager
async def full_bot(options):
    """With a copy of the whole imported library, and the platforms' rate limits lifted."""
    async with AsyncExitStack() as stack:
        folder = copy_library(load_settings().data_dir, Path(stack.enter_context(tempfile.TemporaryDirectory())))
        telegram = await stack.enter_async_context(FakeTelegram(sends_per_second=_NO_LIMIT))
        slack = await stack.enter_async_context(FakeSlack())
        lifted = {"telegram_sends_per_second": _NO_LIMIT, "messages_per_minute": _NO_LIMIT}
        bot = RunningBot(folder, telegram, slack, worker_threads=0, device=options.device, **lifted)
        yield await stack.enter_async_context(bot)
