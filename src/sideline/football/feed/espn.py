"""Asking ESPN's public, unofficial site API. Every failure is a `FeedError`."""

import asyncio
import logging
import re
from collections.abc import Callable
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cache
from typing import TYPE_CHECKING, Final, Self, TypeVar

from sideline.core.errors import SidelineError
from sideline.core.settings import Settings, variable
from sideline.football.broadcast import Broadcast, Fixture, Listing
from sideline.football.feed.reports import FeedError, League, LiveGame, Stage, Week

if TYPE_CHECKING:
    import ssl

    import httpx

log = logging.getLogger(__name__)
Read = TypeVar("Read")

LONGEST_RETRY_AFTER: Final = 3600
_PATHS: Final[dict[League, str]] = {"nfl": "nfl", "college": "college-football"}
# Without these, the college scoreboard has only the ranked teams' games. 90 is all of Division I.
_EVERY_GAME: Final[dict[League, dict[str, str]]] = {
    "nfl": {},
    "college": {"groups": "90", "limit": "300"},
}
_STAGES: Final[dict[Stage, str]] = {"pre": "1", "regular": "2", "post": "3"}


class Espn:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._client: httpx.AsyncClient | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        if self._client:
            await self._client.aclose()
        self._client = None

    async def summary(self, game: LiveGame) -> Broadcast:
        from sideline.football.sources.espn import read_summary

        if not re.fullmatch(r"[0-9]{1,20}", game.game):
            raise FeedError(f"An ESPN game's id is a number, not {game.game!r}.")
        found = await self._get(game.league, "summary", {"event": game.game}, read_summary)
        if found.listing.game != game.game:
            raise FeedError("ESPN sent another game's plays.")
        return found

    async def scoreboard(self, league: League) -> list[Listing]:
        return [fixture.listing for fixture in await self.fixtures(league)]

    async def fixtures(self, league: League, week: Week | None = None) -> list[Fixture]:
        """The games of a week, by default this one."""
        from sideline.football.sources.espn import read_fixtures

        query = dict(_EVERY_GAME[league])
        if week:
            season, stage, number = week
            query |= {"dates": str(season), "seasontype": _STAGES[stage], "week": str(number)}
        return await self._get(league, "scoreboard", query, read_fixtures)

    async def _get(
        self, league: League, page: str, query: dict[str, str], read: Callable[[bytes], Read]
    ) -> Read:
        settings = self._settings
        if settings.offline:
            raise FeedError("Sideline is offline, so it cannot reach ESPN.")
        await asyncio.to_thread(_trust)
        import httpx

        url = f"{settings.espn_url.rstrip('/')}/{_PATHS[league]}/{page}"
        self._client = self._client or _new_client(settings)
        try:
            # One limit for the whole reply, since a trickle passes any limit on each read.
            async with (
                asyncio.timeout(settings.feed_timeout_seconds),
                self._client.stream("GET", url, params=query) as reply,
            ):
                data = await self._body(reply)
        except TimeoutError:
            raise FeedError(
                f"ESPN did not answer within {settings.feed_timeout_seconds:g} seconds."
            ) from None
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            log.info("%s: %r", url, error)
            raise FeedError("ESPN could not be reached.") from None
        try:
            return await asyncio.to_thread(read, data)
        except Exception as error:
            # An undocumented feed can send anything, and a room must play on.
            log.warning("%s: %s", url, error, exc_info=not isinstance(error, SidelineError))
            raise FeedError("ESPN sent something that Sideline cannot read.") from None

    async def _body(self, reply: "httpx.Response") -> bytes:
        if reply.status_code != 200:
            wait = _retry_after(reply.headers.get("retry-after", ""))
            if reply.status_code == 429:
                raise FeedError("ESPN has asked Sideline to slow down.", wait)
            raise FeedError(f"ESPN answered with error {reply.status_code}.", wait)
        body, most = bytearray(), self._settings.max_feed_bytes
        async for chunk in reply.aiter_bytes():
            body += chunk
            if len(body) > most:
                raise FeedError(
                    f"ESPN's reply is over the limit of {most:,} bytes "
                    f"({variable('max_feed_bytes')})."
                )
        return bytes(body)


def _new_client(settings: Settings) -> "httpx.AsyncClient":
    import httpx

    return httpx.AsyncClient(
        timeout=None, follow_redirects=True, headers={"User-Agent": settings.agent}, verify=_trust()
    )


@cache
def _trust() -> "ssl.SSLContext":
    """Loading the certificates takes tens of milliseconds, so every client shares one set."""
    import httpx

    return httpx.create_ssl_context()


def _retry_after(header: str) -> float:
    """The header is a number of seconds or a date."""
    try:
        if re.fullmatch(r"[0-9]+(\.[0-9]+)?", header.strip()):
            seconds = float(header)
        else:
            when = parsedate_to_datetime(header)
            seconds = (when.replace(tzinfo=when.tzinfo or UTC) - datetime.now(UTC)).total_seconds()
    except (ValueError, OverflowError):
        return 0
    return min(max(seconds, 0), LONGEST_RETRY_AFTER)
