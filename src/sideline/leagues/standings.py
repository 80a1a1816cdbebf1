"""Who has won what. Teams credit each of their members, and bots do not rank."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import msgspec

from sideline.leagues.league import League
from sideline.leagues.results import Result, Side


class Standing(msgspec.Struct):
    player: int
    games: int = 0
    wins: int = 0
    score: int = 0
    """Cards in Snap Decisions, and points in Quick Count."""
    streak: int = 0
    """Wins in a row, up to their latest game."""
    best_streak: int = 0
    ahead_of: dict[int, int] = {}
    """For each other player, the games in which this one finished above them."""


def players_of(league: League, result: Result, side: Side) -> set[int]:
    known = league.meetings[result.meeting].players
    return {player for member in side.members if (player := known.get(member)) is not None}


def in_season(league: League, results: Iterable[Result], season: int) -> list[Result]:
    starts = [*(one.since for one in league.seasons), float("inf")]
    return [result for result in results if starts[season] <= result.wall < starts[season + 1]]


def standings(league: League, results: Sequence[Result]) -> dict[str, list[Standing]]:
    """For each game that has been played, the leader first."""
    tables: dict[str, dict[int, Standing]] = defaultdict(dict)
    for result in results:
        rows = tables[result.game]
        # Two sides that have been merged into one player count as the better of them.
        finishes: dict[int, tuple[bool, int]] = {}
        for side in result.sides:
            for player in players_of(league, result, side):
                finishes[player] = max(finishes.get(player, (False, 0)), (side.won, side.score))
        for player, finish in finishes.items():
            row, (won, score) = rows.get(player) or Standing(player), finish
            row.games, row.wins, row.score = row.games + 1, row.wins + won, row.score + score
            row.streak = row.streak + 1 if won else 0
            row.best_streak = max(row.best_streak, row.streak)
            for other, theirs in finishes.items():
                if finish > theirs:
                    row.ahead_of[other] = row.ahead_of.get(other, 0) + 1
            rows[player] = row
    return {
        game: sorted(rows.values(), key=lambda row: (-row.wins, -row.score, row.player))
        for game, rows in tables.items()
    }
