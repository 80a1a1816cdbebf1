"""A replay beside a recording, moved on by people who miss taps and double them."""

import pytest
from msgspec.structs import replace

from sideline.core import IllegalAction, LimitExceeded
from sideline.rooms import commands
from sideline.rooms.snap_decisions import moves
from sideline.rooms.table import Late, NotAllowed
from tests.support.playing import SUPER_BOWL
from tests.support.snap_table import Couch, plays

DRIVE = "run incomplete catch loss run catch incomplete run"


def shown(couch):
    return [called.clock for called in reversed(couch.football.recent)]


def test_a_tap_locks_the_calls_and_the_ruling_comes_eight_seconds_later():
    couch = Couch.replaying(DRIVE)
    assert (couch.football.next.clock, couch.football.next.down) == (
        "Q1 15:00",
        "1st & 10 at the NE 20",
    )
    couch.predict(couch.grandpa, "run", "contain")
    couch.snap(then=7.999)
    assert (couch.football.stage, couch.football.next, couch.paid) == ("in_air", None, [])
    with pytest.raises(IllegalAction, match="Too late"):
        couch.predict(couch.mom, "run")
    couch.wait(0.001)
    assert (couch.football.stage, couch.game.scores) == ("open", (0, 2))
    assert couch.football.next.clock == "Q1 14:30"


def test_the_room_sets_how_long_a_result_waits():
    couch = Couch.replaying(DRIVE, reveal_seconds=2)
    couch.snap(then=2)
    assert couch.paid == ["RUN, CONTAIN"]


def test_show_reveals_the_result_sooner():
    couch = Couch.replaying(DRIVE)
    couch.snap(then=1)
    couch.do(couch.controls.show, couch.grandpa)
    assert couch.paid == ["RUN, CONTAIN"]


def test_a_prediction_for_an_earlier_snap_does_not_land_on_the_next():
    couch = Couch.replaying(DRIVE)
    late = moves.Choose(couch.football.snap, couch.seen.game.legal[0])
    couch.snap()
    with pytest.raises(Late):
        couch.do(late)


@pytest.mark.parametrize("play", ["holding", "reviewed"])
def test_a_flag_or_a_review_waits_for_show(play):
    couch = Couch.replaying(f"{play} run")
    couch.snap(then=600)
    assert (couch.football.waiting[0].waits_for, couch.paid) == ("show", [])
    assert couch.football.next is None
    couch.do(couch.controls.show)
    assert len(couch.paid) == 1


def test_the_next_snap_shows_a_flagged_play_that_nobody_showed():
    couch = Couch.replaying("holding catch run")
    couch.snap()
    couch.snap(then=1)
    assert couch.paid == ["RUN, STOP"]
    couch.wait(7)
    assert couch.paid == ["RUN, STOP", "PASS, ALLOW"]


@pytest.mark.parametrize("screen_has_caught_up", [False, True])
def test_taps_within_three_seconds_count_once(screen_has_caught_up):
    couch = Couch.replaying(DRIVE)
    first = couch.snap(then=2.9)
    couch.do(couch.controls.snap if screen_has_caught_up else moves.Snap(first), couch.grandpa)
    couch.wait(60)
    assert shown(couch) == ["Q1 15:00"]


def test_a_tap_that_arrives_much_later_is_refused():
    couch = Couch.replaying(DRIVE)
    first = couch.snap(then=4)
    with pytest.raises(Late, match="already been locked"):
        couch.do(moves.Snap(first), couch.grandpa)


@pytest.mark.parametrize(
    ("snappers", "allowed"),
    [("anyone", {"player", "watcher"}), ("players", {"player"}), ("referee", set())],
)
@pytest.mark.parametrize("role", ["player", "watcher"])
def test_tapping_is_limited_to_the_chosen_snappers(snappers, allowed, role):
    couch = Couch.replaying(DRIVE, snappers=snappers)
    device = couch.grandpa if role == "player" else couch.join("Player 3", watch=True)
    assert (couch.view(device).controls.snap is not None) == (role in allowed)
    if role in allowed:
        couch.do(couch.controls.snap, device)
        assert couch.football.stage == "in_air"
    else:
        with pytest.raises(NotAllowed):
            couch.do(couch.controls.snap, device)


def test_nobody_is_told_to_tap_snap_when_only_the_referee_may():
    couch = Couch.replaying("run", snappers="referee")
    assert couch.football.prompt == "Make your calls before the referee taps Snap."


@pytest.mark.parametrize("play", ["punt", "two_points"])
def test_punts_and_two_point_tries_take_a_snap(play):
    couch = Couch.replaying(f"{play} run")
    with pytest.raises(IllegalAction, match="has a snap"):
        couch.no_snap()
    couch.snap()
    assert shown(couch) == ["Q1 15:00"]


def test_no_snap_releases_one_kick_however_many_tap_it():
    couch = Couch.replaying("extra_point kickoff run")
    couch.predict(couch.mom, "run")
    move = couch.controls.no_snap
    couch.do(move)
    couch.wait(2)
    couch.do(move, couch.grandpa)
    assert shown(couch) == ["Q1 15:00"]
    couch.no_snap()
    assert [side.actions for side in couch.game.public.sides] == [1, 1]
    couch.snap()
    assert couch.game.scores == (1, 0)


def test_the_next_lock_releases_a_kickoff_and_keeps_its_predictions():
    couch = Couch.replaying("kickoff run run")
    couch.predict(couch.mom, "run")
    couch.snap()
    assert [called.how for called in couch.football.recent] == ["paid", "no_snap"]
    assert couch.game.scores == (1, 0)


@pytest.mark.parametrize("before", ["false_start", "extra_point kickoff"])
def test_a_tap_that_may_have_been_for_a_foul_or_an_extra_point_reveals_no_later_play(before):
    couch = Couch.replaying(f"{before} catch run")
    couch.predict(couch.mom, "pass")
    couch.snap(then=600)
    assert couch.paid == []
    assert "came first" in couch.football.prompt
    couch.do(couch.controls.show)
    assert couch.game.scores == (1, 0)


def test_no_snap_on_a_false_start_resets_the_predictions():
    couch = Couch.replaying("false_start run run")
    couch.predict(couch.mom, "run")
    couch.no_snap()
    assert couch.seen.game.mine.prediction.offense is None


def test_skip_one_makes_up_for_a_missed_tap():
    couch = Couch.replaying(DRIVE)
    couch.predict(couch.mom, "pass")
    couch.do(couch.controls.skip)
    assert couch.football.recent[0].how == "skipped"
    assert "Skipped the play at Q1 15:00" in couch.lines[-1]
    couch.snap()
    assert (couch.paid, couch.game.scores) == (["PASS, STOP"], (1, 0))


def test_skip_one_moves_a_lock_on_to_the_next_play():
    couch = Couch.replaying(DRIVE)
    couch.snap(then=6)
    couch.do(couch.controls.skip)
    couch.wait(7)
    assert (couch.football.waiting[0].spot.clock, couch.paid) == ("Q1 14:30", [])
    couch.wait(1)
    assert couch.paid == ["PASS, STOP"]


def test_a_skipped_punt_still_gives_everyone_a_card():
    couch = Couch.replaying("punt run")
    couch.do(couch.controls.skip)
    assert [side.actions for side in couch.game.public.sides] == [1, 1]


@pytest.mark.parametrize("noticed_after", [1, 30])
def test_back_one_undoes_a_doubled_tap(noticed_after):
    couch = Couch.replaying(DRIVE)
    couch.snap()
    couch.predict(couch.mom, "pass", "stop")
    couch.snap(then=noticed_after)
    couch.do(couch.controls.back)
    assert (couch.football.next.clock, couch.game.scores) == ("Q1 14:30", (0, 0))
    couch.snap()
    assert (couch.paid, couch.game.scores) == (["RUN, CONTAIN", "PASS, STOP"], (2, 0))


@pytest.mark.parametrize("noticed_after", [1, 30])
def test_void_uses_up_the_play_and_pays_nobody(noticed_after):
    couch = Couch.replaying(DRIVE)
    couch.predict(couch.mom, "run", "contain")
    couch.snap(then=noticed_after)
    couch.do(couch.controls.void)
    couch.wait(10)
    assert (couch.football.recent[0].how, couch.game.scores) == ("void", (0, 0))
    assert couch.football.next.clock == "Q1 14:30"


def test_the_tvs_clock_moves_the_room_on_and_says_what_was_missed():
    couch = Couch.replaying(DRIVE)
    couch.snap(then=1)
    couch.tv_shows(1, "13:41")
    assert (couch.football.next.clock, couch.football.waiting) == ("Q1 13:30", ())
    assert couch.lines[-1] == (
        "The room is set to Q1 13:41. 3 snaps are passed over. The waiting snaps are void."
    )


def test_the_tvs_clock_takes_back_snaps_that_the_tv_has_not_reached():
    couch = Couch.replaying(DRIVE)
    for _ in range(3):
        couch.snap()
    couch.tv_shows(1, "14:30")
    assert (couch.paid, couch.football.next.clock) == (["RUN, CONTAIN"], "Q1 14:30")


def test_a_mistyped_clock_cannot_undo_a_game_or_end_it():
    couch = Couch.replaying(DRIVE)
    for _ in range(5):
        couch.snap()
    with pytest.raises(IllegalAction, match="more than 4 snaps back"):
        couch.tv_shows(1, "15:00")
    with pytest.raises(IllegalAction, match="no play at or after Q2 7:41"):
        couch.tv_shows(2, "7:41")
    assert len(couch.paid) == 5


def test_a_row_that_cannot_be_read_goes_to_the_referee_with_its_text():
    couch = Couch.replaying("unreadable catch run")
    couch.snap(then=1)
    assert couch.football.waiting[0].text == ""
    couch.wait(10)
    assert couch.football.waiting[0].text == "The ball goes every which way."
    assert couch.controls.rule == "needed"
    couch.snap()
    couch.rule("run", "stop")
    assert couch.paid == ["RUN, STOP", "PASS, ALLOW"]


def test_waiting_snaps_have_a_limit_that_is_named():
    couch = Couch()
    for _ in range(12):
        couch.snap()
    with pytest.raises(LimitExceeded, match="12 taps"):
        couch.snap()


def test_the_last_play_ends_the_game_and_back_one_reopens_it():
    couch = Couch.replaying("run")
    couch.predict(couch.mom, "run")
    couch.snap()
    assert (couch.football.stage, couch.game.outcome.winners) == ("over", (0,))
    couch.do(couch.controls.back)
    assert (couch.football.stage, couch.table.phase) == ("open", "playing")


def scored_at_one_clock():
    """As ESPN has it: the score, the try and the kickoff."""
    game = plays("run touchdown extra_point kickoff run")
    return [
        replace(p, situation=replace(p.situation, clock=860)) if 0 < n < 4 else p
        for n, p in enumerate(game)
    ]


@pytest.mark.parametrize("told", [2, 3, 5])
def test_joining_in_the_break_after_a_score_does_not_reopen_it(told):
    game = scored_at_one_clock()
    couch = Couch.live(game[:told])
    couch.tv_shows(1, "14:20")
    couch.hear(game)
    assert couch.football.next.situation.phase == "kickoff"


def test_starting_again_from_the_lobby_asks_where_a_live_game_is():
    couch = Couch.live(plays(DRIVE)[:1])
    couch.enter(commands.Stop(), couch.host)
    couch.start()
    assert couch.football.next is None
    couch.hear(plays(DRIVE))
    assert couch.football.feed.state == "needs_clock"


def test_starting_again_from_the_lobby_goes_back_to_a_replays_starting_clock():
    couch = Couch({"type": "replay", "game": SUPER_BOWL, "start": {"period": 4, "clock": 400}})
    first = couch.football.next
    couch.snap()
    couch.enter(commands.Stop(), couch.host)
    couch.start()
    assert couch.football.next == first


@pytest.mark.parametrize("seconds", [5, 600])
def test_a_snap_tapped_before_the_kickoff_shows_no_play(seconds):
    couch = Couch.live()
    couch.snap(then=seconds)
    couch.hear(plays("kickoff"))
    couch.hear(plays("kickoff run"))
    couch.wait(60)
    assert couch.paid == []
    assert bool(couch.football.waiting) == (seconds == 5)


@pytest.mark.parametrize("first", ["kickoff", "false_start"])
@pytest.mark.parametrize("answer", ["not_a_snap", "snap"])
def test_a_snap_tapped_at_a_kick_or_a_foul_uses_up_no_play(first, answer):
    couch = Couch.replaying(f"{first} run catch run", check_taps=True)
    couch.predict(couch.mom, "run")
    couch.snap(then=30)
    couch.do(getattr(couch.view(couch.grandpa).controls, answer), couch.grandpa)
    if answer == "not_a_snap":
        couch.snap()
    couch.wait(30)
    assert (couch.paid, couch.game.scores) == (["RUN, CONTAIN"], (first == "kickoff", 0))


def test_two_people_tapping_no_snap_a_moment_apart_release_one_kick():
    couch = Couch.replaying("extra_point kickoff run")
    couch.do(couch.controls.no_snap)
    couch.wait(1.2)
    couch.do(couch.controls.no_snap, couch.grandpa)
    assert shown(couch) == ["Q1 15:00"]


def test_a_rehearsal_at_its_fastest_leaves_time_to_call():
    couch = Couch({"type": "rehearsal", "game": SUPER_BOWL}, pace_seconds=5)
    couch.wait(5)
    couch.do(couch.controls.no_snap)
    couch.wait(5)
    couch.snap(then=2)
    assert (couch.football.stage, len(couch.paid)) == ("open", 1)
