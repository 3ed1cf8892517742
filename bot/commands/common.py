"""What every verb needs."""

from typing import TYPE_CHECKING, Annotated

import typer

from core.locale import Region

if TYPE_CHECKING:
    from bot.settings import Settings


RegionOption = Annotated[
    Region | None,
    typer.Option(help="Whose law and accidents apply.", case_sensitive=False, show_default="TAILGATE_REGION"),
]


def start() -> "Settings":
    from bot.logs import configure_logging
    from bot.settings import load_settings

    settings = load_settings()
    configure_logging(settings)
    return settings


def aligned(rows: list[list[str]]) -> str:
    from tabulate import tabulate

    return tabulate(rows, tablefmt="plain", disable_numparse=True)
