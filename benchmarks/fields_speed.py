"""Reading a post, beside the study's twelve BERT-base passes: `python -m benchmarks.fields_speed`.

Both run on one thread in this process, turn about, and are timed in CPU time. No vector is cached.
"""

import asyncio
import time
from collections.abc import Sequence
from statistics import mean, median

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from adapters.fields import load_field_reader
from adapters.models.catalog import prepare
from adapters.models.engine import load_engine
from bot.settings import load_settings
from core.fields.clauses import LONGEST_POST
from core.locale import Region
from core.models import Vectors
from tests.fields.labelled_posts import posts

BERT = "google-bert/bert-base-uncased"
PASSES = 12  # eleven classifiers and one sentence embedding
EVERY = 8


async def main() -> None:
    torch.set_num_threads(1)
    settings = load_settings()
    prepare(settings.models, settings.cache_dir, "cpu")
    engine = load_engine(settings.models, "embed", settings.cache_dir, "cpu", threads=1)
    tokenizer, bert = AutoTokenizer.from_pretrained(BERT), AutoModel.from_pretrained(BERT).eval()

    async def embed(texts: Sequence[str]) -> Vectors:
        return np.asarray(engine.run(texts))

    start = time.process_time()
    reader = load_field_reader()
    print(f"loading: {time.process_time() - start:.2f} s")

    async def reading(text: str, region: Region, *, heads: bool = True) -> float:
        start = time.process_time()
        await reader.read(text, region, embed if heads else None)
        return time.process_time() - start

    @torch.inference_mode()
    def study(text: str) -> float:
        start = time.process_time()
        for _ in range(PASSES):
            bert(**tokenizer(text, return_tensors="pt"))
        return time.process_time() - start

    await reading("warming up the encoder", "us")
    study("warming up the encoder")
    sample = list(posts())[::EVERY][:50]
    times: dict[str, list[float]] = {
        "Tailgate": [],
        "Tailgate, lexicons alone": [],
        f"{PASSES} BERT-base passes": [],
    }
    for text, region, _ in sample:
        measured = await reading(text, region), await reading(text, region, heads=False), study(text)
        for each, seconds in zip(times.values(), measured, strict=True):
            each.append(seconds * 1000)
    for name, each in times.items():
        print(f"{name}: median {median(each):.1f} ms, mean {mean(each):.1f} ms over {len(each)} posts")

    everything = ". ".join(text for text, _, _ in posts())
    for length in (LONGEST_POST // 8, LONGEST_POST // 2, LONGEST_POST):
        print(f"{length:,} characters: {await reading(everything[:length], 'us') * 1000:.0f} ms")


if __name__ == "__main__":
    asyncio.run(main())
