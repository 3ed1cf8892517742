"""What a question or a firm's rule is about, whatever its language."""

from collections.abc import Mapping, Sequence

from core.asking.glossary import Glossary


class Subjects:
    """A firm has one rule on a narrow subject, such as smoking. On a broad one, such as ladders, there are dozens."""

    def __init__(self, narrow: Mapping[str, Sequence[str]], broad: Mapping[str, Sequence[str]]) -> None:
        self.narrow = frozenset(narrow)
        self._words = Glossary({**narrow, **broad})

    def of(self, text: str) -> set[str]:
        return set(self._words.formal_words_for(text))
