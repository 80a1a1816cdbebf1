"""Write a database and two records in today's formats, for later versions to open.

Run it once when a format is new, from the project's folder: python -m tools.make_fixtures
It leaves alone every file that is there already.
"""

import json
import random
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sideline.core.records import FORMAT
from sideline.store.migrations import MIGRATIONS
from tests.store.test_old_databases import FOLDER as DATABASES
from tests.store.test_old_databases import essentials, standings
from tests.support.client import Device, call
from tests.support.playing import SUPER_BOWL, pick_move
from tests.support.records import FOLDER as RECORDS
from tests.support.server import Server

OPTIONS: dict[str, dict[str, Any]] = {
    "quick-count": {},
    "snap-decisions": {"source": {"type": "replay", "game": SUPER_BOWL}, "reveal_seconds": 0},
}


def step(devices: list[Device], chance: random.Random) -> None:
    """A player's move or else the referee's, who voids a snap now and then and undoes that."""
    for device in devices:
        if move := pick_move(device.state()["views"][0]["view"], chance):
            device.send("act", move=move)
            return
    host = devices[0]
    for name in ("void", "back") if chance.random() < 0.2 else ("show", "snap"):
        if move := host.state()["views"][0]["view"].get("controls", {}).get(name):
            host.send("act", move=move)
        elif name == "void":
            return


def two_games(server: Server, game: str) -> tuple[list[Device], Any]:
    """The first is finished, and the second under way."""
    chance, host = random.Random(1), Device.host(server, game, name="Mom", options=OPTIONS[game])
    devices = [host, Device.guest(server, host.code, "Grandpa")]
    host.do("start")
    while host.state()["room"]["phase"] == "playing":
        step(devices, chance)
    record = host.get("record").json()
    host.do("start")
    for _ in range(30):
        step(devices, chance)
    return devices, record


def write(path: Path, data: object) -> None:
    if not path.exists():
        path.write_text(json.dumps(data, separators=(",", ":")) + "\n", encoding="utf-8")


def main() -> None:
    database, rooms = DATABASES / f"format-{len(MIGRATIONS)}.sqlite3", []
    with TemporaryDirectory() as folder:
        with Server(folder, time_scale=0.001, max_messages_per_second=100_000) as server:
            played = {game: two_games(server, game) for game in OPTIONS}
            for game, (devices, record) in played.items():
                while not any(
                    pick_move(d.state()["views"][0]["view"], random.Random(1)) for d in devices
                ):
                    step(devices, random.Random(1))
                write(RECORDS / f"format-{FORMAT}-{game}.json", record)
                shown = [{"token": one.token, "shown": essentials(one.state())} for one in devices]
                code, token = devices[0].code, devices[0].token
                path, league = f"/api/rooms/{code}/league", {"name": "Sundays"}
                key = call(server, "POST", path, token, json=league).json()
                room = {"code": code, "devices": shown}
                room |= {"league": key, "standings": standings(server, key)}
                rooms.append(room | {"moves_in_first_game": len(record["moves"])})
        if not database.exists():
            with closing(sqlite3.connect(Path(folder) / "data" / "rooms.sqlite3")) as source:
                source.execute("VACUUM INTO ?", [str(database)])
            write(database.with_suffix(".json"), rooms)


if __name__ == "__main__":
    main()
