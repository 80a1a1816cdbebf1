"""Is a beginner who calls like `rookie` a fair match for `rookie`s?"""

import argparse
from math import sqrt
from statistics import fmean, stdev

from sideline.core.chance import Chance
from sideline.simulate.snap_decisions import football
from sideline.snap_decisions import HouseRules, SnapDecisions
from sideline.snap_decisions.bots import Rookie
from sideline.snap_decisions.driver import play_out


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    chance = Chance(given.seed)
    for sides, length in ((2, "piles"), (4, "piles"), (4, "quarter")):
        wins = []
        for number in range(given.games):
            beginner = number % sides
            rules = HouseRules(beginners=(beginner,), length=length)
            game = SnapDecisions(sides, rules, seed=chance.below(2**64))
            bots = [Rookie(seed=chance.below(2**64)) for _ in range(sides)]
            outcome = play_out(game, bots, football(chance)).outcome
            assert outcome is not None
            wins.append((beginner in outcome.winners) / len(outcome.winners))
        margin = 1.96 * stdev(wins) / sqrt(len(wins))
        print(
            f"{sides} sides, {length}: {fmean(wins):.1%} ± {margin:.1%}, of a fair {1 / sides:.0%}"
        )


if __name__ == "__main__":
    main()
