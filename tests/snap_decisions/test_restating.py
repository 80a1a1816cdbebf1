"""The table states the football again, and the cards follow."""

import pytest

from sideline.core import IllegalAction
from sideline.football.ruling import Ruling
from sideline.snap_decisions import Prediction, Restate, Rule, SnapDecisions, Stated
from tests.support.snap_decisions import PASS_STOP, RUN_CONTAIN, RUN_STOP, Rig

CALLS = (Prediction("pass", "stop"), Prediction("run", "contain"))


def test_a_ruling_that_comes_with_its_play_stands_whatever_the_play_would_be_ruled():
    game = Rig()
    game.table(Rule(game.lock("pass stop", "run contain"), RUN_CONTAIN, Ruling("pass", "stop")))
    assert game.scores == (2, 0)


def test_with_no_card_played_since_the_game_is_as_if_the_football_had_been_so():
    wrong, right = Rig(), Rig()
    for game, first in ((wrong, PASS_STOP), (right, RUN_CONTAIN)):
        game.snap(first, "pass stop", "run contain")
        game.snap(RUN_STOP, "pass stop", "run contain")
    wrong.table(Restate(0, (Stated(1, CALLS, RUN_CONTAIN), Stated(2, CALLS, RUN_STOP))))
    assert wrong.cards == right.cards
    assert [past.scores for past in wrong.history] == [past.scores for past in right.history]


def test_a_restated_game_replays_from_its_record():
    game = SnapDecisions(seed=1)
    game.apply(-1, Restate(0, (Stated(1, CALLS, PASS_STOP), Stated(2, CALLS)), CALLS))
    assert (game.scores, game.waiting) == ((2, 0), (2,))
    assert SnapDecisions.replay(game.record()).view(0) == game.view(0)


@pytest.mark.parametrize(
    ("restate", "reason"),
    [
        (Restate(1), "0 rulings to keep"),
        (Restate(0, (Stated(1, CALLS), Stated(1, CALLS))), "stated twice"),
        (Restate(0, (Stated(1, CALLS), Stated(2, CALLS, RUN_STOP))), "cannot come before"),
        (Restate(0, (Stated(1, CALLS[:1]),)), "one prediction for each side"),
    ],
)
def test_football_that_could_not_have_happened_is_refused(restate, reason):
    game = SnapDecisions(seed=1)
    with pytest.raises(IllegalAction, match=reason):
        game.apply(-1, restate)
    assert game.moves == []
