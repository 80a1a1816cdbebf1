"""Fetching a season's play-by-play from nflverse, and knowing which seasons are on hand."""

import logging
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Literal

import msgspec

from sideline.core.errors import LimitExceeded, SidelineError
from sideline.core.settings import Settings, variable
from sideline.football.broadcast import Listing
from sideline.football.catalog.shelf import Shelf
from sideline.football.catalog.shelving import shelve_apart

log = logging.getLogger(__name__)

FIRST_SEASON = 1999
# nflverse adds each week's games to the latest season. Anyone may ask, so not too often.
_FRESH = timedelta(hours=1)


class Progress(msgspec.Struct, frozen=True):
    stage: Literal["downloading", "reading"]
    done: int
    """Bytes while downloading, then games."""
    total: int | None = None


def seasons(today: date | None = None) -> range:
    """Every season that has kicked off. A season is named for the year of its September."""
    today = today or date.today()
    return range(FIRST_SEASON, today.year + (today.month >= 9))


def check_season(season: int) -> None:
    if season not in (known := seasons()):
        raise SidelineError(f"nflverse has the seasons {known[0]} to {known[-1]}, not {season}.")


def check_online(season: int, settings: Settings) -> None:
    if settings.offline:
        raise SidelineError(f"Sideline is offline, so it cannot download the {season} season.")


class SeasonFiles:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._shelf = Shelf(settings.games_folder)

    def downloaded(self, season: int) -> datetime | None:
        try:
            return datetime.fromtimestamp(self._receipt(season).stat().st_mtime, UTC)
        except OSError:
            return None

    def games(self, season: int) -> list[str]:
        try:
            return self._receipt(season).read_text("utf-8", "replace").splitlines()
        except OSError:
            return []

    def may_have_grown(self, season: int) -> bool:
        """Whether it was downloaded before it was over."""
        when = self.downloaded(season)
        return when is not None and when < datetime(season + 1, 3, 1, tzinfo=UTC)

    def is_wanted(self, season: int) -> bool:
        """Whether a download would bring more: it is absent, unfinished, or kept as plays alone."""
        games = self.games(season)
        return not games or self.may_have_grown(season) or not self._shelf.has_original(games[-1])

    def is_stale(self, season: int) -> bool:
        when = self.downloaded(season)
        return self.is_wanted(season) and not (when and datetime.now(UTC) - when < _FRESH)

    def fetch(self, season: int, report: Callable[[Progress], None]) -> list[Listing]:
        with self._shelf.scratch() as scratch:
            path = download(season, scratch, self._settings, report)
            report(Progress("reading", 0))
            added = shelve_apart(path, self._settings, lambda n: report(Progress("reading", n)))
        self._receipt(season).write_text("".join(f"{found.game}\n" for found in added), "utf-8")
        return added

    def _receipt(self, season: int) -> Path:
        """The ids of a downloaded season's games, one a line."""
        return self._shelf.folder / f"season-{season}.downloaded"


def download(
    season: int, folder: Path, settings: Settings, report: Callable[[Progress], None]
) -> Path:
    import httpx

    check_online(season, settings)
    path = folder / f"play_by_play_{season}.parquet"
    url = f"{settings.nflverse_url.rstrip('/')}/{path.name}"
    timeout = settings.feed_timeout_seconds
    try:
        with (
            httpx.stream("GET", url, follow_redirects=True, timeout=timeout) as reply,
            path.open("wb") as file,
        ):
            if reply.status_code == httpx.codes.NOT_FOUND:
                raise SidelineError(f"nflverse has no file for the {season} season.")
            if reply.status_code != httpx.codes.OK:
                raise SidelineError(
                    f"nflverse answered {reply.status_code} for the {season} season. "
                    "Try again later."
                )
            length = reply.headers.get("content-length", "")
            total = int(length) if length.isdecimal() else None
            _check_size(total or 0, season, settings)
            for chunk in reply.iter_bytes():
                _check_size(file.tell() + len(chunk), season, settings)
                file.write(chunk)
                report(Progress("downloading", reply.num_bytes_downloaded, total))
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        log.warning("%s: %r", url, error)
        if isinstance(error, httpx.TimeoutException):
            cause = "it timed out"
        else:
            cause = "the connection was lost" if path.exists() else "nflverse cannot be reached"
        raise SidelineError(
            f"The {season} season could not be downloaded: {cause}. "
            "Check the internet connection, and try again."
        ) from None
    return path


def _check_size(size: int, season: int, settings: Settings) -> None:
    if size > settings.max_file_bytes:
        raise LimitExceeded(
            f"The {season} season is larger than the limit of {settings.max_file_bytes:,} bytes "
            f"({variable('max_file_bytes')})."
        )
