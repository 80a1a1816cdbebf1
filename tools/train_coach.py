"""Train the coach, or score its recipe on a season that it was not trained on.

    python tools/train_coach.py SEASON...
    python tools/train_coach.py SEASON... --trial [--xpass FILE...] [--plot FILE]

Each SEASON is an NFL season with its play text, in any file that `sideline rule` reads. A trial
fits all but the last season, and prints a Markdown table of how it does on that one.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from coach_training import report
from coach_training.examples import Examples
from coach_training.fitting import fit
from coach_training.gathering import gather
from coach_training.masking import PARTS
from coach_training.xpass import read_xpass

from sideline.core.errors import SidelineError
from sideline.football.coach import network

SEED = 1
_NO_FORMATION = ("formation", "earlier formations")
SUBSETS = {
    "no formation": _NO_FORMATION,
    "down and distance only": tuple(part for part in PARTS if part not in ("down", "distance")),
    "nothing known": tuple(PARTS),
}


def trial(examples: Examples, members: int, plot: Path | None) -> Iterator[str]:
    """Rows for the last season, forecast from those before it."""
    last = examples.season.max()
    earlier, held_out = examples[examples.season < last], examples[examples.season == last]
    model = fit(earlier, members, SEED)
    games, chances = f"{len(set(held_out.game))} games of {last}", report.chances(model, held_out)
    yield report.line(games, "base rates", report.base_rates(earlier, len(held_out)), held_out)
    yield report.line("", "**coach**", chances, held_out)
    for name, hidden in SUBSETS.items():
        yield report.line("", f"coach, {name}", report.chances(model, held_out, hidden), held_out)
    if plot:
        report.plot_calibration(plot, f"{games}, forecast from earlier seasons", chances, held_out)


def against_xpass(examples: Examples, members: int, files: Sequence[Path]) -> Iterator[str]:
    """Rows for the snaps that have an `xpass`, forecast from the seasons before the first."""
    xpass = read_xpass(files, examples)
    held_out, xpass = examples[~np.isnan(xpass)], xpass[~np.isnan(xpass)]
    if not len(held_out) or (first := held_out.season.min()) == examples.season.min():
        sys.exit("--xpass needs games that are among the seasons, and later than the first.")
    model = fit(examples[examples.season < first], members, SEED)
    games = f"{len(set(held_out.game))} games of {first}, snaps with an `xpass`"
    yield report.line(games, "nflfastR's `xpass`", xpass[:, None], held_out)
    for name, hidden in (("coach, no formation", _NO_FORMATION), ("coach", ())):
        yield report.line("", name, report.chances(model, held_out, hidden), held_out)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the coach.")
    add = parser.add_argument
    add("seasons", nargs="+", type=Path, help="NFL seasons with their play text")
    add("--trial", action="store_true", help="score the last season, and save no model")
    add("--xpass", nargs="+", type=Path, metavar="FILE", help="Parquet with xpass, to compare")
    add("--members", type=int, default=5, help="how many networks are averaged")
    add("--plot", type=Path, help="where to draw the trial's calibration")
    add("--output", type=Path, default=Path(network.__file__).with_name(network.FILE))
    options = parser.parse_args()

    examples = gather(options.seasons)
    if options.trial or options.xpass or options.plot:
        if len(set(examples.season)) < 2:
            sys.exit("A trial needs two seasons or more.")
        print(report.HEADER, *trial(examples, options.members, options.plot), sep="\n", flush=True)
        if options.xpass:
            print(*against_xpass(examples, options.members, options.xpass), sep="\n")
        return
    fit(examples, options.members, SEED).save(options.output)
    print(
        f"{len(examples):,} snaps of {len(set(examples.game)):,} games. "
        f"{options.output.stat().st_size:,} bytes: {options.output}"
    )


if __name__ == "__main__":
    try:
        main()
    except (SidelineError, OSError) as error:
        sys.exit(str(error))
