"""What happens in a room without anyone asking: countdowns, bots' moves and the live feed."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

from sideline.core.errors import SidelineError
from sideline.rooms.happenings import BotMove, Happening, Report, Tick
from sideline.rooms.room import Room
from sideline.rooms.runtime.feeds import Feeds
from sideline.rooms.runtime.workers import Workers
from sideline.rooms.table import Feed, Job, Now

log = logging.getLogger(__name__)
RETRY_SECONDS = 1


class Timekeeper:
    """Only the server that owns the room runs one. It acts only when the runner asks it to."""

    def __init__(
        self, wake: Callable[[], None], workers: Workers, feeds: Feeds, time_scale: float
    ) -> None:
        self._wake = wake
        self._workers = workers
        self._feeds = feeds
        self._time_scale = time_scale
        self._alarm: asyncio.TimerHandle | None = None
        self._thinking: asyncio.Task[None] | None = None
        self._bot_move: BotMove | None = None
        self._feed: Feed | None = None
        self._unfollow: Callable[[], object] | None = None
        self._report: Any = None

    def due(self, room: Room, now: Now) -> Happening | None:
        """The next thing to decide. Each is handed out once."""
        if self._bot_move:
            move, self._bot_move = self._bot_move, None
            return move
        report, self._report = self._report, None
        if report is not None and room.table.feed == self._feed:
            return Report(report)
        deadline = room.table.deadline(now)
        return Tick() if deadline is not None and deadline <= now.at else None

    def plan(self, room: Room, moment: Now) -> None:
        """Set the alarm, start a bot thinking and follow the feed, for a room as it is saved."""
        table, now, deadline = room.table, moment.at, room.table.deadline(moment)
        self._follow(table.feed)
        times = [] if deadline is None else [deadline]
        if self._bot_move or self._report is not None:
            times.append(now)
        if not self._thinking and not self._bot_move and (turn := table.next_bot):
            when, seat = turn
            if when <= now:
                self._thinking = asyncio.create_task(self._think(seat, table.bot_job(seat)))
            else:
                times.append(when)
        self._clear_alarm()
        if times:
            # A millisecond late, since a timer may ring that much early.
            wait = (max(0, min(times) - now) * self._time_scale + 1) / 1000
            self._alarm = asyncio.get_running_loop().call_later(wait, self._wake)

    def back_off(self) -> None:
        """A bot's move was refused, most likely as late. Never let that become a busy loop."""
        self._thinking = asyncio.create_task(self._pause(RETRY_SECONDS / 10))

    def rest(self) -> None:
        self._clear_alarm()
        self._follow(None)
        if self._thinking:
            self._thinking.cancel()
        self._thinking = self._bot_move = None

    async def _think(self, seat: int, job: Job) -> None:
        try:
            self._bot_move = BotMove(seat, await self._workers.run(job))
        except Exception as error:
            unexpected = not isinstance(error, SidelineError)
            log.error("A bot could not move: %s", error, exc_info=unexpected)
        await self._pause(0 if self._bot_move else RETRY_SECONDS)

    async def _pause(self, seconds: float) -> None:
        if seconds:
            await asyncio.sleep(seconds)
        self._thinking = None
        self._wake()

    def _follow(self, feed: Feed | None) -> None:
        if feed == self._feed:
            return
        if self._unfollow:
            self._unfollow()
        self._feed, self._report, self._unfollow = feed, None, None
        if feed is not None:
            self._unfollow = self._feeds.follow(feed, self._hear)

    def _hear(self, report: Any) -> None:
        self._report = report
        self._wake()

    def _clear_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
