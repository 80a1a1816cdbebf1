"""Which of a room's devices this server hears from, and what the log has yet to be told of that."""

import time
from collections.abc import Iterable

from sideline.rooms.happenings import Seen
from sideline.rooms.room import Room

_ANSWER_SECONDS = 2
"""How long the other servers have to say that they hear a device which this one has missed."""


class Presence:
    def __init__(self, away_seconds: float, *, shared: bool) -> None:
        self._away_seconds = away_seconds
        self._shared = shared
        self._heard: dict[int, float] = {}
        self._missed: dict[int, float] = {}
        self._roll_called: float | None = None
        """When this server, as the room's owner, called the roll that is now open."""

    @property
    def nobody(self) -> bool:
        return not self._heard and not self._missed

    @property
    def roll_is_due(self) -> bool:
        return self._roll_called is not None and self._roll_called < self._long_ago

    def call_roll(self, called: bool) -> None:
        self._roll_called = time.monotonic() if called else None

    def hear(self, devices: Iterable[int]) -> None:
        now = time.monotonic()
        for device in devices:
            self._heard[device] = now
            self._missed.pop(device, None)

    def news(self, room: Room) -> Seen | None:
        seen, long_ago = Seen(), self._long_ago
        for number, heard in list(self._heard.items()):
            device = room.roster.devices.get(number)
            if device is None or (heard < long_ago and not device.here):
                del self._heard[number]
            elif heard < long_ago:
                # Its socket may be on another server, and a bot must not take its turn meanwhile.
                (seen.missed if self._shared else seen.away).append(number)
            elif not (device.here and device.confirmed):
                seen.here.append(number)
        for number, missed in list(self._missed.items()):
            device = room.roster.devices.get(number)
            if device is None or device.confirmed:
                del self._missed[number]
            elif time.monotonic() - missed > _ANSWER_SECONDS:
                seen.away.append(number)
        if self.roll_is_due:
            devices = room.roster.devices.values()
            known = self._heard.keys() | self._missed.keys()
            seen.away += [one.id for one in devices if not one.confirmed and one.id not in known]
        return seen if seen.here or seen.away or seen.missed else None

    def told(self, seen: Seen) -> None:
        """The log now has this news."""
        for device in seen.away + seen.missed:
            self._heard.pop(device, None)
            self._missed.pop(device, None)
        self._missed |= dict.fromkeys(seen.missed, time.monotonic())

    @property
    def _long_ago(self) -> float:
        return time.monotonic() - self._away_seconds
