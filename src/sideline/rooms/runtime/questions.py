"""Slow answers, such as a review. They wait their turn, and leave a worker free for the bots."""

import asyncio
import pickle
from collections import Counter, OrderedDict
from collections.abc import Callable
from functools import partial
from typing import Any, Final

import msgspec

from sideline.core.errors import LimitExceeded
from sideline.core.records import Record
from sideline.core.settings import Settings, variable
from sideline.rooms.runtime.workers import Workers
from sideline.rooms.table import Job
from sideline.store import Store

_KEPT: Final = 32
_LONG_RECORD: Final = 40_000
"""Bytes. Even a quick look at a longer one would hold up other rooms."""


class Questions:
    def __init__(self, workers: Workers, store: Store, settings: Settings) -> None:
        self._workers = workers
        self._store = store
        self._most = settings.max_questions
        self._turns = asyncio.Semaphore(workers.count - 1)
        self._waiting: Counter[str] = Counter()
        self._kept: OrderedDict[bytes, bytes] = OrderedDict()

    async def answer(self, job: Job, asker: str) -> bytes:
        """As JSON. One that is cancelled before its turn costs nothing."""
        if not job.slow and not job.record:
            return msgspec.json.encode(job.run())
        key = pickle.dumps((job.run, job.record))
        if key in self._kept:
            return self._kept[key]
        if self._waiting[asker] >= self._most:
            raise LimitExceeded(
                f"{self._most} answers are being worked out already "
                f"({variable('max_questions')}). Ask again in a moment."
            )
        self._waiting[asker] += 1
        try:
            return await self._work_out(job, key)
        finally:
            self._waiting -= Counter([asker])

    async def _work_out(self, job: Job, key: bytes) -> bytes:
        record = await self._store.read_file(job.record) if job.record else None
        work = partial(_as_json, job.run, record)
        if not job.slow and len(record or b"") < _LONG_RECORD:
            return self._keep(key, work())
        await self._turns.acquire()
        # A worker cannot be stopped, so its turn lasts even if the asker goes.
        running = asyncio.create_task(self._in_a_worker(work, key))
        running.add_done_callback(lambda done: done.cancelled() or done.exception())
        return await asyncio.shield(running)

    async def _in_a_worker(self, work: Callable[[], bytes], key: bytes) -> bytes:
        try:
            return self._kept.get(key) or self._keep(key, await self._workers.run(Job(work, True)))
        finally:
            self._turns.release()

    def _keep(self, key: bytes, answer: bytes) -> bytes:
        self._kept[key] = answer
        if len(self._kept) > _KEPT:
            self._kept.popitem(last=False)
        return answer


def _as_json(run: Callable[..., Any], record: bytes | None) -> bytes:
    return msgspec.json.encode(run() if record is None else run(Record.from_json(record)))
