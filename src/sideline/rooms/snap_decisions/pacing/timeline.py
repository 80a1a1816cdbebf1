"""When each row of a tape was snapped, and when a TV has surely shown it.

Times are the stadium's, in milliseconds.
"""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import Final, NamedTuple

from sideline.football.play import Play
from sideline.football.play_length import longest_seconds
from sideline.rooms.snap_decisions.log.tape import Tape

BREAK: Final = 90_000
"""A longer gap between snaps may be cut out of a recording."""
_USUAL_GAP: Final = 43_000
_LINING_UP: Final = 8000
"""This long before a snap, the TV has shown the play before it and all that came of that."""
_IN_THE_AIR: Final = 7000
_FLAG: Final = 60_000
_REVIEW: Final = 240_000
_UNTIMED_ENDING: Final = 90_000


class Moment(NamedTuple):
    key: int
    play: Play
    at: int
    """Its snap or, if that has no time, when it is shown."""
    ends: int
    """Calls open again. Most plays are over by then, and a hurried offense leaves little time."""
    shown: int

    @property
    def timed(self) -> bool:
        return self.play.snapped_at is not None

    @property
    def locks(self) -> bool:
        return self.timed and self.play.takes_lock

    @property
    def can_be_tapped(self) -> bool:
        return self.timed and self.play.kind != "dead_ball"


class Break(NamedTuple):
    after: Moment
    stop: int
    """A TV that waits for the next snap goes no further."""
    snap: Moment


class Timeline:
    def __init__(self, tape: Tape, *, final: bool) -> None:
        self.moments = list(_moments(tape, final))
        self.places = {moment.key: place for place, moment in enumerate(self.moments)}
        self._changes = sorted({time for m in self.moments for time in (m.at, m.ends, m.shown)})
        self._shown = [moment.shown for moment in self.moments]

    def shown_by(self, position: int) -> int:
        """How many moments."""
        return bisect_right(self._shown, position)

    def last_change(self, position: int) -> int:
        place = bisect_right(self._changes, position)
        return self._changes[place - 1] if place else 0

    def next_change(self, position: int) -> int | None:
        place = bisect_right(self._changes, position)
        return self._changes[place] if place < len(self._changes) else None

    @cached_property
    def snaps(self) -> list[Moment]:
        return [moment for moment in self.moments if moment.can_be_tapped]

    def next_snap(self, position: int) -> Moment | None:
        return next((moment for moment in self.snaps if moment.at > position), None)

    @cached_property
    def breaks(self) -> list[Break]:
        """Each ends at a snap and not a kickoff, which often has a break on both sides."""
        found = []
        for one, other in pairwise([*self.snaps[:1], *(m for m in self.snaps[1:] if m.locks)]):
            between = self.moments[self.places[one.key] : self.places[other.key] + 1]
            if gap := _end_of_a_break(between):
                # Asked for sooner, the tap for a two-point try might come at an extra point.
                phase = other.play.situation.phase
                alike = [m for m in between[1:] if m.at < gap and m.play.situation.phase == phase]
                after = alike[-1] if alike and phase == "try" else one
                found.append(Break(after, gap - _LINING_UP - 1, other))
        return found


def _end_of_a_break(moments: list[Moment]) -> int | None:
    """Snaps with no time fill a gap too. A tap at one of them would set the TV plays ahead."""
    since = moments[0].at
    for moment in moments[1:]:
        if moment.timed and moment.at - since > BREAK:
            return moment.at
        since = moment.at if moment.timed else since + _USUAL_GAP * moment.play.takes_lock
    return None


def _moments(tape: Tape, final: bool) -> Iterator[Moment]:
    plays = [tape.plays[key] for key in tape.order]
    times = [None if play.snapped_at is None else round(play.snapped_at * 1000) for play in plays]
    last = 0
    for place, (key, play, at) in enumerate(zip(tape.order, plays, times, strict=True)):
        following = next((time for time in times[place + 1 :] if time is not None), None)
        if at is not None:
            at = max(at, last + 1)
            ends, shown = _ending(play, at, following)
        elif following is not None:
            at = ends = shown = max(following - _LINING_UP, last)
        elif final:
            at = ends = shown = last + _UNTIMED_ENDING
        else:
            return
        yield Moment(key, play, at, ends, last := shown)


def _ending(play: Play, at: int, following: int | None) -> tuple[int, int]:
    over = at + round(1000 * longest_seconds(play))
    announced = at + (_REVIEW if play.reviewed else _FLAG if play.fouls and play.takes_lock else 0)
    if following is not None and following > at:
        over = min(over, following - 1)
        announced = min(announced, following - _LINING_UP - 2)
    return min(at + _IN_THE_AIR, over), max(over, announced)
