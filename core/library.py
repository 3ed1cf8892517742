"""What the core asks of the imported rules and accidents."""

from typing import Protocol

from core.accidents.index import AccidentIndex
from core.accidents.record import Accident
from core.asking.firm_book import FirmBook
from core.asking.rulebook import RuleBook
from core.locale import Region


class Library(Protocol):
    """A book that is not `embedded` is searched by words alone, with no call to the models."""

    has_models: bool
    """False until a worker has run, as on a machine that cannot download them."""

    async def rules(self, region: Region) -> RuleBook: ...

    async def firm(self, region: Region, site: str | None) -> FirmBook | None:
        """The firm's documents for every site and for `site`, if there are any."""

    async def cases(self, region: Region) -> AccidentIndex:
        """A region with no register of its own is given the US one."""

    def accident(self, region: Region, id: str) -> Accident | None: ...
