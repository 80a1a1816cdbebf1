"""`sideline join`, against a real server."""

import signal

import msgspec
import pytest

from sideline.cli import main
from sideline.core import Record
from sideline.quick_count import QuickCount, View
from sideline.snap_decisions import SnapDecisions
from tests.support.client import Device, call
from tests.support.server import Server

pytestmark = pytest.mark.timeout(240)
REPLAY = {"type": "replay", "game": "2017020500"}


def names(host):
    return [member["name"] for member in host.state()["room"]["members"]]


def record(host, number=1):
    return Record.from_json(host.get(f"record?game={number}").content)


def calls(side):
    return sum(map(bool, side["prediction"].values()))


def with_a_bot(server, game="quick-count", **wanted):
    host = Device.host(server, game, **wanted)
    host.do("add_bot", bot="rookie")
    return host


def start(host, *joined):
    for one in joined:
        one.says("has a seat")
    host.do("start")


def test_quick_count_through_a_crash_a_rematch_and_a_league(server, join, tmp_path):
    host = with_a_bot(server)
    bot = join(host, "mine:Slow", "--games", "2")
    bot.says("has a seat")
    key = call(server, "POST", f"/api/rooms/{host.code}/league", host.token, json={"name": "Us"})
    host.do("start")
    bot.says("Thinking")
    server.restart()
    (tmp_path / "go").touch()
    bot.says("Connected again")
    assert "won (Rookie Bot " in bot.says("Game 1: ")
    host.connect()
    host.do("start")
    assert bot.ends() == (0, "")
    assert names(host) == []
    for number in (1, 2):
        assert record(host, number).names == ["Rookie Bot", "Slow"]
        assert QuickCount.replay(record(host, number)).outcome

    league = call(server, "GET", f"/api/leagues/{key.json()['league']}", key.json()["token"]).json()
    assert (len(league["games"]), league["players"]) == (2, {})
    assert league["standings"] == {"quick-count": []}


def test_only_a_program_is_sent_the_librarys_view_and_only_its_own(server):
    mom = Device.host(server, "quick-count", name="Mom")
    program, watcher = Device.guest(server, mom.code), Device.guest(server, mom.code)
    program.do("join", name="Program", program=True)
    watcher.do("join", name="Watcher", program=True, watch=True)
    mom.do("start")
    hers, its, watched = (one.state()["views"][0]["view"] for one in (mom, program, watcher))
    mom.act("resign", game=1)
    dealt, _ = next(QuickCount.step_through(record(mom)))
    assert msgspec.convert(its["game"], View) == dealt.view(1)
    assert hers["game"] is watched["game"] is None


def test_snap_decisions_to_the_next_deal_with_bots_that_never_make_up_their_minds(server, join):
    source = REPLAY | {"start": {"period": 1, "clock": 880}}
    options = {"source": source, "rules": {"pile_size": 4, "standing_calls": True}}
    host = Device.host(server, options=options | {"reveal_seconds": 0, "deal_next": True})
    bots = [join(host, f"mine:{name}", "--games", "2") for name in ("Snap", "First", "Ditherer")]
    start(host, *bots)
    host.until(lambda: sorted(map(calls, host.view["game"]["public"]["sides"])) == [1, 1, 2])
    host.do("configure", options={"pace": "timer", "pace_seconds": 30})
    assert [bot.ends() for bot in bots] == [(0, "")] * 3
    saved = record(host)
    made = {name: set() for name in saved.names}
    for snap in SnapDecisions.replay(saved).history:
        for name, result in zip(saved.names, snap.results, strict=True):
            made[name] |= {half for half in ("offense", "defense") if result.prediction.on(half)}
    assert made == {"Snap": {"offense", "defense"}, "First": {"offense"}, "Ditherer": {"offense"}}


def test_hands_free_it_goes_to_the_players_tv_and_calls_from_there(tmp_path, join):
    with Server(tmp_path, time_scale=0.02, max_messages_per_second=100_000) as server:
        source = REPLAY | {"type": "rehearsal"}
        mom = Device.host(server, name="Mom", options={"source": source, "pace": "auto"})
        start(mom, join(mom, "mine:Snap"))
        mom.act("set_delay", seconds=40)

        def her_tv():
            watched = mom.view["watched"]
            return next(tv for tv in watched["tvs"] if tv["id"] == watched["mine"])

        mom.until(lambda: "Snap" in her_tv()["names"])
        assert her_tv()["delay"] == 40
        mom.until(lambda: mom.view["game"]["public"]["sides"][1]["score"])


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("mine:Raiser", "Raiser failed: ZeroDivisionError: division by zero (mine.py, line"),
        ("mine:Cheat", "Cheat chose Run(yards=99), which is not in view.legal"),
    ],
)
def test_a_broken_bot_is_named_and_the_game_goes_on_without_it(server, join, bot, cause):
    host = with_a_bot(server)
    start(host, joined := join(host, bot))
    status, errors = joined.ends()
    assert (status, errors.count("\n")) == (1, 1)
    assert cause in errors
    host.until(lambda: host.room["phase"] == "over")


def test_it_leaves_on_ctrl_c_and_asks_for_the_seat_when_it_is_run_again(server, join):
    mom = Device.host(server, "quick-count", name="Mom")
    start(mom, bot := join(mom, "mine:Quick"))
    bot.says("playing as Quick")
    bot.process.send_signal(signal.SIGINT)
    assert bot.ends() == (130, "")
    assert names(mom) == ["Mom"]

    again = join(mom, "pro")
    (request,) = mom.until(lambda: mom.room["requests"])
    mom.do("answer", request=request["id"], allow=True)
    again.says("playing as Pro")
    mom.do("remove", member=request["member"])
    assert again.ends() == (1, "sideline: The host removed you from the room.\n")


def test_after_being_killed_it_asks_for_its_place_back(tmp_path, join):
    with Server(tmp_path, away_seconds=0.5) as server:
        mom = Device.host(server, "quick-count", name="Mom")
        start(mom, bot := join(mom, "mine:Quick"))
        bot.process.kill()
        mom.until(lambda: mom.room["seats"][1]["away"])
        again = join(mom, "mine:Quick")
        (request,) = mom.until(lambda: mom.room["requests"])
        mom.do("answer", request=request["id"], allow=True)
        again.says("playing as Quick, at Quick Count.")


def test_with_every_seat_taken_it_waits_for_one_under_a_name_of_its_own(server, join):
    host = with_a_bot(server, name="First", options={"players": 2})
    bot = join(host, "mine:First")
    bot.says("First 2 waits for a seat")
    host.do("remove_bot", seat=[seat["bot"] for seat in host.room["seats"]].index("rookie"))
    bot.says("First 2 has a seat")


def test_what_keeps_it_out_is_one_line(tmp_path, capsys):
    def refusal(url, code, *flags, bot="rookie"):
        assert main(["join", url, code, "--bot", bot, *flags]) == 1
        (line,) = capsys.readouterr().err.splitlines()
        return line

    with Server(tmp_path, max_connections=2) as server:
        mom = Device.host(server, name="Mom")
        url, code = server.url, mom.code
        assert "no room" in refusal(url, "AEIO")
        assert "Give the address that" in refusal(f"{url}/elsewhere", code)
        assert "can't be loaded" in refusal(url, code, bot="nowhere:Bot")
        assert "Mom is already in this room" in refusal(url, code, "--name", "mom")
        assert "at most 24" in refusal(url, code, "--name", "x" * 25)
        mom.do("join", name="Dad")
        assert "room is full" in refusal(url, code)
        mom.do("lock_room", locked=True)
        for typed in (f"{url}/", f"{url}/{code}", url.removeprefix("http://")):
            assert "room is locked" in refusal(typed, f" {code.lower()}")
        assert names(mom) == ["Mom", "Dad"]
    assert f"Can't reach {url}" in refusal(url, code)


def test_a_persons_game_is_not_played_for_them_with_only_a_program_to_keep_waiting(tmp_path):
    with Server(tmp_path, away_seconds=0.5) as server:
        mom = Device.host(server, "quick-count", name="Mom")
        program = Device.guest(server, mom.code)
        program.do("join", name="Program", program=True)
        mom.do("start")
        mom.close()
        program.until(lambda: program.room["seats"][0]["away"])
        assert program.view["pace"]["bot_seats"] == []
