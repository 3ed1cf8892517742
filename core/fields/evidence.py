"""What the cues in a post add up to, for each topic."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from core.fields.clauses import Clause
from core.fields.lexicon import HINT, LIKELY, Cue, Lexicon, Topic
from core.fields.patterns import Patterns
from core.fields.taxonomy import Fields

Scores = dict[str, float]
Evidence = dict[Topic, Scores]

_WINDOW = 48  # characters each side of a cue that can change its sense
_ECHO = 0.3  # what a second cue for a class adds, as a share of its weight
_LATER = 0.02  # what is mentioned first is usually the main thing
_DUTIES = ("safety_plan", "design_for_safety")


def tally(cues: Iterable[Cue]) -> Evidence:
    evidence: Evidence = defaultdict(dict)
    for cue in cues:
        scores = evidence[cue.topic]
        if cue.value in scores:
            low, high = sorted((scores[cue.value], cue.weight))
            scores[cue.value] = high + _ECHO * low
        else:
            scores[cue.value] = cue.weight - (0 if cue.topic == "weather" else _LATER * min(len(scores), 5))
    return evidence


def mood(clause: Clause, patterns: Patterns) -> float:
    """How far the work named in a clause is today's work, from 0 to 1."""
    if not clause.today or patterns["called_off"].search(clause.text):
        return 0
    if patterns["finished"].search(clause.text):
        return 0.7 if clause.stressed else 0.4
    if patterns["aside"].search(clause.text):
        return 0.7
    return 1.2 if clause.stressed else 1


def weighed(clause: Clause, lexicon: Lexicon, patterns: Patterns) -> Iterator[Cue]:
    """A clause's cues, weighed by the words around them. One that is denied, or of another day, weighs nothing."""
    text = clause.text
    cues = lexicon.cues(text)
    if not cues:
        return
    work = mood(clause, patterns)
    sky = clause.today * (0.6 if patterns["perhaps"].search(text) else 1.1 if clause.stressed else 1)
    for cue in cues:
        before, after = text[max(cue.start - _WINDOW, 0) : cue.start], text[cue.end : cue.end + _WINDOW]
        weight = cue.weight
        if patterns["denied_before"].search(before) or patterns["denied_after"].match(after):
            weight = 0
        elif cue.topic == "weather":
            weight *= sky
        elif cue.topic in ("trade", "task"):
            weight *= work
        elif cue.topic == "project":
            if patterns["the_job_after"].match(after):
                weight += LIKELY
            elif patterns["street_name"].match(after):
                weight = 0
            elif patterns["landmark_before"].search(before) or patterns["landmark_after"].match(after):
                weight = HINT
            elif patterns["the_job_before"].search(before):
                weight += 0.6
        yield cue._replace(weight=weight)


def duties(clauses: Sequence[Clause], patterns: Patterns) -> Fields:
    """Whether a safety plan and a design review are required. Naming one is not enough."""
    found: Fields = {}
    waiting: list[str] = []  # named, with the verdict perhaps in the next clause
    for clause in clauses:
        named = sorted((m.start(), m.end(), duty) for duty in _DUTIES if (m := patterns[duty].search(clause.text)))
        if not named and not waiting:
            continue
        verdicts = list(patterns["duty"].finditer(clause.text))
        if not named:
            if verdicts and len(clause.text) < 24:
                found |= dict.fromkeys(waiting, _verdict([each.lastgroup for each in verdicts]))
            waiting = []
        earlier: str | None = None
        for at, (start, end, duty) in enumerate(named):
            since = named[at - 1][1] if at else 0
            until = named[at + 1][0] if at + 1 < len(named) else len(clause.text)
            before = [each.lastgroup for each in verdicts if max(since, start - 32) <= each.start() < start]
            after = [each.lastgroup for each in verdicts if end <= each.start() < min(until, end + 32)]
            if not clause.text[start].isascii() and not "一" <= clause.text[start] <= "鿿":
                before = []  # Korean puts the verdict last
            # Words between two duties belong to the second if the first had its verdict in front.
            verdict = _verdict(before if before and at + 1 < len(named) else before * (not at or bool(earlier)) + after)
            if earlier == "not_required" and patterns["shares_denial"].fullmatch(clause.text, since, start):
                verdict = earlier  # "no plan or review needed"
            verdict = verdict or earlier
            earlier = _verdict(before)
            waiting.append(duty)
            if verdict:
                found |= dict.fromkeys(waiting, verdict)
                waiting = []
    return found


def _verdict(said: Sequence[str | None]) -> str | None:
    return "not_required" if "not_required" in said else "required" if said else None
