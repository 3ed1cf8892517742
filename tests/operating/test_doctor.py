import pytest
from msgspec.structs import replace

from adapters.library.database import Batch, Database, Section
from adapters.question_lists import load_lists
from adapters.redis.server import local_server
from bot.doctor import findings
from bot.tokens import check_slack
from tests.fakes.platform import free_port
from tests.fakes.slack import FakeSlack
from tests.fakes.telegram import FakeTelegram
from tests.operating.sample import RULE, memory_of, new_site, settings_in, tailgate


async def examined(folder, **settings):
    return [each async for each in findings(settings_in(folder, cache_dir=folder / "cache", **settings))]


def faults(found):
    assert all(each.mend for each in found if each.level == "FAULT")
    return {each.subject: each.text for each in found if each.level == "FAULT"}


async def test_a_bare_machine_with_bad_tokens_is_told_how_to_mend_each_fault(tmp_path):
    async with FakeTelegram() as telegram, FakeSlack(socket_mode=True) as slack:
        wrong = {"telegram_token": "1:wrong-secret", "slack_app_token": "xapp-wrong-secret"}
        wrong["redis_url"] = f"redis://:wrong-secret@127.0.0.1:{free_port()}"
        settings = telegram.settings | slack.settings | wrong
        done = await tailgate(tmp_path, "doctor", cache_dir=tmp_path / "cache", **settings)
    assert done.returncode == 1
    lines = done.stdout.splitlines()
    found = {line.split()[1]: lines[at + 1] for at, line in enumerate(lines) if line.startswith("FAULT")}
    assert found.keys() == {"Redis", "Models", "Data", "Telegram", "Slack"}
    assert all("Mend: " in line for line in found.values())
    assert "wrong-secret" not in done.stdout + done.stderr


async def test_a_redis_that_forgets_and_has_no_worker(tmp_path):
    async with local_server(tmp_path / "redis", durable=False) as server:
        found = faults(await examined(tmp_path, redis_url=server.url))
    assert "append-only" in found["Redis"]
    assert found["Worker"] == "None is running."


async def test_a_stopped_bot_is_no_fault_but_a_sites_missing_law_is(tmp_path):
    async with memory_of(settings_in(tmp_path)) as memory:
        await memory.save_site(new_site(region="kr"))
    found = await examined(tmp_path)
    assert faults(found).keys() == {"Models", "Data"}
    assert any("tailgate fetch --region kr" in each.mend for each in found if each.level == "FAULT")


async def test_a_rule_that_changed_since_its_summary_is_named(tmp_path):
    cite = load_lists("us").entries[0].cite
    section = cite.partition("(")[0]
    paragraph = replace(RULE, key=cite, section=section)
    Database(settings_in(tmp_path).library_file).store([Batch("x", "us", "rules", [Section(section, [paragraph])])])
    assert any("have changed" in each.text and cite in each.text for each in await examined(tmp_path))


async def test_a_damaged_library_and_a_damaged_model(tmp_path):
    settings = settings_in(tmp_path)
    settings.data_dir.mkdir()
    settings.library_file.write_text("not a database, but long enough to be taken for the header of one" * 9)
    settings.models.folder("read", tmp_path / "cache", "cpu").mkdir(parents=True)
    found = faults(await examined(tmp_path, device="cpu"))
    assert "not a database" in found["Data"]
    assert "does not run" in found["Models"]


@pytest.mark.parametrize("scope", ["channels:history", "files:read"])
async def test_a_missing_scope_is_named(tmp_path, scope):
    async with FakeSlack() as slack:
        slack.scopes.remove(scope)
        settings = settings_in(tmp_path, http_port=1, **slack.settings)
        assert faults([each async for each in check_slack(settings)])["Slack"].count(scope) == 1
