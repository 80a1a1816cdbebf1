"""What `sideline serve` says as it starts, and when it cannot, and how it stops."""

import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import ifaddr
import pytest

from sideline.core.settings import Settings
from sideline.web.addresses import join_url, served_urls
from tests.support.client import Device
from tests.support.server import Server

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and a shell")


def refusal(*arguments, port=0):
    command = [sys.executable, "-m", "sideline", "serve", "--port", port, *arguments]
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    return line


def test_it_prints_its_address_and_a_qr_code(server):
    assert server.log().startswith(f"Sideline is ready at {server.url}\n")
    assert "Only this computer can open it" in server.log()
    assert "▄▄▄▄▄" in server.log()


def test_a_port_in_use_is_one_line_that_says_what_to_do():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert refusal(port=port) == (
            f"sideline: Port {port} is in use. Stop what is using it, or add --port {port + 1}."
        )


def test_a_data_folder_that_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    line = refusal("--data", tmp_path / "file" / "rooms")
    assert "Cannot write to the data folder" in line and "--data" in line


def test_a_data_folder_that_another_server_has(server):
    assert "Another Sideline is serving" in refusal("--data", server.settings["data"])


def test_a_damaged_database_is_left_as_it_is(tmp_path):
    database = tmp_path / "rooms.sqlite3"
    database.write_bytes(b"not a database" * 400)
    assert "is damaged" in refusal("--data", tmp_path)
    assert database.read_bytes() == b"not a database" * 400


def test_a_database_from_a_newer_sideline(tmp_path):
    with closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as db:
        db.execute("PRAGMA user_version = 999")
    assert "format 999" in refusal("--data", tmp_path)


def test_a_setting_that_makes_no_sense(monkeypatch):
    monkeypatch.setenv("SIDELINE_MAX_CONNECTIONS", "many")
    assert "SIDELINE_MAX_CONNECTIONS cannot be 'many'" in refusal()


@posix
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_a_stopped_server_leaves_its_rooms_whole_in_one_file(tmp_path, how):
    with Server(tmp_path / "old") as server:
        host = Device.host(server, name="Mom")
        server.process.send_signal(how)
        server.process.wait(60)
    (tmp_path / "copy").mkdir()
    shutil.copy(server.settings["data"] / "rooms.sqlite3", tmp_path / "copy")
    with Server(tmp_path / "new", data=tmp_path / "copy") as server:
        host.connect(server)
        assert host.room["members"][0]["name"] == "Mom"


@posix
def test_a_low_limit_on_open_files_does_not_turn_phones_away(tmp_path):
    with Server(tmp_path, launcher=["sh", "-c", 'ulimit -S -n 48 && exec "$@"', "sh"]) as server:
        code = Device.host(server).code
        guests = [Device.guest(server, code, f"Player {n}") for n in range(1, 49)]
        assert len(guests[-1].room["members"]) == 48


@pytest.fixture
def laptop(monkeypatch):
    addresses = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def test_the_wifi_address_is_offered_first(laptop):
    assert served_urls(Settings(), 8700) == ["http://192.168.1.20:8700", "http://172.17.0.1:8700"]


@pytest.mark.parametrize(
    ("opened", "link"),
    [
        ("localhost:8700", "http://192.168.1.20:8700/BCDF"),
        ("127.0.0.1:8700", "http://192.168.1.20:8700/BCDF"),
        ("[::1]:8700", "http://192.168.1.20:8700/BCDF"),
        ("den.local:8700", "http://den.local:8700/BCDF"),
    ],
)
def test_the_link_to_join_is_one_that_a_phone_can_open(laptop, opened, link):
    assert join_url(Settings(), False, opened, 8700, "BCDF") == link
