"""The PostgreSQL store behind a real PgBouncer."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from sideline.core.settings import Settings
from sideline.store import Batch, StoreError, open_store
from tests.support.client import Device, call
from tests.support.playing import BY_TIMER
from tests.support.postgres import PgBouncer
from tests.support.programs import wait_for
from tests.support.server import Server


@pytest.fixture
def pooler(postgres, request):
    with PgBouncer(postgres, **getattr(request, "param", {})) as running:
        yield running


@pytest.fixture
async def stores(pooler):
    both = [await open_store(Settings.load(database_url=pooler.url)) for _ in range(2)]
    yield both
    for store in both:
        await store.close()


def test_bots_play_on_after_health_has_failed_while_the_pooler_was_down(pooler, tmp_path):
    with Server(tmp_path, database_url=pooler.url, time_scale=0.01) as server:
        host = Device.host(server, options=BY_TIMER)
        for _ in range(4):
            host.do("add_bot", bot="rookie")
        assert call(server, "GET", "/healthz").status_code == 200

        pooler.kill()
        wait_for(lambda: call(server, "GET", "/healthz").status_code == 503)
        reason = call(server, "GET", "/healthz").json()["error"]
        assert reason.startswith("This server cannot run its rooms on PostgreSQL: ")
        assert server.log().count("ERROR This server cannot run its rooms") == 1

        pooler.start()
        wait_for(lambda: call(server, "GET", "/healthz").status_code == 200)
        wait_for(lambda: host.send("start")["type"] == "done")
        host.until(lambda: host.room["phase"] == "over")
        assert sum(host.view["game"]["public"]["outcome"]["scores"]) > 0


@pytest.mark.anyio
async def test_two_servers_hear_each_other_and_hand_a_room_over(stores):
    one, other = stores
    woken = asyncio.Queue()
    other.watch(woken.put_nowait)
    await one.create("BCDF", Batch([b"a"]))
    assert await woken.get() == "BCDF"
    assert await one.own("BCDF") and not await other.own("BCDF")
    await one.close()
    while not await other.own("BCDF"):  # noqa: ASYNC110
        await asyncio.sleep(0.05)


@pytest.mark.anyio
async def test_two_servers_at_their_busiest_fit_its_default_pool(stores):
    async with AsyncExitStack() as held:
        for store in stores:
            for _ in range(store._pool.get_max_size()):
                db = await held.enter_async_context(store._connection())
                assert await db.fetchval("SELECT 1") == 1


@pytest.mark.anyio
async def test_the_timeouts_that_free_a_frozen_servers_rooms_reach_the_database(stores):
    store, _ = stores
    async with store._connection() as db:
        assert await db.fetchval("SHOW idle_in_transaction_session_timeout") == "10s"
    async with store._session_turn:
        assert await store._session.fetchval("SHOW idle_session_timeout") == "10s"


@pytest.mark.anyio
@pytest.mark.parametrize("pooler", [{"pool_mode": "transaction"}], indirect=True)
async def test_transaction_mode_is_refused_at_the_start(pooler):
    with pytest.raises(StoreError, match="A pooler must be in session mode"):
        await open_store(Settings.load(database_url=pooler.url))
