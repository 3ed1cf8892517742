"""A morning push to 10,000 people, while others ask questions: `python -m benchmarks.big_push`."""

import argparse
import asyncio
import json
import tempfile
import time
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

from adapters.redis.store import RedisStore
from benchmarks.faults import QUESTIONS, library_in
from core.chat.memory import Memory, site_id
from core.chat.messages import Chat
from core.chat.records import Member, Person, Site
from tests.fakes.running_bot import running_bot

_CREW = 200
_QUIET_QUESTIONS = 20


async def _enrol(bot, memory, count):
    """Straight into the store, since joining is as slow as the push. Returns the site's chat and its crew."""
    chat, crew = Chat("slack", bot.slack.channel(), "channel"), [bot.telegram.user() for _ in range(count)]

    async def enrol(worker):
        own = Chat("telegram", str(worker.chat))
        await memory.save_person(Person(id=own.key, language=("en", "es")[worker.chat % 2], site=site_id(chat)))
        await memory.save_member(site_id(chat), own.key, Member("Ana", own))

    await asyncio.gather(*map(enrol, crew))
    return chat, crew


async def _timed_question(bot, number):
    asked = time.time()
    seconds = (await bot.telegram.user().asks(QUESTIONS[number % len(QUESTIONS)])).at - asked
    await asyncio.sleep(1 - seconds)
    return seconds


def _spread(seconds):
    median, high, highest = (round(1000 * each) for each in np.percentile(seconds, [50, 95, 100]))
    return {"questions": len(seconds), "median ms": median, "95th percentile ms": high, "slowest ms": highest}


async def run(library, folder, people):
    async with running_bot(library, folder) as bot, bot.redis() as redis:
        memory = Memory(RedisStore(redis))
        sites = [await _enrol(bot, memory, min(_CREW, people - first)) for first in range(0, people, _CREW)]
        quiet = [await _timed_question(bot, number) for number in range(_QUIET_QUESTIONS)]
        due = {"time_zone": "UTC", "push_time": datetime.now(UTC).time(), "working_days": tuple(range(7)), "created": 0}
        for chat, _ in sites:
            await memory.save_site(Site(id=site_id(chat), chat=chat, name="Pier", region="us", language="en", **due))
        inboxes, busy = [bot.telegram.sent[each.chat] for _, crew in sites for each in crew], []
        deadline = time.time() + 60 + people / 10
        while not all(inboxes) and time.time() < deadline:
            busy.append(await _timed_question(bot, len(busy)))
        await bot.idle()
        times = [each.at for inbox in inboxes for each in inbox]
        first, last = min(times), max(times)
        sends = sum(first <= each.at <= last for chat in bot.telegram.sent.values() for each in chat)
        return {
            "people": people,
            "missed": sum(not inbox for inbox in inboxes),
            "doubled": sum(len(inbox) > 1 for inbox in inboxes),
            "seconds": round(last - first),
            "sends a second, with answers": round(sends / (last - first), 1),
            "refused with 429": bot.telegram.throttled,
            "before the push": _spread(quiet),
            "during the push": _spread(busy),
        }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=10_000)
    parser.add_argument("--library", type=Path, help="a data folder to copy, in place of building one")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        library = library_in(Path(folder), options.library)
        print(json.dumps(asyncio.run(run(library, Path(folder, "bot"), options.people)), indent=1))


if __name__ == "__main__":
    main()
