"""Imported sources in one SQLite file. Each import is one transaction."""

import json
import sqlite3
import uuid
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date
from itertools import chain
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from core.accidents.record import Accident
from core.asking.firm_documents import Document
from core.errors import BadInput
from core.locale import Region
from core.rules.tree import Paragraph

Kind = Literal["rules", "accidents", "documents"]
"""The law, accident reports, and a firm's manuals and question sheets."""

_UPGRADES = [
    [
        "CREATE TABLE items (region TEXT NOT NULL, kind TEXT NOT NULL, id TEXT NOT NULL, source TEXT NOT NULL, "
        "body BLOB NOT NULL, UNIQUE (region, kind, id))",
        "CREATE TABLE revisions (region TEXT NOT NULL, kind TEXT NOT NULL, revision TEXT NOT NULL, "
        "PRIMARY KEY (region, kind))",
    ],
    [
        "ALTER TABLE items ADD firm INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE items ADD site TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE items ADD site_name TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE items ADD imported TEXT NOT NULL DEFAULT ''",
        "CREATE INDEX items_by_source ON items (source, region, kind, site)",
    ],
]
FORMAT = len(_UPGRADES)

_UPSERT = """
INSERT INTO items VALUES (:region, :kind, :id, :source, :body, :firm, :site, :site_name, date('now', 'localtime'))
ON CONFLICT (region, kind, id) DO UPDATE SET body = :body, imported = excluded.imported WHERE body != :body
"""
_CLAIM = "UPDATE items SET source = :source WHERE (region, kind, id) = (:region, :kind, :id) AND source != :source"
_PRUNE = """
DELETE FROM items WHERE (source, region, kind) = (?, ?, ?) AND site = ? AND firm = ?
AND id NOT IN (SELECT value FROM json_each(?))
"""
_HOLDINGS = """
SELECT source, region, kind, firm, site, max(site_name), max(imported), max(json_extract(text, '$.dated')),
    sum(iif(kind = 'accidents', 1, ifnull(json_array_length(text, '$.paragraphs'), 0)
        + ifnull(json_array_length(text, '$.excerpts'), 0) + ifnull(json_array_length(text, '$.pairs'), 0)))
FROM (SELECT *, iif(kind = 'accidents', '{}', CAST(body AS TEXT)) AS text FROM items)
GROUP BY region, kind, source, site, firm ORDER BY region, kind DESC, source, site
"""


class Section(msgspec.Struct, omit_defaults=True):
    """What an import replaces as a whole: a CFR section, or one Korean or Chinese law."""

    id: str
    paragraphs: list[Paragraph]
    dated: date | None = None


class Batch(NamedTuple):
    source: str
    region: Region
    kind: Kind
    items: Sequence[Section] | Sequence[Accident] | Sequence[Document]
    firm: bool = False
    """A firm's own, which cannot be downloaded again."""
    whole: bool = False
    """What the source held before, and no longer does, is removed."""
    site: str = ""
    site_name: str = ""


class Holding(NamedTuple):
    """What one source gave."""

    source: str
    region: Region
    kind: Kind
    firm: bool
    site: str
    site_name: str
    imported: str
    dated: str | None
    size: int
    """In paragraphs, answers or accidents."""


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with self._connection() as connection:
            if self._format(connection) < FORMAT:
                connection.executescript("PRAGMA journal_mode = WAL; BEGIN IMMEDIATE")
                for statement in chain(*_UPGRADES[self._format(connection) :]):
                    connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {FORMAT}")

    def _format(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > FORMAT:
            raise BadInput(f"{self._path} has format {version}, from a later Tailgate. Upgrade this copy.")
        return version

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self._path, timeout=300)) as connection, connection:
                yield connection
        except sqlite3.DatabaseError as error:
            raise BadInput(f"{self._path}: {error}") from error

    def store(self, batches: Iterable[Batch]) -> int:
        """Stores all of the batches or none, and returns how many items were added, changed or removed."""
        total = 0
        with self._connection() as connection:
            for batch in batches:
                shared = batch._asdict()
                rows = (shared | {"id": item.id, "body": msgspec.json.encode(item)} for item in batch.items)
                changed = connection.executemany(_UPSERT, rows).rowcount
                connection.executemany(_CLAIM, (shared | {"id": item.id} for item in batch.items))
                if batch.whole:
                    ids = json.dumps([item.id for item in batch.items])
                    place = (batch.source, batch.region, batch.kind, batch.site, batch.firm)
                    changed += connection.execute(_PRUNE, (*place, ids)).rowcount
                if changed:
                    revise(connection, batch.region, batch.kind)
                total += changed
        return total

    def holdings(self) -> list[Holding]:
        with self._connection() as connection:
            return [Holding(*row) for row in connection.execute(_HOLDINGS)]

    def remove(self, holdings: Iterable[Holding]) -> None:
        with self._connection() as connection:
            connection.execute("PRAGMA secure_delete = ON")
            for each in holdings:
                connection.execute(_PRUNE, (each.source, each.region, each.kind, each.site, each.firm, "[]"))
                revise(connection, each.region, each.kind)

    def revision(self, region: Region, kind: Kind) -> str:
        with self._connection() as connection:
            query = "SELECT revision FROM revisions WHERE region = ? AND kind = ?"
            row = connection.execute(query, (region, kind)).fetchone()
        return row[0] if row else ""

    def has_official(self, region: Region, kind: Kind) -> bool:
        with self._connection() as connection:
            query = "SELECT 1 FROM items WHERE region = ? AND kind = ? AND NOT firm"
            return connection.execute(query, (region, kind)).fetchone() is not None

    def sites_with_documents(self, region: Region) -> set[str]:
        """The empty id stands for documents that every site reads."""
        with self._connection() as connection:
            query = "SELECT site FROM items WHERE region = ? AND kind = 'documents'"
            return {site for (site,) in connection.execute(query, (region,))}

    def _bodies(self, region: Region, kind: Kind, site: str = "") -> Iterator[bytes]:
        with self._connection() as connection:
            query = "SELECT body FROM items WHERE region = ? AND kind = ? AND site IN ('', ?) ORDER BY rowid"
            yield from (body for (body,) in connection.execute(query, (region, kind, site)))

    def sections(self, region: Region) -> list[Section]:
        return [msgspec.json.decode(body, type=Section) for body in self._bodies(region, "rules")]

    def documents(self, region: Region, site: str = "") -> list[Document]:
        """Those for every site, and those for `site`."""
        return [msgspec.json.decode(body, type=Document) for body in self._bodies(region, "documents", site)]

    def accidents(self, region: Region) -> list[Accident]:
        return [msgspec.json.decode(body, type=Accident) for body in self._bodies(region, "accidents")]

    def accident(self, region: Region, id: str) -> Accident | None:
        with self._connection() as connection:
            query = "SELECT body FROM items WHERE region = ? AND kind = 'accidents' AND id = ?"
            row = connection.execute(query, (region, id)).fetchone()
        return msgspec.json.decode(row[0], type=Accident) if row else None


def revise(connection: sqlite3.Connection, region: Region, kind: Kind) -> None:
    connection.execute("REPLACE INTO revisions VALUES (?, ?, ?)", (region, kind, uuid.uuid4().hex))
