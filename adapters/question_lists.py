"""The question lists in the package: one YAML file for each topic."""

from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from adapters.packaged import DATA, read_yaml
from core.asking.firm_judge import FirmWeights, Kind
from core.asking.firm_subjects import Subjects
from core.asking.judge import Judge, Senses, Weights
from core.asking.rulebook import Lists, Situation
from core.locale import Language, Region
from core.rules.lists import Entry

JUDGE_WEIGHTS = DATA / "asking" / "judge.json"
FIRM_WEIGHTS = DATA / "asking" / "firm.json"

T = TypeVar("T")


class _ListFile(msgspec.Struct, forbid_unknown_fields=True):
    law: str
    entries: list[Entry]


def list_files(region: Region) -> list[Path]:
    return sorted((DATA / "lists" / region).glob("*.yaml"))


def read_list(path: Path) -> list[Entry]:
    listed = read_yaml(path, _ListFile)
    return [replace(entry, cite=f"{listed.law} {entry.cite}") for entry in listed.entries]


def _optional(region: Region, name: str, shape: type[T], empty: T) -> T:
    path = DATA / "asking" / region / f"{name}.yaml"
    return read_yaml(path, shape) if path.exists() else empty


def load_lists(region: Region) -> Lists:
    return Lists(
        entries=[entry for path in list_files(region) for entry in read_list(path)],
        fingerprints=_optional(region, "fingerprints", dict[str, str], {}),
        uncovered=list(_optional(region, "uncovered", dict[str, dict[Language, list[str]]], {}).values()),
        situations=list(_optional(region, "situations", dict[str, list[Situation]], {}).values()),
        glossary=_optional(region, "glossary", dict[str, list[str]], {}),
    )


def load_judge() -> Judge:
    return Judge(msgspec.json.decode(JUDGE_WEIGHTS.read_bytes(), type=dict[Senses, Weights]))


def load_firm_weights() -> FirmWeights:
    return msgspec.json.decode(FIRM_WEIGHTS.read_bytes(), type=dict[Kind, dict[str, float]])


def load_subjects() -> Subjects:
    return Subjects(**read_yaml(DATA / "asking" / "subjects.yaml", dict[str, dict[str, list[str]]]))
