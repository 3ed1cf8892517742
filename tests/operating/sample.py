"""An invented site's week, and the `tailgate` command."""

import asyncio
from contextlib import asynccontextmanager
from datetime import date, datetime, time, timedelta
from subprocess import PIPE, CompletedProcess
from zoneinfo import ZoneInfo

from adapters.library.database import Batch, Database, Section
from adapters.redis.store import RedisStore
from bot.records import open_records
from bot.settings import Settings
from core.accidents.record import Accident
from core.asking.firm_documents import Document, Excerpt, Pair
from core.chat.memory import Memory, site_id
from core.chat.messages import Block, Button, Chat, Reply
from core.chat.records import Amendment, Briefing, Event, Exchange, Member, Person, Post, Relay, Site
from core.rules.tree import Paragraph
from tests.fakes.running_bot import TAILGATE, environment

MONDAY = date(2026, 12, 7)
ZONE = "America/Chicago"
WORKERS = [f"telegram:{number}" for number in (1, 2, 3)]
RULE = Paragraph("29 CFR 1926.9999(a)", "29 CFR 1926.9999", "An invented rule.")


async def tailgate(folder, *arguments, typed="", **settings):
    """Runs in `folder`, with its data in `folder`/data unless a setting says otherwise."""
    env = environment(**{"data_dir": folder / "data"} | settings)
    process = await asyncio.create_subprocess_exec(
        TAILGATE, *map(str, arguments), env=env, cwd=folder, stdin=PIPE, stdout=PIPE, stderr=PIPE
    )
    out, err = await process.communicate(typed.encode())
    assert b"Traceback" not in err, err.decode()
    return CompletedProcess(arguments, process.returncode, out.decode(), err.decode())


def settings_in(folder, **more):
    return Settings(_env_file=None, **{"data_dir": folder / "data", "redis_url": None, "fetch": False} | more)


@asynccontextmanager
async def memory_of(settings):
    async with open_records(settings) as redis:
        yield Memory(RedisStore(redis))


def at(day, hour=9, minute=0):
    return datetime.combine(day, time(hour, minute), ZoneInfo(ZONE)).timestamp()


def new_site(name="Example Yard", channel="C1", monday=MONDAY, **more):
    chat = Chat("slack", channel, "channel")
    usual = {"id": site_id(chat), "chat": chat, "name": name, "region": "us", "language": "en", "time_zone": ZONE}
    hours = {"push_time": time(6, 30), "working_days": (0, 1, 2, 3, 4), "created": at(monday - timedelta(7))}
    return Site(**usual | hours | more)


async def live_a_week(memory, site, monday=MONDAY):
    """Three talks, five confirmations, six questions of which three went unanswered, and one hazard."""
    await memory.save_site(site)
    for number, id in enumerate(WORKERS, 1):
        await memory.save_person(Person(id=id, language="es" if number == 3 else "en", site=site.id))
        await memory.save_member(site.id, id, Member(f"Worker {number}", Chat("telegram", str(number))))
    for offset, (title, confirmed) in enumerate([("Fall from a truss", 3), ("Trench wall gives way", 2), ("Saw", 0)]):
        day = monday + timedelta(offset)
        reply = Reply((Block("heading", title),), ((Button("Got it", f"got:{site.id}:{day}"),),))
        await memory.save_briefing(site.id, Briefing(day, f"case-{offset}", title, reply, 3))
        await memory.mark_seen(site.id, f"case-{offset}", day)
        for number, id in enumerate(WORKERS[:confirmed], 1):
            await memory.confirm(site.id, day, id, f"Worker {number}")
    post = Post(id="1.1", author="U1", text="Setting trusses", at=at(monday), day=monday, fields={"workers": 6})
    post.shown, post.amendments = ("case-9",), {"1.2": Amendment({"weather": "rain"})}
    await memory.save_post(site.id, post)
    events = [
        Event("answered", at(monday), "Ladder height"),
        Event("answered", at(monday, 10), "Ladder height"),
        Event("answered", at(monday + timedelta(1)), "Trench exits"),
        Event("unanswered", at(monday, 11), text="Where do we park the trucks?"),
        Event("unanswered", at(monday + timedelta(2)), text="where do we park  the trucks"),
        Event("unanswered", at(monday + timedelta(6), 23, 59), text="¿Dónde está el agua?"),
        Event("not_helpful", at(monday, 12), "Ladder height", "Can I use a short ladder?"),
        Event("hazard", at(monday + timedelta(3), 14, 5), text="Loose plank on level 2"),
        Event("emergency", at(monday + timedelta(4))),
    ]
    for number, event in enumerate(events):
        await memory.log(site.id, f"event-{number}", WORKERS[0], event)
    chat = Chat("telegram", "1")
    exchange = Exchange("x1", WORKERS[0], site.id, "How high?", "How high?", "Ladder height", at(monday), chat.key)
    await memory.save_exchange(exchange, [chat.key])
    await memory.save_relay("r1", Relay(chat, WORKERS[0], "Loose plank on level 2"))
    await memory.save_sent("relay:r1", site.chat, "1.3")


def stock_library(settings, site, answer="By the north gate."):
    manual = Document("manual.md", (Excerpt("Wear a vest in the yard.", ("Clothing",)),))
    sheet = Document("answers.csv", pairs=(Pair("Where is the muster point?", answer),), site=site.id)
    incident = Accident(
        id="firm-1", region="us", origin="firm", narrative="Worker 9 slipped on a wet ramp.", day=MONDAY
    )
    rule = Section(RULE.section, [RULE])
    Database(settings.library_file).store(
        [
            Batch("manual.md", "us", "documents", [manual], firm=True),
            Batch("answers.csv", "us", "documents", [sheet], firm=True, site=site.id, site_name=site.name),
            Batch("incidents.csv", "us", "accidents", [incident], firm=True),
            Batch("rules.xml", "us", "rules", [rule]),
        ]
    )
