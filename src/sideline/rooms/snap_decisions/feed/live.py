"""Taking in the reports of a live feed."""

from collections.abc import AsyncIterator, Callable
from typing import Final, NamedTuple

from msgspec.structs import replace

from sideline.core.settings import Settings
from sideline.football.broadcast import Broadcast
from sideline.football.feed import FeedError, LiveGame, Report
from sideline.football.feed.espn import Espn
from sideline.football.feed.poller import poll
from sideline.football.play import Situation
from sideline.rooms.snap_decisions.feed.edits import splice_for
from sideline.rooms.snap_decisions.log.facts import FeedState
from sideline.rooms.snap_decisions.scorebook import Scorebook

OPENING_PLAYS: Final = 2
"""A feed with no more snaps than this in hand is taken to be at the start of its game."""
_TOO_FEW_TO_JUDGE: Final = 5
"""Rows, for whether a feed gives times."""


class EspnFeed(NamedTuple):
    game: LiveGame

    async def reports(
        self, settings: Settings, wanted: Callable[[], object]
    ) -> AsyncIterator[Report]:
        async with Espn(settings) as espn:
            async for report in poll(espn, self.game, settings, wanted):
                yield report


def take_in(book: Scorebook, report: Report, now: int) -> bool:
    """Note what is new in a report. Returns whether anything was."""
    state, was = book.state, book.state.feed
    if isinstance(report, FeedError):
        feed, splice = replace(was, trouble=str(report)), None
    else:
        feed, splice = _state_of(report, was), splice_for(state.tape, report.plays, now)
    if feed == was and splice is None and not (book.place.rejoining and not feed.trouble):
        return False
    if feed != was:
        state.note(feed)
    had = _snaps(book)
    is_first = not state.tape.plays and not book.place.floor
    if splice:
        book.set(in_dispute=book.place.in_dispute or splice.keep < len(state.tape.order))
        state.note(splice)
    if book.tvs.era or feed.trouble:
        return True
    tapped = len(book.taps) + len(book.awaiting_rows)
    if is_first:
        book.set(lost=_snaps(book) > OPENING_PLAYS + tapped)
    elif book.place.rejoining:
        book.set(lost=book.place.lost or _snaps(book) > had + tapped, rejoining=False)
    return True


def _snaps(book: Scorebook) -> int:
    return sum(play.takes_lock for play in book.tape.plays.values())


def _state_of(report: Broadcast, was: FeedState) -> FeedState:
    timed = was.timed and (report.has_times or len(report.plays) < _TOO_FEW_TO_JUDGE)
    same_down = _without_its_clock(report.upcoming) == _without_its_clock(was.upcoming)
    return FeedState(report.status, was.upcoming if same_down else report.upcoming, timed=timed)


def _without_its_clock(situation: Situation | None) -> Situation | None:
    """A running game clock is no news, or every poll would add to the log."""
    return situation and replace(situation, clock=None)
