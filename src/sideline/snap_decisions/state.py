"""All that a ruling can change, and so all that a rewind puts back."""

from copy import copy
from typing import Self

import msgspec

from sideline.core.game import Outcome
from sideline.snap_decisions.cards import Card, Half
from sideline.snap_decisions.deck import Deck
from sideline.snap_decisions.events import Event, Moved
from sideline.snap_decisions.rules import HouseRules
from sideline.snap_decisions.stock import Stock
from sideline.snap_decisions.views import Bound, Link, RuledSnap, Study, Unsettled


class CardPlay(msgspec.Struct, frozen=True, omit_defaults=True):
    """An action card that was played, and what came of it."""

    after: int
    """How many plays had been paid by then."""
    side: int
    card: str
    hits: tuple[int, ...]
    cancelled: bool
    moved: tuple[Moved, ...] = ()
    """What the referee moved for it."""


class State:
    """Apart from the stock, every value is replaced and never changed, so a copy is cheap."""

    def __init__(self, sides: int, rules: HouseRules, deck: Deck, seed: int) -> None:
        self.sides = sides
        self.rules = rules
        self.cards: dict[str, Card] = {card.name: card for card, _ in deck.entries}
        names = [card.name for card, n in deck.entries for _ in range(rules.scaled(n, sides))]
        endless = rules.length != "piles"
        self.stock = Stock(sides, rules.cards_in_a_pile(sides), names, seed, endless=endless)

        self.chain: tuple[Link, ...] = ()
        self.study: Study | None = None
        # The move that opened the present window to answer or choose.
        self.window = 0
        self.bound: tuple[Bound, ...] = ()
        self.unsettled: tuple[Unsettled, ...] = ()
        self.sudden_death: dict[Half, tuple[int, ...]] = {"offense": (), "defense": ()}

        self.playing = tuple(range(sides))
        self.banked = (0,) * sides
        self.overtime = 0
        self.overtime_snaps_left = 0
        # During a last call: the move that began it, and the sides that have finished.
        self.last_call: int | None = None
        self.finished: frozenset[int] = frozenset()
        self.piles_ran_out = False
        # While the count waits for the table: the move from which its time runs.
        self.settling: int | None = None
        self.outcome: Outcome | None = None

        self.history: tuple[RuledSnap, ...] = ()
        self.card_plays: tuple[CardPlay, ...] = ()

    def copy(self) -> Self:
        twin = copy(self)
        twin.stock = self.stock.copy()
        return twin

    def tell(self, event: Event) -> None:
        self.stock.events.append(event)

    def hand(self, side: int) -> tuple[str, ...]:
        return self.stock.hands["action"][side]

    def score(self, side: int) -> int:
        return self.banked[side] + self.stock.players(side)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(self.score, range(self.sides)))

    @property
    def pending(self) -> bool:
        """Whether an action card is still to be settled."""
        return bool(self.chain) or self.study is not None

    @property
    def pending_card(self) -> Card | None:
        return self.study.card if self.study else self.chain[0].card if self.chain else None

    @property
    def cards_moved(self) -> int:
        """How many times the referee has moved some."""
        return sum(len(play.moved) for play in self.card_plays)
