"""Loading a room ten times as long as a four-hour one, while another room is being played.

The room is played in this process, and stopped one entry before its next checkpoint is due.
"""

import asyncio
import json
import random
import time
from contextlib import suppress
from itertools import cycle
from statistics import median
from typing import Any

import msgspec
import uvloop

from benchmarks.crowd import open_room, pinned_server
from benchmarks.long_room import GAMES, SNAPS, replay
from sideline.core import SidelineError
from sideline.core.settings import Settings
from sideline.rooms import commands
from sideline.rooms.runtime.runner import CHECKPOINT_EVERY
from sideline.store import Batch, open_store
from tests.support.client import call
from tests.support.playing import pick_move
from tests.support.rooms import Bench

CODES = ("BCDF", "BCDG", "BCDH", "BCDJ", "BCDK")


def long_room() -> tuple[Batch, Batch]:
    """Up to its last checkpoint, and since."""
    chance, games, snaps = random.Random(1), cycle(GAMES), 0
    bench = Bench(rules={"party": True}, **replay(next(games)))
    devices = [bench.join(f"Player {n}", None if n else bench.host) for n in range(6)]
    bench.start()
    first: Batch | None = None
    while first is None or len(bench.log) < len(first.entries) + CHECKPOINT_EVERY - 1:
        view = bench.view(bench.host)
        seen = (msgspec.to_builtins(bench.view(device)) for device in devices)
        moves = ((one, pick_move(shown, chance)) for one, shown in zip(devices, seen, strict=True))
        if view.football.stage == "over":
            bench.enter(commands.Stop(), bench.host)
            bench.configure(**replay(next(games)))
        if bench.table.phase != "playing":
            bench.start()
        elif made := next((pair for pair in moves if pair[1]), None):
            bench.act(*made)
        else:
            bench.wait(4)
            snaps += view.controls.show is None
            with suppress(SidelineError):
                bench.act(bench.host, view.controls.show or view.controls.snap)
        if first is None and snaps >= 10 * SNAPS:
            first = Batch(list(bench.log), {}, bench.room.checkpoint())
    return first, Batch(bench.log[len(first.entries) :], bench.files)


async def measure(first: Batch, rest: Batch) -> dict[str, Any]:
    with pinned_server(max_messages_per_second=100_000) as (server, _):
        server.stop()
        store = await open_store(Settings(data=str(server.settings["data"])))
        for code in CODES:
            await store.create(code, first)
            await store.extend(code, len(first.entries), lambda _: rest)
        await store.close()
        server.start()
        other, *_ = await open_room(server, "snap-decisions", replay(GAMES[0]), players=2)

        async def slowest_move(until: asyncio.Future[Any]) -> float:
            slowest, calls = 0.0, cycle(("run", "pass"))
            while not until.done():
                action, began = {"type": "predict", "call": next(calls)}, time.perf_counter()
                snap = other.view["football"]["snap"]
                await other.do("act", move={"type": "choose", "snap": snap, "action": action})
                slowest = max(slowest, time.perf_counter() - began)
            return slowest

        def load(code: str) -> float:
            began = time.perf_counter()
            call(server, "GET", f"/api/rooms/{code}").raise_for_status()
            return time.perf_counter() - began

        undisturbed = await slowest_move(asyncio.ensure_future(asyncio.sleep(0.5)))
        loads, waits = [], []
        for code in CODES:
            loading = asyncio.ensure_future(asyncio.to_thread(load, code))
            waits.append(await slowest_move(loading))
            loads.append(await loading)
    return {
        "entries": len(first.entries) + len(rest.entries),
        "load_ms": [round(1000 * one) for one in (median(loads), max(loads))],
        "other_rooms_slowest_move_ms": [
            round(1000 * one, 1) for one in (median(waits), max(waits))
        ],
        "undisturbed_ms": round(1000 * undisturbed, 1),
    }


if __name__ == "__main__":
    print(json.dumps(uvloop.run(measure(*long_room()))))
