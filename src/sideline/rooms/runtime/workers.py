"""Slow work, such as a bot's search, in other processes so that it delays no room."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any

from sideline.core.errors import SidelineError
from sideline.rooms.table import Job


class Workers:
    def __init__(self) -> None:
        self.count = min(4, max(2, (os.cpu_count() or 1) - 1))
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Job) -> Any:
        if not job.slow:
            return job.run()
        if self._pool is None:
            self._pool = ProcessPoolExecutor(
                max_workers=self.count,
                mp_context=multiprocessing.get_context("spawn"),
                initializer=_end_with_the_server,
            )
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job.run)
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
            raise SidelineError("That was interrupted. Try again.") from None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None


def _end_with_the_server() -> None:
    """A worker would otherwise outlive a server that was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)  # The rooms come first.

    def wait() -> None:
        if server := multiprocessing.parent_process():
            server.join()
        os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
