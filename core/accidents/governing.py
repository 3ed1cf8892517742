"""Which rules govern today's work."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from core.accidents.hazards import Hazards
from core.accidents.vocabulary import Task
from core.locale import Region

_MOST_RULES = 4
_OFTEN_CITED = 3


def governing_rules(
    tasks: Sequence[Task],
    region: Region,
    subject: str,
    befell: Counter[str],
    cited: Counter[str],
    hazards: Hazards,
) -> tuple[str, ...]:
    """The rules against the tasks' hazards. `befell` and `cited` count the hazards of similar accidents and the
    standards cited after them, which put a rule forward. `subject` is what is known of the work, in lower case."""
    votes: dict[str, float] = defaultdict(float)
    for nth_task, task in enumerate(tasks):
        for nth_hazard, name in enumerate(task.hazards):
            likely = 1 / (1 + nth_task + nth_hazard) + 2 * befell[name] / max(befell.total(), 1)
            keys = hazards.by_name[name].rules[region]
            for nth, key in enumerate(
                key for key in keys if cited[key] >= _OFTEN_CITED or hazards.applies(key, subject)
            ):
                votes[key] = max(votes[key], likely * (1 + 0.1 * min(cited[key], 5)) / (1 + 0.6 * nth))
    return hazards.fittest(votes, _MOST_RULES)
