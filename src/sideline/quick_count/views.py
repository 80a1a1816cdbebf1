"""What one seat, or a spectator, may know."""

from typing import Literal

import msgspec

from sideline.core import Outcome
from sideline.quick_count.actions import Action
from sideline.quick_count.cards import Card, Drive, Latest
from sideline.quick_count.deck import Deck, copies_in
from sideline.quick_count.rules import GOAL_LINE, QUARTERS, HouseRules, side_of

Phase = Literal["call", "give", "pick", "play", "window", "try", "over"]
"""A turn is `pick`, then `play`, with a penalty `window` after each play. Under "pick it up" it
opens with the partner's `call`, and `give` then takes the place of `pick`. Under `extra_points` a
`try` follows a touchdown's window."""


class View(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """Pairs are by side: seats 0 and 2 are side 0, and seats 1 and 3 are side 1."""

    seat: int | None
    players: int
    rules: HouseRules
    deck: Deck
    """Which cards the game is played with. It says nothing of their order."""
    phase: Phase
    turn: int
    """The seat whose turn it is."""
    to_act: tuple[int, ...]
    """Who has been asked. A window names every defender until it closes, answered or not."""
    legal: tuple[Action, ...]
    hand: tuple[Card, ...]
    """In the order drawn."""
    taken: Card | None
    """The card that this seat took from the pile this turn, if it has not played one like it."""
    hand_sizes: tuple[int, ...]
    known: tuple[tuple[Card, ...], ...]
    """For each seat, the cards that this one saw go into that hand and has not seen leave."""
    pile: tuple[Card, ...]
    """The top card is last."""
    set_aside: tuple[Card, ...]
    """Scored and cancelled cards, which are out until the next shuffle."""
    deck_left: int
    """The quarter's clock. At 0, this turn is the last of the half."""
    drives: tuple[Drive, ...]
    latest: tuple[Latest | None, ...]
    """Each side's play that a penalty card could still cancel."""
    scores: tuple[int, ...]
    by_quarter: tuple[tuple[int, ...], ...]
    """For each side, its points in each quarter so far."""
    quarter: int
    """From 1. Quarters 5 to 8 are overtime."""
    starter: int
    """The seat that began this half."""
    idle_turns: int
    """Turns begun since a card last left the deck. This one counts until a card does."""
    must_discard: bool
    """A score has ended this turn's plays (`score_ends_turn`)."""
    outcome: Outcome | None
    kickoff_due: tuple[int, ...] = ()
    """The sides whose next turn opens with a kickoff, if their drive is empty then."""

    @property
    def side(self) -> int:
        """This seat's side. A spectator looks on from the side whose turn it is."""
        return side_of(self.turn if self.seat is None else self.seat)

    @property
    def needed(self) -> int:
        """The yards from this side's drive to a touchdown."""
        return GOAL_LINE - self.drives[self.side].yards

    @property
    def lead(self) -> int:
        side = self.side
        return self.scores[side] - self.scores[1 - side]

    @property
    def overtime(self) -> bool:
        return self.quarter > QUARTERS

    @property
    def top(self) -> Card | None:
        return self.pile[-1] if self.pile else None

    def awaits_kickoff(self, side: int) -> bool:
        """Whether that side's next turn opens with a kickoff, unless it plays first."""
        return side in self.kickoff_due and not self.drives[side].plays

    def unseen(self) -> dict[Card, int]:
        """How many of each card are in the deck or another hand, for all that this seat knows."""
        unseen = copies_in(self.deck).copy()
        seen = self.hand + self.pile + self.set_aside
        for seat, cards in enumerate(self.known):
            if seat != self.seat:
                seen += cards
        for drive in self.drives:
            for play in drive.plays:
                seen += play.cards
        for card in seen:
            unseen[card] -= 1
        return unseen

    def unseen_cards(self) -> list[Card]:
        return [card for card, copies in self.unseen().items() for _ in range(copies)]
