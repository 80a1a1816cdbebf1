"""The feeds that this server's rooms follow: one stream of reports each, however many rooms."""

import asyncio
from collections.abc import Callable
from typing import Any

from sideline.core.settings import Settings
from sideline.rooms.table import Feed

Listener = Callable[[Any], None]


class _Stream:
    """It ends only when its next request is due, so rooms that come and go add no requests."""

    def __init__(self, feed: Feed, settings: Settings, ended: Callable[[], object]) -> None:
        self._listeners: dict[object, Listener] = {}
        self._latest: Any = None
        self.task = asyncio.create_task(self._run(feed, settings, ended))

    def listen(self, listener: Listener) -> Callable[[], object]:
        ticket = object()
        self._listeners[ticket] = listener
        if self._latest is not None:
            listener(self._latest)
        return lambda: self._listeners.pop(ticket, None)

    async def _run(self, feed: Feed, settings: Settings, ended: Callable[[], object]) -> None:
        try:
            async for report in feed.reports(settings, lambda: self._listeners):
                self._latest = report
                for listener in list(self._listeners.values()):
                    listener(report)
        finally:
            ended()


class Feeds:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._streams: dict[Feed, _Stream] = {}

    def follow(self, feed: Feed, on_report: Listener) -> Callable[[], object]:
        """Hear every report of a feed, from the latest on, until the result is called."""
        if feed not in self._streams:
            self._streams[feed] = _Stream(feed, self._settings, lambda: self._streams.pop(feed))
        return self._streams[feed].listen(on_report)

    async def close(self) -> None:
        tasks = [stream.task for stream in self._streams.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
