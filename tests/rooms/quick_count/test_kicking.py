"""Kickoffs and extra points at a table."""

import msgspec
import pytest

from sideline.quick_count import QuickCount, Try
from sideline.quick_count.events import Returned, Tried
from sideline.rooms.quick_count import QuickTable
from sideline.rooms.quick_count.state import QuickState
from sideline.rooms.table import Actor
from tests.support.quick_table import PERSON, Sitting, find

TWO = (PERSON, PERSON)
KICKING = {"kickoffs": True, "extra_points": True}


def at_a_try(**options):
    return find(lambda s: Try(2) in s.game.legal_actions(0), *TWO, rules=KICKING, **options)


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        ((PERSON, "pro"), KICKING),
        ((PERSON, "random", "rookie", PERSON), KICKING | {"pick_it_up": True}),
    ],
)
def test_a_game_is_played_out_and_its_record_recap_and_frames_agree(players, rules):
    sitting = Sitting(*players, rules=rules).finish()
    scene = sitting.view().scene
    assert QuickCount.replay(sitting.record()).outcome == scene.outcome
    plays, frames = sitting.ask(Actor(), "plays"), sitting.ask(Actor(), "replay")
    assert {Returned, Tried} <= {type(line.event) for line in plays}
    assert [line for frame in frames for line in frame.scene.lines] == plays
    assert sum(drive.points for drive in sitting.ask(Actor(), "recap").drives) == sum(scene.scores)


def test_everyone_is_shown_what_each_try_takes_and_only_the_scorer_may_choose():
    sitting = at_a_try()
    assert [(offer.takes, offer.percent) for offer in sitting.view().scene.tries] == [
        ("Misses on the penalty card or a 40-yard pass or catch", 94),
        ("Good on any run or a 10-yard catch", 48),
    ]
    assert (sitting.view(0).hand.legal, sitting.view(1).hand.legal) == ((Try(1), Try(2)), ())
    assert sitting.view().pace.beat is None
    assert isinstance(sitting.ask(sitting.actor(0), "hint").action, Try)


@pytest.mark.parametrize("seat", [0, 1, None])
def test_no_screen_can_tell_which_card_the_try_will_turn_up(seat):
    sitting = at_a_try()
    twin = sitting.redealt(seat, 1)
    assert twin.game._state.deck != sitting.game._state.deck
    assert twin.sent_to(seat) == sitting.sent_to(seat)


def test_when_the_timer_runs_out_a_bot_kicks():
    sitting = Sitting(*TWO, rules=KICKING, turn_seconds=30)
    next(s for s in sitting.states() if s.game.phase == "try")
    assert sitting.table.next_bot[1] == sitting.game.turn
    assert sitting.move_bot().action == Try(1)
    assert sitting.view().pace.timed_out == sitting.game.turn


def test_a_stand_in_makes_the_try_of_someone_away_and_leaves_it_on_screen():
    sitting = at_a_try()
    assert sitting.table.next_bot is None
    sitting.change_seat(0, away=True)
    assert sitting.move_bot().action == Try(1)
    assert sitting.table.state.stood_in == [len(sitting.game.moves) - 1]
    assert sitting.table.next_bot[0] - sitting.now == 2400


def test_the_stored_facts_bring_a_table_back_before_and_after_a_try():
    sitting = at_a_try()
    for _ in range(2):
        stored, loaded = msgspec.json.encode(list(sitting.table.state.facts())), QuickState()
        for fact in msgspec.json.decode(stored, type=QuickTable.facts_type):
            loaded.evolve(fact)
        assert loaded.game.view(0) == sitting.game.view(0)
        assert (loaded.events, loaded.options) == (
            sitting.table.state.events,
            sitting.table.options,
        )
        sitting.choose(0, sitting.game.legal_actions(0)[-1])


def test_a_return_opens_no_beat_for_a_flag_and_the_other_side_is_shown_to_be_next():
    sitting = Sitting(*TWO, rules=KICKING)
    view = sitting.view()
    assert isinstance(view.scene.lines[-1].event, Returned)
    assert (view.pace.beat, view.scene.awaiting_kickoff) == (None, [1 - view.scene.turn])
