"""A real `sideline serve` process on loopback."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

import psutil

from tests.support.seeded import dealing


class Server:
    """Keyword arguments are settings. A traceback in its log fails the test when it ends."""

    def __init__(self, folder, *, launcher=(), **settings):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.settings = {"data": self.folder / "data", "offline": True} | settings
        self.port = self.settings.pop("port", 0)
        self.launcher = list(launcher)
        self.process = None
        self._log = self.folder / "server.log"
        self._log.touch()

    def __enter__(self):
        return self.start()

    def __exit__(self, failure, *_):
        self.stop()
        if failure:
            print(self.log())
        else:
            assert "Traceback" not in self.log(), self.log()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        """Start, on the same port as before if there was one."""
        environment = {k: v for k, v in os.environ.items() if not k.startswith("SIDELINE_")}
        environment |= {f"SIDELINE_{k.upper()}": str(v) for k, v in self.settings.items()}
        command = ["-m", "sideline", "serve", "--host", "127.0.0.1", "--port", str(self.port)]
        logged = len(self.log())
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self.launcher, sys.executable, *command],
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        while not re.search("is ready at", self.log()[logged:]):
            assert self.process.poll() is None, self.log()
            time.sleep(0.01)
        sockets = psutil.Process(self.process.pid).net_connections("tcp")
        (self.port,) = (one.laddr.port for one in sockets if one.status == psutil.CONN_LISTEN)
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(20)
        finally:
            self.kill()

    def restart(self):
        """A crash, and a new process."""
        self.kill()
        return self.start()

    def log(self):
        return self._log.read_text(encoding="utf-8", errors="replace")


class SeededServer(Server):
    """For tests of screens, whose layout depends on the cards."""

    def __init__(self, folder, **settings):
        super().__init__(folder, launcher=dealing(), **settings)
