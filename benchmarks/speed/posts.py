"""A post through Slack beside the study's twelve BERT-base passes, and importing beside the stock embedder."""

import csv
import gzip
import random
import statistics
import tempfile
from pathlib import Path

from benchmarks.speed.interfaces import POSTS, command, in_slack
from benchmarks.speed.questions import seconds_for
from benchmarks.speed.rig import full_bot, spread, timed

BERT_POSTS = 10
EMBEDDED = 1000


def twelve_passes():
    import torch
    from transformers import AutoModel, AutoTokenizer

    name = "google-bert/bert-base-uncased"
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name).eval()

    def read(post):
        with torch.inference_mode():
            for _ in range(12):
                model(**tokenizer(post, return_tensors="pt"))

    read(POSTS[0])
    return read


def tenth_of(register, folder):
    """The register's rows, and a file with a tenth of them."""
    with gzip.open(register, "rt", newline="") as file:
        rows = list(csv.DictReader(file))
    with (folder / "tenth.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows[::10])
    return rows, folder / "tenth.csv"


async def compare(options):
    from sentence_transformers import SentenceTransformer

    study = twelve_passes()
    async with full_bot(options) as bot:
        await bot.start()
        await in_slack(bot, POSTS[0])
        ours = [await timed(in_slack(bot, post)) for post in POSTS]
    theirs = [seconds_for(study, post) for post in random.Random(3).sample(POSTS, BERT_POSTS)]
    ratio = statistics.median(theirs) / statistics.median(ours)
    print(f"Post to reply: ours {spread(ours)}; twelve passes {spread(theirs)}; {ratio:.1f} times as fast")

    register = options.shared / "data/accidents/osha-construction.csv.gz"
    with tempfile.TemporaryDirectory() as scratch:
        rows, tenth = tenth_of(register, Path(scratch))
        for count, path in ((len(rows[::10]), tenth), (len(rows), register)):
            seconds = await timed(command(Path(scratch, str(count)), "import", "accidents", str(path)))
            print(f"tailgate import accidents, {count:,} reports: {seconds:.1f} s")
    sample = [f"{row['title']}. {row['narrative']}" for row in random.Random(3).sample(rows, EMBEDDED)]
    seconds = seconds_for(SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2").encode, sample)
    print(f"The stock embedder: {seconds:.1f} s for {EMBEDDED:,}, so {seconds * len(rows) / EMBEDDED:.0f} s for all")
