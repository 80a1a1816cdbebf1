"""The statistics of a match."""

from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import NormalDist, fmean
from types import MappingProxyType
from typing import NamedTuple

import msgspec

_Z = NormalDist().inv_cdf(0.975)


class Played(NamedTuple):
    """One game, told by bot and not by seat."""

    deal: int
    winner: int | None
    """`None` for a draw or a shared win."""
    scores: tuple[int, ...]
    overtime: bool
    tallies: Mapping[str, int] = MappingProxyType({})


class Results(msgspec.Struct, frozen=True, kw_only=True):
    """Lists are in the bots' order."""

    game: str
    bots: list[str]
    seed: int
    games: int
    wins: list[int]
    draws: int
    """Games with no one winner."""
    win_rates: list[float]
    intervals: list[tuple[float, float]]
    """The 95% interval of each win rate."""
    mean_points: float
    """All sides' together."""
    mean_scores: list[float]
    overtime_rate: float
    shutout_rate: float
    """The share of games in which a side ended with nothing."""
    per_game: dict[str, float]
    """For Quick Count: `touchdowns` and `field_goals` that stood, and `first_player_wins`.
    For Snap Decisions: `missed_calls`, of all sides together."""


def summarize(game: str, bots: Sequence[str], seed: int, played: Sequence[Played]) -> Results:
    places = range(len(bots))
    wins = [sum(one.winner == bot for one in played) for bot in places]
    return Results(
        game=game,
        bots=list(bots),
        seed=seed,
        games=len(played),
        wins=wins,
        draws=len(played) - sum(wins),
        win_rates=[count / len(played) for count in wins],
        intervals=[win_interval(played, bot) for bot in places],
        mean_points=fmean(sum(one.scores) for one in played),
        mean_scores=[fmean(one.scores[bot] for one in played) for bot in places],
        overtime_rate=fmean(one.overtime for one in played),
        shutout_rate=fmean(0 in one.scores for one in played),
        per_game={name: fmean(one.tallies[name] for one in played) for name in played[0].tallies},
    )


def win_interval(played: Sequence[Played], bot: int) -> tuple[float, float]:
    """Wilson's interval, with the games of one deal treated as a cluster.

    They are not independent, so the spread between deals sets how many games they are worth.
    """
    games = len(played)
    rate = sum(one.winner == bot for one in played) / games
    surplus: dict[int, float] = {}
    for one in played:
        surplus[one.deal] = surplus.get(one.deal, 0) + (one.winner == bot) - rate
    deals, squares = len(surplus), sum(wins**2 for wins in surplus.values())
    worth = float(games)
    if deals > 1 and squares > 1e-9:
        variance = squares * deals / (deals - 1) / games**2
        worth = rate * (1 - rate) / variance
    pull = _Z**2 / worth
    middle = (rate + pull / 2) / (1 + pull)
    reach = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return max(0.0, min(rate, middle - reach)), min(1.0, max(rate, middle + reach))
