"""The files in deploy/ and the example settings agree with the code. Their syntax is for .ci/check-deploy."""

import re
import subprocess
import sys

import yaml

from adapters.slack.scopes import SCOPES
from bot.settings import Settings
from tests.fakes.running_bot import ROOT

VARIABLES = {f"TAILGATE_{name.upper()}" for name in Settings.model_fields}
MANIFEST = yaml.safe_load((ROOT / "deploy/slack-manifest.yaml").read_text())
EXAMPLE = re.findall(r"^#(TAILGATE_\w+)=(.*)$", (ROOT / ".env.example").read_text(), re.MULTILINE)

# From Slack's reference: the scopes that each method and event needs.
NEEDS = {
    "apps_connections_open": set(),
    "auth_test": set(),
    "views_open": set(),
    "chat_postMessage": {"chat:write"},
    "chat_update": {"chat:write"},
    "chat_delete": {"chat:write"},
    "conversations_info": {"channels:read", "groups:read"},
    "conversations_replies": {"channels:history", "groups:history", "im:history"},
    "files_info": {"files:read"},
    "files_upload_v2": {"files:write"},
    "users_info": {"users:read"},
    "app_mention": {"app_mentions:read"},
    "message.channels": {"channels:history"},
    "message.groups": {"groups:history"},
    "message.im": {"im:history"},
}


def test_the_manifest_asks_for_the_scopes_that_doctor_checks():
    assert sorted(MANIFEST["oauth_config"]["scopes"]["bot"]) == sorted(SCOPES)
    assert [each["command"] for each in MANIFEST["features"]["slash_commands"]] == ["/tailgate"]


def test_the_scopes_and_events_are_those_that_the_code_uses():
    code = "".join(path.read_text() for path in (ROOT / "adapters/slack").glob("*.py"))
    methods = set(re.findall(r"\b_client\.([a-z]+_\w+)\(", code))
    events = MANIFEST["settings"]["event_subscriptions"]["bot_events"]
    assert {event.partition(".")[0] for event in events} == set(re.findall(r'\.event\("(\w+)"\)', code))
    without_a_method = {"commands", "files:read"}  # a clip is downloaded by its URL
    assert without_a_method.union(*(NEEDS[each] for each in [*methods, *events])) == SCOPES.keys()


def test_the_example_and_the_manual_have_every_setting():
    assert sorted(name for name, _ in EXAMPLE) == sorted(VARIABLES)
    assert set(re.findall(r"TAILGATE_[A-Z_]+", (ROOT / "docs/settings.md").read_text())) == VARIABLES


def test_the_example_shows_the_defaults():
    shown = {name.removeprefix("TAILGATE_").lower(): value for name, value in EXAMPLE if value}
    settings = Settings(_env_file=None, **shown)
    for name, field in Settings.model_fields.items():
        if not name.endswith("_dir"):
            assert (getattr(settings, name) if name in shown else None) == field.default, name


def test_deploy_names_only_real_settings():
    text = (
        "".join(path.read_text() for path in (ROOT / "deploy").rglob("*.*")) + (ROOT / "deploy/Dockerfile").read_text()
    )
    assert set(re.findall(r"TAILGATE_[A-Z_]+", text)) <= VARIABLES


def test_help_imports_nothing_heavy():
    heavy = "aiohttp jinja2 numpy pydantic redis slack_sdk telegram torch".split()
    program = f"import sys, bot.cli; print([name for name in {heavy} if name in sys.modules])"
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True) == "[]\n"
