"""`import`, `fetch` and `library`."""

import sys
from collections import Counter
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from bot.commands.common import RegionOption, aligned, start
from core.errors import BadInput, TailgateError

if TYPE_CHECKING:
    from adapters.library.importing import Tally
    from bot.settings import Settings

app = typer.Typer()
importing = typer.Typer(help="Add rules or accidents to the library.", no_args_is_help=True)
library = typer.Typer()
app.add_typer(importing, name="import")
app.add_typer(library, name="library")


_REASONS_SHOWN = 10
_Paths = Annotated[list[Path], typer.Argument(metavar="PATH...", show_default=False)]
_Columns = Annotated[
    list[str] | None,
    typer.Option(metavar="COLUMN=NAME", help="What your table calls a column, such as narrative='What went wrong'."),
]
_Site = Annotated[str | None, typer.Option(metavar="NAME", help="Only this site, by its name or id.")]


def _columns(options: list[str] | None) -> dict[str, str]:
    pairs = [option.partition("=") for option in options or []]
    if not all(name.strip() for _, _, name in pairs):
        raise BadInput("--column is written COLUMN=NAME, such as --column narrative=Details")
    return {column.strip().lower(): name for column, _, name in pairs}


def _finish(settings: "Settings", tallies: "list[Tally]") -> None:
    import asyncio

    from adapters.library.importing import in_words
    from bot.wiring import advisor_for_a_command

    books = dict.fromkeys((batch.kind, batch.region, batch.site) for tally in tallies for batch in tally.batches)

    async def index() -> None:
        async with advisor_for_a_command(settings) as advisor:
            for kind, region, site in books:
                await (advisor.library.cases(region) if kind == "accidents" else advisor.library.rules(region))
                if kind == "documents":  # which are judged with the help of the law's index
                    await advisor.library.firm(region, site)

    asyncio.run(index())
    read = sum((tally.read for tally in tallies), Counter[str]())
    readers = dict.fromkeys(
        f"site {batch.site_name}" if batch.site else f"region {batch.region}"
        for tally in tallies
        for batch in tally.batches
        if batch.items
    )
    news = "" if any(tally.changed for tally in tallies) else "; nothing had changed"
    print(f"Imported {in_words(read)} for {', '.join(readers)}{news}.")
    skipped = sum((tally.skipped for tally in tallies), Counter[str]())
    for reason, count in skipped.most_common(_REASONS_SHOWN):
        print(f"Skipped {count:,} {'row' if count == 1 else 'rows, each'} because {reason}.", file=sys.stderr)
    if rest := sum(count for _, count in skipped.most_common()[_REASONS_SHOWN:]):
        print(f"Skipped {rest:,} more for other reasons.", file=sys.stderr)


@importing.command()
def rules(
    paths: _Paths,
    region: RegionOption = None,
    site: _Site = None,
    column: _Columns = None,
    all_sites: Annotated[bool, typer.Option("--all-sites", help="Ignore a question sheet's site column.")] = False,
) -> None:
    """Import laws, your own manuals, or sheets of questions and answers. A file imported again replaces itself."""
    from adapters.library.database import Database
    from adapters.library.importing import Audience, RuleImport
    from bot.site_names import SiteNames

    settings = start()
    if site is not None and all_sites:
        raise BadInput("Give either --site or --all-sites.")
    sites = cache(lambda: SiteNames.load(settings))
    audience = Audience(region or settings.region) if site is None else sites().require(site)
    if region and region != audience.region:
        raise BadInput(f"The site {audience.name} is in region {audience.region}, not {region}.")
    find_site = None if all_sites else lambda name: sites().find(name)
    _finish(settings, [RuleImport(Database(settings.library_file), audience, _columns(column), find_site).run(paths)])


@importing.command()
def accidents(
    paths: _Paths,
    region: RegionOption = None,
    column: _Columns = None,
    dates: Annotated[
        Literal["mdy", "dmy", "ymd"] | None, typer.Option(help="The order of month, day and year in 01/02/2024.")
    ] = None,
) -> None:
    """Import a public register or your own incident log. A log imported again replaces itself."""
    from adapters.library.database import Database
    from adapters.library.importing import import_accidents

    settings = start()
    database = Database(settings.library_file)
    _finish(settings, [import_accidents(database, region or settings.region, paths, _columns(column), dates)])


@app.command()
def fetch(region: RegionOption = None) -> None:
    """Download and import a region's current rules and accidents."""
    from bot.first_fetch import fetch_region

    settings = start()
    tallies, failures = fetch_region(settings, region or settings.region, ("rules", "accidents"))
    if tallies:
        _finish(settings, tallies)
    if failures:
        raise TailgateError("\n".join(failures))


@library.callback(invoke_without_command=True)
def holdings(context: typer.Context) -> None:
    """List what is loaded, or remove a source."""
    if context.invoked_subcommand:
        return
    from adapters.library.database import Database

    rows = [
        [
            each.source,
            each.region,
            f"own {each.kind}" if each.firm else each.kind,
            f"{each.size:,}",
            each.dated or "-",
            each.imported or "-",
            each.site_name or "all",
        ]
        for each in Database(start().library_file).holdings()
    ]
    header = ["SOURCE", "REGION", "KIND", "COUNT", "TEXT OF", "IMPORTED", "SITE"]
    print(aligned([header, *rows]) if rows else "Nothing is imported. See `tailgate fetch` and `tailgate import`.")


@library.command()
def remove(source: str, region: RegionOption = None, site: _Site = None) -> None:
    """Remove a source, by the name that `tailgate library` shows."""
    from adapters.library.database import Database
    from adapters.library.index_cache import IndexCache

    settings = start()
    database = Database(settings.library_file)
    chosen = [
        each
        for each in database.holdings()
        if each.source == Path(source).name
        and (region is None or each.region == region)
        and (site is None or site.casefold() in (each.site.casefold(), (each.site_name or "all").casefold()))
    ]
    if not chosen:
        raise BadInput(f"No source is called {source!r}{' there' if region or site else ''}. See `tailgate library`.")
    if len({(each.region, each.site) for each in chosen}) > 1:
        choices = "; ".join(f"--region {each.region} --site {each.site_name or 'all'!r}" for each in chosen)
        raise BadInput(f"{source} was imported more than once. Choose with one of: {choices}")
    database.remove(chosen)
    for each in chosen:
        IndexCache(settings.data_dir / "indexes").discard(f"{each.kind}-{each.region}")
        print(f"Removed {each.source} ({each.kind}, region {each.region}).")
