"""Which way of pacing a table uses."""

from sideline.rooms.snap_decisions.log.state import SnapState
from sideline.rooms.snap_decisions.options import Referee, Replay
from sideline.rooms.snap_decisions.pacing.base import Pacing
from sideline.rooms.snap_decisions.pacing.by_clock import ByClock
from sideline.rooms.snap_decisions.pacing.by_hand import ByHand
from sideline.rooms.snap_decisions.pacing.by_taps import ByTaps
from sideline.rooms.snap_decisions.pacing.by_timer import ByTimer


def way_of_pacing(state: SnapState) -> type[Pacing]:
    options = state.options
    if isinstance(options.source, Referee):
        return ByHand
    if options.pace == "auto" and state.feed.timed:
        return ByClock
    return ByTimer if options.pace == "timer" and isinstance(options.source, Replay) else ByTaps
