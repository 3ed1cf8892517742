"""`tailgate setup`."""

import asyncio
import io
import os
import re
import shutil
import sys
from collections.abc import AsyncIterator, Callable, Mapping
from pathlib import Path
from typing import NamedTuple

import typer
from dotenv import dotenv_values, set_key
from pydantic import HttpUrl, SecretStr, ValidationError

from adapters.saving import save_privately
from bot.findings import Finding
from bot.settings import Settings
from bot.tokens import UNREACHABLE, check_slack, check_telegram
from core.errors import BadInput
from core.locale import REGIONS

_TOKEN = re.compile(r"[\w:.-]+", re.ASCII)


class _Platform(NamedTuple):
    steps: str
    tokens: dict[str, str]
    """What each is called on the platform, by setting."""
    check: Callable[[Settings], AsyncIterator[Finding]]


def _platforms(held: Mapping[str, str]) -> list[_Platform]:
    over_http = held.get("TAILGATE_SLACK_SIGNING_SECRET") and not held.get("TAILGATE_SLACK_APP_TOKEN")
    return [
        _Platform(
            "Telegram, where workers ask\n"
            "  1. In Telegram, send /newbot to @BotFather, and give the bot a name.\n"
            "  2. Copy the token from the reply. It looks like 123456:ABC-DEF.",
            {"telegram_token": "Telegram token"},
            check_telegram,
        ),
        _Platform(
            "Slack, where foremen post\n"
            "  1. At https://api.slack.com/apps, choose Create New App, From a manifest,\n"
            "     and paste deploy/slack-manifest.yaml.\n"
            "  2. Under Install App, install it, and copy the Bot User OAuth Token (xoxb-).\n"
            "  3. Under Basic Information, make an App-Level Token (xapp-) with the scope connections:write.",
            {"slack_bot_token": "Slack bot token"} | ({} if over_http else {"slack_app_token": "Slack app token"}),
            check_slack,
        ),
    ]


def _variable(setting: str) -> str:
    return f"TAILGATE_{setting.upper()}"


def _ask_token(label: str, held: str, *, optional: bool) -> str:
    hint = "; Enter keeps the present one" if held else "; Enter skips" if optional else ""
    while True:
        typed = typer.prompt(f"{label} (hidden{hint})", "", show_default=False, hide_input=sys.stdin.isatty())
        token = str(typed).strip().strip("'\"") or held
        if _TOKEN.fullmatch(token) or (optional and not token):
            return token
        print("A token is one word, of letters, digits and the marks : . - _")


async def _check(platform: _Platform, tokens: Mapping[str, str], held: Mapping[str, str]) -> list[Finding]:
    # Not validated as a whole: the settings may be incomplete until this has run.
    servers = {name: held.get(_variable(name)) for name in ("telegram_base_url", "slack_base_url")}
    try:
        urls = {name: HttpUrl(url) for name, url in servers.items() if url}
    except ValidationError:
        raise BadInput("TAILGATE_TELEGRAM_BASE_URL or TAILGATE_SLACK_BASE_URL is not a URL.") from None
    settings = Settings.model_construct().model_copy(update=urls | {name: SecretStr(t) for name, t in tokens.items()})
    return [finding async for finding in platform.check(settings)]


def _working_tokens(platform: _Platform, held: Mapping[str, str]) -> dict[str, str]:
    print(f"\n{platform.steps}")
    while True:
        tokens: dict[str, str] = {}
        for name, label in platform.tokens.items():
            tokens[name] = _ask_token(label, held.get(_variable(name), ""), optional=not tokens)
            if not tokens[name]:
                return {}
        found = asyncio.run(_check(platform, tokens, held))
        print(*found, sep="\n")
        faults = [finding.text for finding in found if finding.level == "FAULT"]
        rejected = any("rejected" in text for text in faults)
        if not faults or (not rejected and typer.confirm("Keep it all the same?", UNREACHABLE not in faults[0])):
            return tokens
        if not typer.confirm("Try again?", True):
            return {}


def walk_through(path: Path) -> None:
    """Nothing is written until the end."""
    try:
        text = path.read_text(encoding="utf-8") if path.exists() else ""
    except (OSError, UnicodeError) as error:
        raise BadInput(f"{path} cannot be read: {error}") from error
    sources = [*dotenv_values(stream=io.StringIO(text)).items(), *os.environ.items()]
    held = {name.upper(): value for name, value in sources if value}

    print(f"This writes {path.absolute()}. You can run it again at any time.\n")
    usual, region = held.get("TAILGATE_REGION", "us").lower(), ""
    while region not in REGIONS:
        region = typer.prompt(f"Whose law applies ({', '.join(REGIONS)})", usual).strip().lower()
    chosen: dict[str, str] = {"region": region}
    for platform in _platforms(held):
        chosen |= _working_tokens(platform, held)

    values = {_variable(name): value for name, value in chosen.items()}
    save_privately(path, text.encode())
    for name, value in values.items():
        set_key(path.resolve(), name, value, quote_mode="never")  # which Docker, systemd and Kustomize all read alike
    print(f"\nWrote {path}, which only you can read.")
    for name, value in values.items():
        if os.environ.get(name, value) not in (value, ""):
            print(f"{name} is also set in the environment, which wins over {path}. Unset it.")
    command = "tailgate" if shutil.which("tailgate") else sys.argv[0]
    print(f"Next, from this folder: `{command} run`. `{command} doctor` checks the rest.")
    if "slack_bot_token" in chosen:
        print("Then invite the bot to each site's Slack channel: /invite @Tailgate")
