"""What every verb needs."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from core.locale import Region

if TYPE_CHECKING:
    from bot.settings import Settings


class RegionChoice(StrEnum):
    us = "us"
    kr = "kr"
    cn = "cn"


RegionOption = Annotated[
    RegionChoice | None,
    typer.Option(help="Whose law and accidents apply.", case_sensitive=False, show_default="TAILGATE_REGION"),
]


def start() -> "Settings":
    from bot.logs import configure_logging
    from bot.settings import load_settings

    settings = load_settings()
    configure_logging(settings)
    return settings


def region_of(choice: RegionChoice | None, settings: "Settings") -> Region:
    return choice.value if choice else settings.region


def aligned(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
