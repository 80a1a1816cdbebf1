"""The sockets that the Content-Security-Policy lets a page open."""

import pytest

from tests.support.client import call
from tests.support.server import Server


def connections(server, path="/", **headers):
    policy = call(server, "GET", path, headers=headers).headers["content-security-policy"]
    (sources,) = (part for part in policy.split("; ") if part.startswith("connect-src "))
    assert "unsafe" not in policy
    return sources.split()[1:]


@pytest.mark.parametrize("path", ["/", "/ABCD", "/board/ABCD", "/no/such/page"])
def test_a_page_may_open_a_socket_to_the_address_that_it_came_from(server, path):
    here = f"127.0.0.1:{server.port}"
    assert connections(server, path) == ["'self'", f"ws://{here}", f"wss://{here}"]


@pytest.mark.parametrize("host", ["a; script-src 'unsafe-inline'", "*", "a b", "[::1]:8000"])
def test_a_host_that_a_policy_cannot_name_is_left_out(server, host):
    assert connections(server, Host=host) == ["'self'"]


def test_behind_a_proxy_the_public_address_is_named(tmp_path):
    with Server(tmp_path, public_url="https://Games.example/") as server:
        assert "wss://games.example" in connections(server)
