"""One place to list and load a game, wherever it came from. Every method blocks on the disk."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from sideline.core.settings import Settings
from sideline.football.broadcast import Broadcast, Listing
from sideline.football.catalog.downloads import downloads
from sideline.football.catalog.seasons import Progress, SeasonFiles, check_season, seasons
from sideline.football.catalog.shelf import BadStoredGame, Shelf
from sideline.football.catalog.shelving import shelve
from sideline.football.catalog.twins import meeting, with_times_of
from sideline.football.sources import UnknownGame, archive
from sideline.football.sources.nflverse.games import NAMED_GAME

FIRST_TIMED_SEASON = 2003


class Catalog:
    """An added game takes the place of an earlier one with its id, but never of the archive's."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._shelf = Shelf(settings.games_folder)
        self._seasons = SeasonFiles(settings)

    def listings(self) -> list[Listing]:
        """Newest first."""
        by_id = {found.game: found for found in (*self._shelf.listings(), *archive.listings())}
        return sorted(by_id.values(), key=lambda found: (found.date, found.game), reverse=True)

    def load(self, game: str, *, with_times: bool = False) -> Broadcast:
        """A game on hand. A downloaded season under way that lacks it is brought up to date.

        `with_times` also downloads the game's season if that holds the game or the times of its
        snaps. Where times cannot be had, the game comes without them.
        """
        if any(found.game == game for found in archive.listings()):
            found = archive.load(game)
            return self._with_its_seasons_times(found) if with_times else found
        if not self._shelf.has(game):
            self._look_for(game, in_a_new_season=with_times)
        elif with_times and (season := self._kept_before_times(game)):
            downloads(self._settings).refresh(season)
        return self._shelf.load(game)

    def add(self, path: Path | str) -> list[Listing]:
        """Keep every game of a play-by-play file, or none if the file cannot be read."""
        return shelve(Path(path), self._settings, lambda _: None)

    def downloaded(self, season: int) -> datetime | None:
        """When the season was last downloaded, if it has been."""
        return self._seasons.downloaded(season)

    def add_season(
        self,
        season: int,
        report: Callable[[Progress], None] = lambda _: None,
        *,
        again: bool = False,
    ) -> list[Listing]:
        """A season's games, from nflverse the first time or `again`, and otherwise from disk."""
        check_season(season)
        if not again and (games := self._seasons.games(season)):
            on_hand = {found.game: found for found in self._shelf.listings()}
            if all(game in on_hand for game in games):
                return [on_hand[game] for game in games]
        return self._seasons.fetch(season, report)

    def _look_for(self, game: str, *, in_a_new_season: bool) -> None:
        reason = f"There is no game {game!r}. `sideline games` lists the games on hand."
        season = _season_of(game)
        if season and not self._settings.offline:
            on_hand = self._seasons.downloaded(season)
            if self._seasons.may_have_grown(season) if on_hand else in_a_new_season:
                status = downloads(self._settings).refresh(season)
                if status.state != "ready":
                    reason = status.error or f"The {season} season is still on its way. Try again."
        if not self._shelf.has(game):
            raise UnknownGame(reason)

    def _kept_before_times(self, game: str) -> int | None:
        """The season of a downloaded game that was kept without its source's rows."""
        season = _season_of(game)
        if season and season >= FIRST_TIMED_SEASON and game in self._seasons.games(season):
            return None if self._shelf.has_original(game) else season
        return None

    def _with_its_seasons_times(self, game: Broadcast) -> Broadcast:
        timed, season = self._with_a_twins_times(game), game.listing.season
        if season and not timed.has_times and self._seasons.is_wanted(season):
            downloads(self._settings).refresh(season)
            return self._with_a_twins_times(game)
        return timed

    def _with_a_twins_times(self, game: Broadcast) -> Broadcast:
        same = meeting(game.listing)
        for twin in self._shelf.listings():
            with suppress(BadStoredGame):
                if meeting(twin) == same and not game.has_times:
                    game = with_times_of(self._shelf.load(twin.game), game)
        return game


def _season_of(game: str) -> int | None:
    named = NAMED_GAME.fullmatch(game)
    return int(named[1]) if named and int(named[1]) in seasons() else None
