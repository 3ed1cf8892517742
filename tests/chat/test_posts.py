import re

import pytest

from tests.chat.lines import CHATTER, CITATION, QUESTION, ROOF_WORK, TRENCH_WORK
from tests.fakes.platform import until


async def test_a_post_gets_its_fields_and_the_closest_accident_in_its_thread(site):
    talk = site.talk
    assert talk.under == site.post["ts"]
    assert "Workers: 6" in talk.text.splitlines()[0]
    assert re.search(r"\(\d{4}-\d\d-\d\d\)", talk.text)
    assert re.search(r"\d+% similar", talk.text)
    assert "That site:" in talk.text
    assert "osha.gov" in talk.links[0]


async def test_the_first_post_makes_a_site_in_the_foremans_time_zone(site):
    about = (await site.foreman.orders("site")).text
    assert about.startswith("riverside")
    assert "06:30 (America/Chicago)" in about


async def test_a_button_gives_another_case_each_time(site):
    links = {site.talk.links[0]}
    for _ in range(2):
        await site.foreman.press(site.talk, "Another case")
        links.add((await site.foreman.hears()).links[0])
    assert len(links) == 3


@pytest.mark.parametrize("correction", ["actually we have 12 guys", "12 workers", "sorry, crew of 12 not 6"])
async def test_a_reply_in_the_thread_corrects_a_field(site, correction):
    assert "Workers: 12" in (await site.foreman.asks(correction, thread=site.post["ts"])).text
    assert "Workers: 12" in site.talk.text


async def test_other_work_in_the_thread_redoes_the_match_and_deleting_it_undoes_that(site):
    first = site.talk.links[0]
    correction = site.foreman.send(TRENCH_WORK, thread=site.post["ts"])
    await site.foreman.hears("Noted")
    assert site.talk.links[0] != first
    site.foreman.delete(correction)
    await until(lambda: site.talk.links[0] == first)


async def test_a_question_in_the_thread_is_answered_and_changes_nothing(site):
    reply = await site.foreman.asks("do I need a firewatch to weld", thread=site.post["ts"])
    assert CITATION in reply.text
    assert not site.talk.edits


async def test_the_menu_corrects_and_clears_fields(site):
    view = await site.foreman.press(site.talk, "Correct the details")
    assert len(view["blocks"]) == 18
    await site.foreman.submit(view, weather="rain", workers="14")
    await site.foreman.hears("Noted")
    understood = site.talk.text.splitlines()[0]
    assert "Workers: 14" in understood
    assert "Rain" in understood
    await site.foreman.submit(await site.foreman.press(site.talk, "Correct the details"), weather=None)
    await site.foreman.hears("Noted")
    assert "Weather" not in site.talk.text.splitlines()[0]


async def test_the_menu_refuses_a_number_that_it_cannot_read(site):
    await site.foreman.submit(await site.foreman.press(site.talk, "Correct the details"), workers="plenty")
    await site.foreman.hears("nothing was changed")
    assert not site.talk.edits


async def test_an_edit_updates_the_fields_and_the_reply(bot, site):
    first = site.talk.links[0]
    site.foreman.edit(site.post, TRENCH_WORK)
    await site.foreman.sees_change(site.talk, "Workers: 4")
    assert site.talk.links[0] != first
    assert "Workers: 4" in (await site.foreman.orders("site")).text


@pytest.mark.parametrize("has_replies", [False, True])
async def test_a_deletion_withdraws_the_fields_and_the_reply(site, has_replies):
    site.foreman.delete(site.post, has_replies=has_replies)
    await until(lambda: site.talk.deleted)
    assert "Workers" not in (await site.foreman.orders("site")).text
    await site.foreman.press(site.talk, "Correct the details")
    await site.foreman.hears("too old")


async def test_a_post_that_arrives_after_its_own_edit_or_deletion_does_not_undo_it(bot):
    foreman = bot.slack.user()
    edited, deleted = (
        {"type": "message", "channel": foreman.channel, "user": foreman.id, "text": ROOF_WORK, "ts": bot.slack.new_ts()}
        for _ in range(2)
    )
    foreman.edit(edited, TRENCH_WORK)
    foreman.delete(deleted)
    talk = await foreman.hears()
    await bot.idle()
    bot.slack.emit(edited)
    bot.slack.emit(deleted)
    await bot.idle()
    assert "Workers: 4" in talk.text
    assert not foreman.unread


async def test_chatter_other_bots_and_link_previews_get_no_reply_but_a_question_does(bot, site):
    foreman = site.foreman
    foreman.send(CHATTER)
    foreman.send("thanks", thread=site.post["ts"])
    foreman.send("has anyone seen my blue thermos?")
    foreman.send(ROOF_WORK, bot_id="B9")
    foreman.send("has joined the channel", subtype="channel_join")
    foreman.send("", subtype="file_share", files=[{"id": "F1", "mimetype": "image/png"}])
    foreman.edit(site.post, ROOF_WORK)
    bot.slack.emit({"type": "reaction_added", "user": foreman.id})
    await bot.idle()
    assert not foreman.unread
    assert not site.talk.edits
    assert CITATION in (await foreman.asks(QUESTION)).text


async def test_the_settings_form_changes_every_setting(site):
    view = await site.foreman.command()
    changes = {"name": "Pier 9", "address": "9 Dock Rd", "timezone": "Asia/Seoul", "time": "7:15", "days": ["0", "5"]}
    await site.foreman.submit(view, region="kr", language="ko", **changes)
    about = (await site.foreman.hears()).text
    assert all(each in about for each in ("Pier 9", "9 Dock Rd", "Korea", "07:15 (Asia/Seoul) on Mon, Sat"))
    shown = {block["block_id"]: block["element"] for block in (await site.foreman.command("settings"))["blocks"]}
    assert shown["language"]["initial_option"]["value"] == "ko"


async def test_a_setting_that_cannot_be_read_is_refused_and_the_rest_are_kept(site):
    await site.foreman.submit(await site.foreman.command(), timezone="EST", time="25:00", name="Pier 9")
    about = (await site.foreman.hears()).text
    assert all(each in about for each in ("not a time zone", "not a time.", "Pier 9", "06:30 (America/Chicago)"))


async def test_an_address_is_never_taken_for_an_emergency(site):
    assert "Address:" in (await site.foreman.orders("set address man down, not breathing, call 911")).text


async def test_a_statement_of_the_sites_details_is_a_post_however_it_is_worded(bot):
    foreman = bot.slack.user(channel=bot.slack.channel())
    talk = await foreman.asks("For whoever is new, this one is a county library, $6M over 14 months, about 20 workers")
    assert "$6M" in talk.text
