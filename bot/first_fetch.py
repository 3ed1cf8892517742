"""Official data: on command, and in the background when the bot first starts."""

import asyncio
import logging
import time
from collections.abc import Collection
from pathlib import Path

from adapters.background import in_background
from adapters.fetching.client import DownloadFailed
from adapters.fetching.official import Published, Publishers
from adapters.fetching.refresh import refresh
from adapters.library.database import Database
from adapters.library.importing import Tally, in_words
from adapters.progress import quiet
from bot.settings import Settings
from core.locale import Region

log = logging.getLogger(__name__)

BETWEEN_TRIES = 600
"""In seconds. A bot that keeps restarting must not keep downloading."""


def _publishers(settings: Settings) -> Publishers:
    return Publishers(
        ecfr=str(settings.ecfr_base_url).rstrip("/"),
        dol=str(settings.dol_base_url).rstrip("/"),
        korean_law=str(settings.korean_law_base_url).rstrip("/"),
        csi=str(settings.csi_base_url).rstrip("/"),
        chinese_law=str(settings.chinese_law_base_url).rstrip("/"),
        law_api_key=settings.law_api_key.get_secret_value().strip() if settings.law_api_key else "",
    )


def fetch_region(settings: Settings, region: Region, kinds: Collection[Published]) -> tuple[list[Tally], list[str]]:
    """What was imported, and a line for each source that failed."""
    database, tallies, failures = Database(settings.library_file), [], []
    for kind, source in _publishers(settings).sources(region).items():
        if kind in kinds:
            try:
                tallies.append(refresh(database, region, kind, source, settings.data_dir / "downloads" / "files"))
            except DownloadFailed as error:
                failures.append(
                    f"The {kind} of region {region} were not fetched, and are as they were: {error}. "
                    f"Try `tailgate fetch` later, or download {source.by_hand} "
                    f"and run `tailgate import {kind} --region {region} FILE...`"
                )
    return tallies, failures


def _missing(settings: Settings, unfinished: Path) -> list[Published]:
    database, kinds = Database(settings.library_file), _publishers(settings).sources(settings.region)
    missing = [kind for kind in kinds if not database.has_official(settings.region, kind)]
    return missing if len(missing) == len(kinds) or unfinished.exists() else []


def _try_once(settings: Settings, unfinished: Path) -> None:
    if not (missing := _missing(settings, unfinished)):
        return
    quiet.set(True)
    unfinished.parent.mkdir(exist_ok=True)
    unfinished.touch()
    log.info("Fetching the official %s of region %s", " and ".join(missing), settings.region)
    tallies, failures = fetch_region(settings, settings.region, missing)
    for tally in tallies:
        log.info("Fetched %s", in_words(tally.read))
    if failures:
        log.warning("%s", ". ".join(failures))
    else:
        unfinished.unlink(missing_ok=True)


async def fetch_at_first_start(settings: Settings) -> None:
    """One try for each start, until all has come. The bot serves what it has meanwhile, and after a failure."""
    if not settings.fetch:
        return
    unfinished = settings.data_dir / "downloads" / f"{settings.region}.unfinished"
    try:
        if unfinished.exists() and (wait := unfinished.stat().st_mtime + BETWEEN_TRIES - time.time()) > 0:
            log.info("The last download did not finish. The next try is in %d s; `tailgate fetch` tries now", wait)
            await asyncio.sleep(wait)
        await in_background(lambda: _try_once(settings, unfinished))
    except Exception:
        log.exception("The official data could not be fetched")
