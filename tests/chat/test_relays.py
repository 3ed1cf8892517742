import pytest

from tests.chat.lines import EMERGENCY, QUESTION, UNANSWERABLE

IMAGE = b"\xff\xd8 a photograph"


async def test_worker_and_foreman_talk_both_ways_and_a_correction_follows(site):
    worker = await site.hire()
    worker.press(await worker.asks(UNANSWERABLE), "Ask my foreman")
    passed = await site.foreman.hears("Question from Ana")
    said = site.foreman.send("Time and a half", thread=passed.id)
    reply = await worker.hears("Time and a half")
    assert (await site.foreman.hears("Passed on")).under == passed.id

    worker.send("and on holidays?", replying_to=reply)
    assert (await site.foreman.hears("and on holidays?")).under == passed.id
    site.foreman.edit(said, "Double time")
    assert "Double time" in (await worker.hears("Corrected reply")).text


async def test_a_reply_to_an_old_sites_foreman_reaches_no_channel(bot, site, open_site):
    worker, other = await site.hire(), await open_site(bot, "hilltop")
    receipt = await worker.asks("/hazard loose plank by the east stairs")
    await other.new_invite()
    await worker.asks(f"/start {other.invite}")
    await worker.asks("still loose", replying_to=receipt)
    await bot.idle()
    assert not [each for foreman in (site.foreman, other.foreman) for each in foreman.unread if "still" in each.text]


async def test_a_bare_hazard_command_takes_the_next_message(site):
    worker = await site.hire()
    await worker.asks("/hazard")
    assert "too long" in (await worker.asks("loose plank " * 100)).text
    assert "in your site's channel" in (await worker.asks("Can of gas next to the welder")).text
    assert "Can of gas" in (await site.foreman.hears("Hazard reported")).text
    assert "in your site's channel" not in (await worker.asks("ladder angle")).text


@pytest.mark.parametrize("instead", ["never mind", QUESTION, "/site"])
async def test_anything_else_ends_the_wait_for_a_hazard(bot, site, instead):
    worker = await site.hire()
    for text in ("/hazard", instead, "my boss is a pain"):
        await worker.asks(text)
    await bot.idle()
    assert not site.foreman.unread


async def test_a_hazards_photo_goes_into_its_thread(site):
    worker = await site.hire()
    worker.send_photo(IMAGE, "/hazard open hole")
    report, photo = await site.foreman.hears("open hole"), await site.foreman.hears()
    assert (photo.file, photo.under) == (IMAGE, report.id)

    worker.send_photo(IMAGE)
    worker.press(await worker.hears("can't read photos"), "Report this")
    report, photo = await site.foreman.hears("Hazard reported"), await site.foreman.hears()
    assert (photo.file, photo.under) == (IMAGE, report.id)


@pytest.mark.logs_an_error
async def test_a_photo_that_cannot_be_fetched_is_said_to_be_missing(bot, site):
    worker = await site.hire()
    worker.send(
        photo=[{"file_id": "gone", "file_unique_id": "g", "width": 9, "height": 9}], caption="/hazard open hole"
    )
    await site.foreman.hears("open hole")
    await worker.hears("could not pass on the photo")


async def test_one_emergency_is_one_alert_with_its_gist_in_the_foremans_language(site):
    worker = await site.hire()
    await worker.asks("se cayo juan del andamio")
    alert = await site.foreman.hears("Emergency reported")
    assert "It sounds like a fall" in alert.text
    await worker.hears()
    assert "911" in (await worker.asks("esta sangrando mucho de la cabeza")).text
    more = await site.foreman.hears("sangrando")
    assert (more.under, more.pings) == (alert.id, alert.pings)
    worker.send("ya llego la ambulancia")
    assert (await site.foreman.hears("ambulancia")).under == alert.id


async def test_after_an_alert_the_place_is_passed_on_and_a_later_message_cannot_call_it_off(bot, site):
    worker = await site.hire()
    await worker.asks(EMERGENCY)
    await worker.hears("For half an hour")
    await worker.asks("east stairs")
    await site.foreman.hears("east stairs")
    worker.press(await worker.asks("he is bleeding badly from the head"), "No emergency")
    await bot.idle()
    assert not [each for each in site.foreman.unread if "not an emergency" in each.text]


async def test_after_a_false_alarm_the_next_emergency_is_a_new_one(site):
    worker = await site.hire()
    worker.press(await worker.asks(EMERGENCY), "No emergency")
    await site.foreman.hears("not an emergency")
    worker.send(EMERGENCY)
    assert (await site.foreman.hears("Emergency reported")).under is None


async def test_a_forwarded_follow_up_carries_its_question(site):
    worker = await site.hire()
    await worker.asks(falls := "at what height do I need fall protection?")
    worker.press(await worker.asks("and on a scaffold?"), "👎")
    worker.press(await worker.hears(), "Ask my foreman")
    assert f"{falls} – and on a scaffold?" in (await site.foreman.hears("Question from")).text
