"""Two copies of the scheduler and the post office on one real Redis, under a clock that runs through a year."""

import random
from collections import defaultdict
from datetime import UTC, datetime, time, timedelta
from types import SimpleNamespace
from zoneinfo import ZoneInfo

from adapters.catalogues import load_voices
from adapters.redis.connection import connect
from adapters.redis.lanes import INBOX, Lanes, outbox
from adapters.redis.server import local_server
from adapters.redis.store import RedisStore
from bot.chores import Scheduler
from bot.post_office import PostOffice
from bot.wiring import build_advisor, open_shelf
from core.chat.desk import Desk
from core.chat.memory import Memory, site_id
from core.chat.messages import Chat
from core.chat.records import Member, Person, Site
from core.chat.turn import Services
from tests.fakes.running_bot import copy_library

START = datetime(2027, 1, 1, 0, 30, tzinfo=UTC)
SITES = {
    "America/New_York": (time(2, 30), (0, 1, 2, 3, 6)),  # an hour that one Sunday lacks
    "America/Los_Angeles": (time(1, 30), (2, 3, 4, 5, 6)),  # an hour that one Sunday has twice
    "Australia/Lord_Howe": (time(6, 30), (0, 1, 2, 3, 4)),  # its clocks move by half an hour
    "Asia/Seoul": (time(6, 30), (0, 1, 2, 3, 4, 5)),
}


def hours_awake():
    chance, hour = random.Random(1), 0
    while hour < 365 * 24:
        yield START + timedelta(hours=hour)
        hour += chance.choice([3, 4, 5, 5, 16]) if chance.random() < 0.02 else 1


def mornings(zone, moments):
    """By the wall clock alone: the first moment awake between the push time and noon of each working day."""
    (at, days), first = SITES[zone], {}
    for moment in moments:
        local = moment.astimezone(ZoneInfo(zone))
        if local.weekday() in days and at <= local.time() < time(12):
            first.setdefault(local.date(), moment)
    return list(first.values())


async def test_a_year_of_pushes_has_none_missed_doubled_late_or_repeated(defaults, embed, library_dir, tmp_path):
    now, received, moments = START, defaultdict(list), list(hours_awake())

    async def send(outgoing):
        received[outgoing.chat.id].append((now, next((each.url for each in outgoing.reply.blocks if each.url), None)))
        return outgoing.id

    def clock():
        return now.timestamp()

    models = SimpleNamespace(embed=embed, embed_bulk=embed)
    shelf = open_shelf(defaults.model_copy(update={"data_dir": copy_library(library_dir, tmp_path)}), models)
    async with local_server(tmp_path / "redis", durable=False) as server, connect(server.url) as redis:
        memory, lanes, messengers = Memory(RedisStore(redis)), Lanes(redis), {"terminal": SimpleNamespace(send=send)}
        services = Services(build_advisor(shelf, models), memory, load_voices(), messengers, "us", time(6, 30), 30)
        for zone, (at, days) in SITES.items():
            chat, own = Chat("terminal", zone, "channel"), Chat("terminal", f"worker in {zone}")
            schedule = {"time_zone": zone, "push_time": at, "working_days": days, "created": 0}
            await memory.save_site(Site(id=site_id(chat), chat=chat, name=zone, region="us", language="en", **schedule))
            await memory.save_person(Person(id=own.key, language="es", site=site_id(chat)))
            await memory.save_member(site_id(chat), own.key, Member("Ana", own))

        office, chance = PostOffice(lanes, Desk(services, clock), services, clock), random.Random(2)

        async def receive_and_work(*pushes):
            await office.receive(*pushes)
            for queue, work in ((INBOX, office.handle), (outbox("terminal"), office.send)):
                for taken in (await lanes.take(queue, 100, 0))[0]:
                    await work(taken)

        schedulers = [Scheduler(memory, receive_and_work, messengers, clock) for _ in range(2)]
        for now in moments:  # noqa: B007
            if chance.random() < 0.05:  # a restart
                schedulers[chance.randrange(2)] = Scheduler(memory, receive_and_work, messengers, clock)
            for scheduler in chance.sample(schedulers, 2):
                await scheduler.queue_due_pushes()

    never_down = [START + timedelta(hours=hour) for hour in range(365 * 24)]
    for zone in SITES:
        due, on_time = mornings(zone, moments), set(mornings(zone, never_down))
        late = sum(moment not in on_time for moment in due)
        print(f"{zone}: {len(due)} sent, {late} of them caught up, {len(on_time) - len(due)} mornings down until noon")
        assert late
        for chat in (zone, f"worker in {zone}"):
            assert [moment for moment, _ in received[chat]] == due
            cases = [case for _, case in received[chat] if case]
            assert len(set(cases)) == len(cases) > 100
