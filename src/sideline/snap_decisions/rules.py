"""House rules, and the sizes and countdowns that the rules fix."""

from math import ceil
from typing import Final, Literal

from sideline.core.errors import SidelineError
from sideline.football.ruling import RulingRules
from sideline.snap_decisions.cards import HALVES, Half

MIN_SIDES: Final = 2
MAX_SIDES: Final = 4
MAX_PARTY_SIDES: Final = 50
PILE_SIZE: Final = 22
MAX_PILE_SIZE: Final = 1000
OVERTIME_SNAPS: Final = 4

ANSWER_SECONDS: Final = 8
STUDY_SECONDS: Final = 15
LAST_CALL_SECONDS: Final = 15
SETTLE_SECONDS: Final = 60


class BadRules(SidelineError, ValueError):
    """House rules, or a number of sides, that no game can be dealt for."""


class HouseRules(RulingRules, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """All are off by default. They can be passed wherever `RulingRules` are asked for."""

    hidden_predictions: bool = False
    last_call: bool = False
    party: bool = False
    pile_size: int | None = None
    length: Literal["piles", "quarter", "half", "game"] = "piles"
    standing_calls: bool = False
    beginners: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if self.length not in ("piles", "quarter", "half", "game"):
            raise BadRules(f"length is piles, quarter, half or game, not {self.length!r:.40}.")
        if len(self.beginners) > MAX_PARTY_SIDES or min(self.beginners, default=0) < 0:
            raise BadRules(f"beginners are at most {MAX_PARTY_SIDES} sides, counted from 0.")
        if self.pile_size is not None and not 1 <= self.pile_size <= MAX_PILE_SIZE:
            raise BadRules(f"pile_size is from 1 to {MAX_PILE_SIZE:,}, not {self.pile_size}.")

    @property
    def max_sides(self) -> int:
        return MAX_PARTY_SIDES if self.party else MAX_SIDES

    def check_sides(self, sides: int) -> None:
        if not MIN_SIDES <= sides <= self.max_sides:
            more = " Make teams, or turn on party." if sides > MAX_SIDES and not self.party else ""
            raise BadRules(
                f"Snap Decisions takes {MIN_SIDES} to {self.max_sides} sides, not {sides}.{more}"
            )

    def scaled(self, cards: int, sides: int) -> int:
        """A count of cards meant for four sides, as this game has it."""
        return ceil(cards * sides / MAX_SIDES) if self.party else cards

    def cards_in_a_pile(self, sides: int) -> int:
        return self.pile_size or self.scaled(PILE_SIZE, sides)

    def halves_of(self, side: int) -> tuple[Half, ...]:
        """Those that a side calls."""
        return HALVES[:1] if side in self.beginners else HALVES

    def part_of(self, period: int) -> int:
        """A game ends with the part of the football in which it began."""
        return {"quarter": period, "half": ceil(period / 2)}.get(self.length, 1)


HOUSE_RULES: Final = {
    "hidden_predictions": "Predictions stay face down until the play is ruled.",
    "sack_is_pass": "A sack, or a botched snap, counts as a pass.",
    "any_fumble_stops": "Every fumble is a stop, even one that the offense keeps.",
    "field_goals_count": "A good kick at goal is allow, and a missed one is stop.",
    "last_call": "The count waits 15 seconds for any last action cards.",
    "pile_size": "How many cards each pile starts with. More make a longer game.",
    "party": "Up to 50 sides, with more player and action cards to go round.",
    "length": "The game lasts a quarter, a half or the whole game, and the piles never run out.",
    "standing_calls": "A side's calls stay until it changes them.",
    "beginners": "These sides call only run or pass. Half of their right calls count as both.",
}
"""A sentence on each house rule."""
