import pytest

from sideline.core.settings import Settings
from sideline.store import Batch, StoreError, open_store
from sideline.store.migrations import MIGRATIONS, Migration

pytestmark = pytest.mark.anyio


async def test_a_second_server_on_the_same_folder_is_told_what_to_do():
    first = await open_store(Settings.load())
    with pytest.raises(StoreError, match=r"Another Sideline.*--data"):
        await open_store(Settings.load())
    await first.close()


async def test_a_file_that_is_no_database_is_named_and_left_as_it_is(tmp_path):
    (tmp_path / "rooms.sqlite3").write_bytes(b"not a database " * 100)
    with pytest.raises(StoreError, match=r"rooms.sqlite3 is damaged.*backup"):
        await open_store(Settings.load(data=str(tmp_path)))
    assert (tmp_path / "rooms.sqlite3").read_bytes() == b"not a database " * 100


async def test_a_migration_keeps_the_rooms_and_a_failed_one_changes_nothing(monkeypatch):
    store = await open_store(Settings.load())
    await store.create("BCDF", Batch([b"a"]))
    await store.close()

    add_column = "ALTER TABLE rooms ADD COLUMN note TEXT"
    broken = (*MIGRATIONS, Migration(sqlite=(add_column, "nonsense"), postgres=()))
    monkeypatch.setattr("sideline.store.migrations.MIGRATIONS", broken)
    with pytest.raises(StoreError):
        await open_store(Settings.load())

    mended = (*MIGRATIONS, Migration(sqlite=(add_column,), postgres=()))
    monkeypatch.setattr("sideline.store.migrations.MIGRATIONS", mended)
    for _ in range(2):
        store = await open_store(Settings.load())
        assert await store.read("BCDF") == [b"a"]
        await store.close()


async def test_an_address_that_is_not_postgresql_is_refused():
    with pytest.raises(StoreError, match="postgresql://"):
        await open_store(Settings.load(database_url="mysql://127.0.0.1/rooms"))


async def test_a_commit_is_synced_past_the_drives_cache():
    store = await open_store(Settings.load())
    asked = "SELECT * FROM pragma_synchronous, pragma_fullfsync"
    assert store._db.execute(asked).fetchone() == (2, 1)
    await store.close()
