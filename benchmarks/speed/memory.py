"""The memory of the bot and its worker, with every region loaded, over 100,000 messages.

A third of them are questions and posts; the rest are thanks and commands.
"""

import itertools

import psutil

from benchmarks.speed.interfaces import POSTS
from benchmarks.speed.rig import by_many, full_bot, reply_to, unseen_questions

MESSAGES = 100_000
ROUNDS = 5
PEOPLE = 1000


async def measure(options):
    async with full_bot(options) as bot:
        await bot.start()
        conversations = []
        for region, language in (("us", "en"), ("us", "es"), ("kr", "ko"), ("cn", "zh")):
            asked = [*unseen_questions(300, language), *POSTS[:20]]
            texts = itertools.cycle([text for each in asked for text in (each, "thanks", "/site")])
            for person in (bot.telegram.user() for _ in range(PEOPLE // 4)):
                await reply_to(bot.telegram, person.chat, lambda: person.send(f"/region {region}"))  # noqa: B023
                conversations.append((person, texts))

        async def say_next(conversation):
            person, texts = conversation
            await reply_to(bot.telegram, person.chat, lambda: person.send(next(texts)))

        for round in range(ROUNDS + 1):
            laps = MESSAGES // ROUNDS // PEOPLE if round else 1
            rates = [(await by_many(64, conversations, say_next))[0] for _ in range(laps)]
            parts = {"bot": psutil.Process(bot.process.pid), "worker": bot.part("worker"), "Redis": bot.part("redis")}
            sizes = ", ".join(f"{name} {part.memory_info().rss / 2**20:.0f} MB" for name, part in parts.items())
            print(f"After {round * MESSAGES // ROUNDS:,} messages ({min(rates):.0f}/s): {sizes}", flush=True)
