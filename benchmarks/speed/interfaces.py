"""Each feature through each interface, at the usual size and at ten times that."""

import asyncio
import json
import subprocess
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.speed.rig import ask_in_telegram, full_bot, reply_to, spread, timed, unseen_questions
from bot.settings import load_settings
from tests.fakes.running_bot import TAILGATE, environment

WORK = ["Stripping wall forms", "Running conduit from a scissor lift", "Laying sewer pipe", "Tear-off on the east roof"]
POSTS = [f"{work} today, {crew} guys, 84F and breezy." for work in WORK for crew in range(4, 14)]


async def command(folder, *arguments):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = await asyncio.create_subprocess_exec(TAILGATE, *arguments, env=environment(data_dir=folder), **quiet)
    assert await process.wait() == 0, arguments


async def in_slack(bot, text):
    foreman = bot.slack.user(channel=bot.slack.channel())
    await reply_to(bot.slack, foreman.channel, partial(foreman.send, text, mention=True))


async def measure(options):
    questions = unseen_questions(100)
    async with full_bot(options) as bot:

        async def first_answer():
            await bot.launch()
            await ask_in_telegram(bot, questions[0])

        print(f"Warm start to the first answer: {await timed(first_answer()):.1f} s")
        await in_slack(bot, POSTS[0])
        for name, ask in (("Telegram", ask_in_telegram), ("Slack", in_slack)):
            sizes = {
                "question": questions,
                "post": POSTS,
                "post ten times as long": [f"{each} " * 10 for each in POSTS],
            }
            for size, texts in sizes.items():
                print(f"{name} {size}: {spread([await timed(ask(bot, text)) for text in texts])}")

    folder = load_settings().data_dir
    print(f"tailgate --help: {await timed(command(folder, '--help')):.2f} s")
    with tempfile.TemporaryDirectory() as scratch:
        for verb, texts in (("ask", questions), ("classify", POSTS), ("similar", POSTS)):
            times = [await timed(command(folder, verb, texts[0]))]
            for count in (100, 1000):
                batch = Path(scratch, "batch.jsonl")
                lines = (json.dumps({"text": texts[at % len(texts)]}) for at in range(count))
                await asyncio.to_thread(batch.write_text, "\n".join(lines))
                times.append(await timed(command(folder, verb, "--batch", str(batch))))
            print("tailgate {}: one {:.1f} s, 100 {:.1f} s, 1,000 {:.1f} s".format(verb, *times))
