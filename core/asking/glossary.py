"""Jobsite slang, and the words that rules use for it."""

from collections.abc import Iterable, Mapping, Sequence

from core.text import fold, terms


def _pattern(text: str) -> str:
    """Latin text as its stems between spaces, so that only whole words match. Other scripts lose their spaces."""
    return f" {' '.join(terms(text))} " if fold(text).isascii() else fold(text).replace(" ", "")


class Glossary:
    def __init__(self, slang_by_formal: Mapping[str, Sequence[str]]) -> None:
        self._slang = {_pattern(formal): list(slang) for formal, slang in slang_by_formal.items()}
        self._formal = [(_pattern(each), formal) for formal, slang in slang_by_formal.items() for each in slang]

    @staticmethod
    def _searchable(text: str) -> str:
        folded = fold(text)
        return f" {' '.join(term for term in terms(folded) if term.isascii())} \n{folded.replace(' ', '')}"

    def slang_in_place_of(self, rule: str) -> Iterable[str]:
        searchable = self._searchable(rule)
        return (each for formal, slang in self._slang.items() if formal in searchable for each in slang)

    def formal_words_for(self, question: str) -> list[str]:
        searchable = self._searchable(question)
        return list(dict.fromkeys(formal for slang, formal in self._formal if slang in searchable))

    def explained(self, question: str) -> str:
        """The question with the rules' words for its slang, which the reranker does not know."""
        formal = self.formal_words_for(question)
        return f"{question} ({', '.join(formal)})" if formal else question
