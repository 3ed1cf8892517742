"""Trains the site-field heads over the configured embedder: `python -m training.fields`."""

import random
import re
from collections import defaultdict
from pathlib import Path

import numpy as np
from more_itertools import chunked
from sklearn.linear_model import LogisticRegression

from adapters.fields import HEADS, load_lexicon
from adapters.models.catalog import prepare
from adapters.models.engine import load_engine
from adapters.packaged import read_yaml
from bot.settings import load_settings
from core.fields.clauses import plain
from core.fields.evidence import tally
from core.fields.heads import PROBE
from core.fields.lexicon import LIKELY, NOTHING, Lexicon, Topic

SEED = 0
PHRASES_PER_CLASS = 40
COMBINATIONS = 4000
EXAMPLE_WEIGHT = 4
FRAMES = {
    "latin": ["{task} {trade}", "{task} the {trade} today", "{task} {trade} at the {project}", "{project} job"],
    "ko": ["{trade} {task}", "오늘 {trade} {task} 작업합니다", "{project} 현장 {trade} {task}", "{project} 신축 공사"],
    "zh": ["{trade}{task}", "今天{task}{trade}", "{project}项目{trade}{task}", "{project}工地"],
}

Row = tuple[str, dict[str, str], float]
"""A text, the labels that the lexicons cannot give it, and its weight."""


def script(text: str) -> str:
    return "ko" if re.search("[가-힣]", text) else "latin" if text.isascii() else "zh"


def rows(lexicon: Lexicon, chance: random.Random) -> list[Row]:
    made: list[Row] = []
    pools: dict[tuple[str, Topic], list[list[str]]] = defaultdict(list)
    for topic, entries in lexicon.entries.items():
        for value, entry in entries.items():
            phrases = [
                " ".join(re.sub("[*^$]", "", text).split()) for text, weight in entry.phrases() if weight >= LIKELY
            ]
            made += [(text, {}, 1) for text in chance.sample(phrases, min(len(phrases), PHRASES_PER_CLASS))]
            for kind in FRAMES:
                if value != NOTHING and (same := [text for text in phrases if script(text) == kind]):
                    pools[kind, topic].append(same)
    for _ in range(COMBINATIONS):
        kind = chance.choice(["latin", *FRAMES])
        parts = {str(topic): chance.choice(chance.choice(pools[kind, topic])) for topic in lexicon.entries}
        made.append((chance.choice(FRAMES[kind]).format_map(parts), {}, 0.5))
    examples = read_yaml(Path(__file__).with_name("fields_examples.yaml"), dict[str, dict[str, str]])
    for about, classes in examples.items():
        for value, listed in classes.items():
            made += [(text.strip(), {about: value}, EXAMPLE_WEIGHT) for text in listed.split(";")]
    return made


def main() -> None:
    settings = load_settings()
    prepare(settings.models, settings.cache_dir, "cpu")
    engine = load_engine(settings.models, "embed", settings.cache_dir, "cpu")
    lexicon = load_lexicon()
    made = rows(lexicon, random.Random(SEED))
    texts = [plain(text) for text, _, _ in made]
    vectors = np.vstack([engine.run(some) for some in chunked(texts, 32)])
    read = [tally(lexicon.cues(text)) for text in texts]
    arrays = {"signature": np.asarray(engine.run([PROBE]))[0]}
    # Sentence vectors crowd round their mean; spreading them out lets one penalty suit any embedder.
    mean = vectors.mean(axis=0)
    spread = np.linalg.norm(vectors - mean, axis=1).mean()
    for topic in lexicon.entries:
        labels = [
            given.get(topic) or max(found[topic], key=found[topic].__getitem__, default=NOTHING)
            for (_, given, _), found in zip(made, read, strict=True)
        ]
        model = LogisticRegression(C=10, max_iter=300, random_state=SEED)
        model.fit((vectors - mean) / spread, labels, sample_weight=[weight for _, _, weight in made])
        weights = model.coef_ / spread
        arrays[topic] = np.column_stack([weights, model.intercept_ - weights @ mean]).astype(np.float32)
        arrays[f"{topic}_classes"] = model.classes_
    np.savez_compressed(HEADS, allow_pickle=False, **arrays)
    print(f"Trained on {len(made):,} phrases; wrote {HEADS.name}")


if __name__ == "__main__":
    main()
