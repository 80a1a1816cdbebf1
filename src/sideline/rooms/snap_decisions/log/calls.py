"""Every call, by when it was made. Which snap one is for is worked out, so it can be put right."""

from bisect import bisect_left, insort
from collections.abc import Container, Iterator, Sequence
from operator import attrgetter
from typing import cast

from sideline.football.ruling import DefenseCall, OffenseCall
from sideline.rooms.snap_decisions.log.facts import Called
from sideline.rooms.snap_decisions.log.plays import Stamp
from sideline.snap_decisions.cards import HALF_OF, Prediction

_stamp = attrgetter("stamp")
NO_CALLS = Prediction()


class Calls:
    def __init__(self) -> None:
        self._calls: list[Called] = []

    def __iter__(self) -> Iterator[Called]:
        return iter(self._calls)

    def add(self, called: Called) -> None:
        insort(self._calls, called, key=_stamp)

    def forget_before(self, stamp: Stamp) -> None:
        del self._calls[: self._place(stamp)]

    def between(self, since: Stamp, until: Stamp | None = None) -> list[Called]:
        return self._calls[self._place(since) : self._place(until) if until else None]

    def _place(self, stamp: Stamp) -> int:
        return bisect_left(self._calls, stamp, key=_stamp)


def predictions(
    calls: Sequence[Called], seat_ids: Sequence[int], beginners: Container[int] = ()
) -> tuple[Prediction, ...]:
    """For each seat, its last call on each half that it calls."""
    made = {(called.seat_id, HALF_OF[called.call]): called.call for called in calls}
    return tuple(
        Prediction(
            cast("OffenseCall | None", made.get((seat_id, "offense"))),
            None
            if side in beginners
            else cast("DefenseCall | None", made.get((seat_id, "defense"))),
        )
        for side, seat_id in enumerate(seat_ids)
    )
