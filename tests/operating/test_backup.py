import asyncio
import gzip
import json
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from adapters.backup import file
from adapters.backup.library import Rows
from adapters.backup.records import read_records
from adapters.library.database import Batch, Database, Section
from adapters.redis.server import running_url
from bot.backup import back_up, restore
from bot.records import open_records
from core.chat.messages import Chat
from core.errors import BadInput
from core.report.figures import Period, site_figures
from tests.operating.sample import (
    MONDAY,
    WORKERS,
    live_a_week,
    memory_of,
    new_site,
    settings_in,
    stock_library,
    tailgate,
)

SITE = new_site(invite="example-invite")
RELEASED = sorted(Path(__file__).with_name("backups").glob("*.json.gz"))


@pytest.fixture
async def old(tmp_path):
    settings = settings_in(tmp_path / "old")
    async with memory_of(settings) as memory:
        await live_a_week(memory, SITE)
    stock_library(settings, SITE)
    return settings


@pytest.fixture
async def saved(old, tmp_path):
    await back_up(old, path := tmp_path / "backup")
    return path


async def everything(settings):
    async with open_records(settings) as redis:
        records = await read_records(redis)
    return {record.key: record.value for record in records}, Rows(settings.library_file).items()


async def test_the_commands_move_everything_to_a_new_machine_with_the_bot_stopped(old, tmp_path):
    made = await tailgate(tmp_path, "backup", "b.gz", data_dir=old.data_dir)
    assert "Sites: 1. People: 3." in made.stdout
    assert stat.S_IMODE((tmp_path / "b.gz").stat().st_mode) == 0o600
    again = await tailgate(tmp_path, "backup", "b.gz", data_dir=old.data_dir)
    assert (again.returncode, "--overwrite" in again.stderr) == (2, True)

    assert (await tailgate(tmp_path, "restore", "b.gz")).returncode == 0
    new = settings_in(tmp_path)
    assert running_url(old.redis_dir) is running_url(new.redis_dir) is None
    assert await everything(new) == await everything(old)
    assert Database(new.library_file).revision("us", "documents")


async def test_lifetimes_are_carried_and_queues_are_not(old, tmp_path):
    async with open_records(old) as redis:
        await redis.set("tailgate:record:rate:x", 3, ex=50)
        await redis.set("tailgate:inbox:mark:x", 1)
    await back_up(old, tmp_path / "b")
    await restore(new := settings_in(tmp_path), tmp_path / "b", overwrite=False)
    async with open_records(new) as redis:
        assert 30 < await redis.ttl("tailgate:record:rate:x") <= 50
        assert await redis.incr("tailgate:record:rate:x") == 4
        assert await redis.ttl("tailgate:record:sites") == -1
        assert 399 < await redis.ttl(f"tailgate:record:briefings:{SITE.id}") / 86400 <= 400
        assert not await redis.exists("tailgate:inbox:mark:x")


async def test_restore_overwrites_only_when_asked_and_keeps_what_is_new(old, saved):
    await restore(old, saved, overwrite=False)
    async with memory_of(old) as memory:
        await memory.save_site(new_site("Renamed"))
        await memory.save_site(new_site("Second", "C2"))
        await memory.forget(WORKERS[2])
    stock_library(old, SITE, answer="By the south gate.")
    before = await everything(old)
    with pytest.raises(BadInput, match=r"sites, answers\.csv. Add --overwrite"):
        await restore(old, saved, overwrite=False)
    assert await everything(old) == before

    await restore(old, saved, overwrite=True)
    async with memory_of(old) as memory:
        assert {site.name for site in await memory.sites()} == {"Example Yard", "Second"}
    assert "north" in str(Database(old.library_file).documents("us", SITE.id))


async def test_law_that_is_already_here_is_not_mixed_with_the_backups(saved, tmp_path):
    database = Database((new := settings_in(tmp_path)).library_file)
    database.store([Batch("newer.xml", "us", "rules", [Section("29 CFR 1926.1", [])])])
    await restore(new, saved, overwrite=True)
    assert [section.id for section in database.sections("us")] == ["29 CFR 1926.1"]
    assert len(database.accidents("us")) == 1


def edited(change):
    def edit(packed):
        change(content := json.loads(gzip.decompress(packed)))
        return gzip.compress(json.dumps(content).encode())

    return edit


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda packed: packed[:-40], "cut short"),
        (lambda packed: packed[:-6] + bytes([packed[-6] ^ 1]) + packed[-5:], "damaged"),
        (lambda _: b"", "not a Tailgate backup"),
        (lambda _: b"question,answer", "not a Tailgate backup"),
        (lambda _: gzip.compress(b'{"format": 1}'), "not a Tailgate backup"),
        (edited(lambda backup: backup.update(format=2, records=None)), "format 2, from a later"),
        (edited(lambda backup: backup["records"][-1].update(value='{"format": 9}')), "record of format 9"),
        (edited(lambda backup: backup["records"][-1].update(lifetime_ms=-1)), "damaged.*lifetime_ms"),
        (edited(lambda backup: backup["items"][-1].update(body={})), "damaged"),
    ],
)
async def test_a_bad_file_is_refused_before_anything_changes(tmp_path, spoil, cause):
    (path := tmp_path / "bad").write_bytes(spoil(RELEASED[0].read_bytes()))
    with pytest.raises(BadInput, match=cause):
        await restore(new := settings_in(tmp_path), path, overwrite=True)
    assert not new.data_dir.exists()


async def test_the_size_limit_holds_both_ways(old, saved, tmp_path, monkeypatch):
    monkeypatch.setattr(file, "LARGEST", 1000)
    with pytest.raises(BadInput, match="at most"):
        await restore(old, saved, overwrite=False)
    with pytest.raises(BadInput, match="at most"):
        await back_up(old, tmp_path / "large")


async def test_an_empty_folder_or_a_bad_path_is_named(old, tmp_path):
    with pytest.raises(BadInput, match="nothing to back up"):
        await back_up(settings_in(tmp_path), tmp_path / "b")
    with pytest.raises(BadInput, match="cannot be written: No such file"):
        await back_up(old, tmp_path / "missing" / "b")
    with pytest.raises(BadInput, match="cannot be read: No such file"):
        await restore(old, tmp_path / "b", overwrite=False)


async def test_commands_at_the_same_time_never_share_a_folder_between_two_servers(old, tmp_path):
    backups = await asyncio.gather(*(back_up(old, tmp_path / f"b{number}") for number in range(3)))
    assert len({len(backup.records) for backup in backups}) == 1
    log = (old.redis_dir / "redis.log").read_text().splitlines()
    lives = ["ready" if "Ready to accept" in line else "bye" for line in log if "Ready to" in line or "bye bye" in line]
    assert lives == ["ready", "bye"] * 4


def test_every_column_of_the_library_is_carried(tmp_path):
    Database(tmp_path / "library")
    with closing(sqlite3.connect(tmp_path / "library")) as connection:
        columns = [row[1] for row in connection.execute("PRAGMA table_info(items)")]
    assert columns == list(file.Item.__struct_fields__)


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
async def test_a_released_backup_opens_whole(path, tmp_path):
    """Never make these files again: add one for each release. Lifetimes run from the restore, so none goes stale."""
    written = json.loads(gzip.decompress(path.read_bytes()))
    await restore(settings := settings_in(tmp_path), path, overwrite=False)
    records, items = await everything(settings)
    assert (len(records), len(items)) == (len(written["records"]), len(written["items"]))

    async with memory_of(settings) as memory:
        site = await memory.invited_to("example-invite")
        assert (site.name, site.time_zone, f"{site.push_time}") == ("Example Yard", "America/Chicago", "06:30:00")
        assert [(await memory.person(id)).language for id in WORKERS] == ["en", "en", "es"]
        assert sorted(each.name for each in (await memory.crew(site.id)).values())[-1] == "Worker 3"
        figures = await site_figures(memory, site, Period(MONDAY, MONDAY.replace(day=13)), {})
        assert [len(talk.confirmed) for talk in figures.talks] == [3, 2, 0]
        assert len(figures.events) == 9
        assert (await memory.post(site.id, "1.1")).amendments["1.2"].fields == {"weather": "rain"}
        assert await memory.seen(site.id, MONDAY) == {"case-0", "case-1", "case-2"}
        assert (await memory.exchange("x1", Chat("telegram", "1"))).text == "How high?"
        assert (await memory.relay("r1")).person == WORKERS[0]
        assert await memory.ref_of(site.chat, "1.3") == "relay:r1"
        await memory.forget(WORKERS[0])
        assert await memory.relay("r1") is None

    library = Database(settings.library_file)
    assert [document.name for document in library.documents("us")] == ["manual.md"]
    assert library.documents("us", site.id)[1].pairs[0].answer == "By the north gate."
    assert library.accident("us", "firm-1").day == MONDAY
    assert library.sections("us")[0].paragraphs[0].text == "An invented rule."
