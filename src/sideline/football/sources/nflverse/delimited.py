"""Rows from a CSV file, however a spreadsheet saved it."""

import csv
import io
from collections.abc import Iterator
from itertools import chain, islice
from operator import itemgetter
from sys import intern
from typing import BinaryIO

from sideline.core.text import decode_parts
from sideline.football.sources.errors import BadSource
from sideline.football.sources.limits import LONGEST_CELL, check_cell
from sideline.football.sources.nflverse.columns import COLUMNS, Cells, check_columns, find_columns

_DELIMITERS = ",;\t|"
_HEADER_WITHIN = 50
_LONGEST_LINE = 2**20


def read_cells(stream: BinaryIO, head: bytes) -> Iterator[Cells]:
    """The rows of a stream whose first bytes are `head`."""
    lines = _lines(stream, head)
    top = list(islice(lines, _HEADER_WITHIN))
    skipped, delimiter, header = _find_header(top)
    places = find_columns(header)
    check_columns(places)
    width = len(header)
    while not header[width - 1].strip():
        width -= 1
    # A column that the file lacks is read from an empty cell put after each row.
    pick = itemgetter(*(places.get(column, -1) for column in COLUMNS))
    reader = csv.reader(chain(top[skipped:], lines), delimiter=delimiter, skipinitialspace=True)
    last_needed = max(places.values())
    short = None
    try:
        for cells in reader:
            line = reader.line_num + skipped
            if len(cells) != width:
                if any(cell.strip() for cell in cells[width:]):
                    raise BadSource(
                        f"Line {line:,} has {len(cells)} cells, but the header has {width}. "
                        f"Text that holds {delimiter!r} must be in quotes."
                    )
                if sum(bool(cell.strip("\x1a ")) for cell in cells) < 2:
                    continue
            # Some programs drop a row's empty last cells. If only the last row is short, it is cut.
            if len(cells) < width:
                short = 0 if short is not None else line if len(cells) <= last_needed else 0
                cells += [""] * (width - len(cells))
            elif short:
                short = 0
            cells.append("")
            if cells[places["play_id"]] != header[places["play_id"]]:
                picked = pick(cells)
                if max(map(len, picked)) > LONGEST_CELL:
                    for cell, column in zip(picked, COLUMNS, strict=True):
                        check_cell(len(cell.strip()), column)
                yield Cells(*map(intern, map(str.strip, picked)))
    except csv.Error as error:
        line = reader.line_num + skipped
        raise BadSource(
            f"Line {line:,} is not valid CSV ({error}). Is a quote left open?"
        ) from None
    if short:
        raise BadSource(f"The file is cut short in line {short:,}.")


def _lines(stream: BinaryIO, head: bytes) -> Iterator[str]:
    for part in decode_parts(stream, head, _LONGEST_LINE):
        for line in io.StringIO(part):
            if len(line) >= _LONGEST_LINE:
                raise BadSource(
                    "The file has a line of over a million characters, so it is not CSV."
                )
            yield line


def _find_header(top: list[str]) -> tuple[int, str, list[str]]:
    """How many lines to skip, the delimiter and the column names. Titles may stand above them."""
    best: tuple[int, str, list[str]] = (0, "", [])
    most = 0
    for skipped, line in enumerate(top, 1):
        for delimiter in _DELIMITERS:
            try:
                header = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            except csv.Error:
                continue
            if (known := len(find_columns(header))) > most:
                best, most = (skipped, delimiter, header), known
        if most >= 7:
            break
    if most < 2:
        raise BadSource(
            "This is not nflverse play-by-play or an ESPN game summary: "
            "no line names columns such as 'game_id', 'play_id' and 'desc'."
        )
    return best
