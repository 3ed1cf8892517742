"""Sending through Slack."""

import asyncio
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from html import escape
from typing import Any
from zoneinfo import available_timezones

import aiohttp
from slack_sdk.errors import SlackApiError, SlackClientError
from slack_sdk.web.async_client import AsyncWebClient
from yarl import URL

from adapters.slack.blocks import message
from core.chat.messages import Chat, Outgoing, Poster
from core.chat.ports import ChatGone, Downloads, Profile, Refused, Throttled, Uncertain
from core.chat.voice import ClipTooLong, check_size
from core.errors import Unavailable

_FILES = URL("https://files.slack.com")
_GONE = {"channel_not_found", "is_archived", "not_in_channel"}
_MAY_HAVE_WORKED = {"internal_error", "fatal_error", "request_timeout", "service_unavailable", None}
_NEEDS_THE_OPERATOR = {"invalid_auth", "token_revoked", "account_inactive", "not_authed"}


def make_client(token: str, base_url: str, session: aiohttp.ClientSession) -> AsyncWebClient:
    # The SDK's own retry would post twice after a dropped connection.
    return AsyncWebClient(token, base_url=base_url, session=session, timeout=10, retry_handlers=[])


@contextmanager
def _translated_errors() -> Iterator[None]:
    try:
        yield
    except SlackApiError as failure:
        response = failure.response
        data = getattr(response, "data", None)
        code = data.get("error") if isinstance(data, dict) else None
        if code == "ratelimited" or "Retry-After" in response.headers:
            raise Throttled(float(response.headers.get("Retry-After", 1))) from None
        if code in _GONE:
            raise ChatGone from None
        if code in _NEEDS_THE_OPERATOR:
            raise Unavailable(f"Slack says {code}") from None
        if code in _MAY_HAVE_WORKED or response.status_code >= 500:
            raise Uncertain from None
        raise Refused(str(code)) from None
    except aiohttp.ClientConnectorError as failure:
        raise Unavailable(f"Slack took nothing: {type(failure).__name__}") from None
    except (aiohttp.ClientError, TimeoutError, SlackClientError):
        raise Uncertain from None


async def _or_nothing(call: Awaitable[Any], part: str) -> dict[str, Any]:
    try:
        return dict((await asyncio.wait_for(call, 1.5)).get(part) or {})
    except (SlackClientError, aiohttp.ClientError, TimeoutError):
        return {}


class SlackMessenger:
    def __init__(self, client: AsyncWebClient, session: aiohttp.ClientSession, downloads: Downloads) -> None:
        self._client, self._session, self._downloads = client, session, downloads

    async def send(self, outgoing: Outgoing) -> str | None:
        assert outgoing.reply
        with _translated_errors():
            if outgoing.reply.poster:
                await self._upload(outgoing.chat, outgoing.reply.poster)
                return None
            if outgoing.reply.photo:
                await self._upload_photo(outgoing, outgoing.reply.photo)
                return None
            content = message(outgoing.reply, outgoing.ref)
            if outgoing.under_ref and outgoing.under and outgoing.urgency == "emergency":
                content["reply_broadcast"] = True
            if outgoing.respond_to and await self._respond(outgoing.respond_to, content):
                return None
            sent = await self._client.chat_postMessage(
                channel=outgoing.chat.id, thread_ts=outgoing.under, mrkdwn=False, unfurl_links=False, **content
            )
            return str(sent["ts"])

    async def _respond(self, url: str, content: dict[str, Any]) -> bool:
        """Seen only by the person who gave the command. False once the address has expired."""
        async with self._session.post(url, json=content | {"replace_original": False}) as response:
            if response.status == 429:
                raise Throttled(float(response.headers.get("Retry-After", 1)))
            if response.status >= 500:
                raise Uncertain
            return response.ok

    async def _upload(self, chat: Chat, poster: Poster) -> None:
        from adapters.poster import poster_pdf

        pdf = await asyncio.to_thread(poster_pdf, poster)
        title = escape(poster.title, quote=False)
        await self._client.files_upload_v2(channel=chat.id, content=pdf, filename="tailgate-poster.pdf", title=title)

    async def _upload_photo(self, outgoing: Outgoing, photo: str) -> None:
        try:
            image = await self._downloads["telegram"](photo)
        except (Unavailable, ClipTooLong, KeyError) as failure:  # waiting for it would hold up the whole channel
            raise Refused(f"the photo could not be fetched: {failure!r}") from None
        await self._client.files_upload_v2(
            channel=outgoing.chat.id, thread_ts=outgoing.under, content=image, filename="photo.jpg"
        )

    async def revise(self, outgoing: Outgoing, message_id: str, /) -> None:
        with _translated_errors():
            if outgoing.reply:
                await self._client.chat_update(
                    channel=outgoing.chat.id, ts=message_id, parse="none", **message(outgoing.reply)
                )
            else:
                await self._client.chat_delete(channel=outgoing.chat.id, ts=message_id)

    async def download(self, file: str) -> bytes:
        """The token goes with the request, so it is made to Slack alone and follows no redirect."""
        try:
            url = URL((await self._client.files_info(file=file))["file"]["url_private"])
            if url.origin() not in (_FILES, URL(self._client.base_url).origin()):
                raise Unavailable("The file is not kept by Slack.")
            headers, audio = {"Authorization": f"Bearer {self._client.token}"}, bytearray()
            async with self._session.get(url, headers=headers, allow_redirects=False) as response:
                if response.status != 200:
                    raise Unavailable(f"Slack answered {response.status} for the file. Has the app files:read?")
                async for chunk in response.content.iter_any():
                    audio += chunk
                    check_size(len(audio))
        except (SlackClientError, aiohttp.ClientError, TimeoutError, LookupError, TypeError, ValueError) as failure:
            raise Unavailable(f"Slack did not give the file: {type(failure).__name__}") from None
        return bytes(audio)

    async def profile(self, chat: Chat, user: str) -> Profile:
        person, channel = await asyncio.gather(
            _or_nothing(self._client.users_info(user=user), "user"),
            _or_nothing(self._client.conversations_info(channel=chat.id), "channel"),
        )
        zone = person.get("tz")
        known = zone if zone and zone in await asyncio.to_thread(available_timezones) else None
        return Profile(channel.get("name", ""), person.get("real_name") or person.get("name", ""), known)

    def invite_url(self, token: str) -> str | None:
        return None
