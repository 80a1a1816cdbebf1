"""The log of every room, and every league, in SQLite or PostgreSQL."""

from importlib.util import find_spec

from sideline.core.settings import Settings
from sideline.store.log import (
    Batch,
    Conflict,
    DamagedRoom,
    Store,
    StoredLeague,
    StoredResult,
    StoreError,
)
from sideline.store.sqlite import SqliteStore

__all__ = [
    "Batch",
    "Conflict",
    "DamagedRoom",
    "Store",
    "StoreError",
    "StoredLeague",
    "StoredResult",
    "open_store",
]


async def open_store(settings: Settings, *, serves: bool = True) -> Store:
    """A command that does not serve can open it beside a running server."""
    if not settings.database_url:
        return SqliteStore(settings.data_folder / "rooms.sqlite3", serves=serves)
    if not settings.database_url.startswith(("postgresql://", "postgres://")):
        raise StoreError("--database-url must begin with postgresql://. Leave it out for SQLite.")
    if find_spec("asyncpg") is None:
        raise StoreError("PostgreSQL needs Sideline's postgres extra: pip install '.[postgres]'")
    from sideline.store.postgres import PostgresStore

    return await PostgresStore.open(settings.database_url)
