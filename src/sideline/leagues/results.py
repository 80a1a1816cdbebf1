"""A finished game, as a league counts it."""

import msgspec


class Calls(msgspec.Struct, frozen=True, array_like=True):
    """A side's calls in one kind of situation, and the coach's on the same snaps."""

    kind: str
    made: int
    right: int
    coach: int


class Side(msgspec.Struct, frozen=True, array_like=True):
    name: str
    members: tuple[int, ...]
    """Their ids in the room. A bot's side has none."""
    score: int
    won: bool


class Result(msgspec.Struct, frozen=True):
    """Enough for the standings, which need not decode the rest."""

    game: str
    meeting: str
    number: int
    wall: int
    sides: tuple[Side, ...]

    @property
    def key(self) -> str:
        return key_of(self.meeting, self.game, self.number)


class CalledResult(Result, frozen=True):
    calls: tuple[tuple[Calls, ...], ...] = ()
    """For each side."""


def key_of(meeting: str, game: str, number: int) -> str:
    return f"{meeting}.{game}.{number}"
