"""`tailgate doctor`."""

import shutil
from collections.abc import AsyncIterator, Iterator

from redis import ResponseError
from redis.asyncio import Redis

from adapters.library.database import Database
from adapters.models.catalog import pick_device
from adapters.models.engine import load_engine
from adapters.question_lists import load_lists
from adapters.redis.job_client import JobClient
from adapters.redis.jobs import WANTED_MODELS, Streams
from adapters.redis.store import RedisStore
from adapters.speech.child import speech_folder
from bot.findings import Finding
from bot.known_redis import known_redis
from bot.records import open_records
from bot.settings import Settings
from bot.tokens import check_slack, check_telegram
from core.asking.topics import join_topics
from core.chat.memory import Memory
from core.errors import TailgateError
from core.locale import Region
from core.rules.tree import RuleTree

_LEAST_FREE_BYTES = 500 * 2**20


async def _persistence(redis: Redis) -> Finding:
    try:
        info = await redis.info()
    except ResponseError:
        mend = "See that it has `appendonly yes` and `maxmemory-policy noeviction`."
        return Finding("note", "Redis", "It answers, but does not tell how it keeps its data.", mend)
    if info.get("role") == "slave":
        return Finding("FAULT", "Redis", "It is a read-only replica.", "Point TAILGATE_REDIS_URL at the primary.")
    if not info.get("aof_enabled"):
        mend = "Run `redis-cli config set appendonly yes`, and put `appendonly yes` in its redis.conf."
        return Finding("FAULT", "Redis", "It has no append-only file, so a restart loses sites and messages.", mend)
    if info.get("aof_last_write_status", "ok") != "ok":
        return Finding("FAULT", "Redis", "It cannot write its append-only file.", "Free space on its disk.")
    if info.get("maxmemory") and (policy := info.get("maxmemory_policy")) != "noeviction":
        mend = "Set `maxmemory-policy noeviction`."
        return Finding("FAULT", "Redis", f"When it is full, its policy {policy} drops records.", mend)
    return Finding("ok", "Redis", "It answers, and keeps an append-only file.")


async def _workers(settings: Settings, redis: Redis, *, bot_is_stopped: bool) -> Finding:
    signature = settings.models.signature()
    if count := await JobClient(redis, Streams(signature), 0).workers():
        return Finding("ok", "Worker", f"{count} running.")
    if bot_is_stopped and settings.local_worker:
        return Finding("note", "Worker", "None is running, and neither is the bot.", "`tailgate run` starts both.")
    if await redis.get(WANTED_MODELS) not in (None, signature.encode()):
        mend = "Use the same version of Tailgate, and the same TAILGATE_*_MODEL settings, everywhere."
        return Finding("FAULT", "Worker", "The bot was started with other models than are set here.", mend)
    mend = "Start `tailgate run` or `tailgate worker`. If one has just started, wait; if not, its log says why."
    return Finding("FAULT", "Worker", "None is running.", mend)


def _models(settings: Settings, *, served: bool) -> Iterator[Finding]:
    if not settings.local_worker:
        yield Finding("ok" if served else "note", "Models", "They are the workers' part: TAILGATE_LOCAL_WORKER is off.")
        return
    models, device = settings.models, pick_device(settings.device)
    for task, name in models.names.items():
        folder = models.folder(task, settings.cache_dir, device)
        if not folder.exists():
            mend = (
                "`tailgate run` downloads it from the Hugging Face hub at its first start. "
                f"If that fails, check TAILGATE_{task.upper()}_MODEL, which may also name a folder."
            )
            yield Finding("note" if served else "FAULT", "Models", f"{name} is not prepared on this machine.", mend)
            continue
        try:
            engine = load_engine(models, task, settings.cache_dir, device, 1)
            engine.run(["A ladder" if task == "embed" else ("How high?", "Six feet.")])
        except Exception as error:  # each runtime has errors of its own
            mend = f"Delete {folder}, and the next start prepares it again. On a GPU, also check `nvidia-smi`."
            yield Finding("FAULT", "Models", f"{name} does not run on {device}: {type(error).__name__}.", mend)
        else:
            yield Finding("ok", "Models", f"{name} runs on {device}.")
    if not speech_folder(settings.speech_model, settings.cache_dir).exists():
        mend = "Send the bot a voice note: the first one downloads it, and is slow."
        yield Finding("note", "Models", f"{settings.speech_model}, for voice notes, is not prepared yet.", mend)


def _data(database: Database, region: Region) -> Iterator[Finding]:
    fetch = f"Run `tailgate fetch --region {region}`, or import files with `tailgate import`."
    if paragraphs := [paragraph for section in database.sections(region) for paragraph in section.paragraphs]:
        yield Finding("ok", "Data", f"Region {region} has {len(paragraphs):,} paragraphs of rules.")
        lists = load_lists(region)
        if changed := join_topics(lists.entries, RuleTree(paragraphs), lists.fingerprints)[1]:
            cites = "; ".join(changed[:10]) + (f"; and {len(changed) - 10} more" if len(changed) > 10 else "")
            text = f"These rules have changed since their summaries, which are withheld: {cites}."
            yield Finding("note", "Data", text, f"Upgrade Tailgate, and run `tailgate fetch --region {region}`.")
    else:
        yield Finding("FAULT", "Data", f"Region {region} has no rules, so answers cannot quote them.", fetch)
    cases = sum(each.size for each in database.holdings() if (each.region, each.kind) == (region, "accidents"))
    if cases:
        yield Finding("ok", "Data", f"Region {region} has {cases:,} accidents.")
    elif region == "cn":
        text = "Region cn has no public register of accidents, so its talks draw on US reports, in English."
        yield Finding("note", "Data", text, "Import your own log: `tailgate import accidents --region cn FILE`.")
    else:
        yield Finding("note", "Data", f"Region {region} has no accidents, so its talks draw on others.", fetch)


def _library(settings: Settings, regions: set[Region]) -> Iterator[Finding]:
    try:
        database = Database(settings.library_file)
        for region in sorted(regions):
            yield from _data(database, region)
        if (free := shutil.disk_usage(settings.data_dir).free) < _LEAST_FREE_BYTES:
            yield Finding("FAULT", "Data", f"{settings.data_dir} has {free // 2**20} MiB free.", "Free some space.")
    except (TailgateError, OSError, ValueError) as error:
        mend = "Check TAILGATE_DATA_DIR and its owner. Move a damaged library.sqlite away, then `tailgate restore`."
        yield Finding("FAULT", "Data", str(error), mend)


async def findings(settings: Settings) -> AsyncIterator[Finding]:
    regions, served = {settings.region}, False
    try:
        bot_is_stopped = known_redis(settings) is None
        async with open_records(settings) as redis:
            yield await _persistence(redis)
            yield (workers := await _workers(settings, redis, bot_is_stopped=bot_is_stopped))
            served = workers.level == "ok"
            regions |= {site.region for site in await Memory(RedisStore(redis)).sites() if not site.retired}
    except (TailgateError, OSError) as error:
        own = f"Check that {settings.redis_dir} is yours to write, and read redis.log there."
        given = "Start it, and check the host, port and password in TAILGATE_REDIS_URL."
        yield Finding("FAULT", "Redis", str(error), given if settings.redis_url else own)
        yield Finding("note", "Worker", "Unknown until Redis answers.")
    for check in (_models(settings, served=served), _library(settings, regions)):
        for finding in check:
            yield finding
    for platform in (check_telegram, check_slack):
        async for finding in platform(settings):
            yield finding


async def examine(settings: Settings) -> bool:
    """Prints each finding as it comes. True when there is no fault."""
    faults = 0
    async for finding in findings(settings):
        print(finding, flush=True)
        faults += finding.level == "FAULT"
    print(f"\n{faults} to mend." if faults else "\nNo faults.")
    return not faults
