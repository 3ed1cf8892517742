"""What a similarity is worth: `python -m benchmarks.accidents_similarity SHARED_FOLDER`.

For each labelled post it takes matches from several depths of the ranking, and prints by band of similarity the share
that the labels accept as being about the post's task.
"""

import argparse
import asyncio
import csv
import gzip
import runpy
from collections import defaultdict
from pathlib import Path
from statistics import mean

from adapters.accident_data import load_vocabulary
from adapters.fields import load_field_reader
from adapters.sources import csi, osha
from core.accidents.index import AccidentIndex

DEPTHS = (0, 1, 2, 4, 9, 19, 49, 99, 299, 999)


async def main(shared: Path) -> None:
    scorer, reader, folder = (
        runpy.run_path(str(shared / "eval/score.py")),
        load_field_reader(),
        shared / "data/accidents",
    )
    with gzip.open(folder / "osha-construction.csv.gz", "rt", encoding="utf-8", newline="") as file:
        registers = {"us": [osha.accident(row, "us") for row in csv.DictReader(file)]}
    with (folder / "csi-fatal.csv").open(encoding="cp949", newline="") as file:
        registers["kr"] = [csi.accident(row, "kr") for row in csv.DictReader(file)]
    rows = scorer["read_lines"]((shared / "eval/similar.jsonl").read_text("utf-8"))
    marks: dict[str, list[bool]] = defaultdict(list)
    for region, accidents in registers.items():
        sites = [reader.of_accident(each) for each in accidents]
        index = await AccidentIndex.build(accidents, sites, load_vocabulary(), None)
        narratives = {each.id: each.narrative for each in accidents}
        for row in (row for row in rows if row["region"] == region):
            fields = await reader.read(row["text"], row["region"], None)
            matches = (await index.search(row["text"], fields, None, DEPTHS[-1] + 1)).matches
            for match in (matches[depth] for depth in DEPTHS):
                _, right = next(scorer["mark_similar"](row, {"accidents": [{"narrative": narratives[match.id]}]}))
                marks[f"from {int(match.similarity * 10) * 10:2d} %"].append(right)
                marks["close" if match.close else "not close"].append(right)
    for band, each in sorted(marks.items()):
        print(f"{band}: {mean(each):.0%} of {len(each)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    asyncio.run(main(parser.parse_args().shared))
