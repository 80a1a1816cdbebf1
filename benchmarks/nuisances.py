"""A quiet room's moves, while each kind of costly input is sent to the same server.

Another process sends each input again and again, for five seconds. The server has one core, which
it shares with its workers and with the command that reads a file.
"""

import asyncio
import gzip
import json
import random
import socket
import subprocess
import sys
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import cycle
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import polars as pl
import psutil
import uvloop

from benchmarks.crowd import open_room, percentiles, pinned_server
from benchmarks.long_room import GAMES, replay
from tests.support.client import Device, call, open_socket
from tests.support.playing import pick_move

SECONDS = 5
HEADER = "game_id,play_id,posteam,qtr,down,ydstogo,yardline_100,desc"


class Target(NamedTuple):
    url: str
    port: int
    code: str
    token: str
    folder: Path


def nothing(_: Target) -> None:
    time.sleep(0.1)


def dotted_deck(to: Target) -> None:
    deck = ".".join("a" * 24_000) + " = 1"
    call(to, "POST", "/api/rooms", json={"game": "quick-count", "options": {"deck": deck}})


def reviews_hung_up(to: Target) -> None:
    request = (
        f"GET /api/rooms/{to.code}/ask/review HTTP/1.1\r\n"
        f"Host: 127.0.0.1\r\nAuthorization: Bearer {to.token}\r\n\r\n"
    )
    for _ in range(40):
        with socket.create_connection(("127.0.0.1", to.port)) as line:
            line.sendall(request.encode())
    time.sleep(0.5)


def devices(to: Target) -> None:
    for _ in range(999):
        call(to, "POST", f"/api/rooms/{to.code}/devices")


def sockets(to: Target) -> None:
    token = call(to, "POST", f"/api/rooms/{to.code}/devices").json()["token"]
    with ExitStack() as opened:
        for _ in range(200):
            line = opened.enter_context(open_socket(to, to.code))
            line.send(json.dumps({"type": "hello", "token": token}))


def file(name: str, to: Target) -> None:
    add = ["-m", "sideline", "games", "add", to.folder / name, "--data", to.folder / "data"]
    refusal = subprocess.run(["taskset", "-c", "0", sys.executable, *add], capture_output=True)
    assert b"over the limit" in refusal.stderr, refusal


def blank_names(to: Target) -> None:
    device = Device(to, to.code, to.token)
    for name in ("\u3164", "H\u200bost") * 10:
        assert device.send("join", name=name)["type"] == "refused"
    device.close()


def moves_on_a_full_disk(to: Target) -> None:
    device = Device(to, to.code, to.token)
    for locked in (True, False):
        assert device.send("lock_room", locked=locked)["kind"] == "unavailable"
    device.close()


def repeat(send: Callable[[Target], None], to: Target) -> None:
    until = time.monotonic() + SECONDS
    while time.monotonic() < until:
        send(to)


def write_files(folder: Path) -> None:
    cells = {name: pl.repeat("1", 900, eager=True) for name in HEADER.split(",")}
    cells["desc"] = pl.repeat("x" * 1_000_000, 900, eager=True)
    pl.DataFrame(cells).write_parquet(folder / "long.parquet", statistics=False)
    rows = b"2024_03_BUF_MIA,1,BUF,1,1,10,50,(7:30) 21-C.Runner up the middle for 1 yard.\n"
    with gzip.open(folder / "endless.csv.gz", "wb") as packed:
        packed.writelines([f"{HEADER}\n".encode(), *[rows * 10_000] * 150])


def finished_quick_count(server: Any) -> Device:
    host, chance = Device.host(server, "quick-count", name="Host"), random.Random(1)
    host.do("add_bot", bot="rookie")
    host.do("start")
    while host.room["phase"] != "over":
        if move := pick_move(host.view, chance):
            host.send("act", move=move)
        else:
            host.next("state")
    host.close()
    return host


async def measure(folder: Path) -> dict[str, Any]:
    sender = ProcessPoolExecutor(1, get_context("spawn"))
    with pinned_server(max_messages_per_second=1000, time_scale=0.01) as (server, _), sender:
        host = finished_quick_count(server)
        server.settings["time_scale"] = 1
        server.restart()
        process = psutil.Process(server.process.pid)
        to = Target(server.url, server.port, host.code, host.token, folder)
        quiet, *_ = await open_room(server, "snap-decisions", replay(GAMES[0]), players=2)
        calls = cycle(("run", "pass"))

        async def move() -> None:
            action, snap = {"type": "predict", "call": next(calls)}, quiet.view["football"]["snap"]
            await quiet.do("act", move={"type": "choose", "snap": snap, "action": action})

        async def during(send: Any, probe: Callable[[], Awaitable[Any]] = move) -> dict[str, float]:
            sending, took = asyncio.wrap_future(sender.submit(repeat, send, to)), []
            while not sending.done():
                began = time.perf_counter()
                await probe()
                took.append(time.perf_counter() - began)
                await asyncio.sleep(0.015)
            await sending
            return percentiles(took) | {"moves": len(took)}

        found = {
            send.__name__: await during(send)
            for send in (nothing, dotted_deck, reviews_hung_up, blank_names, sockets, devices)
        }
        for name in ("long.parquet", "endless.csv.gz"):
            found[name] = await during(partial(file, name))
        # No room can move on a full disk, so here the quiet one is only looked at.
        process.rlimit(psutil.RLIMIT_FSIZE, (1, psutil.RLIM_INFINITY))
        look = partial(asyncio.to_thread, call, server, "GET", f"/api/rooms/{quiet.code}")
        found["full_disk"] = await during(moves_on_a_full_disk, look)
        process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY,) * 2)
    return found


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        write_files(Path(scratch))
        for sent, figures in uvloop.run(measure(Path(scratch))).items():
            print(json.dumps({"input": sent} | figures))
