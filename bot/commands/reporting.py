"""`report`."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.commands.common import start
from core.errors import BadInput
from core.locale import LAW_LANGUAGE, Language

app = typer.Typer()

_DAY = ["%Y-%m-%d"]


@app.command()
def report(
    html: Annotated[Path | None, typer.Option(metavar="PATH", help="Write the page here.")] = None,
    csv: Annotated[Path | None, typer.Option(metavar="PATH", help="Write the figures here.")] = None,
    unanswered: Annotated[
        Path | None, typer.Option(metavar="PATH", help="Write the open questions here, to fill in and import.")
    ] = None,
    site: Annotated[str | None, typer.Option(metavar="NAME", help="Only this site, by its name or id.")] = None,
    days: Annotated[int | None, typer.Option(min=1, max=400, show_default="7, or 400 for --unanswered alone")] = None,
    since: Annotated[datetime | None, typer.Option(formats=_DAY, help="The first day, in place of --days.")] = None,
    until: Annotated[datetime | None, typer.Option(formats=_DAY, help="The last day.", show_default="today")] = None,
    language: Annotated[Language | None, typer.Option(show_default="that of TAILGATE_REGION")] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the sheet at --unanswered.")] = False,
) -> None:
    """Report each site's talks, questions and hazards. With no path, a page and a CSV file go in this folder."""
    import asyncio

    from adapters.catalogues import load_voices
    from adapters.report.page import report_page
    from adapters.report.sheets import question_sheet, report_sheet
    from adapters.saving import refuse_to_replace, save_privately
    from bot.report import LONGEST_PERIOD, gather, open_questions

    paths = [path.resolve() for path in (html, csv, unanswered) if path]
    if len(set(paths)) < len(paths):
        raise BadInput("--html, --csv and --unanswered each need a file of their own.")
    if days and since:
        raise BadInput("Give either --days or --since.")
    if unanswered and unanswered.suffix.lower() != ".csv":
        raise BadInput(f"{unanswered}: the sheet is CSV, and is imported again only if its name ends in .csv.")
    if unanswered and not overwrite:
        refuse_to_replace(unanswered)  # it may hold answers that are not imported yet

    settings = start()
    say = load_voices()[language or LAW_LANGUAGE[settings.region]]
    days = days or (LONGEST_PERIOD if unanswered and not (html or csv) else 7)
    first, last = (each.date() if each else None for each in (since, until))
    sites, period, directory = asyncio.run(gather(settings, say.language, site, days, first, last))
    if not paths:
        html, csv = (Path(f"tailgate-report-{period.last}.{suffix}") for suffix in ("html", "csv"))
    for path in (html, csv):
        if path:
            save_privately(path, report_page(sites, period, say) if path is html else report_sheet(sites, say))
            print(f"Wrote {path}: {period.first} to {period.last}.")
    if unanswered:
        questions = sorted(open_questions(settings, sites, directory), key=lambda row: -row[2])
        save_privately(unanswered, question_sheet(questions))
        print(f"Wrote {unanswered}. Open questions: {len(questions):,}.")
        if questions:
            print(f"Fill in the answer column, then run: tailgate import rules {unanswered}")
