"""Each limit is refused at once, by a message that names its setting."""

import json

import pytest
from websockets.frames import Frame, Opcode

from tests.support.client import Device, call, open_socket
from tests.support.server import Server


@pytest.mark.parametrize("name", ["x" * 24, "é" * 24, "e\u0301" * 24, "界" * 24, "नमस्ते", "<b>&"])
def test_a_name_of_up_to_24_characters_in_any_script_is_taken(server, name):
    host = Device.host(server, name=name)
    assert host.room["members"][0]["name"] == name.replace("e\u0301", "é")


@pytest.mark.parametrize("name", ["x" * 25, "界" * 25, "e" + "\u0301" * 200])
def test_a_longer_name_is_refused(server, name):
    answer = Device.host(server).send("join", name=name)
    assert answer["kind"] == "limit" and "SIDELINE_MAX_NAME_LENGTH" in answer["reason"]


@pytest.mark.parametrize("name", ["", "  ", "\n", "\u200b"])
def test_a_name_with_nothing_to_see_is_refused(server, name):
    assert Device.host(server).send("join", name=name)["reason"] == "Type a name first."


def test_a_message_over_8_kib_is_refused_and_the_socket_goes_on(server):
    host = Device.host(server)
    answer = host.send("join", id="large", name=" " * 8192 + "Mom")
    assert (answer["id"], answer["kind"]) == ("large", "limit")
    assert "8,192 bytes (SIDELINE_MAX_MESSAGE_BYTES)" in answer["reason"]
    host.do("join", name=" " * 8000 + "Mom")


@pytest.mark.parametrize("game", ["quick-count", "snap-decisions"])
@pytest.mark.parametrize("size", [64 * 1024 + 1, 2**20])
def test_a_deck_over_64_kib_is_refused(server, game, size):
    wanted = {"game": game, "options": {"deck": "#" * size}}
    answer = call(server, "POST", "/api/rooms", json=wanted).json()
    assert answer["kind"] == "limit" and "SIDELINE_MAX_DECK_BYTES" in answer["error"]


def test_the_21st_message_in_a_second_is_refused_and_a_flood_is_cut_off(tmp_path):
    with Server(tmp_path) as server:
        host = Device.host(server)
        # In one write, since a write after the server hangs up can lose its last words.
        ping = Frame(Opcode.TEXT, b'{"type":"ping"}').serialize(mask=True)
        host.socket.socket.sendall(ping * 400)
        answers = [host.receive()]
        while answers[-1]["type"] != "closed":
            answers.append(host.receive())
        assert [answer["type"] for answer in answers[:21]] == ["pong"] * 20 + ["refused"]
        assert "20 a second (SIDELINE_MAX_MESSAGES_PER_SECOND)" in answers[20]["reason"]
        host.connect()
        host.do("join", name="Mom")


def test_commands_over_http_have_the_same_limit(tmp_path):
    with Server(tmp_path, max_messages_per_second=1) as server:
        host = Device.host(server)
        message = {"type": "send", "id": "a", "command": {"type": "join", "name": "Mom"}}
        path = f"/api/rooms/{host.code}/commands"
        answers = [call(server, "POST", path, host.token, json=message) for _ in range(20)]
        assert answers[0].status_code == 200
        assert {answer.status_code for answer in answers} == {200, 429}


def test_a_room_takes_200_connections_and_no_more(server):
    host = Device.host(server)
    others = [Device.guest(server, host.code) for _ in range(199)]
    token = call(server, "POST", f"/api/rooms/{host.code}/devices").json()["token"]
    extra = open_socket(server, host.code)
    extra.send(json.dumps({"type": "hello", "token": token}))
    answer = json.loads(extra.recv())
    assert answer["kind"] == "limit" and "200 (SIDELINE_MAX_CONNECTIONS)" in answer["reason"]
    for device in others:
        device.close()
    host.connect()


def test_one_address_opens_60_rooms_and_tries_60_wrong_codes_a_minute(tmp_path):
    with Server(tmp_path) as server:
        wanted = {"game": "quick-count"}
        made = [call(server, "POST", "/api/rooms", json=wanted) for _ in range(61)]
        assert [answer.status_code for answer in made] == [201] * 60 + [429]
        assert "60 a minute (SIDELINE_MAX_ROOMS_PER_MINUTE)" in made[-1].json()["error"]

        tried = [call(server, "GET", "/api/rooms/AAAA") for _ in range(61)]
        assert [answer.status_code for answer in tried] == [404] * 60 + [429]
        assert "SIDELINE_MAX_WRONG_CODES_PER_MINUTE" in tried[-1].json()["error"]
        held = made[0].json()
        assert call(server, "GET", f"/api/rooms/{held['code']}").status_code == 429
        Device(server, **held).do("join", name="Mom")


@pytest.mark.parametrize(("trusted", "second"), [("", 429), ("127.0.0.1", 201)])
def test_a_forwarded_address_is_believed_only_from_a_trusted_proxy(tmp_path, trusted, second):
    with Server(tmp_path, max_rooms_per_minute=1, trusted_proxies=trusted) as server:
        statuses = [
            call(
                server,
                "POST",
                "/api/rooms",
                headers={"X-Forwarded-For": address},
                json={"game": "quick-count"},
            ).status_code
            for address in ("192.0.2.1", "192.0.2.2")
        ]
        assert statuses == [201, second]
