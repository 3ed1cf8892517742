"""What a similarity is worth: `python -m benchmarks.accidents_similarity SHARED_FOLDER`.

For each post of the last round it takes matches from several depths of the ranking, and prints by band of similarity
the share that the labels accept as being about the post's task.
"""

import argparse
import asyncio
from collections import defaultdict
from pathlib import Path
from statistics import mean

from benchmarks.accidents_posts import ROUNDS, marker, rows

DEPTHS = (0, 1, 2, 4, 9, 19, 49, 99, 299, 999)


async def main(shared: Path) -> None:
    marked = marker(shared)
    marks: dict[str, list[bool]] = defaultdict(list)
    for row in rows(max(ROUNDS.glob("*.txt"))):
        matches = await marked(row, DEPTHS[-1] + 1)
        for match, right in (matches[depth] for depth in DEPTHS):
            marks[f"from {int(match.similarity * 10) * 10:2d} %"].append(right)
            marks["close" if match.close else "not close"].append(right)
    for band, each in sorted(marks.items()):
        print(f"{band}: {mean(each):.0%} of {len(each)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    asyncio.run(main(parser.parse_args().shared))
