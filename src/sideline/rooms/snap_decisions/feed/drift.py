"""Noticing a missed or doubled tap, from when the taps and their rows came."""

from collections.abc import Sequence
from statistics import median
from typing import Final

from sideline.rooms.snap_decisions.log.plays import RuledPlay
from sideline.rooms.snap_decisions.log.tape import Tape

JUMP: Final = 15_000
"""Less than the time between two snaps."""
RUN: Final = 3
"""A feed is often slow with a play or two."""
MEMORY: Final = 12


def is_drifting(plays: Sequence[RuledPlay], tape: Tape) -> bool:
    """A feed keeps about the same lead on the TV. A tap too few or too many moves it by a play."""
    leads = [
        play.tapped - tape.heard[play.row]
        for play in plays[-2 * MEMORY :]
        if play.how == "paid" and play.tapped is not None and play.row in tape.heard
    ][-MEMORY:]
    if len(leads) < 2 * RUN:
        return False
    usual, latest = median(leads[:-RUN]), leads[-RUN:]
    return min(latest) > usual + JUMP or max(latest) < usual - JUMP
