"""Other people's programs, which tests run on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest


def program(name, package, *folders):
    """A missing one skips the test, except in CI, which must run them all."""
    path = os.pathsep.join([os.environ.get("PATH", ""), *map(str, folders)])
    if found := shutil.which(name, path=path):
        return Path(found)
    reason = f"no {name} here: install it, as with `apt install {package}`"
    return pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def wait_for(holds, seconds=120):
    end = time.monotonic() + seconds
    while not (found := holds()):
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.05)
    return found


class Daemon:
    """Runs `command` in a home folder of its own, with `files` in it, to listen on `port`."""

    def __init__(self, user=None):
        self.port = free_port()
        self.command, self.files = [], {}
        self._user = user

    def __enter__(self):
        # Not under `tmp_path`, which another user cannot enter.
        self.folder = Path(tempfile.mkdtemp(prefix="sideline-"))
        if self._user:
            shutil.chown(self.folder, self._user)
        for name, text in self.files.items():
            (self.folder / name).write_text(text + "\n", encoding="utf-8")
        return self.start()

    def __exit__(self, failure, *_):
        self.kill()
        if failure:
            print(self.log())
        shutil.rmtree(self.folder)

    def start(self):
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(
                self.command,
                user=self._user,
                cwd=self.folder,
                env={"HOME": str(self.folder)},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        wait_for(self._listening)
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def log(self):
        return (self.folder / "log").read_text(encoding="utf-8", errors="replace")

    def _listening(self):
        assert self.process.poll() is None, self.log()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
