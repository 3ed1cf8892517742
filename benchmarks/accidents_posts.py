"""How often the first accidents are about a post's task: `python -m benchmarks.accidents_posts SHARED_FOLDER`.

Each file in accidents_rounds/ is a round of model-labelled posts under `# language` headings. A line is
`PATTERN && PATTERN :: post`, and a report is relevant if it matches every pattern.
"""

import argparse
import asyncio
import runpy
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path
from statistics import mean
from typing import Any

from adapters.accident_data import load_vocabulary
from adapters.fields import load_field_reader
from benchmarks.registers import read_register
from core.accidents.index import AccidentIndex, Match

Row = dict[str, Any]
ROUNDS = Path(__file__).with_name("accidents_rounds")


def rows(path: Path) -> Iterator[Row]:
    language = ""
    for line in path.read_text("utf-8").splitlines():
        if line.startswith("# "):
            language = line[2:]
        else:
            patterns, _, text = line.partition(" :: ")
            region = "kr" if language == "ko" else "us"
            yield {"lang": language, "region": region, "text": text, "match": patterns.split(" && ")}


def marker(shared: Path) -> Callable[[Row, int], Awaitable[list[tuple[Match, bool]]]]:
    """Indexes both registers. The result gives a row's best matches, each with the scorer's mark."""
    mark_similar = runpy.run_path(str(shared / "eval/score.py"))["mark_similar"]
    reader, folder = load_field_reader(), shared / "data/accidents"
    files = {"us": "osha-construction.csv.gz", "kr": "csi-fatal.csv"}
    registers = {region: read_register(folder / name, region) for region, name in files.items()}
    narratives = {each.id: each.narrative for accidents in registers.values() for each in accidents}
    indexes = {
        region: AccidentIndex.build(accidents, [reader.of_accident(each) for each in accidents], load_vocabulary())
        for region, accidents in registers.items()
    }

    async def marked(row: Row, count: int) -> list[tuple[Match, bool]]:
        fields = await reader.read(row["text"], row["region"], None)
        return [
            (match, next(mark_similar(row, {"accidents": [{"narrative": narratives[match.id]}]}))[1])
            for match in indexes[row["region"]].search(row["text"], fields, count).matches
        ]

    return marked


async def main(shared: Path) -> None:
    marked = marker(shared)
    for path in sorted(ROUNDS.glob("*.txt")):
        marks: dict[str, list[list[bool]]] = defaultdict(list)
        for row in rows(path):
            marks[row["lang"]].append([right for _, right in await marked(row, 3)])
        for language, each in marks.items():
            first, three = mean(own[0] for own in each), mean(map(mean, each))
            print(f"round {path.stem}, {len(each)} {language}: first {first:.0%}, top three {three:.0%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    asyncio.run(main(parser.parse_args().shared))
