"""One official source, downloaded and imported: all of it, or nothing."""

import shutil
from pathlib import Path

from filelock import FileLock
from msgspec.structs import replace

from adapters.fetching.client import Downloader, DownloadFailed, http_client
from adapters.fetching.official import File, Published, Source
from adapters.library.database import Batch, Database
from adapters.library.importing import Tally, import_accidents
from adapters.library.laws import read_law
from adapters.sources.files import reading
from core.errors import BadInput
from core.locale import Region


def _import_laws(database: Database, region: Region, files: list[File]) -> Tally:
    tally = Tally()
    for path, dated in files:
        with reading(path):
            sections = [replace(section, dated=dated or section.dated) for section in read_law(path, region)]
        tally.read["paragraphs"] += sum(len(section.paragraphs) for section in sections)
        tally.batches.append(Batch(path.name, region, "rules", sections, whole=True))
    tally.changed = database.store(tally.batches)
    return tally


def refresh(database: Database, region: Region, kind: Published, source: Source, folder: Path) -> Tally:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")), http_client() as client:
        folder.mkdir(exist_ok=True)
        try:
            files = source.download(Downloader(client, folder))
            if kind == "rules":
                return _import_laws(database, region, files)
            return import_accidents(database, region, [file.path for file in files], registers_only=True)
        except (BadInput, OSError) as error:
            raise DownloadFailed(str(error).replace(f"{folder}/", "").rstrip(".")) from error
        finally:
            shutil.rmtree(folder)
