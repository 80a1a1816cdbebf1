"""A game's drives, for the chart that follows it."""

from collections.abc import Iterable
from typing import Literal

import msgspec

from sideline.core import Record
from sideline.quick_count.cards import Play
from sideline.quick_count.events import Ended, Event, Flagged, Played, QuarterEnded, Returned, Tried
from sideline.quick_count.game import QuickCount
from sideline.quick_count.rules import QUARTERS, side_of

Result = Literal["touchdown", "field_goal", "end_of_half", "end_of_game", "under_way"]


class ChartedDrive(msgspec.Struct):
    side: int
    quarter: int
    """When it began."""
    plays: list[Play] = []
    """Those that stood, with a kickoff's return first."""
    cancelled: list[Play] = []
    yards: int = 0
    points: int = 0
    result: Result = "under_way"
    tried: Tried | None = None
    """The try after its touchdown. `points` counts it."""


class Totals(msgspec.Struct, frozen=True):
    run_yards: int
    pass_yards: int
    touchdowns: int
    field_goals: int
    longest_play: int
    plays_cancelled: int
    """This side's plays that the other side flagged."""
    return_yards: int = 0
    extra_points: int = 0
    two_point_tries: int = 0
    """Like `extra_points`, those that were good."""


class Recap(msgspec.Struct, frozen=True):
    drives: list[ChartedDrive]
    """Both sides', in the order begun."""
    totals: tuple[Totals, ...]
    """One a side."""


def recap(game: Record | Iterable[Event]) -> Recap:
    """The drive chart of a record, or of a game's events so far. Nothing in it is secret."""
    if isinstance(game, Record):
        steps = QuickCount.step_through(game)
        game = [event for at, events in steps for event in (events if at.moves else at.opening)]
    drives: list[ChartedDrive] = []
    last: dict[int, ChartedDrive] = {}
    for event in game:
        match event:
            case Played(play) | Returned(play):
                side = side_of(play.seat)
                if side not in last or last[side].result != "under_way":
                    last[side] = ChartedDrive(side, play.quarter)
                    drives.append(last[side])
                _add(last[side], play)
            case Tried(seat, points, good):
                last[side_of(seat)].tried = event
                last[side_of(seat)].points += points if good else 0
            case Flagged(_, play):
                _cancel(last[side_of(play.seat)])
            case QuarterEnded(quarter) if quarter % 2 == 0:
                _close(last.values(), "end_of_half" if quarter % QUARTERS else "end_of_game")
            case Ended():
                _close(last.values(), "end_of_game")
    return Recap(drives, tuple(_totals([d for d in drives if d.side == side]) for side in (0, 1)))


def _add(drive: ChartedDrive, play: Play) -> None:
    drive.plays.append(play)
    drive.yards, drive.points = play.start + play.yards, play.points
    if play.points:
        drive.result = "touchdown" if play.yards else "field_goal"


def _cancel(drive: ChartedDrive) -> None:
    play = drive.plays.pop()
    drive.cancelled.append(play)
    drive.yards, drive.points, drive.result = play.start, 0, "under_way"
    drive.tried = None


def _close(drives: Iterable[ChartedDrive], result: Result) -> None:
    for drive in drives:
        if drive.result == "under_way":
            drive.result = result


def _totals(drives: list[ChartedDrive]) -> Totals:
    plays = [play for drive in drives for play in drive.plays]
    tries = [drive.tried.points for drive in drives if drive.tried and drive.tried.good]
    return Totals(
        run_yards=sum(play.yards for play in plays if play.kind == "run"),
        pass_yards=sum(play.yards for play in plays if play.kind == "pass"),
        touchdowns=sum(drive.result == "touchdown" for drive in drives),
        field_goals=sum(drive.result == "field_goal" for drive in drives),
        longest_play=max((play.yards for play in plays if play.kind != "return"), default=0),
        plays_cancelled=sum(len(drive.cancelled) for drive in drives),
        return_yards=sum(play.yards for play in plays if play.kind == "return"),
        extra_points=tries.count(1),
        two_point_tries=tries.count(2),
    )
