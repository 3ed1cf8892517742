"""The site fields' definitions, vocabulary and heads, from the package."""

from pathlib import Path
from typing import get_args

import msgspec
import numpy as np

from adapters.packaged import DATA, read_yaml
from core.errors import BadInput
from core.fields.heads import Head, Heads
from core.fields.lexicon import Entry, Lexicon, Topic
from core.fields.numbers import NumberPatterns, NumberReader
from core.fields.patterns import Patterns, compiled
from core.fields.reader import FieldReader
from core.fields.reports import OshaCodes
from core.fields.taxonomy import FieldNames, FieldSpec, Taxonomy
from core.fields.trained import TrainedHeads

FOLDER = DATA / "fields"
HEADS = FOLDER / "heads.npz"
TRAINED_HEADS = "fields.npz"


def load_taxonomy() -> Taxonomy:
    specs = msgspec.json.decode((DATA / "site-fields.json").read_bytes(), type=dict[str, FieldSpec])
    return Taxonomy(specs, read_yaml(FOLDER / "names.yaml", dict[str, FieldNames]))


def load_lexicon() -> Lexicon:
    return Lexicon({topic: read_yaml(FOLDER / f"{topic}.yaml", dict[str, Entry]) for topic in get_args(Topic)})


def _load_heads() -> Heads:
    with np.load(HEADS) as arrays:
        by_topic = {topic: Head(arrays[f"{topic}_classes"].tolist(), arrays[topic]) for topic in get_args(Topic)}
        return Heads(by_topic, arrays["signature"])


def load_trained_heads(folder: Path) -> TrainedHeads:
    if not (folder / TRAINED_HEADS).is_file():
        raise BadInput(f"{folder} is not a folder that `tailgate train fields` wrote.")
    with np.load(folder / TRAINED_HEADS) as arrays:
        names = [name for name in arrays if not name.endswith("_classes")]
        return TrainedHeads({name: Head(arrays[f"{name}_classes"].tolist(), arrays[name]) for name in names})


def load_grammar() -> Patterns:
    grammar = read_yaml(FOLDER / "grammar.yaml", dict[str, dict[str, str]])
    return {name: compiled(pattern, grammar["words"]) for name, pattern in grammar["patterns"].items()}


def load_field_reader(trained: Path | None = None) -> FieldReader:
    taxonomy = load_taxonomy()
    return FieldReader(
        taxonomy,
        load_lexicon(),
        load_grammar(),
        NumberReader(read_yaml(FOLDER / "numbers.yaml", NumberPatterns), taxonomy),
        _load_heads(),
        read_yaml(FOLDER / "osha-codes.yaml", OshaCodes),
        load_trained_heads(trained) if trained else None,
    )
