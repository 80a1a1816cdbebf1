"""The messages between a device and the server."""

from typing import Annotated, Any, Literal

import msgspec

from sideline.rooms.commands import Command
from sideline.rooms.table import GameName, Half, Phase, Seat

CommandId = Annotated[str, msgspec.Meta(min_length=1, max_length=64)]
Refusal = Literal["malformed", "illegal", "late", "not_allowed", "limit", "unavailable"]


class NewRoom(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    game: GameName
    name: str | None = None
    """The host's name, if they play on this device."""
    options: dict[str, Any] = {}
    solo: bool = False
    """Seat bots and start at once."""
    bots: Annotated[list[str], msgspec.Meta(max_length=49)] = []
    """Those for a solo game, in place of the usual ones."""


class Pass(msgspec.Struct):
    """A device's way into a room. The token holds its seats, and the host's role if it has it."""

    code: str
    token: str


class Hello(msgspec.Struct, tag="hello"):
    """The first message on a socket."""

    token: str


class Send(msgspec.Struct, tag="send"):
    """A command. Sent again with the same id, it counts once."""

    id: CommandId
    command: Command


class Ping(msgspec.Struct, tag="ping"):
    pass


ClientMessage = Hello | Send | Ping


class MemberView(msgspec.Struct):
    id: int
    name: str
    seat: int | None
    half: Half | None
    waiting: bool
    """Wants to play, and has no seat yet."""
    here: bool
    host: bool
    device: int = 0
    """Members who share a device have the same number."""
    program: bool = False


class RequestView(msgspec.Struct):
    """A member asks to join `seat` or, with no seat, another device asks to be that member."""

    id: int
    member: int
    seat: int | None
    device: int = 0
    """The one that asks."""
    needs_member: bool = False
    """The member's own device answers it, and not the host."""


class LeagueSign(msgspec.Struct):
    id: str
    name: str


class RoomView(msgspec.Struct, kw_only=True):
    code: str
    game: GameName
    phase: Phase
    members: list[MemberView]
    seats: tuple[Seat, ...]
    seat_counts: tuple[int, ...]
    teams: bool
    bots: tuple[str, ...]
    referee: int | None
    host_here: bool
    locked: bool
    requests: list[RequestView]
    league: LeagueSign | None = None


class You(msgspec.Struct, kw_only=True):
    members: list[int]
    host: bool
    may_claim_host: bool
    requests: list[int]
    asked_first: bool = False


class TableView(msgspec.Struct):
    """The table as one member sees it. A device with no member gets one, for no member."""

    member: int | None
    view: Any


class Welcome(msgspec.Struct, tag="welcome"):
    rate: float
    """How many milliseconds the room's clock runs in one real one."""
    join_url: str


class State(msgspec.Struct, tag="state", omit_defaults=True):
    """The first on a socket, and one before a refusal, has every part. Others have what changed."""

    now: int
    """The room's clock in milliseconds, on which every countdown ends."""
    room: RoomView | None = None
    you: You | None = None
    views: list[TableView] | None = None


class Done(msgspec.Struct, tag="done"):
    """The command is saved, and the state that shows it has been sent."""

    id: str


class Refused(msgspec.Struct, tag="refused"):
    """Nothing changed, unless `kind` is `unavailable`: then send it again with the same id."""

    id: str | None
    kind: Refusal
    reason: str


class Pong(msgspec.Struct, tag="pong"):
    now: int


class Closed(msgspec.Struct, tag="closed"):
    """The last message on a socket. Connecting again helps after `limit` and `unavailable`."""

    kind: Literal["no_room", "no_pass", "malformed", "limit", "unavailable"]
    reason: str


ServerMessage = Welcome | State | Done | Refused | Pong | Closed
