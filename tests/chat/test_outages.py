"""One bot, on Telegram's webhook and Slack's Socket Mode, whose parts are stopped in turn."""

import asyncio
import signal

import psutil
import pytest

from tests.chat.lines import CITATION, EMERGENCY, QUESTION, TRENCH_WORK
from tests.fakes import slack, telegram
from tests.fakes.platform import until
from tests.fakes.running_bot import running_bot


@pytest.fixture(scope="module")
async def bot(library_dir, tmp_path_factory):
    folder = tmp_path_factory.mktemp("outages")
    async with running_bot(library_dir, folder, socket_mode=True, webhook=True, log_level="debug") as bot:
        yield bot


async def test_the_webhook_checks_its_secret_and_takes_an_update_once(bot, worker):
    update = worker.send(QUESTION)
    await worker.hears(CITATION)
    assert await bot.telegram.post_to_webhook(update) == 200
    assert await bot.telegram.post_to_webhook(["not", "an", "update"]) == 200
    for secret in ("", "another"):
        assert await bot.telegram.post_to_webhook(update | {"update_id": 10**6}, secret) == 403
    assert await bot.slack.post_signed("{}", secret="") == 404
    await bot.idle()
    assert not worker.unread


async def test_socket_mode_carries_posts_forms_and_buttons_and_reconnects(bot, site):
    await site.foreman.submit(await site.foreman.command(), name="Pier 9")
    await site.foreman.hears("Pier 9")
    await site.foreman.press(site.talk, "Another case")
    await site.foreman.hears("% similar")
    await bot.slack.drop_sockets()
    assert CITATION in (await site.foreman.asks(QUESTION)).text


async def test_with_no_worker_people_are_told_and_are_answered_when_it_is_back(bot, site):
    worker, frozen = await site.hire(), bot.part("worker")
    frozen.suspend()
    try:
        worker.send(f"{QUESTION} for welding")  # a listed question, word for word, needs no worker
        site.foreman.send(TRENCH_WORK)
        assert "911" in (await worker.asks(EMERGENCY)).text
        await site.foreman.hears("Emergency reported")
        for person in (worker, site.foreman):
            await person.hears("will answer when I'm back")
        assert (await bot.get("/healthz"))[0] == 503
    finally:
        frozen.kill()
    await worker.hears(CITATION)
    await site.foreman.hears("Workers: 4")


async def test_with_no_redis_an_emergency_is_answered_and_the_rest_when_it_is_back(bot, site):
    await site.foreman.orders("set address 12 Quay Street")
    hurt, asker = await site.hire("Ana"), await site.hire("Bo")
    await bot.idle()
    bot.telegram.fail(hurt.chat, "500")
    async with bot.redis_kept_down():
        assert "12 Quay Street" in (await hurt.asks(EMERGENCY)).text
        assert "when I'm back" in (await asker.asks(QUESTION)).text
        assert "when I'm back" in (await site.foreman.asks(TRENCH_WORK)).text
        with pytest.raises(AssertionError, match="shown the user an error"):
            await site.foreman.command()
        await site.foreman.hears("try again")
        assert len(bot.telegram.pending) == 2
        assert not asker.unread
    await asker.hears(CITATION)
    await site.foreman.hears("Emergency reported by Ana")
    assert "I have alerted" in (await hurt.hears()).text
    await site.foreman.hears("Workers: 4")


async def test_sigterm_finishes_what_is_in_hand_stops_its_parts_and_a_restart_remembers(bot, site):
    worker, waiting = await site.hire(), bot.telegram.user()
    await worker.asks("at what height do I need fall protection?")
    await bot.idle()
    parts = [bot.part("worker"), bot.part("redis")]
    parts[0].suspend()
    waiting.send(f"{QUESTION} for cutting")
    await until(lambda: not bot.telegram.pending)
    await asyncio.sleep(0.3)
    stopping = asyncio.create_task(bot.stop())
    await asyncio.sleep(0.3)
    parts[0].resume()
    assert await stopping == 0
    assert CITATION in waiting.unread[0].text
    assert not psutil.wait_procs(parts, timeout=0)[1]

    worker.send("and on a scaffold?")
    await bot.start()
    await worker.hears("1926.451(g)(1)")
    assert "Workers: 6" in (await worker.asks("/site")).text
    site.foreman.edit(site.post, TRENCH_WORK)
    await site.foreman.sees_change(site.talk, "Workers: 4")
    assert len(waiting.unread) == 1


async def test_after_sigkill_the_next_bot_takes_over_redis_and_sends_what_was_queued(bot, worker):
    redis = bot.part("redis")
    bot.telegram.fail(worker.chat, *["429"] * 3)
    before = bot.telegram.injected["429"]
    worker.send(QUESTION)
    await until(lambda: bot.telegram.injected["429"] > before)
    await bot.stop(signal.SIGKILL)
    await bot.start()
    await worker.hears(CITATION)
    assert bot.part("redis") == redis
    secrets = [telegram.TOKEN.partition(":")[2], slack.BOT_TOKEN, slack.APP_TOKEN, "fake-webhook-secret"]
    assert [each for each in [*secrets, "fire watch", "trusses", "Quay"] if each in bot.log] == []
    assert await bot.stop() == 0
    await until(lambda: not bot.part("redis"))
