"""The games to learn from."""

from collections.abc import Iterable
from pathlib import Path

from coach_training.examples import Examples
from sideline.football.broadcast import Listing
from sideline.football.sources import BadSource, archive, read_file
from sideline.football.teams import franchise


def gather(seasons: Iterable[Path]) -> Examples:
    """The archive's games are left out, so that no bot has seen the games that it plays."""
    archived = {_matchup(listing) for listing in archive.listings()}
    games = [
        Examples.of(game.listing.game, game.listing.season, game.plays)
        for path in seasons
        for game in read_file(path)
        if game.listing.season and _matchup(game.listing) not in archived
    ]
    if not games:
        raise BadSource("The files hold no game of a known season that is not in the archive.")
    return Examples.join(games)


def _matchup(game: Listing) -> tuple[str, frozenset[str]]:
    """Sources differ on a game's id, and on who is at home in a Super Bowl."""
    return game.date, frozenset((franchise(game.away.code), franchise(game.home.code)))
