"""Set Sideline up in this folder if need be, then serve it. Arguments go to `sideline serve`.

The three start files and `make run` all end here. It uses only the standard library, and no syntax
newer than Python 3.6, so that an old Python can say that it is too old.
"""

import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[1]
VENV = FOLDER / os.environ.get("SIDELINE_VENV", ".venv")
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / ".installed"
LOG = VENV / "setup.log"


def check_python() -> None:
    if tuple(map(int, platform.python_version_tuple()[:2])) < (3, 11):
        sys.exit(
            f"Sideline needs Python 3.11 or newer, and this is {platform.python_version()}.\n"
            "Get it free at https://www.python.org/downloads/ and then start Sideline again."
        )


def wanted() -> str:
    """An install holds until the libraries change or the folder is moved."""
    return hashlib.sha256(bytes(FOLDER) + (FOLDER / "pyproject.toml").read_bytes()).hexdigest()


def can_import(module: str) -> bool:
    """The environment breaks when the Python that made it is upgraded or removed."""
    try:
        command = [PYTHON, "-I", "-c", f"import {module}"]
        return subprocess.call(command, stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def is_set_up() -> bool:
    return STAMP.is_file() and STAMP.read_text() == wanted() and can_import("sideline")


def make_environment() -> None:
    if not find_spec("ensurepip"):
        sys.exit("This Python lacks a part that Sideline needs. Run: sudo apt install python3-venv")
    if (VENV / "pyvenv.cfg").exists():
        shutil.rmtree(VENV)
    VENV.mkdir(exist_ok=True)
    if subprocess.call([sys.executable, "-m", "venv", VENV]):
        sys.exit(f"Python could not make its environment in {VENV}, for the reason above.")


def install() -> None:
    """One short line a library, with all that pip says kept in the log."""
    pip = [PYTHON, "-X", "utf8", "-m", "pip", "install", "--no-input", "--prefer-binary"]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with (
        LOG.open("wb") as log,
        subprocess.Popen([*pip, "-e", ".", "--retries", "2"], cwd=FOLDER, **output) as run,
    ):
        for line in run.stdout:
            log.write(line)
            words = line.decode(errors="replace").split()
            if line.startswith(b"Collecting "):
                say("  getting " + re.split(r"[^\w.-]", words[1])[0])
            elif line.startswith(b"Installing collected"):
                say("  putting them in place")
            elif words[:1] == ["ERROR:"]:
                say("  " + " ".join(words))
    if run.returncode:
        sys.exit(
            "Sideline could not get its libraries. The first start needs the internet:\n"
            f"check that, and start it again. The details are in {LOG}"
        )


def set_up() -> None:
    say("Setting Sideline up. This happens once, needs the internet, and takes a minute or two.")
    say("Step 1 of 3: making room for its libraries")
    if not can_import("pip"):
        make_environment()
    say("Step 2 of 3: fetching them")
    install()
    STAMP.write_text(wanted())
    say("Step 3 of 3: starting\n")


def serve() -> None:
    arguments = sys.argv[1:]
    if not {"--open", "--no-open"} & set(arguments):
        arguments.append("--open")
    command = [str(PYTHON), "-m", "sideline", "serve", *arguments]
    if os.name == "nt":  # Its `exec` would hand the window back while the server still ran.
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def say(line: str) -> None:
    print(line, flush=True)


if __name__ == "__main__":
    check_python()
    try:
        if not is_set_up():
            set_up()
        serve()
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(
            f"Sideline could not set itself up: {error}\n"
            "Put its folder somewhere of your own with free space, such as Documents."
        )
