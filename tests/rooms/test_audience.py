"""What is kept from move to move, to save building it again, never goes stale."""

import asyncio
import json

import msgspec
import pytest

from sideline.rooms import commands
from sideline.rooms.runtime import audience
from tests.support.playing import BY_TIMER
from tests.support.rooms import Bench


def bots_play_for(bench, steps):
    for step in range(steps):
        if step == 20:
            bench.enter(commands.NameSeat(0, "Blue"), bench.host)
        if step == 40:
            bench.enter(commands.Stop(), bench.host)
            bench.start()
        assert bench.step()
        yield


@pytest.mark.parametrize(("game", "options"), [("quick-count", {}), ("snap-decisions", BY_TIMER)])
def test_a_socket_is_sent_what_a_room_loaded_afresh_would_show(game, options):
    bench = Bench(game, **options)
    for _ in range(2):
        bench.enter(commands.AddBot("rookie"), bench.host)
    bench.start()
    watching = audience.Audience()
    connection = watching.admit(bench.host)
    for _ in bots_play_for(bench, 60):
        connection.resync()
        watching.publish(bench.room, 0)
        sent = json.loads(asyncio.run(connection.next_message()))
        afresh = audience.state(bench.reloaded(), bench.host, 0)
        assert sent == json.loads(msgspec.json.encode(afresh))
