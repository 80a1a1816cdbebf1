import msgspec
import pytest

from sideline.core import BadDeck, IllegalAction, LimitExceeded, MalformedAction
from sideline.quick_count import Discard, Pick, QuickCount, default_deck_text
from sideline.rooms.quick_count import Arm, Choose, Move, Options, QuickTable, QuickView, Resign
from sideline.rooms.table import Actor, Company, Late, NotAllowed, Now
from tests.support.quick_table import PERSON, Sitting, find

TWO = (PERSON, PERSON)
SMALL_DECK = "[run]\n50 = 12\n"


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (TWO, {}),
        ((PERSON, "rookie"), {"rules": {"must_play": True, "score_ends_turn": True}}),
        ((PERSON, "random", "rookie", PERSON), {"rules": {"pick_it_up": True}}),
        (("random",) * 4, {"rules": {"pick_it_up": True, "no_put_back": True}}),
    ],
)
def test_a_game_is_played_to_the_end_and_its_record_replays(players, options):
    sitting = Sitting(*players, **options)
    for _ in sitting.states():
        assert len(sitting.sent_to(0)) < 5000
    view = msgspec.json.decode(sitting.sent_to(0), type=QuickView)
    record = sitting.record(None)
    assert QuickCount.replay(record).outcome == view.scene.outcome
    assert record.names == [seat.name for seat in sitting.seats]
    assert (sitting.deadline, sitting.table.next_bot) == (None, None)


def test_two_or_four_may_sit_down_unless_the_options_say_which():
    sitting = Sitting(*TWO)
    sitting.decide(sitting.table.stop)
    assert sitting.table.seat_counts == (2, 4)
    sitting.configure(players=2)
    assert sitting.table.seat_counts == (2,)
    with pytest.raises(IllegalAction, match="needs four players"):
        sitting.configure(rules={"pick_it_up": True})
    sitting.configure(players=None, rules={"pick_it_up": True})
    assert sitting.table.seat_counts == (4,)


def test_a_pasted_deck_is_played_with_and_can_be_put_away():
    sitting = Sitting(*TWO, deck="\ufeff[RUN]\r\n50 = 12\r\n")
    assert {held.card.yards for held in sitting.view(0).hand.cards} == {50}
    sitting.configure(hints=False)
    assert (sitting.view().options.own_deck, sitting.view().options.deck_size) == (True, 12)
    sitting.decide(sitting.table.stop)
    sitting.configure(deck=None)
    assert sitting.view().options.deck_size == 54
    assert sitting.ask(Actor(), "deck") == {"text": default_deck_text()}


def test_a_bad_deck_is_refused_with_its_cause():
    with pytest.raises(BadDeck, match="sprint"):
        Sitting(*TWO, deck="[sprint]\n5 = 40")
    with pytest.raises(LimitExceeded, match="1,000"):
        Sitting(*TWO, deck="[run]\n5 = 2000")
    with pytest.raises(BadDeck, match="4 players need"):
        Sitting(*TWO, deck=SMALL_DECK, players=4)


def test_a_start_that_is_refused_leaves_the_last_game_on_the_table():
    sitting = Sitting(*TWO, deck=SMALL_DECK).finish()
    before = sitting.sent_to(0)
    with pytest.raises(BadDeck):
        sitting.table.check_start(4)
    assert sitting.sent_to(0) == before


@pytest.mark.parametrize(
    "change", [{"players": 2}, {"rules": {"must_play": True}}, {"deck": SMALL_DECK}]
)
def test_the_deal_cannot_change_in_mid_game(change):
    with pytest.raises(IllegalAction, match="mid-game"):
        Sitting(*TWO).configure(**change)


def test_a_move_made_twice_is_late_the_second_time():
    sitting = Sitting(*TWO)
    move = Choose(sitting.view().pace.step, Pick("deck"))
    sitting.act(sitting.game.turn, move)
    with pytest.raises(Late):
        sitting.act(sitting.game.turn, move)


def test_moves_from_the_last_game_do_not_reach_the_rematch():
    sitting = Sitting(*TWO)
    pick = Choose(sitting.view().pace.step, Pick("deck"))
    sitting.act(0, Resign(1))
    sitting.start(1)
    for move in (pick, Resign(1)):
        with pytest.raises(Late):
            sitting.act(sitting.game.turn, move)


@pytest.mark.parametrize("move", [Choose(1, Pick("deck")), Arm(score=True), Resign(1)])
def test_watchers_and_the_host_have_no_moves(move):
    with pytest.raises(NotAllowed):
        Sitting(*TWO).table.act(Actor(member=9, host=True, referee=True), move, Now(0, 0))


def test_nobody_can_resign_for_another_seat():
    move = {"type": "choose", "step": 1, "action": {"type": "resign", "seat": 1}}
    with pytest.raises(IllegalAction, match="move of its own"):
        Sitting(*TWO).act(0, msgspec.convert(move, Move))


def test_a_move_out_of_turn_or_in_the_lobby_is_refused():
    sitting = Sitting(*TWO)
    with pytest.raises(IllegalAction, match="isn't your turn"):
        sitting.choose(1 - sitting.game.turn, Pick("deck"))
    sitting.decide(sitting.table.stop)
    with pytest.raises(IllegalAction, match="not started"):
        sitting.act(0, Resign(1))


def test_resigning_loses_for_the_side_and_the_tally_follows_each_seat():
    sitting = Sitting(*TWO, *TWO, rules={"pick_it_up": True})
    sitting.act(1, Resign(1))
    assert sitting.view().scene.outcome.reason == "resignation"
    assert (sitting.view().wins, sitting.deadline) == ((1, 0, 1, 0), None)
    first, second, *others = sitting.seats
    sitting.table.meet(Company((second, first, *others)))
    sitting.start(2)
    sitting.act(0, Resign(2))
    assert sitting.view().wins == (0, 2, 1, 1)
    assert [sitting.record(number).names[0] for number in (1, 2)] == ["Mom", "Grandpa"]


def test_a_game_under_way_has_no_record_to_give_away_its_seed():
    sitting = Sitting(*TWO)
    for question in ("recap", "replay"):
        with pytest.raises(IllegalAction, match="No game has been finished"):
            sitting.ask(Actor(), question)
    sitting.act(0, Resign(1))
    sitting.start(2)
    assert sitting.record(None).seed == "1"
    for number in (0, 2):
        with pytest.raises(IllegalAction, match="not among"):
            sitting.record(number)


def test_a_hand_says_why_a_card_cannot_be_played_and_when_a_touchdown_is_in_it():
    sitting = find(lambda s: s.view(0).hand.touchdown, *TWO)
    hand = sitting.view(0).hand
    assert sum(play.yards for play in hand.touchdown) == sitting.game.view(0).needed
    for held in hand.cards:
        assert (held.why_not_play is None) == (held.play in hand.legal)
        assert (held.why_not_discard is None) == (Discard(held.card) in hand.legal)


def test_the_whole_play_by_play_and_every_frame_are_there_for_the_asking():
    sitting = Sitting(*TWO).finish()
    ask = lambda question: sitting.ask(Actor(), question)  # noqa: E731
    plays, frames = ask("plays"), ask("replay")
    assert plays[-10:] == sitting.view().scene.lines
    assert [line for frame in frames for line in frame.scene.lines] == plays
    assert [len(hand) for hand in frames[0].hands] == [3, 3]
    assert sum(drive.points for drive in ask("recap").drives) == sum(sitting.view().scene.scores)
    with pytest.raises(MalformedAction):
        ask("weather")


def test_a_one_click_game_seats_a_bot_of_the_table():
    _, bots = QuickTable.solo(1)
    assert len(bots) == 1
    assert set(bots) <= set(QuickTable.bots)


def test_options_that_name_a_deck_which_was_not_read_for_them_are_late():
    table = Sitting(*TWO).finish().table
    with pytest.raises(Late):
        table.configure(Options(deck=SMALL_DECK), None, Now(0, 0))
    assert table.options.deck is None
