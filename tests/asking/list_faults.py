"""Checks an entry of the question lists against the law."""

import re
import unicodedata

from core.rules.lists import LONGEST_SPAN
from core.rules.quote import LONGEST_QUOTE

LONGEST_TOPIC = 40

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_NUMBER_WORDS = {
    word: str(value)
    for value, word in enumerate(
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
        "sixteen seventeen eighteen nineteen twenty".split()
    )
} | {"thirty": "30", "forty": "40", "fifty": "50", "sixty": "60", "ninety": "90", "hundred": "100"}


def _numbers(text):
    return {number.replace(",", "") for number in _NUMBER.findall(unicodedata.normalize("NFKC", text))}


def faults(entry, tree):
    """What keeps `entry` from being true to its paragraph."""
    paragraph = tree.get(entry.cite)
    if paragraph is None:
        yield "no such paragraph"
        return
    quoted = entry.quote_from(tree, paragraph)
    if entry.answer not in quoted:
        yield "the answer is not in the quote word for word"
    if len(entry.answer) > LONGEST_SPAN:
        yield f"the answer is over {LONGEST_SPAN} characters"
    if len(quoted) > LONGEST_QUOTE:
        yield f"the quote is over {LONGEST_QUOTE} characters"
    if any(words not in quoted for stretch in entry.excerpt for words in stretch.split(" ... ")):
        yield "the excerpt is not in the paragraph in that order, or is too long to quote"
    if not entry.wordings:
        yield "no language"
    law = " ".join(member.text for member in [*tree.ancestors(paragraph), paragraph, *tree.descendants(paragraph)])
    stated = _numbers(f"{law} {quoted}") | {_NUMBER_WORDS.get(word, "") for word in re.findall("[a-z]+", law.lower())}
    for language, wording in entry.wordings.items():
        if invented := _numbers(wording.summary) - stated:
            yield f"the {language} summary has numbers that the paragraph lacks: {', '.join(sorted(invented))}"
        if len(wording.topic) > LONGEST_TOPIC:
            yield f"the {language} topic is over {LONGEST_TOPIC} characters"
        if not wording.questions:
            yield f"no {language} questions"
