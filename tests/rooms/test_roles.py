"""Every host, referee and seat action, tried by every role."""

import random
from typing import get_args

import msgspec
import pytest

from sideline.core import SidelineError
from sideline.rooms import commands as do
from sideline.rooms.games import TABLES
from sideline.rooms.table import NotAllowed
from tests.support.playing import SUPER_BOWL, pick_move
from tests.support.rooms import Bench

ROLES = ("host", "referee", "player", "watcher", "board")
HOST, REFEREES, SEATED = {"host"}, {"host", "referee"}, {"host", "referee", "player"}
VERDICT = {"attempt": "run", "ending": "stop"}
SNAP_MOVES = {
    "choose": (SEATED, {"snap": 1, "action": {"type": "predict", "call": "run"}}),
    "snap": (REFEREES, {"snap": 1}),
    "no_snap": (REFEREES, {"step": 0}),
    "show": (REFEREES, {"snap": 1}),
    "pause": (REFEREES, {"paused": True}),
    "rule": (REFEREES, {"step": 0, "verdict": VERDICT}),
    "correct": (REFEREES, {"snap": 1, "verdict": VERDICT}),
    "back": (REFEREES, {"step": 0}),
    "skip": (REFEREES, {"step": 0}),
    "drop": (REFEREES, {"snap": 1}),
    "void": (REFEREES, {"snap": 1}),
    "tv_shows": (REFEREES, {"at": {"period": 2, "clock": 461}}),
    "set_down": (REFEREES, {"down": 2}),
    "answer_offer": (REFEREES, {"offer": 1, "accept": True}),
    "final_whistle": (REFEREES, {}),
    "settle_card": (REFEREES, {"moved": 0, "action": {"type": "settle", "number": 1}}),
    "set_delay": (set(ROLES), {"seconds": 45}),
    "watch_tv": (set(ROLES), {}),
    "mark_snap": (set(ROLES), {}),
    "name_snap": (set(ROLES), {"clock": 461, "down": 3}),
    "nudge": (set(ROLES), {"seconds": 1}),
    "set_breaks": (set(ROLES), {"cut": True}),
}
QUICK_MOVES = {
    "choose": (SEATED, {"step": 0, "action": {"type": "pick", "source": "deck"}}),
    "arm": (SEATED, {"score": True}),
    "resign": (SEATED, {"game": 1}),
}


def full_room(game="snap-decisions", **options):
    bench = Bench(game, **options)
    devices = {"host": bench.join("host", bench.host)}
    devices |= {role: bench.join(role) for role in ("referee", "player", "other")}
    devices |= {"watcher": bench.join("watcher", watch=True), "board": bench.device()}
    bench.enter(do.SetReferee(bench.member("referee")), bench.host)
    bench.enter(do.TakeOver(bench.member("other")), bench.device())
    return bench, devices


def room_commands(bench):
    other, request = bench.member("other"), max(bench.room.roster.requests)
    return {
        do.Join("Player 9"): set(ROLES),
        do.TakeOver(other): set(ROLES),
        do.AskMeFirst(): set(ROLES),
        do.ClaimHost(): set(),
        do.Rename(other, "Player 9"): HOST,
        do.Remove(other): HOST,
        do.Sit(other, None): HOST,
        do.Answer(request, True): HOST,
        do.AddBot("rookie"): HOST,
        do.RemoveBot(0): HOST,
        do.NameSeat(3, "Blue"): HOST,
        do.SwapSeats(0, 1): HOST,
        do.MakeTeams(2): HOST,
        do.HandOver(other): HOST,
        do.SetReferee(other): HOST,
        do.LockRoom(True): HOST,
        do.ChooseGame("quick-count"): HOST,
        do.Start(): HOST,
        do.Stop(): HOST,
    }.items()


def is_allowed(bench, devices, role, command):
    """Whether the role may ask at all. Any refusal must leave every screen as it was."""
    before = [bench.state(device) for device in devices.values()]
    try:
        bench.enter(command, devices[role])
    except SidelineError as refusal:
        assert [bench.state(device) for device in devices.values()] == before
        return not isinstance(refusal, NotAllowed)
    return True


def test_no_command_or_move_is_left_out_of_these_tests():
    tried = {type(command) for command, _ in room_commands(full_room()[0])}
    assert tried | {do.Act, do.Configure} == set(get_args(do.Command))
    for game, moves in (("snap-decisions", SNAP_MOVES), ("quick-count", QUICK_MOVES)):
        assert {move.__struct_config__.tag for move in get_args(TABLES[game].move_type)} == set(
            moves
        )


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("role", ROLES)
def test_a_room_command_is_taken_only_from_its_role(role, started):
    for command, roles in [*room_commands(full_room()[0]), (do.Configure({}), HOST)]:
        bench, devices = full_room()
        if started:
            bench.start()
        assert is_allowed(bench, devices, role, command) == (role in roles), command


@pytest.mark.parametrize("role", ROLES)
@pytest.mark.parametrize("move", SNAP_MOVES)
def test_a_snap_decisions_move_is_taken_only_from_its_role(move, role):
    bench, devices = full_room(source={"type": "replay", "game": SUPER_BOWL}, snappers="referee")
    bench.start()
    roles, fields = SNAP_MOVES[move]
    assert is_allowed(bench, devices, role, do.Act({"type": move, **fields})) == (role in roles)


@pytest.mark.parametrize("role", ["watcher", "board"])
@pytest.mark.parametrize("move", QUICK_MOVES)
def test_a_quick_count_move_is_not_taken_from_someone_with_no_seat(move, role):
    bench, devices = full_room("quick-count")
    bench.start()
    assert not is_allowed(bench, devices, role, do.Act({"type": move, **QUICK_MOVES[move][1]}))


@pytest.mark.parametrize("game", TABLES)
@pytest.mark.parametrize("role", ROLES)
def test_nobody_moves_for_a_seat_on_another_device(game, role):
    bench, devices = full_room(game)
    bench.start()
    view = msgspec.to_builtins(bench.view(devices["other"]))
    move = pick_move(view, random.Random(1)) or {"type": "resign", "game": 1}
    assert not is_allowed(bench, devices, role, do.Act(move, bench.member("other")))
    bench.act(devices["other"], move)
