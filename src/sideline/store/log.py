"""The one interface to what is kept. An entry is bytes, numbered from 0 within its room."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from sideline.core.errors import SidelineError


class Batch(NamedTuple):
    """What one transaction adds to a room."""

    entries: Sequence[bytes]
    files: Mapping[str, bytes] = {}
    """By digest. Rooms that have the same file share it, and it goes with the last of them."""
    checkpoint: bytes | None = None
    """Of the room after these entries. It takes the place of the last one."""


class StoredCheckpoint(NamedTuple):
    length: int
    """How many entries it covers."""
    body: bytes


class StoredLeague(NamedTuple):
    id: str
    version: int
    """How many times it had been saved when it was read."""
    body: bytes


class StoredResult(NamedTuple):
    body: bytes
    record: bytes


Results = Mapping[str, StoredResult | None]
"""By key. `None` takes one away."""
Writer = Callable[[list[bytes]], Batch]


class StoreError(SidelineError):
    """The database failed. A write may or may not have been saved."""


class Conflict(StoreError):
    """The log is not where the writer thought it was, so nothing was saved."""


class DamagedRoom(SidelineError):
    """One room's log cannot be read back. Other rooms are not affected."""

    def __init__(self, code: str, entry: int) -> None:
        super().__init__(
            f"Room {code} is damaged at entry {entry} of its log. "
            "Restore the database from a backup, or start a new room."
        )


class Store(ABC):
    shared: ClassVar[bool] = False
    """Whether other processes serve the same rooms."""
    trouble: str | None = None
    """Why this server cannot run its rooms just now."""

    @abstractmethod
    async def create(self, code: str, batch: Batch) -> None:
        """Save a new room durably, or raise `Conflict` if the code is taken."""

    @abstractmethod
    async def extend(self, code: str, known: int, write: Writer) -> None:
        """Durably append what `write` returns, all of it or none.

        The caller has the first `known` entries, and `write` is given any later ones. A store
        that is not shared expects none, and raises `Conflict` if it finds some.
        """

    @abstractmethod
    async def read(self, code: str, first: int = 0) -> list[bytes]:
        """A room's entries from `first` on. A room that does not exist has none."""

    @abstractmethod
    async def read_checkpoint(self, code: str) -> StoredCheckpoint | None:
        """A damaged one counts as none, since the log has all that it had."""

    @abstractmethod
    async def read_file(self, digest: str) -> bytes: ...

    @abstractmethod
    async def check_writable(self, code: str) -> None:
        """Make a write that changes no room, or raise what a real one would."""

    @abstractmethod
    async def keep_time(self, served: float) -> float:
        """Move the count of seconds for which rooms have been served on to this, and return it."""

    @abstractmethod
    async def delete_untouched(self, since: float) -> int:
        """Delete the rooms last written before `keep_time` stood at this, and count them."""

    @abstractmethod
    async def read_leagues(self, id: str | None = None) -> list[StoredLeague]:
        """The one with this id, or all of them."""

    @abstractmethod
    async def save_league(self, league: StoredLeague, results: Results) -> None:
        """All or nothing. Raises `Conflict` if it has been saved since it was read."""

    @abstractmethod
    async def delete_league(self, id: str) -> None: ...

    @abstractmethod
    async def read_results(self, league: str) -> list[bytes]: ...

    @abstractmethod
    async def read_record(self, league: str, key: str) -> bytes: ...

    @abstractmethod
    async def keep_rescue(self, digest: str, body: bytes) -> None: ...

    @abstractmethod
    async def take_rescue(self, digest: str) -> bytes | None:
        """Only the first to ask gets it."""

    @abstractmethod
    async def close(self) -> None: ...

    async def own(self, code: str) -> bool:
        """Try to be, or confirm being, the one process that runs a room's timers, bots and feed."""
        return True

    async def disown(self, code: str) -> None:
        return

    def watch(self, changed: Callable[[str | None], None]) -> None:
        """Hear the code of each room that another process extends, or `None` for any of them."""
        return


def checksum(entry: bytes) -> int:
    return zlib.crc32(entry)


def packed(body: bytes) -> bytes:
    """Packing adds a checksum of its own."""
    return zlib.compress(body, 1)


def checkpoint_in(row: Sequence[Any] | None) -> StoredCheckpoint | None:
    try:
        return StoredCheckpoint(row[0], zlib.decompress(row[1])) if row else None
    except (zlib.error, TypeError):
        return None


def file_in(row: Sequence[Any] | None) -> bytes:
    try:
        return zlib.decompress(row[0] if row else b"")
    except (zlib.error, TypeError):
        raise StoreError("A game in the database is damaged. Restore it from a backup.") from None


def verified(code: str, first: int, length: int, rows: Iterable[Sequence[object]]) -> list[bytes]:
    """The bodies of `(number, body, checksum)` rows, if none is missing or altered."""
    entries: list[bytes] = []
    for number, body, expected in rows:
        due = first + len(entries)
        if number != due or not isinstance(body, bytes) or checksum(body) != expected:
            raise DamagedRoom(code, due)
        entries.append(body)
    if (entries and first + len(entries) != length) or (not entries and first < length):
        raise DamagedRoom(code, first + len(entries))
    return entries
