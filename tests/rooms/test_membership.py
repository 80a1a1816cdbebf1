import pytest

from sideline.core import IllegalAction
from sideline.rooms import commands as do
from sideline.rooms.happenings import Seen
from sideline.rooms.table import NotAllowed
from tests.support.rooms import Bench


@pytest.fixture
def bench():
    bench = Bench("quick-count")
    bench.join("Mom", bench.host)
    bench.guest = bench.join("Grandpa")
    bench.start()
    return bench


def answer(bench, device, allow):
    bench.enter(do.Answer(max(bench.room.roster.requests), allow), device)


def test_two_people_cannot_have_one_name(bench):
    with pytest.raises(IllegalAction, match="Mom is already in this room"):
        bench.join("MOM")


def test_a_seat_moves_to_another_phone_only_with_the_hosts_approval(bench):
    hand, spare = bench.view(bench.guest).hand, bench.device()
    bench.enter(do.TakeOver(bench.member("Grandpa")), spare)
    answer(bench, bench.host, allow=False)
    assert bench.view(spare).hand is None
    bench.enter(do.TakeOver(bench.member("Grandpa")), spare)
    with pytest.raises(NotAllowed):
        answer(bench, spare, allow=True)
    answer(bench, bench.host, allow=True)
    assert bench.view(spare).hand == hand
    assert bench.view(bench.guest).hand is None


def test_a_device_that_asks_to_be_asked_answers_for_its_people_while_it_is_here(bench):
    bench.enter(do.AskMeFirst(), bench.guest)
    bench.enter(do.TakeOver(bench.member("Grandpa")), bench.host)
    with pytest.raises(NotAllowed, match="Grandpa is here, and must agree"):
        answer(bench, bench.host, allow=True)
    assert bench.view(bench.guest).hand
    bench.enter(Seen(away=(bench.guest,)))
    answer(bench, bench.host, allow=True)
    assert bench.view(bench.guest).hand is None


def test_a_device_has_one_request_at_a_time_and_may_withdraw_it(bench):
    spare = bench.device()
    for name in ("Mom", "Grandpa"):
        bench.enter(do.TakeOver(bench.member(name)), spare)
    assert len(bench.room.roster.requests) == 1
    answer(bench, spare, allow=False)
    assert not bench.room.roster.requests


def test_a_player_becomes_the_host_when_the_host_is_away_and_a_stranger_does_not(bench):
    bench.enter(Seen(away=[bench.host]))
    with pytest.raises(NotAllowed):
        bench.enter(do.ClaimHost(), bench.join("Player 3"))
    bench.enter(do.ClaimHost(), bench.guest)
    assert bench.room.actor(bench.guest, None).host
    assert not bench.room.actor(bench.host, None).host


def test_someone_waiting_for_the_next_game_can_start_it_when_the_players_have_gone(bench):
    late = bench.join("Player 3")
    bench.act(bench.guest, {"type": "resign", "game": 1})
    bench.enter(Seen(away=[bench.host, bench.guest]))
    bench.enter(do.ClaimHost(), late)
    bench.enter(do.Stop(), late)
    assert bench.room.actor(late, None).seat == 2


def test_the_host_hands_the_role_on(bench):
    bench.enter(do.HandOver(bench.member("Grandpa")), bench.host)
    bench.enter(do.Stop(), bench.guest)
    with pytest.raises(NotAllowed):
        bench.start()


def test_a_locked_room_lets_nobody_new_in(bench):
    board = bench.device()
    bench.enter(do.LockRoom(True), bench.host)
    with pytest.raises(NotAllowed, match="locked"):
        bench.device()
    with pytest.raises(NotAllowed, match="locked"):
        bench.join("Player 3", board)
    bench.enter(do.LockRoom(False), bench.host)
    bench.join("Player 3", board)


def test_someone_who_is_removed_loses_their_devices_pass(bench):
    bench.enter(do.Remove(bench.member("Grandpa")), bench.host)
    with pytest.raises(NotAllowed, match="no longer in the room"):
        bench.join("Grandpa", bench.guest)


def test_a_shared_device_acts_for_each_of_its_people_and_nobody_else():
    bench = Bench("quick-count")
    for name in ("Mom", "Grandpa"):
        bench.join(name, bench.host)
    other = bench.join("Player 3", watch=True)
    bench.start()
    assert [bench.view(bench.host, bench.member(n)).hand.seat for n in ("Mom", "Grandpa")] == [0, 1]
    with pytest.raises(NotAllowed):
        bench.view(other, bench.member("Mom"))
