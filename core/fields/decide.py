"""From evidence to classes, with parents and children that agree."""

from itertools import product

from core.fields.evidence import Evidence, Scores
from core.fields.lexicon import LIKELY, Entries, Topic
from core.fields.taxonomy import Fields, Taxonomy

ENOUGH = 1.35
"""More than a hint, or two hints for one class."""
_TWO_HINTS = 1.25
_ONE_HINT = 0.9
_ENOUGH_WORK = 1.9
_FITS = 0.15  # breaks a tie in favour of a trade that goes with the task
_TASKS_OF_THE_PROJECT = {  # on such a project these belong to its own trade, and not to their usual one
    "tunnelling": ("blasting", "excavating", "pouring"),
    "road_and_paving": ("spreading_and_compacting",),
    "industrial_work": ("welding",),
    "pipeline": ("welding",),
    "bridge_work": ("welding",),
}


def _best(scores: Scores, least: float) -> str | None:
    value = max(scores, key=scores.__getitem__, default=None)
    return value if value and scores[value] >= least else None


class Decider:
    def __init__(self, taxonomy: Taxonomy, entries: Entries) -> None:
        self._taxonomy, self._entries = taxonomy, entries
        self._projects = {name: self._project_fields(name) for name in entries["project"] if name != "nothing"}

    def fields(self, evidence: Evidence, elsewhen: Scores | None = None) -> Fields:
        """`elsewhen` has the trades named for other days: after yesterday's pour, "stripping" is concrete work."""
        skies = evidence.get("weather", {})
        by_severity = {name: skies[name] for name in self._entries["weather"] if name in skies}
        found: Fields = {"weather": _best(by_severity, ENOUGH), "client": _best(evidence.get("client", {}), ENOUGH)}
        project = self._project(evidence.get("project", {}))
        found |= self._projects[project] if project else {}
        return found | self._work(evidence, project, elsewhen or {})

    def discipline(self, fields: Fields) -> str | None:
        """The `work_type_1` of a trade. One that several disciplines share follows the project."""
        parents = self._taxonomy.parents("work_type_2", fields.get("work_type_2"))
        civil = fields.get("construction_type_1") == "civil" and "civil" in parents
        return "civil" if civil else next(iter(parents), None)

    def _project_fields(self, name: str) -> Fields:
        level = "construction_type_3" if self._taxonomy.allows("construction_type_3", name) else "construction_type_2"
        sector = self._entries["project"][name].implies.get("construction_type_1")
        filled = self._taxonomy.merged({}, {level: name, "construction_type_1": sector})
        return {field: value for field, value in filled.items() if value}

    def _project(self, scores: Scores) -> str | None:
        groups = {name: str(self._projects[name]["construction_type_2"]) for name in scores}
        # A class gains from its group, so that the "wharf" wins over the "port" that it is in.
        totals = {name: score + scores.get(groups[name], 0) * (groups[name] != name) for name, score in scores.items()}
        for name in scores:
            if scores[name] < ENOUGH and groups[name] == "buildings":
                totals[name] = scores[name]  # but any "bldg" does not make a "garage" the job
        best = _best(totals, ENOUGH)
        if best is None:
            return None
        # A "tunnel" on the "highway" is a road tunnel, whichever of the two is named louder.
        named = [name for name in scores if scores[name] >= ENOUGH]
        for name, other in product(named, named):
            refined = self._entries["project"][name].instead.get(groups[other])
            if refined and best in (name, other):
                return refined
        return best

    def _implied(self, topic: Topic, value: str | None, field: str) -> str | None:
        entry = self._entries[topic].get(value or "")
        return entry.implies.get(field) if entry else None

    def _work(self, evidence: Evidence, project: str | None, elsewhen: Scores) -> Fields:
        trades, tasks = dict(evidence.get("trade", {})), evidence.get("task", {})
        strongest = max(trades.values(), default=0), max(tasks.values(), default=0)
        if sum(strongest) < _ENOUGH_WORK:
            return {}
        task = _best(tasks, _ONE_HINT)
        usual = self._implied("task", task, "work_type_2")
        of_project = self._implied("project", project, "work_type_2")
        for fitting in (usual, of_project):
            if fitting in trades:
                trades[fitting] += _FITS
        if of_project == "pipeline" and 0 < trades.get("mechanical_work", 0) <= LIKELY:  # a bare "pipe" on a sewer job
            trades["pipeline"] = trades.get("pipeline", 0) + trades.pop("mechanical_work")
        if task in _TASKS_OF_THE_PROJECT.get(of_project or "", ()):
            usual = of_project
        trade = _best(trades, _TWO_HINTS) or usual or _best(trades, _ONE_HINT) or _best(elsewhen, ENOUGH) or of_project
        site = self._projects[project] if project else {}
        if trade:
            kinds = (site.get("construction_type_2"), site.get("construction_type_1"))
            instead = self._entries["trade"][trade].instead
            task = task or self._implied("trade", trade, "work_process")
            trade = next((instead[str(kind)] for kind in kinds if kind in instead), trade)
        work: Fields = {"work_type_2": trade, "work_process": task}
        return work | {"work_type_1": self.discipline(site | work)}
