"""Asks Telegram and Slack whether the tokens work. Nothing is sent to a chat, and no update is taken."""

from collections.abc import AsyncIterator, Awaitable
from contextlib import suppress

import aiohttp
from slack_sdk.errors import SlackApiError, SlackClientError
from slack_sdk.web.async_slack_response import AsyncSlackResponse
from telegram.error import InvalidToken, TelegramError

from adapters.slack.messenger import make_client
from adapters.slack.scopes import SCOPES
from adapters.telegram.transport import make_bot
from bot.findings import Finding
from bot.settings import Settings

UNREACHABLE = "It cannot be reached"

_SLACK_TOKENS = {
    "BOT": "Copy the Bot User OAuth Token (xoxb-) from OAuth & Permissions in the app's settings.",
    "APP": "Make an App-Level Token (xapp-) with connections:write under Basic Information, and turn on Socket Mode.",
}


def _session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(trust_env=True, timeout=aiohttp.ClientTimeout(total=10))


def _unreachable(platform: str, failure: Exception) -> Finding:
    # The failure's own words may hold the URL, and so the token.
    mend = f"Check the network, HTTPS_PROXY and TAILGATE_{platform.upper()}_BASE_URL."
    return Finding("FAULT", platform, f"{UNREACHABLE} ({type(failure).__name__}).", mend)


async def check_telegram(settings: Settings) -> AsyncIterator[Finding]:
    if not settings.telegram_token:
        yield Finding("note", "Telegram", "No token is set, so workers cannot reach the bot.", "Run `tailgate setup`.")
        return
    try:
        async with _session() as session:
            bot = make_bot(settings.telegram_token.get_secret_value(), str(settings.telegram_base_url), session)
            yield Finding("ok", "Telegram", f"The bot is @{(await bot.get_me()).username}.")
            if settings.telegram_webhook_url:
                with suppress(TelegramError):
                    webhook = await bot.get_webhook_info()
                    if webhook.last_error_message and webhook.pending_update_count:
                        mend = "Make TAILGATE_TELEGRAM_WEBHOOK_URL lead to /telegram/webhook over HTTPS."
                        yield Finding("FAULT", "Telegram", f"The webhook fails: {webhook.last_error_message}.", mend)
    except InvalidToken:
        mend = "Send /token to @BotFather in Telegram, and copy the whole token."
        yield Finding("FAULT", "Telegram", "TAILGATE_TELEGRAM_TOKEN was rejected.", mend)
    except (TelegramError, TypeError, KeyError) as failure:  # the last two: what answered is not Telegram
        yield _unreachable("Telegram", failure)


async def _ask_slack(token: str, call: Awaitable[AsyncSlackResponse]) -> AsyncSlackResponse | Finding:
    try:
        return await call
    except (SlackClientError, aiohttp.ClientError, TimeoutError) as failure:
        data = getattr(failure.response, "data", None) if isinstance(failure, SlackApiError) else None
        if isinstance(data, dict) and data.get("error") not in (None, "ratelimited", "internal_error"):
            text = f"TAILGATE_SLACK_{token}_TOKEN was rejected: {data['error']}."
            return Finding("FAULT", "Slack", text, _SLACK_TOKENS[token])
        return _unreachable("Slack", failure)


def _scopes(me: AsyncSlackResponse) -> Finding:
    granted = {name.lower(): value for name, value in me.headers.items()}.get("x-oauth-scopes")
    if granted is None:
        return Finding("note", "Slack", "The reply does not list the token's scopes, so they are unchecked.")
    if missing := sorted(SCOPES.keys() - set(granted.replace(",", " ").split())):
        text = "Scopes are missing: " + "; ".join(f"{scope} (to {SCOPES[scope]})" for scope in missing) + "."
        return Finding("FAULT", "Slack", text, "Add them under OAuth & Permissions, then reinstall the app.")
    return Finding("ok", "Slack", f"All {len(SCOPES)} scopes are granted.")


async def check_slack(settings: Settings) -> AsyncIterator[Finding]:
    if not settings.slack_bot_token:
        yield Finding("note", "Slack", "No token is set, so foremen cannot post.", "Run `tailgate setup`.")
        return
    async with _session() as session:
        client = make_client(settings.slack_bot_token.get_secret_value(), str(settings.slack_base_url), session)
        me = await _ask_slack("BOT", client.auth_test())
        if isinstance(me, Finding):
            yield me
        else:
            yield Finding("ok", "Slack", f"The bot is in the workspace {me.get('team') or me.get('team_id')}.")
            yield _scopes(me)
        if app_token := settings.slack_app_token:
            socket = await _ask_slack("APP", client.apps_connections_open(app_token=app_token.get_secret_value()))
            if not isinstance(socket, Finding):
                yield Finding("ok", "Slack", "Socket Mode works.")
            elif socket != me:
                yield socket
