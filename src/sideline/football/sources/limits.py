"""The limits on a file's rows, cells and size, which also hold for what it unpacks to."""

import io
from typing import IO, Any

from sideline.core.errors import LimitExceeded
from sideline.core.settings import variable

LONGEST_TEXT = 10_000
LONGEST_CELL = 500


def check_size(size: int, limit: int, setting: str = "max_file_bytes") -> None:
    if size > limit:
        raise LimitExceeded(
            f"The file is over the limit of {limit:,} bytes unpacked ({variable(setting)})."
        )


class Limited(io.RawIOBase):
    """A stream that refuses to give more than `limit` bytes."""

    def __init__(self, stream: IO[bytes] | io.BufferedIOBase, limit: int) -> None:
        self._stream = stream
        self._limit = limit
        self._given = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._stream.read(len(buffer))
        self._given += len(data)
        check_size(self._given, self._limit)
        buffer[: len(data)] = data
        return len(data)


def check_cell(length: int, column: str) -> None:
    if length > (most := LONGEST_TEXT if column == "desc" else LONGEST_CELL):
        raise LimitExceeded(f"A cell of {column!r} is over the limit of {most:,} characters.")


def check_rows(rows: int, most: int, what: str, setting: str) -> None:
    if rows > most:
        raise LimitExceeded(f"{what} is over the limit of {most:,} rows ({variable(setting)}).")
