from datetime import date
from typing import Literal

from msgspec import Struct

from core.locale import Region


class Accident(Struct, frozen=True, omit_defaults=True):
    """One real accident, as its register gives it. This is a stored format: add fields with defaults only."""

    id: str
    """The register's own id, or a digest of the row where it has none."""
    region: Region
    origin: Literal["osha", "csi", "firm"]
    narrative: str
    day: date | None = None
    title: str = ""
    cause: str = ""
    prevention: str = ""
    keywords: tuple[str, ...] = ()
    industry: str = ""
    """SIC or NAICS, as recorded."""
    standards: tuple[str, ...] = ()
    """Citations issued after it, such as `29 CFR 1926.501(b)(13)`."""
    register: dict[str, str] = {}
    """The register's other columns by their official names, from which the site fields are read."""
    url: str | None = None
    retold: bool = False
    """The narrative is in our words, and must never be shown as a quote."""
    names: tuple[str, ...] = ()
    """Words of its text that the source's own columns give as a person's name."""
