import json
import random

import msgspec
import pytest

from sideline.cli import main
from sideline.rooms.games import TABLES
from sideline.rooms.protocol import ServerMessage
from tests.support.client import Device, call
from tests.support.playing import BY_TIMER, pick_move
from tests.support.server import Server


def test_a_code_is_found_in_any_letter_case(server):
    host = Device.host(server, "quick-count")
    sign = call(server, "GET", f"/api/rooms/{host.code.lower()}").json()
    assert sign == {"code": host.code, "game": "quick-count", "phase": "lobby", "locked": False}


def test_a_command_over_http_reaches_the_sockets_and_counts_once(server):
    host = Device.host(server, name="Mom")
    message = {"type": "send", "id": "a", "command": {"type": "add_bot", "bot": "rookie"}}
    for _ in range(2):
        answer = call(server, "POST", f"/api/rooms/{host.code}/commands", host.token, json=message)
        assert answer.json() == {"type": "done", "id": "a"}
    host.until(lambda: len(host.room["seats"]) == 2)
    assert len(host.state()["room"]["seats"]) == 2


def test_a_refusal_comes_after_a_whole_fresh_state(server):
    host = Device.host(server, name="Mom")
    assert host.send("stop")["kind"] == "late"
    assert json.loads(host.received[-2]).keys() == {"type", "now", "room", "you", "views"}


def test_the_qr_code_is_a_picture(server):
    answer = Device.host(server).get("qr.svg")
    assert answer.headers["content-type"].startswith("image/svg+xml") and "<path" in answer.text


def test_a_file_is_compressed_and_sent_again_only_if_it_has_changed(server):
    first = call(server, "GET", "/static/kit/base.css")
    assert first.headers["content-encoding"] == "gzip"
    again = call(
        server, "GET", "/static/kit/base.css", headers={"If-None-Match": first.headers["etag"]}
    )
    assert (again.status_code, again.content) == (304, b"")


def test_the_schemas_describe_the_routes_and_the_socket(server):
    paths = call(server, "GET", "/api/openapi.json").json()["paths"]
    assert {"/healthz", "/api/rooms", "/api/rooms/{code}/commands"} <= paths.keys()
    schemas = call(server, "GET", "/api/protocol.json").json()
    assert schemas.keys() == {"socket", *TABLES}
    assert "Hello" in schemas["socket"]["client"]["$defs"]


@pytest.mark.parametrize(("game", "options"), [("quick-count", {}), ("snap-decisions", BY_TIMER)])
def test_a_whole_game_keeps_its_seed_secret_and_leaves_a_record(tmp_path, capsys, game, options):
    with Server(tmp_path, time_scale=0.01, max_messages_per_second=100_000) as server:
        host = Device.host(server, game, name="Mom", options=options)
        host.do("add_bot", bot="rookie")
        host.do("start")
        assert host.get("record").status_code == 400
        chance = random.Random(1)
        while host.room["phase"] == "playing":
            if move := pick_move(host.view, chance):
                host.send("act", move=move)
            else:
                host.next("state")
        record = host.get("record")
        assert host.get("ask/recap").status_code == 200
    assert "attachment" in record.headers["content-disposition"]
    (tmp_path / "game.json").write_bytes(record.content)
    assert main(["replay", str(tmp_path / "game.json")]) == 0
    assert "win" in capsys.readouterr().out
    assert str(record.json()["seed"]) not in "".join(host.received[:-2])
    for text in host.received:
        message = msgspec.json.decode(text, type=ServerMessage)
        for shown in getattr(message, "views", None) or ():
            msgspec.convert(shown.view, TABLES[game].view_type)


def test_the_clip_that_keeps_a_phone_awake_is_served_in_parts_as_safari_asks(server):
    path = "/static/room/link/awake.mp4"
    whole = call(server, "GET", path).content
    part = call(server, "GET", path, headers={"Range": "bytes=2-"})
    assert (part.status_code, part.content) == (206, whole[2:])
    assert part.headers["content-range"] == f"bytes 2-{len(whole) - 1}/{len(whole)}"
    assert "content-encoding" not in part.headers
