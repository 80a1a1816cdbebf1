"""Running one of Sideline's own modules in a process apart, and reading what it prints."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress

from sideline.core.errors import SidelineError


class HelperDied(SidelineError):
    def __init__(self, status: int) -> None:
        super().__init__(f"The process that reads the file stopped with status {status}.")
        self.status = status


def helper_lines(module: str, *arguments: object) -> Iterator[bytes]:
    """The helper gives way to the rooms, and is ended as soon as nobody reads it."""
    with subprocess.Popen(
        [sys.executable, "-P", "-m", module, *map(str, arguments)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
    ) as helper:
        try:
            if sys.platform != "win32":
                with suppress(OSError):
                    os.setpriority(os.PRIO_PROCESS, helper.pid, 10)
            yield from helper.stdout or ()
            if status := helper.wait():
                raise HelperDied(status)
        finally:
            helper.kill()
