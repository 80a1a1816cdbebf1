"""The football as far as one TV has shown it. Nothing here may look further."""

from functools import cached_property

from msgspec.structs import replace

from sideline.football.play import Play, Situation
from sideline.rooms.snap_decisions import moves
from sideline.rooms.snap_decisions.feed import rehearsal
from sideline.rooms.snap_decisions.log.plays import RuledPlay, Stamp
from sideline.rooms.snap_decisions.log.tvs import Tv
from sideline.rooms.snap_decisions.pacing.base import MOST_RECENT, Sight, Unshown
from sideline.rooms.snap_decisions.pacing.timeline import Moment, Timeline
from sideline.rooms.snap_decisions.pacing.watching import Watching
from sideline.rooms.snap_decisions.referee.rereading import as_ruled, rows_dealt_with
from sideline.rooms.snap_decisions.scorebook import Scorebook
from sideline.rooms.snap_decisions.screens import prompts
from sideline.rooms.snap_decisions.views import Controls, Feed, FeedState, TvNeeds, WaitsFor


class TvSight:
    def __init__(self, book: Scorebook, timeline: Timeline, watching: Watching, tv: Tv) -> None:
        self.tv = tv
        self.is_behind = book.tvs.is_behind(tv)
        self._book = book
        self._timeline = timeline
        self._watching = watching
        self._count = timeline.shown_by(tv.reached) if tv.is_set else 0
        coming = timeline.moments[self._count : self._count + 1] if tv.is_set else []
        self._coming = coming[0] if coming else None

    @cached_property
    def shown(self) -> list[RuledPlay]:
        """The table's plays that it has shown, and then those that the table has not reached."""
        book, timeline = self._book, self._timeline
        plays = list(book.plays[book.place.first_of_tape :])
        if self.is_behind:
            places = timeline.places
            return [p for p in plays if p.row in places and places[p.row] < self._count]
        ahead = timeline.moments[rows_dealt_with(book, timeline) : self._count]
        joined = book.tvs.joined
        ahead = [moment for moment in ahead if joined is not None and moment.at > joined]
        return plays + [as_ruled(book, m, n) for n, m in enumerate(ahead, book.place.open)]

    @property
    def _next_number(self) -> int:
        book, shown = self._book, self.shown
        if not self.is_behind:
            return max(book.place.open, shown[-1].snap + 1 if shown else 0)
        plays = book.plays[book.place.first_of_tape :]
        return shown[-1].snap + 1 if shown else plays[0].snap if plays else book.place.open

    @property
    def under_way(self) -> Moment | None:
        """A snap that it has shown, with a result that it has not."""
        coming = self._coming
        return coming if coming and coming.locks and coming.at <= self.tv.reached else None

    @property
    def over(self) -> bool:
        played_out = self._book.state.feed.status == "final" and self._coming is None
        return self.tv.is_set and (played_out or (self._book.place.whistled and not self.is_behind))

    @cached_property
    def next(self) -> Situation | None:
        """The time of the next snap is a secret, so it has the clock of the last."""
        book, coming = self._book, self._coming
        if self.over or self.under_way or not self.tv.is_set:
            return None
        if coming and (self.tv.cued or rehearsal.is_rehearsing(book)):
            return replace(coming.play.situation, formation=None, no_huddle=False)
        untimed = book.tape.row(self._count)
        situation = untimed.play.situation if untimed else book.state.feed.upcoming
        last = self._timeline.moments[self._count - 1].play if self._count else None
        if situation is None or last is None:
            return None
        period, clock = last.situation.period, last.situation.clock
        hidden = {"formation": None, "offense_score": None, "defense_score": None}
        situation = replace(situation, period=period, clock=clock, no_huddle=False, **hidden)
        return _with_the_score(situation, last)

    def calls_since(self, before: int | None = None) -> Stamp:
        """Where the calls begin for its open snap, or for the snap after `before` plays."""
        book = self._book
        if book.rules.standing_calls:
            return 0, 0
        if before is None and self.under_way:
            return book.tvs.era, self.under_way.at
        plays = [*book.plays[: book.place.first_of_tape], *self.shown[:before]]
        used = (play.closes for play in reversed(plays) if play.uses_up_calls and play.closes)
        return max((next(used, (0, 0)), *book.place.barriers))

    @property
    def needs(self) -> TvNeeds | None:
        tv = self.tv
        if self.over:
            return None
        if tv.tap is not None and (tv.named or not tv.is_set):
            return "feed" if tv.named else "naming"
        if not tv.is_set:
            return "setting"
        return "tap" if tv.cued or self._watching.in_a_break(tv) else None

    @property
    def tap_at(self) -> Situation | None:
        """Once the play before has been shown. Past a kick or a foul, only its down."""
        if self.tv.cued:
            return self.next
        if self.under_way or not (waiting := self._watching.in_a_break(self.tv)):
            return None
        at = waiting.snap.play.situation
        is_next = self._coming is not None and self._coming.key == waiting.snap.key
        return self.next if is_next else Situation(phase=at.phase, down=at.down)

    def sight(self) -> Sight:
        book, snap, number = self._book, self.under_way, self._next_number
        waiting = []
        if snap:
            lock = None if self.is_behind else book.find_lock(number)
            situation = replace(snap.play.situation, formation=None, no_huddle=False)
            waits_for: WaitsFor = "countdown" if snap.ends > self.tv.reached else "result"
            waiting.append(Unshown(number, situation, waits_for, bool(lock and lock.void)))
        return Sight(
            open=number + len(waiting),
            over=self.over,
            paused=self._is_paused,
            next=self.next,
            waiting=waiting,
            shown=self.shown[-MOST_RECENT:],
            prompt=self._prompt(waiting),
            feed=self._feed(),
            tv=prompts.pretend_tv(book, book.beat.rehearsed - (self.tv.delay or 0), taps=False),
        )

    @property
    def _is_paused(self) -> bool:
        if rehearsal.is_rehearsing(self._book):
            return self._book.beat.paused
        return self.tv.stopped_at is not None and not self.tv.cued

    def _feed(self) -> Feed | None:
        feed = self._book.state.feed
        if not self._book.has_feed:
            return None
        if feed.trouble:
            return Feed("down", f"{feed.trouble} Keep calling: results follow when it is back.")
        if feed.status is None:
            return Feed("connecting", prompts.FEED["connecting"])
        state: FeedState = "final" if self.over else "following"
        return Feed(state, prompts.FEED[state])

    def _prompt(self, waiting: list[Unshown]) -> str:
        game = self._book.state.game
        if self.over:
            return prompts.OVER
        if needs := self.needs:
            return prompts.TV_NEEDS[needs]
        if self.tv.left_behind:
            return prompts.LEFT_BEHIND
        if self.is_behind:
            return prompts.CATCHING_UP
        if self._is_paused:
            return "Paused."
        if waiting:
            return prompts.LOCKED if waiting[0].waits_for == "countdown" else prompts.RESULT_FOLLOWS
        if game and game.outcome:
            return prompts.between_games(self._book.options)
        if self.next and self.next.phase == "kickoff":
            return "A kickoff is next. Your calls are for the snap after it."
        return "Make your calls. They lock by themselves at the snap."

    def controls(self) -> Controls:
        if self.over:
            return Controls()
        can_pause = self.tv.is_set and not self.tv.cued
        pause = moves.Pause(not self._is_paused) if can_pause else None
        return Controls(mark_snap=moves.MarkSnap(), pause=pause)


def _with_the_score(situation: Situation, last: Play) -> Situation:
    before = last.situation
    if before.offense_score is None or before.defense_score is None:
        return situation
    ours = before.offense_score + last.offense_points
    theirs = before.defense_score + last.defense_points
    if situation.offense != before.offense:
        ours, theirs = theirs, ours
    return replace(situation, offense_score=ours, defense_score=theirs)
