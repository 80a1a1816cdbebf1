"""The fixed yardstick that the other bots are measured against. Its rules never change."""

from sideline.quick_count.actions import (
    CALL,
    EXTRA_POINT,
    FLAG,
    GO_FOR_TWO,
    KICK,
    PICK_PILE,
    WAIT,
    Action,
    Discard,
    Give,
    Pass,
    Run,
)
from sideline.quick_count.cards import KINDS, Card
from sideline.quick_count.rules import FIELD_GOAL_RANGE, GOAL_LINE, QUARTERS
from sideline.quick_count.views import View

_BIG_PLAY = 30
_LATE_CARDS = 8


class Rookie:
    """Takes what it can play, plays all that it can, and counts no cards."""

    def __init__(self, seed: int | None = None) -> None:
        """It leaves nothing to chance, so the seed is not used."""

    def choose(self, view: View) -> Action:
        legal = view.legal
        if FLAG in legal and _is_worth_a_flag(view):
            return FLAG
        if view.phase == "play":
            return _play_or_discard(view)
        if view.phase == "pick":
            return PICK_PILE if PICK_PILE in legal and _wants_top(view) else legal[0]
        if view.phase == "try":
            two_ties_it = view.quarter == QUARTERS and view.lead == -2
            return GO_FOR_TWO if two_ties_it and GO_FOR_TWO in legal else EXTRA_POINT
        if view.phase == "call":
            return CALL if _wants_top(view) else WAIT
        if view.phase == "give":
            return Give(view.hand[-1])
        return WAIT


def _is_worth_a_flag(view: View) -> bool:
    latest = view.latest[1 - view.side]
    return latest is not None and (latest.play.points > 0 or latest.play.yards >= _BIG_PLAY)


def _is_ready(card: Card, hand: tuple[Card, ...]) -> bool:
    return card.kind == "run" or card.mate in hand


def _wants_top(view: View) -> bool:
    top = view.pile[-1]
    return _is_ready(top, view.hand) and top.yards <= view.needed


def _play_or_discard(view: View) -> Action:
    gains = [action for action in view.legal if isinstance(action, Run | Pass)]
    if gains:
        return max(gains, key=lambda gain: (gain.yards, isinstance(gain, Pass)))
    late = view.quarter % 2 == 0 and view.deck_left <= _LATE_CARDS
    if KICK in view.legal and (view.overtime or late):
        return KICK
    discards = [action for action in view.legal if isinstance(action, Discard)]
    return min(discards, key=lambda discard: _rank(discard.card, view))


def _rank(card: Card, view: View) -> tuple[float, int, int]:
    return _worth(card, view), KINDS.index(card.kind), card.yards


def _worth(card: Card, view: View) -> float:
    if card.kind == "penalty":
        return 99
    if card.kind == "field_goal":
        return 50 if GOAL_LINE - view.needed >= FIELD_GOAL_RANGE else 0
    if _is_ready(card, view.hand):
        return 20 + card.yards / 5
    return 1 if view.hand.count(card) > 1 else 1 + card.yards / 5
