"""Rows from a Parquet file.

Polars runs in a process of its own: some damaged files make it abort, which no `except` can catch,
and a server must outlive them.
"""

import signal
import sys
from collections.abc import Generator, Iterator
from itertools import repeat
from pathlib import Path

import msgspec

from sideline.core.errors import LimitExceeded
from sideline.core.helpers import HelperDied, helper_lines
from sideline.football.sources.errors import BadSource
from sideline.football.sources.nflverse.columns import COLUMNS, Cells

DAMAGED = "The Parquet file is damaged or cut short"
_ILLEGAL_INSTRUCTION = (-signal.SIGILL, 0xC000001D)
"""How a process ends without AVX2, on Unix and on Windows."""


class Batch(msgspec.Struct):
    """One line from the helper: some rows, by column, or why there are no more."""

    columns: dict[str, list[str]] = {}
    refusal: str = ""
    too_large: bool = False


def read_cells(path: Path, limit: int) -> Generator[Cells, None, None]:
    try:
        for line in helper_lines(f"{__name__}_helper", path.resolve(), limit):
            yield from _cells(line)
    except HelperDied as death:
        if death.status in _ILLEGAL_INSTRUCTION:
            raise BadSource(
                "The file may be fine, but this computer's processor is too old for Polars, which "
                "reads Parquet. Run: pip install 'polars[rtcompat]'. Or use the CSV file."
            ) from None
        raise BadSource(f"{DAMAGED}: Polars stopped on it with status {death.status}.") from None


def _cells(line: bytes) -> Iterator[Cells]:
    try:
        batch = msgspec.json.decode(line, type=Batch)
    except (msgspec.DecodeError, UnicodeError):
        raise BadSource(f"{DAMAGED}.") from None
    if batch.refusal:
        raise (LimitExceeded if batch.too_large else BadSource)(batch.refusal)
    found = batch.columns
    return map(Cells, *(map(sys.intern, found[c]) if c in found else repeat("") for c in COLUMNS))
