"""Install Sideline in a clean folder outside the checkout, and see that all of it works."""

import argparse
import json
import os
import re
import runpy
import shutil
import signal
import subprocess
import sys
import tomllib
import venv
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

CHECKOUT = Path(__file__).resolve().parents[1]
STATIC = CHECKOUT / "src" / "sideline" / "web" / "static"
slim = runpy.run_path(str(STATIC.parent / "slim.py"))["slim"]
LOWEST_TESTS = (
    "tests/cli/test_play.py",
    "tests/football/sources/test_files.py",
    "tests/football/sources/test_nflverse.py",
    "tests/join/test_join.py::test_quick_count_through_a_crash_a_rematch_and_a_league",
    "tests/quick_count/test_environment.py",
    "tests/simulate/test_gym.py",
    "tests/store/test_contract.py",
    "tests/web/test_guards.py",
    "tests/web/test_limits.py",
    "tests/web/test_routes.py",
)
"""Between them they use every library, and play whole games in a room and in the terminal."""
SERVE = ("--host", "127.0.0.1", "--port", "0")
_open = build_opener(ProxyHandler({})).open


def lowest_versions() -> list[str]:
    """Every library that a user can get, pinned to its lower bound, and the tests' own."""
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    needed = [*project["dependencies"], *extras["postgres"], *extras["pettingzoo"]]
    if unbounded := [one for one in needed if ">=" not in one.partition(";")[0]]:
        sys.exit(f"Give {unbounded[0]} a lower bound in pyproject.toml.")
    testing = [one for one in extras["test"] if not re.search("sideline|playwright|selenium", one)]
    return [one.replace(">=", "==", 1) for one in needed] + testing


def install(folder: Path, from_git: bool, libraries: list[str]) -> Path:
    """Returns the folder of the new environment's programs."""
    venv.create(folder / "venv", with_pip=True)
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pip = [programs / "python", "-m", "pip", "--quiet"]
    if from_git:
        package = f"git+{CHECKOUT.as_uri()}"
    else:
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, CHECKOUT], check=True)
        (package,) = map(str, folder.glob("*.whl"))
    subprocess.run([*pip, "install", package, *libraries], check=True)
    return programs


@contextmanager
def serving(*command: str | Path, **environment: str) -> Iterator[tuple[str, str]]:
    """A server's address, and all that it printed before it was ready."""
    with subprocess.Popen(
        [*command, *SERVE],
        env=os.environ | environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
    ) as server:
        try:
            printed = ""
            while "is ready at" not in (line := server.stdout.readline()):
                expect(line, f"a server that starts. It printed:\n{printed}")
                printed += line
            yield line.split()[-1], printed
        finally:
            if os.name == "nt":
                server.terminate()
            elif server.poll() is None:
                os.killpg(server.pid, signal.SIGTERM)
            server.communicate()


def expect(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"The installed Sideline lacks {what}.")


def check_commands(sideline: Path) -> None:
    def lines(*arguments: str) -> list[Any]:
        printed = subprocess.check_output([sideline, *arguments, "--json"])
        return [json.loads(line) for line in printed.splitlines()]

    games = lines("games")
    expect(len(games) == 110, "the archive")
    expect(len(lines("rule", games[0]["game"])) > 100, "an archived game's plays")
    expect(0 < lines("coach", games[0]["game"])[0]["pass"] < 1, "the coach")
    (match,) = lines("simulate", "quick-count", "--bots", "allpro,pro", "--games", "2")
    expect(match["games"] == 2, "the bots")


def check_server(url: str) -> None:
    def ask(path: str, body: Any = None, token: str = "") -> Any:
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        data = body and json.dumps(body).encode()
        return json.load(_open(Request(url + path, data, headers)))

    for game in ("snap-decisions", "quick-count"):
        room = ask("/api/rooms", {"game": game, "solo": True})
        state = ask(f"/api/rooms/{room['code']}/state", token=room["token"])
        expect(state["room"]["phase"] == "playing", game)
    expect(len(ask("/api/learn/course")["lessons"]) == 9, "the lessons")
    for file in STATIC.rglob("*.*"):
        if file.suffix != ".ts":
            name = file.relative_to(STATIC).as_posix()
            written = slim(file.read_bytes(), file.suffix)
            expect(_open(f"{url}/static/{name}").read() == written, name)


def check_package(folder: Path, from_git: bool, lowest: bool) -> None:
    programs = install(folder, from_git, lowest_versions() if lowest else [])
    check_commands(programs / "sideline")
    with serving(programs / "sideline", "serve") as (url, _):
        check_server(url)
    if lowest:
        tests = [programs / "python", "-m", "pytest", "-q", *LOWEST_TESTS]
        expect(subprocess.call(tests, cwd=CHECKOUT) == 0, "something at its lowest versions")


def check_starter(folder: Path) -> None:
    """As a family would: a new download, a second game day, and a folder that has been moved."""
    download = folder / "Dad's jeux & café (1)"
    shutil.copytree(CHECKOUT, download, ignore=shutil.ignore_patterns(".*", "node_modules"))
    opened, browser = folder / "opened", folder / "browser"
    os.mkfifo(opened)
    browser.write_text(f'#!/bin/sh\nprintf %s "$1" > "{opened}"\n')
    browser.chmod(0o755)

    def start(*command: str | Path) -> str:
        no_desktop = {"DISPLAY": "", "WAYLAND_DISPLAY": ""}
        with serving(*command, BROWSER=str(browser), **no_desktop) as (url, printed):
            shown = subprocess.check_output(["cat", opened], text=True, timeout=120)
            expect(shown == url, "its page in the browser")
            check_server(url)
        return printed

    expect("getting litestar" in start(download / "start-linux.sh"), "progress as it sets up")
    expect(start(download / "start-mac.command") == "", "a second start with no setting up")
    moved = download.rename(folder / "moved")
    expect("Setting" in start(moved / "start-linux.sh"), "setting up again after a move")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    flag = partial(parser.add_mutually_exclusive_group().add_argument, action="store_true")
    flag("--git", help="install the last commit, not a wheel")
    flag("--lowest", help="install each library's lowest allowed version, and run some tests too")
    flag("--starter", help="set up and serve by the files that people double-click")
    given = parser.parse_args()
    with TemporaryDirectory() as folder, chdir(folder):
        os.environ.update(SIDELINE_DATA=str(Path(folder, "data")), SIDELINE_OFFLINE="true")
        if given.starter:
            check_starter(Path(folder))
        else:
            check_package(Path(folder), given.git, given.lowest)
    print("The installed Sideline serves both games, with the archive and the lessons.")


if __name__ == "__main__":
    main()
