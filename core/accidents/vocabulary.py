"""Construction tasks, in the words of foremen and of reports."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import chain

from msgspec import Struct

from core.accidents.hazards import Hazards
from core.accidents.likeness import Likeness
from core.accidents.phrases import HINT, Hit, Phrases, search_terms
from core.accidents.telling import Bridge
from core.errors import BadInput
from core.fields.patterns import Patterns
from core.locale import Language
from core.text import words

_ONLY_THE_SETTING = 0.6
_COMMONEST_CUE = 30


class Task(Struct, frozen=True):
    id: str
    trade: str
    label: dict[Language, str]
    phrases: dict[Language, tuple[str, ...]]
    cues: dict[Language, tuple[str, ...]]
    """Its tools, materials and slang. One says little; several together name the task."""
    hazards: tuple[str, ...]
    """Most typical first."""
    examples: tuple[str, ...] = ()
    """How foremen speak of it, in any language."""
    like: tuple[str, ...] = ()
    """Tasks whose accidents serve where this one has none."""
    means: bool = False
    """A way of reaching or moving the work, such as a ladder. It yields to the work itself."""
    place: bool = False
    """Being there is the task: "in a trench" counts in full, where "on a carpet" does not."""


class Vocabulary:
    def __init__(
        self,
        tasks: Iterable[Task],
        hazards: Hazards,
        grammar: Patterns,
        small_talk: Iterable[str],
        given_names: Iterable[str],
        telling: Mapping[str, Mapping[str, str]],
    ) -> None:
        self.tasks = tuple(tasks)
        self.grammar = grammar
        self.hazards = hazards
        self.small_talk = frozenset(term for word in small_talk for term in search_terms(word))
        self.bridge = Bridge(telling, self.small_talk)
        self.given_names = frozenset(given_names)
        self.number = {task.id: at for at, task in enumerate(self.tasks)}
        for task in self.tasks:
            if unknown := (set(task.hazards) - hazards.by_name.keys()) | (set(task.like) - self.number.keys()):
                raise BadInput(f"The task {task.id} names {', '.join(sorted(unknown))}, which is not listed.")

    def _listed(self, *languages: Language) -> Iterator[tuple[int, str]]:
        for at, task in enumerate(self.tasks):
            yield from ((at, phrase) for language in languages for phrase in task.phrases[language])

    @cached_property
    def phrases(self) -> Phrases:
        """English, Korean and Chinese, which cannot be mistaken for each other."""
        return Phrases(self._listed("en", "ko", "zh"))

    @cached_property
    def spanish_phrases(self) -> Phrases:
        return Phrases(self._listed("es"), "spanish")

    @cached_property
    def likeness(self) -> Likeness:
        examples = [[*task.label.values(), *task.examples] for task in self.tasks]
        listed = [" ".join(chain(*task.phrases.values(), *task.cues.values())) for task in self.tasks]
        return Likeness(examples, listed, self.small_talk)

    @cached_property
    def _cues(self) -> tuple[Phrases, Phrases, list[list[int]]]:
        listed: dict[tuple[bool, str], set[int]] = defaultdict(set)
        for at, task in enumerate(self.tasks):
            for language, cues in task.cues.items():
                # The halves of a phrase are cues too, for when they stand too far apart to match it.
                halves = (phrase.replace("|", " ").split() for phrase in task.phrases[language] if " " in phrase)
                for cue in chain(cues, *halves):
                    listed[language == "es", "-".join(words(cue))].add(at)
        tasks_of = {
            cue: sorted(tasks) for cue, tasks in listed.items() if len(tasks) <= _COMMONEST_CUE and len(cue[1]) > 1
        }
        others = Phrases((at, cue) for at, (spanish, cue) in enumerate(tasks_of) if not spanish)
        spanish = Phrases(((at, cue) for at, (spanish, cue) in enumerate(tasks_of) if spanish), "spanish")
        return others, spanish, list(tasks_of.values())

    def cues(self, text: str, spanish: bool) -> dict[int, set[int]]:
        """The tasks that each cue in the text points to, by a number for the cue."""
        others, in_spanish, tasks_of = self._cues
        by_place: dict[frozenset[int], list[int]] = defaultdict(list)  # "plank" and "planking" are one cue
        for hit in (in_spanish if spanish else others).find(text):
            by_place[hit.places].append(hit.meaning)
        return {min(cues): {task for cue in cues for task in tasks_of[cue]} for cues in by_place.values()}

    def find(self, text: str, spanish: bool) -> list[Hit]:
        """Tasks in the order of the text. Spanish speakers borrow English names, which count where Spanish has none."""
        hits = self.phrases.find(text)
        if spanish:
            own = self.spanish_phrases.find(text)
            taken = {place for hit in own if hit.weight > HINT for place in hit.places}
            hits = own + [hit for hit in hits if taken.isdisjoint(hit.places)]
        for at, hit in enumerate(hits):
            if hit.setting and not (self.tasks[hit.meaning].means or self.tasks[hit.meaning].place):
                hits[at] = hit._replace(weight=hit.weight * _ONLY_THE_SETTING)
        return sorted(hits, key=lambda hit: min(hit.places))

    def is_everyday(self, word: str) -> bool:
        """A word of the trade or of small talk, and so hardly a name."""
        return any(term in self.small_talk or self.phrases.knows(term) for term in search_terms(word))
