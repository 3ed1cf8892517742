import json

from tests.chat.lines import CITATION, EMERGENCY, QUESTION, ROOF_WORK, TRENCH_WORK, UNANSWERABLE
from tests.fakes.telegram import ME


async def everything_in(redis):
    reads = {b"string": "GET {}", b"hash": "HGETALL {}", b"list": "LRANGE {} 0 -1", b"zset": "ZRANGE {} 0 -1"}
    found = []
    for key in await redis.keys():
        command = reads.get(await redis.type(key), "EXISTS {}").format(key.decode())
        found.append(f"{key} {await redis.execute_command(*command.split())}")
    return found


async def test_the_invite_is_a_long_link_with_a_poster(site):
    poster = await site.new_invite()
    assert len(site.invite) >= 22
    assert poster.file.startswith(b"%PDF")
    assert poster.text == "riverside"


async def test_a_worker_who_joins_gets_the_sites_region_and_work(site):
    worker = await site.hire()
    assert "Workers: 6" in (await worker.asks("/site")).text
    await site.foreman.orders("set region kr")
    assert "Slack channel" in (await worker.asks("/set region us")).text
    assert "119" in (await worker.asks(EMERGENCY)).text


async def test_todays_work_shapes_a_crew_members_answer(bot, open_site, worker):
    site = await open_site(bot, work="Laying brick from the scaffold today, crew of 5")
    question = "at what height do I need fall protection?"
    assert "1926.451(g)(1)" in (await (await site.hire()).asks(question)).text
    assert "1926.451(g)(1)" not in (await worker.asks(question)).text


async def test_a_revoked_or_wrong_invite_lets_nobody_in_and_the_crew_stays(site, worker):
    member, old = await site.hire("Ana"), site.invite
    await site.foreman.orders("revoke")
    await site.new_invite()
    for token in (old, site.invite[:-1], "x"):
        assert "no longer valid" in (await worker.asks(f"/start {token}")).text
    assert (await member.asks("/site")).text.startswith("riverside")


async def test_the_foreman_sees_the_crew_and_removes_someone(site):
    ana, _ = await site.hire("Ana"), await site.hire("Bo")
    crew = await site.foreman.orders("crew")
    assert "(2): Ana, Bo" in crew.text
    await site.foreman.press(crew, "Remove Ana")
    await site.foreman.hears("Ana is off the crew")
    await ana.hears("no longer on the crew")
    assert "no site" in (await ana.asks("/site")).text
    assert "removed" in (await ana.asks(f"/start {site.invite}")).text
    assert "(1): Bo" in (await site.foreman.orders("crew")).text


async def test_a_worker_can_leave_and_cannot_act_as_a_foreman(site):
    worker = await site.hire()
    for command in ("/invite", "/revoke", "/crew", "/remove Ana"):
        assert "Slack channel" in (await worker.asks(command)).text
    await worker.asks("/leave")
    assert "Nobody has joined" in (await site.foreman.orders("crew")).text


async def test_an_unanswered_question_goes_to_the_foreman_and_his_reply_comes_back(site):
    worker = await site.hire()
    worker.press(await worker.asks(UNANSWERABLE), "Ask my foreman")
    passed = await site.foreman.hears("Question from Ana")
    assert UNANSWERABLE in passed.text
    await worker.hears("in your site's channel")
    site.foreman.send("Time and a half, see me at noon", thread=passed.id)
    assert "Time and a half" in (await worker.hears("Reply from Frank Foreman")).text


async def test_a_hazard_is_reported_by_command_or_by_button(site):
    worker = await site.hire()
    await worker.asks("/hazard loose plank by the east stairs")
    assert "loose plank" in (await site.foreman.hears("Hazard reported by Ana")).text
    worker.press(await worker.asks("the guardrail on the third floor is broken"), "Report this")
    assert "guardrail" in (await site.foreman.hears("Hazard reported by Ana")).text


async def test_a_report_whose_send_was_never_confirmed_is_not_doubled_and_takes_replies(bot, site):
    worker = await site.hire()
    bot.slack.fail(site.foreman.channel, "drop", "429")
    await worker.asks("/hazard loose plank by the east stairs")
    (report,) = site.foreman.unread
    site.foreman.send("On my way", thread=report.id)
    await worker.hears("On my way")


async def test_a_reply_under_a_copy_that_we_never_heard_of_still_goes_back(bot, site, monkeypatch):
    worker = await site.hire()
    monkeypatch.setattr(bot.slack, "echoes", False)
    bot.slack.fail(site.foreman.channel, "drop")
    await worker.asks("/hazard loose plank by the east stairs")
    unconfirmed, _ = site.foreman.unread
    site.foreman.send("On my way", thread=unconfirmed.id)
    await worker.hears("On my way")


async def test_an_emergency_alerts_the_channel_and_gives_the_address(site):
    await site.foreman.orders("set address 12 Quay Street")
    worker = await site.hire()
    steps = await worker.asks(EMERGENCY)
    assert "911" in steps.text
    assert "12 Quay Street" in steps.text
    alert = await site.foreman.hears("Emergency reported by Ana")
    assert alert.pings == [f"@{site.foreman.id}"]
    assert (await worker.hears("I have alerted")).at > alert.at


async def test_the_worker_is_told_when_the_channel_was_not_reached(bot, site):
    worker = await site.hire()
    bot.slack.archived.add(site.foreman.channel)
    assert "911" in (await worker.asks(EMERGENCY)).text
    assert "could not alert" in (await worker.hears()).text
    assert "could not reach" in (await worker.asks("/hazard loose plank by the east stairs")).text
    await bot.idle()
    assert not worker.unread


async def test_the_foreman_is_told_when_his_reply_was_not_delivered(site):
    worker = await site.hire()
    await worker.asks("/hazard loose plank by the east stairs")
    report = await site.foreman.hears()
    worker.block(announced=False)
    assert "could not deliver" in (await site.foreman.asks("On my way", thread=report.id)).text
    await worker.asks("/forget")
    assert "did not pass this on" in (await site.foreman.asks("Fixed now", thread=report.id)).text


async def test_nothing_of_one_site_reaches_another(bot, open_site):
    north, south = await open_site(bot, "north"), await open_site(bot, "south", TRENCH_WORK)
    ana, bo = await north.hire("Ana"), await south.hire("Bo")
    unanswered = await ana.asks(UNANSWERABLE)
    talk = await ana.asks(ROOF_WORK)
    await north.foreman.command("today")
    push = await ana.hears("north")

    for action in (unanswered.action("Ask my foreman"), talk.action("Another case"), north.talk.action("Another")):
        bo.press(unanswered, data=action)
        await bo.hears("too old")
    bo.press(push, "Got it")
    await bo.hears("no longer on")
    await north.foreman.command("crew")
    await south.foreman.press(south.talk, value=(await north.foreman.hears("Ana")).action("Remove Ana"))
    await south.foreman.hears("0 people")
    assert "Workers: 4" in (await bo.asks("/site")).text
    await bot.idle()
    seen_in_the_south = bot.slack.sent[south.foreman.channel] + bot.telegram.sent[bo.chat]
    assert not [each.text for each in seen_in_the_south if "Ana" in each.text or "for north" in each.text]


async def test_a_group_learns_nothing_of_a_members_site(bot, site):
    await site.foreman.orders("set address 12 Quay Street")
    member = (await site.hire()).within(bot.telegram.group())
    assert "private chat" in (await member.asks("/site")).text
    assert "Quay" not in (await member.asks(f"@{ME['username']} {EMERGENCY}")).text


async def test_joining_another_site_leaves_the_first(bot, site, open_site):
    worker, other = await site.hire(), await open_site(bot, "hilltop")
    await other.new_invite()
    assert "hilltop" in (await worker.asks(f"/start {other.invite}")).text
    assert "Nobody has joined" in (await site.foreman.orders("crew")).text


async def test_forget_leaves_nothing_of_the_person(bot, site):
    await site.new_invite()
    member, loner = bot.telegram.user("Zebulon"), bot.telegram.user("Zenobia")
    for person in (member, loner):
        person.chat = person.profile["id"] = 987_650_000 + person.chat
    await member.asks(f"/start {site.invite}")
    await loner.asks(f"{ROOF_WORK}, at the Quixote yard")
    await site.foreman.command("today")
    for person, push in ((member, await member.hears()), (loner, await loner.asks("/today"))):
        person.press(push, "Got it")
        await person.hears()
        person.press(await person.asks(QUESTION), "👎")
        await person.hears()
        await person.asks(f"{UNANSWERABLE} Quixote wants to know")
        await person.asks("/hazard Quixote left a loose plank")

    async def traces():
        await bot.idle()
        async with bot.redis() as redis:
            stored = await everything_in(redis)
        return [each for each in stored if any(word in each for word in ("Zebulon", "Zenobia", "Quixote", "98765"))]

    assert await traces()
    for person in (member, loner):
        assert "erased" in (await person.asks("/forget")).text
    assert await traces() == []


async def test_conversations_expire_and_records_carry_a_format(bot, worker):
    assert CITATION in (await worker.asks(QUESTION)).text
    async with bot.redis() as redis:
        keys = await redis.keys("*record:exchange:*") + await redis.keys("*record:last:*")
        assert keys
        for key in keys:
            assert 0 < await redis.ttl(key) <= 24 * 3600
            assert json.loads(await redis.get(key))["format"] == 1


async def test_a_false_alarm_can_be_called_off_and_answered(site):
    worker = await site.hire()
    steps = await worker.asks("a man fell off the scaffold and is unconscious")
    await worker.hears("alerted")
    worker.press(steps, "No emergency")
    assert "Call 911 now" not in (await worker.hears()).text
    await site.foreman.hears("not an emergency")
