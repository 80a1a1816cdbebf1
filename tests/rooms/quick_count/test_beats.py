import pytest

from sideline.core import IllegalAction
from sideline.quick_count import Call, Flag, Kick, Pass, Run, Wait
from sideline.quick_count.cards import PENALTY
from sideline.quick_count.events import Called, Flagged
from sideline.rooms.quick_count import Arm
from tests.support.quick_table import PERSON, Sitting, find

TWO = (PERSON, PERSON)
FOUR = (PERSON,) * 4
PICK_IT_UP = {"rules": {"pick_it_up": True}}


def about_to_play(sitting, *, holder, scores=False, long=False, seat=None):
    """Such a play is next, against a defender who holds the card or does not."""
    if sitting.game.phase != "play":
        return False
    turn, action = sitting.intended()
    if not isinstance(action, Run | Pass) or seat not in (None, turn):
        return False
    view = sitting.game.view(turn)
    return (
        (action.yards == view.needed) == scores
        and (action.yards >= 30) == long
        and sitting.holds_the_card((turn + 1) % view.players) == holder
        and view.unseen()[PENALTY] > 0
    )


def play(players, **kind):
    """Make such a play. Returns the sitting and the defender."""
    sitting = find(lambda s: about_to_play(s, **kind), *players)
    defender = (sitting.game.turn + 1) % len(players)
    return sitting, defender


def was_flagged(sitting):
    return any(isinstance(line.event, Flagged) for line in sitting.view().scene.lines[-4:])


@pytest.mark.parametrize("holder", [True, False])
@pytest.mark.parametrize(("scores", "length"), [(False, 2000), (True, 4000)])
def test_the_beat_has_one_length_whoever_holds_the_card_and_is_longer_after_a_score(
    holder, scores, length
):
    sitting, defender = play(TWO, holder=holder, scores=scores)
    sitting.advance()
    assert sitting.deadline == sitting.now + length
    sitting.choose(defender, Wait())
    assert sitting.view().pace.beat.ends_at == sitting.now + length
    sitting.tick()
    assert sitting.game.phase != "window"


def test_a_thrown_flag_lands_when_the_beat_ends():
    sitting, defender = play(TWO, holder=True)
    sitting.advance()
    before = sitting.sent_to(1 - defender), sitting.sent_to(None), sitting.deadline
    sitting.choose(defender, Flag())
    assert sitting.view(defender).hand.answer == Flag()
    assert (sitting.sent_to(1 - defender), sitting.sent_to(None), sitting.deadline) == before
    sitting.tick()
    assert was_flagged(sitting)


def test_a_flag_can_be_taken_back_within_the_beat():
    sitting, defender = play(TWO, holder=True)
    sitting.advance()
    sitting.choose(defender, Flag())
    sitting.choose(defender, Wait())
    sitting.tick()
    assert sitting.holds_the_card(defender)


def test_a_flag_needs_the_card_and_a_defender():
    sitting, defender = play(TWO, holder=False)
    sitting.advance()
    with pytest.raises(IllegalAction, match="don't hold the penalty card"):
        sitting.choose(defender, Flag())
    with pytest.raises(IllegalAction, match="don't hold the penalty card"):
        sitting.act(defender, Arm(score=True))
    with pytest.raises(IllegalAction, match="other side has a moment"):
        sitting.choose(1 - defender, Wait())


@pytest.mark.parametrize(
    ("arm", "kind", "trips"),
    [
        (Arm(score=True), {"scores": True}, True),
        (Arm(score=True), {"long": True}, False),
        (Arm(long=True), {"long": True}, True),
        (Arm(long=True), {"scores": True}, False),
        (Arm(score=True, long=True), {}, False),
    ],
)
def test_an_armed_card_is_thrown_on_the_play_it_was_armed_for(arm, kind, trips):
    sitting, defender = play(TWO, holder=True, **kind)
    sitting.act(defender, arm)
    sitting.advance()
    sitting.tick()
    assert sitting.holds_the_card(defender) != trips
    assert sitting.view(defender).hand.armed == (Arm() if trips else arm)


def test_arming_within_the_beat_counts_for_that_play():
    sitting, defender = play(TWO, holder=True, scores=True)
    sitting.advance()
    sitting.act(defender, Arm(score=True))
    sitting.tick()
    assert was_flagged(sitting)


def test_a_disarmed_card_stays_in_the_hand():
    sitting, defender = play(TWO, holder=True, scores=True)
    sitting.act(defender, Arm(score=True))
    sitting.act(defender, Arm())
    sitting.advance()
    sitting.tick()
    assert not was_flagged(sitting)


@pytest.mark.parametrize("players", [(PERSON, "rookie"), (PERSON, "rookie", "rookie", "rookie")])
def test_against_bots_alone_a_person_without_the_card_never_waits(players):
    plays = 0
    for seed in range(5):
        for sitting in Sitting(*players, seed=seed).states():
            if sitting.game.phase == "window" and not (
                0 in sitting.game.to_act and sitting.holds_the_card(0)
            ):
                assert sitting.deadline is None
                assert sitting.view(0).pace.beat is None
                if sitting.game.turn == 0:
                    assert sitting.table.next_bot[0] <= sitting.now
                    plays += 1
    assert plays > 20


def test_alone_with_the_card_a_person_has_a_beat_and_may_cut_it_short():
    sitting, _ = play((PERSON, "rookie"), holder=True, seat=1)
    sitting.advance()
    assert sitting.deadline == sitting.now + 2000
    sitting.choose(0, Wait())
    assert sitting.game.phase == "play"


def test_alone_with_the_card_a_score_waits_for_an_answer():
    sitting, _ = play((PERSON, "rookie"), holder=True, scores=True, seat=1)
    sitting.advance()
    assert (sitting.deadline, sitting.table.next_bot) == (None, None)
    sitting.choose(0, Flag())
    assert was_flagged(sitting)


def test_alone_with_the_card_armed_lesser_plays_go_straight_by():
    sitting, _ = play((PERSON, "rookie"), holder=True, seat=1)
    sitting.act(0, Arm(score=True))
    sitting.advance()
    assert sitting.game.phase == "play"


def test_a_bot_does_not_search_in_a_beat():
    sitting = find(lambda s: s.game.phase == "window", "rookie", "rookie")
    seat = sitting.game.to_act[0]
    sitting.change_seat(seat, bot="allpro")
    assert not sitting.table.bot_job(seat).slow


def test_the_call_has_time_to_be_read_and_ends_as_soon_as_it_is_answered():
    sitting = Sitting(*FOUR, **PICK_IT_UP)
    beat = sitting.view().pace.beat
    (partner,) = beat.asked
    assert (beat.play, beat.ends_at) == (None, 8000)
    sitting.choose(partner, Call())
    assert Called(partner) in [line.event for line in sitting.view().scene.lines]
    assert sitting.game.phase == "give"


def test_an_unanswered_call_goes_by():
    sitting = Sitting(*FOUR, beat_seconds=5, **PICK_IT_UP)
    sitting.tick()
    assert (sitting.now, sitting.game.phase) == (20_000, "pick")


@pytest.mark.parametrize(
    ("players", "options"),
    [(TWO, {}), (FOUR, PICK_IT_UP), ((PERSON, PERSON, "rookie", "rookie"), PICK_IT_UP)],
)
def test_redealing_what_a_seat_cannot_know_changes_no_byte_and_no_time(players, options):
    for step, sitting in enumerate(Sitting(*players, seed=3, **options).states()):
        seat = (None, *range(len(players)))[step % (len(players) + 1)]
        if step % 3 == 0:
            twin = sitting.redealt(seat, step)
            assert twin.sent_to(seat) == sitting.sent_to(seat)
            assert twin.deadline == sitting.deadline


@pytest.mark.parametrize("players", [TWO, FOUR, (PERSON, PERSON, "rookie", "rookie")])
def test_a_beat_looks_the_same_to_the_offense_wherever_the_card_is_and_however_armed(players):
    armed = 0
    for step, sitting in enumerate(Sitting(*players, seed=5).states()):
        seat, action = sitting.intended()
        if not isinstance(action, Run | Pass | Kick) or players[seat]:
            continue
        seen = set()
        for deal in range(6):
            twin = sitting.redealt(seat, step * 10 + deal)
            for other, bot in enumerate(players):
                if (other - seat) % 2 and not bot and twin.holds_the_card(other):
                    twin.act(other, Arm(score=True, long=True))
                    armed += 1
            twin.choose(seat, action)
            if twin.deadline is not None:
                while twin.table.next_bot:
                    twin.move_bot()
                seen.add((twin.sent_to(seat), twin.sent_to(None), twin.deadline))
            else:
                seen.add("no window")
        assert len(seen) == 1
    assert armed
