"""The house rules that fit a game to the broadcast, and to the youngest."""

import pytest

from sideline.core import TABLE, IllegalAction
from sideline.football.play import Play, Situation
from sideline.football.sources import archive
from sideline.snap_decisions import BadRules, HouseRules, Predict, SnapDecisions
from sideline.snap_decisions.actions import LineUp, Lock, Rule
from sideline.snap_decisions.bots import BOTS
from sideline.snap_decisions.driver import play_out, table_actions
from tests.support.playing import SUPER_BOWL


def dealt(sides=2, **rules):
    return SnapDecisions(sides, HouseRules(**rules), seed=1)


def run(game, *calls, period=1):
    """A run for a short gain, with each side's calls."""
    at, snap = Situation(period=period, down=1, distance=10), len(game.ruled)
    game.apply(TABLE, LineUp(at))
    for side, made in enumerate(calls):
        for call in made.split():
            game.apply(side, Predict(call))
    game.apply(TABLE, Lock(snap))
    game.apply(TABLE, Rule(snap, Play(kind="run", yards=3, situation=at)))


def test_endless_piles_pay_every_right_call_with_no_sudden_death():
    game = dealt(4, length="game", pile_size=1)
    for _ in range(60):
        run(game, *["run contain"] * 3, "run")
    assert (game.scores, game.outcome) == ((120, 120, 120, 60), None)


@pytest.mark.parametrize(("length", "last"), [("quarter", 1), ("half", 2)])
def test_a_game_is_counted_when_its_part_of_the_football_ends(length, last):
    game = dealt(length=length)
    for period in range(1, last + 1):
        run(game, "run", "pass", period=period)
    assert game.outcome is None
    game.apply(TABLE, LineUp(Situation(period=last + 1)))
    assert (game.outcome.winners, game.outcome.reason) == ((0,), f"end_of_{length}")


def test_a_tie_at_the_end_of_a_quarter_plays_four_more_snaps():
    game = dealt(length="quarter")
    run(game, "run", "run")
    for _ in range(4):
        assert game.outcome is None
        run(game, "pass", "run", period=2)
    assert (game.outcome.winners, game.outcome.overtime) == ((1,), True)


def test_standing_calls_stay_through_snaps_and_fouls_until_they_are_changed():
    game = dealt(standing_calls=True)
    run(game, "run contain", "pass")
    game.apply(TABLE, Rule(1, Play(kind="dead_ball")))
    run(game)
    run(game, "pass", "run")
    assert game.scores == (5, 1)


def test_a_beginner_calls_one_half_and_every_other_right_call_counts_as_both():
    game = dealt(beginners=(0,))
    with pytest.raises(IllegalAction, match="only run or pass"):
        game.apply(0, Predict("stop"))
    for call in ("run", "pass", "run", "run"):
        run(game, call)
    won = [(r.offense, r.defense, r.actions) for r in (past.results[0] for past in game.history)]
    assert won == [(1, 1, 1), (0, 0, 0), (1, 0, 0), (1, 1, 1)]


def test_a_beginners_one_call_is_face_down_in_sudden_death_for_the_defense():
    game = dealt(3, beginners=(0,), pile_size=2)
    run(game, "run", "contain", "contain")
    game.apply(0, Predict("run"))
    assert game.public.sides[0].prediction.offense == "hidden"
    run(game, "run", "stop", "stop")
    assert game.public.sides[0].defense == 2


@pytest.mark.parametrize("length", ["piles", "quarter", "half", "game"])
def test_every_bot_plays_a_real_game_under_all_three_and_its_record_replays(length):
    game = dealt(4, length=length, standing_calls=True, beginners=(1, 3))
    bots = [BOTS[name](seed=1) for name in ("rookie", "pro", "allpro", "allpro")]
    play_out(game, bots, table_actions(archive.load(SUPER_BOWL).plays))
    assert min(game.scores) > 0
    assert {play.side for play in game.card_plays} == {0, 1, 2, 3}
    assert len({past.results[2].prediction for past in game.history if past.locked}) > 1
    assert SnapDecisions.replay(game.record()).outcome == game.outcome


def test_an_unknown_length_is_refused():
    with pytest.raises(BadRules, match="length"):
        HouseRules(length="season")
