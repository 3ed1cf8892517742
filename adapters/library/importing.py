"""Files into the library. An import stores all of its files or none."""

import csv
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from tqdm import tqdm

from adapters.library.database import Batch, Database, Kind, Section
from adapters.sources import csi, osha
from adapters.sources.cfr import read_sections, section_paragraphs
from adapters.sources.chinese_law import read_chinese_law
from adapters.sources.korean_law import read_korean_law
from adapters.sources.tables import read_table
from core.accidents.record import Accident
from core.errors import BadInput
from core.locale import Region


@dataclass
class Tally:
    read: int = 0
    changed: int = 0
    skipped: Counter[str] = field(default_factory=Counter)
    """Rows, by reason."""


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (BadInput, UnicodeError, EOFError, csv.Error, zlib.error) as error:
        raise BadInput(f"{path}: {error}") from error
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror or error}") from error


def _cfr(path: Path) -> list[Section]:
    sections = tqdm(read_sections(path), desc=path.name, unit=" sections")
    return [Section(section.citation, list(section_paragraphs(section))) for section in sections]


def _korean(path: Path) -> list[Section]:
    name, dated, paragraphs = read_korean_law(path)
    return [Section(name, list(tqdm(paragraphs, desc=path.name, unit=" paragraphs")), dated)]


def _chinese(path: Path) -> list[Section]:
    name, dated, paragraphs = read_chinese_law(path)
    return [Section(name, list(tqdm(paragraphs, desc=path.name, unit=" paragraphs")), dated)]


_LAW_READERS: dict[str, tuple[Region, Callable[[Path], list[Section]]]] = {
    ".jsonl": ("us", _cfr),
    ".json": ("kr", _korean),
    ".md": ("cn", _chinese),
}


def _rules(path: Path, region: Region, tally: Tally) -> list[Section]:
    path.stat()
    if path.suffix.lower() not in _LAW_READERS:
        raise BadInput(f"rules come as {', '.join(_LAW_READERS)} files")
    law_of, read = _LAW_READERS[path.suffix.lower()]
    sections = read(path)
    if law_of != region:
        raise BadInput(f"this is the law of region {law_of}; import it with --region {law_of}")
    tally.read += sum(len(section.paragraphs) for section in sections)
    return sections


def _accidents(path: Path, region: Region, tally: Tally) -> list[Accident]:
    columns, rows = read_table(path)
    register = next((register for register in (osha, csi) if register.COLUMNS.issubset(columns)), None)
    if register is None:
        raise BadInput("its columns are not those of OSHA's summaries or of the CSI register")
    accidents: dict[str, Accident] = {}
    for row in tqdm(rows, desc=path.name, unit=" rows"):
        try:
            accident = register.accident(row, region)
        except BadInput as reason:
            tally.skipped[str(reason)] += 1
            continue
        if accidents.setdefault(accident.id, accident) is not accident:
            tally.skipped["it repeats an earlier row"] += 1
    tally.read += len(accidents)
    return list(accidents.values())


def import_files(database: Database, kind: Kind, region: Region, paths: Sequence[Path]) -> Tally:
    tally, batches = Tally(), []
    for path in paths:
        with _reading(path):
            items = _rules(path, region, tally) if kind == "rules" else _accidents(path, region, tally)
            if not items:
                raise BadInput(f"it holds no {kind}")
        batches.append(Batch(path.name, kind, items))
    tally.changed = database.store(region, batches)
    return tally
