"""How well a player calls the snaps, week by week, and where they miss most."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import Final

import msgspec

from sideline.core.days import game_day
from sideline.leagues.league import League
from sideline.leagues.results import CalledResult, Calls
from sideline.leagues.standings import players_of

_WEEK_BEGINS: Final = 1
"""On Tuesday, as football's does, so that Monday night goes with its Sunday."""
_RECENT_WEEKS: Final = 4


class Week(msgspec.Struct, frozen=True):
    day: date
    """The first on which they played."""
    made: int
    right: int
    coach: int
    """The coach's right calls, on the same snaps."""


class Progress(msgspec.Struct, frozen=True):
    weeks: list[Week]
    misses_most: str | None
    """The kind of situation with the most wrong calls, in their last four weeks of play."""


def progress(league: League, results: Iterable[CalledResult], player: int) -> Progress:
    weeks: dict[date, tuple[date, list[Calls]]] = {}
    for result in results:
        for side, calls in zip(result.sides, result.calls, strict=False):
            if calls and player in players_of(league, result, side):
                day = game_day(result.wall)
                week = day - timedelta((day.weekday() - _WEEK_BEGINS) % 7)
                weeks.setdefault(week, (day, []))[1].extend(calls)
    misses: dict[str, int] = defaultdict(int)
    for _, made in list(weeks.values())[-_RECENT_WEEKS:]:
        for one in made:
            misses[one.kind] += one.made - one.right
    worst = max(
        (kind for kind in misses if kind and misses[kind]), key=misses.__getitem__, default=None
    )
    return Progress([_week(*week) for week in weeks.values()], worst)


def _week(day: date, calls: Sequence[Calls]) -> Week:
    made, right = sum(one.made for one in calls), sum(one.right for one in calls)
    return Week(day, made, right, sum(one.coach for one in calls))
