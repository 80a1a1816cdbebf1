"""What every store promises, run on SQLite and on PostgreSQL."""

import asyncio
import re
import sqlite3
from contextlib import closing

import pytest

from sideline.core.settings import Settings
from sideline.store import Batch, Conflict, DamagedRoom, StoreError, open_store
from tests.support.postgres import execute

pytestmark = pytest.mark.anyio


@pytest.fixture(params=["sqlite", "postgres"])
def settings(request):
    if request.param == "sqlite":
        return Settings.load()
    return Settings.load(database_url=request.getfixturevalue("postgres").new_database())


@pytest.fixture
async def store(settings):
    opened = await open_store(settings)
    yield opened
    await opened.close()


async def tamper(settings, statement):
    if settings.database_url:
        await execute(
            settings.database_url, re.sub("entries|checkpoints", r"sideline_\g<0>", statement)
        )
    else:
        with closing(sqlite3.connect(settings.data_folder / "rooms.sqlite3")) as db, db:
            db.execute(statement)


async def test_entries_come_back_in_order_and_byte_for_byte(store):
    odd = b"\x00\xff'; DROP TABLE rooms; --"
    await store.create("BCDF", Batch([b"a", odd]))
    await store.extend("BCDF", 2, lambda missed: Batch([b"c", b"d"]))
    assert await store.read("BCDF") == [b"a", odd, b"c", b"d"]
    assert await store.read("BCDF", 3) == [b"d"]
    assert await store.read("BCDF", 4) == []


async def test_a_room_that_does_not_exist_has_no_entries_and_takes_none(store):
    assert await store.read("BCDF") == []
    with pytest.raises(Conflict):
        await store.extend("BCDF", 1, lambda missed: Batch([b"a"]))


async def test_a_code_is_given_out_once(store):
    await store.create("BCDF", Batch([b"first"]))
    with pytest.raises(Conflict):
        await store.create("BCDF", Batch([b"second"]))
    assert await store.read("BCDF") == [b"first"]


async def test_a_writer_ahead_of_the_log_is_refused(store):
    await store.create("BCDF", Batch([b"a"]))
    with pytest.raises(Conflict):
        await store.extend("BCDF", 2, lambda missed: Batch([b"c"]))
    assert await store.read("BCDF") == [b"a"]


async def test_nothing_is_appended_by_a_writer_who_has_not_seen_all_before_it(store):
    await store.create("BCDF", Batch([b"0"]))
    writers = (
        store.extend("BCDF", 1, lambda missed: Batch([b"%d" % (1 + len(missed))])) for _ in range(8)
    )
    results = await asyncio.gather(*writers, return_exceptions=True)
    assert all(result is None or isinstance(result, Conflict) for result in results)
    assert None in results
    assert await store.read("BCDF") == [b"%d" % n for n in range(1 + results.count(None))]


async def test_one_rooms_conflict_does_not_undo_anothers_write(store):
    await store.create("BCDF", Batch([b"a"]))
    taken, made = await asyncio.gather(
        store.create("BCDF", Batch([b"b"])),
        store.create("GHJK", Batch([b"c"])),
        return_exceptions=True,
    )
    assert isinstance(taken, Conflict)
    assert made is None
    assert await store.read("GHJK") == [b"c"]


async def test_rooms_outlast_the_process(settings):
    first = await open_store(settings)
    await first.create("BCDF", Batch([b"a"]))
    await first.close()
    second = await open_store(settings)
    assert await second.read("BCDF") == [b"a"]
    await second.close()


async def test_only_rooms_untouched_since_a_time_served_are_deleted(store):
    await store.create("BCDF", Batch([b"old"]))
    await store.create("GHJK", Batch([b"old"]))
    assert await store.keep_time(100) == 100
    assert await store.keep_time(0) == 100
    await store.extend("GHJK", 1, lambda missed: Batch([b"new"]))
    assert await store.delete_untouched(50) == 1
    assert await store.read("BCDF") == []
    assert await store.read("GHJK") == [b"old", b"new"]


async def test_rooms_share_a_file_until_the_last_of_them_is_deleted(store):
    for served, code in enumerate(("BCDF", "GHJK")):
        await store.keep_time(served)
        await store.create(code, Batch([b"a"], {"digest": b"plays"}))
    await store.delete_untouched(0.5)
    assert await store.read_file("digest") == b"plays"
    await store.delete_untouched(1.5)
    with pytest.raises(StoreError, match="damaged"):
        await store.read_file("digest")


async def test_a_checkpoint_replaces_the_last_and_a_damaged_one_counts_as_none(store, settings):
    await store.create("BCDF", Batch([b"a"], checkpoint=b"first"))
    await store.extend("BCDF", 1, lambda missed: Batch([b"b", b"c"], checkpoint=b"second"))
    await store.extend("BCDF", 3, lambda missed: Batch([b"d"]))
    assert await store.read_checkpoint("BCDF") == (3, b"second")
    await tamper(settings, "UPDATE checkpoints SET body = 'x'")
    assert await store.read_checkpoint("BCDF") is None


@pytest.mark.parametrize(
    ("damage", "entry"),
    [
        ("UPDATE entries SET body = 'x' WHERE code = 'BCDF' AND number = 1", 1),
        ("DELETE FROM entries WHERE code = 'BCDF' AND number = 1", 1),
        ("DELETE FROM entries WHERE code = 'BCDF' AND number = 2", 2),
        ("DELETE FROM entries WHERE code = 'BCDF'", 0),
    ],
)
async def test_damage_is_noticed_and_stays_in_its_room(store, settings, damage, entry):
    for code in ("BCDF", "GHJK"):
        await store.create(code, Batch([b"a", b"b", b"c"]))
    await tamper(settings, damage)
    with pytest.raises(DamagedRoom, match=f"BCDF is damaged at entry {entry}"):
        await store.read("BCDF")
    assert await store.read("GHJK") == [b"a", b"b", b"c"]


async def test_a_newer_database_is_refused(settings):
    await (await open_store(settings)).close()
    newer = "INSERT INTO sideline_formats VALUES (99)"
    await tamper(settings, newer if settings.database_url else "PRAGMA user_version = 99")
    with pytest.raises(StoreError, match=r"format 99.*Upgrade Sideline"):
        await open_store(settings)


async def test_a_room_with_no_other_server_is_owned(store):
    assert await store.own("BCDF")
