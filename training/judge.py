"""Fit the judge that picks a topic or says "I don't know": `python -m training.judge`, with the rules imported.

It learns from listed questions that are held out of the index, with some topics removed altogether so that it meets
near misses, and from the tuning half of our own questions.
"""

import asyncio
import random
from typing import NamedTuple

import msgspec
import numpy as np
import torch

from adapters.library.database import Database
from adapters.library.vector_cache import VectorCache
from adapters.models.catalog import prepare
from adapters.models.engine import load_engine
from adapters.question_lists import JUDGE_WEIGHTS, load_lists
from bot.settings import load_settings
from core.asking.glossary import Glossary
from core.asking.judge import Weights, features
from core.asking.list_index import CANDIDATES, ListIndex
from core.asking.query import Query, Speller
from core.asking.rulebook import listing, uncovered_listing
from core.asking.topics import join_topics
from core.locale import REGIONS
from core.rules.tree import RuleTree
from training.own_questions import REGION, is_right, own_questions

SEED = 7
FOLDS = 2
REMOVED_TOPICS = 0.1
OWN_WEIGHT = 6.0
HIDDEN = 24
SENSES = ["both", "words", "meaning"]


class Example(NamedTuple):
    query: Query
    measures: np.ndarray
    right: np.ndarray
    """For each candidate, then for "none of these"."""
    weight: float


def example(index, topics, query, gold, weight):
    positions, measures = index.candidates(query)
    right = [at < len(topics) and is_right(gold, topics[at].entry.cite, topics[at].quote) for at in positions]
    if not any(right):
        right = [at >= len(topics) for at in positions] + [True]
    return Example(query, measures, np.array([*right, False][: CANDIDATES + 1]), weight)


def hold_out(whole, chance):
    """The listing less one question in each language, and those questions."""
    by_language = {}
    for question in whole.questions:
        by_language.setdefault(question[0], []).append(question)
    held = [chance.choice(questions) for questions in by_language.values() if len(questions) > 1]
    return whole._replace(questions=[each for each in whole.questions if each not in held]), held


async def region_examples(region, database, embed, chance):
    lists = load_lists(region)
    tree = RuleTree(paragraph for section in database.sections(region) for paragraph in section.paragraphs)
    if not len(tree):
        raise SystemExit(f"Import the rules of region {region} first.")
    topics, _ = join_topics(lists.entries, tree, lists.fingerprints)
    glossary = Glossary(lists.glossary)
    listings = [listing(topic, region, glossary) for topic in topics]
    uncovered = [uncovered_listing(subject) for subject in lists.uncovered]

    async def examples(index, indexed, asked, weight):
        vectors = await embed([text for _, text, _ in asked])
        return [
            example(index, indexed, Query(text, language, vector), gold, weight)
            for (language, text, gold), vector in zip(asked, vectors, strict=True)
        ]

    found = []
    for _ in range(FOLDS):
        kept, indexed, asked = [], [], []
        for topic, whole in [*zip(topics, listings, strict=True), *((None, each) for each in uncovered)]:
            rest, held = hold_out(whole, chance)
            asked += [
                (language, text, [(topic.entry.cite, topic.entry.answer)] if topic else []) for language, text in held
            ]
            if chance.random() > REMOVED_TOPICS:
                kept.append(rest)
                indexed += [topic] if topic else []
        found += await examples(await ListIndex.build(kept, embed), indexed, asked, 1.0)

    everything = [*listings, *uncovered]
    speller = Speller(text for each in everything for _, text in [*each.questions, *each.statements, *each.background])
    own = [
        (language, speller.mend(question.text, language), question.gold)
        for language, question in own_questions("tuning")
        if REGION[language] == region
    ]
    return found + (await examples(await ListIndex.build(everything, embed), topics, own, OWN_WEIGHT) if own else [])


def fit(examples, senses):
    torch.manual_seed(SEED)
    inputs = torch.tensor(np.stack([features(each.measures, each.query, senses) for each in examples]))
    right = torch.tensor(np.stack([each.right for each in examples]))
    weights = torch.tensor([each.weight for each in examples])
    mean, scale = inputs.mean((0, 1)), inputs.std((0, 1)).clamp(min=0.05)
    inputs = (inputs - mean) / scale
    hidden, output = torch.nn.Linear(len(mean), HIDDEN), torch.nn.Linear(HIDDEN, 1, bias=False)
    direct, none = torch.nn.Linear(len(mean), 1, bias=False), torch.zeros(1, requires_grad=True)
    layers = [*hidden.parameters(), *output.parameters(), *direct.parameters()]
    optimiser = torch.optim.AdamW([{"params": layers}, {"params": [none], "weight_decay": 0}], weight_decay=0.1)
    steps = 1500
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.01, total_steps=steps)
    for _ in range(steps):
        batch = torch.multinomial(weights, 256, replacement=True)
        scores = (output(torch.tanh(hidden(inputs[batch]))) + direct(inputs[batch]))[..., 0]
        chances = torch.cat([scores, 5 * none.expand(len(batch), 1)], 1).log_softmax(1)
        loss = -chances.masked_fill(~right[batch], -1e9).logsumexp(1).mean()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()

    def rounded(tensor):
        return np.round(tensor.detach().double().numpy(), 4).tolist()

    # Standardising is folded into the weights.
    return Weights(
        hidden=rounded((hidden.weight / scale).T),
        hidden_bias=rounded(hidden.bias - hidden.weight @ (mean / scale)),
        output=rounded(output.weight[0]),
        direct=rounded(direct.weight[0] / scale),
        none=rounded(5 * none + direct.weight @ (mean / scale))[0],
    )


async def gather_examples():
    settings = load_settings()
    prepare(settings.models, settings.cache_dir, "cpu")
    engine = load_engine(settings.models, "embed", settings.cache_dir, "cpu")

    async def run(texts):
        return engine.run(texts)

    embed = VectorCache(settings.vector_cache, run).embed
    chance = random.Random(SEED)
    database = Database(settings.library_file)
    return [each for region in REGIONS for each in await region_examples(region, database, embed, chance)]


if __name__ == "__main__":
    torch.set_num_threads(1)
    gathered = asyncio.run(gather_examples())
    JUDGE_WEIGHTS.write_bytes(msgspec.json.encode({senses: fit(gathered, senses) for senses in SENSES}))
    print(f"Fitted on {len(gathered)} questions.")
