"""Rows from a CSV file, which may be gzipped."""

import csv
import gzip
import io
from collections.abc import Iterator
from pathlib import Path

from charset_normalizer import from_bytes

from core.errors import BadInput


def read_table(path: Path) -> tuple[list[str], Iterator[dict[str, str]]]:
    """The column names, and the rows."""
    raw = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    text = from_bytes(raw, cp_isolation=["utf_8", "utf_16", "cp949", "cp1252"]).best()
    if text is None:
        raise BadInput("it is not a text file")
    rows = csv.DictReader(io.StringIO(str(text), newline=""))
    return list(rows.fieldnames or []), iter(rows)
