import pytest

from tests.chat.lines import EMERGENCY, ROOF_WORK
from tests.fakes.slack import ME


async def test_the_bot_introduces_itself_when_it_is_invited_and_asks_for_the_address(bot):
    foreman = bot.slack.user(channel=bot.slack.channel())
    foreman.send("has joined the channel", subtype="channel_join", user=ME)
    await foreman.hears("Post today's work here")
    assert "No address is set" in (await foreman.asks(ROOF_WORK)).text
    await foreman.orders("set address 12 Quay Street")
    assert "No address" not in (await foreman.asks(ROOF_WORK)).text


@pytest.mark.parametrize(
    ("zone", "work", "number"),
    [
        ("Asia/Seoul", "오늘 3층 슬라브 타설 12명", "119"),
        ("Asia/Shanghai", "今天浇筑三层楼板，12个人", "120"),
        ("America/Chicago", "오늘 3층 슬라브 타설 12명", "911"),
        ("Asia/Seoul", ROOF_WORK, "911"),
    ],
)
async def test_a_site_takes_its_region_from_its_foreman_when_zone_and_language_agree(bot, zone, work, number):
    foreman = bot.slack.user(time_zone=zone, channel=bot.slack.channel())
    await foreman.asks(work)
    assert f"Call {number} now" in (await foreman.asks(EMERGENCY)).text


async def test_tomorrows_plan_gets_its_talk_and_a_headcount_does_not_displace_it(site):
    assert "Coming work: Setting trusses" in (await site.foreman.asks("tomorrow we set trusses")).text
    await site.foreman.asks("crew of 9 on site today, sunny, 70 degrees, 40% complete")
    assert "Latest work: Setting trusses" in (await site.foreman.orders("today")).text


async def test_saying_who_is_missing_changes_only_the_headcount(site):
    noted = await site.foreman.asks("the drywall guys didnt show, 4 total", thread=site.post["ts"])
    assert noted.text.startswith("Noted: Workers: 4.")


async def test_deleting_a_post_withdraws_its_other_cases_too(bot, site):
    await site.foreman.press(site.talk, "Another case")
    other = await site.foreman.hears()
    site.foreman.delete(site.post)
    await bot.idle()
    assert (site.talk.deleted, other.deleted) == (True, True)


async def test_a_crew_member_gets_todays_case_in_their_language_and_never_the_cost(site):
    await site.foreman.asks("Setting trusses today on the $4.2M school job")
    await site.foreman.orders("today")
    latecomer = await site.hire("Luz", "es")
    assert "Lección" in (await latecomer.asks("/today")).text
    shown = (await latecomer.asks("/site")).text
    assert "Trabajo de hoy" in shown
    assert "4.2" not in shown


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("time 7시 반", "07:30"), ("time 下午1点", "13:00"), ("time 12 a.m.", "00:00"), ("days Tue to Sat", "Tue–Sat")],
)
async def test_times_and_days_as_people_write_them(site, typed, shown):
    assert shown in (await site.foreman.orders(f"set {typed}")).text


async def test_a_nod_gets_a_nod_and_help_is_an_alarm_only_when_shouted(worker):
    assert (await worker.asks("ok got it")).text == "👍"
    assert "/language" in (await worker.asks("Help")).text
    for cry in ("HELP", "help!", "Help 🚨"):
        assert "Call 911 now" in (await worker.asks(cry)).text
