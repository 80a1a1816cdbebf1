import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from sideline.core import IllegalAction, MalformedAction
from sideline.quick_count import HouseRules, Kick, Try, read_deck
from sideline.quick_count.bots import Rookie
from sideline.quick_count.environment import env

# PettingZoo's advice against dicts, which its own masked environments are excused from by name.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (space for each agent|is not a NumPy)")

KICKING = HouseRules(kickoffs=True, extra_points=True)
TABLES = [
    {},
    {"rules": KICKING},
    {"players": 4, "rules": HouseRules(pick_it_up=True, must_play=True)},
    {"deck": read_deck("penalty = 2\nrun = {25 = 9}\npass = {7 = 3}\ncatch = {7 = 2, 9 = 1}")},
]


@pytest.mark.parametrize("table", TABLES)
def test_it_passes_pettingzoos_own_tests(table):
    api_test(env(**table), num_cycles=400)
    seed_test(lambda: env(**table), num_cycles=100)


def test_the_mask_is_the_legal_actions_and_partners_share_the_reward():
    table, rewards = env(players=4), {}
    table.reset(seed=3)
    for agent in table.agent_iter():
        observation, rewards[agent], over, _, _ = table.last()
        view = table.view(agent)
        assert {table.actions[n] for n in np.flatnonzero(observation["action_mask"])} == {
            *view.legal
        }
        table.step(None if over else table.actions.index(Rookie().choose(view)))
    winners = table.game.outcome.winners
    assert rewards == {f"player_{seat}": 1 if seat in winners else -1 for seat in range(4)}


@pytest.mark.parametrize("rules", [None, KICKING])
def test_the_spaces_are_those_first_released_whatever_the_rules(rules):
    table = env(rules=rules)
    assert table.action_space("player_0").n == 42
    assert table.observation_space("player_0")["observation"].shape == (129,)


@pytest.mark.parametrize(("number", "attempt"), [(2, Try(1)), (0, Try(2))])
def test_a_try_is_played_within_those_spaces(number, attempt):
    table = env(rules=KICKING)
    table.reset(seed=1)
    while table.game.outcome is None:
        agent = table.agent_selection
        assert table.observation_space(agent).contains(table.observe(agent))
        if len(table.view(agent).legal) == 2 and table.game.phase == "try":
            assert list(np.flatnonzero(table.observe(agent)["action_mask"])) == [0, 2]
            table.step(number)
            assert table.game.moves[-1][1] == attempt
        else:
            table.step(table.actions.index(Rookie().choose(table.view(agent))))
    assert attempt in [action for _, action in table.game.moves]


def test_an_observation_keeps_the_other_hand_secret():
    table = env().unwrapped
    table.reset(seed=1)
    mine, theirs = (table.observe(agent)["observation"] for agent in table.agents)
    table.game = table.game.redeal(0, seed=2)
    assert np.array_equal(table.observe("player_0")["observation"], mine)
    assert not np.array_equal(table.observe("player_1")["observation"], theirs)


def test_a_masked_or_unknown_action_is_refused():
    table = env()
    table.reset(seed=1)
    with pytest.raises(IllegalAction, match="kick a field goal, is masked: Pick a card"):
        table.step(table.actions.index(Kick()))
    for action in (None, -1, len(table.actions)):
        with pytest.raises(MalformedAction):
            table.step(action)
    assert table.game.moves == []


def test_it_renders_the_latest_step(capsys):
    quiet, spoken = env(render_mode="ansi"), env(render_mode="human")
    quiet.reset(seed=1)
    spoken.reset(seed=1)
    assert "wins the toss" in quiet.render()
    assert capsys.readouterr().out == quiet.render() + "\n"
