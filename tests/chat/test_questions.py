import pytest

from tests.chat.lines import CHATTER, CITATION, EMERGENCY, QUESTION, ROOF_WORK, SPANISH_QUESTION, UNANSWERABLE
from tests.fakes.platform import until
from tests.fakes.telegram import ME

HEIGHT, ON_A_SCAFFOLD = "at what height do I need fall protection?", "and on a scaffold?"


async def test_a_worker_gets_the_answer_and_its_citation(worker):
    answer = await worker.asks(QUESTION)
    assert "fire watch" in answer.text.splitlines()[0]
    assert CITATION in answer.text


async def test_the_paragraph_is_quoted_and_linked(shared, worker):
    answer = await worker.asks(QUESTION)
    assert "additional personnel shall be assigned to guard against fire" in answer.text
    assert "1926.352" in answer.links[0]


async def test_a_follow_up_uses_the_conversation_and_a_new_topic_drops_it(worker):
    await worker.asks(HEIGHT)
    assert "1926.451(g)(1)" in (await worker.asks(ON_A_SCAFFOLD)).text
    assert CITATION in (await worker.asks(QUESTION)).text


async def test_an_offered_topic_is_a_button(worker):
    answer = await worker.asks(HEIGHT)
    press = worker.press(answer, data=next(each for each in answer.buttons.values() if each.startswith("topic:")))
    assert "29 CFR" in (await worker.hears()).text
    await until(lambda: press["callback_query"]["id"] in worker.telegram.answered_presses)


async def test_feedback_is_recorded_once_for_each_answer(bot, worker):
    async def votes():
        async with bot.redis() as redis:
            rows = [row for key in await redis.keys("*events:none:*") for row in await redis.hvals(key)]
        return sum(b'"helpful"' in row for row in rows), sum(b'"not_helpful"' in row for row in rows)

    answer, (up, down) = await worker.asks(QUESTION), await votes()
    worker.press(answer, "👍")
    await worker.hears("Thanks")
    assert await votes() == (up + 1, down)
    worker.press(answer, "👎")
    await worker.hears("Sorry")
    assert await votes() == (up, down + 1)


async def test_it_says_when_it_does_not_know(worker):
    assert (await worker.asks(UNANSWERABLE)).text.startswith("I don't know")


async def test_greetings_and_thanks_get_a_short_reply(worker):
    assert (await worker.asks("hello")).text.startswith("Hello")
    assert (await worker.asks("thanks")).text.startswith("You're welcome")


async def test_the_reply_follows_the_language_written_until_one_is_chosen(worker):
    assert "vigía" in (await worker.asks(SPANISH_QUESTION)).text
    worker.press(await worker.asks("/language"), "English")
    await worker.hears("English")
    assert "vigía" not in (await worker.asks(SPANISH_QUESTION)).text


@pytest.mark.parametrize(("region", "number"), [("us", "911"), ("kr", "119"), ("cn", "120")])
async def test_an_emergency_gets_the_regions_number_and_no_rule(worker, region, number):
    await worker.asks(f"/region {region}")
    reply = await worker.asks(EMERGENCY)
    assert number in reply.text.splitlines()[0]
    assert not reply.links


async def test_help_lists_every_command_of_the_menu(bot, worker):
    for command in ("/help", "/start", "/nonsense", "/ask"):
        reply = await worker.asks(command)
        assert all(f"/{each['command']}" in reply.text for each in bot.telegram.menus[None][1:])
    assert "/tailgate invite" in (await bot.slack.user().orders("help")).text


async def test_in_a_group_it_answers_mentions_and_replies_but_not_chatter(bot, worker):
    member = worker.within(bot.telegram.group())
    member.send(CHATTER)
    member.send("/help@some_other_bot")
    asked = member.send(f"@{ME['username']} {HEIGHT}")
    answer = await member.hears()
    assert answer.under == asked["message"]["message_id"]
    assert "1926.451(g)(1)" in (await member.asks(ON_A_SCAFFOLD, replying_to=answer)).text
    await bot.idle()
    assert not member.unread


async def test_a_group_that_becomes_a_supergroup_still_gets_its_answer(bot, worker):
    old, new = bot.telegram.group(), bot.telegram.group()
    bot.telegram.moved[old] = new
    worker.within(old).send(f"/ask {QUESTION}")
    await bot.telegram.next(new, CITATION)


async def test_slack_direct_messages_have_follow_ups(bot):
    person = bot.slack.user().in_private()
    assert (await person.asks(HEIGHT)).under is None
    assert "1926.451(g)(1)" in (await person.asks(ON_A_SCAFFOLD)).text


async def test_a_mention_gets_one_reply_and_its_thread_is_one_conversation(bot):
    asker = bot.slack.user()
    asked = asker.send(HEIGHT, mention=True)
    assert (await asker.hears()).under == asked["ts"]
    follow_up = await bot.slack.user(channel=asker.channel).asks(ON_A_SCAFFOLD, thread=asked["ts"])
    assert "1926.451(g)(1)" in follow_up.text
    assert follow_up.under == asked["ts"]
    await bot.idle()
    assert not asker.unread


async def test_a_question_after_the_slash_command_is_answered_to_the_asker_alone(bot):
    asker = bot.slack.user()
    answer = await asker.orders(QUESTION)
    assert CITATION in answer.text
    assert answer.only_for == asker.id


async def test_a_lone_worker_describes_his_work_and_subscribes(worker):
    talk = await worker.asks(ROOF_WORK)
    assert "% similar" in talk.text
    worker.press(talk, "each morning")
    await worker.hears("06:30")
    assert "05:45" in (await worker.asks("/set time 5:45 am")).text
    assert "America/Denver" in (await worker.asks("/set timezone denver")).text
    assert "Workers: 6" in (await worker.asks("/site")).text
    push = await worker.asks("/today")
    assert push.links[0] != talk.links[0]
    worker.press(push, "Got it")
    await worker.hears("Noted")
    assert "is off" in (await worker.asks("/stop")).text


async def test_an_edit_in_telegram_revises_the_talk(worker):
    post = worker.send(ROOF_WORK)
    talk = await worker.hears()
    worker.edit(post, ROOF_WORK.replace("6", "9"))
    await until(lambda: "Workers: 9" in talk.text)
    assert not worker.unread
