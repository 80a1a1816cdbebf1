"""Putting a file's games on the shelf.

A season is read in a process of its own, since seconds of Python in a server's thread would slow
every room.
"""

from collections.abc import Callable, Iterator
from pathlib import Path

import msgspec

from sideline.core.errors import LimitExceeded, SidelineError
from sideline.core.helpers import helper_lines
from sideline.core.settings import Settings
from sideline.football.broadcast import Broadcast, Listing
from sideline.football.catalog.shelf import Shelf
from sideline.football.sources import BadSource
from sideline.football.sources.files import read_originals
from sideline.football.sources.original import Original

_ERRORS = {kind.__name__: kind for kind in (BadSource, LimitExceeded)}


class Failure(msgspec.Struct):
    kind: str
    reason: str


def shelve(path: Path, settings: Settings, report: Callable[[int], None]) -> list[Listing]:
    """Keep every game of a file, or none. `report` is told how many have been read."""

    def played() -> Iterator[tuple[Broadcast, Original]]:
        for count, (game, original) in enumerate(read_originals(path, settings), 1):
            if game.plays:
                yield game, original
            report(count)

    if added := Shelf(settings.games_folder).put(played()):
        return added
    raise SidelineError(f"{path.name} has no plays, so there is nothing to add.")


def shelve_apart(path: Path, settings: Settings, report: Callable[[int], None]) -> list[Listing]:
    # Only what reading needs: a database's password must not show in a list of processes.
    needed = (settings.data_folder, settings.max_file_bytes, settings.max_game_rows)
    for line in helper_lines(f"{__name__}_helper", path, *needed):
        match msgspec.json.decode(line, type=int | list[Listing] | Failure):
            case int(count):
                report(count)
            case list(added):
                return added
            case Failure(kind, reason):
                raise _ERRORS.get(kind, SidelineError)(reason)
    raise AssertionError("The helper ends with its games or a failure.")
