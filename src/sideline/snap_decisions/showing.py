"""Building views, each from only what its seat may know."""

from collections import Counter
from collections.abc import Mapping
from itertools import takewhile

from sideline.football.play import Situation
from sideline.snap_decisions import chain, turns
from sideline.snap_decisions.cards import HALVES, Half, Prediction
from sideline.snap_decisions.snaps import Snaps
from sideline.snap_decisions.state import State
from sideline.snap_decisions.views import (
    Held,
    Mine,
    PileView,
    Public,
    Shown,
    SideView,
    Stage,
    WaitingSnap,
)

FaceDown = Mapping[Half, tuple[int, ...]]


def is_hidden(state: State, face_down: FaceDown, side: int, half: Half) -> bool:
    # A beginner's one call is their guess for either pile.
    piles = HALVES if side in state.rules.beginners else (half,)
    return state.rules.hidden_predictions or any(side in face_down[pile] for pile in piles)


def public(state: State, snaps: Snaps) -> Public:
    stock = state.stock
    offense, defense, actions = (stock.hands[kind] for kind in (*HALVES, "action"))
    playing = set(state.playing)
    return Public(
        move=stock.move,
        stage=_stage(state, snaps),
        rules=state.rules,
        situation=snaps.situation,
        tendency=snaps.tendency,
        sides=tuple(
            SideView(
                score=state.banked[side] + len(offense[side]) + len(defense[side]),
                offense=len(offense[side]),
                defense=len(defense[side]),
                actions=len(actions[side]),
                banked=state.banked[side],
                playing=side in playing,
                prediction=_shown(state, state.sudden_death, side, prediction),
            )
            for side, prediction in enumerate(snaps.predictions)
        ),
        offense=PileView(len(stock.piles["offense"]), state.sudden_death["offense"]),
        defense=PileView(len(stock.piles["defense"]), state.sudden_death["defense"]),
        deck=len(stock.piles["action"]),
        discards=stock.discards,
        waiting=_waiting(state, snaps),
        last=state.history[-1] if state.history else None,
        chain=state.chain,
        study=state.study,
        bound=state.bound,
        unsettled=state.unsettled,
        timer=turns.timer(state, snaps),
        to_act=turns.to_act(state, snaps),
        overtime=state.overtime,
        overtime_snaps_left=state.overtime_snaps_left,
        football_over=snaps.whistled,
        outcome=state.outcome,
    )


def mine(state: State, snaps: Snaps, side: int) -> Mine:
    study = state.study
    studying = sorted(state.hand(study.target)) if study and study.side == side else []
    lately = takewhile(lambda play: play.after == len(state.history), reversed(state.card_plays))
    return Mine(
        prediction=snaps.predictions[side],
        to_call=() if turns.why_not_predict(state, snaps, side) else snaps.to_call(side),
        face_down=tuple(half for half in HALVES if side in state.sudden_death[half]),
        waiting=tuple(lock.predictions[side] for lock in snaps.unpaid),
        hand=tuple(
            Held(state.cards[name], copies, chain.why_not(state, snaps, side, state.cards[name]))
            for name, copies in Counter(state.hand(side)).items()
        ),
        offense=state.stock.hands["offense"][side],
        defense=state.stock.hands["defense"][side],
        studying=tuple(state.cards[name] for name in studying),
        changes=state.stock.changes[side],
        cards_played=sum(play.side == side for play in lately),
    )


def _stage(state: State, snaps: Snaps) -> Stage:
    if state.outcome:
        return "over"
    if state.last_call is not None:
        return "last_call"
    return "open" if snaps.in_air is None else "in_air"


def _waiting(state: State, snaps: Snaps) -> tuple[WaitingSnap, ...]:
    rulings = {due.snap: due.ruling for due in snaps.due}
    return tuple(
        WaitingSnap(
            lock.snap,
            lock.situation or Situation(),
            tuple(_shown(state, lock.face_down, *each) for each in enumerate(lock.predictions)),
            rulings.get(lock.snap),
        )
        for lock in snaps.unpaid
    )


def _shown(state: State, face_down: FaceDown, side: int, prediction: Prediction) -> Shown:
    offense, defense = prediction.offense, prediction.defense
    return Shown(
        "hidden" if offense and is_hidden(state, face_down, side, "offense") else offense,
        "hidden" if defense and is_hidden(state, face_down, side, "defense") else defense,
    )
