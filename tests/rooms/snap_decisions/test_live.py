"""A feed that is ahead of the TV, behind it, failing or changing its mind."""

import pytest
from msgspec.structs import replace

from sideline.core import IllegalAction
from sideline.football.play import Situation
from sideline.rooms.snap_decisions import moves
from sideline.rooms.table import Late
from tests.support.snap_table import Couch, edited, plays

GAME = plays("run incomplete catch loss run catch incomplete loss")
RULINGS = ["RUN, CONTAIN", "PASS, STOP", "PASS, ALLOW", "RUN, STOP", "RUN, CONTAIN", "PASS, ALLOW"]


def after(snaps, told):
    """Mom has called a run on each snap so far."""
    couch = Couch.live(GAME[:1])
    couch.hear(GAME[:told])
    for _ in range(snaps):
        couch.predict(couch.mom, "run")
        couch.snap()
    return couch


def offered(couch):
    return [offer.text for offer in couch.football.offers]


def test_a_room_that_joins_before_the_kickoff_waits_for_it():
    couch = Couch.live(None)
    assert couch.football.feed.state == "connecting"
    couch.hear([], "pregame")
    assert couch.football.feed.state == "pregame"
    couch.hear(plays("kickoff run"))
    assert (couch.football.feed.state, couch.football.next.clock) == ("following", "Q1 15:00")


def test_a_room_that_joins_in_mid_game_shows_nothing_until_it_has_the_tvs_clock():
    couch = Couch.live(GAME)
    football = couch.football
    assert (football.feed.state, football.spot, football.score) == ("needs_clock", None, None)
    with pytest.raises(IllegalAction, match="game clock first"):
        couch.do(moves.Snap(football.snap))
    couch.tv_shows(1, "14:10")
    couch.snap()
    assert couch.paid == ["PASS, ALLOW"]


def test_a_clock_that_the_feed_has_not_reached_is_waited_for():
    couch = Couch.live(GAME[:3])
    couch.tv_shows(1, "12:30")
    couch.snap()
    couch.hear(GAME[:5])
    assert couch.paid == []
    couch.hear(GAME)
    assert couch.paid == ["PASS, ALLOW"]


@pytest.mark.parametrize("status", ["playing", "halftime", "final"])
def test_a_feed_that_is_ahead_changes_no_screen(status):
    couch = after(1, told=2)
    before = couch.screens()
    couch.hear([*GAME[:2], *plays("run run touchdown extra_point kickoff")[2:]], status)
    assert couch.screens() == before


def test_a_feed_that_is_ahead_does_not_give_away_the_formation():
    lined_up = replace(GAME[0].situation, formation="punt")
    couch = Couch.live([replace(GAME[0], situation=lined_up)])
    assert b"punt" not in b"".join(couch.screens())


def test_behind_the_tv_locked_predictions_wait_in_order_while_the_next_snap_opens():
    couch = Couch.live()
    for call in ("run", "pass", "run"):
        couch.predict(couch.mom, call)
        couch.snap()
    assert [waiting.waits_for for waiting in couch.football.waiting] == ["feed", "turn", "turn"]
    assert (couch.football.feed.state, couch.football.stage) == ("behind", "open")
    for told, score in enumerate([1, 2, 2], 1):
        couch.hear(GAME[:told])
        assert (couch.paid, couch.game.scores[0]) == (RULINGS[:told], score)


def test_calls_are_said_to_be_locked_while_an_earlier_snap_waits_for_the_feed():
    couch = Couch.live()
    couch.snap()
    couch.snap(then=2)
    assert couch.football.prompt == "Calls are locked. Watch the play."
    couch.wait(6)
    assert couch.football.prompt.startswith("Make your calls")


def test_a_row_that_comes_while_the_ball_is_in_the_air_still_waits():
    couch = Couch.live()
    couch.snap(then=2)
    couch.hear(GAME[:1])
    assert couch.paid == []
    couch.wait(6)
    assert couch.paid == RULINGS[:1]


def test_the_next_down_shows_before_its_row_and_a_running_clock_is_no_news():
    couch = after(1, told=1)
    upcoming = Situation(period=1, clock=880, down=2, distance=7)
    couch.hear(GAME[:1], upcoming=upcoming)
    assert couch.football.next.down == "2nd & 7"
    length = len(couch.log)
    couch.hear(GAME[:1], upcoming=replace(upcoming, clock=875))
    assert len(couch.log) == length


def test_a_waiting_snap_shows_the_down_that_the_feed_expects_and_not_the_kick_before_it():
    kicks = plays("extra_point kickoff")
    couch = Couch.live(kicks)
    couch.snap()
    assert couch.football.waiting[0].spot is None
    couch.hear(kicks, upcoming=Situation(down=1, distance=10))
    assert couch.football.waiting[0].spot.down == "1st & 10"
    couch.rule("run", "touchdown")
    assert couch.football.last_play.offense_points == 6


def test_a_snap_ruled_by_hand_is_matched_to_its_row_and_not_counted_again():
    couch = after(1, told=0)
    couch.rule("run", "contain")
    couch.snap()
    couch.hear(GAME[:2])
    assert (couch.paid, offered(couch)) == (RULINGS[:2], [])


def test_a_row_that_disagrees_with_the_referee_is_offered():
    couch = after(1, told=0)
    couch.rule("pass", "allow")
    couch.hear(GAME[:1])
    assert "as RUN, CONTAIN, not PASS, ALLOW" in offered(couch)[0]


def test_a_kickoff_ruled_by_hand_draws_once():
    couch = Couch.live()
    couch.rule("kickoff")
    couch.snap()
    couch.hear(plays("kickoff incomplete"))
    assert [side.actions for side in couch.game.public.sides] == [1, 1]
    assert couch.paid == ["PASS, STOP"]


def test_the_referee_takes_over_from_a_failed_feed_until_it_is_back():
    couch = after(1, told=1)
    couch.hear("ESPN answered with error 500.")
    assert couch.football.feed.state == "down"
    assert "error 500" in couch.view(couch.grandpa).football.feed.text
    for verdict in (("pass", "stop"), ("pass", "allow")):
        couch.snap()
        assert couch.controls.rule == "needed"
        couch.rule(*verdict)
    couch.hear(GAME[:4])
    assert couch.football.feed.state == "following"
    couch.snap()
    assert (couch.paid, offered(couch)) == (RULINGS[:4], [])


def test_a_room_can_give_up_on_its_feed_and_keep_its_game():
    couch = after(2, told=1)
    couch.choose({"type": "referee"})
    assert (couch.football.feed, couch.table.feed, couch.game.waiting) == (None, None, ())
    couch.predict(couch.mom, "pass")
    couch.rule("pass", "stop")
    assert couch.game.scores == (2, 0)


def test_stray_taps_on_no_snap_use_up_no_play_and_crowd_out_no_snap():
    couch = Couch.live()
    for _ in range(20):
        couch.no_snap()
    couch.snap()
    couch.hear(GAME[:2])
    assert couch.paid == RULINGS[:1]


def test_a_missed_tap_is_mended_while_the_feed_is_behind():
    couch = Couch.live()
    couch.snap()
    third = couch.snap()
    couch.do(moves.SkipOne(couch.football.step, before=third))
    couch.hear(GAME[:3])
    assert couch.paid == [RULINGS[0], RULINGS[2]]


def test_a_doubled_tap_is_dropped_while_the_feed_is_behind():
    couch = Couch.live()
    _, stray = couch.snap(), couch.snap()
    couch.predict(couch.mom, "pass")
    couch.snap()
    couch.do(moves.Drop(stray))
    couch.hear(GAME[:3])
    assert (couch.paid, couch.game.scores) == (RULINGS[:2], (1, 0))


@pytest.mark.parametrize(("taps_on_the_seventh", "drifts"), [(0, True), (1, False), (2, True)])
def test_the_room_notices_a_missed_or_doubled_tap(taps_on_the_seventh, drifts):
    game, couch = plays("run " * 14), Couch.live(rules={"pile_size": 100})
    for place in range(11):
        taps = taps_on_the_seventh if place == 6 else 1
        for _ in range(taps):
            couch.snap(then=5)
        couch.wait(20 + place % 3 * 5 - 5 * taps)
        couch.hear(game[: place + 1])
        couch.wait(20 - place % 3 * 5)
    assert (couch.football.feed.state == "drifting") == drifts
    couch.tv_shows(1, "9:30")
    assert couch.football.feed.state == "following"


def test_an_edit_to_a_paid_play_is_offered_and_moves_cards_only_when_accepted():
    couch = after(1, told=2)
    couch.hear([edited(GAME[0], "catch"), GAME[1]])
    assert offered(couch) == [
        "The feed has the play at Q1 15:00 (1st & 10 at the NE 20) as PASS, ALLOW, "
        "not RUN, CONTAIN."
    ]
    assert couch.game.scores == (1, 0)
    couch.answer_offers()
    assert (couch.paid, couch.game.scores) == (["PASS, ALLOW"], (0, 0))


def test_a_dismissed_correction_is_not_offered_again():
    couch = after(1, told=2)
    couch.hear([edited(GAME[0], "catch"), GAME[1]])
    couch.answer_offers(accept=False)
    couch.hear([replace(edited(GAME[0], "catch"), yards=13), *GAME[1:]])
    assert (offered(couch), couch.paid) == ([], RULINGS[:1])


def test_an_offer_goes_away_when_the_feed_changes_back():
    couch = after(1, told=2)
    couch.hear([edited(GAME[0], "catch"), GAME[1]])
    (offer,) = couch.football.offers
    couch.hear(GAME[:2])
    with pytest.raises(Late, match="no longer on offer"):
        couch.do(moves.AnswerOffer(offer.id, True))


@pytest.mark.parametrize(
    "change",
    [
        lambda rows: [replace(rows[0], yards=4), *rows[1:]],
        lambda rows: [replace(row, id=f"new {row.id}") for row in rows],
        lambda rows: [replace(row, id=str(int(row.id) + 1)) for row in rows],
        lambda rows: [*rows[:2], rows[1], *rows[2:]],
        lambda rows: [*rows[:2], replace(rows[1], id="again"), *rows[2:]],
        lambda rows: [rows[0], replace(rows[1], id="new", situation=LATER), *rows[2:]],
    ],
    ids=["small edit", "new ids", "renumbered", "repeated", "entered again", "new id and clock"],
)
def test_a_change_that_alters_no_ruling_pays_nothing_twice_and_troubles_nobody(change):
    couch = after(2, told=3)
    couch.hear(change(GAME))
    couch.snap()
    assert (couch.paid, offered(couch)) == (RULINGS[:3], [])


LATER = replace(GAME[1].situation, clock=866)


def test_a_withdrawn_play_moves_the_later_snaps_up():
    couch = after(2, told=3)
    couch.hear(GAME[1:])
    assert "has withdrawn the play at Q1 15:00" in offered(couch)[0]
    couch.answer_offers()
    couch.snap()
    assert (couch.paid, couch.game.scores) == (RULINGS[1:4], (0, 0))


def test_a_play_that_comes_late_moves_the_later_snaps_back():
    couch = Couch.live(GAME[1:3])
    couch.snap()
    couch.hear(GAME)
    assert "another play before" in offered(couch)[0]
    couch.answer_offers()
    couch.snap()
    assert couch.paid == RULINGS[:2]


def test_a_late_play_that_the_referee_turns_down_is_passed_over_aloud():
    couch = Couch.live(GAME[1:3])
    couch.snap()
    couch.hear(GAME)
    couch.answer_offers(accept=False)
    assert "too late for it to pay" in couch.lines[-1]
    couch.snap()
    assert couch.paid == RULINGS[1:3]


def test_halftime_shows_once_the_room_has_reached_it_and_overtime_plays_on():
    couch = Couch.live(GAME[:1])
    couch.hear(GAME[:1], "halftime")
    couch.snap()
    assert couch.football.feed.state == "halftime"
    overtime = replace(GAME[1], situation=replace(GAME[1].situation, period=5))
    couch.hear([GAME[0], overtime])
    assert couch.football.next.clock == "OT 14:30"


def test_the_final_whistle_waits_for_the_tv():
    couch = after(1, told=2)
    couch.hear(GAME[:2], "final")
    assert couch.table.phase == "playing"
    couch.snap()
    assert (couch.football.feed.state, couch.game.outcome.winners) == ("final", (0,))
    with pytest.raises(IllegalAction, match="Choose another"):
        couch.start()


def test_a_whistle_blown_by_mistake_does_not_cost_the_rest_of_the_broadcast():
    couch = after(0, told=3)
    couch.do(couch.controls.final_whistle)
    couch.start()
    couch.hear(GAME)
    couch.tv_shows(1, "14:00")
    couch.snap()
    assert couch.paid == ["PASS, ALLOW"]
