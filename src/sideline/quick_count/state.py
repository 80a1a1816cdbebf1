"""Where every card lies and whose move it is, secrets and all. Only the rules see this."""

from sideline.core import Outcome
from sideline.core.chance import Chance
from sideline.quick_count.actions import Action
from sideline.quick_count.cards import PENALTY, Card, Drive, Latest
from sideline.quick_count.deck import Deck, copies_in
from sideline.quick_count.events import Event
from sideline.quick_count.rules import HouseRules
from sideline.quick_count.views import Phase


class State:
    """A name that `View` has too means the same here."""

    deck: list[Card]
    """The next card is last."""
    pile: list[Card]
    set_aside: list[Card]
    hands: list[list[Card]]
    shown: list[list[Card]]
    """What everyone saw go into each hand."""
    confided: list[list[Card]]
    """What each hand's partner saw go into it, which "pick it up" makes different."""
    drives: list[Drive]
    latest: list[Latest | None]

    starter: int
    turn: int
    phase: Phase
    to_act: tuple[int, ...]
    legal: tuple[Action, ...]
    """Of the seat that may act. In a window, a holder of the penalty card may also flag."""
    idle_turns: int
    taken: Card | None
    must_discard: bool
    kickoff_due: tuple[int, ...]

    def __init__(self, players: int, rules: HouseRules, full_deck: Deck, seed: int) -> None:
        self.players = players
        self.rules = rules
        self.full_deck = full_deck
        self.penalty_cards = copies_in(full_deck).get(PENALTY, 0)
        self.chance = Chance(seed)
        self.quarter = 0
        self.scores = [0, 0]
        self.by_quarter: list[list[int]] = [[], []]
        self.outcome: Outcome | None = None
        self.events: list[Event] = []
        """Those of the action being played."""

    def part_with(self, seat: int, card: Card) -> None:
        """Take a card from a hand. Alike cards can't be told apart, so a known one goes first."""
        self.hands[seat].remove(card)
        if card in self.shown[seat]:
            self.shown[seat].remove(card)
        if card in self.confided[seat]:
            self.confided[seat].remove(card)
        if self.taken and card == self.taken and seat == self.turn:
            self.taken = None

    def set_kickoff_due(self, side: int, due: bool) -> None:
        others = {other for other in self.kickoff_due if other != side}
        self.kickoff_due = tuple(sorted(others | {side} if due else others))

    def add_points(self, side: int, points: int) -> None:
        self.scores[side] += points
        self.by_quarter[side][-1] += points
