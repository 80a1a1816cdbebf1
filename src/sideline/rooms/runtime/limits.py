"""The limits on what a room takes in."""

from collections.abc import Collection

import msgspec

from sideline.core.errors import LimitExceeded, MalformedAction
from sideline.core.names import clean_name
from sideline.core.settings import Settings, variable
from sideline.rooms import commands
from sideline.rooms.deciding import Event
from sideline.rooms.happenings import Admit
from sideline.rooms.room import Room
from sideline.rooms.runtime.audience import Connection

_DEVICES_A_CONNECTION = 3
"""Devices that have gone stay on the roster, so it is allowed more than can connect."""
_ROOM_TO_FINISH = 2
"""A room at its limit starts nothing new, and may grow this many times over to end its game."""


def within_limits(room: Room, settings: Settings, event: Event) -> Event:
    most = settings.max_connections
    if isinstance(event, commands.Join) and len(room.roster.members) >= most:
        raise room_is_full(settings)
    if isinstance(event, Admit) and len(room.roster.devices) >= most * _DEVICES_A_CONNECTION:
        event = msgspec.structs.replace(event, in_place_of=_least_wanted(room))
    if room.size > settings.max_room_bytes and _must_wait(room, settings, event):
        raise LimitExceeded(
            f"This room has stored its limit of {settings.max_room_bytes:,} bytes "
            f"({variable('max_room_bytes')}). Start a new room. Its records can still be saved."
        )
    if isinstance(event, commands.Join | commands.Rename | commands.NameSeat):
        name = clean_name(event.name, settings)
        if not name and not isinstance(event, commands.NameSeat):
            raise MalformedAction("Type a name first.")
        return msgspec.structs.replace(event, name=name)
    return event


def _least_wanted(room: Room) -> int:
    """The first that has gone or else, since a board was there before any flood, the newest."""
    roster, names = room.roster, room.table.company.devices
    empty = [one for one in roster.devices if not names[one] and not roster.is_host(one)]
    return next((one for one in empty if not roster.is_here(one)), empty[-1])


def giving_way(
    room: Room, connections: Collection[Connection], device: int, settings: Settings
) -> tuple[Connection, LimitExceeded] | None:
    """The socket that must close for a new one. Watchers give way to players, and all to a host."""
    own = [one for one in connections if one.device == device]
    if len(own) >= settings.max_sockets_per_device:
        return own[0], LimitExceeded(
            f"This device has the room open {len(own)} times "
            f"({variable('max_sockets_per_device')}). Close some of its tabs."
        )
    if len(connections) < settings.max_connections:
        return None

    def claim(device: int) -> int:
        return 2 * room.roster.is_host(device) + (device in room.table.company.seated)

    weakest = min(reversed(list(connections)), key=lambda one: claim(one.device))
    if claim(weakest.device) >= claim(device):
        raise room_is_full(settings)
    return weakest, room_is_full(settings)


def is_spent(room: Room, settings: Settings) -> bool:
    """Whether even its game must stop."""
    return room.size > settings.max_room_bytes * _ROOM_TO_FINISH


def _must_wait(room: Room, settings: Settings, event: Event) -> bool:
    if isinstance(event, commands.Start | commands.Configure | commands.ChooseGame):
        return True
    return is_spent(room, settings) and isinstance(event, commands.Command | Admit)


def room_is_full(settings: Settings) -> LimitExceeded:
    return LimitExceeded(
        f"This room is full: the limit is {settings.max_connections} "
        f"({variable('max_connections')})."
    )
