import re

import pytest

from sideline import learn
from sideline.football.ruling import rule
from sideline.learn.drills import KINDS, exercise, kind_of
from sideline.learn.snaps import archived_snaps
from tests.support.client import call
from tests.support.server import Server


@pytest.fixture(scope="module")
def rulable():
    kinds = [(kind_of("rule", snap.play), snap) for snap in archived_snaps()]
    return [(exercise("rule", kind, snap), snap.play) for kind, snap in kinds if kind]


@pytest.mark.parametrize("drill", KINDS)
def test_every_kind_can_be_asked_for_and_comes_up_unasked(drill):
    assert all(learn.deal(drill, kind, seed=1).kind == kind for kind in KINDS[drill])
    assert {learn.deal(drill, seed=seed).kind for seed in range(120)} == KINDS[drill].keys()


def test_a_seed_deals_the_same_play_and_no_seed_deals_others():
    assert learn.deal("call", seed=5) == learn.deal("call", seed=5)
    assert len({learn.deal("rule").action for _ in range(10)}) > 1


def test_the_answer_is_the_games_own_ruling_and_only_the_explanation_gives_it(rulable):
    assert len(rulable) > 10_000
    for dealt, play in rulable:
        ruling = rule(play)
        assert (dealt.offense, dealt.defense) == (ruling.offense, ruling.defense)
        assert dealt.explanation.endswith(f"{ruling}.")
        assert not re.search("RUN|PASS|STOP|CONTAIN|ALLOW", dealt.action)


def test_the_picture_agrees_with_the_answer(rulable):
    for dealt, play in rulable:
        shot = dealt.field
        if not shot.banner:
            drawn = "contain" if shot.ball > shot.start else "stop"
            assert ("allow" if shot.ball >= shot.line else drawn) == dealt.defense, play


def test_the_picture_agrees_with_the_words(rulable):
    for dealt, play in rulable:
        assert dealt.play == play
        assert (dealt.field.by != "run") == (dealt.offense == "pass"), play
        assert not (play.intercepted and dealt.field.by == "incomplete"), play
        assert not (play.touchdown and 0 < dealt.field.ball < 100), play


def test_a_call_comes_with_the_coachs_odds():
    dealt = learn.deal("call", "third-long", seed=2)
    assert dealt.situation.down == 3
    assert dealt.situation.distance >= 7
    assert dealt.odds["pass"] > dealt.odds["run"]
    assert sum(dealt.odds.values()) == pytest.approx(2, abs=0.01)
    assert dealt.advice


def test_drills_are_served_with_no_room_and_bad_requests_name_the_cause(tmp_path):
    with Server(tmp_path) as server:
        dealt = call(server, "GET", "/api/learn/drills/rule?kind=sack&seed=-3").json()
        assert (dealt["offense"], dealt["kind_name"]) == (None, "Sacks")
        assert dealt["action"] == learn.deal("rule", "sack", -3).action
        for path, cause in [
            ("rule?kind=fourth", "no such kind. It has: "),
            ("rule?seed=lucky", "seed"),
            ("punt", "drill"),
        ]:
            answer = call(server, "GET", f"/api/learn/drills/{path}")
            assert answer.status_code == 400
            assert cause in answer.json()["error"]
