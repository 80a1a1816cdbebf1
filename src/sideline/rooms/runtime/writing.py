"""The entries of one transaction, as they are decided."""

from collections.abc import Callable
from typing import Any

from sideline.core.errors import SidelineError
from sideline.core.settings import Settings
from sideline.rooms.deciding import Event, decide
from sideline.rooms.room import Room
from sideline.rooms.runtime.limits import within_limits
from sideline.rooms.table import Now
from sideline.store import Batch


class Writing:
    def __init__(self, room: Room, settings: Settings, clock: Callable[[], Now]) -> None:
        self._room = room
        self._settings = settings
        self._clock = clock
        self._entries: list[bytes] = []
        self._files: dict[str, bytes] = {}
        if files := room.files.take_new():  # Those of a room that was read from format 1.
            self._close(clock())
            self._files |= files

    def enter(
        self, event: Event, device: int | None = None, id: str | None = None, fetched: Any = None
    ) -> None:
        """Decide an event, or raise a `SidelineError` and change nothing."""
        room, now = self._room, self._clock()
        try:
            decide(room, within_limits(room, self._settings, event), now, device, fetched)
        except SidelineError as error:
            if room.has_noted:
                raise RuntimeError("A refusal came after a fact was noted") from error
            raise
        if room.has_noted or id:
            self._close(now, device, id)

    def batch(self, *, checkpoint_is_due: bool = False) -> Batch:
        """A new file brings a checkpoint, since only that counts it toward the room's size."""
        due = self._entries and (checkpoint_is_due or self._files)
        return Batch(self._entries, self._files, self._room.checkpoint() if due else None)

    def _close(self, now: Now, device: int | None = None, id: str | None = None) -> None:
        entry, files = self._room.close_entry(now, device, id)
        self._entries.append(entry)
        self._files |= files
