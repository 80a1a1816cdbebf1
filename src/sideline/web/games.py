"""Routes for picking a football game: the games on hand, and nflverse seasons to download."""

import msgspec
from litestar import Router, get, post
from litestar.datastructures import State

from sideline.football.broadcast import Listing
from sideline.football.catalog import Catalog, seasons
from sideline.football.catalog.downloads import Season, downloads
from sideline.football.catalog.play_offs import recent_play_offs
from sideline.football.catalog.seasons import SeasonFiles
from sideline.football.catalog.twins import meeting
from sideline.football.openings import Opening, openings
from sideline.football.sources import archive


class Games(msgspec.Struct):
    games: list[Listing]


class Seasons(msgspec.Struct):
    offline: bool
    seasons: list[Season]


@get("/games", sync_to_thread=True)
def list_games(state: State, season: int | None = None) -> Games:
    listings = _without_twins(Catalog(state.settings).listings())
    return Games([found for found in listings if season in (None, found.season)])


def _without_twins(listings: list[Listing]) -> list[Listing]:
    """A downloaded season has the archive's play-offs again, under other ids."""
    archived = {meeting(found): found.game for found in archive.listings()}
    return [found for found in listings if archived.get(meeting(found), found.game) == found.game]


@get("/play-offs", sync_to_thread=True)
def list_play_offs(state: State) -> Games:
    """Recent play-off games that downloading their season would bring."""
    files, games = SeasonFiles(state.settings), () if state.settings.offline else recent_play_offs()
    wanted = {year for year in {game.season for game in games} if year and files.is_wanted(year)}
    return Games([game for game in games if game.season in wanted])


@get("/openings", sync_to_thread=True)
def list_openings() -> list[Opening]:
    """The archive's close fourth quarters, late drives and whole games, with no endings."""
    return openings()


@get("/seasons", sync_to_thread=True)
def list_seasons(state: State) -> Seasons:
    status = downloads(state.settings).status
    return Seasons(state.settings.offline, [status(year) for year in reversed(seasons())])


@get("/seasons/{season:int}", sync_to_thread=True)
def poll_season(state: State, season: int) -> Season:
    return downloads(state.settings).status(season)


@post("/seasons/{season:int}", status_code=202, sync_to_thread=True)
def download_season(state: State, season: int) -> Season:
    return downloads(state.settings).start(season)


router = Router(
    "/api",
    route_handlers=[
        list_games,
        list_play_offs,
        list_openings,
        list_seasons,
        poll_season,
        download_season,
    ],
)
