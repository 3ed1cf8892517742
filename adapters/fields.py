"""The site fields' definitions and vocabulary, from the package."""

from typing import get_args

import msgspec

from adapters.packaged import DATA, read_yaml
from core.fields.lexicon import Entry, Lexicon, Topic
from core.fields.numbers import NumberPatterns, NumberReader
from core.fields.patterns import compiled
from core.fields.reader import FieldReader
from core.fields.taxonomy import FieldNames, FieldSpec, Taxonomy

FOLDER = DATA / "fields"


def load_taxonomy() -> Taxonomy:
    specs = msgspec.json.decode((DATA / "site-fields.json").read_bytes(), type=dict[str, FieldSpec])
    return Taxonomy(specs, read_yaml(FOLDER / "names.yaml", dict[str, FieldNames]))


def load_lexicon() -> Lexicon:
    return Lexicon({topic: read_yaml(FOLDER / f"{topic}.yaml", dict[str, Entry]) for topic in get_args(Topic)})


def load_field_reader() -> FieldReader:
    taxonomy = load_taxonomy()
    grammar = read_yaml(FOLDER / "grammar.yaml", dict[str, dict[str, str]])
    return FieldReader(
        taxonomy,
        load_lexicon(),
        {name: compiled(pattern, grammar["words"]) for name, pattern in grammar["patterns"].items()},
        NumberReader(read_yaml(FOLDER / "numbers.yaml", NumberPatterns), taxonomy),
    )
