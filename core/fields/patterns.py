"""Regular expressions that are kept as data, with shared word lists."""

import re
from collections.abc import Mapping

Patterns = Mapping[str, re.Pattern[str]]

_NAME = re.compile(r"\{([a-z_]+)\}")
# `\b` finds no edge between a Latin word and the Korean or Chinese that touches it.
_EDGES = {"<<": "(?<![a-z])", ">>": "(?![a-z])"}


def compiled(pattern: str, words: Mapping[str, str]) -> re.Pattern[str]:
    """`{name}` stands for one of the `words`, and `<<` and `>>` for the edges of a Latin word. A line may break
    after a bar."""
    while _NAME.search(pattern):
        pattern = _NAME.sub(lambda name: f"(?:{words[name[1]]})", pattern)
    for mark, edge in _EDGES.items():
        pattern = pattern.replace(mark, edge)
    return re.compile(re.sub(r"\|\n\s*", "|", pattern).replace("\n", ""))
