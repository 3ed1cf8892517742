"""The task vocabulary that ships in data/tasks. docs/development.md explains the files."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from msgspec import Struct, structs

from adapters.fields import load_grammar
from adapters.packaged import DATA, read_yaml
from core.accidents.hazards import Dangers, Hazard, Hazards
from core.accidents.vocabulary import Task, Vocabulary
from core.errors import BadInput
from core.locale import LANGUAGES

FOLDER = DATA / "tasks"
_USUAL_LAWS = {"19": "29 CFR", "제": "산업안전보건기준에 관한 규칙", "第": "建设工程安全生产管理条例"}


class _Entry(Struct, forbid_unknown_fields=True):
    label: str
    hazards: str
    en: str
    es: str
    ko: str
    zh: str
    like: str = ""
    means: bool = False
    place: bool = False


class _Words(Struct, forbid_unknown_fields=True):
    small_talk: str
    given_names: str


@cache
def load_vocabulary() -> Vocabulary:
    shorthand = read_yaml(FOLDER / "shorthand.yaml", dict[str, str])
    examples = {
        name: tuple(said.split(" | "))
        for path in sorted((FOLDER / "examples").glob("*.yaml"))
        for name, said in read_yaml(path, dict[str, str]).items()
    }
    trades = sorted((FOLDER / "trades").glob("*.yaml"))
    tasks = [task for path in trades for task in _tasks(path, shorthand, examples)]
    if unknown := examples.keys() - {task.id for task in tasks}:
        raise BadInput(f"There are examples for {', '.join(sorted(unknown))}, which is not a listed task.")
    dangers = read_yaml(FOLDER / "hazards.yaml", Dangers)
    dangers = structs.replace(
        dangers,
        general=tuple(map(_full_key, dangers.general)),
        safeguards={_full_key(key): signs for key, signs in dangers.safeguards.items()},
        only_if={_full_key(key): signs for key, signs in dangers.only_if.items()},
        hazards={name: _with_full_keys(hazard) for name, hazard in dangers.hazards.items()},
    )
    words = read_yaml(FOLDER / "words.yaml", _Words)
    telling = read_yaml(FOLDER / "telling.yaml", dict[str, dict[str, str]])
    return Vocabulary(
        tasks, Hazards(dangers), load_grammar(), words.small_talk.split(), words.given_names.split(), telling
    )


def _full_key(key: str) -> str:
    return next((f"{law} {key}" for start, law in _USUAL_LAWS.items() if key.startswith(start)), key)


def _with_full_keys(hazard: Hazard) -> Hazard:
    rules = {region: tuple(map(_full_key, keys)) for region, keys in hazard.rules.items()}
    return structs.replace(hazard, rules=rules)


def _tasks(path: Path, shorthand: Mapping[str, str], examples: Mapping[str, tuple[str, ...]]) -> Iterator[Task]:
    for name, entry in read_yaml(path, dict[str, _Entry]).items():
        labels = entry.label.split(" / ")
        if len(labels) != len(LANGUAGES):
            raise BadInput(f"{path.name}: {name} needs a label in each of {', '.join(LANGUAGES)}.")
        said = {language: getattr(entry, language).partition(" + ") for language in LANGUAGES}
        yield Task(
            id=name,
            trade=path.stem,
            label=dict(zip(LANGUAGES, labels, strict=True)),
            phrases={language: _phrases(listed, shorthand) for language, (listed, _, _) in said.items()},
            cues={language: tuple(cues.split()) for language, (_, _, cues) in said.items()},
            hazards=tuple(entry.hazards.split()),
            examples=examples.get(name, ()),
            like=tuple(entry.like.split()),
            means=entry.means,
            place=entry.place,
        )


def _phrases(listed: str, shorthand: Mapping[str, str]) -> tuple[str, ...]:
    spelled_out = re.sub(r"\$(\w+)", lambda name: shorthand[name[1]], listed)
    return tuple(spelled_out.split(", "))
