"""Every report's reading, as arrays with one place for each report."""

from array import array
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from core.accidents.record import Accident
from core.accidents.report import read_report
from core.accidents.vocabulary import Vocabulary
from core.search import Bm25, Scores


class Columns:
    """Sparse weights, gathered report by report and then read by column."""

    def __init__(self, width: int) -> None:
        self._width = width
        self._gathered = array("f"), array("i"), array("q", [0])

    def append(self, row: Mapping[int, float]) -> None:
        weights, columns, starts = self._gathered
        weights.extend(row.values())
        columns.extend(row)
        starts.append(len(columns))

    def close(self) -> None:
        self._size = len(self._gathered[2]) - 1
        matrix = sparse.csr_matrix(self._gathered, (self._size, self._width)).tocsc()
        self._weights, self._rows, self._starts = matrix.data, matrix.indices, matrix.indptr
        del self._gathered

    def __getitem__(self, column: int) -> Scores:
        span = slice(self._starts[column], self._starts[column + 1])
        dense = np.zeros(self._size, np.float32)
        dense[self._rows[span]] = self._weights[span]
        return dense


class Reports:
    def __init__(self, accidents: Sequence[Accident], vocabulary: Vocabulary) -> None:
        size = len(accidents)
        self.ids = [accident.id for accident in accidents]
        self.own = np.flatnonzero([accident.origin == "firm" for accident in accidents])
        self.tasks = Columns(len(vocabulary.tasks))
        self.teaching: Scores = np.zeros(size, np.float32)
        self.hazards: NDArray[np.uint8] = np.zeros(size, np.uint8)
        self.weather: dict[str, list[int]] = {}
        self.cited: list[tuple[str, ...]] = []
        hazard_number = {name: at for at, name in enumerate(vocabulary.hazards.by_name)}
        known = {key: key for keys in vocabulary.hazards.rule_keys.values() for key in keys}  # one copy of each key

        def documents() -> Iterator[list[str]]:
            for at, accident in enumerate(accidents):
                reading = read_report(accident, vocabulary)
                self.tasks.append(reading.tasks)
                self.teaching[at], self.hazards[at] = reading.teaching, hazard_number[reading.hazard]
                self.cited.append(tuple(known[key] for key in accident.standards if key in known))
                for kind in reading.weather:
                    self.weather.setdefault(kind, []).append(at)
                yield reading.terms

        self.words = Bm25(documents(), b=0.4)
        self.tasks.close()
