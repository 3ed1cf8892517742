"""Spoken against typed questions, through a running bot: `python -m benchmarks.voice [--heard]`.

It copies the library of TAILGATE_DATA_DIR, which needs the rules of all three regions."""

import asyncio
import random
import re
import sys
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein

from bot.settings import load_settings
from bot.wiring import advisor_for_a_command
from tests.fakes.running_bot import running_bot
from tests.voice.speaking import encode, speak, with_noise
from training.own_questions import is_right, own_questions

REGION = {"en": "us", "es": "us", "ko": "kr", "zh": "cn"}
SAMPLE = {"en": 40, "es": 15, "ko": 15, "zh": 15}
_TYPED_WHILE_QUIET = 30


def sample():
    answerable = [
        (language, question)
        for region, language, question in own_questions("held-out")
        if question.gold and region == REGION[language]
    ]
    return [
        each
        for language, count in SAMPLE.items()
        for each in random.Random(0).sample([each for each in answerable if each[0] == language], count)
    ]


def letters(text):
    return re.sub(r"\W", "", text.lower())


def spread(seconds, unit=1):
    return "median {:.1f}, 95th percentile {:.1f}".format(*np.percentile(seconds, [50, 95]) * unit)


async def seconds_to_answer(bot, text):
    started = time.time()
    return (await bot.telegram.user().asks(text)).at - started


async def send_note(bot, language, note):
    """What was heard, and how long that took."""
    user, started = bot.telegram.user(language=language), time.time()
    user.send_voice(note)
    reply = await user.hears(seconds=300)
    if reply.text.startswith("🚨"):
        reply = await user.hears("🎤")
    return reply.text.partition("\n")[2].strip() if reply.text.startswith("🎤") else "", reply.at - started


async def transcribe_while_typing(bot, questions):
    notes = [encode(with_noise(speak(each.text, language), seed=at)) for at, (language, each) in enumerate(questions)]
    # Each is typed once, so that no cache answers it.
    typed = [
        question.text for region, language, question in own_questions("tuning") if (region, language) == ("us", "en")
    ]
    random.Random(0).shuffle(typed)
    quiet = [await seconds_to_answer(bot, typed.pop()) for _ in range(_TYPED_WHILE_QUIET)]
    heard, clips, busy = [], [], []
    for (language, question), note in zip(questions, notes, strict=True):
        sending = asyncio.create_task(send_note(bot, language, note))
        await asyncio.sleep(0.5)
        busy.append(await seconds_to_answer(bot, typed.pop()))
        words, seconds = await sending
        heard.append(words)
        clips.append(seconds)
        if "--heard" in sys.argv:
            print(question.text, words, f"{seconds:.1f} s", f"{busy[-1]:.3f} s typed", sep=" | ", flush=True)
    child = bot.part("worker").children()[0]
    print(
        f"a clip, s: {spread(clips[1:])}; the first {clips[0]:.1f}; CPU {sum(child.cpu_times()[:2]) / len(clips):.1f}"
    )
    print(f"a typed question, ms: {spread(quiet, 1000)} alone; {spread(busy, 1000)} during a clip")
    processes = {"bot": bot.part("worker").parent(), "worker": bot.part("worker"), "speech": child}
    print("memory, MB:", {name: process.memory_info().rss // 10**6 for name, process in processes.items()})
    return heard


async def verdict(advisor, text, language, gold):
    if not text:
        return "unheard"
    answer = await advisor.ask(text, REGION[language], language)
    if answer.kind != "answer":
        return answer.kind
    return "right" if is_right(gold, answer.sources[0].citation, answer.sources[0].quote) else "wrong"


async def main(folder):
    settings, questions = load_settings(), sample()
    typed, spoken, slips = defaultdict(Counter), defaultdict(Counter), defaultdict(list)
    async with running_bot(settings.data_dir, folder, speech_model=settings.speech_model) as bot:
        heard = await transcribe_while_typing(bot, questions)
        async with advisor_for_a_command(
            settings.model_copy(update={"data_dir": folder, "redis_url": None})
        ) as advisor:
            for (language, question), words in zip(questions, heard, strict=True):
                typed[language][await verdict(advisor, question.text, language, question.gold)] += 1
                spoken[language][await verdict(advisor, words, language, question.gold)] += 1
                if words:
                    slips[language].append(Levenshtein.normalized_distance(letters(question.text), letters(words)))
    for language in SAMPLE:
        misheard = f"{np.mean(slips[language]):.0%}" if slips[language] else "none heard"
        print(f"{language}: typed {dict(typed[language])}; spoken {dict(spoken[language])}; letters wrong {misheard}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
