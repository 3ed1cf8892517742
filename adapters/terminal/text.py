"""Replies as terminal text."""

import re
import textwrap
from collections.abc import Iterable

from core.chat.messages import Block

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def _line(block: Block) -> str:
    if block.kind == "quote":
        return textwrap.indent(block.text, "  │ ")
    return f"{block.text}  {block.url}" if block.url else block.text


def plain_text(blocks: Iterable[Block]) -> str:
    return _CONTROL.sub("", "\n".join(map(_line, blocks)))
