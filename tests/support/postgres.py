"""PostgreSQL and PgBouncer servers of the tests' own, on loopback, to stop and start."""

import asyncio
import os
import shutil
import subprocess
import tempfile
import uuid
from pathlib import Path

import asyncpg

from tests.support.programs import Daemon, free_port, program

# Neither will run as root.
_USER = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


def programs():
    """The folder with `pg_ctl`, which Debian keeps off the PATH."""
    folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    return program("pg_ctl", "postgresql", *folders).resolve().parent


class Postgres:
    def __init__(self):
        self._programs = programs()
        self._folder = Path(tempfile.mkdtemp(prefix="sideline-postgres-"))
        self.port = free_port()

    def __enter__(self):
        if _USER:
            shutil.chown(self._folder, _USER)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=sideline")
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "--wait", "--log=log", "-o", options)

    def crash(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self):
        name = f"test_{uuid.uuid4().hex}"
        asyncio.run(execute(self._url("postgres"), f"CREATE DATABASE {name}"))
        return self._url(name)

    def _url(self, database):
        return f"postgresql://sideline@127.0.0.1:{self.port}/{database}"

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder / "data", *arguments]
        done = subprocess.run(command, user=_USER, cwd=self._folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr


class PgBouncer(Daemon):
    """In front of a new database at `url`. Settings that are not given keep their defaults."""

    def __init__(self, postgres, **settings):
        super().__init__(user=_USER)
        self.url = postgres.new_database().replace(f":{postgres.port}/", f":{self.port}/")
        settings |= {
            "listen_addr": "127.0.0.1",
            "listen_port": self.port,
            "unix_socket_dir": "",
            "auth_type": "trust",
            "auth_file": "users.txt",
        }
        lines = ["[databases]", f"* = host=127.0.0.1 port={postgres.port}", "[pgbouncer]"]
        lines += [f"{name} = {value}" for name, value in settings.items()]
        self.files = {"pgbouncer.ini": "\n".join(lines), "users.txt": '"sideline" ""'}
        self.command = [program("pgbouncer", "pgbouncer", "/usr/sbin"), "pgbouncer.ini"]


async def execute(url, statement):
    db = await asyncpg.connect(url)
    try:
        await db.execute(statement)
    finally:
        await db.close()
