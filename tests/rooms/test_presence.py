"""Two servers' views of who is in one room, on a clock that the test moves."""

from types import SimpleNamespace

import pytest

from sideline.rooms.runtime import presence
from sideline.rooms.runtime.presence import Presence
from tests.support.rooms import Bench

AWAY_SECONDS = 30


@pytest.fixture
def bench(monkeypatch):
    bench = Bench("quick-count")
    monkeypatch.setattr(presence, "time", SimpleNamespace(monotonic=lambda: bench.now / 1000))
    bench.join("Mom", bench.host)
    bench.guest = bench.join("Grandpa")
    return bench


def first_away(bench, servers, seconds, holding=None):
    """The second at which the guest is first away, while the server `holding` has their socket."""
    for second in range(1, seconds + 1):
        bench.now += 1000
        if holding:
            holding.hear([bench.guest])
        for server in servers:
            if seen := server.news(bench.room):
                bench.enter(seen)
                server.told(seen)
            if not bench.room.roster.devices[bench.guest].here:
                return second
    return None


def test_a_request_to_one_server_never_makes_a_player_on_another_away(bench):
    one, other = (Presence(AWAY_SECONDS, shared=True) for _ in range(2))
    one.hear([bench.guest])
    assert first_away(bench, [one, other], 100, holding=other) is None
    assert one.nobody


@pytest.mark.parametrize(("shared", "second"), [(False, 31), (True, 34)])
def test_a_player_whom_no_server_hears_is_away(bench, shared, second):
    server = Presence(AWAY_SECONDS, shared=shared)
    server.hear([bench.guest])
    assert first_away(bench, [server], 100) == second
    assert server.nobody


def test_a_player_who_returns_as_they_are_missed_is_not_away(bench):
    server = Presence(AWAY_SECONDS, shared=True)
    server.hear([bench.guest])
    assert first_away(bench, [server], AWAY_SECONDS + 1) is None
    assert first_away(bench, [server], 100, holding=server) is None
