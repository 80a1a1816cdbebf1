"""Quick Count's bots against each other, and the CPU time that `allpro` takes to decide.

    python benchmarks/quick_count_bots.py allpro,pro --games 1000 --seed 1
    python benchmarks/quick_count_bots.py pro,rookie --games 200 --seed 1 --tables
    python benchmarks/quick_count_bots.py allpro,pro --games 1000 --seed 1 --players 4 --no-search

The match is that of `sideline simulate` with the same seed, played on one core.
"""

import argparse
import time
from statistics import median, quantiles

from sideline.quick_count import HOUSE_RULES, Action, View
from sideline.quick_count.bots import AllPro
from sideline.simulate import simulate

SECONDS: list[float] = []


class Timed(AllPro):
    def choose(self, view: View) -> Action:
        began = time.process_time()
        action = super().choose(view)
        if len(view.legal) > 1:
            SECONDS.append(time.process_time() - began)
        return action


class Unsearching(AllPro):
    """The evaluation alone, which is quick enough for long matches."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed, deals=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", help="two, with a comma between")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--no-search", action="store_true", help="allpro's evaluation alone")
    parser.add_argument("--tables", action="store_true", help="four players, and each house rule")
    options = parser.parse_args()

    allpro = Unsearching if options.no_search else Timed
    bots = [allpro if name == "allpro" else name for name in options.bots.split(",")]
    tables: list[tuple[int | None, list[str]]] = [(options.players, [])]
    if options.tables:
        tables = [(4, []), *((None, [rule]) for rule in HOUSE_RULES)]
    for players, rules in tables:
        results = simulate(
            "quick-count",
            bots,
            options.games,
            options.seed,
            players=players,
            rules=rules,
            workers=1,
        )
        (low, high), (ours, theirs) = results.intervals[0], results.mean_scores
        print(
            f"{rules[0] if rules else f'{players} players'}: {results.win_rates[0]:.1%} "
            f"({low:.1%} to {high:.1%}), mean score {ours:.1f}-{theirs:.1f}",
            flush=True,
        )
    if SECONDS:
        print(
            f"allpro, over {len(SECONDS):,} real choices: median {median(SECONDS) * 1000:.2f} ms, "
            f"99th percentile {quantiles(SECONDS, n=100)[-1] * 1000:.0f} ms, "
            f"longest {max(SECONDS) * 1000:.0f} ms"
        )


if __name__ == "__main__":
    main()
