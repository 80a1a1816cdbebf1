"""Dealing again all that one seat cannot know."""

from collections.abc import Sequence

from msgspec.structs import replace

from sideline.core.chance import Chance
from sideline.snap_decisions.cards import CALLS, HALVES, Prediction
from sideline.snap_decisions.showing import FaceDown, is_hidden
from sideline.snap_decisions.snaps import LockedSnap, Snaps
from sideline.snap_decisions.state import State
from sideline.snap_decisions.stock import KINDS


def redeal_cards(state: State, seat: int | None, seed: int) -> State:
    state = state.copy()
    stock = state.stock
    stock.chance, stock.drawn, stock.promised = Chance(seed), {}, {}
    for kind in KINDS:
        seen = {seat}
        if kind == "action" and state.study and state.study.side == seat:
            seen.add(state.study.target)
        unseen = [side for side in range(state.sides) if side not in seen]
        dropped = stock.dropped if kind == "action" else []
        hands = stock.hands[kind]
        # Sorted first, so that the new deal owes nothing to the old.
        pool = sorted(stock.piles[kind] + dropped + [name for s in unseen for name in hands[s]])
        stock.chance.shuffle(pool)
        for side in unseen:
            hands[side] = tuple(pool.pop() for _ in hands[side])
        dropped[:] = [pool.pop() for _ in dropped]
        stock.piles[kind] = pool
    stock.changes = [own if side == seat else () for side, own in enumerate(stock.changes)]
    return state


def redeal_predictions(state: State, snaps: Snaps, seat: int | None) -> Snaps:
    """Guess again at every face-down call, with the chance of an already redealt state."""

    def guess(predictions: Sequence[Prediction], face_down: FaceDown) -> list[Prediction]:
        guessed = list(predictions)
        for side, prediction in enumerate(predictions):
            for half in HALVES:
                if side != seat and prediction.on(half) and is_hidden(state, face_down, side, half):
                    call = CALLS[half][state.stock.chance.below(len(CALLS[half]))]
                    guessed[side] = guessed[side].calling(call)
        return guessed

    def relock(lock: LockedSnap) -> LockedSnap:
        return replace(lock, predictions=tuple(guess(lock.predictions, lock.face_down)))

    snaps = snaps.copy()
    snaps.predictions = guess(snaps.predictions, state.sudden_death)
    snaps.waiting = [relock(lock) for lock in snaps.waiting]
    snaps.due = [replace(due, lock=due.lock and relock(due.lock)) for due in snaps.due]
    return snaps
