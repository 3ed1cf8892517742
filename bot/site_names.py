"""Sites by name, for commands that are given one."""

import asyncio
from collections.abc import Sequence

from adapters.library.importing import Audience
from adapters.redis.store import RedisStore
from bot.records import open_records
from bot.settings import Settings
from core.chat.memory import Memory
from core.chat.records import Site
from core.errors import BadInput


async def _stored_sites(settings: Settings) -> list[Site]:
    async with open_records(settings) as redis:
        return await Memory(RedisStore(redis)).sites()


def _plain(name: str) -> str:
    return " ".join(name.casefold().lstrip("#").split())


class SiteNames:
    def __init__(self, sites: Sequence[Site]) -> None:
        self._sites = sites

    @classmethod
    def load(cls, settings: Settings) -> "SiteNames":
        return cls(asyncio.run(_stored_sites(settings)))

    def _called(self, name: str) -> list[Site]:
        return [site for site in self._sites if site.id == name or _plain(site.name) == _plain(name)]

    def find(self, name: str) -> Audience | None:
        """None unless exactly one site is called so."""
        found = self._called(name)
        return Audience(found[0].region, found[0].id, found[0].name) if len(found) == 1 else None

    def require(self, name: str) -> Audience:
        if audience := self.find(name):
            return audience
        if namesakes := self._called(name):
            raise BadInput(f"Several sites are called {name!r}. Give an id: {', '.join(s.id for s in namesakes)}")
        names = ", ".join(sorted({site.name for site in self._sites})[:30]) or "none yet; a site begins in a chat"
        raise BadInput(f"No site is called {name!r}. The sites are: {names}.")
