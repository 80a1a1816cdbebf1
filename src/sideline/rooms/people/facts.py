"""The people of a room, and the facts that change them. Each refers to another by its id."""

import msgspec

from sideline.rooms.log import Fact
from sideline.rooms.table import GameName, Half


class Device(Fact, frozen=True, omit_defaults=True):
    id: int
    digest: str
    here: bool
    confirmed: bool
    """Some server has heard from it since the last roll call."""
    asked_first: bool = False
    """While it is here, nobody is moved off it without its consent."""


class Member(Fact, frozen=True, omit_defaults=True):
    id: int
    name: str
    device: int
    place: int | None = None
    half: Half | None = None
    waiting: bool = False
    has_seen: int | None = None
    """The place whose cards they have seen in this game, and so the only one they may take."""
    program: bool = False


class Gone(Fact, frozen=True):
    """A device or a member."""

    id: int


class Place(msgspec.Struct, frozen=True, omit_defaults=True):
    id: int
    name: str = ""
    bot: str | None = None


class Places(Fact, frozen=True):
    """In the order of the seats."""

    places: tuple[Place, ...]


class Request(msgspec.Struct, frozen=True):
    id: int
    device: int
    member: int
    place: int | None
    """The place to join. With none, `device` asks to be `member`."""


class Requests(Fact, frozen=True):
    requests: tuple[Request, ...]


class Roles(Fact, frozen=True):
    host: int | None
    """A device."""
    referee: int | None
    """A member."""
    locked: bool


class IdTaken(Fact, frozen=True):
    id: int


class GameChosen(Fact, frozen=True):
    game: GameName


class PlaysFor(Fact, frozen=True):
    league: str
    name: str
    meeting: str


RoomFact = Device | Member | Gone | Places | Requests | Roles | IdTaken | GameChosen | PlaysFor
