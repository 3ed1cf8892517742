"""When a site's push is due."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from core.chat.messages import Incoming
from core.chat.records import Site

_NOON = time(12)
_LEAST_CATCH_UP = timedelta(hours=1).total_seconds()


def local_day(site: Site | None, at: float) -> date:
    return datetime.fromtimestamp(at, ZoneInfo(site.time_zone if site else "UTC")).date()


def window(site: Site, day: date) -> tuple[float, float]:
    """From the push time to noon. Each is built from the local date, which keeps it right across clock changes."""
    opens, noon = (datetime.combine(day, at, ZoneInfo(site.time_zone)).timestamp() for at in (site.push_time, _NOON))
    return opens, max(noon, opens + _LEAST_CATCH_UP)


def due_push(site: Site, now: float) -> Incoming | None:
    """Its id is the same all morning and in every running copy, so the inbox takes it once."""
    day = local_day(site, now)
    opens, closes = window(site, day)
    if site.pushes and not site.retired and day.weekday() in site.working_days and site.created < opens <= now < closes:
        return Incoming(id=f"push:{site.id}:{day}", chat=site.chat, kind="push", at=now)
    return None
