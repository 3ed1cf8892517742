"""Files into the library. An import stores all of its files or none."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from adapters.library.database import Batch, Database, Section
from adapters.library.laws import LAW_READERS, read_law
from adapters.sources import manuals, tables
from adapters.sources.accident_files import AccidentReader
from adapters.sources.chinese_law import NotAChineseLaw
from adapters.sources.days import Order
from adapters.sources.files import LARGEST_DOCUMENT, check_size, reading
from adapters.sources.firm_tables import read_sheet
from core.accidents.record import Accident
from core.asking.firm_documents import Document, Pair
from core.errors import BadInput
from core.locale import Region


class Audience(NamedTuple):
    """One site, or with no `site` every site of the region."""

    region: Region
    site: str = ""
    name: str = ""


@dataclass
class Tally:
    read: Counter[str] = field(default_factory=Counter)
    """By unit, such as "paragraphs"."""
    skipped: Counter[str] = field(default_factory=Counter)
    """Rows, by reason."""
    changed: int = 0
    batches: list[Batch] = field(default_factory=list)


def in_words(amounts: Counter[str]) -> str:
    return " and ".join(f"{count:,} {unit}" for unit, count in amounts.items())


@dataclass
class RuleImport:
    """Laws, manuals and question sheets."""

    database: Database
    audience: Audience
    columns: Mapping[str, str] = field(default_factory=dict)
    find_site: Callable[[str], Audience | None] | None = None
    """For the sites that a sheet's rows name. Without it those names are ignored."""
    tally: Tally = field(default_factory=Tally)

    def run(self, paths: Sequence[Path]) -> Tally:
        for path in dict.fromkeys(paths):
            with reading(path):
                batches = list(self._file(path))
                if batches[0].firm and any(earlier.source == path.name for earlier in self.tally.batches):
                    raise BadInput("another file has the same name, and answers cite a document by its name")
            self.tally.batches += batches
        self.tally.changed = self.database.store(self.tally.batches)
        return self.tally

    def _file(self, path: Path) -> Iterator[Batch]:
        suffix = path.suffix.lower()
        path.stat()
        if suffix in tables.SUFFIXES:
            yield from self._sheet(path)
        elif suffix in LAW_READERS and (sections := self._law(path)):
            self.tally.read["paragraphs"] += sum(len(section.paragraphs) for section in sections)
            yield Batch(path.name, self.audience.region, "rules", sections)
        elif suffix in manuals.READERS:
            check_size(path, LARGEST_DOCUMENT)
            excerpts = manuals.read_manual(path)
            self.tally.read["paragraphs of your own"] += len(excerpts)
            yield _own(path.name, self.audience, Document(path.name, excerpts, site=self.audience.site))
        else:
            known = ", ".join(dict.fromkeys([*manuals.READERS, ".csv", ".xlsx", *LAW_READERS]))
            raise BadInput(f"this kind of file is not read; save it as one of {known}")

    def _law(self, path: Path) -> list[Section]:
        try:
            sections = read_law(path, self.audience.region)
        except NotAChineseLaw:
            return []
        if self.audience.site:
            raise BadInput("this is the law, which holds for every site; import it without --site")
        return sections

    def _sheet(self, path: Path) -> Iterator[Batch]:
        sheet, skipped = read_sheet(path, self.columns, self.tally.skipped), self.tally.skipped
        answers: dict[Audience, list[Pair]] = {}
        for name, pairs in sheet.pairs.items():
            if audience := self.find_site(name) if name and self.find_site else self.audience:
                answers.setdefault(audience, []).extend(pairs.values())
                self.tally.read["answers"] += len(pairs)
            else:
                skipped[f"no single site is called {name!r} (--all-sites ignores that column)"] += len(pairs)
        if not answers:
            raise tables.holds_none("answered questions", skipped)
        for audience, new in answers.items():
            # Each export holds only what is still unanswered, so it must not replace the last one's answers.
            before = self.database.documents(audience.region, audience.site) if sheet.is_our_export else []
            kept = [
                pair for each in before if (each.name, each.site) == (path.name, audience.site) for pair in each.pairs
            ]
            merged = {pair.question.casefold(): pair for pair in [*kept, *new]}
            yield _own(path.name, audience, Document(path.name, pairs=tuple(merged.values()), site=audience.site))
        if "site" in sheet.columns and not sheet.is_our_export and not self.audience.site:
            still_read = {(audience.region, audience.site) for audience in answers}
            for held in self.database.holdings():
                same_sheet = (held.source, held.kind) == (path.name, "documents")
                in_reach = held.site or held.region == self.audience.region
                if same_sheet and in_reach and (held.region, held.site) not in still_read:
                    yield _own(path.name, Audience(held.region, held.site))


def _own(source: str, audience: Audience, *documents: Document) -> Batch:
    region, site, name = audience
    return Batch(source, region, "documents", documents, firm=True, whole=True, site=site, site_name=name)


def _with_what_was_known(accident: Accident, known: Mapping[str, Accident]) -> Accident:
    """The Department of Labor's tables lack the citations and NAICS code that OSHA's summaries have."""
    if accident.standards or not (earlier := known.get(accident.id)):
        return accident
    return replace(accident, standards=earlier.standards, industry=accident.industry or earlier.industry)


def import_accidents(
    database: Database,
    region: Region,
    paths: Sequence[Path],
    columns: Mapping[str, str] | None = None,
    dates: Order | None = None,
    *,
    registers_only: bool = False,
) -> Tally:
    tally, by_source = Tally(), dict[tuple[str, bool], list[Accident]]()
    known = {each.id: each for each in database.accidents(region) if each.origin == "osha"}
    for source, accidents in AccidentReader(region, columns or {}, dates, tally.skipped).read(paths):
        if registers_only and any(accident.origin == "firm" for accident in accidents):
            raise BadInput(f"{source}: its columns are not the register's")
        for accident in accidents:
            by_source.setdefault((source, accident.origin == "firm"), []).append(_with_what_was_known(accident, known))
        tally.read["accidents"] += len(accidents)
    for (source, firm), accidents in by_source.items():
        tally.batches.append(Batch(source, region, "accidents", accidents, firm=firm, whole=firm))
    tally.changed = database.store(tally.batches)
    return tally
