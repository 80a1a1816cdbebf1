"""Changing a paid snap where it stands, when action cards played since forbid a rewind."""

from collections.abc import Sequence

from msgspec.structs import replace

from sideline.football.ruling import Ruling
from sideline.football.tendency import Tendency
from sideline.snap_decisions.cards import HALVES, Half
from sideline.snap_decisions.events import Stands
from sideline.snap_decisions.payout import both_right, hail_marys, judge, trailing_first
from sideline.snap_decisions.snaps import Due
from sideline.snap_decisions.state import State
from sideline.snap_decisions.views import Result, RuledSnap


def bring_in_line(state: State, dues: Sequence[Due], *, fully: bool) -> None:
    """Amend, add and remove paid snaps until the history tells of these."""
    wanted = {due.snap for due in dues}
    for past in state.history:
        if past.snap not in wanted:
            _remove(state, past.snap)
    for place, due in enumerate(dues):
        if place == len(state.history) or state.history[place].snap != due.snap:
            _remove(state, due.snap)
            _insert(state, place, due)
        if not _tells_of(state, state.history[place], due):
            amend(state, place, due, fully=fully)


def amend(state: State, place: int, due: Due, *, fully: bool) -> None:
    """Pay `state.history[place]` again. Unless `fully`, only player cards move."""
    old = state.history[place]
    results = [_judged(state, old, side, due) for side in range(state.sides)]
    if old.overtime == state.overtime:
        for half in HALVES:
            _move_players(state, half, old.results, results)
    elif any(was.right != now.right for was, now in zip(old.results, results, strict=True)):
        state.tell(Stands("overtime"))
    new = replace(old, play=due.play, ruling=due.ruling, locked=due.lock is not None)
    if fully:
        _move_action_cards(state, old, due, results)
        if state.overtime and old.overtime == state.overtime:
            left = state.overtime_snaps_left + _is_scored(old) - _is_scored(new)
            state.overtime_snaps_left = max(0, left)
    gains = [_players(now) - _players(was) for was, now in zip(old.results, results, strict=True)]
    later = (replace(new, results=tuple(results)), *state.history[place + 1 :])
    state.history = (*state.history[:place], *(_raised(past, gains) for past in later))


def _judged(state: State, old: RuledSnap, side: int, due: Due) -> Result:
    result = old.results[side]
    if due.lock is None:
        return Result(offense=result.offense, defense=result.defense, actions=result.actions)
    if _has_a_say(state, old, side):
        result = replace(result, prediction=due.lock.predictions[side])
    return replace(result, right=judge(state, result, due.ruling))


def _has_a_say(state: State, past: RuledSnap, side: int) -> bool:
    return side in state.playing or not past.overtime


def _tells_of(state: State, past: RuledSnap, due: Due) -> bool:
    if (past.play, past.ruling, past.locked) != (due.play, due.ruling, due.lock is not None):
        return False
    return due.lock is None or all(
        result.prediction == due.lock.predictions[side]
        for side, result in enumerate(past.results)
        if _has_a_say(state, past, side)
    )


def _move_players(state: State, half: Half, was: tuple[Result, ...], now: list[Result]) -> None:
    earned = {side: _earned(state, now[side], half) for side in state.playing}
    paid: dict[int, int] = {side: getattr(was[side], half) for side in state.playing}
    for side in state.playing:
        if paid[side] > earned[side]:
            paid[side] -= state.stock.give_back(side, half, paid[side] - earned[side])
        if paid[side] > earned[side]:
            state.tell(Stands("player_gone"))
        if half in was[side].face_down and (half in was[side].right) != (half in now[side].right):
            state.tell(Stands("sudden_death"))
    for side in trailing_first(state, state.playing):
        more = earned[side] - max(paid[side], _earned(state, was[side], half))
        if state.sudden_death[half]:
            if earned[side] != _earned(state, was[side], half):
                state.tell(Stands("sudden_death"))
        elif more > 0:
            paid[side] += (drawn := state.stock.draw(side, half, more, "correction"))
            if drawn < more:
                state.tell(Stands("pile_empty"))
    for side in state.playing:
        now[side] = replace(now[side], **{half: paid[side]})


def _earned(state: State, result: Result, half: Half) -> int:
    if half not in result.right:
        return 0
    # Sudden death is not fought again: a guess that is still right keeps what it won.
    if half in result.face_down:
        return result.offense if half == "offense" else result.defense
    return 1 + len(hail_marys(state, result))


def _move_action_cards(state: State, old: RuledSnap, due: Due, now: list[Result]) -> None:
    for side in state.playing:
        earned, paid = due.ruling.kick or both_right(now[side]), old.results[side].actions
        if earned and not paid:
            paid = state.stock.draw_for(due.snap, side, "correction")
        elif paid and not earned and state.stock.undraw(due.snap, side):
            paid = 0
        elif paid and not earned:
            state.tell(Stands("action_gone"))
        now[side] = replace(now[side], actions=paid)


def _remove(state: State, snap: int) -> None:
    for place, past in enumerate(state.history):
        if past.snap == snap:
            amend(state, place, Due(snap, past.play, Ruling(), None), fully=True)
            state.history = (*state.history[:place], *state.history[place + 1 :])
            _shift_card_plays(state, place, -1)
            return


def _insert(state: State, place: int, due: Due) -> None:
    """As a play that has paid nothing yet."""
    history = state.history
    unpaid = RuledSnap(
        snap=due.snap,
        play=due.play,
        ruling=Ruling(),
        situation=due.play.situation,
        tendency=due.lock.tendency if due.lock else Tendency(),
        locked=False,
        overtime=history[place].overtime if place < len(history) else state.overtime,
        results=(Result(),) * state.sides,
        scores=history[place - 1].scores if place else (0,) * state.sides,
    )
    state.history = (*history[:place], unpaid, *history[place:])
    _shift_card_plays(state, place, 1)


def _shift_card_plays(state: State, place: int, by: int) -> None:
    state.card_plays = tuple(
        replace(play, after=play.after + by) if play.after > place else play
        for play in state.card_plays
    )


def _raised(past: RuledSnap, gains: Sequence[int]) -> RuledSnap:
    scores = (max(0, score + gain) for score, gain in zip(past.scores, gains, strict=True))
    return replace(past, scores=tuple(scores))


def _players(result: Result) -> int:
    return result.offense + result.defense


def _is_scored(past: RuledSnap) -> bool:
    return past.locked and past.ruling.scored
