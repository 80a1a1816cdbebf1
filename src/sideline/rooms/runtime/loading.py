"""Reading a room from the store: its latest checkpoint, and the entries since."""

import asyncio
import logging
import time
from collections.abc import Iterator
from typing import Final

import msgspec

from sideline.core.errors import SidelineError
from sideline.rooms.log import Checkpoint, decode_checkpoint, decode_entry
from sideline.rooms.room import Room
from sideline.store import DamagedRoom, Store

log = logging.getLogger(__name__)
_SLICE_SECONDS: Final = 0.001
"""Of loading, after which other rooms get a turn."""
_UNREADABLE: Final = (
    SidelineError,
    msgspec.DecodeError,
    AssertionError,
    AttributeError,
    LookupError,
    TypeError,
    ValueError,
)
_FORMAT_1: Final = b'{"at":'


class NoRoom(SidelineError):
    def __init__(self, code: str) -> None:
        super().__init__(f"There is no room {code}. Check the code on the host's screen.")


async def load(store: Store, code: str) -> tuple[Room, int]:
    """The room, and how many of its entries its stored checkpoint covers."""
    room, covered = Room(code), 0
    if found := await store.read_checkpoint(code):
        try:
            await _in_slices(restore(room, decode_checkpoint(found.body), found.length))
            covered = found.length
        except _UNREADABLE as error:
            log.warning("Room %s is read from its log. Its checkpoint fails: %s", code, error)
            room = Room(code)
    saved = await store.read(code, covered)
    if not saved and not covered:
        raise NoRoom(code)
    await _in_slices(replay(room, saved))
    await supply(room, store)
    return room, covered


async def supply(room: Room, store: Store) -> None:
    if digest := room.table.missing_file:
        room.table.supply(room.files.unsaved(digest) or await store.read_file(digest))


def restore(room: Room, checkpoint: Checkpoint, length: int) -> Iterator[None]:
    for entry in checkpoint.entries:
        room.apply(entry, 0)
        yield
    room.resume(checkpoint, length)


def replay(room: Room, saved: list[bytes]) -> Iterator[None]:
    """Apply entries, and yield between them."""
    number, old = room.length, 0
    try:
        while not number and old < len(saved) and saved[old].startswith(_FORMAT_1):
            old += 1
        if old:
            from sideline.rooms.format1 import OldRoom

            reader = OldRoom(room.files)
            for number in range(old):
                reader.read(saved[number])
                yield
            yield from restore(room, reader.checkpoint(), old)
        for body in saved[old:]:
            number = room.length
            room.apply(decode_entry(body), len(body))
            yield
    except _UNREADABLE as error:
        log.error("Room %s cannot read entry %d: %s", room.code, number, error)
        raise DamagedRoom(room.code, number) from None


async def _in_slices(steps: Iterator[None]) -> None:
    until = time.monotonic() + _SLICE_SECONDS
    for _ in steps:
        if time.monotonic() > until:
            await asyncio.sleep(0)
            until = time.monotonic() + _SLICE_SECONDS
