"""A person rules each play."""

import pytest

from sideline.core import IllegalAction
from sideline.football.play import Situation
from sideline.football.ruling import rule
from sideline.rooms.snap_decisions import moves
from sideline.rooms.snap_decisions.verdict import Verdict
from sideline.rooms.table import Late
from tests.support.snap_table import Couch


def locked():
    couch = Couch()
    couch.predict(couch.mom, "pass", "stop")
    couch.predict(couch.grandpa, "run", "contain")
    couch.snap(then=1)
    return couch


@pytest.mark.parametrize(
    ("attempt", "ending", "ruling"),
    [
        ("run", "stop", "RUN, STOP"),
        ("run", "contain", "RUN, CONTAIN"),
        ("pass", "allow", "PASS, ALLOW"),
        ("pass", "touchdown", "PASS, ALLOW"),
        ("pass", "turnover", "PASS, STOP"),
        ("sack", None, "STOP"),
        ("unstated", "allow", "ALLOW"),
        ("punt", None, "KICK"),
        ("punt", "blocked", "NO RULING"),
        ("kickoff", "wiped_out", "NO RULING"),
        ("field_goal", "good", "NO RULING"),
        ("dead_ball", None, "NO RULING"),
    ],
)
def test_the_buttons_make_a_play_that_is_ruled_like_any_other(attempt, ending, ruling):
    assert str(rule(Verdict(attempt, ending).play(Situation()))) == ruling


def test_a_locked_snap_asks_for_the_referee_and_is_paid_at_once():
    couch = locked()
    assert couch.controls.rule == "needed"
    assert couch.view(couch.grandpa).controls.rule is None
    couch.rule("pass", "stop")
    called = couch.football.recent[0]
    assert (called.offense, called.defense, called.actions) == ((0,), (0,), (0,))
    assert couch.game.scores == (2, 0)
    assert couch.football.stage == "open"


def test_a_ruling_with_no_tap_before_it_locks_and_pays_the_open_snap():
    couch = Couch()
    couch.predict(couch.grandpa, "run")
    couch.rule("run", "allow")
    assert couch.game.scores == (0, 1)


def test_two_referees_ruling_at_once_count_once():
    couch = locked()
    move = moves.RuleByHand(couch.football.step, Verdict("pass", "stop"))
    couch.do(move)
    with pytest.raises(Late):
        couch.do(move)
    assert couch.paid == ["PASS, STOP"]


def test_an_ending_that_does_not_fit_the_attempt_is_refused():
    couch = locked()
    with pytest.raises(IllegalAction, match="endings of run"):
        couch.rule("run", "good")


def test_a_kickoff_takes_no_lock_and_gives_everyone_a_card():
    couch = locked()
    couch.rule("kickoff")
    assert [side.actions for side in couch.game.public.sides] == [1, 1]
    assert couch.football.waiting == ()
    assert couch.seen.game.mine.prediction.offense == "pass"


def test_a_false_start_resets_the_predictions():
    couch = locked()
    couch.rule("dead_ball")
    assert couch.football.waiting == ()
    assert couch.seen.game.mine.prediction.offense is None


def test_the_last_ruling_is_corrected_in_plain_view():
    couch = locked()
    couch.rule("pass", "stop")
    couch.do(moves.Correct(couch.football.recent[0].snap, Verdict("run", "contain")))
    assert [(side.score, side.actions) for side in couch.game.public.sides] == [(0, 0), (2, 1)]
    seen = couch.view(couch.grandpa)
    assert seen.football.recent[0].corrected
    assert "is RUN, CONTAIN, not PASS, STOP" in seen.lines[-1].text


def test_back_one_takes_back_a_ruling_and_keeps_the_predictions():
    couch = locked()
    couch.rule("pass", "stop")
    couch.do(couch.controls.back)
    assert (couch.game.scores, couch.football.recent) == ((0, 0), ())
    couch.rule("run", "contain")
    assert couch.game.scores == (0, 2)


def test_the_referee_may_keep_downs():
    couch = Couch()
    assert couch.football.next is None
    couch.do(moves.SetDown(2, 7))
    assert couch.football.next.down == "2nd & 7"
    couch.rule("run", "contain")
    assert couch.football.next.situation.down == 3
    couch.rule("pass", "allow")
    assert couch.football.next.down == "1st & 10"


def test_the_final_whistle_counts_the_cards_and_the_next_game_has_new_football():
    couch = locked()
    couch.rule("pass", "stop")
    couch.do(couch.controls.final_whistle)
    assert couch.game.outcome.winners == (0,)
    with pytest.raises(IllegalAction, match="football game is over"):
        couch.do(moves.Snap(couch.football.snap))
    couch.start()
    assert (couch.football.stage, couch.seen.number) == ("open", 2)
