"""Databases as released versions wrote them. Add to the folder, and never change a file in it.

Each has a room of each game, in its second game of the day. Beside it is what the phones showed.
From format 3 on, each room plays for a league.
"""

import json
import random
import shutil
from pathlib import Path

import pytest

from sideline.store.migrations import MIGRATIONS
from tests.support.client import Device, call
from tests.support.playing import pick_move
from tests.support.server import Server

FOLDER = Path(__file__).parents[1] / "fixtures" / "databases"


def essentials(state):
    view = state["views"][0]["view"]
    people = {
        "names": [seat["name"] for seat in state["room"]["seats"]],
        "host": state["you"]["host"],
    }
    if "football" not in view:
        return people | {
            "hand": [
                f"{held['card']['kind']} {held['card']['yards']}" for held in view["hand"]["cards"]
            ],
            "yards": [drive["yards"] for drive in view["scene"]["drives"]],
            "scores": view["scene"]["scores"],
            "wins": view["wins"],
        }
    game = view["game"]
    return people | {
        "hand": [held["card"]["name"] for held in game["mine"]["hand"]],
        "players": game["mine"]["offense"] + game["mine"]["defense"],
        "scores": [side["score"] for side in game["public"]["sides"]],
        "wins": [side["wins"] for side in view["tally"]],
        "clock": view["football"]["spot"]["clock"],
    }


def standings(server, key):
    league = call(server, "GET", f"/api/leagues/{key['league']}", key["token"]).json()
    return [
        [game, league["players"][str(row["player"])], row["wins"], row["score"]]
        for game, rows in sorted(league["standings"].items())
        for row in rows
    ]


@pytest.mark.parametrize("format", range(1, len(MIGRATIONS) + 1))
def test_a_database_of_every_format_opens_whole_and_plays_on(tmp_path, format):
    (tmp_path / "data").mkdir()
    shutil.copy(FOLDER / f"format-{format}.sqlite3", tmp_path / "data" / "rooms.sqlite3")
    rooms = json.loads((FOLDER / f"format-{format}.json").read_text(encoding="utf-8"))
    with Server(tmp_path, keep_days=100_000, time_scale=1000) as server:
        for room in rooms:
            devices = [Device(server, room["code"], one["token"]) for one in room["devices"]]
            for device, saved in zip(devices, room["devices"], strict=True):
                assert essentials(device.state()) == saved["shown"]
            if "league" in room:
                assert standings(server, room["league"]) == room["standings"] != []
            first_game = devices[0].get("record", params={"game": 1}).json()
            assert len(first_game["moves"]) == room["moves_in_first_game"]
            moves = [(one, pick_move(one.view, random.Random(1))) for one in devices]
            device, move = next((one, move) for one, move in moves if move)
            device.do("act", move=move)
