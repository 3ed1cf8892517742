"""The Korean register's records as the study writes them: `name value` phrases, shuffled and joined by semicolons."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from adapters.fields import load_field_reader
from adapters.sources import csi
from adapters.sources.files import reading
from adapters.sources.tables import NoHeader, named, read_tables
from adapters.training.splits import Split, split
from core.accidents.record import Accident
from core.errors import BadInput
from core.fields.reader import FieldReader
from core.fields.taxonomy import Taxonomy
from core.fields.trained import NOT_STATED

MOST_PHRASES = 9
"""In one piece. All 18 would pass the 128 tokens that the embedder reads."""


class Phrase(NamedTuple):
    field: str
    name: str
    cell: str
    label: str
    """The class that it states."""


Record = list[Phrase]


def classes(taxonomy: Taxonomy) -> dict[str, list[str]]:
    """The 11 categorical fields. The first class of each is "not stated"."""
    listed = {name: taxonomy.choices(name) for name in taxonomy.names} | {"month": tuple(map(str, range(1, 13)))}
    return {name: [NOT_STATED, *choices] for name, choices in listed.items() if choices}


def sentence(phrases: Sequence[Phrase]) -> str:
    return "; ".join(f"{phrase.name} {phrase.cell}".strip() for phrase in phrases)


def pieces(record: Record, chance: Random, *, uneven: bool = False) -> Iterator[Record]:
    """Shuffled, and cut into pieces that the embedder reads whole."""
    rest = chance.sample(record, len(record))
    while rest:
        size = chance.randint(1, MOST_PHRASES) if uneven else MOST_PHRASES
        yield rest[:size]
        rest = rest[size:]


def _record(accident: Accident, reader: FieldReader, known: dict[str, list[str]]) -> Record:
    taxonomy, record = reader.taxonomy, []
    for field, value in reader.of_accident(accident).items():
        cell = {"month": f"{value}월", "period_days": f"{value}일"}.get(field) or accident.register.get(
            taxonomy.column(field)
        )
        label = str(value) if str(value) in known.get(field, ()) else NOT_STATED
        if value is not None and cell and (field not in known or label != NOT_STATED):
            record.append(Phrase(field, taxonomy.title(field, "ko"), cell, label))
    return record


def read_register(paths: Sequence[Path]) -> list[Record]:
    reader, records = load_field_reader(), dict[str, Record]()
    taxonomy, known = reader.taxonomy, classes(reader.taxonomy)
    columns = {taxonomy.column(name) for name in taxonomy.names} | {"공사시작일", "공사종료일"}
    layout = named("csi", csi.COLUMNS, columns - csi.COLUMNS - {""})
    for path in paths:
        with reading(path):
            try:
                rows = [row.cells for table in read_tables(path, [layout], Counter()) for row in table.rows]
            except NoHeader as header:
                raise BadInput(f"it is not a CSI register (its columns: {header})") from None
        for row in rows:
            try:
                accident = csi.accident(row, "kr")
            except BadInput:
                continue
            records[accident.id] = _record(accident, reader, known)
    if not any(records.values()):
        raise BadInput("The register has no usable records.")
    return list(filter(None, records.values()))


def load_register(paths: Sequence[Path], most: int | None = None) -> Split[Record]:
    """80/10/10. `most` caps the training records, and an eighth as many validate."""
    # By content, so that two accidents with the same fields cannot fall on both sides.
    parts = split(read_register(paths), sentence, 0.1, "records")
    return Split(parts.training[:most], parts.validation[: most and most // 8 + 1], parts.test)
