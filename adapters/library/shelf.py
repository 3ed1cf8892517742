"""The library as the core sees it: each book is loaded when first needed, and replaced when an import changes it."""

import asyncio
import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from adapters.background import in_background
from adapters.library.books import book_recipe, build_casebook, build_rulebook
from adapters.library.database import Database, Kind
from adapters.library.index_cache import IndexCache
from adapters.question_lists import load_subjects
from adapters.starter import starter_cases
from core.accidents.index import AccidentIndex
from core.accidents.record import Accident
from core.asking.firm_book import FirmBook
from core.asking.rulebook import RuleBook
from core.locale import Region
from core.models import Embed, Vectors
from core.text import digest

log = logging.getLogger(__name__)


class Encoder(NamedTuple):
    embed: Embed
    signature: str


class _Name(NamedTuple):
    kind: Kind
    regions: tuple[Region, ...]
    site: str = ""


class Shelf:
    """With `hurried`, a book that is not embedded yet is searched by words until `refresh` has embedded it."""

    def __init__(self, database: Database, folder: Path, encoder: Encoder | None, *, hurried: bool = False) -> None:
        self._database, self._cache, self._encoder, self._hurried = database, IndexCache(folder), encoder, hurried
        self._books: dict[_Name, asyncio.Future[tuple[Path, Any]]] = {}
        self._registers: dict[Region, tuple[Region, ...]] = {}
        self._documented: dict[Region, set[str]] = {}
        self.has_models = encoder is not None and not hurried

    async def rules(self, region: Region) -> RuleBook:
        book: RuleBook = await self._book(_Name("rules", (region,)))
        return book

    async def firm(self, region: Region, site: str | None) -> FirmBook | None:
        if region not in self._documented:
            self._documented[region] = self._database.sites_with_documents(region)
        # A site with documents of its own has a book of its own, so no other site's search can meet them.
        reader = next((each for each in (site, "") if each in self._documented[region]), None)
        return None if reader is None else await self._book(_Name("documents", (region,), reader))

    async def cases(self, region: Region) -> AccidentIndex:
        book: AccidentIndex = await self._book(_Name("accidents", self._registers_of(region)))
        return book

    def accident(self, region: Region, id: str) -> Accident | None:
        imported = (self._database.accident(register, id) for register in self._registers_of(region))
        return next(filter(None, imported), None) or starter_cases().get(id)

    async def refresh(self, *, can_embed: bool) -> None:
        """The old book serves until the new one is ready."""
        self._registers.clear()
        self._documented.clear()
        self.has_models |= can_embed
        for name, loading in list(self._books.items()):
            if not loading.done() or loading.exception():
                continue
            path, book = loading.result()
            best = self._encoder_of(name)
            encoder = best if can_embed else None
            if path != self._path(name, encoder) and (encoder or not best or not book.embedded):
                fresh = asyncio.ensure_future(self._load(name, encoder))
                await fresh
                self._books[name] = fresh
                log.info("Loaded the %s of region %s", name.kind, name.regions[0])

    def _encoder_of(self, name: _Name) -> Encoder | None:
        """Accidents are found by words alone."""
        return None if name.kind == "accidents" else self._encoder

    def _registers_of(self, region: Region) -> tuple[Region, ...]:
        if region not in self._registers:
            if region == "us" or self._database.has_official(region, "accidents"):
                self._registers[region] = (region,)
            else:
                self._registers[region] = (region, "us") if self._database.revision(region, "accidents") else ("us",)
        return self._registers[region]

    def _path(self, name: _Name, encoder: Encoder | None) -> Path:
        revisions = [self._database.revision(region, name.kind) for region in name.regions]
        site = [digest(name.site)] if name.site else []
        label = "-".join([name.kind, *name.regions, *site, "embedded" if encoder else "words"])
        return self._cache.path(
            label, [book_recipe(name.kind, name.regions[0]), *revisions, encoder.signature if encoder else ""]
        )

    async def _book(self, name: _Name) -> Any:
        loading = self._books.get(name)
        if loading is None or (loading.done() and (loading.cancelled() or loading.exception())):
            encoder = self._encoder_of(name)
            ready = not self._hurried or self._path(name, encoder).exists()
            self.has_models |= ready and encoder is not None
            loading = self._books[name] = asyncio.ensure_future(self._load(name, encoder if ready else None))
        return (loading.result() if loading.done() else await asyncio.shield(loading))[1]

    async def _load(self, name: _Name, encoder: Encoder | None) -> tuple[Path, Any]:
        loop, path = asyncio.get_running_loop(), self._path(name, encoder)

        async def embed_on_main_loop(texts: Sequence[str]) -> Vectors:
            assert encoder
            return await encoder.embed(texts)

        async def embed(texts: Sequence[str]) -> Vectors:
            return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(embed_on_main_loop(texts), loop))

        def build() -> RuleBook | AccidentIndex | FirmBook:
            if name.kind == "documents":
                documents = self._database.documents(name.regions[0], name.site)
                return asyncio.run(FirmBook.build(documents, load_subjects(), embed if encoder else None))
            if name.kind == "rules":
                return asyncio.run(build_rulebook(self._database, name.regions[0], embed if encoder else None))
            return build_casebook(self._database, name.regions)

        return path, await in_background(lambda: self._cache.load(path, build))
