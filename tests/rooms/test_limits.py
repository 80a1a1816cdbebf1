"""A room's size, and the clocks that must not harm it."""

import time

import pytest

from sideline.core import LimitExceeded
from sideline.core.settings import Settings
from sideline.rooms import commands
from sideline.rooms.runtime.clock import RoomClock, WallClock
from tests.support.playing import SUPER_BOWL
from tests.support.rooms import Bench
from tests.support.snap_table import Couch


def test_a_football_game_that_is_picked_again_is_stored_once():
    bench = Bench()
    for _ in range(5):
        for game in (SUPER_BOWL, "2017020500"):
            bench.configure(source={"type": "replay", "game": game})
    assert len(bench.files) == 2
    assert max(map(len, bench.log[3:])) < 2000


def test_a_room_at_its_limit_finishes_its_game_and_starts_no_other():
    couch = Couch()
    couch.settings = Settings(max_room_bytes=couch.room.size - 1)
    couch.rule("run", "stop")
    couch.do(couch.controls.final_whistle)
    assert couch.table.phase == "over"
    with pytest.raises(LimitExceeded, match="SIDELINE_MAX_ROOM_BYTES"):
        couch.start()


def test_a_room_far_past_its_limit_takes_nothing_more():
    bench = Bench()
    bench.settings = Settings(max_room_bytes=bench.room.size // 3)
    with pytest.raises(LimitExceeded, match="Start a new room"):
        bench.enter(commands.Join("Mom"), bench.host)


@pytest.mark.parametrize("hours", [-1, 31 * 24])
def test_setting_the_systems_clock_neither_stops_nor_hurries_a_room(monkeypatch, hours):
    steady, room, wall = [1000.0], Couch().room, WallClock()
    monkeypatch.setattr(time, "monotonic", lambda: steady[0])
    monkeypatch.setattr(time, "monotonic_ns", lambda: int(steady[0] * 1e9))
    monkeypatch.setattr(time, "time_ns", lambda: 10**18)
    monkeypatch.setattr("sideline.rooms.runtime.clock.wall_clock", wall)
    clock = RoomClock(1)
    clock.set(room.at)
    before = clock.now(room)
    steady[0] += 2
    monkeypatch.setattr(time, "time_ns", lambda: 10**18 + hours * 3600 * 10**9)
    after = clock.now(room)
    assert after.at == before.at + 2000
    assert after.wall >= before.wall + 2000
