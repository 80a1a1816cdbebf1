"""How a bot takes its turn at a table: which one thinks, where, and after what pause."""

from collections.abc import Iterable
from functools import partial

from sideline.quick_count import Event, View
from sideline.quick_count import events as e
from sideline.quick_count.bots import BOTS
from sideline.rooms.quick_count.moves import Choose
from sideline.rooms.table import Job

STAND_IN = "rookie"
_SEARCHER = "allpro"

# Milliseconds for which each event is left on screen before a bot moves again.
_PAUSES: dict[type, int] = {
    e.Dealt: 2200,
    e.Took: 900,
    e.Drew: 600,
    e.Played: 1100,
    e.Flagged: 2400,
    e.Discarded: 800,
    e.Called: 1400,
    e.Gave: 900,
    e.Returned: 1800,
    e.Touchback: 1800,
    e.Tried: 2400,
    e.LastTurn: 1800,
    e.QuarterEnded: 2000,
}
_AFTER_A_SCORE = 2400


def pause_after(events: Iterable[Event]) -> int:
    return max(map(_pause_after, events), default=0)


def _pause_after(event: Event) -> int:
    if isinstance(event, e.Played) and event.play.points:
        return _AFTER_A_SCORE
    return _PAUSES.get(type(event), 0)


def thinking(bot: str, view: View, step: int) -> Job:
    # Nobody searches in a beat: the time taken would show who holds the penalty card.
    if bot == _SEARCHER and (view.phase in ("window", "call") or len(view.legal) == 1):
        bot = STAND_IN
    return Job(partial(_choose, bot, view, step), slow=bot == _SEARCHER)


def _choose(bot: str, view: View, step: int) -> Choose:
    return Choose(step, BOTS[bot]().choose(view))
