import subprocess
import sys
from collections import Counter
from importlib.resources import files
from math import log
from statistics import mean
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import settings as examples
from hypothesis import strategies as st
from msgspec.structs import replace

from sideline.football.coach import Tendency, odds, why
from sideline.football.play import Formation, Phase, Play, Situation
from sideline.football.ruling import rule
from sideline.football.sources import archive
from sideline.football.tendency import with_tendencies

OPENING = Situation(
    period=1, clock=600, down=1, distance=10, to_goal=70, offense_score=0, defense_score=0
)


def spot(**changes):
    return replace(OPENING, **changes)


def game_odds(plays):
    return [odds(play.situation, tendency) for play, tendency in with_tendencies(plays)]


@pytest.fixture(scope="module")
def forecasts():
    """The archive's three latest seasons. No archived game is trained on."""
    games = [archive.load(game.game) for game in archive.listings() if game.season >= 2016]
    return [
        (chances, rule(play))
        for game in games
        for play, chances in zip(game.plays, game_odds(game.plays), strict=True)
    ]


def test_log_loss_on_games_kept_out_of_training(forecasts):
    offense = [-log(o.pass_ if r.offense == "pass" else o.run) for o, r in forecasts if r.offense]
    defense = [-log(getattr(o, r.defense)) for o, r in forecasts if r.defense]
    assert len(offense) > 4000
    assert mean(offense) <= 0.560
    calls = Counter(ruling.defense for _, ruling in forecasts if ruling.defense)
    best_fixed_odds = mean(-log(calls[call] / len(defense)) for call in calls.elements())
    assert mean(defense) <= best_fixed_odds - 0.1


@pytest.mark.parametrize(("low", "high"), [(0, 0.3), (0.3, 0.5), (0.5, 0.75), (0.75, 1)])
def test_a_pass_happens_about_as_often_as_it_is_forecast(forecasts, low, high):
    band = [(o.pass_, r.offense) for o, r in forecasts if r.offense and low <= o.pass_ < high]
    happened = mean(call == "pass" for _, call in band)
    assert happened == pytest.approx(mean(chance for chance, _ in band), abs=0.06)


def test_changing_a_play_or_any_later_one_leaves_its_odds_unchanged():
    plays = archive.load("2017020500").plays
    before = game_odds(plays)
    for index in range(0, len(plays) - 10, 7):
        other = "run" if plays[index].kind == "pass" else "pass"
        changed = Play(situation=plays[index].situation, kind=other, yards=99, touchdown=True)
        after = game_odds([*plays[:index], changed, *reversed(plays[index + 1 :])])
        assert after[: index + 1] == before[: index + 1]


def test_an_offense_that_has_passed_all_day_is_expected_to_pass_again():
    def after(*drive):
        plays = [Play(situation=OPENING, kind=kind, yards=5) for kind in drive]
        earlier = [*plays, Play(situation=OPENING, kind="pass")] * 6
        return odds(spot(period=3), Tendency.of(earlier, None)).pass_

    assert after("run", "pass", "pass", "pass") > after("run", "run", "run", "run") + 0.05


@pytest.mark.parametrize(
    ("passing", "running"),
    [
        (spot(down=3, distance=9), spot(down=3, distance=1)),
        (spot(formation="shotgun"), spot(formation="under_center")),
        (spot(formation="shotgun"), spot(formation="wildcat")),
        (spot(period=4, clock=100, defense_score=7), spot(period=4, clock=100, offense_score=7)),
        (Situation(down=3), Situation(down=1)),
        (Situation(distance=15), Situation(distance=1)),
        (Situation(formation="shotgun"), Situation(formation="under_center")),
    ],
)
def test_the_odds_follow_football_sense_on_whatever_is_known(passing, running):
    assert odds(passing).pass_ > odds(running).pass_ + 0.2


def test_with_nothing_known_the_odds_are_the_leagues_usual_rates():
    chances = odds(Situation())
    assert chances.pass_ == pytest.approx(0.57, abs=0.03)
    usual = pytest.approx((0.335, 0.36, 0.305), abs=0.03)
    assert (chances.stop, chances.contain, chances.allow) == usual


def test_with_no_down_entered_the_coach_claims_to_know_no_spot():
    assert why(Situation()).startswith("With no down to go by, a pass is the usual play, and ")


def test_with_a_yard_to_go_any_gain_is_a_first_down():
    assert odds(spot(down=3, distance=1)).contain < 0.02


NUMBER = st.none() | st.integers(-5, 100) | st.integers(-(10**6), 10**6)
COUNTED = ("period", "clock", "down", "distance", "to_goal", "offense_score", "defense_score")
SITUATIONS = st.builds(
    Situation,
    phase=st.sampled_from(get_args(Phase)),
    formation=st.none() | st.sampled_from(get_args(Formation)),
    no_huddle=st.booleans(),
    **dict.fromkeys(COUNTED, NUMBER),
)
COUNTS = [name for name, kind in Tendency.__annotations__.items() if kind is int]
TENDENCIES = st.builds(Tendency, **dict.fromkeys(COUNTS, st.integers(0, 200)))


@examples(max_examples=300)
@given(SITUATIONS, TENDENCIES)
def test_any_subset_of_any_inputs_gives_proper_odds_and_one_sentence(situation, tendency):
    chances = odds(situation, tendency)
    assert all(0 < p < 1 for p in (chances.pass_, chances.stop, chances.contain, chances.allow))
    assert chances.stop + chances.contain + chances.allow == pytest.approx(1)
    sentence = why(situation, tendency)
    assert sentence.count(".") == 1
    assert sentence.endswith(".")
    assert "None" not in sentence


@pytest.mark.parametrize(
    ("situation", "words"),
    [
        (spot(down=3, distance=9), "It's 3rd down and they need 9 yards right now, so a pass"),
        (spot(down=3, distance=1), "They need only 1 yard, so a run"),
        (spot(period=4, clock=100, defense_score=7), "They trail by 7 with time running out"),
        (spot(period=4, clock=200, offense_score=10), "They lead by 10 and running keeps"),
        (spot(formation="under_center"), "The quarterback is right behind the center"),
        (spot(period=2, clock=5, formation="under_center"), "so a run is very likely"),
        (spot(down=4, distance=8), "if they don't kick"),
        (spot(down=4, distance=8, formation="punt"), "only if it's a fake"),
        (Situation(phase="kickoff"), "nothing to predict"),
    ],
)
def test_why_names_the_fact_that_matters_most(situation, words):
    assert words in why(situation)


def test_the_model_is_under_a_megabyte():
    assert len((files("sideline.football.coach") / "model.npz").read_bytes()) < 10**6


def test_the_coach_needs_no_library_but_numpy():
    program = (
        "import sys; before = set(sys.modules)\n"
        "from sideline.football import coach, play; coach.why(play.Situation())\n"
        "print(*{name.partition('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    outside = {name for name in loaded if not name.startswith("_")} - sys.stdlib_module_names
    # msgspec holds every one of Sideline's own types.
    assert outside - {"typing_extensions", "cython_runtime"} == {"sideline", "msgspec", "numpy"}
