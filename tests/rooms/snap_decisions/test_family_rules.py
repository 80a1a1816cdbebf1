"""Lengths, standing calls and beginners at a table, however it is paced."""

import pytest
from msgspec.structs import replace

from sideline.core import IllegalAction
from sideline.rooms.snap_decisions import moves
from sideline.rooms.table import Late
from sideline.snap_decisions import Prediction
from sideline.snap_decisions.actions import Restate
from tests.support.hands_free import HandsFree, timed
from tests.support.snap_table import Couch


def in_quarters(game, *periods):
    return [
        replace(play, situation=replace(play.situation, period=period))
        for play, period in zip(game, periods, strict=True)
    ]


def test_hands_free_a_quarter_is_counted_and_the_next_game_gets_the_next_snap():
    game = in_quarters(timed("run run run run"), 1, 1, 2, 2)
    room = HandsFree("live", game, rules={"length": "quarter", "standing_calls": True})
    for device in (room.mom, room.grandpa):
        room.act(device, moves.SetDelay(10))
    room.hear(game, "playing")
    room.call(room.mom, "run")
    room.until(160)
    assert room.table.state.finished[0].outcome.scores == (2, 0)
    assert (room.seen.number, room.game.scores) == (2, (2, 0))
    assert room.seen.game.mine.prediction == Prediction("run")


def test_by_taps_standing_calls_are_paid_again_and_a_beginner_has_two_cards():
    couch = Couch.replaying("run run run", rules={"standing_calls": True, "beginners": [0]})
    assert [action.call for action in couch.seen.game.legal] == ["run", "pass"]
    with pytest.raises(IllegalAction, match="only run or pass"):
        HandsFree.call(couch, couch.mom, "stop")
    HandsFree.call(couch, couch.mom, "run")
    for _ in range(2):
        couch.snap(then=10)
    assert couch.game.scores == (3, 0)


@pytest.mark.parametrize("bot", ["rookie", "pro", "allpro"])
def test_hands_free_a_bot_calls_each_snap_once_though_its_calls_stand(bot):
    game = timed("kickoff run catch incomplete loss run catch incomplete run run")
    room = HandsFree("live", game, bots=[bot], rules={"standing_calls": True})
    for device in (room.mom, room.grandpa):
        room.act(device, moves.SetDelay(10))
    room.hear(game, "playing")
    room.until(420)
    assert len(room.game.history) == len(game)
    assert not any(isinstance(action, Restate) for _, action in room.game.moves)


def test_a_tv_that_is_left_behind_cannot_change_a_standing_call_for_a_snap_that_is_played():
    game = timed("kickoff run run run run run run run run")
    room = HandsFree("live", game, rules={"standing_calls": True})
    room.act(room.mom, moves.SetDelay(10))
    room.act(room.grandpa, moves.SetDelay(300))
    room.hear(game, "playing")
    room.until(320)
    with pytest.raises(Late, match="catching up"):
        room.call(room.grandpa, "run")
    assert room.game.scores == (0, 0)
