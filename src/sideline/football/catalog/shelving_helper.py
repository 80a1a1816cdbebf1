"""The process that reads a season for `shelving`."""

import sys
from pathlib import Path

import msgspec

from sideline.core.errors import SidelineError
from sideline.core.settings import Settings
from sideline.football.catalog.shelving import Failure, shelve


def tell(news: object) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(news) + b"\n")
    sys.stdout.flush()


def main(path: str, data: str, most_bytes: str, most_rows: str) -> None:
    settings = Settings(data=data, max_file_bytes=int(most_bytes), max_game_rows=int(most_rows))
    try:
        tell(shelve(Path(path), settings, tell))
    except SidelineError as error:
        tell(Failure(type(error).__name__, str(error)))
    except OSError as error:
        tell(Failure("", f"The season's games could not be saved: {error.strerror}."))


if __name__ == "__main__":
    main(*sys.argv[1:])
