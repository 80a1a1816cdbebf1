"""The sockets watching one room, and the one exit by which its state reaches them."""

import asyncio
from collections import deque
from collections.abc import Callable, Hashable
from functools import cache
from itertools import compress
from operator import is_not
from typing import Any

import msgspec

from sideline.rooms.people.views import room_view, you
from sideline.rooms.protocol import Closed, ServerMessage, State, TableView
from sideline.rooms.room import Room
from sideline.rooms.table import Phase

_encode = msgspec.json.Encoder().encode
_MOST_UNREAD = 256
Parts = tuple[bytes, bytes, bytes]
"""The JSON of a `State`'s `room`, `you` and `views`."""
_NOTHING: Parts = (b"", b"", b"")


class Connection:
    """What one socket has yet to be sent. A slow reader skips states, and delays nobody."""

    __slots__ = ("_closed", "_latest", "_now", "_replies", "_sent", "_waiter", "device")

    def __init__(self, device: int) -> None:
        self.device = device
        self._latest = self._sent = _NOTHING
        self._now = 0
        self._replies: deque[ServerMessage] = deque()
        self._closed = False
        self._waiter: asyncio.Future[None] | None = None

    def show(self, now: int, parts: Parts) -> None:
        self._now, self._latest = now, parts
        if parts != self._sent:
            self._wake()

    def resync(self) -> None:
        self._sent = _NOTHING

    def reply(self, message: ServerMessage) -> None:
        if self._closed:
            return
        if len(self._replies) >= _MOST_UNREAD:
            message = Closed("limit", "This device stopped reading its messages.")
        self._closed = isinstance(message, Closed)
        self._replies.append(message)
        self._wake()

    def _wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)

    async def next_message(self) -> bytes | None:
        """The newest state comes before any reply. After `Closed` there is nothing more."""
        while True:
            if self._latest != self._sent:
                return self._state()
            if self._replies:
                return _encode(self._replies.popleft())
            if self._closed:
                return None
            self._waiter = asyncio.get_running_loop().create_future()
            await self._waiter

    def _state(self) -> bytes:
        pieces = [b'{"type":"state","now":%d' % self._now]
        keys = (b',"room":', b',"you":', b',"views":')
        for key, new, old in zip(keys, self._latest, self._sent, strict=True):
            if new != old:
                pieces += (key, new)
        self._sent = self._latest
        pieces.append(b"}")
        return b"".join(pieces)


class _Printer:
    """Encodes views, which are frozen. What a view shares with the one before is encoded once."""

    def __init__(self) -> None:
        self._values: tuple[object, ...] = ()
        self._pieces: list[bytes] = []

    def __call__(self, view: msgspec.Struct) -> bytes:
        values, keys = msgspec.structs.astuple(view), _keys(type(view))
        if len(values) != len(self._values):
            self._values, self._pieces = (self,) * len(values), [b""] * len(values)
        for place in compress(range(len(values)), map(is_not, values, self._values)):
            self._pieces[place] = keys[place] + _encode(values[place])
        self._values = values
        return b"{%b}" % b",".join(self._pieces)


@cache
def _keys(kind: type[msgspec.Struct]) -> list[bytes]:
    return [_encode(name) + b":" for name in kind.__struct_encode_fields__]


class Audience:
    def __init__(self) -> None:
        self._print = _Printer()
        self.connections: dict[Connection, None] = {}
        """Oldest first."""
        self._drawn_for: tuple[Any, ...] = ()
        self._people: dict[tuple[int, Phase], tuple[bytes, bytes]] = {}
        self._rooms: dict[Phase, bytes] = {}

    def admit(self, device: int) -> Connection:
        self.connections[connection := Connection(device)] = None
        return connection

    def dismiss(self, connection: Connection) -> None:
        self.connections.pop(connection, None)

    def publish(self, room: Room, now: int) -> None:
        """Show every socket a room whose entries have all been saved."""
        drawn_for = (room, room.roster_changes, room.table.options)
        if drawn_for != self._drawn_for:
            self._drawn_for, self._people, self._rooms = drawn_for, {}, {}
            self._print = _Printer()
        views: dict[Hashable, bytes] = {}
        for connection in self.connections:
            device = connection.device
            if device not in room.roster.devices:
                connection.reply(Closed("no_pass", "The host removed you from the room."))
                continue
            shown = _table_views(room, device, self._print, views)
            connection.show(now, (*self._people_for(room, device), shown))

    def _people_for(self, room: Room, device: int) -> tuple[bytes, bytes]:
        roster, table = room.roster, room.table
        key = device, (phase := table.phase_for(device))
        if key not in self._people:
            if phase not in self._rooms:
                self._rooms[phase] = _encode(room_view(room.code, roster, table, phase))
            self._people[key] = self._rooms[phase], _encode(you(roster, table, device))
        return self._people[key]


def state(room: Room, device: int, now: int) -> State:
    roster, table = room.roster, room.table
    views = msgspec.json.decode(_table_views(room, device, _encode, {}), type=list[TableView])
    people = room_view(room.code, roster, table, table.phase_for(device))
    return State(now, people, you(roster, table, device), views)


def _table_views(
    room: Room, device: int, encode: Callable[[Any], bytes], encoded: dict[Hashable, bytes]
) -> bytes:
    """The JSON of a list of `TableView`."""
    actors, table = room.actors(device), room.table
    views = []
    for member, actor in actors.items():
        if member is not None or len(actors) == 1:
            if (viewpoint := table.viewpoint(actor)) not in encoded:
                encoded[viewpoint] = encode(table.view(actor))
            views.append(b'{"member":%b,"view":%b}' % (_encode(member), encoded[viewpoint]))
    return b"[%b]" % b",".join(views)
