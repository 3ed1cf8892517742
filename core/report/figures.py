"""One site's records over some days, added up."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

from core.chat.memory import Memory
from core.chat.records import Event, Site
from core.locale import Language
from core.rules.lists import Entry
from core.text import fold


class Period(NamedTuple):
    """Both days are included, and are counted in each site's own time zone."""

    first: date
    last: date

    @property
    def days(self) -> list[date]:
        return [self.first + timedelta(days) for days in range((self.last - self.first).days + 1)]

    def holds(self, day: date) -> bool:
        return self.first <= day <= self.last

    def span(self, zone: tzinfo) -> tuple[float, float]:
        since, until = (datetime.combine(day, time(), zone) for day in (self.first, self.last + timedelta(1)))
        return since.timestamp(), until.timestamp()


class Talk(NamedTuple):
    day: date
    title: str
    confirmed: list[str]


def question_key(text: str) -> str:
    """Equal for questions that differ only in case, spacing or their closing marks."""
    return " ".join(fold(text).split()).strip("?!.¿¡。 ")


@dataclass
class Figures:
    site: Site | None
    """None for everyone who is on no site's crew."""
    zone: tzinfo
    events: Sequence[Event]
    talks: Sequence[Talk] = ()
    posts: Sequence[tuple[date, str]] = ()
    topic_names: Mapping[str, str] = field(default_factory=dict)

    def of(self, kind: str) -> list[Event]:
        return [event for event in self.events if event.kind == kind]

    def when(self, event: Event) -> datetime:
        return datetime.fromtimestamp(event.at, self.zone)

    def per_day(self, kind: str) -> Counter[date]:
        return Counter(self.when(event).date() for event in self.of(kind))

    def topics(self) -> list[tuple[str, int]]:
        names = (self.topic_names.get(event.topic, event.topic) for event in self.of("answered"))
        return Counter(filter(None, names)).most_common()

    def questions(self, kind: str) -> list[tuple[str, int]]:
        """Most asked first, each as it was first typed, and with no time that could point to who asked."""
        typed: dict[str, str] = {}
        texts = (" ".join(event.text.split()) for event in self.of(kind))
        return Counter(typed.setdefault(question_key(text), text) for text in texts if text).most_common()


def topic_names(entries: Iterable[Entry], language: Language) -> dict[str, str]:
    """A topic is logged in its asker's language; this gives it one name."""
    known = (entry.wordings for entry in entries if language in entry.wordings)
    return {other.topic: wordings[language].topic for wordings in known for other in wordings.values()}


async def site_figures(memory: Memory, site: Site, period: Period, names: Mapping[str, str]) -> Figures:
    zone = ZoneInfo(site.time_zone)
    briefings = sorted(await memory.briefings(site.id), key=lambda briefing: briefing.day)
    talks = [
        Talk(each.day, each.title, sorted((await memory.confirmed(site.id, each.day)).values()))
        for each in briefings
        if each.accident and period.holds(each.day)
    ]
    posts = [(post.day, post.text) for post in await memory.posts(site.id) if post.shown and period.holds(post.day)]
    return Figures(site, zone, await memory.events(site.id, *period.span(zone)), talks, posts, names)


async def siteless_figures(
    memory: Memory, sites: Iterable[Site], period: Period, zone: tzinfo, names: Mapping[str, str]
) -> Figures:
    """Lone workers are pooled with those who have no site, since a site of one would name its asker."""
    logs = [None, *(site.id for site in sites if site.solo)]
    events = [event for log in logs for event in await memory.events(log, *period.span(zone))]
    return Figures(None, zone, sorted(events, key=lambda event: event.at), topic_names=names)
