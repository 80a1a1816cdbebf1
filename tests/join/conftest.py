import signal
import subprocess
import sys

import pytest

from tests.support.server import Server

BOTS = """
import time
from itertools import cycle
from pathlib import Path

from sideline import quick_count, snap_decisions
from sideline.quick_count.bots import Pro
from sideline.snap_decisions.bots import AllPro


class Quick(Pro):
    def choose(self, view):
        assert type(view) is quick_count.View
        assert quick_count.QuickCount.imagine(view, 1).view(view.seat).hand == view.hand
        return super().choose(view)


class Slow(Quick):
    def choose(self, view):
        while view.quarter > 1 and not Path("go").exists():
            print("Thinking", flush=True)
            time.sleep(0.2)
        return super().choose(view)


class Snap(AllPro):
    def choose(self, view):
        assert type(view) is snap_decisions.View
        return super().choose(view)


class First:
    def choose(self, view):
        return view.legal[0]


class Ditherer:
    calls = cycle(["run", "pass"])

    def choose(self, view):
        call = snap_decisions.Predict(next(self.calls))
        return call if call in view.legal else view.legal[0]


class Raiser:
    def choose(self, view):
        return 1 / 0


class Cheat:
    def choose(self, view):
        return quick_count.Run(99)
"""


class Joined:
    """A real `sideline join` process."""

    def __init__(self, folder, url, code, bot, *flags):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "sideline", "join", url, code, "--bot", bot, *flags],
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            # A test run in the background would pass on its deafness to Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    def says(self, words):
        while words not in (line := self.process.stdout.readline()):
            assert line, self.process.stderr.read()
        return line

    def ends(self):
        _, errors = self.process.communicate(timeout=100)
        return self.process.returncode, errors


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, time_scale=0.01, max_messages_per_second=100_000) as server:
        yield server


@pytest.fixture
def join(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    started = []

    def join(host, bot, *flags):
        started.append(Joined(tmp_path, host.server.url, host.code, bot, "--pause", "0", *flags))
        return started[-1]

    yield join
    for one in started:
        one.process.kill()
        one.process.communicate()
