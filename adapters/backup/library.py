"""The library's rows, out and in."""

from collections.abc import Sequence

from msgspec import Raw
from msgspec.structs import asdict

from adapters.backup.file import Item
from adapters.library.database import Database, revise

_COLUMNS = Item.__struct_fields__


class Rows(Database):
    def items(self, *, firm_only: bool = False) -> list[Item]:
        query = f"SELECT {', '.join(_COLUMNS)} FROM items WHERE firm >= ? ORDER BY rowid"
        with self._connection() as connection:
            rows = connection.execute(query, (firm_only,))
            return [
                Item(region, kind, id, source, Raw(body), bool(firm), *rest)
                for region, kind, id, source, body, firm, *rest in rows
            ]

    def wanted(self, items: Sequence[Item]) -> list[Item]:
        """Official data is taken only where there is none, so that two editions of a law are never mixed."""
        stocked = {place for place in {(item.region, item.kind) for item in items} if self.has_official(*place)}
        return [item for item in items if item.firm or (item.region, item.kind) not in stocked]

    def replaced_by(self, items: Sequence[Item]) -> set[str]:
        """The firm's files that would change."""
        held = {(item.region, item.kind, item.id): item.body for item in self.items(firm_only=True)}
        return {item.source for item in items if held.get((item.region, item.kind, item.id), item.body) != item.body}

    def put(self, items: Sequence[Item]) -> None:
        statement = f"REPLACE INTO items ({', '.join(_COLUMNS)}) VALUES (:{', :'.join(_COLUMNS)})"
        with self._connection() as connection:
            connection.executemany(statement, (asdict(item) | {"body": bytes(item.body)} for item in items))
            for region, kind in {(item.region, item.kind) for item in items}:
                revise(connection, region, kind)
