"""Finds the past accidents that are closest to today's work."""

from collections.abc import Collection, Iterator, Sequence

import numpy as np
from msgspec import Struct

from core.accidents.post import todays_work
from core.accidents.record import Accident
from core.accidents.report import read_report, search_terms
from core.accidents.site import Sites, stated
from core.accidents.vocabulary import Vocabulary
from core.fields.taxonomy import Fields
from core.locale import REGIONS, Language, Region
from core.models import Embed
from core.search import Bm25, best


class Match(Struct, frozen=True):
    id: str
    similarity: float
    close: bool
    same_task: bool
    same_fields: tuple[str, ...]
    fields: Fields


class Found(Struct, frozen=True):
    work: dict[Language, str]
    rules: dict[Region, tuple[str, ...]]
    matches: list[Match]


class AccidentIndex:
    def __init__(self, accidents: Sequence[Accident], fields: Sequence[Fields], vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._ids = [accident.id for accident in accidents]
        self._sites = Sites(fields)
        self._tasks = np.zeros((len(vocabulary.tasks), len(accidents)), np.float32)

        def documents() -> Iterator[list[str]]:
            for at, accident in enumerate(accidents):
                reading = read_report(accident, vocabulary)
                self._tasks[list(reading.tasks), at] = list(reading.tasks.values())
                yield reading.terms

        self._words = Bm25(documents())

    @classmethod
    async def build(
        cls, accidents: Sequence[Accident], fields: Sequence[Fields], vocabulary: Vocabulary, embed: Embed | None
    ) -> "AccidentIndex":
        return cls(accidents, fields, vocabulary)

    async def search(
        self, post: str, fields: Fields, embed: Embed | None, count: int, exclude: Collection[str] = ()
    ) -> Found:
        work = todays_work(post, self._vocabulary)
        fit = self._tasks[list(work.tasks)].max(axis=0, initial=0)
        scores = 0.6 * fit + 0.3 * self._words.shares(search_terms(" ".join(work.clauses)))
        scores += 0.1 * self._sites.agreement(fields) / max(len(stated(fields)), 1)
        top = [at for at in best(scores, count + len(exclude)) if self._ids[at] not in exclude][:count]
        tasks = [self._vocabulary.tasks[task] for task in work.tasks]
        hazards = [self._vocabulary.hazards[task.hazards[0]] for task in tasks]
        return Found(
            dict(tasks[0].label) if tasks else {},
            {region: hazards[0].rules[region] for region in REGIONS} if tasks else {},
            [
                Match(
                    self._ids[at],
                    float(scores[at]),
                    bool(scores[at] > 0.5),
                    bool(fit[at] > 0.5),
                    self._sites.shared(at, fields),
                    self._sites.fields(at),
                )
                for at in top
            ],
        )
