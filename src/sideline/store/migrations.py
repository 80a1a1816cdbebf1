"""Numbered schema changes. Add to the end; never edit one that has been released."""

from typing import NamedTuple

from sideline.store.log import StoreError


class Migration(NamedTuple):
    sqlite: tuple[str, ...]
    postgres: tuple[str, ...]


MIGRATIONS = (
    Migration(
        sqlite=(
            """CREATE TABLE rooms (
                code TEXT PRIMARY KEY, length INTEGER NOT NULL, touched REAL NOT NULL
            ) WITHOUT ROWID""",
            """CREATE TABLE entries (
                code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
                number INTEGER NOT NULL, body BLOB NOT NULL, checksum INTEGER NOT NULL,
                PRIMARY KEY (code, number)
            ) WITHOUT ROWID""",
        ),
        postgres=(
            """CREATE TABLE sideline_rooms (
                code text PRIMARY KEY, length integer NOT NULL, touched float8 NOT NULL
            )""",
            """CREATE TABLE sideline_entries (
                code text NOT NULL REFERENCES sideline_rooms ON DELETE CASCADE,
                number integer NOT NULL, body bytea NOT NULL, checksum bigint NOT NULL,
                PRIMARY KEY (code, number)
            )""",
        ),
    ),
    # From here on, `touched` is on the clock of time served, and entries may be of format 2.
    Migration(
        sqlite=(
            "CREATE TABLE clock (served REAL NOT NULL)",
            "INSERT INTO clock VALUES (0)",
            "UPDATE rooms SET touched = 0",
            """CREATE TABLE checkpoints (
                code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
                length INTEGER NOT NULL, body BLOB NOT NULL
            )""",
            "CREATE TABLE files (digest TEXT PRIMARY KEY, body BLOB NOT NULL)",
            """CREATE TABLE room_files (
                code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
                digest TEXT NOT NULL REFERENCES files, PRIMARY KEY (code, digest)
            ) WITHOUT ROWID""",
            "CREATE INDEX room_files_by_digest ON room_files (digest)",
        ),
        postgres=(
            "CREATE TABLE sideline_clock (served float8 NOT NULL)",
            "INSERT INTO sideline_clock VALUES (0)",
            "UPDATE sideline_rooms SET touched = 0",
            """CREATE TABLE sideline_checkpoints (
                code text PRIMARY KEY REFERENCES sideline_rooms ON DELETE CASCADE,
                length integer NOT NULL, body bytea NOT NULL
            )""",
            "CREATE TABLE sideline_files (digest text PRIMARY KEY, body bytea NOT NULL)",
            """CREATE TABLE sideline_room_files (
                code text NOT NULL REFERENCES sideline_rooms ON DELETE CASCADE,
                digest text NOT NULL REFERENCES sideline_files, PRIMARY KEY (code, digest)
            )""",
            "CREATE INDEX ON sideline_room_files (digest)",
        ),
    ),
    Migration(
        sqlite=(
            """CREATE TABLE leagues (
                id TEXT PRIMARY KEY, version INTEGER NOT NULL, body BLOB NOT NULL
            )""",
            """CREATE TABLE results (
                league TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE, key TEXT NOT NULL,
                body BLOB NOT NULL, PRIMARY KEY (league, key)
            ) WITHOUT ROWID""",
            """CREATE TABLE records (
                league TEXT NOT NULL, key TEXT NOT NULL, body BLOB NOT NULL,
                PRIMARY KEY (league, key),
                FOREIGN KEY (league, key) REFERENCES results ON DELETE CASCADE
            )""",
            "CREATE TABLE rescues (digest TEXT PRIMARY KEY, body BLOB NOT NULL)",
        ),
        postgres=(
            """CREATE TABLE sideline_leagues (
                id text PRIMARY KEY, version integer NOT NULL, body bytea NOT NULL
            )""",
            """CREATE TABLE sideline_results (
                league text NOT NULL REFERENCES sideline_leagues ON DELETE CASCADE,
                key text NOT NULL, body bytea NOT NULL, record bytea NOT NULL,
                PRIMARY KEY (league, key)
            )""",
            "CREATE TABLE sideline_rescues (digest text PRIMARY KEY, body bytea NOT NULL)",
        ),
    ),
)


def pending(found: int) -> list[tuple[int, Migration]]:
    """The migrations that a database of format `found` lacks, each with the format it leads to."""
    if found > len(MIGRATIONS):
        raise StoreError(
            f"The database has format {found}, and this Sideline reads up to format "
            f"{len(MIGRATIONS)}. Upgrade Sideline to open it."
        )
    return list(enumerate(MIGRATIONS, 1))[found:]
