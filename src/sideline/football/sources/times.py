"""Which of a source's times of day can be believed.

A time that is too late would let a call made after the snap count, so a time in doubt is dropped
and never repaired. A time stands until another row contradicts it, so a live feed's older times
keep still as it grows.
"""

from collections import deque
from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from sideline.football.play import Play

# All in seconds.
_LEAST_GAP = 5
_CLOCK_SLACK = 12
"""How far a scorer's game clock is often out."""
_SCORING_SLACK = 12
"""ESPN gives a score the clock of its end, not of its snap."""
_LONGEST_PLAY = 40

_RECENT = 8
"""A time that follows this many others, most of them wrong, is right only by chance."""


class _Stamp(NamedTuple):
    place: int
    time: float
    period: int | None
    clock: int | None
    slack: int
    dead_ball: bool


def utc_seconds(stamp: str) -> float | None:
    """An ISO date and time, in UTC unless it says otherwise. One without seconds is no use."""
    try:
        moment = datetime.fromisoformat(stamp)
    except ValueError:
        return None
    if stamp[16:17] != ":" or not 1990 < moment.year < 2200:
        return None
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()


def with_believable_times(plays: Sequence[Play]) -> tuple[Play, ...]:
    stamps = _stamps(plays)
    believed = _in_good_company(stamps, {stamp.place for stamp in _agreeing(stamps)})
    return tuple(_keeping(play, place in believed) for place, play in enumerate(plays))


def _stamps(plays: Sequence[Play]) -> list[_Stamp]:
    stamps = []
    for place, play in enumerate(plays):
        if play.snapped_at is None:
            continue
        at = play.situation
        # A clock that is the same as the last play's may not have been entered at all.
        stale = place > 0 and at.clock == plays[place - 1].situation.clock
        scored = play.offense_points or play.defense_points
        stamps.append(
            _Stamp(
                place,
                play.snapped_at,
                at.period,
                None if stale else at.clock,
                _CLOCK_SLACK + (_SCORING_SLACK if scored else 0),
                play.kind == "dead_ball",
            )
        )
    return stamps


def _clash(one: _Stamp, other: _Stamp) -> bool:
    """Whether two times cannot both be right."""
    first, second = (one, other) if one.place < other.place else (other, one)
    gap = second.time - first.time
    if gap < _LEAST_GAP:
        return True
    if first.clock is None or second.clock is None or first.period != second.period:
        return False
    return gap < first.clock - second.clock - second.slack


def _agreeing(stamps: list[_Stamp]) -> list[_Stamp]:
    """Of two neighbours that clash, the one that clashes with more of the game goes, or both."""

    def doubt(stamp: _Stamp) -> tuple[int, bool]:
        # A foul before the snap is often entered together with the play after it.
        return sum(_clash(stamp, other) for other in stamps if other is not stamp), stamp.dead_ball

    while clashes := [pair for pair in pairwise(stamps) if _clash(*pair)]:
        doubts = {stamp: doubt(stamp) for stamp in set().union(*clashes)}
        wrong = {
            s for pair in clashes for s in pair if doubts[s] == max(map(doubts.__getitem__, pair))
        }
        stamps = [stamp for stamp in stamps if stamp not in wrong]
    return stamps


def _in_good_company(stamps: list[_Stamp], agreeing: set[int]) -> set[int]:
    believed = set()
    recent: deque[bool] = deque(maxlen=_RECENT)
    for stamp in stamps:
        if stamp.place in agreeing and recent.count(False) <= _RECENT // 2:
            believed.add(stamp.place)
        recent.append(stamp.place in agreeing)
    return believed


def _keeping(play: Play, believed: bool) -> Play:
    snapped_at, ended_at = play.snapped_at if believed else None, play.ended_at
    if snapped_at is None or ended_at is None or not 0 < ended_at - snapped_at <= _LONGEST_PLAY:
        ended_at = None
    if (snapped_at, ended_at) == (play.snapped_at, play.ended_at):
        return play
    return replace(play, snapped_at=snapped_at, ended_at=ended_at)
