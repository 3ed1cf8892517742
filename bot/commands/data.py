"""`import`."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from bot.commands.common import RegionChoice, RegionOption, region_of, start

app = typer.Typer()
importing = typer.Typer(help="Add rules or accidents to the library.", no_args_is_help=True)
app.add_typer(importing, name="import")

_Paths = Annotated[list[Path], typer.Argument(metavar="PATH...", show_default=False)]


def _import(kind: Literal["rules", "accidents"], paths: list[Path], choice: RegionChoice | None) -> None:
    import asyncio

    from adapters.library.database import Database
    from adapters.library.importing import import_files
    from bot.wiring import advisor_for_a_command

    settings = start()
    region = region_of(choice, settings)
    tally = import_files(Database(settings.library_file), kind, region, paths)

    async def index() -> None:
        async with advisor_for_a_command(settings) as advisor:
            await (advisor.library.rules(region) if kind == "rules" else advisor.library.cases(region))

    asyncio.run(index())
    unit = "paragraphs" if kind == "rules" else "accidents"
    print(f"Imported {tally.read:,} {unit} for region {region}{'' if tally.changed else '; nothing had changed'}.")
    for reason, count in tally.skipped.most_common(10):
        print(f"Skipped {count:,} rows: {reason}.", file=sys.stderr)


@importing.command()
def rules(paths: _Paths, region: RegionOption = None) -> None:
    """Import laws. Importing a file again replaces what it held."""
    _import("rules", paths, region)


@importing.command()
def accidents(paths: _Paths, region: RegionOption = None) -> None:
    """Import accident reports. A report that is already there is updated."""
    _import("accidents", paths, region)
