"""Restarts, a full disk, damage, and rooms that nobody is in."""

import random
import sqlite3
import sys
import time
from contextlib import closing

import psutil
import pytest

from tests.support.client import Device, call
from tests.support.playing import BY_TIMER, pick_move
from tests.support.server import Server


def wait_for(holds):
    for _ in range(1200):
        if holds():
            return
        time.sleep(0.05)
    raise AssertionError("it never happened")


def test_a_killed_server_puts_everyone_back_in_their_seat(tmp_path):
    with Server(tmp_path) as server:
        host = Device.host(server, "quick-count", name="Mom")
        guest = Device.guest(server, host.code, "Grandpa")
        host.do("start")
        before = host.state(), guest.state()
        server.restart()
        assert (host.state(), guest.state()) == before


def test_a_command_sent_again_after_a_crash_counts_once(tmp_path):
    with Server(tmp_path) as server:
        host = Device.host(server, name="Mom")
        host.do("add_bot", id="once", bot="rookie")
        server.restart()
        host.connect()
        host.do("add_bot", id="once", bot="rookie")
        assert len(host.room["seats"]) == 2


def test_a_countdown_does_not_run_while_the_server_is_down(tmp_path):
    with Server(tmp_path, time_scale=0.05) as server:
        host = Device.host(server, name="Mom", options=BY_TIMER | {"pace_seconds": 120})
        Device.guest(server, host.code, "Grandpa")
        host.do("start")
        started = host.now
        server.kill()
        time.sleep(6.5)  # Longer than the whole countdown.
        server.start()
        host.connect()
        assert host.now < host.view["football"]["snap_in"]["ends_at"] <= started + 120_000


def test_timers_and_bots_finish_a_game_after_a_crash(tmp_path):
    with Server(tmp_path, time_scale=0.02) as server:
        host = Device.host(server, options=BY_TIMER)
        for _ in range(4):
            host.do("add_bot", bot="rookie")
        host.do("start")
        server.restart()
        host.connect()
        assert host.room["phase"] == "playing"
        host.until(lambda: host.room["phase"] == "over")
        assert sum(host.view["game"]["public"]["outcome"]["scores"]) > 0


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs a file size limit")
def test_a_full_disk_acknowledges_nothing_and_the_room_goes_on_once_there_is_space(tmp_path):
    with Server(tmp_path) as server:
        host = Device.host(server, name="Mom")
        before = host.state()
        process, no_limit = psutil.Process(server.process.pid), psutil.RLIM_INFINITY
        size = (tmp_path / "data" / "rooms.sqlite3-wal").stat().st_size
        process.rlimit(psutil.RLIMIT_FSIZE, (size, no_limit))

        answer = host.send("add_bot", id="again", bot="rookie")
        assert (answer["type"], answer["kind"]) == ("refused", "unavailable")
        assert "Not saved" in answer["reason"] and "disk" in answer["reason"]
        assert len(host.room["seats"]) == 1
        assert host.state() == before
        assert call(server, "POST", "/api/rooms", json={"game": "quick-count"}).status_code == 503

        process.rlimit(psutil.RLIMIT_FSIZE, (no_limit, no_limit))
        host.do("add_bot", id="again", bot="rookie")
        server.restart()
        assert len(host.state()["room"]["seats"]) == 2


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs a file size limit")
def test_while_the_disk_stays_full_a_refused_move_does_not_load_the_room_again(tmp_path):
    with Server(tmp_path) as server:
        host = Device.host(server, name="Mom")
        size = (tmp_path / "data" / "rooms.sqlite3-wal").stat().st_size
        psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_FSIZE, (size, psutil.RLIM_INFINITY))
        assert host.send("add_bot", bot="rookie")["kind"] == "unavailable"
        # Any loading from here on would find the room gone.
        with closing(sqlite3.connect(tmp_path / "data" / "rooms.sqlite3")) as db, db:
            db.execute("DELETE FROM entries")
        assert host.send("add_bot", bot="rookie")["kind"] == "unavailable"
        assert host.state()["room"]["members"][0]["name"] == "Mom"


def test_one_damaged_room_does_not_take_down_the_rest(tmp_path):
    with Server(tmp_path) as server:
        damaged, sound = (Device.host(server, name="Mom") for _ in range(2))
        server.stop()
        with closing(sqlite3.connect(tmp_path / "data" / "rooms.sqlite3")) as db, db:
            db.execute(
                "UPDATE entries SET body = '{' WHERE code = ? AND number = 2", [damaged.code]
            )
        server.start()
        answer = damaged.get("state")
        assert answer.status_code == 410
        assert f"Room {damaged.code} is damaged at entry 2" in answer.json()["error"]
        sound.connect()
        sound.do("add_bot", bot="rookie")


def test_an_idle_room_leaves_memory_and_comes_back_as_it_was(tmp_path):
    with Server(tmp_path, idle_seconds=0.2, away_seconds=0.2) as server:
        host = Device.host(server, "quick-count", name="Mom", options={"stand_in": False})
        host.do("join", name="Grandpa")
        host.do("start")
        views = host.views
        assert call(server, "GET", "/healthz").json() == {"rooms": 1}
        host.close()
        wait_for(lambda: call(server, "GET", "/healthz").json() == {"rooms": 0})
        host.connect()
        assert host.views == views


def test_an_old_room_is_deleted(tmp_path):
    with Server(tmp_path) as server:
        code = Device.host(server).code
        server.settings["keep_days"] = 1e-7
        server.restart()
        wait_for(lambda: call(server, "GET", f"/api/rooms/{code}").status_code == 404)


def test_a_host_who_leaves_does_not_strand_the_room(tmp_path):
    with Server(
        tmp_path, away_seconds=0.5, time_scale=0.01, max_messages_per_second=9999
    ) as server:
        host = Device.host(server, "quick-count", name="Mom")
        guest = Device.guest(server, host.code, "Grandpa")
        host.do("start")
        assert guest.send("claim_host")["kind"] == "not_allowed"
        host.close()
        guest.until(lambda: guest.you["may_claim_host"])
        guest.do("claim_host")
        chance = random.Random(1)
        while guest.room["phase"] == "playing":
            if move := pick_move(guest.view, chance):
                guest.send("act", move=move)
            else:
                guest.next("state")
        guest.do("start")


def test_someone_who_does_not_come_back_after_a_restart_is_noticed(tmp_path):
    with Server(tmp_path, away_seconds=1) as server:
        host = Device.host(server, name="Mom")
        guest = Device.guest(server, host.code, "Grandpa")
        server.restart()
        guest.connect()
        guest.until(lambda: not guest.room["host_here"])
        assert [member["here"] for member in guest.room["members"]] == [False, True]


DAYS_AHEAD = """
import sys, time
from sideline.cli import main
ahead, seconds, nanoseconds = 31 * 86400, time.time, time.time_ns
time.time, time.time_ns = lambda: seconds() + ahead, lambda: nanoseconds() + ahead * 10**9
sys.exit(main(sys.argv[4:]))
"""


def test_a_start_with_the_date_a_month_ahead_deletes_no_room_and_stops_no_timer(tmp_path):
    with Server(tmp_path) as server:
        host = Device.host(server, options=BY_TIMER)
        for _ in range(4):
            host.do("add_bot", bot="rookie")
    with Server(tmp_path, launcher=[sys.executable, "-P", "-c", DAYS_AHEAD]) as server:
        host.connect(server)
        host.do("start")
    with Server(tmp_path, time_scale=0.01) as server:
        host.connect(server)
        host.until(lambda: host.room["phase"] == "over")


def test_serving_a_record_makes_its_ending_final(tmp_path):
    with Server(tmp_path) as server:
        host = Device.host(server, name="Mom")
        host.do("add_bot", bot="rookie")
        host.do("start")
        host.act("final_whistle")
        back = host.view["controls"]["back"]
        assert Device.guest(server, host.code).get("record").is_success
        server.restart()
        host.connect()
        assert "finished game" in host.send("act", move=back)["reason"]
