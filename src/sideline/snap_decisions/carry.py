"""Handing a game's unpaid snaps to the next, as ordinary moves so that its record replays."""

from collections.abc import Iterator, Sequence

from sideline.core.game import TABLE
from sideline.football.play import Situation
from sideline.football.tendency import Tendency
from sideline.snap_decisions.actions import Action, LineUp, Lock, Predict, Rule
from sideline.snap_decisions.cards import HALVES, Prediction
from sideline.snap_decisions.snaps import LockedSnap, Snaps

Moves = Iterator[tuple[int, Action]]


def carried_over(snaps: Snaps, seats: Sequence[int | None]) -> Moves:
    def call(
        situation: Situation | None, tendency: Tendency, predictions: Sequence[Prediction]
    ) -> Moves:
        yield TABLE, LineUp(situation or Situation(), tendency)
        for side, seat in enumerate(seats):
            for half in HALVES:
                if seat is not None and (made := predictions[seat].on(half)):
                    yield side, Predict(made)

    def relock(lock: LockedSnap) -> Moves:
        yield from call(lock.situation, lock.tendency, lock.predictions)
        yield TABLE, Lock(lock.snap)

    if snaps.whistled:
        return
    for due in snaps.due:
        if due.lock:
            yield from relock(due.lock)
        yield TABLE, Rule(due.snap, due.play, due.ruling)
    for lock in snaps.waiting:
        yield from relock(lock)
    called = any(prediction != Prediction() for prediction in snaps.predictions)
    if snaps.open and (snaps.situation or snaps.waiting or called):
        yield from call(snaps.situation, snaps.tendency, snaps.predictions)
