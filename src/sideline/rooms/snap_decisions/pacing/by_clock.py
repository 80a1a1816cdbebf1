"""Hands-free: the times of the snaps move the football on.

The table is a room of one TV, at the slowest position that it waits for. A faster TV is shown the
rest from the tape, and a slower one the table as it was.
"""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import ClassVar, Final

from msgspec.structs import replace

from sideline.core.errors import IllegalAction
from sideline.football.play import Situation
from sideline.rooms.snap_decisions import moves
from sideline.rooms.snap_decisions.feed import rehearsal
from sideline.rooms.snap_decisions.log.facts import Called, Marked
from sideline.rooms.snap_decisions.log.plays import Lock, Stamp
from sideline.rooms.snap_decisions.log.tape import Tape
from sideline.rooms.snap_decisions.log.tvs import FIRST_TV, Tv
from sideline.rooms.snap_decisions.options import Rehearsal, Replay
from sideline.rooms.snap_decisions.pacing.base import Pacing, Sight
from sideline.rooms.snap_decisions.pacing.timeline import Timeline
from sideline.rooms.snap_decisions.pacing.tv_sight import TvSight
from sideline.rooms.snap_decisions.pacing.watching import LEFT_BEHIND, Watching
from sideline.rooms.snap_decisions.referee import rereading
from sideline.rooms.snap_decisions.views import Controls, Countdown, Paced
from sideline.rooms.table import Actor, Late
from sideline.snap_decisions.cards import Call

MOST_SNAPS_LEAPT: Final = 2
"""A TV that is set further on than this has skipped the football between."""


@lru_cache(maxsize=512)
def _timeline(tape: Tape, _version: int, final: bool) -> Timeline:
    return Timeline(tape, final=final)


class ByClock(Pacing):
    name: ClassVar[Paced] = "auto"
    bots_may_miss_snaps: ClassVar[bool] = True

    @property
    def timeline(self) -> Timeline:
        tape = self.book.tape
        return _timeline(tape, tape.version, self.book.state.feed.status == "final")

    @property
    def watching(self) -> Watching:
        return Watching(self.book, self.timeline, self.company, self.now)

    # Deciding

    def act(self, actor: Actor, move: moves.PacingMove) -> None:
        if isinstance(move, moves.Pause) and rehearsal.is_rehearsing(self.book):
            self._pause_the_rehearsal(move.paused)
        elif isinstance(move, moves.TvMove | moves.TvShows | moves.Pause):
            assert actor.device is not None
            self.advance()
            fastest = self.watching.fastest
            self.watching.act(actor.device, move)
            self._follow_a_leap(fastest, 0 if isinstance(move, moves.TvShows) else MOST_SNAPS_LEAPT)
        else:
            raise IllegalAction("This game is hands-free, so snaps need no taps.")

    def advance(self) -> None:
        book = self.book
        if not book.tvs.era:
            self._take_up()
        watching = self.watching
        watching.catch_up()
        for called in watching.release_held_calls():
            if called.stamp >= book.last_closing:
                book.state.note(called)
        if (position := self._position(watching.position)) is None:
            return
        start = min([position, *(tv.set_by for tv in watching.holding if tv.set_by)])
        if book.tvs.joined is None or (start < book.tvs.joined and not book.tvs.table):
            self._join(start)
        rereading.reread(book, self.timeline, watching.clock, position)
        self._play_to(position)
        until = book.tvs.era, (self._position(watching.calling_at) or 0) + 1
        if made := book.state.calls.between((book.tvs.era, book.tvs.calls_through), until):
            book.set_tvs(calls_through=made[-1].stamp[1])

    def _position(self, of: Callable[[Tv], int]) -> int | None:
        """The table's, if it has one."""
        book, watching = self.book, self.watching
        holding = watching.holding
        if not holding or book.state.feed.status is None or book.place.whistled:
            return None
        position = min(max(of(tv), tv.reached) for tv in holding)
        if watching.awaited:
            position = min(position, (watching.fastest or 0) - LEFT_BEHIND)
        return max(position, book.tvs.table)

    def deadline(self) -> int | None:
        book, watching, timeline = self.book, self.watching, self.timeline
        if rehearsal.is_rehearsing(book) and book.beat.paused:
            return None
        running = [tv for tv in book.tvs.tvs if watching.is_watched(tv) and watching.is_running(tv)]
        waits = [(tv.awaited_until or 0) - watching.clock for tv in watching.awaited]
        for tv in filter(watching.is_watched, book.tvs.tvs):
            change, at = timeline.next_change(tv.reached), watching.position(tv)
            if change is not None and (tv in running or change <= at):
                waits.append(change - at)
        holding, position = watching.holding, self._position(watching.position)
        if moving := [watching.position(tv) for tv in holding if tv in running]:
            lags = (watching.lag(tv, max(moving)) for tv in holding if tv not in running)
            waits += [max(1000, LEFT_BEHIND + 1 - lag) for lag in lags]
        if position is not None and moving:
            for time in self._times_at_the_table():
                short = [tv for tv in holding if max(watching.position(tv), tv.reached) < time]
                if time > position and all(tv in running for tv in short):
                    behind = min(map(watching.position, short), default=position)
                    waits.append(time - min(position, behind))
        # Time runs on between a decision and this question, so a moment may just have passed.
        if position is not None and self._is_late(position):
            waits.append(0)
        return watching.after(max(0, min(waits))) if waits else None

    def _times_at_the_table(self) -> list[int]:
        book, tvs = self.book, self.book.tvs
        secret = book.state.calls.between((tvs.era, tvs.calls_through + 1))[:1]
        coming = self.timeline.moments[rereading.rows_dealt_with(book, self.timeline) :][:1]
        times = [called.stamp[1] for called in secret] + [moment.shown for moment in coming]
        times += [moment.at for moment in coming if moment.locks and not book.locks]
        times += [lock.in_air.ends_at for lock in book.locks if lock.in_air]
        return times + ([] if tvs.edited_at is None else [tvs.edited_at])

    def _is_late(self, position: int) -> bool:
        return any(time <= position for time in self._times_at_the_table())

    def take_in_edits(self) -> None:
        return

    def resume(self) -> None:
        tvs = tuple(replace(tv, set_by=None, held=()) for tv in self.book.tvs.tvs)
        self.book.set_tvs(tvs=tvs, joined=None)

    def hold_calls_open(self, snap: int) -> None:
        """A call's time decides which snap it is for."""

    def call(self, actor: Actor, seat_id: int, call: Call) -> None:
        tvs, since = self.book.tvs, self.book.last_closing
        if actor.device is None:  # A bot calls the snap that it has been shown.
            made = self.book.state.calls.between(since, self.calls_until)
            own = [called.stamp for called in made if called.seat_id == seat_id]
            self.book.state.note(Called(seat_id, call, max(since, (tvs.era, 0), *own)))
        elif not (tv := tvs.of(actor.device)).is_set:
            self.watching.hold(tv, seat_id, call)
        elif (stamp := (tvs.era, max(self.watching.calling_at(tv), tv.reached))) >= since:
            self.book.state.note(Called(seat_id, call, stamp, tv.id))
        else:
            raise Late("The others have played this snap already. Your TV is catching up.")

    def _take_up(self) -> None:
        book, source = self.book, self.book.options.source
        situation = book.row.play.situation if book.row and book.used else None
        book.set_taps(())
        book.set(floor=None, lost=False, rejoining=False, entered=None)
        for play in book.awaiting_rows:
            book.change(play, awaits_row=False)
        book.set_undos(())
        book.set_tvs(era=book.stepped())
        book.reopen()
        if isinstance(source, Rehearsal):
            book.set_tvs(tvs=(Tv(id=FIRST_TV, delay=0),))
        elif isinstance(source, Replay):
            before = self.timeline.moments[: book.rows_behind] if situation else []
            self.watching.cue(book.tvs.tvs[0], before[-1].at if before else 0)

    def _join(self, position: int) -> None:
        book, moments = self.book, self.timeline.moments
        book.pass_rows((), again=[moment.key for moment in moments if moment.at > position])
        book.set_tvs(joined=position)

    def _follow_a_leap(self, was_fastest: int | None, most_played: int) -> None:
        book, watching, timeline = self.book, self.watching, self.timeline
        watching.catch_up()
        if not watching.holding or was_fastest is None:
            return
        position = min(map(watching.position, watching.holding))
        leapt = sum(was_fastest < snap.at <= position for snap in timeline.snaps)
        seated = self.company.seated or self.company.devices
        everyone = [tv for device in seated if (tv := book.tvs.of(device)).is_set]
        if leapt > most_played:
            self._play_to(was_fastest)
            book.set_tvs(table=max(book.tvs.table, timeline.last_change(position)))
            self._join(position)
        elif all(watching.position(tv) < book.tvs.table - LEFT_BEHIND for tv in everyone):
            rereading.go_back(book, timeline, position)
            self.resume()
            self._join(position)
        elif position < (book.tvs.joined or 0) and book.tvs.table <= position:
            self._join(position)

    def _play_to(self, position: int) -> None:
        book, timeline, tvs = self.book, self.timeline, self.book.tvs
        held = book.find_lock(book.place.open)
        book.set_taps(())
        for moment in timeline.moments[rereading.rows_dealt_with(book, timeline) :]:
            if moment.at <= (tvs.joined or 0):
                book.pass_rows([moment.key])
                continue
            if moment.at > position:
                break
            number, void = book.place.open, held is not None and held.void
            if moment.shown > position:
                if moment.locks:
                    lock = Lock(step=0, snap=number, closes=(tvs.era, moment.at), void=void)
                    in_air = Countdown(moment.ends, 0) if moment.ends > position else None
                    book.set_taps([replace(lock, in_air=in_air, situation=moment.play.situation)])
                    book.set_tvs(table=max(book.tvs.table, moment.at))
                break
            ruled = rereading.as_ruled(book, moment, number)
            book.set_plays((*book.plays, replace(ruled, how="void") if void else ruled))
            book.set(open=number + 1, last_snap=max(book.place.last_snap, number + 1))
            book.set_tvs(table=max(book.tvs.table, moment.shown))
            held = None
            if ruled.how == "void":
                book.say("untimed", moment.play.situation)

    # For the dealer

    @property
    def paused(self) -> bool:
        stopped = (tv.delay is None and not tv.cued for tv in self.watching.holding)
        return super().paused or any(stopped)

    @property
    def situation(self) -> Situation | None:
        slowest = min(self.watching.holding, key=lambda tv: tv.reached, default=None)
        reached = max(slowest.reached if slowest else 0, self.book.tvs.table)
        return (
            self.tv_sight(Tv(id=0, delay=0, reached=reached)).next if reached or slowest else None
        )

    @property
    def calls_until(self) -> Stamp:
        tvs, (era, time) = self.book.tvs, self.book.last_closing
        return max((tvs.era, tvs.calls_through + 1), (era, time + 1))

    def seen_at(self, closes: Stamp) -> int | None:
        marks = self.book.state.dealt[-1].marks
        return next((mark.moves for mark in marks if (mark.era, mark.fastest) >= closes), None)

    def before_a_move(self, moves: int) -> None:
        state, tvs = self.book.state, self.book.tvs
        mark, marks = Marked(moves, tvs.era, tvs.table, self._fastest), state.dealt[-1].marks
        if not marks or replace(marks[-1], moves=moves) != mark:
            state.note(mark)

    @cached_property
    def _fastest(self) -> int:
        return max((tv.reached for tv in self.watching.in_play), default=0)

    # For screens

    def tv_sight(self, tv: Tv) -> TvSight:
        return TvSight(self.book, self.timeline, self.watching, tv)

    def sight(self, tv: int) -> Sight:
        return self.tv_sight(self.book.tvs.by_id(tv)).sight()

    def controls(self, tv: int, *, snapper: bool, referee: bool) -> Controls:
        return self.tv_sight(self.book.tvs.by_id(tv)).controls()
