"""Follow-ups that must lean on the last question, and messages that must not: `python -m benchmarks.follow_ups`."""

import asyncio
import sys
from collections import Counter
from pathlib import Path

import msgspec

from adapters.packaged import read_yaml
from bot.settings import load_settings
from bot.wiring import advisor_for_a_command
from core.asking.asker import Context
from core.language import language_of
from core.locale import LAW_LANGUAGE, Region


class Talks(msgspec.Struct):
    leans: list[tuple[str, str, str]]
    apart: list[str]


async def main():
    tally = Counter()
    async with advisor_for_a_command(load_settings()) as advisor:

        async def cited(region, *texts):
            context, language = Context(), LAW_LANGUAGE[region]
            for text in texts:
                language = language_of(text) or language
                answer = await advisor.ask(text, region, language, context)
                context = Context(answer.subject, answer.topic)
            return answer.sources[0].citation if answer.sources else ""

        def note(outcome, *about):
            tally[outcome] += 1
            if "--misses" in sys.argv and outcome in ("wrong", "unanswered", "leaked"):
                print(outcome, *about, sep=" | ")

        for region, talks in read_yaml(Path(__file__).with_suffix(".yaml"), dict[Region, Talks]).items():
            for first, then, wanted in talks.leans:
                given = await cited(region, first, then)
                note("right" if wanted in given else "wrong" if given else "unanswered", first, then, given)
            for text in talks.apart:
                alone = await cited(region, text)
                for first in dict.fromkeys(first for first, _, _ in talks.leans):
                    given = await cited(region, first, text)
                    note("kept apart" if given in ("", alone) else "leaked", first, text, given)
    print(dict(tally))


if __name__ == "__main__":
    asyncio.run(main())
