"""A team is one side to the rules, so its members meet only at a room's table."""

import pytest

from sideline.rooms import commands
from sideline.rooms.snap_decisions import moves
from sideline.snap_decisions import PlayCard, Prediction
from tests.support.snap_table import Couch

OPTIONS = '[[card]]\nname = "Option Play"\ncopies = 9\neffect = "option"'


def with_a_teammate(half=None):
    """Player 3 joins Mom's side."""
    couch = Couch()
    couch.enter(commands.Stop(), couch.host)
    teammate = couch.join("Player 3", watch=True)
    couch.enter(commands.Sit(couch.member("Player 3"), 0, half), couch.host)
    couch.configure(deck=OPTIONS)
    couch.start()
    return couch, teammate


def test_a_team_predicts_together_and_its_last_tap_stands():
    couch, teammate = with_a_teammate()
    couch.predict(couch.mom, "run", "stop")
    couch.predict(teammate, "pass")
    assert couch.seen.game.mine.prediction == Prediction("pass", "stop")
    couch.rule("pass", "stop")
    assert couch.game.scores == (2, 0)


@pytest.mark.parametrize("half", [None, "offense", "defense"])
def test_any_member_may_play_the_teams_cards(half):
    couch, teammate = with_a_teammate(half)
    couch.rule("punt")
    couch.wait(10)
    couch.do(moves.Choose(couch.football.snap, PlayCard("Option Play")), teammate)
    assert [(play.side, play.card) for play in couch.game.card_plays] == [(0, "Option Play")]
    assert couch.seen.game.mine.hand == ()
