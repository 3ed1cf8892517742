"""What every reader needs: size limits, bytes as text, and errors that name the file."""

import csv
import gzip
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec
from charset_normalizer import from_bytes

from core.errors import BadInput

MB = 10**6
LARGEST_TABLE = 500 * MB
LARGEST_DOCUMENT = 100 * MB
"""Both hold for the file, and for what it unpacks to."""

_UNPRINTED = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff]|\r(?=\n)")

T = TypeVar("T")


@contextmanager
def reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (BadInput, UnicodeError, EOFError, csv.Error, zlib.error, zipfile.BadZipFile) as error:
        raise BadInput(f"{path}: {error}") from error
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror or error}") from error


def check_size(path: Path, limit: int) -> None:
    """Keeps nothing of what it unpacks."""
    size = path.stat().st_size
    if not size and path.is_file():
        raise BadInput("it is empty")
    if size > limit:
        raise BadInput(f"it is {size / MB:,.0f} MB, and the limit is {limit // MB} MB")
    if _unpacked_size(path, limit) > limit:
        raise BadInput(f"it unpacks to more than the limit of {limit // MB} MB")


def _unpacked_size(path: Path, limit: int) -> int:
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
        if any(member.flag_bits & 1 for member in members):
            raise BadInput("it is locked with a password")
        # Only these methods unpack piece by piece, and so stop at the size that the zip states.
        if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
            raise BadInput("it is packed by an unusual method; unpack it, or zip it again")
        return sum(member.file_size for member in members)
    if path.suffix.lower() == ".gz":
        with gzip.open(path) as file:
            return file.seek(limit + 1)
    return 0


def tidy(text: str) -> str:
    """The same whichever system typed or saved it."""
    return unicodedata.normalize("NFC", _UNPRINTED.sub("", text).replace("\xa0", " ")).strip()


def decode(raw: bytes) -> str:
    text = from_bytes(raw, cp_isolation=["utf_8", "utf_16", "cp949", "gb18030", "cp1252"]).best()
    if text is None:
        raise BadInput("it is not text in UTF-8, UTF-16, cp949, GB18030 or Windows-1252")
    return str(text)


def json_lines(path: Path, shape: type[T], expected: str) -> Iterator[tuple[int, T]]:
    """Each line's number and value."""
    for number, line in enumerate(path.read_text("utf-8-sig").split("\n"), 1):
        if line.strip():
            try:
                yield number, msgspec.json.decode(line, type=shape)
            except msgspec.DecodeError as error:
                raise BadInput(f"line {number} is not {expected}: {error}") from error
