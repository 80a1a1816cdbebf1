"""How things would stand straight after each legal action, before any card is drawn.

Bots judge these, and so need no rule of their own for each kind of choice. What the deck has
yet to decide is taken simply: a touchdown is 7, a try is good, and a kickoff to come is ignored,
since waiting for one does worse than playing on.
"""

from enum import IntEnum

import msgspec

from sideline.quick_count.actions import (
    Action,
    Call,
    Discard,
    Flag,
    Give,
    Kick,
    Pass,
    Pick,
    Run,
    Try,
)
from sideline.quick_count.cards import PENALTY, Card, cards_for
from sideline.quick_count.rules import FIELD_GOAL_POINTS, GOAL_LINE, TOUCHDOWN_POINTS
from sideline.quick_count.views import View


class Step(IntEnum):
    DREW = 0
    TOOK = 1
    PLAYED = 2
    DISCARDED = 3
    FLAGGED_LATE = 4
    FLAGGED = 5
    LET_STAND = 6
    CALLED = 7
    DID_NOT_CALL = 8
    GAVE = 9


class Prospect(msgspec.Struct, gc=False):
    step: Step
    hand: tuple[Card, ...]
    """Sorted."""
    needed: int
    their_needed: int
    lead: int
    draws: int = 0
    """The cards that this seat is about to draw."""
    offered: Card | None = None
    """The card left for the next player, or handed to the partner."""
    gained: int = 0
    points: int = 0


def prospects(view: View) -> list[Prospect]:
    """One for each of `view.legal`."""
    standing = (view.needed, GOAL_LINE - view.drives[1 - view.side].yards, view.lead)
    hand = tuple(sorted(view.hand))
    return [_after(action, view, hand, standing) for action in view.legal]


def penalty_risk(view: View, unseen: dict[Card, int]) -> float:
    """About how likely it is that the other side holds a penalty card."""
    theirs = slice(1 - view.side, None, 2)
    hidden = sum(view.hand_sizes[theirs])
    for cards in view.known[theirs]:
        if PENALTY in cards:
            return 1.0
        hidden -= len(cards)
    return min(1.0, unseen.get(PENALTY, 0) * hidden / (sum(unseen.values()) or 1))


def _after(
    action: Action, view: View, hand: tuple[Card, ...], standing: tuple[int, int, int]
) -> Prospect:
    if type(action) is Discard:
        return Prospect(Step.DISCARDED, _without(hand, action.card), *standing, 0, action.card)
    if type(action) is Pick:
        if action.source == "deck":
            return Prospect(Step.DREW, hand, *standing, 1)
        return Prospect(Step.TOOK, tuple(sorted((*hand, view.pile[-1]))), *standing)
    if isinstance(action, Run | Pass | Kick):
        return _after_play(action, hand, *standing)
    if type(action) is Try:
        touchdown = view.latest[view.side]
        assert touchdown is not None
        needed, their_needed, lead = standing
        draws = len(touchdown.play.cards) + 1
        return Prospect(Step.PLAYED, hand, needed, their_needed, lead + action.points, draws)
    if type(action) is Flag:
        latest = view.latest[1 - view.side]
        assert latest is not None
        step = Step.FLAGGED if view.phase == "window" else Step.FLAGGED_LATE
        needed, _, lead = standing
        set_back, lead = GOAL_LINE - latest.play.start, lead + latest.play.points
        return Prospect(step, _without(hand, PENALTY), needed, set_back, lead, 1)
    if type(action) is Give:
        draws = int(len(hand) == 4)
        return Prospect(Step.GAVE, _without(hand, action.card), *standing, draws, action.card)
    if type(action) is Call:
        return Prospect(Step.CALLED, tuple(sorted((*hand, view.pile[-1]))), *standing)
    if view.phase == "call":
        return Prospect(Step.DID_NOT_CALL, hand, *standing, 0, view.pile[-1])
    needed, their_needed, lead = standing
    latest = view.latest[1 - view.side]
    if view.rules.extra_points and latest and latest.play.is_touchdown:
        lead -= TOUCHDOWN_POINTS - latest.play.points
    return Prospect(Step.LET_STAND, hand, needed, their_needed, lead)


def _after_play(
    action: Run | Pass | Kick, hand: tuple[Card, ...], needed: int, their_needed: int, lead: int
) -> Prospect:
    if isinstance(action, Kick):
        cards, yards, points = cards_for("field_goal", 0), 0, FIELD_GOAL_POINTS
    else:
        yards = action.yards
        cards = cards_for("run" if isinstance(action, Run) else "pass", yards)
        points = TOUCHDOWN_POINTS if yards == needed else 0
    for card in cards:
        hand = _without(hand, card)
    needed = GOAL_LINE if points else needed - yards
    return Prospect(
        Step.PLAYED, hand, needed, their_needed, lead + points, len(cards), None, yards, points
    )


def _without(hand: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    place = hand.index(card)
    return hand[:place] + hand[place + 1 :]
