"""Where each TV of a hands-free room is, and how people set one."""

from functools import cached_property
from math import ceil
from typing import Any, Final

from msgspec.structs import astuple, replace

from sideline.core.errors import IllegalAction, LimitExceeded
from sideline.rooms.snap_decisions import moves
from sideline.rooms.snap_decisions.feed import rehearsal
from sideline.rooms.snap_decisions.log.facts import Called
from sideline.rooms.snap_decisions.log.tvs import FIRST_TV, HeldCall, Tv
from sideline.rooms.snap_decisions.options import GameClock, Live, Replay
from sideline.rooms.snap_decisions.pacing.timeline import Break, Moment, Timeline
from sideline.rooms.snap_decisions.referee.resetting import place_of
from sideline.rooms.snap_decisions.scorebook import Scorebook
from sideline.rooms.table import Company, Now
from sideline.snap_decisions.cards import Call

LEFT_BEHIND: Final = 180_000
MOST_TVS: Final = 20
TAP_IS_LATE: Final = 400
"""A thumb's usual time behind the snap."""
_NEAR: Final = 10_000
"""On a live TV that is set, a tap this close to a snap needs no question."""
_SAME_CLOCK: Final = 12
"""Seconds by which a typed game clock may miss a snap's."""
_NO_STEP_BACK: Final = 5000
"""A TV that is set back by less is not made to forget what it has shown."""
_TIME_TO_SET: Final = 600_000
_MOST_HELD: Final = 200
_ABANDONED: Final = 600_000
"""A recording that has run this long with nobody there was surely stopped."""


class Watching:
    def __init__(self, book: Scorebook, timeline: Timeline, company: Company, now: Now) -> None:
        self._book = book
        self._timeline = timeline
        self._company = company
        self._now = now
        self.is_recording = isinstance(book.options.source, Replay)

    # Where they are

    @cached_property
    def clock(self) -> int:
        """What a TV's delay is counted from. Real TVs run on while the server is down."""
        if isinstance(self._book.options.source, Live):
            return self._now.wall
        if self.is_recording:
            return round(self._now.wall / self._now.scale)
        return rehearsal.time(self._book, self._now.at)

    def after(self, milliseconds: int) -> int:
        """The room's time when `clock` has run on by so much."""
        scale = self._now.scale if isinstance(self._book.options.source, Live) else 1
        return self._now.at + ceil(milliseconds / scale)

    def position(self, tv: Tv) -> int:
        if tv.delay is None:
            return tv.stopped_at or 0
        coming = self.next_break(tv)
        return min(self.clock - tv.delay, coming.stop) if coming else self.clock - tv.delay

    def is_running(self, tv: Tv) -> bool:
        return tv.delay is not None and self.position(tv) == self.clock - tv.delay

    def next_break(self, tv: Tv) -> Break | None:
        breaks = self._timeline.breaks if tv.cut else ()
        return next((one for one in breaks if one.snap.at > tv.tapped_past), None)

    def in_a_break(self, tv: Tv) -> Break | None:
        coming = self.next_break(tv)
        return coming if coming and tv.reached >= coming.after.ends else None

    def calling_at(self, tv: Tv) -> int:
        """In a break of unknown length, calls are for the snap that ends it."""
        return waiting.snap.at - 1 if (waiting := self.in_a_break(tv)) else self.position(tv)

    def lag(self, tv: Tv, ahead: int) -> int:
        """How long it will take to get there. A break that is cut out takes no time."""
        position, breaks = self.position(tv), self._timeline.breaks if tv.cut else ()
        cut = (min(ahead, one.snap.at) - max(position, one.after.ends) for one in breaks)
        return ahead - position - sum(length for length in cut if length > 0)

    def devices(self, tv: Tv) -> list[int]:
        tvs = self._book.tvs
        return [device for device in self._company.devices if tvs.of(device).id == tv.id]

    def is_watched(self, tv: Tv) -> bool:
        return tv.is_set and not self._company.here.isdisjoint(self.devices(tv))

    @property
    def in_play(self) -> list[Tv]:
        """Those that a player is watching. With only bots in the seats, any that is watched."""
        company, watched = self._company, list(filter(self.is_watched, self._book.tvs.tvs))
        players = company.seated & company.here if company.seated else company.here
        return [tv for tv in watched if not players.isdisjoint(self.devices(tv))]

    @property
    def holding(self) -> list[Tv]:
        """The table waits for these."""
        return [tv for tv in self.in_play if not tv.left_behind]

    @property
    def awaited(self) -> list[Tv]:
        """Those that players are still setting."""
        here = self._company.seated & self._company.here
        unset = (tv for tv in self._book.tvs.tvs if not tv.is_set)
        coming = (tv for tv in unset if (tv.awaited_until or 0) > self.clock)
        return [tv for tv in coming if not here.isdisjoint(self.devices(tv))]

    def hold(self, tv: Tv, seat_id: int, call: Call) -> None:
        self._change(tv, held=(*tv.held, HeldCall(seat_id, call, self.clock))[-_MOST_HELD:])

    def release_held_calls(self) -> list[Called]:
        calls, era = [], self._book.tvs.era
        for tv in self._book.tvs.tvs:
            if tv.held and tv.delay is not None:
                calls += [
                    Called(id, call, (era, at - tv.delay), tv.id)
                    for id, call, at in map(astuple, tv.held)
                ]
                self._change(tv, held=())
        return calls

    @property
    def fastest(self) -> int | None:
        return max(map(self.position, self.in_play), default=None)

    def catch_up(self) -> None:
        for tv in self._book.tvs.tvs:
            self._find_the_tap(tv)
        for tv in filter(self.is_watched, self._book.tvs.tvs):
            missed = self._timeline.next_change(tv.reached) if self.is_recording else None
            if missed and self.position(tv) > missed + _ABANDONED:
                tv = self.cue(tv, tv.reached)
            self._change(tv, reached=max(tv.reached, self._timeline.last_change(self.position(tv))))
        fastest = self.fastest or 0
        for tv in filter(self.is_watched, self._book.tvs.tvs):
            self._change(tv, left_behind=self.lag(tv, fastest) > LEFT_BEHIND)

    # Setting one

    def act(self, device: int, move: moves.TvMove | moves.TvShows | moves.Pause) -> None:
        tv = self._book.tvs.of(device)
        match move:
            case moves.SetDelay(seconds):
                self._set_delay(device, tv, round(seconds * 1000))
            case moves.WatchTv(chosen):
                self._watch(device, chosen)
                for one in self._book.tvs.tvs:
                    if not one.is_set and one.id in (tv.id, self._book.tvs.of(device).id):
                        self._change(one, awaited_until=self.clock + _TIME_TO_SET)
            case moves.MarkSnap():
                self._mark_snap(tv)
            case moves.NameSnap():
                if tv.tap is None:
                    raise IllegalAction("Tap as a ball is snapped first, and then say which.")
                self._find_the_tap(self._change(tv, named=move))
            case moves.TvShows(at):
                self._need_a_recording()
                self.cue_at(tv, at)
            case moves.SetBreaks(cut):
                self._need_a_recording()
                self._change(tv, cut=cut, tapped_past=max(tv.tapped_past, self.position(tv)))
            case moves.Nudge(seconds):
                if tv.delay is None:
                    raise IllegalAction("A TV is nudged while it is set and running.")
                if not self.is_recording and tv.delay == 0 and seconds < 0:
                    raise IllegalAction("This TV is level with the stadium already.")
                self._run(tv, tv.delay + seconds * 1000)
            case moves.Pause(True) if tv.delay is not None:
                self._change(tv, delay=None, stopped_at=self.position(tv))
            case moves.Pause(False) if tv.stopped_at is not None and not tv.cued:
                self._run(tv, self.clock - tv.stopped_at)

    def cue_at(self, tv: Tv, at: GameClock | None) -> None:
        place = place_of(self._book, at) if at else 0
        first = next((m for m in self._timeline.moments[place:] if m.can_be_tapped), None)
        if first is None:
            raise IllegalAction("No snap from there on has a time. Choose an earlier clock.")
        self.cue(tv, first.at - 1)

    def cue(self, tv: Tv, position: int) -> Tv:
        """Stop it just before the first snap after `position`."""
        snap = self._timeline.next_snap(position)
        at = snap.at - 1 if snap else position
        reached = self._timeline.last_change(at)
        changes = {"stopped_at": at, "reached": reached, "tapped_past": at + 1}
        return self._change(tv, delay=None, cued=snap is not None, **changes)

    def _set_delay(self, device: int, tv: Tv, delay: int) -> None:
        if self.is_recording:
            raise IllegalAction("A recording has no delay. Tap at a snap to set its TV.")
        if same := next((one for one in self._book.tvs.tvs if one.delay == delay), None):
            self._watch(device, same.id)
            return
        if self.devices(tv) != [device]:
            self._watch(device, None)
        self._run(self._book.tvs.of(device), delay, tell=True)

    def _watch(self, device: int, chosen: int | None) -> None:
        tvs, was = self._book.tvs.tvs, self._book.tvs.of(device)
        if chosen is None:
            if len(tvs) >= MOST_TVS:
                raise LimitExceeded(f"A room has at most {MOST_TVS} TVs. Join one of them.")
            chosen = max(tv.id for tv in tvs) + 1
            tvs = (*tvs, Tv(id=chosen))
        elif all(tv.id != chosen for tv in tvs):
            raise IllegalAction("Nobody is watching that TV any more.")
        kept = []
        for tv in tvs:
            others = [one for one in tv.devices if one != device and one in self._company.devices]
            if (devices := others + [device] * (tv.id == chosen)) or tv.id == FIRST_TV:
                kept.append(replace(tv, devices=tuple(devices)))
        self._book.set_tvs(tvs=tuple(kept))
        if self.is_recording and not (new := self._book.tvs.of(device)).is_set:
            self.cue(new, self.position(was))

    def _mark_snap(self, tv: Tv) -> None:
        if not self.is_recording:
            self._find_the_tap(self._change(tv, tap=self.clock - TAP_IS_LATE, named=None))
            return
        position, coming = self.position(tv), self.next_break(tv)
        if tv.cued:
            snap = self._timeline.next_snap(position)
        elif coming and position > coming.after.at + _NO_STEP_BACK:
            snap = coming.snap
        else:
            snap = self._nearest(position)
        assert snap is not None
        is_routine = snap.at > tv.tapped_past and coming is not None and snap == coming.snap
        tv = self._change(tv, tapped_past=snap.at)
        self._run(tv, self.clock - TAP_IS_LATE - snap.at, tell=not is_routine)

    def _find_the_tap(self, tv: Tv) -> Tv:
        """The snap may reach the feed minutes after it was tapped."""
        if tv.tap is None:
            return tv
        snap = self._named(tv.tap, tv.named) if tv.named else None
        if tv.delay is not None and not tv.named:
            near = self._nearest(tv.tap - tv.delay)
            snap = near if near and abs(tv.tap - tv.delay - near.at) <= _NEAR else None
        if snap is None:
            return tv
        return self._run(replace(tv, set_by=tv.set_by or snap.at), tv.tap - snap.at, tell=True)

    def _named(self, tap: int, named: moves.NameSnap) -> Moment | None:
        def miss(moment: Moment) -> int:
            return abs((moment.play.situation.clock or 0) - named.clock)

        recent = [
            m for m in self._timeline.snaps if -_NEAR <= tap - m.at <= moves.MOST_DELAY * 1000
        ]
        fitting = [
            moment
            for moment in recent
            if miss(moment) <= _SAME_CLOCK and (moment.play.situation.down or 0) == named.down
        ]
        # Of two that fit as well, the earlier can show nothing too soon.
        return min(fitting, key=miss, default=None)

    def _nearest(self, position: int) -> Moment | None:
        return min(self._timeline.snaps, key=lambda snap: abs(snap.at - position), default=None)

    def _run(self, tv: Tv, delay: int, *, tell: bool = False) -> Tv:
        if not self.is_recording:
            delay = max(0, delay)
        position, reached = self.clock - delay, tv.reached
        if not tv.is_set or abs(position - self.position(tv)) > _NO_STEP_BACK:
            reached = self._timeline.last_change(position)
        if tell:
            seconds = None if self.is_recording else round(delay / 1000)
            self._book.say("tv_set", count=tv.id, seconds=seconds)
        cleared = {"stopped_at": None, "cued": False, "tap": None, "named": None}
        return self._change(tv, delay=delay, reached=reached, **cleared)

    def _need_a_recording(self) -> None:
        if not self.is_recording:
            raise IllegalAction("That is for a recording. Set a live TV by tapping at a snap.")

    def _change(self, tv: Tv, **changes: Any) -> Tv:
        new = replace(tv, **changes)
        self._book.set_tvs(tvs=tuple(new if one.id == tv.id else one for one in self._book.tvs.tvs))
        return new
