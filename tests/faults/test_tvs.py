"""A hands-free game through a killed server, and across two."""

import time

import pytest

from tests.support.client import Device
from tests.support.espn import EVENT, StandIn, Telling
from tests.support.server import Server


@pytest.mark.parametrize("servers", [1, 2])
def test_a_call_made_before_a_kill_is_paid_and_the_slower_tv_is_shown_nothing_early(
    tmp_path, request, servers
):
    telling = Telling(kickoff=round(time.time()) - 300)
    telling.tell_until(time.time())
    snap = next(play for play in telling.finished().plays[2:] if play.takes_lock and not play.fouls)
    with StandIn(telling) as stand_in:
        settings = {"offline": False, "espn_url": stand_in.url, "poll_seconds": 0.1}
        if servers == 2:
            settings["database_url"] = request.getfixturevalue("postgres").new_database()
        for name in "ab":
            (tmp_path / name).mkdir()
        with (
            Server(tmp_path / "a", **settings) as first,
            Server(tmp_path / "b", **settings) as second,
        ):
            options = {"source": {"type": "live", "game": EVENT}, "pace": "auto"}
            mom = Device.host(first, name="Mom", options=options)
            grandpa = Device.guest(second if servers == 2 else first, mom.code, "Grandpa")
            mom.do("start")
            mom.until(lambda: mom.view["football"]["feed"]["state"] == "following")
            delay = time.time() - snap.snapped_at + 4
            grandpa.act("set_delay", seconds=delay + 5)
            mom.act("set_delay", seconds=delay)
            for device, call in ((mom, "run"), (grandpa, "pass")):
                device.act("choose", snap=0, action={"type": "predict", "call": call})
            first.kill()
            if servers == 1:
                first.start()
                grandpa.connect()
            mom.connect(grandpa.server)

            def has_it(device):
                return (device.view["football"]["last_play"] or {}).get("id") == snap.id

            grandpa.until(lambda: has_it(grandpa))
            assert time.time() - snap.snapped_at - delay - 5 >= 8
            results = grandpa.view["game"]["public"]["last"]["results"]
            assert [result["prediction"]["offense"] for result in results] == ["run", "pass"]
            mom.until(lambda: has_it(mom))
