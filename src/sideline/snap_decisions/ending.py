"""The last call, the count and overtime."""

from collections.abc import Sequence

from sideline.core.game import Outcome
from sideline.snap_decisions.events import GameOver, LastCall, Overtime
from sideline.snap_decisions.rules import OVERTIME_SNAPS
from sideline.snap_decisions.snaps import Snaps
from sideline.snap_decisions.state import State
from sideline.snap_decisions.wording import announce, side_names


def reason_to_count(state: State, snaps: Snaps) -> str | None:
    if state.piles_ran_out or not state.stock.players_left:
        return "piles_empty"
    if state.overtime and not state.overtime_snaps_left:
        return "overtime"
    if not snaps.football_left:
        return "final_whistle"
    return f"end_of_{state.rules.length}" if _has_run_its_length(state, snaps) else None


def _has_run_its_length(state: State, snaps: Snaps) -> bool:
    rules, coming = state.rules, snaps.next_period
    if state.overtime or coming is None or rules.length not in ("quarter", "half"):
        return False
    began = next((past.situation.period for past in state.history if past.locked), None)
    return began is not None and rules.part_of(coming) > rules.part_of(began)


def in_last_call(state: State) -> Sequence[int]:
    """The sides that the last call is still waiting for."""
    if state.last_call is None:
        return ()
    return [side for side in state.playing if state.hand(side) and side not in state.finished]


def hold_last_call(state: State) -> bool:
    """Start the last call if one is due. Returns whether it delays the count."""
    if state.rules.last_call and state.last_call is None and any(map(state.hand, state.playing)):
        state.last_call = state.stock.move
        state.tell(LastCall())
    return bool(in_last_call(state))


def end_last_call(state: State) -> None:
    state.last_call, state.finished = None, frozenset()
    state.settling, state.piles_ran_out = None, False


def count(state: State, reason: str, football_left: bool) -> None:
    end_last_call(state)
    scores = state.scores
    best = max(scores[side] for side in state.playing)
    leaders = tuple(side for side in state.playing if scores[side] == best)
    state.sudden_death = {"offense": (), "defense": ()}
    if len(leaders) > 1 and football_left:
        state.banked, state.playing = scores, leaders
        state.bound = tuple(bound for bound in state.bound if bound.side in leaders)
        state.overtime, state.overtime_snaps_left = state.overtime + 1, OVERTIME_SNAPS
        state.stock.gather_players()
        state.tell(Overtime(state.overtime, leaders))
        return
    overtime = state.overtime > 0
    summary = announce(leaders, scores, overtime, side_names(state.sides))
    state.bound = ()
    state.outcome = Outcome(leaders, scores, reason, summary, overtime)
    state.tell(GameOver(state.outcome))
