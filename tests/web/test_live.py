"""A real server that follows the stand-in for ESPN."""

import json
import re

import pytest

from sideline.core import Record
from sideline.football.ruling import rule
from sideline.football.sources.espn import read_summary
from sideline.snap_decisions import SnapDecisions
from tests.support.client import Device, call
from tests.support.espn import EVENT, REPLY_FAULTS, StandIn, Telling
from tests.support.espn_rows import header, summary
from tests.support.server import Server

LIVE = {"type": "live", "game": EVENT}


@pytest.fixture
def stand_in():
    with StandIn() as stand_in:
        yield stand_in


def serving(folder, stand_in, **settings):
    return Server(
        folder, offline=False, espn_url=stand_in.url, nflverse_url=stand_in.url, **settings
    )


def test_the_days_games_are_listed_with_no_score_and_espn_is_asked_once(tmp_path, stand_in):
    stand_in.telling.tell(30)
    with serving(tmp_path, stand_in, poll_seconds=600) as server:
        first, again = (call(server, "GET", "/api/live/nfl") for _ in range(2))
        assert [game["status"] for game in first.json()["games"]] == ["playing", "pregame", "final"]
        assert first.json()["games"][0]["listing"]["game"] == EVENT
        assert b"8642" in stand_in.scoreboard()
        assert "8642" not in first.text
        assert (again.text, len(stand_in.requests)) == (first.text, 1)

        stand_in.down = "html"
        failed = call(server, "GET", "/api/live/college")
        assert failed.is_client_error
        assert "cannot read" in failed.text
        assert call(server, "GET", "/api/live/curling").is_client_error

        stand_in.down = None
        mom = Device.host(server, name="Mom")
        replay = {"source": {"type": "replay", "game": EVENT, "espn": "nfl"}}
        assert "not over yet" in str(mom.send("configure", options=replay))
        stand_in.telling.tell(999)
        mom.do("configure", options=replay)
        assert mom.view["listing"]["home"]["code"] == "SEA"


def test_any_week_of_all_division_one_is_listed_and_only_so_many_a_minute(tmp_path, stand_in):
    with serving(tmp_path, stand_in, poll_seconds=600, max_weeks_per_minute=2) as server:
        queries = ["week=5", "week=1&stage=post", "week=5", "week=6", "stage=post", "week=0"]
        answers = [call(server, "GET", f"/api/live/college?season=2023&{q}") for q in queries]
        assert [answer.status_code for answer in answers] == [200, 200, 200, 429, 400, 400]
        assert call(server, "GET", "/api/live/nfl").status_code == 200
    assert stand_in.requests == [
        "/college-football/scoreboard?groups=90&limit=300&dates=2023&seasontype=2&week=5",
        "/college-football/scoreboard?groups=90&limit=300&dates=2023&seasontype=3&week=1",
        "/nfl/scoreboard",
    ]
    (agent,) = stand_in.agents
    assert re.fullmatch(r"Sideline/[\d.]+ \(\+http\S+\)", agent)


def test_a_game_that_is_called_off_is_listed_as_such_and_is_not_final(tmp_path, stand_in):
    listing, rows = stand_in.telling.listing, stand_in.telling.rows
    ways = {"suspended": "playing", "postponed": "pregame", "cancelled": "pregame"}
    stand_in.coming.append(json.dumps({"events": [header(listing, way) for way in ways]}).encode())
    with serving(tmp_path, stand_in, user_agent="Den/2 (+https://den.example)") as server:
        games = call(server, "GET", "/api/live/nfl").json()["games"]
    assert {game["called_off"]: game["status"] for game in games} == ways
    assert stand_in.agents == {"Den/2 (+https://den.example)"}
    for way in ways:
        assert read_summary(json.dumps(summary(listing, rows[:30], way))).status == "playing"
    assert read_summary(json.dumps(summary(listing, [], "postponed"))).status == "pregame"


class Referee:
    """Mom taps along with the TV, shows flagged plays and accepts every correction."""

    def __init__(self, server):
        options = {"source": LIVE, "reveal_seconds": 0, "rules": {"pile_size": 1000}}
        self.mom = Device.host(server, name="Mom", options=options)
        self.grandpa = Device.guest(server, self.mom.code, "Grandpa")
        self.mom.do("start")
        self.accepted = 0

    @property
    def football(self):
        return self.mom.view["football"]

    def until_the_feed_is(self, down):
        self.mom.until(lambda: (self.football["feed"]["state"] == "down") == down)

    def snap(self):
        snap = self.football["snap"]
        self.mom.act("choose", snap=snap, action={"type": "predict", "call": "pass"})
        while self.football["snap"] == snap:  # A tap too soon after the last is ignored.
            self.mom.act("snap", snap=snap)

    def tidy_up(self):
        """A move may be refused as late, since the feed does not wait."""
        while True:
            if offers := self.football["offers"]:
                move = {"type": "answer_offer", "offer": offers[0]["id"], "accept": True}
                self.accepted += 1
            elif not (move := self.mom.view["controls"].get("show")):
                return
            self.mom.send("act", move=move)


def test_a_whole_game_through_the_faulty_stand_in_is_ruled_as_its_finished_file(tmp_path, stand_in):
    telling = stand_in.telling = Telling.faulty(seed=3)
    finished = telling.finished().plays
    snaps = [play for play in finished if play.takes_lock]
    rows = [row["id"] for row in telling.rows]
    settings = {"poll_seconds": 0.005, "feed_timeout_seconds": 2, "time_scale": 0.001}
    with serving(tmp_path, stand_in, max_messages_per_second=10_000, **settings) as server:
        referee, outages = Referee(server), list(REPLY_FAULTS)
        mom = referee.mom
        for number, play in enumerate(snaps, 1):
            if number % 15 == 0 and outages:
                stand_in.down = outages.pop()
                referee.until_the_feed_is(down=True)
                stand_in.down = None
                referee.until_the_feed_is(down=False)
            if number == 100:
                server.restart()
                mom.connect()
            # The feed is ahead of the TV in the first half, and behind it in the second.
            told = rows.index(play.id.removesuffix("-try")) + (2 if number < 60 else 0)
            telling.tell(max(0, told - telling.told))
            stand_in.wait_for_a_poll()
            referee.snap()
            referee.tidy_up()
        telling.tell(len(rows))
        while not mom.view["game"]["public"]["outcome"]:
            mom.next("state")
            referee.tidy_up()
        record = mom.get("record").content

    history = SnapDecisions.replay(Record.from_json(record)).history
    paid = [past.ruling for past in history if past.locked and past.ruling.scored]
    assert paid == [ruling for ruling in map(rule, finished) if ruling.scored]
    assert sum(past.ruling.kick for past in history) == sum(rule(play).kick for play in finished)
    assert (outages, referee.accepted > 5) == ([], True)
