"""The default store: one SQLite file, written by one thread in grouped, synced commits."""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple, TypeVar

from sideline.store.log import (
    Batch,
    Conflict,
    Results,
    Store,
    StoredCheckpoint,
    StoredLeague,
    StoreError,
    Writer,
    checkpoint_in,
    checksum,
    file_in,
    packed,
    verified,
)
from sideline.store.migrations import pending

Result = TypeVar("Result")
_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "fullfsync = ON",  # On macOS, a plain sync leaves the data in the drive's cache.
    "foreign_keys = ON",
)


class _Work(NamedTuple):
    run: Callable[[sqlite3.Connection], Any]
    future: asyncio.Future[Any]


class SqliteStore(Store):
    def __init__(self, path: Path, *, serves: bool = True) -> None:
        self._path = path
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise self._unwritable(error.strerror) from None
        with ExitStack() as undo:
            if serves:
                undo.callback(self._claim_file().close)
            self._db = self._connect(undo)
            self._opened = undo.pop_all()
        # Not an executor, whose futures and locks would be paid for on every move.
        self._waiting: SimpleQueue[_Work | None] = SimpleQueue()
        self._thread = Thread(target=self._commit_groups, name="sqlite", daemon=True)
        self._thread.start()

    async def create(self, code: str, batch: Batch) -> None:
        def run(db: sqlite3.Connection) -> None:
            if not db.execute("INSERT OR IGNORE INTO rooms VALUES (?, 0, 0)", (code,)).rowcount:
                raise Conflict(f"There is a room {code} already.")
            _append(code, 0, batch, db)

        await self._ask(run)

    async def extend(self, code: str, known: int, write: Writer) -> None:
        if (batch := write([])).entries:
            await self._ask(partial(_append, code, known, batch))

    async def read(self, code: str, first: int = 0) -> list[bytes]:
        def run(db: sqlite3.Connection) -> tuple[int, list[Any]]:
            room = db.execute("SELECT length FROM rooms WHERE code = ?", (code,)).fetchone()
            rows = db.execute(
                "SELECT number, CAST(body AS BLOB), checksum FROM entries"
                " WHERE code = ? AND number >= ? ORDER BY number",
                (code, first),
            )
            return room[0] if room else 0, rows.fetchall()

        return verified(code, first, *await self._ask(run))

    async def read_checkpoint(self, code: str) -> StoredCheckpoint | None:
        return checkpoint_in(
            await self._row("SELECT length, body FROM checkpoints WHERE code = ?", code)
        )

    async def read_file(self, digest: str) -> bytes:
        return file_in(await self._row("SELECT body FROM files WHERE digest = ?", digest))

    async def check_writable(self, code: str) -> None:
        # SQLite writes nothing for a value that stays the same.
        await self._row("UPDATE rooms SET touched = touched + 0.001 WHERE code = ?", code)

    async def keep_time(self, served: float) -> float:
        await self._row("UPDATE clock SET served = ? WHERE served < ?", served, served)
        return float((await self._row("SELECT served FROM clock"))[0])

    async def delete_untouched(self, since: float) -> int:
        def run(db: sqlite3.Connection) -> int:
            if gone := db.execute("DELETE FROM rooms WHERE touched < ?", (since,)).rowcount:
                db.execute("DELETE FROM files WHERE digest NOT IN (SELECT digest FROM room_files)")
            return gone

        return await self._ask(run)

    async def read_leagues(self, id: str | None = None) -> list[StoredLeague]:
        query = "SELECT id, version, body FROM leagues" + (" WHERE id = ?" if id else "")
        return [StoredLeague(*row) for row in await self._rows(query, *filter(None, [id]))]

    async def save_league(self, league: StoredLeague, results: Results) -> None:
        def run(db: sqlite3.Connection) -> None:
            id, version, body = league
            saving = "INSERT OR IGNORE INTO leagues VALUES (:id, 1, :body)"
            if version:
                saving = "UPDATE leagues SET version = :was + 1, body = :body"
                saving += " WHERE id = :id AND version = :was"
            if not db.execute(saving, {"id": id, "was": version, "body": body}).rowcount:
                raise Conflict("The league has changed in the database.")
            for key, result in results.items():
                db.execute("DELETE FROM results WHERE league = ? AND key = ?", (id, key))
                if result:
                    db.execute("INSERT INTO results VALUES (?, ?, ?)", (id, key, result.body))
                    record = packed(result.record)
                    db.execute("INSERT INTO records VALUES (?, ?, ?)", (id, key, record))

        await self._ask(run)

    async def delete_league(self, id: str) -> None:
        await self._row("DELETE FROM leagues WHERE id = ?", id)

    async def read_results(self, league: str) -> list[bytes]:
        rows = await self._rows("SELECT body FROM results WHERE league = ?", league)
        return [body for (body,) in rows]

    async def read_record(self, league: str, key: str) -> bytes:
        query = "SELECT body FROM records WHERE league = ? AND key = ?"
        return file_in(await self._row(query, league, key))

    async def keep_rescue(self, digest: str, body: bytes) -> None:
        await self._row("INSERT INTO rescues VALUES (?, ?)", digest, body)

    async def take_rescue(self, digest: str) -> bytes | None:
        def run(db: sqlite3.Connection) -> bytes | None:
            row = db.execute("SELECT body FROM rescues WHERE digest = ?", (digest,)).fetchone()
            db.execute("DELETE FROM rescues WHERE digest = ?", (digest,))
            return row[0] if row else None

        return await self._ask(run)

    async def close(self) -> None:
        self._waiting.put(None)
        await asyncio.to_thread(self._thread.join)
        self._opened.close()

    def _claim_file(self) -> sqlite3.Connection:
        """Keep a second server out, by a lock that is portable and ends with the process."""
        try:
            lock = self._path.with_suffix(".lock")
            claim = sqlite3.connect(lock, timeout=2, isolation_level=None)
            claim.execute("PRAGMA journal_mode = OFF")
            claim.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise self._unwritable(str(error)) from None
            raise StoreError(
                f"Another Sideline is serving the rooms in {self._path.parent}. "
                "Stop it, or give this one a folder of its own with --data."
            ) from None
        return claim

    def _connect(self, undo: ExitStack) -> sqlite3.Connection:
        try:
            db = sqlite3.connect(self._path, isolation_level=None, check_same_thread=False)
            undo.callback(db.close)
            migrations = pending(db.execute("PRAGMA user_version").fetchone()[0])
            for pragma in _PRAGMAS:
                db.execute(f"PRAGMA {pragma}")
            for number, migration in migrations:
                db.execute("BEGIN IMMEDIATE")
                for statement in migration.sqlite:
                    db.execute(statement)
                db.execute(f"PRAGMA user_version = {number}")
                db.execute("COMMIT")
            db.execute("SELECT 1 FROM rooms, entries LIMIT 0")
        except sqlite3.Error as error:
            primary = error.sqlite_errorcode & 0xFF
            if primary in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
                raise StoreError(
                    f"The database {self._path} is damaged ({error}). "
                    "Restore it from a backup, or move it away to start afresh."
                ) from None
            raise self._unwritable(str(error)) from None
        return db

    def _unwritable(self, cause: str | None) -> StoreError:
        return StoreError(
            f"Cannot write to the data folder {self._path.parent} ({cause}). "
            "Choose another with --data."
        )

    def _ask(self, run: Callable[[sqlite3.Connection], Result]) -> asyncio.Future[Result]:
        future: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.put(_Work(run, future))
        return future

    async def _row(self, statement: str, *values: object) -> Any:
        return await self._ask(lambda db: db.execute(statement, values).fetchone())

    async def _rows(self, statement: str, *values: object) -> list[Any]:
        return await self._ask(lambda db: db.execute(statement, values).fetchall())

    def _commit_groups(self) -> None:
        """What arrives during one sync shares the next. `None` ends the thread."""
        while True:
            arrived = [self._waiting.get()]
            arrived += [self._waiting.get() for _ in range(self._waiting.qsize())]
            if group := [work for work in arrived if work]:
                loop = group[0].future.get_loop()
                loop.call_soon_threadsafe(_deliver, group, self._commit(group))
            if len(group) < len(arrived):
                return

    def _commit(self, group: list[_Work]) -> list[Any]:
        """Run a group as one transaction, and return each one's result or error."""
        results: list[Any] = []
        try:
            self._db.execute("BEGIN")
            for work in group:
                try:
                    results.append(work.run(self._db))
                except Conflict as conflict:
                    results.append(conflict)
            self._db.execute("COMMIT")
        except Exception as error:
            with suppress(sqlite3.Error):
                self._db.rollback()
            if len(group) > 1:
                # The fault may be one room's alone, and reads work even on a full disk.
                return [result for work in group for result in self._commit([work])]
            return [StoreError(f"The database failed: {error}.")]
        return results


def _append(code: str, first: int, batch: Batch, db: sqlite3.Connection) -> None:
    length = first + len(batch.entries)
    if not db.execute(
        "UPDATE rooms SET length = ?, touched = (SELECT served FROM clock)"
        " WHERE code = ? AND length = ?",
        (length, code, first),
    ).rowcount:
        raise Conflict(f"Room {code} has changed in the database.")
    rows = [(code, at, body, checksum(body)) for at, body in enumerate(batch.entries, first)]
    db.executemany("INSERT INTO entries VALUES (?, ?, ?, ?)", rows)
    for digest, body in batch.files.items():
        db.execute("INSERT OR IGNORE INTO files VALUES (?, ?)", (digest, packed(body)))
        db.execute("INSERT OR IGNORE INTO room_files VALUES (?, ?)", (code, digest))
    if batch.checkpoint:
        row = (code, length, packed(batch.checkpoint))
        db.execute("INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?)", row)


def _deliver(group: list[_Work], results: list[Any]) -> None:
    for work, result in zip(group, results, strict=True):
        if work.future.cancelled():
            continue
        if isinstance(result, Exception):
            work.future.set_exception(result)
        else:
            work.future.set_result(result)
