import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from sideline.core import MalformedAction, SidelineError
from sideline.examples import learn
from sideline.quick_count import HOUSE_RULES, HouseRules
from sideline.quick_count.bots import Pro, Rookie
from sideline.quick_count.environment import QuickCountEnv
from sideline.simulate import BadBot
from sideline.simulate.gym import ID, QuickCountVsBot

EVERY_RULE = {"players": 4, "rules": HouseRules(**dict.fromkeys(HOUSE_RULES, True))}


@pytest.mark.parametrize("options", [{}, {"opponent": Rookie, "point_reward": 0.1, **EVERY_RULE}])
def test_it_passes_gymnasiums_checker_with_no_warning(options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(ID, **options).unwrapped)


@pytest.mark.parametrize("table", [{}, EVERY_RULE])
@pytest.mark.parametrize("point_reward", [0, 0.5])
def test_every_step_is_a_choice_and_the_rewards_add_up_to_the_result(table, point_reward):
    env, bot, aec = QuickCountVsBot("rookie", point_reward, **table), Pro(), QuickCountEnv(**table)
    assert env.action_space == aec.action_space("player_0")
    assert env.observation_space == aec.observation_space("player_0")["observation"]
    for seed in range(3):
        observation, info = env.reset(seed=seed)
        total, over, seats = 0, False, set()
        while not over:
            view = env.view()
            seats.add(view.seat)
            assert observation in env.observation_space
            assert {env.actions[n] for n in np.flatnonzero(info["action_mask"])} == set(view.legal)
            assert env.action_masks().sum() == len(view.legal) > 1
            observation, reward, over, _, info = env.step(env.actions.index(bot.choose(view)))
            total += reward
        ours, theirs = env.view().outcome.scores
        assert total == np.sign(ours - theirs) + point_reward * (ours - theirs)
        assert seats == ({0, 2} if table else {0})


def test_a_masked_action_forfeits_and_no_action_at_all_is_refused():
    env = QuickCountVsBot(render_mode="ansi")
    _, info = env.reset(seed=1)
    assert "player_" in env.render()
    with pytest.raises(MalformedAction):
        env.step(-1)
    _, reward, over, _, info = env.step(info["action_mask"].argmin())
    assert (reward, over, info["forfeit"]) == (-1, True, True)
    with pytest.raises(SidelineError, match="reset"):
        env.step(0)
    with pytest.raises(BadBot, match="no bot 'champ'"):
        QuickCountVsBot("champ")


def test_the_example_starts_no_better_than_random_and_learns():
    untrained, trained = (learn.win_rate(learn.train(games, seed=0), 40) for games in (0, 60))
    assert untrained < 0.7
    assert trained >= 0.8
