"""Whom the game is waiting for, what a side may do, and why anything else is refused."""

from sideline.snap_decisions import chain, moving
from sideline.snap_decisions.actions import Cancel, Decline, PlayCard, Predict, SideAction, Take
from sideline.snap_decisions.cards import HALF_OF, Half
from sideline.snap_decisions.ending import in_last_call
from sideline.snap_decisions.rules import (
    ANSWER_SECONDS,
    LAST_CALL_SECONDS,
    SETTLE_SECONDS,
    STUDY_SECONDS,
    HouseRules,
)
from sideline.snap_decisions.snaps import Snaps
from sideline.snap_decisions.state import State
from sideline.snap_decisions.views import Timer

_PREDICTIONS = tuple(map(Predict, HALF_OF))


def calls_of(rules: HouseRules, side: int) -> tuple[Predict, ...]:
    return _PREDICTIONS[:2] if side in rules.beginners else _PREDICTIONS


def deciding(state: State) -> tuple[int, ...]:
    """The sides that a countdown is for."""
    if state.study:
        return (state.study.side,)
    if state.settling is not None:
        return tuple(dict.fromkeys(one.side for one in state.unsettled))
    return chain.answering(state) or tuple(in_last_call(state))


def to_act(state: State, snaps: Snaps) -> tuple[int, ...]:
    if state.outcome:
        return ()
    urgent = deciding(state)
    return urgent + tuple(s for s in state.playing if snaps.to_call(s) and s not in urgent)


def timer(state: State, snaps: Snaps) -> Timer | None:
    if not state.pending:
        if state.last_call is None:
            return None
        if state.settling is not None:
            return Timer(f"settle:{state.settling}", SETTLE_SECONDS, "settle")
        return Timer(f"last_call:{state.last_call}", LAST_CALL_SECONDS, "last_call")
    # A card that already delays a snap's pay or the count runs on, or quick snaps would
    # keep it from ever being settled.
    delays = state.last_call is not None or any(due.lock for due in snaps.due)
    if snaps.in_air is not None and not delays:
        return None
    if state.study:
        return Timer(f"study:{state.window}", STUDY_SECONDS, "study")
    return Timer(f"answer:{state.window}", ANSWER_SECONDS, "answer")


def why_not_predict(state: State, snaps: Snaps, side: int, half: Half = "offense") -> str | None:
    if half not in state.rules.halves_of(side):
        return "A beginner calls only run or pass."
    if state.outcome:
        return "The game is over."
    if side not in state.playing:
        return "Only the tied leaders play in overtime."
    if snaps.whistled:
        return "The football game is over."
    return None if snaps.open else "Too late: the ball has been snapped."


def legal_actions(state: State, snaps: Snaps, side: int) -> tuple[SideAction, ...]:
    legal: list[SideAction] = (
        [] if why_not_predict(state, snaps, side) else [*calls_of(state.rules, side)]
    )
    for name in dict.fromkeys(state.hand(side)):
        card = state.cards[name]
        if not chain.why_not(state, snaps, side, card):
            legal += chain.ways_to_play(state, snaps, side, card)
    if state.study and state.study.side == side:
        legal += map(Take, sorted(set(state.hand(state.study.target))))
    elif side in deciding(state):
        legal.append(Decline())
    return tuple(legal)


def refusal(state: State, snaps: Snaps, side: int, action: SideAction) -> str:
    """Why an action is not among the legal ones. It tells no secret."""
    if state.outcome:
        return "The game is over."
    if isinstance(action, PlayCard | Cancel):
        return _refuse_card(state, snaps, side, action)
    if isinstance(action, Predict):
        return why_not_predict(state, snaps, side, HALF_OF[action.call]) or ""
    if state.study and state.study.side == side:
        return "Take one of the cards that you are shown."
    if isinstance(action, Take):
        return "You have no hand to choose from."
    return "There is no card for you to answer."


def _refuse_card(state: State, snaps: Snaps, side: int, action: PlayCard | Cancel) -> str:
    if action.card not in state.hand(side):
        return f"You do not hold {action.card[:40]!r}."
    card = state.cards[action.card]
    if reason := chain.why_not(state, snaps, side, card):
        return f"{card.name} cannot be played now. {reason}"
    if isinstance(action, Cancel):
        return f"{card.name} does not cancel."
    if card.effect == "cancel":
        return f"{card.name} is played as a cancel."
    if action.target is not None and card.target != "one":
        return f"{card.name} is not aimed at one side."
    if action.pile is not None and card.effect != "take":
        return f"{card.name} does not take from a pile."
    if card.effect == "take":
        reason = action.pile and moving.piles_for(state, snaps, card)[action.pile]
        return reason or f"{card.name} needs a pile to take from."
    if action.target == side or action.target not in state.playing:
        return f"{card.name} needs another side in the game as its target."
    return f"That side has nothing for {card.name} to take."
