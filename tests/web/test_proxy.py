"""A relative in another house, who comes in through a real Caddy with TLS."""

import json
import ssl

import httpx
import pytest
from websockets.sync.client import connect

from tests.support.client import Device
from tests.support.programs import Daemon, program, wait_for
from tests.support.server import Server

# As `caddy reverse-proxy` does it, but on loopback and with a certificate of Caddy's own.
CADDYFILE = """{{
    admin off
    skip_install_trust
    auto_https disable_redirects
}}
https://localhost:{port} {{
    bind 127.0.0.1
    tls internal
    reverse_proxy 127.0.0.1:{server}
}}"""


@pytest.fixture
def proxied(tmp_path):
    caddy = Daemon()
    url = f"https://localhost:{caddy.port}"
    caddy.command = [program("caddy", "caddy"), "run"]
    with Server(tmp_path, public_url=url, trusted_proxies="127.0.0.1") as server:
        caddy.files = {"Caddyfile": CADDYFILE.format(port=caddy.port, server=server.port)}
        with caddy:
            wait_for(lambda: "certificate obtained successfully" in caddy.log())
            root = next(caddy.folder.rglob("root.crt"))
            yield server, url, ssl.create_default_context(cafile=root)


def test_a_guest_behind_caddy_joins_by_the_public_address_and_plays_at_the_same_table(proxied):
    server, url, trust = proxied
    host = Device.host(server, name="Mom")
    with httpx.Client(verify=trust, trust_env=False, headers={"Origin": url}) as outside:
        assert outside.get(f"{url}/{host.code}").is_success
        token = outside.post(f"{url}/api/rooms/{host.code}/devices").json()["token"]
    address = f"wss{url.removeprefix('https')}/api/rooms/{host.code}/socket"
    with connect(address, ssl=trust, origin=url, proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": token}))
        assert json.loads(socket.recv(60))["join_url"] == f"{url}/{host.code}"
        join = {"type": "join", "name": "Grandpa"}
        socket.send(json.dumps({"type": "send", "id": "1", "command": join}))
        host.until(lambda: len(host.room["seats"]) == 2)
        host.do("start")
        while json.loads(socket.recv(60)).get("room", {}).get("phase") != "playing":
            pass
