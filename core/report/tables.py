"""A site's figures in the reader's words: the same tables make the page, the sheet and the weekly message."""

from collections.abc import Sequence
from typing import NamedTuple

from core.catalogue import Voice
from core.report.figures import Figures


class Row(NamedTuple):
    text: str
    when: str = ""
    number: int | None = None
    names: str = ""


class Table(NamedTuple):
    id: str
    title: str
    rows: Sequence[Row]
    note: str = ""


def site_name(figures: Figures, say: Voice) -> str:
    return figures.site.name if figures.site else say("Not on a site")


def totals(figures: Figures, say: Voice) -> dict[str, int]:
    talks = {
        say("Morning talks"): len(figures.talks),
        say("Confirmations"): sum(len(talk.confirmed) for talk in figures.talks),
    }
    return (talks if figures.site else {}) | {
        say("Questions"): len(figures.of("answered")) + len(figures.of("unanswered")),
        say("Unanswered"): len(figures.of("unanswered")),
        say("Not helpful"): len(figures.of("not_helpful")),
        say("Hazards"): len(figures.of("hazard")),
        say("Emergencies"): len(figures.of("emergency")),
    }


def _counted(counts: Sequence[tuple[str, int]]) -> list[Row]:
    return [Row(text, number=count) for text, count in counts]


def tables(figures: Figures, say: Voice) -> list[Table]:
    talks = [
        Row(talk.title or say("Today's case"), str(talk.day), len(talk.confirmed), ", ".join(talk.confirmed))
        for talk in figures.talks
    ]
    reports = [
        Row(event.text if event.kind == "hazard" else say("Emergency"), f"{figures.when(event):%Y-%m-%d %H:%M}")
        for event in figures.events
        if event.kind in ("hazard", "emergency")
    ]
    of_a_site = [
        Table("talks", say("Morning talks, and who confirmed them"), talks),
        Table(
            "posts",
            say("Work that was posted and given a talk"),
            [Row(text, str(day)) for day, text in figures.posts],
            say("Only a site's latest posts are kept."),
        ),
    ]
    return [
        *(of_a_site if figures.site else []),
        Table("hazards", say("Hazards and emergencies reported"), reports),
        Table("topics", say("Topics asked about"), _counted(figures.topics())),
        Table("unanswered", say("Unanswered questions"), _counted(figures.questions("unanswered"))),
        Table("not helpful", say("Answers marked not helpful"), _counted(figures.questions("not_helpful"))),
    ]
