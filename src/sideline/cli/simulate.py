"""`sideline simulate`: bots against bots."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from cyclopts import Parameter
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from sideline.cli.arguments import Flag, comma_separated, deck_bytes
from sideline.core.settings import Settings
from sideline.core.text import one_line
from sideline.simulate import Results
from sideline.simulate import simulate as play_match


def simulate(
    game: Literal["quick-count", "snap-decisions"],
    /,
    *,
    bots: str = "pro,rookie",
    games: int = 1000,
    seed: int = 0,
    players: int | None = None,
    rules: Annotated[list[str] | None, Parameter(negative=())] = None,
    deck: Path | None = None,
    workers: int | None = None,
    json: Flag = False,
) -> None:
    """Play bots against each other, with seats swapped on paired deals.

    Parameters
    ----------
    game
        The game to play.
    bots
        One for each side, with commas between: random, rookie, pro, allpro or module:Class.
    games
        How many games to play.
    seed
        The same seed gives the same match.
    players
        For Quick Count, 2 or 4. With 4, each bot plays both seats of its side.
    rules
        House rules, with commas between, such as must_play,no_put_back.
    deck
        A deck's TOML file.
    workers
        How many processes to use. By default, one for each core.
    json
        Print one JSON object.
    """
    settings = Settings.load()
    cards = deck_bytes(deck, settings) if deck else None
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    console = Console(stderr=True)
    with Progress(
        *columns, console=console, transient=True, disable=not sys.stderr.isatty()
    ) as bar:
        task = bar.add_task("Playing", total=games)
        results = play_match(
            game,
            comma_separated(bots),
            games,
            seed,
            players=players,
            rules=comma_separated(",".join(rules or ())),
            deck=cards,
            workers=workers,
            progress=lambda played: bar.update(task, completed=played),
            settings=settings,
        )
    if json:
        print(msgspec.json.encode(results).decode())
    else:
        _show(results)


def _show(results: Results) -> None:
    table = Table("Bot", box=None, pad_edge=False)
    for heading in ("Wins", "Win rate", "95% interval", "Mean score"):
        table.add_column(heading, justify="right")
    for place, name in enumerate(results.bots):
        low, high = results.intervals[place]
        table.add_row(
            Text(one_line(name)),
            f"{results.wins[place]:,}",
            f"{results.win_rates[place]:.1%}",
            f"{low:.1%} to {high:.1%}",
            f"{results.mean_scores[place]:.1f}",
        )
    Console().print(table)
    print(
        f"Games: {results.games:,}. Draws: {results.draws:,}. "
        f"Points a game: {results.mean_points:.1f}. Overtime: {results.overtime_rate:.1%}. "
        f"Shut-outs: {results.shutout_rate:.1%}."
    )
    if results.per_game:
        means = (f"{name.replace('_', ' ')} {mean:.2f}" for name, mean in results.per_game.items())
        print(f"In a game: {', '.join(means)}.")
    if results.per_game.get("missed_calls"):
        print("A bot left calls unmade. It should predict each half in view.mine.to_call.")
