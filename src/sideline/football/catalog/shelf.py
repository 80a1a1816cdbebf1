"""A folder of games. Each is a gzipped file of two JSON lines: a header, then the game.

A game is kept both as plays and in its source's words, which are read afresh at each load.
"""

import gzip
import hashlib
import logging
import os
import re
import shutil
import tempfile
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path

import msgspec

from sideline.core.errors import SidelineError
from sideline.football.broadcast import Broadcast, Listing
from sideline.football.sources.original import Original

FORMAT = 1
_SUFFIX = ".jsonl.gz"
_ABANDONED_SECONDS = 24 * 60 * 60

log = logging.getLogger(__name__)


class BadStoredGame(SidelineError):
    """A game in the data folder is damaged, or from a newer Sideline."""


class _Version(msgspec.Struct):
    format: int


class _Header(_Version):
    listing: Listing


class _Kept(msgspec.Struct):
    original: Original | None = None
    """The first release kept the plays alone."""


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def listings(self) -> list[Listing]:
        """One damaged file is reported in the log, and hides no other game."""
        found = []
        for path in self.folder.glob(f"*{_SUFFIX}"):
            try:
                stat = path.stat()
                found.append(_listing(path, stat.st_ino, stat.st_mtime_ns, stat.st_size))
            except (BadStoredGame, OSError) as error:
                log.warning("%s", error)
        return found

    def has(self, game: str) -> bool:
        return (self.folder / _file_name(game)).exists()

    def has_original(self, game: str) -> bool:
        with suppress(BadStoredGame), _opened(self.folder / _file_name(game)) as (_, rest):
            return msgspec.json.decode(rest.read(), type=_Kept).original is not None
        return False

    def load(self, game: str) -> Broadcast:
        with _opened(self.folder / _file_name(game)) as (_, rest):
            line = rest.read()
            # Should today's reader refuse what an earlier one took, that one's plays still stand.
            with suppress(SidelineError, msgspec.ValidationError):
                if original := msgspec.json.decode(line, type=_Kept).original:
                    return original.read()
            return msgspec.json.decode(line, type=Broadcast)

    def put(self, games: Iterable[tuple[Broadcast, Original]]) -> list[Listing]:
        """Keep these games, in place of any with the same ids. If reading one fails, keep none."""
        listings: dict[str, Listing] = {}
        with self.scratch() as scratch:
            for broadcast, original in games:
                name = _file_name(broadcast.listing.game)
                _write(scratch / name, broadcast, original)
                listings[name] = broadcast.listing
            for name in listings:
                (scratch / name).replace(self.folder / name)
        return list(listings.values())

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """A temporary folder on the same disk, from which a file moves in with one rename."""
        self.folder.mkdir(parents=True, exist_ok=True)
        for left in self.folder.glob(".partial-*"):
            with suppress(OSError):
                if time.time() - left.stat().st_mtime > _ABANDONED_SECONDS:
                    shutil.rmtree(left)
        with tempfile.TemporaryDirectory(prefix=".partial-", dir=self.folder) as folder:
            yield Path(folder)


def _file_name(game: str) -> str:
    # An id comes from a user's file, so only its tame characters reach the name.
    digest = hashlib.sha256(game.encode(errors="replace")).hexdigest()[:12]
    return f"{re.sub(r'[^A-Za-z0-9_]', '_', game)[:40]}-{digest}{_SUFFIX}"


# With every season on hand, a server would otherwise unpack 7,000 files for each list.
@lru_cache(maxsize=2**14)
def _listing(path: Path, *_version: int) -> Listing:
    with _opened(path) as (header, _):
        return header.listing


def _write(path: Path, broadcast: Broadcast, original: Original) -> None:
    game = msgspec.structs.asdict(broadcast) | {"original": original}
    lines = (_Header(FORMAT, broadcast.listing), game)
    with path.open("wb") as file:
        file.write(gzip.compress(msgspec.json.Encoder().encode_lines(lines), 6, mtime=0))
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def _opened(path: Path) -> Iterator[tuple[_Header, gzip.GzipFile]]:
    try:
        with gzip.open(path) as file:
            line = file.readline()
            if (found := msgspec.json.decode(line, type=_Version).format) > FORMAT:
                raise BadStoredGame(
                    f"{path} has format {found}, and this Sideline reads up to format {FORMAT}. "
                    "Upgrade Sideline to open it."
                )
            yield msgspec.json.decode(line, type=_Header), file
    except (OSError, EOFError, zlib.error, msgspec.DecodeError, UnicodeError) as error:
        raise BadStoredGame(f"{path} cannot be read ({error}). Add that game again.") from None
