"""The snaps that have been paid, each with the game as it was before, to go back to."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from sideline.snap_decisions.amend import amend, bring_in_line
from sideline.snap_decisions.cards import Half
from sideline.snap_decisions.events import CardsReturned, MovesUndone, Rewound
from sideline.snap_decisions.payout import pay
from sideline.snap_decisions.snaps import Due
from sideline.snap_decisions.state import State


class Checkpoint(NamedTuple):
    due: Due
    before: State


class PaidSnaps:
    def __init__(self, checkpoints: Sequence[Checkpoint] = ()) -> None:
        self.checkpoints = list(checkpoints)
        self._restated = False
        """From then on, corrections move action cards too."""

    def __len__(self) -> int:
        return len(self.checkpoints)

    @property
    def dues(self) -> list[Due]:
        return [checkpoint.due for checkpoint in self.checkpoints]

    def pay(self, state: State, due: Due) -> None:
        if due.lock and due.lock.restated:
            face_down = self.sudden_death_before(state, due.lock.timing.behind)
            due = replace(due, lock=replace(due.lock, face_down=dict(face_down)))
        self.checkpoints.append(Checkpoint(due, state.copy()))
        pay(state, due)

    def locks_since(self, move: int) -> int:
        """How many locked snaps have been paid after this many moves."""
        return sum(bool(due.lock) and before.stock.move > move for due, before in self.checkpoints)

    def sudden_death_before(self, state: State, locks: int) -> Mapping[Half, tuple[int, ...]]:
        """As it stood before this many of the latest locked snaps were paid."""
        earlier = [before for due, before in self.checkpoints if due.lock] if locks else []
        return (earlier[-locks:][0] if earlier else state).sudden_death

    def amend(self, state: State, place: int, due: Due) -> None:
        self.checkpoints[place] = Checkpoint(due, self.checkpoints[place].before)
        amend(state, place, due, fully=False)

    def rewind(self, state: State, keep: int) -> State:
        """The game as it was once `keep` snaps were paid, with later corrections of those."""
        due, before = self.checkpoints[keep]
        del self.checkpoints[keep:]
        before = before.copy()
        before.stock.move, before.stock.events = state.stock.move, []
        if self._restated:
            before.stock.promise(state.stock.drawn | state.stock.promised)
        _keep_settled(before, state)
        bring_in_line(before, self.dues, fully=self._restated)
        state.tell(Rewound(due.snap))
        if state.cards_moved > before.cards_moved:
            state.tell(MovesUndone())
        if not self._restated:
            state.stock.events += before.stock.events
        before.stock.events = state.stock.events
        return before

    def restate(self, state: State, keep: int, dues: list[Due]) -> tuple[State, list[Due]]:
        """Put `dues` in place of all but `keep`. Returns the game, and those still to be paid."""
        self._restated = True
        played = len(state.card_plays) - len(self.checkpoints[keep].before.card_plays)
        played += len(state.chain)
        moved = state.cards_moved > self.checkpoints[keep].before.cards_moved
        if not (played or moved) or keep == len(self) - 1:
            if played:
                state.tell(CardsReturned(played))
            return self.rewind(state, keep), dues
        befores = {due.snap: before for due, before in self.checkpoints[keep:]}
        paid = max((place for place, due in enumerate(dues, 1) if due.snap in befores), default=0)
        amended: list[Checkpoint] = []
        for due in reversed(dues[:paid]):
            amended.insert(0, Checkpoint(due, befores.get(due.snap) or amended[0].before))
        self.checkpoints[keep:] = amended
        bring_in_line(state, self.dues, fully=True)
        return state, dues[paid:]


def _keep_settled(before: State, now: State) -> None:
    """A card goes back on the table only if something that was moved for it is undone."""
    still = {one.number for one in now.unsettled}
    before.unsettled = tuple(
        one
        for one in before.unsettled
        if one.number in still or now.card_plays[one.number].moved != one.moved
    )
