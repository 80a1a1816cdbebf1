"""The start files when things go wrong. `make check-install ARGS=--starter` has them go right."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a shell")


@pytest.fixture
def download(tmp_path):
    folder = tmp_path / "My games (1)"
    shutil.copytree(ROOT / "tools", folder / "tools")
    for name in ("start-linux.sh", "start-mac.command", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    return folder


@pytest.fixture
def computer(tmp_path):
    """Runs a command on a computer that has only a shell, no internet, and what is `given`."""
    programs = tmp_path / "bin"
    programs.mkdir()
    for name in ("sh", "dirname"):
        (programs / name).symlink_to(shutil.which(name))

    def run(*command, given=(), **environment):
        for name, script in dict(given).items():
            (programs / name).write_text(f"#!/bin/sh\n{script}\n")
            (programs / name).chmod(0o755)
        environment |= {"PATH": str(programs), "PIP_NO_INDEX": "1", "PIP_CONFIG_FILE": os.devnull}
        done = subprocess.run(
            command, env=environment, stdin=subprocess.DEVNULL, capture_output=True, text=True
        )
        return done.returncode, done.stdout + done.stderr

    return run


@pytest.mark.parametrize("file", ["start-linux.sh", "start-mac.command"])
def test_with_no_python_it_says_where_to_get_one(download, computer, file):
    status, said = computer(download / file)
    assert status == 1 and "3.11 or newer" in said and "python.org/downloads" in said


def test_so_does_make_run_with_an_old_python(download, computer):
    old = "import platform, runpy, sys; platform.python_version = lambda: '3.9.6'; "
    old += "platform.python_version_tuple = lambda: ('3', '9', '6'); "
    old += "runpy.run_path(sys.argv[1], run_name='__main__')"
    status, said = computer(sys.executable, "-c", old, download / "tools" / "start.py")
    assert status == 1 and "this is 3.9.6" in said and "python.org/downloads" in said
    assert not (download / ".venv").exists()


def test_a_double_click_on_a_linux_desktop_opens_one_window(download, computer):
    terminal = {"xterm": 'echo window; shift; exec "$@"'}
    _, said = computer(download / "start-linux.sh", given=terminal, DISPLAY="desktop")
    assert said.startswith("window\nSideline needs Python")


def test_with_no_internet_it_says_so_and_tries_again_next_time(download, computer):
    broken = download / ".venv"
    (broken / "bin").mkdir(parents=True)
    (broken / "pyvenv.cfg").touch()
    (broken / "bin" / "python").symlink_to(download / "a python that was removed")
    pythons = {"python3.13": "exit 1", "python3": f'exec "{sys.executable}" "$@"'}
    for _ in range(2):
        status, said = computer(download / "start-linux.sh", given=pythons)
        assert status == 1 and "Step 2 of 3" in said and "Traceback" not in said
        assert "The first start needs the internet" in said
    assert "hatchling" in (broken / "setup.log").read_text()


def test_the_windows_file_has_the_line_endings_that_its_labels_need():
    script = (ROOT / "start-windows.bat").read_bytes()
    assert script.count(b"\n") == script.count(b"\r\n") > 0
