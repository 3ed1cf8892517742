import asyncio

import numpy as np
import pytest

from adapters.redis.job_client import JobClient
from adapters.speech.audio import RATE
from adapters.speech.clips import MOST_CLIPS_AT_ONCE, SPEECH, ClipClient
from core.chat.voice import ClipTooLong
from core.errors import Overloaded
from tests.chat.lines import CITATION, EMERGENCY, QUESTION, SPANISH_QUESTION
from tests.fakes.platform import until
from tests.fakes.running_bot import running_bot
from tests.fakes.slack import FakeSlack
from tests.voice.speaking import encode, site_noise

NOISE = encode(0.1 * site_noise(3 * RATE))


async def test_a_spoken_question_is_shown_back_and_answered_and_a_typed_one_overtakes_it(bot, spoken):
    worker = bot.telegram.user()
    worker.send_voice(spoken("How often does a trench get inspected?"))
    worker.send(QUESTION)
    typed = await worker.hears()
    assert CITATION in typed.text
    assert "trench" in (await worker.hears("🎤")).text.lower()
    assert "1926.651(k)" in (await worker.hears()).text
    assert "trench get" not in bot.log.lower()


async def test_spanish_is_heard_as_spanish_whatever_the_apps_language(bot, spoken):
    worker = bot.telegram.user(language="en")
    worker.send_voice(spoken(SPANISH_QUESTION, "es"))
    assert "se necesita" in (await worker.hears("🎤")).text


async def test_a_spoken_emergency_gets_the_number(bot, spoken):
    worker = bot.telegram.user()
    worker.send_voice(spoken(EMERGENCY))
    await worker.hears("Call 911 now")
    assert "not breathing" in (await worker.hears("🎤")).text


async def test_a_slack_clip_is_a_post_and_deleting_it_withdraws_the_replies(bot, spoken):
    foreman = bot.slack.user()
    clip = foreman.send_clip(spoken("Digging a trench for the sewer line today", container="mp4", codec="aac"))
    heard, talk = await foreman.hears("🎤"), await foreman.hears()
    assert "trench" in heard.text
    assert heard.under == talk.under == clip["ts"]
    assert "trench" in talk.text.lower()
    foreman.delete(clip)
    await until(lambda: heard.deleted and talk.deleted, "both replies to be withdrawn")


@pytest.mark.parametrize("audio", [NOISE, encode(np.zeros(RATE)), b"not audio"], ids=["noise", "silence", "junk"])
async def test_what_is_not_speech_is_not_answered(bot, audio):
    worker = bot.telegram.user()
    worker.send_voice(audio)
    assert "911" in (await worker.hears("I couldn't make that out")).text
    await bot.idle()
    assert not worker.unread


@pytest.mark.parametrize("claim", [{"duration": 61}, {"duration": 5, "file_size": 5 * 2**20 + 1}])
async def test_a_long_or_large_note_is_refused_without_being_fetched(bot, claim):
    voice = {"file_id": "would-fail-to-download", "file_unique_id": "any"} | claim
    assert "under 60 seconds and 5 MB" in (await bot.telegram.user().asks(None, voice=voice)).text


async def test_a_note_that_is_longer_than_it_claims_is_refused(bot):
    worker = bot.telegram.user()
    worker.send_voice(encode(np.zeros(65 * RATE)), seconds=3)
    await worker.hears("under 60 seconds")


async def test_a_caption_is_answered_even_when_its_clip_is_refused(bot):
    foreman = bot.slack.user()
    foreman.send_clip(NOISE, seconds=200, text=QUESTION)
    await foreman.hears("under 60 seconds")
    await foreman.hears(CITATION)


async def test_the_slack_token_goes_to_no_other_server(bot):
    async with FakeSlack() as other:
        other.files["F1"] = NOISE  # fetching it would end in "couldn't make that out"
        foreman = bot.slack.user()
        foreman.send_clip(NOISE, url=f"{other.root}/files/F1")
        await foreman.hears("can't listen")
    assert "not kept by Slack" in bot.log


async def test_talk_in_a_group_is_not_listened_to(bot):
    member = bot.telegram.user().within(bot.telegram.group())
    member.send_voice(NOISE)
    await bot.idle()
    assert not member.unread


async def test_without_its_model_it_says_so_and_still_answers_typed_questions(library_dir, tmp_path):
    (empty := tmp_path / "no-model").mkdir()
    async with running_bot(library_dir, tmp_path / "data", speech_model=empty) as bot:
        worker = bot.telegram.user()
        worker.send_voice(NOISE)
        await worker.hears("I can't listen to voice messages just now")
        assert CITATION in (await worker.asks(QUESTION)).text
        assert "could not be loaded" in bot.log
        async with bot.redis() as redis:
            assert await redis.xlen(SPEECH.urgent) == 0


async def test_a_flood_of_clips_is_turned_away_before_it_fills_the_inbox(bot):
    release = asyncio.Event()

    async def stalled_download(_):
        await release.wait()
        raise ClipTooLong

    async with bot.redis() as redis:
        client = ClipClient(JobClient(redis, SPEECH, grace=1), {"telegram": stalled_download})
        held = [asyncio.create_task(client.transcribe("telegram", "id", "en")) for _ in range(MOST_CLIPS_AT_ONCE)]
        await asyncio.sleep(0)
        with pytest.raises(Overloaded):
            await client.transcribe("telegram", "id", "en")
        release.set()
        await asyncio.gather(*held, return_exceptions=True)
        with pytest.raises(ClipTooLong):
            await client.transcribe("telegram", "id", "en")
