"""Indexing and search at one and ten times the US register: `python -m benchmarks.accidents_scale OSHA_FILE`.

Times are CPU time on one thread. The larger register repeats the reports under new ids.
"""

import argparse
import asyncio
import pickle
import time
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from adapters.accident_data import load_vocabulary
from adapters.fields import load_field_reader
from benchmarks.registers import read_register
from core.accidents.index import AccidentIndex
from tests.accidents.labelled_posts import posts


async def main(path: Path, copies: list[int]) -> None:
    reader = load_field_reader()
    reports = read_register(path, "us")
    start = time.process_time()
    sites = [reader.of_accident(report) for report in reports]
    print(f"reading the fields of {len(reports)} reports: {time.process_time() - start:.1f} s")
    asked = [(post, await reader.read(post, "us", None)) for _, post in posts()]
    for times in copies:
        accidents = [replace(report, id=f"{report.id}-{copy}") for copy in range(times) for report in reports]
        start = time.process_time()
        index = AccidentIndex.build(accidents, sites * times, load_vocabulary())
        built, searches = time.process_time() - start, []
        for post, fields in asked:
            start = time.process_time()
            index.search(post, fields, 3)
            searches.append(1000 * (time.process_time() - start))
        median, slow = np.percentile(searches, [50, 95])
        size = len(pickle.dumps(index)) / 1e6
        print(
            f"{len(accidents)} reports: index {built:.1f} s, {size:.1f} MB; search {median:.1f} ms, p95 {slow:.1f} ms"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("register", type=Path)
    parser.add_argument("--copies", type=int, nargs="+", default=[1, 10])
    arguments = parser.parse_args()
    asyncio.run(main(arguments.register, arguments.copies))
