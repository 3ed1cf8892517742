"""The backup file: gzipped JSON, whose checksum shows damage. A stored format: add fields with defaults only."""

import gzip
import zlib
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from adapters.library.database import Kind, Section
from adapters.saving import save_privately
from core.accidents.record import Accident
from core.asking.firm_documents import Document
from core.chat import messages
from core.errors import BadInput
from core.locale import Region

FORMAT = 1
LARGEST = 2**30
"""In bytes, unpacked. A backup is held in memory, so that all of it is checked before any is used."""

_BODIES: dict[Kind, type] = {"rules": Section, "accidents": Accident, "documents": Document}


class Record(Struct, omit_defaults=True):
    key: str
    value: str | dict[str, str]
    lifetime_ms: Annotated[int, Meta(gt=0, lt=2**50)] | None = None


class Item(Struct):
    """A row of the library."""

    region: Region
    kind: Kind
    id: str
    source: str
    body: Raw
    firm: bool
    site: str
    site_name: str
    imported: str


class _Label(Struct):
    file: Literal["tailgate backup"]
    format: int


class Backup(Struct, kw_only=True):
    file: str = "tailgate backup"
    format: int = FORMAT
    made: datetime
    records: list[Record]
    items: list[Item]


class _Stored(Struct):
    format: int


def _too_large(path: Path) -> BadInput:
    return BadInput(f"{path}: a backup may hold at most {LARGEST / 2**20:,.0f} MiB unpacked, and this is more.")


def write_backup(path: Path, backup: Backup) -> None:
    content = msgspec.json.encode(backup)
    if len(content) > LARGEST:
        raise _too_large(path)
    save_privately(path, gzip.compress(content, compresslevel=3))


def _unpack(path: Path) -> bytearray:
    content = bytearray()
    try:
        with gzip.open(path) as file:
            while part := file.read(2**20):
                content += part
                if len(content) > LARGEST:
                    raise _too_large(path)
    except EOFError:
        raise BadInput(f"{path} is damaged: it is cut short.") from None
    except (gzip.BadGzipFile, zlib.error) as error:
        raise BadInput(f"{path} is damaged, or is not a Tailgate backup: {error}.") from None
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from None
    return content


def _refuse_later(path: Path, what: str, found: int, known: int) -> None:
    if found > known:
        raise BadInput(f"{path} has {what} {found}, from a later Tailgate; this one reads up to {known}. Upgrade it.")


def read_backup(path: Path) -> Backup:
    content = _unpack(path)
    try:
        label = msgspec.json.decode(content, type=_Label)
    except (ValueError, RecursionError):
        raise BadInput(f"{path} is not a Tailgate backup.") from None
    _refuse_later(path, "format", label.format, FORMAT)
    try:
        backup = msgspec.json.decode(content, type=Backup)
        for record in backup.records:
            for value in record.value.values() if isinstance(record.value, dict) else [record.value]:
                if not value.isdecimal():  # a counter
                    stored = msgspec.json.decode(value, type=_Stored)
                    _refuse_later(path, "a record of format", stored.format, messages.FORMAT)
        for item in backup.items:
            msgspec.json.decode(item.body, type=_BODIES[item.kind])
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path} is damaged: {error}.") from None
    return backup
