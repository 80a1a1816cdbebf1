"""A rehearsal's clock, and the feed that it pretends to have."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from sideline.football.feed.rehearsal import Schedule
from sideline.football.play import Play
from sideline.rooms.snap_decisions.feed.edits import as_heard
from sideline.rooms.snap_decisions.log.facts import FeedState, Row, Spliced
from sideline.rooms.snap_decisions.options import Rehearsal
from sideline.rooms.snap_decisions.scorebook import Scorebook

_MOST_OF_THE_GAP: Final = 0.4
"""For a result to wait, so that there is time left to call the next snap."""
_NO_LIMIT: Final = 10**9


def is_rehearsing(book: Scorebook) -> bool:
    return isinstance(book.options.source, Rehearsal)


def schedule_of(book: Scorebook) -> Schedule | None:
    source, plays = book.options.source, book.state.whole_game
    if not isinstance(source, Rehearsal) or plays is None:
        return None
    return _schedule(_Same(plays), book.options.pace_seconds * 1000, source.lead * 1000)


class _Same:
    """Plays as a cache's key, without hashing each."""

    def __init__(self, plays: Sequence[Play]) -> None:
        self.plays = plays

    def __hash__(self) -> int:
        return id(self.plays)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.plays is self.plays


@lru_cache(maxsize=64)
def _schedule(same: _Same, gap: int, lead: int) -> Schedule:
    return Schedule(same.plays, gap, lead, start=0)


def time(book: Scorebook, now: int) -> int:
    since = book.beat.rehearsing_since
    return book.beat.rehearsed + (0 if since is None else now - since)


def longest_reveal(book: Scorebook) -> int:
    gap = book.options.pace_seconds * 1000
    return round(gap * _MOST_OF_THE_GAP) if is_rehearsing(book) else _NO_LIMIT


def keep_time(book: Scorebook, now: int, *, running: bool) -> None:
    """Move the pretend TV on, and note the rows that the pretend feed has by now."""
    if (schedule := schedule_of(book)) is None:
        return
    rehearsed, state = time(book, now), book.state
    since = now if running and not book.beat.paused else None
    book.set_beat(rehearsed=rehearsed, rehearsing_since=since)
    plays, had, told = schedule.plays, len(state.tape.order), schedule.told(rehearsed)
    if told <= had:
        return
    state.note(Spliced(had, as_heard([Row(key, plays[key]) for key in range(had, told)], now)))
    if told == len(plays):
        state.note(FeedState("final", timed=True))
    else:  # A real feed knows the next down, but not when it will be snapped.
        state.note(FeedState("playing", replace(plays[told].situation, clock=None), timed=True))


def change_pace(book: Scorebook, old_seconds: int, now: int) -> None:
    """The same play is on the pretend TV, at the time that the new pace gives it."""
    if schedule := schedule_of(book):
        rehearsed = time(book, now) * book.options.pace_seconds // old_seconds
        book.set_beat(rehearsed=rehearsed, rehearsing_since=None)
        rows = (Row(key, schedule.plays[key]) for key in book.tape.order)
        book.state.note(Spliced(0, tuple(rows)))
        book.forget_tvs()


def deadline(book: Scorebook) -> int | None:
    schedule, beat = schedule_of(book), book.beat
    if schedule is None or beat.rehearsing_since is None:
        return None
    delays = {0, *(tv.delay for tv in book.tvs.tvs if tv.delay)}
    changes = [(schedule.next_change(beat.rehearsed - delay), delay) for delay in delays]
    soonest = min((change + delay for change, delay in changes if change is not None), default=None)
    return None if soonest is None else beat.rehearsing_since + soonest - beat.rehearsed
