import json
import time

import pytest

from tests.chat.lines import CHATTER, CITATION, EMERGENCY, MARKUP, QUESTION, ROOF_WORK
from tests.fakes import slack, telegram
from tests.fakes.running_bot import RunningBot

PICTURE = {"file_id": "1", "file_unique_id": "1", "width": 9, "height": 9}
STICKER = PICTURE | {"type": "regular", "is_animated": False, "is_video": False}


@pytest.mark.parametrize(
    ("content", "reply"),
    [
        ({"text": ""}, "can't read"),
        ({"text": " \n "}, "can't read"),
        ({"sticker": STICKER}, "can't read"),
        ({"photo": [PICTURE]}, "can't read"),
        ({"photo": [PICTURE], "caption": QUESTION}, CITATION),
        ({"text": "ladder " * 15_000}, "too long"),
        ({"text": "/hazard " + "x" * 100_000}, "not on a site's crew"),
        ({"text": f"{QUESTION} \ud83d\x00"}, CITATION),
        ({"text": "👷" * 400}, ""),
    ],
    ids=["empty", "blank", "sticker", "photo", "caption", "huge", "huge command", "half an emoji", "emoji"],
)
async def test_odd_input_in_telegram_gets_a_clear_reply(worker, content, reply):
    worker.send(**content)
    assert reply in (await worker.hears()).text


async def test_an_update_that_cannot_be_read_holds_up_nothing(bot, worker):
    bot.telegram.deliver(worker.chat, "callback_query", {"id": "1"})
    bot.telegram.deliver(worker.chat, "poll_answer", 7)
    assert CITATION in (await worker.asks(QUESTION)).text


@pytest.mark.parametrize("data", ["got:x:y", "more:1", "topic:none", "pass:", "command:set", "command:start"])
async def test_a_button_that_we_never_made_gets_a_plain_reply(worker, data):
    worker.press(await worker.asks("hello"), data=data)
    assert "went wrong" not in (await worker.hears()).text


async def test_odd_input_in_slack_gets_a_clear_reply_and_loses_nothing(site):
    foreman = site.foreman
    assert "too long" in (await foreman.asks(f"{ROOF_WORK}. " * 2500)).text
    assert "/tailgate" in (await foreman.asks("", mention=True)).text
    photo = {"subtype": "file_share", "files": [{"id": "F1", "mimetype": "image/png"}]}
    assert "can't read" in (await foreman.in_private().asks("", **photo)).text
    assert "Workers: 6" in (await foreman.orders("site")).text


async def test_peoples_words_ping_nobody_and_break_no_markup(bot, site):
    worker = await site.hire(MARKUP)
    await worker.asks(f"/hazard {MARKUP}")
    report = await site.foreman.hears()
    assert report.text.count(MARKUP) == 2
    site.foreman.send(MARKUP, thread=report.id)
    assert (await worker.hears()).text.count(MARKUP) == 2
    await site.foreman.hears("Passed on")
    assert MARKUP in (await site.foreman.orders(f"set name {MARKUP}")).text
    assert MARKUP in (await site.foreman.orders("crew")).text
    assert MARKUP in (await site.foreman.orders("today")).text
    assert MARKUP in (await worker.hears()).text
    assert (await site.new_invite()).file
    assert not [each.pings for each in bot.slack.sent[site.foreman.channel] if each.pings]


async def test_a_long_reply_is_split_within_telegrams_limit_and_no_part_is_sent_twice(bot, site):
    worker = await site.hire()
    await worker.asks("/hazard loose plank")
    bot.telegram.fail(worker.chat, None, None, "429")
    site.foreman.send("👷<&> " * 1500, thread=(await site.foreman.hears()).id)
    await bot.idle()
    assert len(worker.unread) > 2
    assert sum(each.text.count("👷") for each in worker.unread) == 1500


async def test_each_person_has_a_rate_limit_that_an_emergency_passes(bot):
    flooder = bot.slack.user()
    for _ in range(40):
        flooder.send(CHATTER)
    await bot.idle()
    assert CITATION in (await flooder.asks(QUESTION)).text
    for _ in range(35):
        await flooder.press(bot.slack.sent[flooder.channel][0], value="nothing")
    await bot.idle()
    flooder.send(QUESTION)
    await bot.idle()
    assert ["lot of messages" in each.text for each in flooder.unread] == [True]
    flooder.send(EMERGENCY)
    await flooder.hears("911")
    assert CITATION in (await bot.slack.user().asks(QUESTION)).text


async def test_slack_requests_need_a_fresh_signature(bot):
    person = bot.slack.user()
    event = {"type": "message", "channel": person.channel, "user": person.id, "text": QUESTION, "ts": "1.1"}
    body = json.dumps({"type": "event_callback", "team_id": slack.TEAM, "event_id": "Ev1", "event": event})
    assert await bot.slack.post_signed(body, secret="another") == 401
    assert await bot.slack.post_signed(body, age=400) == 401
    assert await bot.slack.post_signed("{not json") == 400
    assert await bot.slack.post_signed(json.dumps({"type": "url_verification", "challenge": "x"})) == 200
    await bot.idle()
    assert not person.unread
    assert [await bot.slack.post_signed(body, retry=retry) for retry in range(3)] == [200] * 3
    await bot.idle()
    assert len(person.unread) == 1


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"telegram_webhook_secret": " "}, "TAILGATE_TELEGRAM_WEBHOOK_SECRET"),
        ({"slack_signing_secret": ""}, "TAILGATE_SLACK_BOT_TOKEN needs"),
        ({"telegram_token": "1:wrong", "slack_bot_token": ""}, "TAILGATE_TELEGRAM_TOKEN"),
        ({"slack_bot_token": "xoxb-wrong", "telegram_token": ""}, "TAILGATE_SLACK_BOT_TOKEN"),
    ],
)
async def test_an_empty_secret_or_a_wrong_token_stops_the_start(tmp_path, settings, named):
    async with (
        telegram.FakeTelegram() as one,
        slack.FakeSlack() as other,
        RunningBot(tmp_path, one, other, webhook=True, local_worker=False, **settings) as stopped,
    ):
        await stopped.launch()
        assert await stopped.exit_code() != 0
        assert named in stopped.log
        assert "Traceback" not in stopped.log
        assert "wrong" not in stopped.log


async def test_sends_wait_as_long_as_asked_and_keep_their_order(bot, worker):
    bot.telegram.fail(worker.chat, "429", "500")
    started = time.time()
    for text in (QUESTION, "hello", "thanks"):
        worker.send(text)
    replies = [await worker.hears() for _ in range(3)]
    assert replies[0].at >= started + bot.telegram.retry_after
    assert all(words in each.text for words, each in zip((CITATION, "Hello", "welcome"), replies, strict=True))


async def test_a_reply_meant_for_one_person_is_not_made_public_by_a_fault(bot, site):
    bot.slack.fail(site.foreman.channel, "429", "500")
    assert (await site.foreman.orders("crew")).only_for == site.foreman.id


async def test_a_send_with_no_known_outcome_is_repeated(bot, worker):
    bot.telegram.fail(worker.chat, "drop")
    worker.send(QUESTION)
    await bot.idle()
    assert [each.unconfirmed for each in worker.unread] == [True, False]


async def test_health_and_metrics_are_served(bot, worker):
    await worker.asks(QUESTION)
    assert json.loads((await bot.get("/healthz"))[1]) == dict.fromkeys(["telegram", "slack", "redis", "worker"], "ok")
    assert 'tailgate_received_total{kind="text",platform="telegram"}' in (await bot.get("/metrics"))[1]


async def test_the_debug_log_holds_no_token_and_nobodys_words(bot, site):
    worker = await site.hire("Zachariah")
    await worker.asks(QUESTION)
    await bot.slack.post_signed(json.dumps({"text": ROOF_WORK}), secret="another")
    private = [telegram.TOKEN.partition(":")[2], slack.BOT_TOKEN, slack.SIGNING_SECRET, site.invite, "Zachariah"]
    assert [each for each in [*private, "fire watch", "roof trusses"] if each in bot.log] == []
