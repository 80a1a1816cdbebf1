"""A replay that moves by itself."""

import pytest

from sideline.core import IllegalAction, SidelineError
from sideline.football.sources import archive
from sideline.rooms.snap_decisions import SnapTable, moves
from tests.support.espn import EVENT, StandIn
from tests.support.playing import SUPER_BOWL
from tests.support.snap_table import Couch


def by_timer(names="run holding catch run", **options):
    return Couch.replaying(names, pace="timer", pace_seconds=10, **options)


def test_the_timer_locks_each_snap_and_nothing_waits_for_show():
    couch = by_timer()
    couch.wait(9.999)
    assert (couch.football.stage, couch.football.snap_in.ends_at) == ("open", 10_000)
    couch.wait(0.001)
    assert couch.football.stage == "in_air"
    couch.wait(13)
    assert couch.paid == ["RUN, CONTAIN", "RUN, STOP"]


def test_pause_stops_the_football_and_resuming_gives_the_whole_time_again():
    couch = by_timer()
    couch.wait(9)
    couch.do(couch.controls.pause, couch.grandpa)
    couch.wait(600)
    assert (couch.football.stage, couch.paid, couch.deadline) == ("paused", [], None)
    couch.predict(couch.mom, "run")
    couch.do(couch.controls.pause)
    assert couch.football.snap_in.ends_at == couch.now + 10_000


def test_a_replay_by_taps_has_nothing_to_pause():
    with pytest.raises(IllegalAction, match="can be paused"):
        Couch.replaying("run").do(moves.Pause(True))


def test_snap_runs_the_next_play_without_the_wait():
    couch = by_timer("kickoff run run")
    couch.snap(then=0.5)
    couch.snap(then=2)
    assert couch.paid == ["RUN, CONTAIN"]


def test_the_pace_can_change_in_mid_game():
    couch = by_timer()
    couch.configure(pace="taps")
    couch.wait(600)
    assert couch.paid == []
    couch.configure(pace="timer", pace_seconds=3)
    couch.wait(5)
    assert couch.paid == ["RUN, CONTAIN"]


def test_a_row_that_cannot_be_read_pays_nothing_until_it_is_corrected():
    couch = by_timer("unreadable run run")
    couch.predict(couch.mom, "pass")
    couch.wait(12)
    called = couch.football.recent[0]
    assert "every which way" in called.narration
    assert couch.game.scores == (0, 0)
    couch.do({"type": "correct", "snap": called.snap, "verdict": PASS})
    assert couch.game.scores == (1, 0)


PASS = {"attempt": "pass", "ending": "stop"}


def test_the_timer_waits_between_games():
    couch = by_timer(rules={"pile_size": 1})
    couch.predict(couch.mom, "run", "contain")
    couch.wait(600)
    assert couch.table.phase == "over"
    couch.start()
    assert couch.football.next.clock == "Q1 14:30"


def test_a_replay_starts_from_any_game_clock_with_the_score_as_it_was():
    couch = Couch({"type": "replay", "game": SUPER_BOWL, "start": {"period": 4, "clock": 30}})
    assert couch.football.next.clock == "Q4 0:26"
    assert couch.football.next.down == "2nd & Goal at the NE 1"
    assert (couch.football.score.away, couch.football.score.home) == (28, 24)
    couch.snap()
    couch.do(couch.controls.show)  # The interception drew a flag.
    assert couch.paid == ["PASS, STOP"]


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ({"type": "replay", "game": SUPER_BOWL, "start": {"period": 5, "clock": 0}}, "no play at"),
        ({"type": "replay", "game": "no such game"}, "no such game"),
        ({"type": "live", "game": "1"}, "offline"),
    ],
)
def test_football_that_cannot_be_had_is_refused_and_the_old_goes_on(source, reason):
    couch = by_timer()
    before = couch.screens()
    with pytest.raises(SidelineError, match=reason):
        couch.choose(source)
    assert couch.screens() == before


def test_a_play_that_a_finished_file_has_twice_is_replayed_once(monkeypatch):
    with StandIn() as stand_in:
        telling = stand_in.telling
        punt = next(row for row in telling.rows if "punts" in row["text"])
        again = punt | {"id": "1", "text": punt["text"].replace("yards", "yards to NE 9")}
        telling.rows, telling.told = [punt, again], 2
        assert len(telling.finished().plays) == 2
        monkeypatch.setenv("SIDELINE_OFFLINE", "false")
        monkeypatch.setenv("SIDELINE_ESPN_URL", stand_in.url)
        couch = Couch({"type": "replay", "game": EVENT, "espn": "nfl"}, pace="timer")
    couch.wait(600)
    assert [side.actions for side in couch.game.public.sides] == [1, 1]


def test_one_click_is_a_super_bowl_by_timer_against_bots():
    games = set()
    for seed in range(20):
        options, bots = SnapTable.solo(seed)
        games.add(options["source"]["game"])
        assert (options["pace"], len(bots)) == ("timer", 3)
    assert len(games) > 3
    assert all(archive.load(game).listing.round.startswith("Super Bowl") for game in games)
