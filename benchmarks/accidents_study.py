"""The study's own test of retrieval: `python -m benchmarks.accidents_study CSI_FILE`.

A record's shuffled sentence should find a record with the same 18 cells first. The three cosines, on the last tenth of
the records, are those of the true site with: the fields as read; the site whose embedding is nearest to the shuffled
sentence's; and the site that Tailgate finds.
"""

import argparse
import asyncio
import csv
import random
from pathlib import Path

import numpy as np

from adapters.accident_data import load_vocabulary
from adapters.fields import load_field_reader
from adapters.models.catalog import prepare
from adapters.models.engine import load_engine
from adapters.sources import csi
from benchmarks.fields_study import SEED, SPECS, shuffled, site_cells
from bot.settings import load_settings
from core.accidents.index import AccidentIndex
from core.fields.taxonomy import Fields, stated
from core.models import Vectors


async def main(path: Path) -> None:
    reader, settings, chance = load_field_reader(), load_settings(), random.Random(SEED)
    with path.open(encoding="cp949", newline="") as file:
        records = list(csv.DictReader(file))
    chance.shuffle(records)
    accidents = [csi.accident(record, "kr") for record in records]
    sites = [reader.of_accident(accident) for accident in accidents]
    index = AccidentIndex.build(accidents, sites, load_vocabulary())
    place = {accident.id: at for at, accident in enumerate(accidents)}

    cells = [site_cells(record, reader.taxonomy) for record in records]
    posts = [shuffled(each, chance) for each in cells]
    read = [await reader.read(post, "kr", None) for post in posts]
    found = [place[index.search(post, fields, 1).matches[0].id] for post, fields in zip(posts, read, strict=True)]
    same = sum(cells[at] == own for at, own in zip(found, cells, strict=True))
    print(f"same fields first: {same} of {len(records)}, {same / len(records):.1%}")

    def sentence(fields: Fields) -> str:
        named = stated(fields).items()
        return "; ".join(
            f"{SPECS[name]['ko']} {reader.taxonomy.label(name, value, 'ko', 'kr')}" for name, value in named
        )

    prepare(settings.models, settings.cache_dir, "cpu")
    engine = load_engine(settings.models, "embed", settings.cache_dir, "cpu", threads=1)

    def embed(texts: list[str]) -> Vectors:
        return np.concatenate([engine.run([text]) for text in texts])

    test = slice(-(len(records) // 10), None)
    true = embed([sentence(site) for site in sites])
    results = {
        "fields alone (study .9101)": embed([sentence(fields) for fields in read[test]]),
        "retrieval alone (study .9641)": true[(embed(posts[test]) @ true.T).argmax(axis=1)],
        "both (study .9803)": true[found[test]],
    }
    for name, vectors in results.items():
        print(f"{name}: {(vectors * true[test]).sum(axis=1).mean():.4f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("register", type=Path)
    asyncio.run(main(parser.parse_args().register))
