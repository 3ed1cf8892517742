"""`ask`, `classify` and `similar`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from bot.commands.common import RegionOption, start
from core.locale import Region

app = typer.Typer()

_Text = Annotated[str | None, typer.Argument(help="In English, Spanish, Korean or Chinese.", show_default=False)]
_Json = Annotated[bool, typer.Option("--json", help="Print one line of JSON.")]
_Batch = Annotated[Path | None, typer.Option(help='JSON lines of {"text", "region"}; prints a JSON line for each.')]


def _do(
    verb: Literal["ask", "classify", "similar"],
    text: str | None,
    region: Region | None,
    as_json: bool,
    batch: Path | None,
) -> None:
    if (text is None) == (batch is None):
        raise typer.BadParameter("Give either a text or --batch FILE.")
    import asyncio

    from bot.batch import Request, print_replies, read_batch

    settings = start()
    usual = region or settings.region
    requests = read_batch(batch, usual) if batch else [Request(text or "", usual)]
    asyncio.run(print_replies(settings, verb, requests, "batch" if batch else "json" if as_json else "text"))


@app.command()
def ask(text: _Text = None, region: RegionOption = None, as_json: _Json = False, batch: _Batch = None) -> None:
    """Answer a question with the rule that applies."""
    _do("ask", text, region, as_json, batch)


@app.command()
def classify(text: _Text = None, region: RegionOption = None, as_json: _Json = False, batch: _Batch = None) -> None:
    """Read a post about today's work into the 18 site fields."""
    _do("classify", text, region, as_json, batch)


@app.command()
def similar(text: _Text = None, region: RegionOption = None, as_json: _Json = False, batch: _Batch = None) -> None:
    """Find the past accidents closest to a post about today's work."""
    _do("similar", text, region, as_json, batch)
