"""Right and wrong answers on our own questions: `python -m benchmarks.answers [--tuning] [--misses]`."""

import asyncio
import sys
from collections import Counter, defaultdict

from bot.settings import load_settings
from bot.wiring import advisor_for_a_command
from training.own_questions import is_right, own_questions, unlisted_questions


async def main():
    tallies = defaultdict(Counter)
    async with advisor_for_a_command(load_settings()) as advisor:
        own = own_questions("tuning" if "--tuning" in sys.argv else "held-out")
        questions = [(f"{each[1]} in {each[0]}", *each) for each in own]
        questions += [("unlisted", "us", "en", each) for each in unlisted_questions()]
        for name, region, language, question in questions:
            answer = await advisor.ask(question.text, region, language)
            answered = answer.kind == "answer"
            right = answered and is_right(question.gold, answer.sources[0].citation, answer.sources[0].quote)
            tallies[name].update(
                asked=1,
                answerable=bool(question.gold),
                answered=answered,
                right=right,
                listed=answer.via == "list",
                alarms=answer.kind == "emergency",
            )
            if "--misses" in sys.argv and (answered or question.gold) and not right:
                given = f"{answer.via} {answer.sources[0].citation} {answer.topic}" if answered else answer.kind
                print(question.text, question.gold[:2], given, sep=" | ")
    for language, n in tallies.items():
        print(
            f"{language}: {n['asked']} questions, right {n['right'] / n['answerable']:.1%},",
            f"wrong {(n['answered'] - n['right']) / n['asked']:.1%}, false alarms {n['alarms'] / n['asked']:.1%},",
            f"answers from the lists {n['listed'] / max(n['answered'], 1):.1%}",
        )


if __name__ == "__main__":
    asyncio.run(main())
