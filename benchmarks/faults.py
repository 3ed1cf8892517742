"""A seeded fault run: people write while the bot, the worker and Redis are killed and the platforms misbehave.

Run it with `python -m benchmarks.faults`. It exits with 1 if a message was lost, misdelivered or needlessly repeated.
"""

import argparse
import asyncio
import json
import random
import re
import signal
import sys
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from yarl import URL

from core.text import digest
from tests.fakes.platform import until
from tests.fakes.running_bot import ROOT, build_library, running_bot
from tests.fakes.telegram import ME


class Size(NamedTuple):
    messages: int
    people: int
    sites: int
    per_second: int
    kills: int
    """Of each part."""


FULL, SHORT = Size(10_000, 1_000, 50, 28, 4), Size(300, 50, 5, 18, 1)
FAULT_RATES = {"429": 0.01, "500": 0.01, "500 after": 0.003, "drop": 0.003, "hang": 0.002}
REDELIVERY_RATE = 0.05
FAILURES = ("lost", "misdelivered", "repeated needlessly")
MIX = {"question": 66, "hazard": 10, "emergency": 2, "post": 8, "mention": 7, "reply": 7}
QUESTIONS = [
    "When is a fire watch required?",
    "At what height is fall protection required in construction?",
    "At what height is fall protection required on a scaffold?",
    "What types of fall protection are allowed at an open edge?",
]
_WORK = ["Setting roof trusses today", "Digging a trench for the sewer line today", "Pouring the slab today"]
_REDIS_DOWN_SECONDS = 3
_IN_FLIGHT_SECONDS = 1
_NOTICE = re.compile("I can't look things up|I'm very busy|I could not alert")
_TAG = re.compile(r"#\d+#")


class Crowd:
    """Each message leaves a mark by which its reply is known, wherever that turns up."""

    def __init__(self, bot, seed):
        self._bot, self._random = bot, random.Random(seed)
        self._workers, self._reporters = [], {}
        self.expected, self.written, self.aliases = Counter(), Counter(), {}

    async def gather(self, size):
        async def open_site(number):
            foreman = self._bot.slack.user()
            await foreman.asks(f"{_WORK[0]}, crew of 6")
            invite = URL((await foreman.orders("invite")).links[0]).query["start"]
            await foreman.hears()
            crew = [self._bot.telegram.user() for _ in range(number, size.people - size.sites, size.sites)]
            await asyncio.gather(*(each.asks(f"/start {invite}") for each in crew))
            return foreman, crew

        for first in range(0, size.sites, 5):
            for foreman, crew in await asyncio.gather(*map(open_site, range(first, min(first + 5, size.sites)))):
                self._workers += [(each, foreman) for each in crew]

    def write(self, number):
        (kind,), tag = self._random.choices(list(MIX), list(MIX.values())), f"#{number}#"
        (worker, foreman), question = self._random.choice(self._workers), self._random.choice(QUESTIONS)
        if number % 4 == 0:  # no longer a listed question word for word, so it needs the worker
            question = f"{question} asking for crew {number}"
        work = f"{self._random.choice(_WORK)}, crew of {self._random.randint(2, 20)}"
        reports = [each for each in self._bot.slack.sent[foreman.channel] if _TAG.search(each.text) and not each.under]
        kind = "mention" if kind == "reply" and not reports else kind
        self.written[kind] += 1
        self._reporters[tag] = worker
        match kind:
            case "question":
                id = f"telegram:{ME['id']}:{worker.send(question)['update_id']}"
                self.aliases[digest(f"{id}:waiting")] = digest(id)  # an answer that had to wait has an id of its own
                marks = [(worker.chat, digest(id))]
            case "hazard":
                worker.send(f"/hazard loose plank by the stairs {tag}")
                marks = [(foreman.channel, tag), (worker.chat, "It is in your")]
            case "emergency":
                worker.send(f"My coworker just fell off the roof and he is not breathing, help {tag}")
                marks = [
                    (foreman.channel, tag),
                    (worker.chat, "🚨 Call 911 now."),
                    (worker.chat, "I have alerted your"),
                ]
            case "post" | "mention":
                said = foreman.send(work if kind == "post" else question, mention=kind == "mention")
                marks = [(foreman.channel, said["ts"])]
            case _:
                foreman.send(f"On my way {tag}", thread=reports[-1].id)
                marks = [
                    (self._reporters[_TAG.search(reports[-1].text)[0]].chat, tag),
                    (foreman.channel, reports[-1].id),
                ]
        self.expected.update(marks)


def _mark(message):
    if tag := _TAG.search(message.text):
        return tag[0]
    if message.under:
        return message.under
    exchanges = [each.partition(":")[2] for each in message.buttons.values() if each.startswith(("helpful", "pass"))]
    return exchanges[0] if exchanges else re.match(r"It is in your|I have alerted your|.*", message.text)[0]


def audit(expected, aliases, messages, bot_kills):
    copies, figures = defaultdict(list), Counter()
    for message in messages:
        if _NOTICE.match(message.text):
            figures["notices of delay"] += 1
        else:
            copies[message.chat, aliases.get(mark := _mark(message), mark)].append(message)
    for key in expected.keys() | copies.keys():
        extra = len(copies[key]) - expected[key]
        unconfirmed = sum(each.unconfirmed for each in copies[key])
        in_flight = sum(any(abs(kill - each.at) < _IN_FLIGHT_SECONDS for kill in bot_kills) for each in copies[key])
        if extra < 0:
            causes = ["lost"] * -extra
        elif not expected[key]:
            causes = ["misdelivered"] * extra
        else:
            causes = ["repeated: not confirmed"] * unconfirmed + ["repeated: bot killed mid-send"] * in_flight
            causes = [*causes, *["repeated needlessly"] * extra][:extra]
        figures.update(causes)
        if set(causes) & set(FAILURES):
            print(causes, key, [(round(each.at, 1), each.text[:60]) for each in copies[key]], file=sys.stderr)
    names = [*FAILURES, "repeated: not confirmed", "repeated: bot killed mid-send", "notices of delay"]
    return {name: figures[name] for name in names}


async def _kill_in_turn(bot, size, seed):
    chance, bot_kills = random.Random(seed), []
    parts = [part for _ in range(size.kills) for part in chance.sample(["bot", "worker", "redis"], 3)]
    started, gap = time.monotonic(), size.messages / size.per_second / (len(parts) + 1)
    for number, part in enumerate(parts, 1):
        await asyncio.sleep(started + gap * (number + chance.uniform(-0.3, 0.3)) - time.monotonic())
        if part == "bot":
            bot_kills.append(time.time())
            await bot.stop(signal.SIGKILL)
            await bot.start()
        elif part == "worker":
            (await until(lambda: bot.part("worker"))).kill()
        else:
            await until(lambda: bot.part("redis"))
            async with bot.redis_kept_down():
                await asyncio.sleep(_REDIS_DOWN_SECONDS)
    return bot_kills


async def run(library, folder, size, seed):
    async with running_bot(library, folder) as bot:
        platforms, crowd = (bot.telegram, bot.slack), Crowd(bot, seed)
        await crowd.gather(size)
        for platform in platforms:
            platform.sent.clear()
            platform.random.seed(seed)
            platform.fault_rates, platform.redelivery_rate = FAULT_RATES, REDELIVERY_RATE
        killing, started = asyncio.create_task(_kill_in_turn(bot, size, seed)), time.monotonic()
        for number in range(size.messages):
            await asyncio.sleep(started + number / size.per_second - time.monotonic())
            crowd.write(number)
        bot_kills = await killing
        await until(bot.healthy, "the bot to recover", 300)
        await bot.idle(seconds=1800)
        messages = [each for platform in platforms for chat in platform.sent.values() for each in chat]
        errors = [line for line in bot.log.splitlines() if '"level": "error"' in line]
        print(*errors[:10], sep="\n", file=sys.stderr)
        return {
            **size._asdict(),
            "written": crowd.written,
            "replies expected": crowd.expected.total(),
            "injected": sum((Counter(each.injected) for each in platforms), Counter()),
            **audit(crowd.expected, crowd.aliases, messages, bot_kills),
            "refused for limits or markup": sum(len(each.violations) for each in platforms),
            "errors logged": len(errors),
            "seconds": round(time.monotonic() - started),
        }


def library_in(folder, given):
    return given or build_library(folder / "library", ROOT.parent / "shared")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--short", action="store_true", help="300 messages, in under a minute")
    parser.add_argument("--messages", type=int, default=FULL.messages, help="with one round of kills for each 2,500")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--library", type=Path, help="a data folder to copy, in place of building one")
    options = parser.parse_args()
    size = SHORT if options.short else FULL._replace(messages=options.messages, kills=-(-options.messages // 2500))
    with tempfile.TemporaryDirectory() as folder:
        library = library_in(Path(folder), options.library)
        figures = asyncio.run(run(library, Path(folder, "bot"), size, options.seed))
    print(json.dumps(figures, indent=1))
    sys.exit(any(figures[name] for name in FAILURES))


if __name__ == "__main__":
    main()
