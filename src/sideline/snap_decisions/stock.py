"""Where every card is. All movement goes through here, so none is made or lost."""

from collections.abc import Iterable
from copy import copy
from typing import Final, Self

from sideline.core.chance import Chance
from sideline.snap_decisions.cards import HALVES, POSITIONS, CardKind
from sideline.snap_decisions.events import Cause, Event, Moved, Reshuffled
from sideline.snap_decisions.views import Change

KINDS: Final[tuple[CardKind, ...]] = (*HALVES, "action")
CHANGES_SHOWN: Final = 12

Picked = tuple[CardKind, str]


class Stock:
    def __init__(
        self, sides: int, pile_size: int, deck: Iterable[str], seed: int, *, endless: bool = False
    ) -> None:
        self.chance = Chance(seed)
        # An endless pile always has enough for every side.
        self._least = sides + 1 if endless else 0
        self.piles: dict[CardKind, list[str]] = {
            half: [POSITIONS[half][n % len(POSITIONS[half])] for n in range(pile_size)]
            for half in HALVES
        }
        self.piles["action"] = list(deck)
        for kind in KINDS:
            self.chance.shuffle(self.piles[kind])
        self.hands: dict[CardKind, list[tuple[str, ...]]] = {kind: [()] * sides for kind in KINDS}
        self.played: list[str] = []
        # Discarded face down, so these stay secret where played cards do not.
        self.dropped: list[str] = []
        self.changes: list[tuple[Change, ...]] = [()] * sides
        # The action card that each side drew for each snap, and those kept for it by a rewind.
        self.drawn: dict[tuple[int, int], str] = {}
        self.promised: dict[tuple[int, int], str] = {}
        # The move being made, and its events so far.
        self.move = 0
        self.events: list[Event] = []
        self._restock()

    def copy(self) -> Self:
        twin = copy(self)
        twin.chance = self.chance.copy()
        twin.piles = {kind: pile[:] for kind, pile in self.piles.items()}
        twin.hands = {kind: hands[:] for kind, hands in self.hands.items()}
        twin.played, twin.dropped = self.played[:], self.dropped[:]
        twin.changes, twin.events = self.changes[:], []
        twin.drawn, twin.promised = dict(self.drawn), dict(self.promised)
        return twin

    def players(self, side: int) -> int:
        return len(self.hands["offense"][side]) + len(self.hands["defense"][side])

    def held(self, side: int, kinds: Iterable[CardKind]) -> int:
        return sum(len(self.hands[kind][side]) for kind in kinds)

    @property
    def players_left(self) -> int:
        return len(self.piles["offense"]) + len(self.piles["defense"])

    @property
    def discards(self) -> int:
        return len(self.played) + len(self.dropped)

    def draw(
        self, side: int, kind: CardKind, count: int, cause: Cause, card: str | None = None
    ) -> int:
        """Take from the top of a pile, as far as it goes. Returns how many were taken."""
        drawn = 0
        while drawn < count and (self.piles[kind] or (kind == "action" and self._reshuffle())):
            self._add(side, kind, self.piles[kind].pop(), cause, None)
            self._restock()
            drawn += 1
        if drawn:
            self.events.append(Moved(kind, drawn, None, side, cause, card))
        return drawn

    def _restock(self) -> None:
        for half in HALVES:
            while len(self.piles[half]) < self._least:
                more = list(POSITIONS[half])
                self.chance.shuffle(more)
                self.piles[half][:0] = more

    def draw_for(self, snap: int, side: int, cause: Cause) -> int:
        """An action card for a snap. If the snap is being paid again, it is the same card."""
        deck = self.piles["action"]
        if (name := self.promised.pop((snap, side), None)) in deck:
            deck.append(deck.pop(deck.index(name)))
        if drawn := self.draw(side, "action", 1, cause):
            self.drawn[snap, side] = self.hands["action"][side][-1]
        return drawn

    def undraw(self, snap: int, side: int) -> bool:
        """Return the action card drawn for a snap to the bottom of the deck, if it is in hand."""
        name = self.drawn.get((snap, side))
        if name not in self.hands["action"][side]:
            return False
        self._lose(side, "action", self.drawn.pop((snap, side)), "correction", None)
        self.piles["action"].insert(0, name)
        self.events.append(Moved("action", 1, side, None, "correction"))
        return True

    def promise(self, drawn: dict[tuple[int, int], str]) -> None:
        """Cards that sides have seen go under the deck, where only the same draw finds them."""
        deck = self.piles["action"]
        for draw, name in drawn.items():
            if draw not in self.drawn and draw not in self.promised and name in deck:
                deck.insert(0, deck.pop(len(deck) - 1 - deck[::-1].index(name)))
                self.promised[draw] = name

    def pick_some(self, side: int, kinds: Iterable[CardKind], count: int = 1) -> list[Picked]:
        """Blind, and as far as the side has them."""
        held = [(kind, name) for kind in kinds for name in self.hands[kind][side]]
        return [held.pop(self.chance.below(len(held))) for _ in range(min(count, len(held)))]

    def hand_over(
        self, source: int, to: int | None, cards: list[Picked], cause: Cause, card: str
    ) -> None:
        """An action card moves cards to another side, or else to the discards or under a pile."""
        for kind, name in cards:
            self._lose(source, kind, name, cause, to)
            if to is not None:
                self._add(to, kind, name, cause, source)
            elif kind == "action":
                self.dropped.append(name)
            else:
                self.piles[kind].insert(0, name)
        for kind in KINDS:
            if count := sum(picked == kind for picked, _ in cards):
                self.events.append(Moved(kind, count, source, to, cause, card))

    def give_back(self, side: int, kind: CardKind, count: int) -> int:
        """Return a side's newest cards to the bottom of their pile, as far as it has them."""
        names = self.hands[kind][side][::-1][:count]
        for name in names:
            self._lose(side, kind, name, "correction", None)
            self.piles[kind].insert(0, name)
        if names:
            self.events.append(Moved(kind, len(names), side, None, "correction"))
        return len(names)

    def gather_players(self) -> None:
        for half in HALVES:
            hands = self.hands[half]
            self.piles[half] += [name for hand in hands for name in hand]
            self.hands[half] = [()] * len(hands)
            self.chance.shuffle(self.piles[half])

    def remove(self, side: int, kind: CardKind, name: str) -> None:
        hand = self.hands[kind][side]
        place = hand.index(name)
        self.hands[kind][side] = hand[:place] + hand[place + 1 :]

    def _add(self, side: int, kind: CardKind, name: str, cause: Cause, other: int | None) -> None:
        self.hands[kind][side] += (name,)
        self._note(side, Change(self.move, True, kind, name, cause, other))

    def _lose(self, side: int, kind: CardKind, name: str, cause: Cause, other: int | None) -> None:
        self.remove(side, kind, name)
        self._note(side, Change(self.move, False, kind, name, cause, other))

    def _note(self, side: int, change: Change) -> None:
        self.changes[side] = (*self.changes[side], change)[-CHANGES_SHOWN:]

    def _reshuffle(self) -> bool:
        cards = self.played + self.dropped
        if cards:
            self.chance.shuffle(cards)
            self.piles["action"], self.played, self.dropped = cards, [], []
            self.events.append(Reshuffled(len(cards)))
        return bool(cards)
