"""What is worked out from a finished game's record: its recap, and its calls for a league."""

from collections import defaultdict

import msgspec

from sideline.core.records import Record
from sideline.leagues.results import Calls
from sideline.learn.tendencies import down_kind
from sideline.snap_decisions import SnapDecisions
from sideline.snap_decisions.cards import HALVES
from sideline.snap_decisions.payout import called
from sideline.snap_decisions.recap import Recap, recap


class NamedRecap(msgspec.Struct, frozen=True):
    names: list[str]
    recap: Recap


def named_recap(record: Record) -> NamedRecap:
    return NamedRecap(record.names, recap(SnapDecisions.replay(record)))


def calls_in(record: Record) -> tuple[tuple[Calls, ...], ...]:
    """Each is judged as it was made, and sorted by the calling drill's kinds of down."""
    told = named_recap(record).recap
    sides: list[dict[str, list[tuple[bool, bool]]]] = [defaultdict(list) for _ in told.sides]
    for frame in (frame for frame in told.frames if frame.odds):
        at = frame.situation
        kind = down_kind(at) if at.down and at.distance is not None else ""
        for made, result in zip(sides, frame.results, strict=True):
            for half in HALVES:
                if (call := result.prediction.on(half)) and (truth := called(frame.ruling, half)):
                    made[kind].append((call == truth, frame.coach.on(half) == truth))
    return tuple(
        tuple(
            Calls(kind, len(all_), *map(sum, zip(*all_, strict=True)))
            for kind, all_ in made.items()
        )
        for made in sides
    )
