"""Slack's payloads as the core's messages."""

import json
import re
from typing import Any

from msgspec.structs import replace

from adapters.slack.blocks import REF
from core.chat.messages import LONGEST_KEPT, Chat, Clip, Incoming
from core.text import digest

Payload = dict[str, Any]

_ANGLED = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")
_JOINED = ("channel_join", "group_join")
_SAID = (None, "file_share", "thread_broadcast")


def plain(text: str) -> str:
    """Without mentions, with links as their labels, and with the three entities undone."""

    def shown(match: re.Match[str]) -> str:
        return "" if match[1].startswith(("@", "!")) else match[2] or match[1]

    text = _ANGLED.sub(shown, text)
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&").strip()[:LONGEST_KEPT]


def chat_of(channel: str) -> Chat:
    return Chat("slack", channel, "private" if channel.startswith("D") else "channel")


def _clip(said: Payload) -> Clip | None:
    for file in said.get("files") or []:
        if file.get("subtype") == "slack_audio" or (file.get("mimetype") or "").startswith("audio/"):
            return Clip(file["id"], (file.get("duration_ms") or 0) / 1000, int(file.get("size") or 0))
    return None


def from_event(event: Payload, me: str) -> Incoming | None:
    """A post has one id whether it comes as a message or as a mention."""
    chat, subtype = chat_of(event["channel"]), event.get("subtype")
    said, before = event.get("message", event), event.get("previous_message") or {}
    mark = (event.get("blocks") or [{}])[0].get("block_id", "") if event.get("user") == me else ""
    if mark.startswith(REF):
        ts, ref = event["ts"], mark.removeprefix(REF)
        return Incoming(id=f"{chat.key}:{ts}", chat=chat, kind="echo", text=ref, message=ts, addressed=False)
    if subtype in _JOINED and event.get("user") == me:
        return Incoming(id=f"{chat.key}:{event['ts']}", chat=chat, kind="command", text="help", addressed=False)
    if said.get("bot_id") or before.get("bot_id") or said.get("user") == me:
        return None
    if subtype == "message_deleted" or said.get("subtype") == "tombstone":
        ts = event.get("deleted_ts") or said["ts"]
        return Incoming(id=f"{chat.key}:{ts}:deleted", chat=chat, kind="delete", message=ts, addressed=False)
    raw = said.get("text") or ""
    edited = subtype == "message_changed"
    if not said.get("user") or (raw == before.get("text") if edited else subtype not in _SAID):
        return None
    text, thread = plain(raw), said.get("thread_ts")
    addressed = chat.room == "private" or f"<@{me}>" in raw or f"<@{me}|" in raw
    clip = None if edited else _clip(said)
    if not text and not addressed and not clip:
        return None
    incoming = Incoming(
        id=f"{chat.key}:{said['ts']}",
        chat=chat,
        kind="voice" if clip else "text" if text else "unsupported" if said.get("files") else "command",
        text=text,
        clip=clip,
        sender=said["user"],
        message=said["ts"],
        thread=thread if thread != said["ts"] else None,
        addressed=addressed,
    )
    if not edited:
        return incoming
    # Retries bring edits out of order, so each is dated by Slack.
    when = event.get("event_ts") or event.get("ts") or incoming.at
    return replace(incoming, id=f"{incoming.id}:{when}:{digest(raw)}", kind="edit", at=float(when))


def from_command(command: Payload) -> Incoming:
    return Incoming(
        id=f"slack:command:{digest(command['trigger_id'] + command.get('text', '') + command['channel_id'])}",
        chat=chat_of(command["channel_id"]),
        kind="command",
        text=plain(command.get("text", "")),
        sender=command["user_id"],
        respond_to=command.get("response_url"),
    )


def from_press(body: Payload) -> Incoming:
    action, message = body["actions"][0], body.get("message") or {}
    return Incoming(
        id=f"slack:press:{body['user']['id']}:{action.get('action_ts') or body['trigger_id']}",
        chat=chat_of(body["channel"]["id"]),
        kind="button",
        text=action.get("value", ""),
        sender=body["user"]["id"],
        message=message.get("ts"),
        thread=message.get("thread_ts"),
        respond_to=None if message else body.get("response_url"),
    )


def _entered(state: Payload) -> str:
    chosen = state.get("selected_options") or ([state["selected_option"]] if state.get("selected_option") else [])
    return state.get("value") or ",".join(option["value"] for option in chosen)


def from_submission(body: Payload) -> Incoming:
    view = body["view"]
    channel, name = json.loads(view["private_metadata"])
    values = {input: _entered(state) for input, block in view["state"]["values"].items() for state in block.values()}
    return Incoming(
        id=f"slack:form:{view['id']}:{digest(json.dumps(values))}",
        chat=chat_of(channel),
        kind="form",
        text=name,
        values=values,
        sender=body["user"]["id"],
    )
