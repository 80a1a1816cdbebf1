"""Who may read and change a league, on both stores."""

import csv
import io
import re
import time

import pytest

from sideline.cli import main
from tests.browser.backstage import Hand
from tests.browser.quick_play import host_table
from tests.support.client import call
from tests.support.seeded import dealing
from tests.support.server import Server


@pytest.fixture(params=["sqlite", "postgres"])
def server(request, tmp_path):
    stored = (
        {"database_url": request.getfixturevalue("postgres").new_database()}
        if request.param == "postgres"
        else {}
    )
    with Server(tmp_path, max_messages_per_second=200, max_leagues=2, **stored) as server:
        yield server


class Key:
    def __init__(self, server, league, token, **_):
        self.server, self.league, self.token = server, league, token

    def ask(self, method="GET", path="", **options):
        return call(self.server, method, f"/api/leagues/{self.league}{path}", self.token, **options)

    def do(self, type, **fields):
        return self.ask("POST", "/commands", json={"command": {"type": type, **fields}})

    @property
    def players(self):
        return {name: int(id) for id, name in self.ask().json()["players"].items()}

    def wins(self, query=""):
        view = self.ask(path=query).json()
        rows = view["standings"].get("quick-count", [])
        return {view["players"][str(row["player"])]: row["wins"] for row in rows}


def for_the_room(device, path="", **body):
    return call(
        device.server, "POST", f"/api/rooms/{device.code}/league{path}", device.token, json=body
    )


def loses(host, loser):
    host.do("start")
    loser.act("resign", game=host.view["pace"]["game"])


def founded(server, guest="Grandpa"):
    mom = host_table(server)
    other = mom.invite(guest)
    loses(mom, other)
    hers = Key(server, **for_the_room(mom, name="Sundays").json())
    return mom, other, hers, Key(server, **for_the_room(other, "/check-in").json()["key"])


def test_a_code_a_link_or_a_name_gives_no_key_and_no_credit(server):
    mom, grandpa, hers, _ = founded(server)
    mom.do("stop")
    grandpa.do("remove", member=grandpa.state["you"]["members"][0])
    stranger = mom.invite("Grand\u200bpa")
    assert for_the_room(stranger, "/check-in", token="guess").json()["key"] is None
    assert for_the_room(stranger, name="Mine").status_code == 403
    loses(mom, mom)
    assert hers.wins() == {"Mom": 1, "Grand\u200bpa (guest)": 1, "Grandpa": 0}

    asking = Key(server, **hers.ask("POST", "/knocks", json={"player": 1}).json())
    (knock,) = hers.ask(path="/knocks").json()["waiting"]
    game = hers.ask().json()["games"][0]["key"]
    for path in ("", "/players/1", "/results.csv", f"/games/{game}/recap", f"/games/{game}/record"):
        assert (hers.ask(path=path).status_code, asking.ask(path=path).status_code) == (200, 401)
    assert asking.do("answer", knock=knock["id"], allow=True).status_code == 401
    assert asking.ask("POST", "/today").status_code == asking.ask("DELETE").status_code == 401
    hers.do("answer", knock=knock["id"], allow=False)
    assert asking.ask(path="/knocks").status_code == 401


def test_the_organiser_alone_renames_removes_exports_and_starts_a_season(server):
    mom, grandpa, hers, his = founded(server, "=1+1")
    assert his.do("remove", player=1).status_code == his.ask("DELETE").status_code == 403
    rows = list(
        csv.DictReader(io.StringIO(hers.ask(path="/results.csv").content.decode("utf-8-sig")))
    )
    assert [(row["player"], row["won"]) for row in rows] == [("Mom", "1"), ("'=1+1", "0")]
    assert "Merge the two" in hers.do("rename", player=hers.players["=1+1"], name="MOM").text
    hers.do("rename", player=hers.players["=1+1"], name="Grandpa")
    for _ in range(2):
        hers.do("new_season", after=0)
    loses(mom, mom)
    assert hers.ask().json()["seasons"] == ["Season 1", "Season 2"]
    assert (hers.wins("?season=0"), hers.wins()) == (
        {"Mom": 1, "Grandpa": 0},
        {"Grandpa": 1, "Mom": 0},
    )
    hers.do("remove", player=hers.players["Grandpa"])
    loses(mom, grandpa)
    assert (hers.wins(), his.ask().status_code) == ({"Mom": 1}, 401)

    assert hers.ask("DELETE").status_code == 204
    assert (hers.ask().status_code, mom.state["room"]["league"]) == (404, None)
    assert for_the_room(mom, name="Again").is_success


def test_another_room_brings_its_games_and_teams_credit_their_members_but_no_bot(server):
    *_, hers, _ = founded(server)
    mom = Hand.host(server)
    mom.invite("Dad").do("sit", member=mom.state["room"]["members"][1]["id"], seat=0)
    mom.do("add_bot", bot="rookie")
    mom.do("start")
    mom.act("final_whistle")
    for_the_room(mom, key={"league": hers.league, "name": "", "token": hers.token})
    assert "Mom (guest)" in hers.players
    for_the_room(mom, "/check-in", token=hers.token)
    assert set(hers.players) == {"Mom", "Grandpa", "Dad"}
    view = hers.ask().json()
    rows = view["standings"]["snap-decisions"]
    assert {view["players"][str(row["player"])]: row["games"] for row in rows} == {
        "Mom": 1,
        "Dad": 1,
    }
    assert hers.ask("POST", "/today").json() == {"code": mom.code, "host": None}
    mom.control("back")
    assert "snap-decisions" not in hers.ask().json()["standings"]


def test_a_league_outlasts_its_rooms_and_a_server_has_a_limit_of_them(server):
    mom, _, hers, _ = founded(server)
    assert hers.wins()["Mom"] == 1
    for_the_room(host_table(server), name="Two")
    assert "limit of 2 leagues" in for_the_room(host_table(server), name="Three").text
    server.settings |= {
        "keep_days": 0.2 / 86400,
        "max_wrong_codes_per_minute": 10**6,
        "idle_seconds": 0.1,
        "away_seconds": 0.1,
    }
    server.restart()
    while call(server, "GET", f"/api/rooms/{mom.code}").status_code != 404:
        time.sleep(1)
    game = hers.ask().json()["games"][0]["key"]
    assert hers.ask(path=f"/games/{game}/record").json()["names"] == ["Mom", "Grandpa"]


def test_a_rescue_link_makes_a_new_host_of_a_locked_room_once(server, capsys):
    mom = host_table(server)
    mom.do("lock_room", locked=True)
    flags = ["--data", str(server.settings["data"]), "--host", "127.0.0.1"]
    flags += ["--database-url", url] if (url := server.settings.get("database_url")) else []
    assert main(["rescue", "ZZZZZ", *flags]) == 1
    assert main(["rescue", mom.code.lower(), *flags]) == 0
    body = {"token": re.search(r"#(\S+)", capsys.readouterr().out)[1]}
    rescued = Hand(server, **call(server, "POST", "/api/rescue", json=body).json()["room"])
    assert rescued.state["you"]["host"]
    assert call(server, "POST", "/api/rescue", json=body).status_code == 401


def test_a_room_with_no_league_counts_each_day_afresh(tmp_path):
    with Server(tmp_path, launcher=dealing(1, days_ago=7)) as server:
        mom = host_table(server)
        grandpa = mom.invite("Grandpa")
        loses(mom, grandpa)
        assert mom.view["wins"] == [1, 0]
        server.launcher = []
        server.restart()
        loses(mom, mom)
        pace = mom.view["pace"]
        assert (mom.view["wins_today"], pace["of_the_day"]) == ([0, 1], 1)
        assert (mom.view["wins"], pace["game"]) == ([1, 1], 2)
