"""Trains the intent model: `python -m training.intents`. Run it after changing cues, messages, frames or lists."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from adapters.accident_data import load_vocabulary
from adapters.intents import FOLDER, MODEL, load_cues, load_intent_reader
from adapters.packaged import read_yaml
from adapters.question_lists import list_files, read_list
from core.intents.reader import KINDS, IntentReader, Kind, describe
from core.language import language_of
from core.locale import LANGUAGES, REGIONS

HELD_OUT = Path(__file__).parents[1] / "tests" / "intents" / "held_out"
POSTS = [Path(__file__).parents[1] / "benchmarks" / "accidents_rounds" / f"{round}.txt" for round in range(1, 5)]
POST_WEIGHT, TASK_EXAMPLE_WEIGHT = 1.0, 0.1
SEED = 0
FILLS = {"emergency": 1300, "question": 1200, "work": 900, "hazard": 400, "chatter": 1000}
WRITTEN_WEIGHT, FILL_WEIGHT = 2, 0.3
TYPO_COPIES = 2
# The lists share one weight in all, so that they do not drown the other kinds as they grow.
LISTED_WEIGHT = 1200
# Scaling a feature up weakens its penalty: the model leans on cue classes, which carry over to unseen words.
CUE_SCALE = 1.5
STRENGTHS = (0.15, 0.4)  # scikit-learn's C, for the alarm and for the other kinds
LISTED_ALARM_SCALE = 16
# A work post or a hazard report that is read as a question is lost, so they count for more.
TOLD_SCALE = 1.7
PLAIN_EMERGENCY = 0.0  # log odds
SMALLEST_WEIGHT = 0.01


class Example(NamedTuple):
    text: str
    kind: Kind
    weight: float
    from_list: bool = False


def read_messages(path: Path) -> Iterator[tuple[str, str]]:
    """Each message with its label: a kind, or the trouble of an emergency."""
    for label, lines in read_yaml(path, dict[str, str]).items():
        yield from ((line, label) for line in lines.splitlines())


def kind_of(label: str) -> Kind:
    return next((kind for kind in KINDS if kind == label), "emergency")


def mistype(text: str, chance: random.Random) -> str:
    """No punctuation, and one letter dropped, doubled or swapped."""
    text = re.sub(r"[?？¿,，.。!]", " ", text)
    if len(text) < 12:
        return text
    at = chance.randrange(1, len(text) - 1)
    first, second = text[at], text[at + 1]
    return text[:at] + chance.choice([second, first * 2 + second, second + first]) + text[at + 2 :]


def written(chance: random.Random) -> Iterator[Example]:
    for path in sorted((FOLDER / "messages").glob("*.yaml")):
        for text, label in read_messages(path):
            yield Example(text, kind_of(label), WRITTEN_WEIGHT)
            yield from (Example(mistype(text, chance), kind_of(label), 0.5) for _ in range(TYPO_COPIES))


def framed(chance: random.Random) -> Iterator[Example]:
    def fill(slot: str, slots: dict[str, str]) -> str:
        return re.sub(r"\{(\w+)}", lambda inner: fill(inner[1], slots), chance.choice(slots[slot].split("|")).strip())

    for language in LANGUAGES:
        slots = read_yaml(FOLDER / "frames" / f"{language}.yaml", dict[str, str])
        for label, count in FILLS.items():
            yield from (Example(fill(label, slots), kind_of(label), FILL_WEIGHT) for _ in range(count))


def listed(chance: random.Random) -> Iterator[Example]:
    entries = (entry for region in REGIONS for path in list_files(region) for entry in read_list(path))
    wordings = (getattr(entry, language) for entry in entries for language in LANGUAGES)
    questions = [text for wording in wordings if wording for text in wording.questions]
    for text in questions:
        typed = text.strip("¿?？") if chance.random() < 0.5 else text
        yield Example(typed, "question", LISTED_WEIGHT / len(questions), from_list=True)


def read_posts(paths: Iterable[Path]) -> list[str]:
    lines = (line for path in paths for line in path.read_text("utf-8").splitlines())
    return [line.partition(" :: ")[2] for line in lines if " :: " in line]


def interrupted(posts: Iterable[str], folder: Path, chance: random.Random) -> Iterator[str]:
    """Each post, going on to an emergency in its language."""
    emergencies = {
        language: [text for text, label in read_messages(folder / f"{language}.yaml") if label not in KINDS]
        for language in LANGUAGES
    }
    return (f"{post} {chance.choice(emergencies[language_of(post) or 'en'])}" for post in posts)


def posted(chance: random.Random) -> Iterator[Example]:
    """Whole posts, with their asides and other trades, which the frames are too tidy to teach."""
    posts = read_posts(POSTS)
    yield from (Example(text, "work", POST_WEIGHT) for text in posts)
    yield from (Example(text, "emergency", POST_WEIGHT) for text in interrupted(posts * 2, FOLDER / "messages", chance))
    said = (text for task in load_vocabulary().tasks for text in task.examples)
    yield from (Example(text, "work", TASK_EXAMPLE_WEIGHT) for text in said)


def train(examples: list[Example], model: Path) -> None:
    cues = load_cues()
    vectorizer = CountVectorizer(analyzer=lambda text: sorted(describe(text, cues)[0]), min_df=2, dtype=np.float64)
    counts = vectorizer.fit_transform(example.text for example in examples)
    names = vectorizer.get_feature_names_out()
    scale = np.array([CUE_SCALE if name[0] in "@#" else 1.0 for name in names])
    rows = counts.multiply(scale).tocsr()
    kinds = np.array([KINDS.index(example.kind) for example in examples])
    weight = np.array([example.weight for example in examples])
    from_list = np.array([example.from_list for example in examples])
    calm = kinds > 0

    alarm, sorter = (LogisticRegression(C=strength, fit_intercept=False, max_iter=500) for strength in STRENGTHS)
    alarm_weight = np.where(from_list, weight * LISTED_ALARM_SCALE, weight)
    alarm.fit(rows, ~calm, sample_weight=alarm_weight)
    # A list may phrase a question about a rescue as the emergency itself. That must not teach calm.
    alarm_weight[from_list & (alarm.decision_function(rows) > PLAIN_EMERGENCY)] = 0
    alarm.fit(rows, ~calm, sample_weight=alarm_weight)
    told = np.array([example.kind in ("work", "hazard") for example in examples])
    sorter.fit(rows[calm], kinds[calm], sample_weight=np.where(told, weight * TOLD_SCALE, weight)[calm])

    weights = np.vstack([alarm.coef_, sorter.coef_]).T * scale[:, None]
    kept = np.abs(weights).max(axis=1) >= SMALLEST_WEIGHT
    features = np.frombuffer("\n".join(names[kept]).encode(), np.uint8)
    nods = sorted({each.text for each in examples if each.kind == "noted" and each.weight == WRITTEN_WEIGHT})
    np.savez_compressed(model, features=features, nods=nods, weights=weights[kept].round(2).astype(np.float16))
    print(f"{len(examples)} examples, {kept.sum()} features, {model.stat().st_size // 1024} KiB")


def measure(reader: IntentReader, path: Path) -> Counter[str]:
    counts = Counter[str]()
    for text, label in read_messages(path):
        intent = reader.read(text)
        alarm = intent.kind == "emergency"
        if kind_of(label) == "emergency":
            counts.update({"emergencies": 1, "caught": alarm, "right trouble": intent.trouble == label})
        else:
            counts.update({"others": 1, "false alarms": alarm, "right kind": intent.kind == label})
    return counts


def main() -> None:
    train([example for source in (written, framed, listed, posted) for example in source(random.Random(SEED))], MODEL)
    reader = load_intent_reader()
    for language in LANGUAGES:
        print(language, dict(measure(reader, HELD_OUT / f"{language}.yaml")))


if __name__ == "__main__":
    main()
