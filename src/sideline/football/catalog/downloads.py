"""Season downloads in the background, which everyone in one process shares and can watch."""

import logging
import threading
import time
from functools import cache
from typing import Literal

import msgspec

from sideline.core.errors import SidelineError
from sideline.core.settings import Settings
from sideline.football.catalog.seasons import Progress, SeasonFiles, check_online, check_season

log = logging.getLogger(__name__)

# Anyone may ask for a game, so neither nflverse nor the server's threads are used without end.
_RETRY_SECONDS = 60
_PATIENCE_SECONDS = 120
_MOST_WAITING = 3


class Season(msgspec.Struct, frozen=True):
    season: int
    state: Literal["absent", "waiting", "downloading", "reading", "ready", "failed"]
    done: int = 0
    """Bytes while downloading, and games while reading."""
    total: int | None = None
    error: str | None = None


class Downloads:
    """One at a time, since reading a season takes much memory."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._files = SeasonFiles(settings)
        self._unfinished: dict[int, Season] = {}
        self._threads: dict[int, threading.Thread] = {}
        self._rests_until: dict[int, float] = {}
        self._starting = threading.Lock()
        self._turn = threading.Lock()
        self._waiting = threading.BoundedSemaphore(_MOST_WAITING)

    def status(self, season: int) -> Season:
        check_season(season)
        if unfinished := self._unfinished.get(season):
            return unfinished
        return Season(season, "ready" if self._files.downloaded(season) else "absent")

    def start(self, season: int) -> Season:
        """Begin to download a season that is absent or stale."""
        with self._starting:
            status = self.status(season)
            stale = status.state == "ready" and not self._settings.offline
            if status.state in ("absent", "failed") or (stale and self._files.is_stale(season)):
                check_online(season, self._settings)
                return self._begin(season)
            return status

    def refresh(self, season: int) -> Season:
        """Download a season, unless that is not allowed or has just been tried, and wait for it."""
        with self._starting:
            state = self.status(season).state
            rested = time.monotonic() >= self._rests_until.get(season, 0)
            if state in ("absent", "ready", "failed") and rested and not self._settings.offline:
                self._rest(season)
                self._begin(season)
            thread = self._threads.get(season)
        if thread and self._waiting.acquire(blocking=False):
            try:
                thread.join(_PATIENCE_SECONDS)
            finally:
                self._waiting.release()
        return self.status(season)

    def _rest(self, season: int) -> None:
        self._rests_until[season] = time.monotonic() + _RETRY_SECONDS

    def _begin(self, season: int) -> Season:
        status = self._unfinished[season] = Season(season, "waiting")
        # A daemon, so that a download never holds up the server's exit.
        self._threads[season] = threading.Thread(target=self._fetch, args=(season,), daemon=True)
        self._threads[season].start()
        return status

    def _fetch(self, season: int) -> None:
        def report(progress: Progress) -> None:
            self._unfinished[season] = Season(season, progress.stage, progress.done, progress.total)

        failure = None
        try:
            with self._turn:
                self._files.fetch(season, report)
        except SidelineError as error:
            failure = str(error)
        except Exception as error:
            log.exception("The %s season could not be added", season)
            cause = error.strerror if isinstance(error, OSError) else "see the server's log"
            failure = f"The {season} season could not be saved: {cause}."
        if failure:
            self._rest(season)
            self._unfinished[season] = Season(season, "failed", error=failure)
        else:
            del self._unfinished[season]


_making = threading.Lock()
_made = cache(Downloads)


def downloads(settings: Settings) -> Downloads:
    with _making:
        return _made(settings)
