"""What happened, as a spectator sees it."""

import msgspec

from sideline.core import Outcome
from sideline.quick_count.cards import Card, Play

__all__ = [
    "Called",
    "Dealt",
    "Discarded",
    "Drew",
    "Ended",
    "Event",
    "Flagged",
    "Gave",
    "LastTurn",
    "Played",
    "QuarterEnded",
    "Resigned",
    "Returned",
    "Took",
    "Touchback",
    "Tried",
]


class _Event(msgspec.Struct, frozen=True, gc=False):
    pass


class Dealt(_Event, frozen=True, tag="dealt"):
    """A half begins, with fresh hands and no drives. Quarters 5 to 8 are overtime."""

    quarter: int
    starter: int
    turned_up: Card


class Took(_Event, frozen=True, tag="took"):
    """The top of the pile went to a hand."""

    seat: int
    card: Card


class Drew(_Event, frozen=True, tag="drew"):
    """Cards went from the deck to a hand: a pick, or a refill."""

    seat: int
    count: int


class Played(_Event, frozen=True, tag="played"):
    """A play was made. If it has points, they are on the board until a flag takes them off."""

    play: Play


class Flagged(_Event, frozen=True, tag="flagged"):
    """The penalty card cancelled a play. That drive is back at `play.start`."""

    seat: int
    play: Play


class Discarded(_Event, frozen=True, tag="discarded"):
    seat: int
    card: Card


class Called(_Event, frozen=True, tag="called"):
    """The waiting partner called "pick it up"."""

    seat: int


class Gave(_Event, frozen=True, tag="gave"):
    """A card went face down to the partner."""

    seat: int
    partner: int


class Returned(_Event, frozen=True, tag="returned"):
    """The card turned up for a kickoff began a drive. No flag can cancel it."""

    play: Play


class Touchback(_Event, frozen=True, tag="touchback"):
    """The card turned up for a kickoff was no return, and went on the pile."""

    seat: int
    card: Card


class Tried(_Event, frozen=True, tag="tried"):
    """A kick for 1 point or a try for 2, after a touchdown."""

    seat: int
    points: int
    good: bool
    card: Card | None
    """The card turned up, unless the deck was empty."""


class LastTurn(_Event, frozen=True, tag="last_turn"):
    """The deck has run out, and the half ends with this turn."""

    quarter: int


class QuarterEnded(_Event, frozen=True, tag="quarter_ended"):
    quarter: int
    scores: tuple[int, ...]


class Resigned(_Event, frozen=True, tag="resigned"):
    seat: int


class Ended(_Event, frozen=True, tag="ended"):
    outcome: Outcome


Event = (
    Dealt
    | Took
    | Drew
    | Played
    | Flagged
    | Discarded
    | Called
    | Gave
    | Returned
    | Touchback
    | Tried
    | LastTurn
    | QuarterEnded
    | Resigned
    | Ended
)
