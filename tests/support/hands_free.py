"""A family on two TVs that only watches and calls, beside a game whose true times are known."""

import heapq
import random
from contextlib import suppress
from functools import partial
from itertools import count, cycle
from typing import NamedTuple

from msgspec.structs import replace

from sideline.core import SidelineError
from sideline.football.broadcast import Broadcast
from sideline.rooms.snap_decisions import moves
from sideline.snap_decisions import Predict, SnapDecisions
from tests.support.snap_table import LISTING, Couch, plays

KICKOFF = 1_700_000_000.0
LONG_BREAK = 90


def timed(names, gap=40):
    """Written plays, snapped `gap` seconds apart, that last 5 seconds each."""
    times = count(KICKOFF, gap)
    return [replace(p, snapped_at=at, ended_at=at + 5) for p, at in zip(plays(names), times)]  # noqa: B905


class HandsFree(Couch):
    """`stadium` is the time there, in seconds since the kickoff."""

    def __init__(self, kind, game, *, kickoff=KICKOFF, early=60, listing=LISTING, **options):
        self.kickoff = kickoff
        self.first_wall = round(1000 * (kickoff - early))
        told = Broadcast(listing=listing, plays=tuple(game))
        if kind == "live":
            told = Broadcast(listing=listing, plays=(), status="pregame")
        super().__init__({"type": kind, "game": "1"}, told, **{"pace": "auto"} | options)
        if kind == "live":
            self.hear([], "pregame")

    def start(self):
        self.epoch = self.epoch or self.first_wall
        super().start()

    @property
    def stadium(self):
        return self.moment.wall / 1000 - self.kickoff

    def until(self, stadium):
        self.wait(max(0, stadium - self.stadium))

    def call(self, device, *calls):
        for call in calls:
            self.act(device, moves.Choose(self.view(device).football.snap, Predict(call)))

    def shown(self, device):
        return [str(play.ruling) for play in reversed(self.view(device).football.recent)]

    def results(self):
        """Each paid snap's results, by the id of its play, from every game of the day."""
        games = [SnapDecisions.replay(self.record(n)) for n in range(1, self.seen.number)]
        history = [past for game in [*games, self.game] for past in game.history]
        return {past.play.id: past.results for past in history if past.locked}


class Truth(NamedTuple):
    """What really happened at one of the source's rows, in UTC seconds."""

    play: object
    snapped: float
    ended: float
    clock: int


class Viewer:
    def __init__(self, device, seat, times):
        self.device, self.seat = device, seat
        self.times = times
        """When this TV shows each play's snap."""
        self.taps, self.last_tap = 0, None
        self.early, self.late, self.first_shown = {}, {}, {}
        self.calls = cycle(("stop", "contain", "allow"))


class GameDay:
    """`how` is live, whole or cut. Viewers act on nothing but their TV and their own screen."""

    def __init__(self, truths, how, seed, listing=LISTING):
        self.truths, self.how, self.chance = truths, how, random.Random(seed)
        self._events, self._order = [], count()
        rows = [truth.play for truth in truths]
        kind, self.start = "live" if how == "live" else "replay", truths[0].snapped
        self.room = room = HandsFree(kind, rows, kickoff=self.start, listing=listing)
        self.viewers = [self._viewer(room.mom, 0), self._viewer(room.grandpa, 1)]
        self._tap(self.viewers[1], moves.WatchTv())
        for viewer in self.viewers:
            self._plan(viewer)
            if how == "cut":
                self._tap(viewer, moves.SetBreaks(True))
        if how == "live":
            told = 0
            for place, truth in enumerate(truths, 1):
                told = max(told, truth.snapped + self.chance.uniform(3, 120), truth.ended)
                self._at(told, partial(self._tell, rows, place))

    def play(self):
        room = self.room
        self._at(max(viewer.times[-1] for viewer in self.viewers) + 400, lambda: None)
        while self._events:
            when, _, happen = heapq.heappop(self._events)
            end = room.now + round(1000 * (when - self.start - room.stadium))
            while room.step(end):
                self._look()
            room.now = max(room.now, end)
            happen()
            self._look()
        return self

    def _viewer(self, device, seat):
        times, delay = [], self.chance.uniform(15, 90)
        cutter = random.Random(self.start)  # Both watch the same cut.
        for before, truth in zip([None, *self.truths], self.truths, strict=False):
            if self.how == "cut" and before and truth.snapped - before.snapped > LONG_BREAK:
                delay -= truth.snapped - before.ended - cutter.uniform(15, 40)
            times.append(truth.snapped + delay)
        return Viewer(device, seat, times)

    def _plan(self, viewer):
        chance, free = self.chance, viewer.times[0] - 10
        for truth, snap in zip(self.truths, viewer.times, strict=True):
            if truth.play.kind != "dead_ball":
                self._at(snap + chance.uniform(0.2, 0.8), partial(self._at_a_snap, viewer, truth))
            if truth.play.takes_lock and free < snap - 3:
                # Half are as late as may be asked.
                when = snap - 3 if chance.random() < 0.5 else chance.uniform(free, snap - 3)
                self._at(when, partial(self._call, viewer, viewer.early, truth))
                self._at(snap + 3, partial(self._call, viewer, viewer.late, truth))
            free = snap + truth.ended - truth.snapped + 1

    def _at(self, when, happen):
        heapq.heappush(self._events, (when, next(self._order), happen))

    def _tell(self, rows, told):
        self.room.hear(rows[:told], "final" if told == len(rows) else "playing")

    def _tap(self, viewer, move):
        viewer.taps += 1
        self.room.act(viewer.device, move)

    def _at_a_snap(self, viewer, truth):
        watched, room = self.room.view(viewer.device).watched, self.room
        needs, situation = watched and watched.needs, truth.play.situation
        if needs == "setting" or (needs == "feed" and room.now - viewer.last_tap > 240_000):
            viewer.last_tap = room.now
            self._tap(viewer, moves.MarkSnap())
            self._tap(viewer, moves.NameSnap(truth.clock, situation.down or 0))
        elif needs == "tap" and self._is_awaited(viewer, truth):
            self._tap(viewer, moves.MarkSnap())

    def _is_awaited(self, viewer, truth):
        awaited, at = self.room.view(viewer.device).watched.tap_at, truth.play.situation
        if awaited is None:
            return at.phase == "scrimmage"
        return (awaited.situation.phase, awaited.situation.down) == (
            at.phase,
            at.down,
        )

    def _call(self, viewer, made, truth):
        made[truth.play.id] = call = next(viewer.calls)
        with suppress(SidelineError):
            self.room.call(viewer.device, call)

    def _look(self):
        for viewer in self.viewers:
            for play in self.room.view(viewer.device).football.recent:
                viewer.first_shown.setdefault(play.snap, self.start + self.room.stadium)

    def tally(self):
        results, counts = self.room.results(), []
        snaps = {play.play.id: play.snap for play in self.room.table.state.plays}
        for viewer in self.viewers:

            def counted(made, seat=viewer.seat):
                return sum(
                    id in results and results[id][seat].prediction.defense == call
                    for id, call in made.items()
                )

            too_soon = [
                truth
                for truth, snap in zip(self.truths, viewer.times, strict=True)
                if viewer.first_shown.get(snaps.get(truth.play.id), float("inf"))
                < snap + truth.ended - truth.snapped
            ]
            counts.append(
                {
                    "taps": viewer.taps,
                    "early_calls": len(viewer.early),
                    "early_counted": counted(viewer.early),
                    "late_calls": len(viewer.late),
                    "late_counted": counted(viewer.late),
                    "results": len(viewer.first_shown),
                    "too_soon": len(too_soon),
                    "too_soon_at_a_right_time": sum(
                        abs((t.play.snapped_at or 0) - t.snapped) <= 1 for t in too_soon
                    ),
                }
            )
        return counts
