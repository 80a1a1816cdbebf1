"""A league's results as CSV: a row for each player in each game."""

import csv
import io
from collections.abc import Sequence

from sideline.core.days import game_day
from sideline.leagues.league import League
from sideline.leagues.results import Result
from sideline.leagues.standings import in_season, players_of

_COLUMNS = ("season", "day", "game", "game_id", "player", "side", "score", "won")


def as_csv(league: League, results: Sequence[Result]) -> bytes:
    """With a byte order mark, without which Excel garbles names."""
    rows = csv.writer(text := io.StringIO())
    rows.writerow(_COLUMNS)
    for number, season in enumerate(league.seasons):
        for result in in_season(league, results, number):
            game = season.name, game_day(result.wall), result.game, result.key
            for side in result.sides:
                for player in sorted(players_of(league, result, side)):
                    names = map(_as_text, (league.players[player].name, side.name))
                    rows.writerow((*game, *names, side.score, int(side.won)))
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet would take some names for formulas, and others for numbers or dates."""
    return name if name[:1].isalpha() else f"'{name}"
