"""The `sideline` command: one module a subcommand, each imported only when it is used."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from cyclopts import App, CycloptsError

from sideline.core.errors import SidelineError
from sideline.core.text import one_line

app = App(
    name="sideline",
    help="Two football card games for the living room.",
    version=lambda: version("sideline"),
    result_action="return_value",
)
for _name, _summary in {
    "serve": "Serve both games to the phones on this network.",
    "rescue": "Print a one-time link into a league or a room.",
    "play": "Play in the terminal, against bots.",
    "games": "List the football games on hand, or add more.",
    "rule": "Rule every play of a football game.",
    "coach": "Print the coach's odds before each snap.",
    "simulate": "Play bots against each other.",
    "join": "Seat a bot of your own in a room.",
    "replay": "Check a saved game and print it play by play.",
}.items():
    app.command(f"sideline.cli.{_name}:{_name}", name=_name, help=_summary)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command. Every failure that a user can cause is one line on standard error."""
    # At Python's default of 700, collecting garbage takes a tenth of ruling a season.
    gc.set_threshold(20_000)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name in any script must not crash a terminal that cannot show it.
        sys.stdout.reconfigure(errors="replace")
    try:
        app(arguments, exit_on_error=False, print_error=False)
        sys.stdout.flush()
    except CycloptsError as error:
        return _fail(str(error), status=2)
    except SidelineError as error:
        return _fail(str(error))
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Spare it Python's complaint at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}." if error.filename else str(error))
    except KeyboardInterrupt:
        return 130
    return 0


def _fail(message: str, status: int = 1) -> int:
    print(f"sideline: {one_line(message)}", file=sys.stderr)
    return status
