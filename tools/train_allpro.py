"""Fit `allpro`'s evaluation, and the odds of its tells, on its own play from a random start.

    OPENBLAS_NUM_THREADS=1 python tools/train_allpro.py src/sideline/quick_count/bots

It writes evaluation.npz and tell_odds.py there, and needs a C compiler, `cc`.
"""

import argparse
import time
from pathlib import Path
from random import Random

import numpy as np
from allpro_training.learner import Learner
from allpro_training.self_play import lessons, play
from allpro_training.setups import any_setup
from allpro_training.tables import Tables, constant
from numpy.typing import NDArray

from sideline.quick_count.bots.evaluation import Evaluation
from sideline.quick_count.bots.tells import TELLS

TABLES = 250
RATE = 1.5e-3
HEADER = '''\
"""What each tell does to the odds that a card is held. Written by tools/train_allpro.py."""

ODDS: dict[str, float] = {
'''


def train(games: int, seed: int, folder: Path) -> None:
    dealer, random = Random(seed), np.random.default_rng(seed)
    learner, odds = Learner(constant("columns"), random), np.ones(len(TELLS))
    for played in range(0, games, TABLES):
        tables = Tables([any_setup(dealer) for _ in range(min(TABLES, games - played))], odds)
        moves = play(tables, learner.average, random)
        pace = max(0.05, 1 - played / games)
        learner.study(*lessons(tables, moves), RATE * pace)
        # Iterative scaling: a tell's odds settle where they expect as many cards as were held.
        held, expected = tables.tells_found.T + 1
        odds = odds * (held / expected) ** (0.3 * pace)
        if played % 10_000 == 0:
            points, seconds = tables.scores.sum(1).mean(), time.process_time()
            print(f"{played} games, {points:.1f} points a game, {seconds:.0f} s", flush=True)
            write(learner.average, odds, folder)
    write(learner.average, odds, folder)


def write(evaluation: Evaluation, odds: NDArray[np.float64], folder: Path) -> None:
    np.savez(folder / "evaluation.npz", *evaluation.weights)
    lines = [f'    "{tell}": {one:.3f},\n' for tell, one in zip(TELLS, odds, strict=True)]
    (folder / "tell_odds.py").write_text(HEADER + "".join(lines) + "}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=int, default=250_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    options.folder.mkdir(parents=True, exist_ok=True)
    train(options.games, options.seed, options.folder)


if __name__ == "__main__":
    main()
