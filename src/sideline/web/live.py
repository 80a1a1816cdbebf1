"""The route that lists ESPN's games of a week. It gives no scores."""

import asyncio
import time
from typing import Annotated, Final

import msgspec
from litestar import Router, get
from litestar.datastructures import State
from litestar.params import Parameter

from sideline.core.errors import SidelineError
from sideline.core.settings import Settings
from sideline.football.broadcast import Fixture, Status
from sideline.football.feed import FeedError, League
from sideline.football.feed.espn import Espn
from sideline.football.feed.reports import Stage, Week
from sideline.web.limits import Rate

# Multiples of `poll_seconds`. Anyone may ask, and ESPN is not asked each time.
_KEEP_GAMES: Final = 6
_KEEP_FAILURE: Final = 1
_MOST_KEPT: Final = 64
_ORDER: Final[dict[Status, int]] = {"playing": 0, "halftime": 0, "pregame": 1, "final": 2}


class LiveGames(msgspec.Struct, frozen=True):
    games: list[Fixture]
    """Those under way come first."""


class Scoreboard:
    def __init__(self, league: League, week: Week | None, settings: Settings) -> None:
        self._league = league
        self._week = week
        self._settings = settings
        self._turn = asyncio.Lock()
        self._answer: LiveGames | str = ""
        self._fresh_until = 0.0

    async def games(self) -> LiveGames:
        async with self._turn:
            if time.monotonic() >= self._fresh_until:
                await self._refresh()
        if isinstance(self._answer, str):
            raise SidelineError(self._answer)
        return self._answer

    async def _refresh(self) -> None:
        poll = self._settings.poll_seconds
        try:
            async with Espn(self._settings) as espn:
                games = await espn.fixtures(self._league, self._week)
        except FeedError as error:
            self._answer, keep = str(error), max(error.retry_after, _KEEP_FAILURE * poll)
        else:
            games.sort(key=lambda game: (_ORDER[game.status], game.listing.kickoff))
            self._answer, keep = LiveGames(games), _KEEP_GAMES * poll
        self._fresh_until = time.monotonic() + keep


class Scoreboards:
    """The weeks last asked for. Only so many others may be asked of ESPN in a minute."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._new_weeks = Rate(settings, "max_weeks_per_minute", 60, "weeks of games")
        self._kept: dict[tuple[League, Week | None], Scoreboard] = {}

    def of(self, league: League, week: Week | None) -> Scoreboard:
        if week and (league, week) not in self._kept:
            self._new_weeks.count()
        board = self._kept.pop((league, week), None) or Scoreboard(league, week, self._settings)
        self._kept[league, week] = board
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return board


@get("/live/{league:str}")
async def list_live_games(
    state: State,
    league: League,
    season: Annotated[int | None, Parameter(ge=1999, le=2200)] = None,
    week: Annotated[int | None, Parameter(ge=1, le=20)] = None,
    stage: Stage = "regular",
) -> LiveGames:
    """This week's games, or those of a `season` and `week`. Each stage counts its weeks from 1."""
    if (season is None) != (week is None):
        raise SidelineError("Give both a season and a week, or neither.")
    boards: Scoreboards = state.setdefault("scoreboards", Scoreboards(state.settings))
    return await boards.of(league, Week(season, stage, week) if season and week else None).games()


router = Router("/api", route_handlers=[list_live_games])
