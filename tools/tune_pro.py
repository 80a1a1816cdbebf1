"""Tune the weights of Quick Count's `pro`, and write them as a module.

    OPENBLAS_NUM_THREADS=1 python tools/tune_pro.py src/sideline/quick_count/bots/pro_weights.py

Tuning on wins would take millions of games. Instead `pro` plays itself and `rookie`, the fitted
evaluation prices every choice that comes up, and the weights move to lose the least on those
prices. Each round plays with the last round's weights, so `pro` learns the spots it gets into.
Run it after tools/train_allpro.py, whose evaluation it reads.
"""

import argparse
from itertools import cycle
from pathlib import Path
from random import Random

import numpy as np
from allpro_training.setups import any_setup

from sideline.quick_count import QuickCount, View
from sideline.quick_count.bots import AllPro, Pro, Rookie
from sideline.quick_count.bots.evaluation import Floats, fitted
from sideline.quick_count.bots.pro_terms import weigh

MOST_TERMS = 80
BATCH = 25
"""The games that one step learns from."""
HEADER = '''"""What each of `pro`'s terms is worth. Written by tools/tune_pro.py."""

WEIGHTS: dict[str, float] = {
'''


def gather(weights: dict[str, float], games: int, random: Random) -> list[View]:
    """The choices that come up for `pro`, or at first for the evaluation itself."""
    pro = Pro(weights=weights) if weights else AllPro(deals=0)
    views = []
    for _ in range(games):
        game, bots = QuickCount(*any_setup(random)), (pro, random.choice((pro, Rookie())))
        while game.outcome is None:
            view = game.view(game.to_act[0])
            if bots[view.side] is pro and len(view.legal) > 1:
                views.append(view)
            game.apply(view.seat, bots[view.side].choose(view))
    return views


class Choices:
    """A row for each action: its terms, and the chance of winning that it gives away."""

    def __init__(self, views: list[View], columns: dict[str, int]) -> None:
        """`columns` gives each term's place, and gains those that it lacks."""
        sizes = np.array([len(view.legal) for view in views])
        self.starts, self.owner = np.cumsum(sizes) - sizes, np.repeat(np.arange(len(views)), sizes)
        terms = np.zeros((len(self.owner), MOST_TERMS), np.float32)
        for row, action_terms in enumerate(each for view in views for each in weigh(view)):
            for name, amount in action_terms:
                terms[row, columns.setdefault(name, len(columns))] += amount
        self.terms = terms - terms[self.starts][self.owner]
        losses = [max(values) - value for values in fitted().judge(views) for value in values]
        self.losses = np.array(losses, np.float32)
        self.margins = np.minimum(self.losses / 0.006, 8)
        self.wanted = self.shares(-2 * self.margins)

    def shares(self, scores: Floats) -> Floats:
        """A softmax over each choice's actions."""
        behind = scores - np.maximum.reduceat(scores, self.starts)[self.owner]
        odds = np.exp(np.maximum(behind, -30))
        return odds / np.add.reduceat(odds, self.starts)[self.owner]

    def margin_slope(self, scores: Floats) -> Floats:
        """The best action should lead each other by what that costs. Convex, so a safe start."""
        return self.shares(scores + self.margins) - self.wanted

    def loss_slope(self, scores: Floats) -> Floats:
        """What is expected to be lost, which is the real aim."""
        shares = self.shares(scores)
        expected = np.add.reduceat(shares * self.losses, self.starts)[self.owner]
        return shares * (self.losses - expected) * 100

    def lost(self, weights: Floats) -> float:
        """The mean chance of winning that a choice made with these weights gives away."""
        return float(self.shares(self.terms @ weights * 1e4) @ self.losses / len(self.starts))


def fit(batches: list[Choices]) -> Floats:
    squares = sum((batch.terms**2).sum(0) for batch in batches)
    counts = sum((batch.terms != 0).sum(0) for batch in batches)
    scale = np.sqrt((squares + 1) / (counts + 1), dtype=np.float32)
    weights = np.zeros(MOST_TERMS, np.float32)
    for slope, steps, rate in ((Choices.margin_slope, 400, 0.3), (Choices.loss_slope, 800, 0.1)):
        mean, square = np.zeros((2, MOST_TERMS), np.float32)
        for step, batch in zip(range(steps), cycle(batches)):  # Adam
            gradient = slope(batch, batch.terms @ weights) @ batch.terms / len(batch.starts)
            mean += 0.1 * (gradient - mean)
            square += 0.02 * (gradient**2 - square)
            weights -= rate * (1 - step / steps) * mean / (np.sqrt(square) + 1e-9) / scale
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--games", type=int, default=400, help="in each round")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    random = Random(f"pro {options.seed}")
    batches: list[Choices] = []
    columns: dict[str, int] = {}
    weights: dict[str, float] = {}
    for _ in range(options.rounds):
        for played in range(0, options.games, BATCH):
            views = gather(weights, min(BATCH, options.games - played), random)
            batches.append(Choices(views, columns))
        found = fit(batches)
        point = abs(found[columns["points"]])
        weights = {name: float(found[place] / point) for name, place in sorted(columns.items())}
        lost = np.mean([batch.lost(found) for batch in batches])
        print(f"{lost:.3%} of a win lost on each choice", flush=True)
    lines = [f'    "{name}": {weight:.3f},\n' for name, weight in weights.items()]
    options.out.write_text(HEADER + "".join(lines) + "}\n")


if __name__ == "__main__":
    main()
