"""What each action does, once it is known to be legal."""

from collections.abc import Callable
from typing import Any, Final, Literal

from msgspec.structs import replace

from sideline.quick_count import events as e
from sideline.quick_count.actions import (
    PICK_DECK,
    Call,
    Discard,
    Flag,
    Give,
    Kick,
    Pass,
    Pick,
    Resign,
    Run,
    Try,
    Wait,
)
from sideline.quick_count.cards import PENALTY, Drive, Latest, Play, cards_for
from sideline.quick_count.clock import draw, finish, turning_up
from sideline.quick_count.outcomes import by_resignation, by_score
from sideline.quick_count.rules import (
    FIELD_GOAL_POINTS,
    GOAL_LINE,
    HAND_SIZE,
    POINTS_BEFORE_A_TRY,
    QUARTERS,
    TOUCHDOWN_POINTS,
    partner_of,
)
from sideline.quick_count.state import State
from sideline.quick_count.tries import good_cards
from sideline.quick_count.turns import (
    ask_for_gift,
    ask_for_pick,
    ask_for_play,
    ask_for_try,
    begin_turn,
    end_last_turn,
    open_window,
)

# The pick, and "pick it up"


def _pick(state: State, seat: int, action: Pick) -> None:
    if action is PICK_DECK:
        draw(state, seat, 1)
    else:
        _take_top(state, seat)
    ask_for_play(state)


def _take_top(state: State, seat: int) -> None:
    state.taken = card = state.pile.pop()
    state.hands[seat].append(card)
    state.shown[seat].append(card)
    if state.rules.pick_it_up:
        state.confided[seat].append(card)
    state.events.append(e.Took(seat, card))


def _call(state: State, seat: int, _action: Call) -> None:
    state.events.append(e.Called(seat))
    _take_top(state, state.turn)
    ask_for_gift(state)


def _give(state: State, seat: int, action: Give) -> None:
    partner = partner_of(seat)
    state.part_with(seat, action.card)
    state.hands[partner].append(action.card)
    state.confided[partner].append(action.card)
    # It went face down, so the others can no longer be sure of any card in this hand.
    state.shown[seat] = []
    state.events.append(e.Gave(seat, partner))
    if len(state.hands[seat]) == HAND_SIZE:
        draw(state, seat, 1)
    ask_for_play(state)


# Plays and the discard


def _run(state: State, seat: int, action: Run) -> None:
    _make_play(state, seat, "run", action.yards)


def _pass(state: State, seat: int, action: Pass) -> None:
    _make_play(state, seat, "pass", action.yards)


def _kick(state: State, seat: int, _action: Kick) -> None:
    _make_play(state, seat, "field_goal", 0)


def _make_play(
    state: State, seat: int, kind: Literal["run", "pass", "field_goal"], yards: int
) -> None:
    for card in cards_for(kind, yards):
        state.part_with(seat, card)
    side = seat % 2
    before = state.drives[side]
    reached = before.yards + yards
    points = _points_for(state, kind, reached)
    play = Play(seat, kind, yards, before.yards, points, state.quarter)
    drive = Drive((*before.plays, play), reached)
    state.latest[side] = Latest(play, before, side in state.kickoff_due)
    if points:
        state.set_kickoff_due(side, state.rules.kickoffs)
        state.add_points(side, points)
        state.set_aside += drive.cards
        drive = Drive()
    state.drives[side] = drive
    state.events.append(e.Played(play))
    if _flag_is_possible(state, side):
        open_window(state)
    else:
        _let_stand(state, play)


def _points_for(state: State, kind: str, reached: int) -> int:
    if kind == "field_goal":
        return FIELD_GOAL_POINTS
    if reached < GOAL_LINE:
        return 0
    return POINTS_BEFORE_A_TRY if state.rules.extra_points else TOUCHDOWN_POINTS


def _let_stand(state: State, play: Play) -> None:
    if play.points and state.quarter > QUARTERS:
        finish(state, by_score(state.players, state.scores, state.quarter))
        return
    if play.points and state.rules.score_ends_turn:
        state.must_discard = True
    if state.rules.extra_points and play.is_touchdown:
        ask_for_try(state)
    else:
        _refill(state, play)


def _refill(state: State, play: Play) -> None:
    draw(state, play.seat, 2 if play.kind == "pass" else 1)
    ask_for_play(state)


def _discard(state: State, seat: int, action: Discard) -> None:
    card = action.card
    state.part_with(seat, card)
    state.pile.append(card)
    state.events.append(e.Discarded(seat, card))
    if state.deck:
        begin_turn(state, (seat + 1) % state.players)
    else:
        end_last_turn(state)


# The try after a touchdown


def _try(state: State, seat: int, action: Try) -> None:
    touchdown = state.latest[seat % 2]
    assert touchdown is not None
    if state.deck:
        with turning_up(state) as card:
            (state.pile if card == PENALTY else state.set_aside).append(card)
            good = card in good_cards(action, state.full_deck)
            _score_try(state, touchdown, e.Tried(seat, action.points, good, card))
    else:
        _score_try(state, touchdown, e.Tried(seat, action.points, True, None))
    _refill(state, touchdown.play)


def _score_try(state: State, touchdown: Latest, tried: e.Tried) -> None:
    """Its points join the touchdown's, so that a later flag takes both off."""
    state.events.append(tried)
    if tried.good:
        side, play = tried.seat % 2, touchdown.play
        state.add_points(side, tried.points)
        play = replace(play, points=play.points + tried.points)
        state.latest[side] = replace(touchdown, play=play)


# The penalty card


def _flag_is_possible(state: State, offense: int) -> bool:
    """Judged on public cards alone, so that a window's opening tells nobody anything."""
    placed = state.set_aside.count(PENALTY) + state.pile.count(PENALTY)
    for cards in state.shown[offense::2]:
        placed += cards.count(PENALTY)
    return placed < state.penalty_cards


def _wait(state: State, seat: int, _action: Wait) -> None:
    if state.phase == "call":
        ask_for_pick(state)
    elif len(state.to_act) > 1:
        state.to_act = (partner_of(seat),)
    else:
        latest = state.latest[state.turn % 2]
        assert latest is not None
        _let_stand(state, latest.play)


def _flag(state: State, seat: int, _action: Flag) -> None:
    offense = 1 - seat % 2
    latest = state.latest[offense]
    assert latest is not None
    play = latest.play
    if play.points:
        state.add_points(offense, -play.points)
        state.set_kickoff_due(offense, latest.kickoff_was_due and offense in state.kickoff_due)
        for card in latest.drive_before.cards:
            state.set_aside.remove(card)
    else:
        state.set_aside += play.cards
    state.drives[offense], state.latest[offense] = latest.drive_before, None
    state.part_with(seat, PENALTY)
    state.set_aside.append(PENALTY)
    state.events.append(e.Flagged(seat, play))
    draw(state, seat, 1)
    if state.phase == "window":
        _refill(state, play)
    else:
        ask_for_play(state)


def _resign(state: State, _table: int, action: Resign) -> None:
    state.events.append(e.Resigned(action.seat))
    finish(state, by_resignation(state.players, state.scores, state.quarter, action.seat))


EFFECTS: Final[dict[type, Callable[[State, int, Any], None]]] = {
    Pick: _pick,
    Call: _call,
    Give: _give,
    Run: _run,
    Pass: _pass,
    Kick: _kick,
    Try: _try,
    Discard: _discard,
    Wait: _wait,
    Flag: _flag,
    Resign: _resign,
}
