"""Any supported file, recognised by what it holds and never by its name."""

import gzip
import io
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from sideline.core.errors import LimitExceeded
from sideline.core.settings import Settings
from sideline.core.text import one_line
from sideline.football.broadcast import Broadcast, Listing
from sideline.football.sources import espn
from sideline.football.sources.errors import BadSource, UnknownGame
from sideline.football.sources.limits import Limited, check_size
from sideline.football.sources.nflverse import delimited, games, parquet
from sideline.football.sources.nflverse.columns import Cells
from sideline.football.sources.original import EspnSummary, NflverseRows, Original

_Contents = tuple[Broadcast, EspnSummary] | dict[str, list[Cells]]
"""One game of ESPN's, or the rows of each of nflverse's."""

_BUFFER = 2**18
_MOST_LAYERS = 3
_SAYS_NOTHING = b" \t\r\n\x1a\x00\xef\xbb\xbf\xfe\xff"
"""White space, byte-order marks and a wide encoding's padding."""
_SAVE_AS_CSV = "This is a spreadsheet's own file. Save it as CSV."
_UNSUPPORTED = {
    b"\xd0\xcf\x11\xe0": _SAVE_AS_CSV,
    b"BZh9": "This file is packed with bzip2. Unpack it first.",
    b"\xfd7zXZ": "This file is packed with xz. Unpack it first.",
    b"\x28\xb5\x2f\xfd": "This file is packed with Zstandard. Unpack it first.",
    b"X\n\x00\x00": "This is an R data file. Use nflverse's Parquet or CSV file.",
    b"\x0b\x0e\x0a\x0c": "This is an R data file. Use nflverse's Parquet or CSV file.",
}


def read_file(
    path: str | Path, settings: Settings | None = None, game: str | None = None
) -> Iterator[Broadcast]:
    """The games of a file in the order of their ids, or only the one that `game` names."""
    return (found for found, _ in read_originals(Path(path), settings or Settings(), game))


def read_originals(
    path: Path, settings: Settings, game: str | None = None
) -> Iterator[tuple[Broadcast, Original]]:
    """Each game together with what it was read from."""
    found = _open(path, settings, game)
    if isinstance(found, tuple):
        yield found
        return
    with _naming(path):
        # Emptied on the way, so that a long file is not held twice.
        for name in list(found):
            table = found.pop(name)
            yield games.read_game(name, table), NflverseRows.of(name, table)


def list_file(path: str | Path, settings: Settings | None = None) -> list[Listing]:
    """The games of a file, without the work of reading an nflverse season's plays."""
    found = _open(Path(path), settings or Settings(), None)
    if isinstance(found, tuple):
        return [found[0].listing]
    return [games.read_listing(game, table) for game, table in found.items()]


def _open(path: Path, settings: Settings, game: str | None) -> _Contents:
    with _naming(path) as name, ExitStack() as opened:
        found = _recognise(path, settings, game, opened)
        if not found and game is None:
            raise BadSource("The file has columns, but no plays.")
    if game is not None and (
        found[0].listing.game != game if isinstance(found, tuple) else not found
    ):
        raise UnknownGame(f"{name} has no game {game!r}.")
    return found


@contextmanager
def _naming(path: Path) -> Iterator[str]:
    """Whatever goes wrong is told as one line that starts with the file's name."""
    name = one_line(path.name or str(path))
    try:
        yield name
    except (BadSource, LimitExceeded) as error:
        raise type(error)(f"{name}: {error}") from None
    except (EOFError, zlib.error, gzip.BadGzipFile, zipfile.BadZipFile) as error:
        raise BadSource(f"{name}: The packed file is damaged or cut short ({error}).") from None
    except UnicodeError:
        raise BadSource(f"{name}: The file's text is in no encoding that Sideline knows.") from None
    except OSError as error:
        raise BadSource(f"{name}: The file cannot be read: {error.strerror or error}.") from None


def _recognise(path: Path, settings: Settings, game: str | None, opened: ExitStack) -> _Contents:
    limit = settings.max_file_bytes
    check_size(path.stat().st_size, limit)
    file = opened.enter_context(path.open("rb"))
    stream = io.BufferedReader(Limited(file, limit), _BUFFER)
    on_disk = path if path.is_file() else None
    for _ in range(_MOST_LAYERS):
        unpacked: io.BufferedIOBase
        if stream.peek(2).startswith(b"\x1f\x8b"):
            unpacked = gzip.GzipFile(fileobj=stream)
        elif stream.peek(4).startswith(b"PK\x03\x04"):
            unpacked = _only_member(on_disk or _spill(stream, opened), opened)
        else:
            break
        stream, on_disk = io.BufferedReader(Limited(unpacked, limit), _BUFFER), None

    head = stream.peek(_BUFFER)[:4096]
    if head.startswith(b"PAR1"):
        cells = parquet.read_cells(on_disk or _spill(stream, opened), limit)
        return games.gather(opened.enter_context(closing(cells)), settings, game)
    for magic, advice in _UNSUPPORTED.items():
        if head.startswith(magic):
            raise BadSource(advice)
    start = head.translate(None, _SAYS_NOTHING)
    if not start and len(head) < 4096:
        raise BadSource("The file is empty.")
    if start.startswith(b"<"):
        raise BadSource("This is a web page, not play-by-play. Save the data file itself.")
    if start.startswith((b"{", b"[{", b"[[", b'["', b"[]")):
        data = stream.read(settings.max_feed_bytes + 1)
        check_size(len(data), settings.max_feed_bytes, "max_feed_bytes")
        return espn.read_summary(data), EspnSummary(espn.trimmed(data))
    return games.gather(delimited.read_cells(stream, head), settings, game)


def _only_member(path: Path, opened: ExitStack) -> io.BufferedIOBase:
    try:
        packed = opened.enter_context(zipfile.ZipFile(path))
        names = [name for name in packed.namelist() if not name.startswith("__MACOSX")]
        names = [name for name in names if not name.endswith(("/", ".DS_Store"))]
        if {"[Content_Types].xml", "mimetype", "Index/Document.iwa"} & set(names):
            raise BadSource(_SAVE_AS_CSV)
        if len(names) != 1:
            raise BadSource(f"The zip file holds {len(names)} files. Unpack it, and choose one.")
        member = packed.open(names[0])
    except BadSource:
        raise
    except (RuntimeError, ValueError) as error:
        raise BadSource(f"The zip file cannot be unpacked: {one_line(str(error))}.") from None
    assert isinstance(member, io.BufferedIOBase)
    return member


def _spill(stream: io.BufferedIOBase, opened: ExitStack) -> Path:
    """Parquet and zip are read from their ends, so they need a real file."""
    copy = Path(opened.enter_context(tempfile.TemporaryDirectory())) / "unpacked"
    with copy.open("wb") as file:
        shutil.copyfileobj(stream, file)
    return copy
