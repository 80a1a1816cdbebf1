"""A card that only shows its text, and the referee who settles it."""

import pytest

from sideline.core import IllegalAction
from sideline.rooms import happenings
from sideline.rooms.snap_decisions import moves
from sideline.rooms.table import Late, NotAllowed
from sideline.snap_decisions import MoveCards, PlayCard, Settle, SnapDecisions
from tests.support.hands_free import HandsFree, timed
from tests.support.own_deck import deck_text
from tests.support.snap_table import Couch

MASCOTS = deck_text("Mascot", copies=30)
SIGN_TWO = moves.SettleCard(0, MoveCards(0, "offense", None, 1, 2))


def laid_out(room):
    snap = room.view(room.grandpa).football.snap
    room.act(room.grandpa, moves.Choose(snap, PlayCard("Mascot")))
    return room


def couch(**options):
    room = Couch.replaying("kickoff run catch run", deck=MASCOTS, **options)
    room.no_snap()
    return laid_out(room)


def hands_free(mom, grandpa):
    game = timed("kickoff run catch incomplete loss run catch incomplete run run")
    room = HandsFree("live", game, deck=MASCOTS)
    room.act(room.mom, moves.SetDelay(mom))
    room.act(room.grandpa, moves.SetDelay(grandpa))
    room.hear(game)
    return room


def test_the_host_settles_it_in_plain_view_and_the_log_keeps_that():
    room = couch()
    with pytest.raises(NotAllowed, match="Only the referee"):
        room.do(SIGN_TWO, room.grandpa)
    room.do(SIGN_TWO)
    with pytest.raises(Late, match="just been moved"):
        room.do(SIGN_TWO)
    theirs = room.view(room.grandpa)
    assert theirs.game.public.sides[1].score == 2
    assert theirs.lines[-1].text == (
        "The referee moved 2 offensive players from the pile to Grandpa."
    )
    for from_checkpoint in (False, True):
        assert room.screens(room.reloaded(from_checkpoint=from_checkpoint)) == room.screens()
    room.do(moves.SettleCard(1, Settle(0)))
    assert (room.lines[-1], room.game.public.unsettled) == ("Mascot is settled.", ())


def test_a_card_that_nobody_settles_holds_up_no_snap_and_the_count_for_a_minute():
    room = couch(bots=["pro"])
    room.predict(room.mom, "run")
    room.snap()
    assert room.game.scores[0] == 1
    room.do(moves.FinalWhistle())
    room.wait(50)
    room.do(SIGN_TWO)
    room.wait(59)
    assert room.game.outcome is None
    room.wait(1)
    assert "Time ran out to settle Mascot." in room.lines
    assert SnapDecisions.replay(room.record()).outcome.scores[:2] == (1, 2)


def test_undoing_a_ruling_says_that_the_moves_since_are_undone_too():
    room = laid_out(_by_hand())
    room.predict(room.mom, "run")
    room.snap()
    room.rule("run", "contain")
    room.do(SIGN_TWO)
    assert room.game.scores == (1, 2)
    room.do(room.controls.back)
    assert room.game.scores == (0, 0)
    assert "referee moved since are back" in room.lines[-1]
    room.do(SIGN_TWO)
    assert room.game.scores == (0, 2)


def _by_hand():
    room = Couch(deck=MASCOTS)
    room.rule("kickoff")
    return room


def test_hands_free_a_host_on_the_faster_tv_settles_it_for_both():
    room = hands_free(mom=20, grandpa=80)
    room.until(100)
    laid_out(room).do(SIGN_TWO)
    for device in (room.mom, room.grandpa):
        assert room.view(device).game.public.unsettled[0].moved[0].count == 2
    room.until(130)
    assert (room.game.scores, len(room.game.history)) == ((0, 2), 2)


def test_hands_free_a_tv_that_is_left_behind_neither_sees_it_early_nor_settles_it():
    room = hands_free(mom=100, grandpa=20)
    room.enter(happenings.Seen(away=[room.mom]))
    room.until(40)
    laid_out(room).enter(happenings.Seen(here=[room.mom]))
    assert (room.seen.game.public.unsettled, room.controls.referee) == ((), False)
    with pytest.raises(IllegalAction, match="caught up"):
        room.do(SIGN_TWO)
    room.until(125)
    room.do(SIGN_TWO)
    assert room.game.scores == (0, 2)
