"""Replies and forms as Slack's blocks. All text goes as `plain_text`, which Slack never reads as markup."""

import json
import re
import textwrap
from collections.abc import Iterator
from html import escape
from typing import Any

from core.chat.messages import Block, Chat, Form, Input, Reply
from core.text import clipped

Json = dict[str, Any]

FORM = "tailgate"
REF = "ref:"
_LONGEST_SECTION = 3000
_LONGEST_HEADER = 100
_LONGEST_FALLBACK = 3900
_MOST_BLOCKS = 50


def _plain(text: str, longest: int = _LONGEST_SECTION) -> Json:
    return {"type": "plain_text", "text": clipped(text, longest), "emoji": False}


def _markup(text: str) -> Json:
    return {"type": "mrkdwn", "text": text, "verbatim": True}


def _blocks(block: Block) -> Iterator[Json]:
    if block.url:
        link = f"<{escape(block.url, quote=False).replace('|', '%7C')}|{escape(block.text, quote=False)}>"
        yield {"type": "context", "elements": [_markup(link)]}
    elif block.kind == "heading" and 0 < len(block.text) <= _LONGEST_HEADER:
        yield {"type": "header", "text": _plain(block.text)}
    else:
        text = f"“{block.text}”" if block.kind == "quote" else block.text
        long = len(text) > _LONGEST_SECTION
        for piece in (
            textwrap.wrap(text, _LONGEST_SECTION, replace_whitespace=False) if long else filter(str.strip, [text])
        ):
            small = block.kind in ("note", "link")
            yield (
                {"type": "context", "elements": [_plain(piece)]}
                if small
                else {"type": "section", "text": _plain(piece)}
            )


def _actions(reply: Reply) -> Iterator[Json]:
    # Rows of one are for a phone's narrow screen; here they share a line.
    lone = tuple(row[0] for row in reply.buttons if len(row) == 1)
    for row in filter(None, [lone, *(row for row in reply.buttons if len(row) > 1)]):
        buttons = [
            {"type": "button", "text": _plain(each.label, 75), "value": each.action, "action_id": f"{FORM}-{at}"}
            for at, each in enumerate(row)
        ]
        yield {"type": "actions", "elements": buttons}


def message(reply: Reply, ref: str | None = None) -> Json:
    """`ref` comes back in the event that Slack sends for our own message."""
    mentions = " ".join(f"<@{user}>" for user in reply.mentions)
    ending = [*([{"type": "section", "text": _markup(mentions)}] if mentions else []), *_actions(reply)]
    blocks = [each for block in reply.blocks for each in _blocks(block)][: _MOST_BLOCKS - len(ending)]
    if ref and blocks:
        blocks[0]["block_id"] = REF + ref
    fallback = escape("\n".join(block.text for block in reply.blocks), quote=False)
    if len(fallback) > _LONGEST_FALLBACK:
        fallback = re.sub(r"&\w*$", "", fallback[:_LONGEST_FALLBACK])
    return {"text": f"{mentions} {fallback}".strip(), "blocks": blocks + ending}


def _element(input: Input) -> Json:
    if not input.choices:
        return {"type": "plain_text_input", "max_length": 200} | ({"initial_value": input.value} if input.value else {})
    options = {value: {"text": _plain(label, 75), "value": value} for value, label in input.choices.items()}
    chosen = [options[value] for value in input.value.split(",") if value]
    element: Json = {"type": "checkboxes" if input.several else "static_select", "options": list(options.values())}
    if chosen:
        element |= {"initial_options": chosen} if input.several else {"initial_option": chosen[0]}
    return element


def modal(form: Form, chat: Chat) -> Json:
    return {
        "type": "modal",
        "callback_id": FORM,
        "private_metadata": json.dumps([chat.id, form.name]),
        "title": _plain(form.title, 24),
        "submit": _plain(form.submit, 24),
        "blocks": [
            {
                "type": "input",
                "block_id": input.name,
                "label": _plain(input.label),
                "optional": True,
                "element": _element(input) | {"action_id": input.name},
            }
            for input in form.inputs
        ],
    }
