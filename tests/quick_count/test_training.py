import ctypes
import runpy
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from random import Random

import numpy as np
import pytest

from sideline.quick_count import HouseRules, QuickCount
from sideline.quick_count.bots import Pro, Rookie
from sideline.quick_count.bots.evaluation import Evaluation, fitted, stack
from sideline.quick_count.bots.features import rows_for
from sideline.quick_count.bots.pro_weights import WEIGHTS
from sideline.quick_count.bots.tell_odds import ODDS
from sideline.quick_count.bots.tells import TELLS
from sideline.quick_count.events import QuarterEnded
from sideline.simulate import simulate

TOOLS = Path(__file__).parents[2] / "tools"
needs_cc = pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")


@pytest.fixture
def part(monkeypatch):
    monkeypatch.syspath_prepend(TOOLS)
    return lambda name: import_module(f"allpro_training.{name}")


def run(tool, *arguments):
    subprocess.run([sys.executable, TOOLS / tool, *map(str, arguments)], check=True)


def deal_as_the_copy_does(monkeypatch, library):
    class Chance:
        def __init__(self, seed):
            self.seed, self.state = seed, ctypes.c_uint64(seed)

        def below(self, limit):
            return library.below(ctypes.byref(self.state), limit)

        def shuffle(self, cards):
            cards.sort()
            for place in range(len(cards) - 1, 0, -1):
                other = self.below(place + 1)
                cards[place], cards[other] = cards[other], cards[place]

    monkeypatch.setattr("sideline.quick_count.state.Chance", Chance)


@needs_cc
def test_the_copy_in_c_plays_the_librarys_game_and_gives_its_rows(part, monkeypatch):
    setups, copy, random = part("setups"), part("tables"), Random(1)
    deal_as_the_copy_does(monkeypatch, copy.compiled())
    names = ("must_play", "no_put_back", "score_ends_turn", "immediate_penalty_only")
    quarters = set()
    for seed in range(24):
        players = random.choice((2, 4))
        chosen = {name: random.random() < 0.3 for name in names}
        rules = HouseRules(**chosen, pick_it_up=players == 4 and random.random() < 0.6)
        deck = random.choice([QuickCount().deck, *setups.OTHER_DECKS])
        setup = setups.Setup(players, rules, deck, seed)
        game = QuickCount(*setup)
        tables = copy.Tables([setup], np.array([ODDS[tell] for tell in TELLS]))
        leads = {}
        while game.outcome is None:
            view = game.view(game.to_act[0])
            action = random.choice(view.legal) if random.random() < 0.4 else Rookie().choose(view)
            if len(view.legal) > 1:
                rows, (seat,), (half,), _ = tables.ask()
                assert (seat, half) == (view.seat, (view.quarter - 1) // 2)
                assert np.abs(rows - stack(rows_for(view))).max() < 1e-5, view
                tables.answer(np.array([view.legal.index(action)]))
            for event in game.apply(view.seat, action):
                if isinstance(event, QuarterEnded) and event.quarter % 2 == 0:
                    leads[event.quarter // 2 - 1] = event.scores[0] - event.scores[1]
            quarters.add(view.quarter)
        assert not len(tables.going)
        assert tuple(tables.scores[0]) == game.outcome.scores
        assert {half: tables.half_leads[0, half] for half in leads} == leads
    assert 5 in quarters


@needs_cc
def test_a_lesson_looks_ahead_to_the_seats_next_decision_and_then_to_the_result(part, monkeypatch):
    self_play, setup = part("self_play"), part("setups").any_setup(Random(3))
    monkeypatch.setattr(self_play, "EXPLORE", 0)
    tables = part("tables").Tables([setup], np.ones(len(TELLS)))
    moves = self_play.play(tables, fitted(), np.random.default_rng(0))
    _, targets = self_play.lessons(tables, moves)
    for seat in range(setup.players):
        *_, before, last = (place for place, move in enumerate(moves) if move.seats[0] == seat)
        lead = tables.scores[0, seat % 2] - tables.scores[0, 1 - seat % 2]
        assert targets[last] == pytest.approx([(1 + np.sign(lead)) / 2, lead / 7])
        assert targets[before, 0] == pytest.approx((targets[last, 0] + moves[last].hopes[0, 0]) / 2)


@needs_cc
def test_a_seed_fixes_the_evaluation_and_the_tells_and_both_load(tmp_path):
    def train(name, seed):
        run("train_allpro.py", tmp_path / name, "--games", 4, "--seed", seed)
        return [(tmp_path / name / one).read_bytes() for one in ("evaluation.npz", "tell_odds.py")]

    assert train("first", 1) == train("again", 1) != train("other", 2)
    with np.load(tmp_path / "first/evaluation.npz") as saved:
        evaluation = Evaluation(list(saved.values()))
    assert [one.shape for one in evaluation.weights] == [one.shape for one in fitted().weights]
    game = QuickCount(seed=1)
    ((draw, take),) = evaluation.judge([game.view(game.turn)])
    assert 0 < draw < 1 and draw != take
    odds = runpy.run_path(tmp_path / "first/tell_odds.py")["ODDS"]
    assert tuple(odds) == tuple(ODDS) == TELLS
    assert len(set(odds.values())) > 1


def test_a_seed_fixes_pros_weights_and_even_a_few_games_beat_rookie(tmp_path):
    first, again = tmp_path / "first.py", tmp_path / "again.py"
    for out in (first, again):
        run("tune_pro.py", out, "--games", 12, "--rounds", 1)
    assert first.read_text() == again.read_text()
    weights = runpy.run_path(first)["WEIGHTS"]
    assert weights.keys() <= WEIGHTS.keys()

    class Tuned(Pro):
        def __init__(self):
            super().__init__(weights=weights)

    results = simulate("quick-count", [Tuned, "rookie"], 60, workers=1)
    assert results.win_rates[0] > 0.5
