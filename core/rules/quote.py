"""Quotes that read whole: an item with its lead-in, a lead-in with its items, and never half a sentence."""

import re
from collections.abc import Sequence

from core.rules.tree import Paragraph, RuleTree

LONGEST_QUOTE = 1200
SHORT_LIST = 600
GAP = "…"

_SENTENCE_END = re.compile(
    r"""(?<!\b[A-Za-z])(?<!\bNo)(?<!\b[Ff]ig)(?<!\bft)(?<!\bSec)(?<!\bInc)[.?!][)”"]?\s+(?=[A-Z(“"§•])
    | (?<=다)\.\s+ | 。 | \n""",
    re.VERBOSE,
)
_CLAUSE_END = re.compile(r"[.;:,]\s+|[；，]|\s+(?=\S)")
_INTRODUCES = re.compile(r"(?:[:：—,]|[a-z]|following.*|as follows.*|다음.*|下列.*)\s*$", re.DOTALL)
_MARKER = re.compile(r"^(?:\( ?\w+ ?\)\s*)+")


def sentences(text: str, longest: int = LONGEST_QUOTE // 2) -> list[str]:
    """Pieces that join back into `text`. A run with no full stop, such as a flattened table, is cut at a space."""
    pieces: list[str] = []
    start = 0
    for end in [match.end() for match in _SENTENCE_END.finditer(text)] + [len(text)]:
        if end - start > LONGEST_QUOTE - len(GAP) * 4:
            while end - start > longest:
                cuts = [match.end() for match in _CLAUSE_END.finditer(text, start, start + longest)]
                cut = cuts[-1] if cuts else start + longest
                pieces.append(text[start:cut])
                start = cut
        if end > start:
            pieces.append(text[start:end])
        start = end
    return pieces


def has_words(paragraph: Paragraph) -> bool:
    return bool(_MARKER.sub("", paragraph.text).strip())


def _lead_ins(tree: RuleTree, paragraph: Paragraph) -> list[Paragraph]:
    """The ancestors that `paragraph` cannot be read without, outermost first."""
    leads = [above for above in tree.ancestors(paragraph) if has_words(above) and _INTRODUCES.search(above.text)]
    return leads[::-1]


def _size(lines: Sequence[str]) -> int:
    return sum(len(line) + 1 for line in lines)


def _around(text: str, focus: str, room: int) -> str:
    """As many whole sentences as fit in `room`, spreading out from the one that holds `focus`."""
    if len(text) <= room:
        return text
    pieces = sentences(text)
    at, first = max(text.find(focus), 0), 0
    while at >= len(pieces[first]):
        at -= len(pieces[first])
        first += 1
    last = first + 1
    room -= 2 * len(GAP) + 2
    while True:
        used = sum(map(len, pieces[first:last]))
        if last < len(pieces) and used + len(pieces[last]) <= room:
            last += 1
        elif first > 0 and used + len(pieces[first - 1]) <= room:
            first -= 1
        else:
            break
    kept = "".join(pieces[first:last]).strip()
    return " ".join([GAP] * (first > 0) + [kept] + [GAP] * (last < len(pieces)))


def _stretches(text: str, excerpt: Sequence[str]) -> str | None:
    """The stretches of `text` that `excerpt` names, each as `first words ... last words`."""
    found, at = [], 0
    for stretch in excerpt:
        opening, _, closing = stretch.partition(" ... ")
        start = text.find(opening, at)
        end = text.find(closing, start + len(opening))
        if start < 0 or end < 0:
            return None
        at = end + len(closing)
        found.append(f"{GAP} " * (start > 0) + text[start:at])
    return "\n".join(found) + f" {GAP}" * (at < len(text))


def quote(tree: RuleTree, paragraph: Paragraph, focus: str = "", excerpt: Sequence[str] = ()) -> str:
    """The law's own words for `paragraph`, within `LONGEST_QUOTE`, keeping the part that holds `focus`."""
    leads = _lead_ins(tree, paragraph)
    if leads and leads[-1].key == paragraph.parent and not excerpt:
        whole_list = [item.text for item in [*leads, *tree.descendants(leads[-1])]]
        if _size(whole_list) <= SHORT_LIST:
            return "\n".join(whole_list)

    own = (_stretches(paragraph.text, excerpt) if excerpt else None) or paragraph.text
    own = _around(own, focus, LONGEST_QUOTE - min(_size([lead.text for lead in leads]), SHORT_LIST // 2))
    lines = [own] if has_words(paragraph) else []
    for lead in reversed(leads):
        room = LONGEST_QUOTE - _size(lines) - 3
        ending = _around(lead.text, sentences(lead.text)[-1], room)
        if len(ending) <= room:
            lines.insert(0, ending)

    for item in tree.descendants(paragraph):
        if not has_words(item):
            continue
        if _size([*lines, item.text, GAP]) > LONGEST_QUOTE:
            if not lines:
                return _around(item.text, focus, LONGEST_QUOTE)
            return "\n".join([*lines, GAP] if _size([*lines, GAP]) <= LONGEST_QUOTE else lines)
        lines.append(item.text)
    return "\n".join(lines)
