"""Changing a site's settings, from the form or by command."""

import re
from collections.abc import Mapping
from copy import copy
from datetime import time
from functools import cache
from typing import cast
from zoneinfo import available_timezones

from core.catalogue import Voice
from core.chat.messages import Effects
from core.chat.records import Site
from core.chat.sites import WEEKDAYS, open_site, site_lines
from core.chat.turn import Turn
from core.errors import BadInput
from core.locale import LANGUAGES, REGIONS, USUAL_TIME_ZONE, USUAL_WORKING_DAYS, Region
from core.text import fold

SETTINGS = ("name", "address", "region", "language", "timezone", "time", "days")
_LONGEST = 200
_TIME = re.compile(
    r"(?:오전|아침|上午|早上|(?P<pm>오후|下午))? ?(?P<hour>\d\d?)[:.시点]? ?"
    r"(?:(?P<minute>\d\d)[분分]?|(?P<half>반|半))?\s*(?:(?P<letter>[ap])\.? ?m\.?)?"
)
_TO = re.compile(r"\s*[-–~至到]\s*|\s+(?:to|through|thru|a)\s+")


@cache
def _zones() -> dict[str, str]:
    """Only names of places: `EST` would ignore summer time, and `Etc/GMT+5` has its sign reversed."""
    places = [zone for zone in sorted(available_timezones()) if "/" in zone and not zone.startswith("Etc/")]
    return {zone.rpartition("/")[2].lower(): zone for zone in places} | {
        zone.lower(): zone for zone in [*places, "UTC"]
    }


def _zone(text: str, say: Voice) -> str:
    if zone := _zones().get(text.lower().replace(" ", "_")):
        return zone
    raise BadInput(say("“{value}” is not a time zone. Give one like America/Chicago or Asia/Seoul.", value=text))


def _time(text: str, say: Voice) -> time:
    if found := _TIME.fullmatch(fold(text)):
        hour, minute = int(found["hour"]), 30 if found["half"] else int(found["minute"] or 0)
        afternoon = bool(found["pm"]) or found["letter"] == "p"
        if (afternoon or found["letter"]) and hour <= 12:
            hour = hour % 12 + 12 * afternoon
        if hour < 24 and minute < 60:
            return time(hour, minute)
    raise BadInput(say("“{value}” is not a time. Give one like 6:30.", value=text))


def _days(text: str, say: Voice) -> tuple[int, ...]:
    numbers = {name: at for at, day in enumerate(WEEKDAYS) for name in (str(at), day.lower(), say(day).lower())}
    days: set[int] = set()
    for part in re.split(r"[\s,，、]+", _TO.sub("-", text.lower())) if text else []:
        ends = [numbers.get(end.removesuffix("요일"), numbers.get(end[:3])) for end in part.split("-")]
        if ends[0] is None or ends[-1] is None:
            raise BadInput(say("“{value}” is not a list of days. Give one like Mon-Fri.", value=text))
        days.update((ends[0] + ahead) % 7 for ahead in range((ends[-1] - ends[0]) % 7 + 1))
    return tuple(sorted(days))


def chosen_region(text: str, say: Voice) -> Region:
    if text.lower() not in REGIONS:
        raise BadInput(say("The region must be us, kr or cn."))
    return cast(Region, text.lower())


def _apply(site: Site, name: str, value: str, say: Voice) -> None:
    if len(value) > _LONGEST:
        raise BadInput(say("A setting may have at most {limit} characters.", limit=_LONGEST))
    match name:
        case "name":
            site.name = value or site.name
        case "address":
            site.address = value
        case "region":
            site.region = chosen_region(value, say)
        case "language" if value.lower() in LANGUAGES:
            site.language = LANGUAGES[LANGUAGES.index(value.lower())]
        case "timezone":
            site.time_zone = _zone(value, say)
        case "time":
            site.push_time = _time(value, say)
        case "days":
            site.working_days = _days(value, say)
        case _:
            raise BadInput(
                say(
                    "Give a setting and its value, such as “time 6:30”. The settings are: {names}.",
                    names=", ".join(SETTINGS),
                )
            )


async def change_settings(turn: Turn, values: Mapping[str, str]) -> Effects:
    """A value that cannot be read is refused, and the others are kept."""
    if turn.crew_site or turn.incoming.chat.room == "group":
        return turn.tell(turn.say("A site's settings are changed in its Slack channel."))
    site, refusals = await open_site(turn), []
    before = copy(site)
    for name, value in values.items():
        try:
            _apply(site, name, value.strip(), turn.say)
        except BadInput as refusal:
            refusals.append(str(refusal))
    if site.time_zone == before.time_zone == USUAL_TIME_ZONE[before.region]:
        site.time_zone = USUAL_TIME_ZONE[site.region]
    if site.working_days == before.working_days == USUAL_WORKING_DAYS[before.region]:
        site.working_days = USUAL_WORKING_DAYS[site.region]
    await turn.memory.save_site(site)
    return turn.tell("\n".join([*refusals, *site_lines(site, turn.say)]))
