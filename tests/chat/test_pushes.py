import time
from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from adapters.redis.store import RedisStore
from core.chat.memory import Memory, site_id
from core.chat.messages import Chat
from tests.chat.lines import ROOF_WORK
from tests.fakes.platform import until


async def test_the_scheduler_sends_one_case_to_the_channel_and_each_member_in_their_language(bot, site):
    ana, beto, stopped = await site.hire("Ana"), await site.hire("Beto", "es"), await site.hire("Cy")
    await stopped.asks("/stop")
    async with bot.redis() as redis:
        memory = Memory(RedisStore(redis))
        stored = await memory.site(site_id(Chat("slack", site.foreman.channel)))
        zone, ahead = ("UTC", 0) if 1 <= datetime.now(UTC).hour < 23 else ("Asia/Seoul", 9)
        due = (datetime.now(UTC) + timedelta(hours=ahead, minutes=-1)).time()
        await memory.save_site(
            replace(stored, time_zone=zone, push_time=due, working_days=tuple(range(7)), created=time.time() - 3600)
        )
    pushes = [await each.hears() for each in (site.foreman, ana, beto)]
    assert len({each.links[0] for each in pushes}) == 1
    assert pushes[0].links[0] != site.talk.links[0]
    assert "truss" in pushes[0].text.lower()
    lesson = next(line for line in pushes[1].text.splitlines() if line.startswith("Lesson: "))
    assert lesson.removeprefix("Lesson: ") not in pushes[2].text
    await bot.idle()
    assert not stopped.unread


async def test_the_foremans_message_shows_who_has_got_it(bot, site):
    ana, _ = await site.hire("Ana"), await site.hire("Bo")
    push = await site.foreman.orders("today")
    own = await ana.hears()
    ana.press(own, "Got it")
    ana.press(own, "Got it")
    await site.foreman.press(push, "Got it")
    await site.foreman.sees_change(push, "Got it (2): Ana, Frank Foreman")
    assert push.action("Got it")


async def test_asking_for_todays_case_twice_sends_it_to_the_crew_once(bot, site):
    worker = await site.hire()
    await site.foreman.command("today")
    await site.foreman.command("today")
    await bot.idle()
    assert len(worker.unread) == 1
    assert {each.links[0] for each in site.foreman.unread} == {worker.unread[0].links[0]}


async def test_a_blocked_chat_is_retired_without_stopping_the_rest_and_can_come_back(bot, site):
    silent, announced, reached = [await site.hire(name) for name in ("Al", "Bo", "Cy")]
    silent.block(announced=False)
    announced.block()
    await site.foreman.orders("today")
    await reached.hears("Good morning")
    await bot.idle()
    assert "Al (not reached), Bo (not reached), Cy" in (await site.foreman.orders("crew")).text
    await silent.asks("hello")
    assert "Al, Bo (not reached)" in (await site.foreman.orders("crew")).text


async def test_a_case_seen_alone_is_not_sent_again_on_a_crew(site, worker):
    await site.new_invite()
    seen = [await worker.asks(ROOF_WORK), await worker.asks("/today")]
    await worker.asks(f"/start {site.invite}")
    await site.foreman.command("today")
    assert (await worker.hears()).links[0] not in [each.links[0] for each in seen]


async def test_a_press_before_the_channel_has_its_message_is_still_shown(bot, site):
    worker = await site.hire()
    bot.slack.fail(site.foreman.channel, "429", "429", "429")
    await site.foreman.command("today")
    worker.press(await worker.hears(), "Got it")
    await until(lambda: any("Got it (1): Ana" in each.text for each in site.foreman.unread))
    assert len(site.foreman.unread) == 1
