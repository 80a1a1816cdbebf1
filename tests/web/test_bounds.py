"""One device cannot spend what other rooms, or its own room's host, need."""

import asyncio
import socket
import sys

import pytest

from sideline.core.errors import LimitExceeded
from sideline.core.settings import Settings
from sideline.rooms.runtime.questions import Questions
from sideline.rooms.table import Job
from sideline.web.loops import FewConnections, new_loop
from tests.support.client import Device, call
from tests.support.server import Server


@pytest.mark.parametrize("part", ["a", '"a"', " 'a b' ", "“a”"])
@pytest.mark.parametrize("game", ["quick-count", "snap-decisions"])
def test_a_deck_that_is_one_long_key_is_refused_unread(server, game, part):
    wanted = {"game": game, "options": {"deck": ".".join([part] * 6000) + " = 1"}}
    answer = call(server, "POST", "/api/rooms", json=wanted).json()
    assert (answer["kind"], "over 20 parts" in answer["error"]) == ("limit", True)


@pytest.mark.parametrize("name", ["M\u200bom", "Ｍom", "Mom\u3164", "Mom\ufe0f"])
def test_a_name_that_only_looks_new_is_taken_already(server, name):
    assert "Mom is already" in Device.host(server, name="Mom").send("join", name=name)["reason"]


@pytest.mark.parametrize("name", ["\u3164", "\u2800 \u115f"])
def test_a_name_of_letters_that_draw_nothing_is_no_name(server, name):
    assert Device.host(server).send("join", name=name)["reason"] == "Type a name first."


def test_a_flood_of_devices_or_sockets_keeps_nobody_out(tmp_path):
    with Server(tmp_path, max_connections=4, max_sockets_per_device=2) as server:
        host = Device.host(server, name="Mom")
        board = Device.guest(server, host.code)
        for _ in range(30):
            assert call(server, "POST", f"/api/rooms/{host.code}/devices").is_success
        grandpa = Device.guest(server, host.code, "Grandpa")
        assert board.get("state").is_success
        tabs = [Device(server, host.code, board.token) for _ in range(2)]
        assert "open 2 times" in board.next("closed")["reason"]
        Device(server, host.code, host.token).do("lock_room", locked=True)
        assert "room is full" in tabs[1].next("closed")["reason"]
        grandpa.do("rename", member=grandpa.member, name="Pops")


class TwoWorkers:
    count = 2

    def __init__(self):
        self.begun, self.go = [], asyncio.Event()

    async def run(self, job):
        self.begun.append(answer := job.run())
        await self.go.wait()
        return answer


@pytest.mark.anyio
async def test_questions_leave_a_worker_free_and_are_limited_dropped_and_remembered():
    workers = TwoWorkers()
    questions = Questions(workers, None, Settings(max_questions=3))
    jobs = [Job(word.upper, slow=True) for word in "abcd"]
    asked = [asyncio.create_task(questions.answer(job, "ROOM")) for job in jobs[:3]]
    await asyncio.sleep(0)
    with pytest.raises(LimitExceeded, match="3 answers"):
        await questions.answer(jobs[3], "ROOM")
    for hung_up in asked[:2]:
        hung_up.cancel()
    await asyncio.sleep(0.01)
    assert workers.begun == [b'"A"']
    workers.go.set()
    assert [await asked[2], await questions.answer(jobs[0], "ROOM")] == [b'"C"', b'"A"']
    assert workers.begun == [b'"A"', b'"C"']


def test_without_uvloop_the_listener_outlives_failed_accepts_and_too_many_callers(monkeypatch):
    class Dropping(FewConnections):
        failures = 1

        def accept(self):
            if self.failures:
                self.failures -= 1
                raise ConnectionResetError
            return super().accept()

    async def serve(listener):
        kept = []

        async def greet(_, writer):
            kept.append(writer)
            writer.write(b"!")

        async with await asyncio.start_server(greet, sock=listener):
            heard = []
            for _ in range(3):
                reader, writer = await asyncio.open_connection(*listener.getsockname())
                kept.append(writer)
                heard.append(await reader.read(1))
            for writer in kept:
                writer.close()
        return heard

    monkeypatch.setitem(sys.modules, "uvloop", None)
    with asyncio.Runner(loop_factory=new_loop) as runner:
        listener = Dropping(socket.create_server(("127.0.0.1", 0)), most=2)
        assert runner.run(serve(listener)) == [b"!", b"!", b""]
