"""Held-out figures as Markdown tables, and the calibration plot."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from coach_training.examples import DEFENSE, Examples
from coach_training.masking import hide
from sideline.football.coach.inputs import Matrix, encode
from sideline.football.coach.network import Network

HEADER = (
    "| Games | Model | Plays | Run or pass: accuracy, log loss | Defense: accuracy, log loss |\n"
    "|---|---|---|---|---|"
)


def chances(network: Network, examples: Examples, hidden: tuple[str, ...] = ()) -> Matrix:
    facts = examples.facts.copy()
    hide(facts, hidden)
    return network.chances(encode(facts))


def base_rates(trained_on: Examples, count: int) -> Matrix:
    passes = trained_on.offense[trained_on.offense >= 0].mean()
    rates = [passes, *np.bincount(trained_on.defense) / len(trained_on)]
    return np.tile(np.array(rates, np.float32), (count, 1))


def line(games: str, model: str, predicted: Matrix, examples: Examples) -> str:
    """A table row. `predicted` has one column for a model of the offense alone."""
    called = examples.offense >= 0
    pass_ = predicted[called, 0]
    offense = _score(np.column_stack([1 - pass_, pass_]), examples.offense[called])
    defense = _score(predicted[:, 1:], examples.defense) if predicted.shape[1] > 1 else "none"
    return f"| {games} | {model} | {len(examples):,} | {offense} | {defense} |"


def _score(predicted: Matrix, truth: NDArray[np.int8]) -> str:
    losses = -np.log(np.maximum(predicted[np.arange(len(truth)), truth], 1e-6))
    margin = 1.96 * losses.std() / len(losses) ** 0.5
    return f"{(predicted.argmax(axis=1) == truth).mean():.1%}, {losses.mean():.3f} ± {margin:.3f}"


def plot_calibration(path: Path, title: str, predicted: Matrix, examples: Examples) -> None:
    """Each point is a tenth of the snaps, by forecast."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 5), layout="constrained")
    figure.suptitle(title)
    offense, defense = figure.subplots(1, 2)
    called = examples.offense >= 0
    _curve(offense, "pass", predicted[called, 0], examples.offense[called] == 1, "o")
    for index, (call, marker) in enumerate(zip(DEFENSE, "os^", strict=True)):
        _curve(defense, call, predicted[:, 1 + index], examples.defense == index, marker)
    for axes, name in ((offense, "Chance of a pass"), (defense, "Chance of each defensive ruling")):
        axes.plot([0, 1], [0, 1], color="gray", linestyle=":", zorder=0)
        axes.set(title=name, xlabel="Forecast", ylabel="How often it happened (95% interval)")
        axes.set(xlim=(0, 1), ylim=(0, 1))
        axes.legend(loc="upper left")
    figure.savefig(path, dpi=100)


def _curve(axes: Any, label: str, forecast: Matrix, happened: NDArray[np.bool_], mark: str) -> None:
    tenths = np.array_split(np.argsort(forecast), 10)
    rates = np.array([happened[rows].mean() for rows in tenths])
    margins = 1.96 * np.sqrt(rates * (1 - rates) / len(tenths[0]))
    means = [forecast[rows].mean() for rows in tenths]
    axes.errorbar(means, rates, margins, label=label, marker=mark, markersize=4, linewidth=1)
