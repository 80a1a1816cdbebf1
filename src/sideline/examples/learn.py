"""Learn to beat `random` at Quick Count, from nothing, with NumPy alone.

The policy is one layer and a softmax over the legal actions. REINFORCE trains it: after a few
games, each choice is made likelier if more reward followed it than usual. It is tested as it
trained, drawing each action by its chance, so that before any training it plays just like `random`.
"""

import argparse
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sideline.simulate.gym import QuickCountVsBot

Array = NDArray[Any]
GAMES_A_STEP = 10
LEARNING_RATE = 0.03
DISCOUNT = 0.9
FIRST_TEST_SEED = 10**9
"""Games are learned from under lower seeds."""


def play(
    env: QuickCountVsBot, weights: Array, seed: int, rng: np.random.Generator
) -> tuple[list[Array], list[Array], list[float]]:
    """One game: what was seen, the gradient of each choice, and the reward that followed it."""
    seen, gradients, rewards, over = [], [], [], False
    observation, _ = env.reset(seed=seed)
    while not over:
        logits = np.where(env.action_masks(), observation @ weights, -np.inf)
        chances = np.exp(logits - logits.max())
        chances /= chances.sum()
        action = int(rng.choice(len(chances), p=chances))
        seen.append(observation)
        gradients.append((np.arange(len(chances)) == action) - chances)
        observation, reward, over, _, _ = env.step(action)
        rewards.append(reward)
    for step in reversed(range(len(rewards) - 1)):
        rewards[step] += DISCOUNT * rewards[step + 1]
    return seen, gradients, rewards


def train(games: int, seed: int) -> Array:
    env, rng = QuickCountVsBot("random", point_reward=0.2), np.random.default_rng(seed)
    weights = np.zeros((len(env.reset()[0]), len(env.actions)))
    spread = np.zeros_like(weights)
    for step in range(1, games // GAMES_A_STEP + 1):
        deals = rng.integers(FIRST_TEST_SEED, size=GAMES_A_STEP).tolist()
        played = [play(env, weights, deal, rng) for deal in deals]
        seen, gradients, returns = map(np.concatenate, zip(*played, strict=True))
        usual = seen @ np.linalg.solve(seen.T @ seen + 10 * np.eye(len(weights)), seen.T @ returns)
        gradient = seen.T @ (gradients * (returns - usual)[:, None])
        spread += (gradient**2 - spread) / min(step, 100)  # RMSProp
        weights += LEARNING_RATE * gradient / (np.sqrt(spread) + 1e-8)
    return weights


def win_rate(weights: Array, games: int) -> float:
    """Without a reward for points, the last reward is 1 only for a win."""
    env, seeds = QuickCountVsBot("random"), range(FIRST_TEST_SEED, FIRST_TEST_SEED + games)
    rng = np.random.default_rng(FIRST_TEST_SEED)
    return sum(play(env, weights, seed, rng)[2][-1] == 1 for seed in seeds) / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="how many to learn from")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    print(f"Learning from {given.games:,} games.", flush=True)
    weights = train(given.games, given.seed)
    print(f"It beats random in {win_rate(weights, 1000):.1%} of 1,000 new games.")


if __name__ == "__main__":
    main()
