"""Last week's figures, in a site's own channel."""

from datetime import date, timedelta

from core.catalogue import Voice
from core.chat.memory import site_id
from core.chat.messages import Block, Effects, Incoming, Outgoing, Reply
from core.chat.records import Site
from core.chat.schedule import due_push, local_day
from core.chat.turn import Services
from core.report.figures import Figures, Period, site_figures, topic_names
from core.report.tables import Row, Table, site_name, tables, totals
from core.text import clipped

_ROWS_SHOWN = 7
_LONGEST_CELL = 200


def _week_before(day: date) -> Period:
    monday = day - timedelta(day.weekday() + 7)
    return Period(monday, monday + timedelta(6))


def due_report(site: Site, now: float) -> Incoming | None:
    """With the week's first push. Its id is the same all week and in every running copy."""
    if site.solo or site.chat.platform != "slack" or not due_push(site, now):
        return None
    week = _week_before(local_day(site, now))
    if local_day(site, site.created) > week.last:
        return None
    return Incoming(id=f"report:{site.id}:{week.first}", chat=site.chat, kind="report", at=now)


def _line(row: Row) -> str:
    number = "" if row.number is None else f"({row.number})"
    text, names = (clipped(" ".join(cell.split()), _LONGEST_CELL) for cell in (row.text, row.names))
    return " ".join(filter(None, ["•", row.when, text, number, names]))


def _block(table: Table, say: Voice) -> Block:
    left_out = len(table.rows) - _ROWS_SHOWN
    more = [say("… and {count} more", count=left_out)] if left_out > 0 else []
    return Block("text", "\n".join([table.title, *map(_line, table.rows[:_ROWS_SHOWN]), *more]))


def weekly_reply(figures: Figures, week: Period, say: Voice) -> Reply:
    heading = say("Last week at {site}: {first} to {last}", site=site_name(figures, say), **week._asdict())
    summary = " · ".join(f"{label}: {count}" for label, count in totals(figures, say).items())
    lists = [_block(table, say) for table in tables(figures, say) if table.rows and table.id != "posts"]
    return Reply((Block("heading", heading), Block("text", summary), *lists))


async def weekly_report(services: Services, incoming: Incoming) -> Effects:
    """The inbox knows an id for two days; for the rest of the week, the record of the sent message stops a second."""
    memory = services.memory
    site = await memory.site(site_id(incoming.chat))
    if site is None or site.retired or await memory.sent_as(incoming.id):
        return []
    week, book = _week_before(local_day(site, incoming.at)), await services.advisor.library.rules(site.region)
    names = topic_names((topic.entry for topic in book.topics), site.language)
    figures = await site_figures(memory, site, week, names)
    if not figures.events and not figures.talks:
        return []
    reply = weekly_reply(figures, week, services.voices[site.language])
    return [Outgoing(id=incoming.id, chat=site.chat, reply=reply, ref=incoming.id, urgency="push")]
