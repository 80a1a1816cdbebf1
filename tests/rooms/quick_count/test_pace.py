import pytest

from sideline.quick_count import Pick
from sideline.rooms.table import Actor, Late, Now
from tests.support.quick_table import PERSON, Sitting, find

TWO = (PERSON, PERSON)


def test_a_bot_leaves_each_of_its_moves_on_screen_for_a_moment():
    sitting = Sitting("rookie", "rookie")
    for _ in sitting.states():
        if sitting.game.phase != "window":
            assert 600 <= sitting.table.next_bot[0] - sitting.now <= 2400


def test_without_a_timer_a_person_has_all_day():
    sitting = Sitting(*TWO)
    assert (sitting.deadline, sitting.table.next_bot) == (None, None)


def test_when_the_timer_runs_out_a_bot_finishes_that_turn_only():
    sitting = Sitting(*TWO, turn_seconds=30)
    seat = sitting.game.turn
    assert sitting.table.next_bot == (30_000, seat)
    while sitting.game.turn == seat:
        sitting.tick() if sitting.deadline else sitting.move_bot()
    assert sitting.table.next_bot == (sitting.now + 30_000, 1 - seat)
    assert sitting.view().pace.turn_ends == sitting.now + 30_000
    assert sitting.view().pace.timed_out == seat
    sitting.choose(*sitting.intended())
    assert sitting.view().pace.timed_out is None


def test_a_bot_cannot_move_for_a_person_who_still_has_time():
    sitting = Sitting(*TWO, turn_seconds=30)
    seat = sitting.game.turn
    with pytest.raises(Late):
        sitting.table.act(Actor(seat=seat), sitting.table.bot_job(seat).run(), Now(29_999, 0))


def test_the_timer_stops_during_a_beat():
    sitting = find(lambda s: s.game.phase == "play" and hasattr(s.intended()[1], "yards"), *TWO)
    sitting.now += 500
    sitting.configure(turn_seconds=30)
    ends = sitting.view().pace.turn_ends
    assert ends == sitting.now + 30_000
    sitting.choose(*sitting.intended())
    assert sitting.view().pace.turn_ends is None
    sitting.tick()
    assert sitting.view().pace.turn_ends == ends + 2000


def test_a_bot_stands_in_until_the_person_returns():
    sitting = Sitting(*TWO)
    seat = sitting.game.turn
    sitting.change_seat(seat, away=True)
    assert sitting.view().pace.bot_seats == (seat,)
    sitting.move_bot()
    thought = sitting.table.bot_job(seat).run()
    sitting.change_seat(seat, away=False)
    assert sitting.table.next_bot is None
    with pytest.raises(Late):
        sitting.decide(sitting.table.act, Actor(seat=seat), thought)


def test_the_game_waits_when_stand_ins_are_off_or_everyone_is_away():
    sitting = Sitting(*TWO, stand_in=False)
    sitting.change_seat(sitting.game.turn, away=True)
    assert sitting.table.next_bot is None
    sitting.configure(stand_in=True)
    assert sitting.table.next_bot is not None
    sitting.change_seat(1 - sitting.game.turn, away=True)
    assert sitting.table.next_bot is None


def test_a_vacant_seat_never_stalls_the_game():
    sitting = Sitting(*TWO, stand_in=False)
    sitting.choose(sitting.game.turn, Pick("deck"))
    sitting.change_seat(0, members=())
    sitting.change_seat(1, members=())
    while sitting.table.next_bot:
        sitting.move_bot()
    assert sitting.table.phase == "over"


def test_a_beat_left_to_a_stand_in_closes_though_the_person_returns():
    sitting = find(lambda s: s.game.phase == "play" and hasattr(s.intended()[1], "yards"), *TWO)
    defender = 1 - sitting.game.turn
    sitting.change_seat(defender, away=True)
    sitting.choose(*sitting.intended())
    assert sitting.game.phase == "window"
    sitting.change_seat(defender, away=False)
    sitting.move_bot()
    assert sitting.game.phase == "play"
