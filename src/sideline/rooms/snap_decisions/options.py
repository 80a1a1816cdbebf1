"""What the host of a Snap Decisions room chooses."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from sideline.football.feed import League
from sideline.snap_decisions.rules import ANSWER_SECONDS, HouseRules

GameId = Annotated[str, Meta(min_length=1, max_length=64)]
Number = Annotated[int, Meta(ge=0, le=1_000_000_000)]


class GameClock(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    period: Annotated[int, Meta(ge=1, le=20)]
    clock: Annotated[int, Meta(ge=0, le=900)]
    """Seconds left in the period."""


class _Source(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Referee(_Source, frozen=True, tag="referee"):
    """A person rules each play."""


class Replay(_Source, frozen=True, tag="replay"):
    game: GameId
    espn: League | None = None
    """Set for a finished ESPN game. Otherwise it is one of the games on hand."""
    start: GameClock | None = None
    end: Annotated[int, Meta(ge=1, le=10_000)] | None = None
    """Stop after this many of the game's plays, counting from its first."""


class Live(_Source, frozen=True, tag="live"):
    game: GameId
    league: League = "nfl"


class Rehearsal(_Source, frozen=True, tag="rehearsal"):
    """A game on hand, played out as if it were live, with a pretend TV."""

    game: GameId
    lead: Annotated[int, Meta(ge=-300, le=300)] = 20
    """Seconds by which the feed is ahead of the TV. Below zero, it is behind."""


Source = Referee | Replay | Live | Rehearsal


class Choices(msgspec.Struct, frozen=True, kw_only=True):
    """The options that every screen is shown as they are."""

    source: Source = Referee()
    rules: HouseRules = HouseRules()
    """These and the deck take effect from the next game."""
    snappers: Literal["anyone", "players", "referee"] = "players"
    """Who may tap Snap, No snap and Show. A referee always may."""
    reveal_seconds: Annotated[int, Meta(ge=0, le=60)] = 8
    pace: Literal["taps", "timer", "auto"] = "taps"
    """What moves the football on. `timer` needs a replay, and `auto` the times of the snaps."""
    check_taps: bool = False
    """Ask about a Snap that may have been for a kickoff, and take no later tap as the answer."""
    deal_next: bool | None = None
    """Whether the next card game is dealt by itself. By default, it is under `auto`."""
    pace_seconds: Annotated[int, Meta(ge=3, le=120)] = 20
    """Between snaps, by timer and in a rehearsal."""
    answer_seconds: Annotated[int, Meta(ge=ANSWER_SECONDS, le=60)] = ANSWER_SECONDS
    """To cancel an action card."""
    coach_for_all: bool = False
    coach_for: Annotated[tuple[Number, ...], Meta(max_length=200)] = ()
    """The members who see the coach's odds."""

    @property
    def deals_next(self) -> bool:
        return self.pace == "auto" if self.deal_next is None else self.deal_next


class Options(Choices, frozen=True, kw_only=True, forbid_unknown_fields=True):
    deck: str | None = None
    """The text of a deck file, in place of the standard deck."""
