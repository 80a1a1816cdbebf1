"""A room's clock, which setting the system's does not disturb."""

import time

from sideline.rooms.room import Room
from sideline.rooms.table import Now


class WallClock:
    """Unix time in milliseconds. It jumps ahead, as after a laptop's sleep, but never back."""

    def __init__(self) -> None:
        self._lead = 0

    def __call__(self) -> int:
        steady = time.monotonic_ns()
        self._lead = max(self._lead, time.time_ns() - steady)
        return (steady + self._lead) // 1_000_000


wall_clock = WallClock()


class RoomClock:
    def __init__(self, scale: float) -> None:
        self._scale = scale
        self._zero = 0.0
        """The monotonic second at which it would have read nothing."""

    def set(self, at: int, seconds_ago: float = 0) -> None:
        self._zero = time.monotonic() - seconds_ago - at * self._scale / 1000

    def now(self, room: Room) -> Now:
        if not room.attended:
            self.set(room.at)
        at = round((time.monotonic() - self._zero) * 1000 / self._scale)
        return Now(max(at, room.at), wall_clock(), self._scale)
