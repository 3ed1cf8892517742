"""A question through Telegram, Redis and the worker, beside the stock Haystack pipeline."""

import inspect
import runpy
import statistics
import time

from benchmarks.speed.rig import ask_in_telegram, by_many, full_bot, spread, timed, unseen_questions
from bot.settings import load_settings
from bot.wiring import advisor_for_a_command
from training.own_questions import unlisted_questions

ONE_BY_ONE = 40
PEOPLE = 64
NEEDING_THE_READER = 15


def batched(ask):
    """The same pipeline, with each model given as many questions at once as it will take."""
    parts = inspect.getclosurevars(ask).nonlocals

    def ask_all(texts):
        vectors = parts["embedder"].encode(texts, normalize_embeddings=True)
        found = [
            parts["joiner"].run([parts[name].run(query)["documents"] for name, query in queries])["documents"]
            for queries in (
                [("by_words", text), ("by_meaning", each.tolist())] for text, each in zip(texts, vectors, strict=True)
            )
        ]
        pairs = [(text, each.content) for text, documents in zip(texts, found, strict=True) for each in documents]
        scores = iter(parts["ranker"].predict(pairs))
        for text, documents in zip(texts, found, strict=True):
            ranked = sorted(zip(documents, scores, strict=False), key=lambda each: -each[1])
            parts["reader"].run(text, [document for document, _ in ranked[:5]])  # it takes one question a call

    return ask_all


def seconds_for(call, argument):
    started = time.perf_counter()
    call(argument)
    return time.perf_counter() - started


async def needing_the_reader():
    """Questions on paragraphs that no list covers, kept only if they really are answered by reranking and reading."""
    candidates = [question.text for question in unlisted_questions()]
    async with advisor_for_a_command(load_settings()) as advisor:
        return [text for text in candidates if (await advisor.ask(text, "us", "en")).via == "search"][
            :NEEDING_THE_READER
        ]


async def compare(options):
    everyday, unlisted = unseen_questions(1000), await needing_the_reader()
    stock = runpy.run_path(str(options.shared / "eval" / "peer.py"))["asker"]()
    stock(everyday[-1])
    async with full_bot(options) as bot:
        await bot.start()
        await ask_in_telegram(bot, everyday[-1])
        for name, texts in (("Everyday", everyday[:ONE_BY_ONE]), ("Reranked and read", unlisted)):
            ours = [await timed(ask_in_telegram(bot, text)) for text in texts]
            theirs = [seconds_for(stock, text) for text in texts]
            ratio = statistics.median(theirs) / statistics.median(ours)
            print(f"{name} ({len(texts)}): ours {spread(ours)}; stock {spread(theirs)}; {ratio:.1f} times as fast")
        rate, waits = await by_many(PEOPLE, everyday[ONE_BY_ONE:-1], lambda text: ask_in_telegram(bot, text))
    their_rate = PEOPLE / seconds_for(batched(stock), everyday[ONE_BY_ONE : ONE_BY_ONE + PEOPLE])
    print(
        f"{PEOPLE} at once: ours {rate:.1f}/s, {spread(waits)};",
        f"stock {their_rate:.2f}/s; {rate / their_rate:.0f} times",
    )
