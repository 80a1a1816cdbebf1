"""Whatever a client sends: no traceback, no 500, and a refusal changes nothing."""

import json
from typing import get_args
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sideline.rooms.commands import Command
from sideline.rooms.games import TABLES
from tests.support.client import Device, call, open_socket
from tests.support.playing import SUPER_BOWL
from tests.support.shapes import ANY_JSON, nearly

BYTES = st.binary(max_size=60) | st.sampled_from([b"[" * 5000, b'{"a":' * 1500, b'"\\ud800"', b""])
SEGMENT = st.text(max_size=12).map(lambda text: quote(text, safe=""))
NUMBER = st.integers(-(2**70), 2**70).map(str) | SEGMENT
OPTIONS = {
    "quick-count": {},
    "snap-decisions": {"source": {"type": "replay", "game": SUPER_BOWL}, "reveal_seconds": 60},
}


def started(server, game):
    """People only, so that nothing changes unless the test changes it."""
    host = Device.host(server, game, name="Mom", options=OPTIONS[game])
    host.guest = Device.guest(server, host.code, "Grandpa")
    host.do("start")
    return host


@pytest.fixture(scope="module")
def host(server):
    return started(server, "quick-count")


@settings(max_examples=150)
@given(BYTES | ANY_JSON.map(json.dumps) | st.text(max_size=40))
def test_garbage_on_a_socket_is_refused_and_changes_nothing(host, garbage):
    before = host.state()
    host.socket.send(garbage)
    assert host.next("refused")["kind"] == "malformed"
    assert host.state() == before


@settings(max_examples=40)
@given(BYTES | ANY_JSON.map(json.dumps) | ANY_JSON.map(lambda token: {"token": token}))
def test_garbage_in_place_of_a_hello_closes_the_socket_with_a_reason(host, garbage):
    if isinstance(garbage, dict):
        garbage = json.dumps({"type": "hello"} | garbage)
    socket = open_socket(host.server, host.code)
    socket.send(garbage)
    (answer,) = map(json.loads, socket)
    assert answer["type"] == "closed" and answer["reason"]


@pytest.mark.parametrize("game", TABLES)
def test_commands_of_nearly_the_right_shape_are_done_or_refused_with_a_reason(server, game):
    table = TABLES[game]
    commands = st.one_of(
        st.one_of([nearly(command) for command in get_args(Command)]),
        nearly(table.move_type).map(lambda move: {"type": "act", "move": move}),
        nearly(table.options_type).map(lambda one: {"type": "configure", "options": one}),
    )

    @settings(max_examples=25)
    @given(st.lists(commands, min_size=4, max_size=10))
    def send(sent):
        host = started(server, game)
        for number, command in enumerate(sent):
            host.socket.send(json.dumps({"type": "send", "id": f"{number}", "command": command}))
            answer = host.next("done", "refused")
            assert "Sideline failed" not in answer.get("reason", ""), command
            assert answer.get("kind") != "unavailable", command
        host.close()
        host.guest.close()

    send()


@settings(max_examples=150)
@given(
    st.sampled_from(["/api/rooms", "/api/rooms/{}/commands"]),
    BYTES | ANY_JSON.map(json.dumps),
    st.sampled_from(["application/json", "text/plain", "multipart/form-data", ""]),
)
def test_garbage_in_a_request_is_refused_and_changes_nothing(host, path, body, kind):
    before, headers = host.state(), {"Content-Type": kind}
    answer = call(host.server, "POST", path.format(host.code), host.token, headers, content=body)
    assert answer.status_code == 400 and answer.json()["error"]
    assert host.state() == before


@settings(max_examples=300)
@given(st.data())
def test_no_route_fails_on_any_path_or_query(host, data):
    routes = call(host.server, "GET", "/api/openapi.json").json()["paths"]
    route = data.draw(st.sampled_from([*sorted(routes), "/{any}", "/static/{any}"]))
    methods = [*routes.get(route, ["get"]), "put"]
    parts = [
        data.draw(st.just(host.code) | SEGMENT | NUMBER) if part.startswith("{") else part
        for part in route.split("/")
    ]
    names = st.sampled_from(["game", "member", "seed", "kind", "season"])
    query = "&".join(map("=".join, data.draw(st.lists(st.tuples(names, NUMBER), max_size=2))))
    before = host.state()["views"]
    method = data.draw(st.sampled_from(methods))
    answer = call(host.server, method, f"{'/'.join(parts)}?{query}", host.token)
    assert answer.status_code < 500, answer.text
    assert host.state()["views"] == before
