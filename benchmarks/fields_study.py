"""The study's own test of reading site fields: `python -m benchmarks.fields_study CSI_FILE`.

Each record of the Korean register becomes `name value` phrases, shuffled and joined by semicolons. The records are
split 80/10/10 and the last tenth is scored, as in the study; the reader is trained on none of them.
"""

import argparse
import asyncio
import csv
import json
import random
from datetime import date
from pathlib import Path
from statistics import mean

from adapters.fields import load_field_reader
from adapters.packaged import DATA
from core.fields.taxonomy import Taxonomy

SEED = 0
STUDY = {
    "client": 0.982,
    "design_for_safety": 0.979,
    "construction_type_1": 0.971,
    "construction_type_2": 0.937,
    "construction_type_3": 0.889,
    "safety_plan": 0.963,
    "weather": 0.954,
    "work_type_1": 0.946,
    "work_type_2": 0.881,
    "month": 0.860,
    "work_process": 0.851,
}
SPECS = json.loads((DATA / "site-fields.json").read_text("utf-8"))


def truth(field: str, cell: str) -> str | int | None:
    """Straight from the register's definition, without the reader's help."""
    if field == "month":
        return int(cell)
    classes = SPECS[field]["classes"]
    return next((each["id"] for each in classes if cell in each.get("register_values", [each["ko"]])), None)


def site_cells(record: dict[str, str], taxonomy: Taxonomy) -> dict[str, str]:
    cells = {field: record.get(taxonomy.column(field), "") for field in SPECS}
    start, end = (date.fromisoformat(record[column]) for column in ("공사시작일", "공사종료일"))
    return cells | {"month": str(int(cells["month"][5:7])), "period_days": f"{(end - start).days}일"}


def shuffled(cells: dict[str, str], chance: random.Random) -> str:
    phrases = [f"{SPECS[field]['ko']} {cell}" for field, cell in cells.items() if cell]
    chance.shuffle(phrases)
    return "; ".join(phrases)


async def main(path: Path) -> None:
    reader = load_field_reader()
    with path.open(encoding="cp949", newline="") as file:
        records = list(csv.DictReader(file))
    chance = random.Random(SEED)
    chance.shuffle(records)
    marks: dict[str, list[bool]] = {field: [] for field in STUDY}
    for record in records:
        cells = site_cells(record, reader.taxonomy)
        read = await reader.read(shuffled(cells, chance), "kr", None)
        for field, each in marks.items():
            each.append(read[field] == truth(field, cells[field]))

    tenth = len(records) // 10
    print(f"{'field':22}{'study':>8}{f'test ({tenth})':>12}{f'all ({len(records)})':>12}")
    rows = {field: (STUDY[field], mean(each[-tenth:]), mean(each)) for field, each in marks.items()}
    means = [mean(column) for column in zip(*rows.values(), strict=True)]
    for name, (study, test, every) in [*rows.items(), ("mean", means)]:
        print(f"{name:22}{study:8.3f}{test:12.3f}{every:12.3f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("register", type=Path)
    asyncio.run(main(parser.parse_args().register))
