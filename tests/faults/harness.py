"""Many rooms of both games on real servers, while everything that can fail does."""

import asyncio
import json
import random
from collections import Counter

import msgspec

from sideline.core.settings import Settings
from sideline.core.tokens import digest
from sideline.rooms.log import NO_FACTS, decode_entry
from sideline.rooms.runtime import audience
from sideline.rooms.runtime.loading import load
from sideline.store import open_store
from tests.faults.network import Network
from tests.faults.phone import Phone
from tests.support.client import Device
from tests.support.playing import BY_TIMER

SETTINGS = {"time_scale": 0.02, "max_messages_per_second": 100_000}
PATIENCE = 300


def open_room(server, number):
    """Two people and two bots, so that no game can end unless timers and bots run."""
    game, options = [("snap-decisions", BY_TIMER), ("quick-count", {})][number % 2]
    host = Device.host(server, game, name="Player 1", options=options)
    guest = Device.guest(server, host.code, "Player 2")
    board = Device.guest(server, host.code)
    for _ in range(2):
        host.do("add_bot", bot="rookie")
    devices = (host, guest, board)
    for device in devices:
        device.close()
    return [(device.code, device.token) for device in devices]


async def run(servers, mishaps, rooms, seed):
    """Play through each mishap, a blocking function, then check all that was promised.

    The seed fixes every choice and fault. How they interleave is up to the machine.
    """
    chance = random.Random(seed)
    passes = [one for number in range(rooms) for one in open_room(servers[0], number)]
    async with Network(servers, random.Random(chance.random())) as network:
        phones = [Phone(network, *one, random.Random(chance.random())) for one in passes]
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(phone.play()) for phone in phones]
            for mishap in mishaps:
                await _some_progress(phones)
                await asyncio.sleep(chance.random())
                await asyncio.to_thread(mishap)
            await _some_progress(phones)
            network.faulty = False
            for phone in phones:
                phone.rematch = False
            await _until(lambda: _all_finished(phones))
            await _all_agree(phones, servers)
            for task in playing:
                task.cancel()
    for server in servers:
        server.stop()
    logged = await _check_logs(phones, servers[0])
    return {
        "acknowledged": sum(len(phone.acknowledged) for phone in phones),
        "repeated": sum(phone.repeated for phone in phones),
        **{fault: count for fault, count in network.faults.items() if fault},
        **logged,
    }


async def _until(holds):
    for _ in range(PATIENCE * 20):
        if holds():
            return
        await asyncio.sleep(0.05)
    raise AssertionError("the rooms stopped making progress")


async def _some_progress(phones):
    before = sum(len(phone.acknowledged) for phone in phones)
    await _until(lambda: sum(len(phone.acknowledged) for phone in phones) > before + 10)


def _all_finished(phones):
    return all(phone.settled and phone.state["room"]["phase"] != "playing" for phone in phones)


async def _all_agree(phones, servers):
    """What every phone has pieced together is what a new socket on a live server is told."""
    server = next(server for server in servers if server.process.poll() is None)

    def fresh(phone):
        device = Device(server, phone.code, phone.token)
        device.close()
        return {"room": device.room, "you": device.you, "views": device.views}

    for _ in range(PATIENCE):
        states = [await asyncio.to_thread(fresh, phone) for phone in phones]
        await asyncio.sleep(0.5)
        if states == [phone.state for phone in phones] and _all_finished(phones):
            return
    assert states == [phone.state for phone in phones]


async def _check_logs(phones, server):
    where = {key: str(server.settings.get(key, "")) for key in ("data", "database_url")}
    store = await open_store(Settings(**where))
    logged = Counter()
    try:
        for code in {phone.code for phone in phones}:
            log = [decode_entry(body) for body in await store.read(code)]
            logged.update(kind for entry in log if (kind := _kind(entry)))
            applied = Counter((entry.device, entry.id) for entry in log if entry.id)
            assert max(applied.values()) == 1, f"room {code} applied a command twice"
            room, _ = await load(store, code)
            devices = {device.digest: device.id for device in room.roster.devices.values()}
            for phone in (phone for phone in phones if phone.code == code):
                device = devices[digest(phone.token)]
                lost = [id for id in phone.acknowledged if (device, id) not in applied]
                assert not lost, f"room {code} lost acknowledged commands {lost}"
                saved = json.loads(msgspec.json.encode(audience.state(room, device, 0)))
                assert saved["views"] == phone.state["views"], f"room {code} reloads differently"
    finally:
        await store.close()
    return {"games": logged["deal"], "unasked_moves": logged["unasked"]}


def _kind(entry):
    if b'"type":"Dealt"' in bytes(entry.table):
        return "deal"
    return "unasked" if entry.table != NO_FACTS and entry.device is None else None
