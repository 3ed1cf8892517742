"""`tailgate report`: from the records to figures."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo

from adapters.library.database import Database
from adapters.question_lists import load_lists
from adapters.redis.store import RedisStore
from bot.records import open_records
from bot.settings import Settings
from bot.site_names import SiteNames
from core.chat.memory import Memory
from core.errors import BadInput
from core.locale import USUAL_TIME_ZONE, Language
from core.report.figures import Figures, Period, question_key, site_figures, siteless_figures, topic_names

LONGEST_PERIOD = 400
"""In days: as long as records are kept."""


def _period(days: int, since: date | None, last: date) -> Period:
    if min(since or last, last).year < 2000 or last.year > 2999:
        raise BadInput("--since and --until must lie between the years 2000 and 2999.")
    period = Period(since or last - timedelta(days - 1), last)
    if period.first > period.last:
        raise BadInput(f"--since {period.first} is after the report's last day, {period.last}.")
    if (period.last - period.first).days >= LONGEST_PERIOD:
        raise BadInput(f"A report covers at most {LONGEST_PERIOD} days, which is how long records are kept.")
    return period


async def gather(
    settings: Settings, language: Language, only: str | None, days: int, since: date | None, until: date | None
) -> tuple[list[Figures], Period, SiteNames]:
    """Without `until`, the period ends with the latest day that has begun on any site."""
    names = cache(lambda region: topic_names(load_lists(region).entries, language))
    zone = ZoneInfo(USUAL_TIME_ZONE[settings.region])
    async with open_records(settings) as redis:
        memory = Memory(RedisStore(redis))
        sites = sorted(await memory.sites(), key=lambda site: (site.name.casefold(), site.id))
        directory = SiteNames(sites)
        if only is None:
            real = any(site.chat.platform != "terminal" for site in sites)  # then the terminal's was only a trial
            chosen = [site for site in sites if not site.solo and not (real and site.chat.platform == "terminal")]
        else:
            id = directory.require(only).site
            chosen = [site for site in sites if site.id == id]
        zones = {ZoneInfo(site.time_zone) for site in chosen} | ({zone} if only is None else set())
        period = _period(days, since, until or max(datetime.now(each).date() for each in zones))
        found = [await site_figures(memory, site, period, names(site.region)) for site in chosen]
        if only is None:
            found.append(await siteless_figures(memory, sites, period, zone, names(settings.region)))
    shown = [each for each in found if only or each.events or each.talks or (each.site and not each.site.retired)]
    return shown, period, directory


def open_questions(
    settings: Settings, sites: Sequence[Figures], directory: SiteNames
) -> Iterator[tuple[str, str, int]]:
    """Those that no imported sheet has answered since, each with the name by which the importer finds its site."""
    database = Database(settings.library_file)
    for figures in sites:
        site = figures.site
        documents = database.documents(site.region, site.id) if site else database.documents(settings.region)
        answered = {question_key(pair.question) for document in documents for pair in document.pairs}
        name = (site.name if directory.find(site.name) else site.id) if site else ""
        for question, times in figures.questions("unanswered"):
            if question_key(question) not in answered:
                yield question, name, times
