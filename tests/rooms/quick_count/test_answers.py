import pickle

import msgspec
import pytest

from sideline.core import IllegalAction
from sideline.quick_count import HouseRules, QuickCount
from sideline.quick_count.advice import review
from sideline.quick_count.events import Discarded, Played
from sideline.rooms.table import Actor, Company, NotAllowed
from tests.support.quick_table import PERSON, Sitting, find

TWO = (PERSON, PERSON)


def in_a_worker(job, *record):
    assert job.slow
    return pickle.loads(pickle.dumps(job.run))(*record)


def ask_for_hint(sitting, seat):
    return in_a_worker(sitting.table.ask(sitting.actor(seat), "hint", None))


def test_a_hint_is_a_legal_move_with_a_reason_and_knows_no_hidden_card():
    sitting = find(lambda s: s.game.phase == "play" and len(s.view(0).hand.legal) > 3, *TWO)
    hint = ask_for_hint(sitting, 0)
    assert hint.action in sitting.view(0).hand.legal
    assert hint.reason
    assert ask_for_hint(sitting.redealt(0, seed=5), 0) == hint


def test_there_is_no_hint_out_of_turn_for_a_watcher_or_when_the_host_says_so():
    sitting = Sitting(*TWO)
    turn = sitting.game.turn
    with pytest.raises(IllegalAction, match="isn't your move"):
        ask_for_hint(sitting, 1 - turn)
    with pytest.raises(NotAllowed, match="watching"):
        ask_for_hint(sitting, None)
    sitting.configure(hints=False)
    with pytest.raises(NotAllowed, match="hints off"):
        ask_for_hint(sitting, turn)


def test_a_review_waits_for_the_end_and_follows_a_person_who_has_changed_seats():
    sitting = Sitting(*TWO)
    table = sitting.table
    with pytest.raises(IllegalAction, match="No game has been finished"):
        table.ask(sitting.actor(0), "review", None)
    sitting.finish()
    table.meet(Company(sitting.seats[::-1]))
    sitting.start(2)
    record = sitting.record(None)
    mistakes = in_a_worker(table.ask(Actor(member=0, seat=1), "review", None), record)
    moves = QuickCount.replay(record).moves
    assert {moves[mistake.move][0] for mistake in mistakes} == {0}
    with pytest.raises(NotAllowed, match="didn't play"):
        table.ask(Actor(member=7), "review", None)


def test_a_review_does_not_blame_a_person_for_a_stand_ins_moves():
    sitting = Sitting(*TWO)
    sitting.change_seat(0, away=True)
    record = sitting.finish().record(None)
    assert review(record, 0)
    assert in_a_worker(sitting.table.ask(sitting.actor(0), "review", None), record) == []


def test_every_house_rule_has_a_sentence_for_the_lobby():
    sentences = Sitting(*TWO).ask(Actor(), "rules")
    assert set(sentences) == set(msgspec.structs.asdict(HouseRules()))


def test_a_scoring_drive_stays_on_the_field_only_until_that_turn_ends():
    shown = 0
    for frame in Sitting(*TWO).finish().ask(Actor(), "replay"):
        for event in (line.event for line in frame.scene.lines):
            if isinstance(event, Played | Discarded):
                last = event
        if frame.scene.scored:
            shown += 1
            assert last == Played(frame.scene.scored.plays[-1])
    assert shown
