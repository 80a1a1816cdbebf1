"""Snaps on their way to being paid: the open one, those locked, and those ruled."""

from copy import copy
from typing import Final, NamedTuple, Self

import msgspec

from sideline.football.play import Play, Situation
from sideline.football.ruling import Ruling
from sideline.football.tendency import Tendency
from sideline.snap_decisions.cards import HALF_OF, HALVES, Call, Half, Prediction
from sideline.snap_decisions.rules import HouseRules

MISSING: Final = Prediction()


class Timing(NamedTuple):
    """When a snap was locked, as far as action cards and sudden death care."""

    serial: int
    """Counts the game's locks, since the room's numbers need not rise."""
    seen: int
    """The move by which some side had seen the snap."""
    behind: int
    """How many earlier locks were still unpaid then."""


class LockedSnap(msgspec.Struct, frozen=True):
    snap: int
    timing: Timing
    situation: Situation | None
    tendency: Tendency
    predictions: tuple[Prediction, ...]
    face_down: dict[Half, tuple[int, ...]]
    """The sides that were in sudden death at the lock."""
    restated: bool = False
    """Earlier snaps have changed, so `face_down` is worked out again when it is paid."""


class Due(msgspec.Struct, frozen=True):
    """A play that has been ruled, with its lock if it had one."""

    snap: int
    play: Play
    ruling: Ruling
    lock: LockedSnap | None


class Snaps:
    """A rewind leaves all of this alone, which keeps later locks and open predictions."""

    def __init__(self, sides: int, rules: HouseRules | None = None) -> None:
        self._rules = rules or HouseRules()
        self.predictions = [MISSING] * sides
        self.situation: Situation | None = None
        self.tendency = Tendency()
        # Calls made before the latest line-up. They stand, but a bot thinks again.
        self.stale: set[tuple[int, Half]] = set()
        self.locks = 0
        self.timings: dict[int, Timing] = {}
        self.in_air: int | None = None
        self.waiting: list[LockedSnap] = []
        self.due: list[Due] = []
        self.whistled = False

    def copy(self) -> Self:
        twin = copy(self)
        twin.predictions, twin.stale = self.predictions[:], set(self.stale)
        twin.waiting, twin.due = self.waiting[:], self.due[:]
        twin.timings = dict(self.timings)
        return twin

    @property
    def open(self) -> bool:
        return self.in_air is None and not self.whistled

    @property
    def football_left(self) -> bool:
        return not self.whistled or bool(self.due)

    @property
    def unpaid(self) -> list[LockedSnap]:
        """Every lock that has not been paid, oldest first."""
        return [due.lock for due in self.due if due.lock] + self.waiting

    @property
    def next_period(self) -> int | None:
        """Of the first play that is still to be paid, as far as it is known."""
        if self.due:
            return self.due[0].play.situation.period
        situation = self.waiting[0].situation if self.waiting else self.situation
        return situation.period if situation else None

    def to_call(self, side: int) -> tuple[Half, ...]:
        if not self.open or self.situation is None or self.situation.phase == "kickoff":
            return ()
        prediction = self.predictions[side]
        halves = self._rules.halves_of(side)
        return tuple(h for h in halves if prediction.on(h) is None or (side, h) in self.stale)

    def predict(self, side: int, call: Call) -> None:
        self.predictions[side] = self.predictions[side].calling(call)
        self.stale.discard((side, HALF_OF[call]))

    def reset(self) -> None:
        self.predictions = [MISSING] * len(self.predictions)
        self.stale = set()

    def line_up(self, situation: Situation, tendency: Tendency) -> None:
        if situation != self.situation:
            self.stale = {(side, half) for side in range(len(self.predictions)) for half in HALVES}
        self.situation, self.tendency, self.in_air = situation, tendency, None

    def time(self, snap: int, seen: int, behind: int) -> Timing:
        self.locks += 1
        self.timings[snap] = Timing(self.locks, seen, behind)
        return self.timings[snap]

    def lock(self, snap: int, timing: Timing, face_down: dict[Half, tuple[int, ...]]) -> None:
        predictions = tuple(self.predictions)
        self.waiting.append(
            LockedSnap(snap, timing, self.situation, self.tendency, predictions, face_down)
        )
        if not self._rules.standing_calls:
            self.reset()
        self.situation, self.tendency, self.in_air = None, Tendency(), snap

    def unlock(self) -> int:
        lock = self.waiting.pop()
        self.predictions = [
            Prediction(new.offense or old.offense, new.defense or old.defense)
            for new, old in zip(self.predictions, lock.predictions, strict=True)
        ]
        self.situation, self.tendency, self.in_air = lock.situation, lock.tendency, None
        self.stale = set()
        return lock.snap

    def restate(
        self, due: list[Due], waiting: list[LockedSnap], open: list[Prediction], whistled: bool
    ) -> None:
        self.due, self.waiting, self.predictions, self.whistled = due, waiting, open, whistled
        if whistled or all(lock.snap != self.in_air for lock in waiting):
            self.in_air = None

    def release(self, snap: int) -> LockedSnap | None:
        """Take a snap out of the queue of locks, if it is there."""
        if self.in_air == snap:
            self.in_air = None
        for place, lock in enumerate(self.waiting):
            if lock.snap == snap:
                return self.waiting.pop(place)
        return None
