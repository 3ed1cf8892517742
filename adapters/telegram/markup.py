"""Replies as Telegram's HTML, within its limit for one message."""

import textwrap
from html import escape

from telegram import InlineKeyboardButton, InlineKeyboardMarkup

from core.chat.messages import Block, Reply

_LONGEST_MESSAGE = 4096
_LONGEST_PIECE = 2000  # characters, each of which may count twice
_TAGS = {"heading": "b", "quote": "blockquote", "note": "i"}


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _html(block: Block, text: str) -> str:
    escaped = escape(text, quote=False)
    if block.url:
        return f'<a href="{escape(block.url)}">{escaped}</a>'
    return f"<{tag}>{escaped}</{tag}>" if (tag := _TAGS.get(block.kind)) else escaped


def html_messages(reply: Reply) -> list[str]:
    """Plain text is split first and escaped after, so that no tag or entity is ever cut."""
    messages: list[str] = []
    room = 0
    for block in reply.blocks:
        pieces = [block.text]
        if _units(block.text) > _LONGEST_MESSAGE - 2:
            pieces = textwrap.wrap(block.text, _LONGEST_PIECE, replace_whitespace=False)
        for piece in filter(str.strip, pieces):
            if _units(piece) + 2 > room:
                messages.append("")
                room = _LONGEST_MESSAGE
            gap = "" if not messages[-1] else "\n\n" if block.kind == "heading" else "\n"
            messages[-1] += gap + _html(block, piece)
            room -= _units(piece) + 2
    return messages


def keyboard(reply: Reply) -> InlineKeyboardMarkup | None:
    rows = [
        [InlineKeyboardButton(each.label, callback_data=each.action) for each in row] for row in reply.buttons if row
    ]
    return InlineKeyboardMarkup(rows) if rows else None
