"""One football game, as far as its source has told it."""

from typing import Literal

import msgspec

from sideline.football.play import Play, Situation

Status = Literal["pregame", "playing", "halftime", "final"]
CalledOff = Literal["postponed", "cancelled", "suspended"]

_MOST_UNTIMED = 0.1
_EARLY_MISSES = 3
_PROOF = 10


class Team(msgspec.Struct, frozen=True, kw_only=True):
    code: str
    """As it appears in each `Situation`."""
    name: str
    color: str
    second_color: str


class Listing(msgspec.Struct, frozen=True, kw_only=True):
    """What a picker may show of a game: never its result."""

    game: str
    date: str
    away: Team
    home: Team
    round: str = ""
    season: int | None = None
    league: Literal["nfl", "college"] = "nfl"
    kickoff: str = ""
    """When it starts, in UTC ("2026-01-10T21:30Z"), where the source says."""
    status: Status | None = None
    """Only a scoreboard gives it here. See `Broadcast.status`."""


class Fixture(msgspec.Struct, frozen=True):
    """A game on a scoreboard."""

    listing: Listing
    status: Status
    called_off: CalledOff | None = None
    """Such a game is never final, since it may yet be played."""


class Broadcast(msgspec.Struct, frozen=True, kw_only=True):
    listing: Listing
    plays: tuple[Play, ...]
    status: Status = "final"
    upcoming: Situation | None = None
    """In a game under way, the situation after the last play, where the source gives it."""

    @property
    def has_times(self) -> bool:
        """Whether enough snaps have a `snapped_at` to follow the game by them.

        An NFL game that has hardly begun is taken to have them. A college game must show it.
        """
        downs = [p for p in self.plays if p.takes_lock and p.situation.phase == "scrimmage"]
        untimed = sum(play.snapped_at is None for play in downs)
        if self.status == "final":
            return bool(downs) and untimed <= _MOST_UNTIMED * len(downs)
        if self.listing.league == "college" and len(downs) < _PROOF:
            return False
        if downs and untimed == len(downs):
            return False
        return untimed <= _MOST_UNTIMED * len(downs) + _EARLY_MISSES
