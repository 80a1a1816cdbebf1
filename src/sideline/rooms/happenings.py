"""What reaches a room besides its devices' commands."""

from typing import Any

import msgspec

from sideline.rooms.table import GameName


class Open(msgspec.Struct):
    game: GameName


class Admit(msgspec.Struct):
    """A new device. The first one is the host."""

    digest: str
    """Of its token, so that a copy of the database gives nobody a seat."""
    as_host: bool = False
    in_place_of: int | None = None
    """A device with nobody on it, which gives way when the room has its limit of them."""


class Seen(msgspec.Struct):
    here: list[int] = []
    away: list[int] = []
    missed: list[int] = []
    """One server has stopped hearing these. Any other that hears them is to say so."""


class RollCall(msgspec.Struct):
    """Every server is to name the devices that it still hears from."""


class Tick(msgspec.Struct):
    """The table's deadline has come."""


class BotMove(msgspec.Struct):
    seat: int
    move: Any


class Report(msgspec.Struct):
    """What the table's feed has said."""

    report: Any


class RecordServed(msgspec.Struct):
    """A record holds the seed, and so every hand. Its game must never be reopened."""

    number: int


class LeagueChosen(msgspec.Struct):
    """With an empty `league`, the room's league has been deleted."""

    league: str
    name: str = ""
    meeting: str = ""


Happening = Open | Admit | LeagueChosen | Seen | RollCall | Tick | BotMove | Report | RecordServed
