import asyncio
import re

from tests.faults import harness
from tests.support.client import Device, call
from tests.support.playing import BY_TIMER
from tests.support.server import Server


def test_nothing_is_lost_or_doubled_through_kills_and_bad_wifi(tmp_path):
    with Server(tmp_path, **harness.SETTINGS) as server:
        counts = asyncio.run(harness.run([server], [server.restart] * 5, rooms=4, seed=1))
    assert counts["repeated"] and counts["unasked_moves"]
    assert counts["games"] >= 4


def two_servers(tmp_path, postgres, **settings):
    url = postgres.new_database()
    return (Server(tmp_path / name, database_url=url, **settings) for name in ("one", "other"))


def test_two_servers_lose_nothing_when_one_is_killed_and_the_database_restarts(tmp_path, postgres):
    def restart_database():
        postgres.crash()
        postgres.start()

    one, other = two_servers(tmp_path, postgres, **harness.SETTINGS)
    with one, other:
        mishaps = [other.restart, restart_database, one.kill, restart_database]
        counts = asyncio.run(harness.run([one, other], mishaps, rooms=2, seed=2))
    assert counts["games"] >= 2


def test_one_room_on_two_servers_is_finished_by_the_one_that_is_left(tmp_path, postgres):
    one, other = two_servers(tmp_path, postgres, time_scale=0.02, away_seconds=2)
    with one, other:
        host = Device.host(one, name="Mom", options=BY_TIMER | {"pace": "taps"})
        guest = Device.guest(other, host.code, "Grandpa")
        host.until(lambda: len(host.room["seats"]) == 2)
        host.do("add_bot", bot="rookie")
        host.do("start")
        guest.until(lambda: guest.room["phase"] == "playing")
        snap = guest.view["football"]["snap"]
        guest.act("choose", snap=snap, action={"type": "predict", "call": "pass"})
        host.until(lambda: host.view["game"]["public"]["sides"][1]["prediction"]["offense"])

        one.kill()
        postgres.crash()
        postgres.start()
        guest.until(lambda: not guest.room["host_here"])
        host.connect(other)
        assert host.view["game"]["public"]["sides"][1]["prediction"]["offense"] == "pass"
        host.do("configure", options={"pace": "timer"})
        guest.until(lambda: guest.room["phase"] == "over")
        assert guest.view["game"]["public"]["outcome"]["winners"]


def test_a_player_whose_requests_and_socket_reach_different_servers_is_never_away(
    tmp_path, postgres
):
    one, other = two_servers(tmp_path, postgres, away_seconds=3)
    with one, other:
        host = Device.host(one, "quick-count", name="Mom")
        guest = Device.guest(other, host.code, "Grandpa")
        leaver = Device.guest(one, host.code, "Player 3")
        call(one, "GET", f"/api/rooms/{host.code}/state", guest.token).raise_for_status()
        leaver.close()
        host.until(lambda: [m["here"] for m in host.room["members"]][2:] == [False])
        assert not any(re.search(r'"Grandpa"[^}]*"here":false', text) for text in host.received)
