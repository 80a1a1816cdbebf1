"""nflverse rows gathered into games."""

import re
from collections.abc import Iterable

from sideline.core.settings import Settings
from sideline.core.text import one_line
from sideline.football.broadcast import Broadcast, Listing
from sideline.football.sources.errors import BadSource
from sideline.football.sources.limits import check_rows
from sideline.football.sources.nflverse import columns
from sideline.football.sources.nflverse.columns import Cells, words
from sideline.football.sources.nflverse.table import read_rows
from sideline.football.sources.plays import read_plays
from sideline.football.sources.rounds import week_or_round
from sideline.football.teams import franchise, team

NAMED_GAME = re.compile(r"(\d{4})_(\d\d)_([A-Z]{2,3})_([A-Z]{2,3})")


def gather(
    rows: Iterable[Cells], settings: Settings, only: str | None = None
) -> dict[str, list[Cells]]:
    """Each game's rows, by its id. `only` may also be a game's older, ten-digit id."""
    games: dict[str, list[Cells]] = {}
    ids: dict[tuple[str, str], str | None] = {}
    for count, cells in enumerate(rows, 1):
        check_rows(count, settings.max_file_rows, "The file", "max_file_rows")
        key = cells.game_id, cells.old_game_id
        if key not in ids:
            game = one_line(columns.game_id(cells.game_id) or columns.game_id(cells.old_game_id))
            ids[key] = game if only in (None, game, _league_id(cells)) else None
        if found := ids[key]:
            (table := games.setdefault(found, [])).append(cells)
            if len(table) > settings.max_game_rows:
                check_rows(len(table), settings.max_game_rows, f"Game {found}", "max_game_rows")
        elif found == "" and words(cells.desc) and words(cells.play_id):
            raise BadSource(f"Play {one_line(cells.play_id)[:20]} has no 'game_id'.")
    # A title or a total under the table is no game.
    return {
        game: games[game]
        for game in sorted(games)
        if any(words(cells.desc) or words(cells.posteam) for cells in games[game])
    }


def read_game(game: str, table: list[Cells]) -> Broadcast:
    listing = read_listing(game, table)
    return Broadcast(listing=listing, plays=read_plays(read_rows(table, listing)))


def read_listing(game: str, table: list[Cells]) -> Listing:
    def first(column: str) -> str:
        return next((value for cells in table if (value := words(getattr(cells, column)))), "")

    def count(column: str) -> int | None:
        try:
            return columns.whole_number(first(column), grouped=True)
        except ValueError:
            return None

    named = NAMED_GAME.fullmatch(game.upper())
    away, home = one_line(first("away_team")).upper(), one_line(first("home_team")).upper()
    if named and not (away and home):
        away, home = named[3], named[4]
    away, home = _as_the_plays_have_them(away, home, table)
    day = columns.game_date(first("game_date"), _league_id(table[0]) or game)
    season = count("season") or (int(named[1]) if named else None)
    if season is None and day:
        season = int(day[:4]) - (day[5:7] < "06")
    week = count("week") or (int(named[2]) if named else None)
    return Listing(
        game=game,
        date=day,
        away=team(away, season),
        home=team(home, season),
        round="" if week is None else week_or_round(week, season),
        season=season,
    )


def _as_the_plays_have_them(away: str, home: str, table: list[Cells]) -> tuple[str, str]:
    """The two teams. One that is missing, or retyped so that no play is its own, is replaced."""
    cells = {code for row in table for code in (row.posteam, row.defteam)}
    seen = {franchise(code): code for cell in cells if (code := one_line(words(cell)).upper())}
    others = [seen[key] for key in sorted(seen) if key not in (franchise(away), franchise(home))]
    if franchise(away) not in seen and others:
        away = others.pop(0)
    if franchise(home) not in seen and others:
        home = others.pop(0)
    return away or "?", home or "??"


def _league_id(cells: Cells) -> str:
    try:
        return columns.game_id(cells.old_game_id)
    except BadSource:
        return ""
