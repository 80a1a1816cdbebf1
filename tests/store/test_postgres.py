"""What two servers on one PostgreSQL database can count on."""

import asyncio

import pytest

from sideline.core.settings import Settings
from sideline.store import Batch, StoreError, open_store

pytestmark = pytest.mark.anyio


@pytest.fixture
def settings(postgres):
    return Settings.load(database_url=postgres.new_database())


@pytest.fixture
async def stores(settings):
    both = await asyncio.gather(open_store(settings), open_store(settings))
    yield both
    for store in both:
        await store.close()


async def owns_soon(store, code):
    for _ in range(600):
        if await store.own(code):
            return True
        await asyncio.sleep(0.05)
    return False


async def test_the_other_server_is_woken_and_given_what_it_missed(stores):
    one, other = stores
    woken = asyncio.Queue()
    other.watch(woken.put_nowait)
    await one.create("BCDF", Batch([b"a"]))
    await one.extend("BCDF", 1, lambda missed: Batch([b"b"]))
    assert await woken.get() == "BCDF"
    await other.extend("BCDF", 1, lambda missed: Batch([b"after " + b"".join(missed)]))
    assert await one.read("BCDF") == [b"a", b"b", b"after b"]


async def test_a_room_has_one_owner_until_it_lets_go_or_ends(stores):
    one, other = stores
    assert await one.own("BCDF")
    assert not await other.own("BCDF")
    assert await other.own("GHJK")
    await one.disown("BCDF")
    assert await other.own("BCDF")
    await other.close()
    assert await owns_soon(one, "BCDF")


async def test_a_stopped_database_is_an_error_and_is_found_again(stores, postgres):
    one, _ = stores
    await one.create("BCDF", Batch([b"a"]))
    woken = asyncio.Queue()
    one.watch(woken.put_nowait)
    postgres.crash()
    try:
        with pytest.raises(StoreError, match="The database failed"):
            await one.extend("BCDF", 1, lambda missed: Batch([b"lost"]))
    finally:
        postgres.start()
    assert await woken.get() is None
    assert await one.read("BCDF") == [b"a"]
    assert await owns_soon(one, "BCDF")


async def test_a_failure_to_connect_does_not_show_the_password(postgres):
    url = f"postgresql://sideline:secret@127.0.0.1:{postgres.port}/missing"
    with pytest.raises(StoreError, match="Cannot open the PostgreSQL database") as refusal:
        await open_store(Settings.load(database_url=url))
    assert "secret" not in str(refusal.value)
