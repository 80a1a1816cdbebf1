"""A hint during a game, and a review after it. Both judge by what the seat could see."""

from collections.abc import Container

import msgspec

from sideline.core import Record, SidelineError
from sideline.quick_count.actions import Action, Pick, Wait
from sideline.quick_count.bots.allpro import AllPro
from sideline.quick_count.bots.search import compare, judge
from sideline.quick_count.cards import Card
from sideline.quick_count.game import QuickCount
from sideline.quick_count.reasons import reason_for
from sideline.quick_count.views import View
from sideline.quick_count.wording import quarter_name

__all__ = ["Hint", "Mistake", "hint", "review"]

_SUSPECTS = 8
_DEALS = 64
_LEAST_COST = 0.01


class Hint(msgspec.Struct, frozen=True):
    action: Action
    reason: str


class Mistake(msgspec.Struct, frozen=True):
    move: int
    """Its index in the record's moves."""
    quarter: int
    deck_left: int
    needed: int
    scores: tuple[int, ...]
    hand: tuple[Card, ...]
    chosen: Action
    better: Action
    cost: float
    """The estimated chance of winning that was lost, from 0 to 1."""
    text: str


def hint(view: View) -> Hint:
    """What `allpro` would do, and why."""
    if not view.legal:
        raise SidelineError("There is no hint to give, since it isn't your move.")
    action = AllPro(seed=0).choose(view)
    return Hint(action, reason_for(view, action))


def review(record: Record, seat: int, limit: int = 3, skip: Container[int] = ()) -> list[Mistake]:
    """A seat's costliest decisions, the worst first. The game need not have been finished.

    `skip` holds the indexes of moves that were made for the seat by someone else.
    """
    decisions = [decision for decision in _decisions(record, seat) if decision[0] not in skip]
    if not decisions:
        return []
    suspects = []
    judged = judge([view for _, view, _ in decisions], margin_worth=0)
    for (move, view, chosen), values in zip(decisions, judged, strict=True):
        best = values.index(max(values))
        if best != chosen:
            suspects.append((values[best] - values[chosen], move, view, chosen, best, values))
    suspects.sort(key=lambda suspect: -suspect[0])
    mistakes = []
    for _, move, view, chosen, best, values in suspects[: max(_SUSPECTS, limit)]:
        _, cost = compare(view, (chosen, best), values, _DEALS, seed=move, margin_worth=0)
        if cost >= _LEAST_COST:
            mistakes.append(_mistake(move, view, view.legal[chosen], view.legal[best], cost))
    return sorted(mistakes, key=lambda mistake: -mistake.cost)[:limit]


def _decisions(record: Record, seat: int) -> list[tuple[int, View, int]]:
    """Each real choice that the seat made: its move's index, its view, and its place in `legal`."""
    decisions = []
    view = None
    for game, _ in QuickCount.step_through(record):
        if view is not None and len(view.legal) > 1 and game.moves[-1][0] == seat:
            decisions.append((len(game.moves) - 1, view, view.legal.index(game.moves[-1][1])))
        view = game.view(seat)
    return decisions


def _mistake(move: int, view: View, chosen: Action, better: Action, cost: float) -> Mistake:
    where = "after your touchdown" if view.phase == "try" else f"{view.needed} to go"
    text = (
        f"{quarter_name(view.quarter)}, {where}: you chose to {_name(chosen, view)}. "
        f"Better to {_name(better, view)}. {reason_for(view, better)}"
    )
    return Mistake(
        move=move,
        quarter=view.quarter,
        deck_left=view.deck_left,
        needed=view.needed,
        scores=view.scores,
        hand=view.hand,
        chosen=chosen,
        better=better,
        cost=round(cost, 3),
        text=text,
    )


def _name(action: Action, view: View) -> str:
    if action == Pick("pile"):
        return f"take the {view.top} from the pile"
    if isinstance(action, Wait):
        return "let their play stand" if view.phase == "window" else "make no call"
    return str(action)
