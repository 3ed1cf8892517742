"""The question lists in the package: one YAML file for each topic."""

from pathlib import Path

import msgspec
from msgspec.structs import replace

from adapters.packaged import DATA, read_yaml
from core.locale import Region
from core.rules.lists import Entry


class _ListFile(msgspec.Struct, forbid_unknown_fields=True):
    law: str
    entries: list[Entry]


def list_files(region: Region) -> list[Path]:
    return sorted((DATA / "lists" / region).glob("*.yaml"))


def read_list(path: Path) -> list[Entry]:
    listed = read_yaml(path, _ListFile)
    return [replace(entry, cite=f"{listed.law} {entry.cite}") for entry in listed.entries]
