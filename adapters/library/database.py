"""Imported sources in one SQLite file. Each import is one transaction."""

import sqlite3
import uuid
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from core.accidents.record import Accident
from core.errors import BadInput
from core.locale import Region
from core.rules.tree import Paragraph

Kind = Literal["rules", "accidents"]

FORMAT = 1
_SCHEMA = f"""
PRAGMA journal_mode = WAL;
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS items (
    region TEXT NOT NULL, kind TEXT NOT NULL, id TEXT NOT NULL, source TEXT NOT NULL, body BLOB NOT NULL,
    UNIQUE (region, kind, id)
);
CREATE TABLE IF NOT EXISTS revisions (
    region TEXT NOT NULL, kind TEXT NOT NULL, revision TEXT NOT NULL, PRIMARY KEY (region, kind)
);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class Section(msgspec.Struct, omit_defaults=True):
    """What an import replaces as a whole: a CFR section, or one Korean or Chinese law."""

    id: str
    paragraphs: list[Paragraph]
    dated: date | None = None


class Batch(NamedTuple):
    source: str
    items: Iterable[Section] | Iterable[Accident]


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with self._connection() as connection:
            version = connection.execute("PRAGMA user_version").fetchone()[0]
            if version > FORMAT:
                raise BadInput(f"{path} has format {version}, from a later Tailgate. Upgrade this copy.")
            if not version:
                connection.executescript(_SCHEMA)

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self._path, timeout=300)) as connection, connection:
                yield connection
        except sqlite3.DatabaseError as error:
            raise BadInput(f"{self._path}: {error}") from error

    def store(self, region: Region, kind: Kind, batches: Iterable[Batch]) -> int:
        """Adds or updates all of the items or none, and returns how many were new or changed."""
        with self._connection() as connection:
            for source, items in batches:
                connection.executemany(
                    "INSERT INTO items VALUES (?, ?, ?, ?, ?) ON CONFLICT (region, kind, id) "
                    "DO UPDATE SET body = excluded.body, source = excluded.source WHERE body != excluded.body",
                    ((region, kind, item.id, source, msgspec.json.encode(item)) for item in items),
                )
            changed = connection.total_changes
            if changed:
                connection.execute("REPLACE INTO revisions VALUES (?, ?, ?)", (region, kind, uuid.uuid4().hex))
            return changed

    def revision(self, region: Region, kind: Kind) -> str:
        with self._connection() as connection:
            query = "SELECT revision FROM revisions WHERE region = ? AND kind = ?"
            row = connection.execute(query, (region, kind)).fetchone()
        return row[0] if row else ""

    def has_register(self, region: Region) -> bool:
        """Whether it has official accidents, and not just a firm's own."""
        with self._connection() as connection:
            query = (
                "SELECT 1 FROM items WHERE region = ? AND kind = 'accidents' "
                "AND json_extract(CAST(body AS TEXT), '$.origin') != 'firm'"
            )
            return connection.execute(query, (region,)).fetchone() is not None

    def _bodies(self, region: Region, kind: Kind) -> Iterator[bytes]:
        with self._connection() as connection:
            query = "SELECT body FROM items WHERE region = ? AND kind = ? ORDER BY rowid"
            yield from (body for (body,) in connection.execute(query, (region, kind)))

    def sections(self, region: Region) -> list[Section]:
        return [msgspec.json.decode(body, type=Section) for body in self._bodies(region, "rules")]

    def accidents(self, region: Region) -> list[Accident]:
        return [msgspec.json.decode(body, type=Accident) for body in self._bodies(region, "accidents")]

    def accident(self, region: Region, id: str) -> Accident | None:
        with self._connection() as connection:
            query = "SELECT body FROM items WHERE region = ? AND kind = 'accidents' AND id = ?"
            row = connection.execute(query, (region, id)).fetchone()
        return msgspec.json.decode(row[0], type=Accident) if row else None
