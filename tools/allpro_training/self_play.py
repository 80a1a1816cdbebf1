"""The evaluation plays itself, and each decision becomes a lesson, by TD(lambda)."""

from typing import NamedTuple

import numpy as np

from sideline.quick_count.bots.evaluation import Evaluation, Floats

from .tables import Ints, Tables

TRACE = 0.5
"""How far a target looks past the seat's next decision: the lambda."""
EXPLORE = 0.02


class Decisions(NamedTuple):
    """One in each game that was going."""

    games: Ints
    seats: Ints
    halves: Ints
    rows: Floats
    hopes: Floats
    """The win and margin of the best action, whichever was taken."""
    explored: np.ndarray


def best_places(values: Floats, choices: Ints) -> Ints:
    offered = np.arange(choices.max()) < choices[:, None]
    grid = np.full(offered.shape, -np.inf, np.float32)
    grid[offered] = values
    return grid.argmax(1)


def play(tables: Tables, evaluation: Evaluation, random: np.random.Generator) -> list[Decisions]:
    moves = []
    while len(tables.going):
        rows, seats, halves, choices = tables.ask()
        forecast = evaluation.forecast(rows)
        best, starts = best_places(forecast.value(), choices), np.cumsum(choices) - choices
        taken = np.where(random.random(len(best)) < EXPLORE, random.integers(choices), best)
        hopes = np.stack(forecast, 1)[starts + best]
        moves.append(
            Decisions(tables.going, seats, halves, rows[starts + taken], hopes, taken != best)
        )
        tables.answer(taken)
    return moves


def lessons(tables: Tables, moves: list[Decisions]) -> tuple[Floats, Floats]:
    """Each decision's row, with the win and margin that followed it."""
    signs = np.array([1, -1, 1, -1])
    leads = tables.scores[:, 0] - tables.scores[:, 1]
    # By game and seat, going back from the end.
    ahead = np.zeros((len(leads), 4, 2), np.float32)
    ahead[..., 0] = (1 + np.outer(np.sign(leads), signs)) / 2
    half_ahead = np.full((len(leads), 4), -1)
    targets = []
    for games, seats, halves, _, hopes, explored in reversed(moves):
        target = ahead[games, seats]
        is_last = half_ahead[games, seats] != halves
        target[is_last, 1] = (tables.half_leads[games, halves] * signs[seats] / 7)[is_last]
        targets.append(target)
        trace = np.where(explored, 0, TRACE)[:, None]
        ahead[games, seats] = trace * target + (1 - trace) * hopes
        half_ahead[games, seats] = halves
    return np.concatenate([move.rows for move in moves]), np.concatenate(targets[::-1])
