from math import sqrt

import pytest

from sideline.core import SidelineError
from sideline.quick_count import Run
from sideline.quick_count.bots import Rookie
from sideline.simulate import BadBot, simulate
from sideline.simulate.results import Played, win_interval


def match(*bots, games=20, **more):
    return simulate("quick-count", bots, games, **{"workers": 1, **more})


@pytest.mark.parametrize(
    ("bot", "points", "overtime", "shutouts"),
    [("random", 17.0, 0.154, 0.242), ("rookie", 46.1, 0.080, 0.039)],
)
def test_self_play_gives_the_figures_of_an_independent_engine(bot, points, overtime, shutouts):
    """The margins are three standard errors of 400 deals."""
    results = match(bot, bot, games=800)
    assert results.mean_points == pytest.approx(points, abs=1.5)
    for found, rate in ((results.overtime_rate, overtime), (results.shutout_rate, shutouts)):
        assert found == pytest.approx(rate, abs=3 * sqrt(rate * (1 - rate) / 400))


def test_the_scores_that_stood_account_for_the_points():
    results = match("random", "rookie")
    points = 7 * results.per_game["touchdowns"] + 3 * results.per_game["field_goals"]
    assert points == pytest.approx(results.mean_points)
    assert 0 < results.per_game["first_player_wins"] < 1


def test_with_kickoffs_and_extra_points_the_tries_are_counted_too():
    results = match("pro", "rookie", rules=["kickoffs", "extra_points"])
    worth = {"touchdowns": 6, "field_goals": 3, "extra_points": 1, "two_point_tries": 2}
    points = [each * results.per_game[name] for name, each in worth.items()]
    assert sum(points) == pytest.approx(results.mean_points)
    assert all(points) and results.per_game["return_yards"] > 0


def test_each_deal_is_played_from_both_seats():
    results = match("rookie", "rookie")
    assert (results.wins, results.draws) == ([10, 10], 0)
    assert results.mean_scores == [results.mean_points / 2] * 2


def test_results_are_in_the_bots_order():
    one, other = match("rookie", "random"), match("random", "rookie")
    assert one.wins[0] > 15
    assert (one.wins, one.mean_scores) == (other.wins[::-1], other.mean_scores[::-1])


def test_the_seed_fixes_a_match_on_any_number_of_workers():
    alone = match("random", "rookie", games=7, seed=3)
    assert match("random", "rookie", games=7, seed=3, workers=2) == alone
    assert match("random", "rookie", games=7, seed=4).mean_scores != alone.mean_scores


def test_progress_counts_the_games_played():
    counts = []
    match("random", "random", games=3, progress=counts.append)
    assert counts == [1, 2, 3]


def test_a_bot_plays_both_seats_of_its_side_under_the_house_rules():
    seen = set()

    class Watcher(Rookie):
        def choose(self, view):
            seen.add((view.seat, view.rules.pick_it_up, view.rules.must_play))
            return super().choose(view)

    match(Watcher, "rookie", games=1, rules=["Pick-It-Up", "must_play=false"])
    assert seen == {(0, True, False), (2, True, False)}


class Cheat:
    def choose(self, view):
        return Run(100)


class Crash:
    def choose(self, view):
        return view.legal[99]


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        (Cheat, r"Cheat chose Run\(yards=100\), which is not in view.legal"),
        (Crash, r"Crash failed: IndexError.*test_matches.py, line \d+"),
        (Rookie(), "must be a class"),
        ("veteran", "no bot 'veteran'. Use random, rookie, pro, allpro or module:Class"),
        ("no_such_module:Bot", "can't be loaded: ModuleNotFoundError"),
        ("json:Bot", "can't be loaded: AttributeError"),
        ("json:loads", "must be a class with a method choose"),
    ],
)
def test_a_bad_bot_is_named_with_the_cause(bot, message):
    with pytest.raises(BadBot, match=message):
        match(bot, "rookie")


def test_a_class_that_workers_cannot_load_is_refused_with_the_way_out():
    class Local(Rookie):
        pass

    with pytest.raises(BadBot, match="workers=1"):
        match(Local, "rookie", workers=2)


@pytest.mark.parametrize(
    ("bots", "more", "message"),
    [
        (["rookie"], {}, "name two bots, not 1"),
        (["rookie"] * 2, {"games": 0}, "at least 1 game"),
        (["rookie"] * 2, {"workers": 0}, "at least 1 worker"),
        (["rookie"] * 2, {"players": 3}, "2 or 4 players"),
        (["rookie"] * 2, {"rules": ["onside"]}, "no house rule 'onside'"),
        (["rookie"] * 2, {"rules": ["pick_it_up"], "players": 2}, "needs four players"),
    ],
)
def test_a_match_that_cannot_be_played_is_refused(bots, more, message):
    with pytest.raises(SidelineError, match=message):
        match(*bots, **more)


def games(*deals):
    return [Played(deal, won, (), False) for deal, both in enumerate(deals) for won in both]


def test_a_sweep_has_wilsons_interval():
    assert win_interval(games(*[(0,)] * 20), 0) == pytest.approx((0.8389, 1), abs=1e-4)
    assert win_interval(games(*[(0,)] * 20), 1) == pytest.approx((0, 0.1611), abs=1e-4)


def test_two_games_of_a_deal_that_always_agree_are_worth_one():
    single, doubled = games(*[(0,)] * 80, *[(1,)] * 20), games(*[(0, 0)] * 80, *[(1, 1)] * 20)
    assert win_interval(doubled, 0) == pytest.approx(win_interval(single, 0))
    assert win_interval(single, 0) == pytest.approx((0.7112, 0.8666), abs=1e-3)
