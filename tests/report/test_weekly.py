import asyncio
import csv
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from adapters.redis.lanes import Lanes
from adapters.redis.store import RedisStore
from core.chat.memory import Memory
from core.chat.messages import Chat
from core.chat.records import Event
from core.report.weekly import due_report
from core.text import digest
from tests.operating.sample import MONDAY, at, live_a_week, new_site, tailgate


def test_it_is_due_on_working_mornings_under_one_id_a_week():
    site = new_site()
    ids = [(due := due_report(site, at(MONDAY + timedelta(days), 7))) and due.id for days in range(8)]
    assert ids == [f"report:{site.id}:2026-11-30"] * 5 + [None] * 2 + [f"report:{site.id}:2026-12-07"]
    assert not due_report(site, at(MONDAY, 6))
    for change in ({"pushes": False}, {"retired": True}, {"created": at(MONDAY, 1)}, {"chat": Chat("slack", "D1")}):
        assert not due_report(new_site(**change), at(MONDAY, 7))


async def test_the_bot_sends_each_site_its_own_week_once(bot):
    zones = map(ZoneInfo, ["America/Chicago", "Europe/London", "Asia/Dhaka", "Pacific/Auckland"])
    now = next(now for now in map(datetime.now, zones) if 1 <= now.hour < 11)
    monday = now.date() - timedelta(now.weekday() + 7)
    morning = {"time_zone": str(now.tzinfo), "push_time": time(0), "working_days": tuple(range(7))}
    yard, dock, idle = (new_site(name, bot.slack.channel(name), monday, **morning) for name in ("yard", "dock", "idle"))
    async with bot.redis() as redis:
        memory = Memory(RedisStore(redis))
        await memory.log(dock.id, "h", "", Event("hazard", at(monday + timedelta(2)), text="<!channel> open shaft"))
        yard.pushes = False
        await live_a_week(memory, yard, monday)
        yard.pushes = True
        for site in (yard, dock, idle):
            await memory.save_site(site)

        ours, theirs = [await bot.slack.next(site.chat.id, "Last week at") for site in (yard, dock)]
        for expected in ("Morning talks: 3", "Worker 1, Worker 2, Worker 3", "park the trucks? (2)", "Loose plank"):
            assert (expected in ours.text, expected in theirs.text) == (True, False)
        assert ("open shaft" in ours.text, "open shaft" in theirs.text, theirs.pings) == (False, True, [])

        # Another copy offers it at once; and so does a restart on Thursday, when the queues have forgotten its id.
        await bot.idle()
        lanes, due = Lanes(redis), due_report(yard, now.timestamp())
        assert await lanes.receive([due], lambda _: False) == [False]
        await redis.delete(*await redis.keys(f"tailgate:*:mark:{digest(due.id)}"))
        assert await lanes.receive([due], lambda _: False) == [True]
        await bot.idle()
    weekly = [[each for each in bot.slack.sent[site.chat.id] if "Last week" in each.text] for site in (yard, idle)]
    assert (weekly, ours.edits) == ([[ours], []], 0)


async def test_an_unanswered_question_is_exported_filled_in_imported_and_answered(bot, tmp_path):
    question, answer = "Where do visitors leave their bicycles?", "In the rack behind the blue cabin."
    foreman, other = (bot.slack.user(channel=bot.slack.channel(name)) for name in ("round-trip", "elsewhere"))
    for each in (foreman, other):
        await each.asks("Setting roof trusses today, crew of 6")
    assert answer not in (await foreman.asks(question, mention=True)).text

    async def export(*more):
        done = await tailgate(tmp_path, "report", "--unanswered", sheet, "--site", "round-trip", *more, **bot.settings)
        assert done.returncode == 0, done.stderr
        return list(csv.reader(sheet.read_text("utf-8-sig").splitlines()))

    sheet = tmp_path / "open.csv"
    rows = await export()
    assert rows == [["question", "answer", "site", "times asked"], [question, "", "round-trip", "1"]]
    rows[1][1] = answer
    sheet.write_text("\n".join(map(",".join, rows)))
    imported = await tailgate(tmp_path, "import", "rules", sheet, **bot.settings)
    assert imported.returncode == 0, imported.stderr

    for _ in range(10):  # the bot looks for imports every two seconds
        if answer in (heard := await foreman.asks(question, mention=True)).text:
            break
        await asyncio.sleep(1)
    assert answer in heard.text
    assert answer not in (await other.asks(question, mention=True)).text
    assert await export("--overwrite") == rows[:1]
