"""The cards, the plays made of them, and the drives made of those."""

from functools import lru_cache
from typing import Final, Literal

import msgspec

Kind = Literal["run", "pass", "catch", "field_goal", "penalty"]
KINDS: Final[tuple[Kind, ...]] = ("run", "pass", "catch", "field_goal", "penalty")


class Card(msgspec.Struct, frozen=True, order=True, cache_hash=True, gc=False):
    """Cards of one kind and length are alike in every way."""

    kind: Kind
    yards: int = 0

    @property
    def mate(self) -> "Card | None":
        """The catch that completes a pass, or the pass that a catch needs."""
        if self.kind == "pass":
            return card_of("catch", self.yards)
        return card_of("pass", self.yards) if self.kind == "catch" else None

    def __str__(self) -> str:
        if self.yards:
            return f"{self.yards}-yard {self.kind}"
        return "field goal card" if self.kind == "field_goal" else "penalty card"


@lru_cache(maxsize=1024)
def card_of(kind: Kind, yards: int) -> Card:
    """The one shared copy of a card, which lists find by identity and so faster."""
    return Card(kind, yards)


@lru_cache(maxsize=1024)
def cards_for(kind: Kind, yards: int) -> tuple[Card, ...]:
    """The cards that a play of this kind and length is made of."""
    card = card_of(kind, yards)
    return (card, card_of("catch", yards)) if kind == "pass" else (card,)


FIELD_GOAL: Final = card_of("field_goal", 0)
PENALTY: Final = card_of("penalty", 0)


class Play(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """A run, a pass with its catch, a field goal, or a kickoff's return."""

    seat: int
    kind: Literal["run", "pass", "field_goal", "return"]
    yards: int
    start: int
    """The drive's yards before this play."""
    points: int
    """7 for a touchdown, 3 for a field goal, else 0. Under `extra_points` a touchdown is 6,
    and its try's points join them once it is made."""
    quarter: int
    turned_up: Card | None = None
    """A return's card."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return (self.turned_up,) if self.turned_up else cards_for(self.kind, self.yards)

    @property
    def is_touchdown(self) -> bool:
        return self.points > 0 and self.kind != "field_goal"

    def __str__(self) -> str:
        return "field goal" if self.kind == "field_goal" else f"{self.yards}-yard {self.kind}"


class Drive(msgspec.Struct, frozen=True, gc=False):
    """A side's plays since its last score. It lies in front of the seat of its first play."""

    plays: tuple[Play, ...] = ()
    yards: int = 0

    @property
    def host(self) -> int | None:
        return self.plays[0].seat if self.plays else None

    @property
    def cards(self) -> list[Card]:
        return [card for play in self.plays for card in play.cards]


class Latest(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """A side's latest play, while the penalty card can still cancel it."""

    play: Play
    drive_before: Drive
    kickoff_was_due: bool = False
