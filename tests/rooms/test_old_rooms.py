"""Rooms of format 1 open as they stood, and no change to how rooms decide alters a stored one."""

import asyncio
import json
import random
from contextlib import suppress

import msgspec
import pytest

from sideline import quick_count, snap_decisions
from sideline.core import SidelineError
from sideline.core.settings import Settings
from sideline.football import ruling
from sideline.rooms import happenings
from sideline.rooms.games import TABLES
from sideline.rooms.quick_count import bots as quick_bots
from sideline.rooms.quick_count import match
from sideline.rooms.quick_count import table as quick_table
from sideline.rooms.snap_decisions import table as snap_table
from sideline.rooms.snap_decisions import verdict
from sideline.rooms.snap_decisions.pacing import by_taps, by_timer, timeline
from sideline.rooms.snap_decisions.screens import prompts, wording
from sideline.snap_decisions import turns
from sideline.store import Batch, open_store
from tests.rooms.snap_decisions.test_anything_goes import SOURCES, Chaos
from tests.support import old_rooms
from tests.support.client import Device
from tests.support.playing import pick_move
from tests.support.rooms import Bench
from tests.support.server import Server

SAVED = old_rooms.saved_rooms()


@pytest.mark.parametrize("name", SAVED)
def test_an_old_room_shows_what_it_showed(name):
    room = old_rooms.read(SAVED[name]["entries"])
    assert list(old_rooms.differences(SAVED[name]["shown"], old_rooms.shown_by(room))) == []


def next_move(view, chance):
    """What a family would do to get to the end of the game."""
    if move := pick_move(view, chance):
        return move
    controls, football = view.get("controls", {}), view.get("football")
    if not controls.get("referee") or view["game"]["public"]["timer"]:
        return None
    if football["feed"] and football["feed"]["state"] == "needs_clock":
        return {"type": "tv_shows", "at": {"period": 1, "clock": 900}}
    if football["stage"] == "paused" or not controls.get("rule"):
        return controls.get("pause")
    ruled = {"attempt": chance.choice(["run", "pass"]), "ending": chance.choice(["stop", "allow"])}
    return {"type": "rule", "step": football["step"], "verdict": ruled}


def play_to_the_end(devices):
    chance, host = random.Random(1), next(one for one in devices if one.you["host"])
    if host.room["phase"] != "playing":
        host.do("start")
    while host.state()["room"]["phase"] == "playing":
        for device in devices:
            for shown in device.state()["views"]:
                if move := next_move(shown["view"], chance):
                    device.send("act", move=move, member=shown["member"])
    return host


async def store_every_room(settings):
    store = await open_store(settings)
    codes = {name: f"BCD{chr(ord('A') + place)}" for place, name in enumerate(SAVED)}
    for name, code in codes.items():
        await store.create(code, Batch([entry.encode() for entry in SAVED[name]["entries"]]))
    await store.close()
    return codes


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
@pytest.mark.slow
def test_old_rooms_keep_their_records_and_play_on_to_the_end(tmp_path, request, store):
    where = {"data": str(tmp_path / "data")}
    if store == "postgres":
        where["database_url"] = request.getfixturevalue("postgres").new_database()
    codes, hosts = asyncio.run(store_every_room(Settings.load(**where))), []
    with Server(tmp_path, time_scale=0.002, max_messages_per_second=99_999, **where) as server:
        for name, saved in SAVED.items():
            devices = [Device(server, codes[name], token) for token in saved["shown"]]
            for number, was in enumerate(saved["records"], 1):
                record = devices[0].get("record", params={"game": number}).json()
                assert (record["seed"], record["names"]) == (was["seed"], was["names"])
                assert (record["outcome"], len(record["moves"])) == (
                    was["outcome"],
                    len(was["moves"]),
                )
            hosts.append(host := play_to_the_end(devices))
            assert host.get("record", params={"game": len(saved["records"]) + 1}).is_success
            for device in devices:
                device.close()
        records = [host.get("record").json() for host in hosts]
        server.restart()
        assert [host.get("record").json() for host in hosts] == records


def new_rooms():
    for seed, source in enumerate(SOURCES):
        chaos = Chaos(source, seed)
        for _ in range(150):
            chaos.step()
        yield chaos.couch
    for people in (2, 4):
        bench, chance = Bench("quick-count", turn_seconds=5), random.Random(people)
        devices = [bench.join(f"Player {n}", None if n else bench.host) for n in range(people)]
        bench.start()
        bench.enter(happenings.Seen(away=devices[-1:]))
        for _ in range(80):
            if move := pick_move(msgspec.to_builtins(bench.view(bench.host)), chance):
                with suppress(SidelineError):
                    bench.act(bench.host, move)
            bench.wait(1)
        yield bench


def change_everything(monkeypatch):
    for module, name in (
        (by_timer, "TIMER_REVEAL"),
        (by_taps, "ONE_TAP"),
        (by_taps, "ONE_NO_SNAP"),
        (turns, "ANSWER_SECONDS"),
        (turns, "STUDY_SECONDS"),
        (turns, "LAST_CALL_SECONDS"),
        (timeline, "BREAK"),
        (snap_table, "LOOK_AT_THE_RESULT"),
        (match, "SECOND"),
        (quick_bots, "_AFTER_A_SCORE"),
    ):
        monkeypatch.setattr(module, name, getattr(module, name) * 3)
    for module in (snap_table, quick_table):
        options = TABLES[module.__name__.split(".")[2].replace("_", "-")].options_type
        others = (
            {"pace_seconds": 25, "reveal_seconds": 2}
            if module is snap_table
            else {"beat_seconds": 7}
        )
        monkeypatch.setattr(module, "Options", lambda kind=options, changed=others: kind(**changed))
    renamed = snap_decisions.default_deck_text().replace("Juke", "Sidestep")
    monkeypatch.setattr(snap_table, "default_deck", lambda: snap_decisions.read_deck(renamed))
    monkeypatch.setattr(quick_table, "default_deck", lambda: quick_count.read_deck("[run]\n5 = 40"))
    monkeypatch.setitem(ruling._ATTEMPTS, "run", "pass")
    monkeypatch.setitem(verdict._FACTS, "contain", {"first_down": True})
    monkeypatch.setattr(prompts, "LOCKED", "Eyes up.")
    monkeypatch.setitem(wording._SENTENCES, "dropped", "That tap is gone.")


def as_decided(room):
    """Without wording, the coach's opinion, and the usual length of a card's countdown."""

    def kept(pairs):
        worded = ("prompt", "narration", "text", "coach", "tendency", "offers", "seconds")
        return {key: value for key, value in pairs if key not in worded}

    return json.loads(json.dumps(old_rooms.shown_by(room)), object_pairs_hook=kept)


def test_no_change_of_timers_defaults_rulings_wording_or_decks_alters_a_room(monkeypatch):
    benches = list(new_rooms())

    def load_them_all():
        rooms = [old_rooms.read(saved["entries"]) for saved in SAVED.values()]
        rooms += [bench.reloaded(from_checkpoint=either) for bench in benches for either in (0, 1)]
        return [as_decided(room) for room in rooms]

    before, fresh = load_them_all(), as_decided(next(new_rooms()).room)
    change_everything(monkeypatch)
    assert load_them_all() == before
    assert as_decided(next(new_rooms()).room) != fresh, "the changes do reach a new room"
