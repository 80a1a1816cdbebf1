"""The daily challenge: twelve snaps in a row, the same for everyone on a date."""

from datetime import date
from functools import cache
from itertools import groupby
from typing import Final

from sideline.core.chance import Chance
from sideline.learn.drills import Exercise, exercise, kind_of
from sideline.learn.snaps import Snap, archived_snaps

SNAPS: Final = 12


def daily(day: date) -> list[Exercise]:
    passages = _passages()
    return [exercise("call", *each) for each in passages[day.toordinal() % len(passages)]]


@cache
def _passages() -> list[list[tuple[str, Snap]]]:
    """No two share a snap, so none comes round again for about two years."""
    passages = []
    for _, game in groupby(archived_snaps(), lambda snap: snap.listing.game):
        snaps = [(kind, snap) for snap in game if (kind := kind_of("call", snap.play))]
        passages += [snaps[at : at + SNAPS] for at in range(0, len(snaps) - SNAPS + 1, SNAPS)]
    Chance(0).shuffle(passages)
    return passages
