import stat

import pytest
from dotenv import dotenv_values

from tests.fakes.platform import free_port
from tests.fakes.slack import APP_TOKEN, BOT_TOKEN, FakeSlack
from tests.fakes.telegram import TOKEN, FakeTelegram
from tests.operating.sample import tailgate


@pytest.fixture
async def servers():
    async with FakeTelegram() as telegram, FakeSlack() as slack:
        yield {"telegram_base_url": telegram.root, "slack_base_url": f"{slack.root}/api/"}


async def test_it_checks_each_token_asks_again_and_keeps_other_lines(servers, tmp_path):
    kept = "# mine\nOTHER='a b'\nTAILGATE_PUSH_TIME=07:00\n"
    (env := tmp_path / ".env").write_text(f"{kept}TAILGATE_SLACK_BOT_TOKEN=xoxb-old\n")
    typed = ["mars", "KR", "two words", "1:wrong", "y", f" {TOKEN} ", "", APP_TOKEN, "y", BOT_TOKEN, APP_TOKEN]
    done = await tailgate(tmp_path, "setup", typed="\n".join(typed) + "\n", **servers)
    assert done.returncode == 0, done.stdout
    assert "TAILGATE_TELEGRAM_TOKEN was rejected" in done.stdout
    assert "TAILGATE_SLACK_BOT_TOKEN was rejected: invalid_auth" in done.stdout
    assert not any(token in done.stdout + done.stderr for token in (TOKEN, BOT_TOKEN, APP_TOKEN))
    assert env.read_text().startswith(kept)
    assert stat.S_IMODE(env.stat().st_mode) == 0o600
    names = ["REGION", "TELEGRAM_TOKEN", "SLACK_BOT_TOKEN", "SLACK_APP_TOKEN"]
    assert [dotenv_values(env)[f"TAILGATE_{name}"] for name in names] == ["kr", TOKEN, BOT_TOKEN, APP_TOKEN]


async def test_a_token_that_cannot_be_checked_is_kept_only_on_request(servers, tmp_path):
    servers["telegram_base_url"] = f"http://127.0.0.1:{free_port()}"
    done = await tailgate(tmp_path, "setup", typed=f"\n{TOKEN}\ny\n\n", **servers)
    assert "cannot be reached" in done.stdout
    assert (tmp_path / ".env").read_text() == f"TAILGATE_REGION=us\nTAILGATE_TELEGRAM_TOKEN={TOKEN}\n"


async def test_giving_up_halfway_writes_nothing(servers, tmp_path):
    assert (await tailgate(tmp_path, "setup", typed=f"us\n{TOKEN}\n", **servers)).returncode == 1
    assert not (tmp_path / ".env").exists()
