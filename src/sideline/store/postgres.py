"""The store for several servers. PostgreSQL does all of their coordinating."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, Self

import asyncpg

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

log = logging.getLogger(__name__)
_FAILURES = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError)
_CHANNEL = "sideline"
_LOCKS = 0x51DE
"""The first key of every advisory lock. The second is a room's code, or 0 for migrating."""
_HEARTBEAT_SECONDS = 1
_TIMEOUT_SECONDS = 10
_POOL_SIZE = 9
"""With their sessions, two servers fit in PgBouncer's default pool of 20."""


class PostgresStore(Store):
    shared = True

    def __init__(self, url: str, pool: "asyncpg.Pool[Any]") -> None:
        self._url = url
        self._pool = pool
        self._name = secrets.token_hex(8)
        self._changed: Callable[[str | None], None] = lambda _code: None
        # One lasting session listens and holds the rooms' locks, which therefore end with it.
        self._session: asyncpg.Connection[Any] | None = None
        self._session_turn = asyncio.Lock()
        self._heard_itself = asyncio.Event()
        self._owned: set[str] = set()
        self._keeper: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, url: str) -> Self:
        try:
            pool = await asyncpg.create_pool(
                url,
                # Refilling to a minimum logs a traceback for each try while the database is down.
                min_size=0,
                max_size=_POOL_SIZE,
                timeout=_TIMEOUT_SECONDS,
                command_timeout=_TIMEOUT_SECONDS,
                reset=_keep_as_it_is,
                init=_never_keep_rows_locked,
            )
            await pool.release(await pool.acquire())
        except (*_FAILURES, ValueError) as error:
            raise StoreError(f"Cannot open the PostgreSQL database: {_cause(error)}.") from None
        store = cls(url, pool)
        try:
            await store._check_session()
            await store._migrate()
        except StoreError:
            await store.close()
            raise
        store._keeper = asyncio.create_task(store._keep_session())
        return store

    async def create(self, code: str, batch: Batch) -> None:
        async with self._connection() as db, db.transaction():
            made = await db.fetchval(
                "INSERT INTO sideline_rooms VALUES ($1, 0, 0) ON CONFLICT DO NOTHING RETURNING 1",
                code,
            )
            if not made:
                raise Conflict(f"There is a room {code} already.")
            await self._append(db, code, 0, batch)

    async def extend(self, code: str, known: int, write: Writer) -> None:
        async with self._connection() as db, db.transaction():
            # Writers queue on the room's row, so none has to undo its work and try again.
            length = await db.fetchval(
                "SELECT length FROM sideline_rooms WHERE code = $1 FOR NO KEY UPDATE", code
            )
            if length is None or length < known:
                raise Conflict(f"Room {code} has changed in the database.")
            missed = await _read(db, code, known) if length > known else []
            if (batch := write(missed)).entries:
                await self._append(db, code, length, batch)

    async def read(self, code: str, first: int = 0) -> list[bytes]:
        async with self._connection() as db:
            return await _read(db, code, first)

    async def read_checkpoint(self, code: str) -> StoredCheckpoint | None:
        query = "SELECT length, body FROM sideline_checkpoints WHERE code = $1"
        return checkpoint_in(await self._row(query, code))

    async def read_file(self, digest: str) -> bytes:
        return file_in(await self._row("SELECT body FROM sideline_files WHERE digest = $1", digest))

    async def check_writable(self, code: str) -> None:
        await self._row("UPDATE sideline_rooms SET touched = touched WHERE code = $1", code)

    async def keep_time(self, served: float) -> float:
        query = "UPDATE sideline_clock SET served = greatest(served, $1) RETURNING served"
        return float((await self._row(query, served))[0])

    async def delete_untouched(self, since: float) -> int:
        async with self._connection() as db:
            gone = await db.fetch(
                "DELETE FROM sideline_rooms WHERE touched < $1 RETURNING 1", since
            )
            if gone:
                await db.execute(
                    """DELETE FROM sideline_files AS file WHERE NOT EXISTS
                    (SELECT FROM sideline_room_files WHERE digest = file.digest)"""
                )
        return len(gone)

    async def read_leagues(self, id: str | None = None) -> list[StoredLeague]:
        query = "SELECT id, version, body FROM sideline_leagues WHERE $1::text IS NULL OR id = $1"
        async with self._connection() as db:
            return [StoredLeague(*row) for row in await db.fetch(query, id)]

    async def save_league(self, league: StoredLeague, results: Results) -> None:
        saving = "INSERT INTO sideline_leagues VALUES ($1, $2 + 1, $3) ON CONFLICT DO NOTHING"
        if league.version:
            saving = "UPDATE sideline_leagues SET version = $2 + 1, body = $3"
            saving += " WHERE id = $1 AND version = $2"
        async with self._connection() as db, db.transaction():
            if not await db.fetchval(f"{saving} RETURNING 1", *league):
                raise Conflict("The league has changed in the database.")
            dropping = "DELETE FROM sideline_results WHERE league = $1 AND key = ANY($2)"
            await db.execute(dropping, league.id, list(results))
            rows = [
                (league.id, key, one.body, packed(one.record))
                for key, one in results.items()
                if one
            ]
            await db.executemany("INSERT INTO sideline_results VALUES ($1, $2, $3, $4)", rows)

    async def delete_league(self, id: str) -> None:
        await self._row("DELETE FROM sideline_leagues WHERE id = $1", id)

    async def read_results(self, league: str) -> list[bytes]:
        async with self._connection() as db:
            rows = await db.fetch("SELECT body FROM sideline_results WHERE league = $1", league)
        return [body for (body,) in rows]

    async def read_record(self, league: str, key: str) -> bytes:
        query = "SELECT record FROM sideline_results WHERE league = $1 AND key = $2"
        return file_in(await self._row(query, league, key))

    async def keep_rescue(self, digest: str, body: bytes) -> None:
        await self._row("INSERT INTO sideline_rescues VALUES ($1, $2)", digest, body)

    async def take_rescue(self, digest: str) -> bytes | None:
        query = "DELETE FROM sideline_rescues WHERE digest = $1 RETURNING body"
        return row[0] if (row := await self._row(query, digest)) else None

    async def own(self, code: str) -> bool:
        if code not in self._owned:
            async with self._session_turn:
                if code not in self._owned and await self._lock("pg_try_advisory_lock", code):
                    self._owned.add(code)
        return code in self._owned

    async def disown(self, code: str) -> None:
        async with self._session_turn:
            if code in self._owned:
                self._owned.remove(code)
                await self._lock("pg_advisory_unlock", code)

    def watch(self, changed: Callable[[str | None], None]) -> None:
        self._changed = changed

    async def close(self) -> None:
        if self._keeper:
            self._keeper.cancel()
            with suppress(asyncio.CancelledError):
                await self._keeper
        self._drop_session()
        if not self._pool.is_closing():
            self._pool.terminate()

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[Any]:
        try:
            async with self._pool.acquire(timeout=_TIMEOUT_SECONDS) as db:
                yield db
        except _FAILURES as error:
            raise StoreError(f"The database failed: {_cause(error)}.") from None

    async def _row(self, query: str, *values: object) -> Any:
        async with self._connection() as db:
            return await db.fetchrow(query, *values)

    async def _migrate(self) -> None:
        async with self._connection() as db, db.transaction():
            await db.execute("SELECT pg_advisory_xact_lock($1, 0)", _LOCKS)
            await db.execute("CREATE TABLE IF NOT EXISTS sideline_formats (format integer)")
            found = await db.fetchval("SELECT coalesce(max(format), 0) FROM sideline_formats")
            for number, migration in pending(found):
                for statement in migration.postgres:
                    await db.execute(statement)
                await db.execute("INSERT INTO sideline_formats VALUES ($1)", number)

    async def _append(self, db: Any, code: str, first: int, batch: Batch) -> None:
        entries = batch.entries
        saved = await db.fetchval(
            """WITH room AS (
                UPDATE sideline_rooms SET length = length + cardinality($3::bytea[]),
                    touched = (SELECT served FROM sideline_clock)
                WHERE code = $1 AND length = $2 RETURNING code
            ), added AS (
                INSERT INTO sideline_entries
                SELECT code, $2 + place - 1, body, checksum
                FROM room, unnest($3, $4::bigint[]) WITH ORDINALITY AS new (body, checksum, place)
            )
            SELECT true, pg_notify($5, $6) FROM room""",
            code,
            first,
            entries,
            [checksum(body) for body in entries],
            _CHANNEL,
            f"{self._name} {code}",
        )
        if not saved:
            raise Conflict(f"Room {code} has changed in the database.")
        for digest, body in batch.files.items():
            await db.execute(
                """WITH file AS (
                    INSERT INTO sideline_files VALUES ($2, $3) ON CONFLICT DO NOTHING
                )
                INSERT INTO sideline_room_files VALUES ($1, $2) ON CONFLICT DO NOTHING""",
                code,
                digest,
                packed(body),
            )
        if batch.checkpoint:
            await db.execute(
                """INSERT INTO sideline_checkpoints VALUES ($1, $2, $3)
                ON CONFLICT (code) DO UPDATE SET length = $2, body = $3""",
                code,
                first + len(entries),
                packed(batch.checkpoint),
            )

    async def _lock(self, function: str, code: str) -> bool:
        if self._session is None:
            return False
        try:
            return bool(
                await self._session.fetchval(f"SELECT {function}($1, $2)", _LOCKS, int(code, 36))
            )
        except _FAILURES:
            self._drop_session()
            return False

    async def _keep_session(self) -> None:
        while True:
            await asyncio.sleep(_HEARTBEAT_SECONDS)
            try:
                await self._check_session()
            except StoreError as error:
                if not self.trouble:
                    log.error("%s", error)
                self.trouble = str(error)
            else:
                if self.trouble:
                    log.warning("The database is back, and this server is running rooms again.")
                self.trouble = None

    async def _check_session(self) -> None:
        """A server that cannot both listen and write gives its rooms up to the others."""
        try:
            if self._session is None:
                self._session = await self._listen()
                self._changed(None)
            async with self._session_turn:
                if self._session:
                    await self._session.execute("SELECT 1")
            async with self._pool.acquire(timeout=_TIMEOUT_SECONDS) as db:
                await db.execute("SELECT 1")
        except Exception as error:
            async with self._session_turn:
                self._drop_session()
            raise StoreError(
                f"This server cannot run its rooms on PostgreSQL: {_cause(error)}."
            ) from None

    async def _listen(self) -> "asyncpg.Connection[Any]":
        session = await asyncpg.connect(
            self._url, timeout=_TIMEOUT_SECONDS, command_timeout=_TIMEOUT_SECONDS
        )
        try:
            await session.add_listener(_CHANNEL, self._notified)
            await self._hear_itself()
            # Without heartbeats the database ends the session, and frees its rooms.
            await session.execute(f"SET idle_session_timeout = '{_TIMEOUT_SECONDS}s'")
        except BaseException:
            session.terminate()
            raise
        return session

    async def _hear_itself(self) -> None:
        """A pooler in transaction mode accepts `LISTEN`, and then delivers nothing."""
        self._heard_itself.clear()
        async with self._pool.acquire(timeout=_TIMEOUT_SECONDS) as db:
            await db.execute(f"NOTIFY {_CHANNEL}, '{self._name}'")
        try:
            await asyncio.wait_for(self._heard_itself.wait(), _TIMEOUT_SECONDS)
        except TimeoutError:
            raise TimeoutError("LISTEN hears nothing. A pooler must be in session mode") from None

    def _drop_session(self) -> None:
        if self._session:
            self._session.terminate()
        self._session = None
        self._owned.clear()

    def _notified(self, _session: object, _pid: int, _channel: str, payload: object) -> None:
        writer, _, code = str(payload).partition(" ")
        if writer == self._name:
            self._heard_itself.set()
        elif code:
            self._changed(code)


async def _read(db: Any, code: str, first: int) -> list[bytes]:
    rows = await db.fetch(
        """SELECT number, body, checksum, length FROM sideline_rooms AS room
        LEFT JOIN sideline_entries AS entry ON entry.code = room.code AND number >= $2
        WHERE room.code = $1 ORDER BY number""",
        code,
        first,
    )
    length = rows[0]["length"] if rows else 0
    return verified(code, first, length, (row[:3] for row in rows if row[0] is not None))


async def _never_keep_rows_locked(db: Any) -> None:
    """Even if this server freezes. Not a startup parameter, which PgBouncer would refuse."""
    await db.execute(f"SET idle_in_transaction_session_timeout = '{_TIMEOUT_SECONDS}s'")


async def _keep_as_it_is(_db: object) -> None:
    """Resetting a pooled connection would cost a round trip, and undo its one setting."""


def _cause(error: BaseException) -> str:
    return str(error).rstrip(".") or "it did not answer in time"
