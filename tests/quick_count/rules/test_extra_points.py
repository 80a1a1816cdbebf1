import pytest

from sideline.quick_count import Flag, Kick, Pick, Run, Try, Wait, default_deck, read_deck
from sideline.quick_count.events import Drew, LastTurn, QuarterEnded, Tried
from sideline.quick_count.tries import good_cards
from tests.support.quick_count import act, board, card, cards, hand, play, position, refusal, yards


def ten_to_go(deck="", **table):
    table = {"deck": deck, "yards": (90, 0), "extra_points": True} | table
    return position("r10 r5 p10 fg", "flag p20 p30", **table)


@pytest.mark.parametrize("players", [2, 4])
def test_a_touchdown_is_six_and_the_try_comes_between_its_window_and_its_refill(players):
    game = ten_to_go("r5 c30", players=players)
    act(game, Run(10))
    assert (board(game).scores, game.phase) == ((6, 0), "window")
    act(game, *[Wait()] * (players // 2))
    assert (game.phase, game.to_act, game.view(0).legal) == ("try", (0,), (Try(1), Try(2)))
    assert act(game, Try(1)) == [Tried(0, 1, True, card("r5")), Drew(0, 1)]
    assert (game.phase, hand(game, 0)[-1]) == ("play", card("c30"))


@pytest.mark.parametrize(
    ("turned_up", "kicking", "going_for_two"),
    [
        *(("r5", 7, 8), ("r20", 7, 8), ("c10", 7, 8), ("p10", 7, 6), ("c20", 7, 6)),
        *(("fg", 7, 6), ("p40", 6, 6), ("c40", 6, 6), ("flag", 6, 6)),
    ],
)
def test_the_card_turned_up_decides(turned_up, kicking, going_for_two):
    for attempt, points in ((Try(1), kicking), (Try(2), going_for_two)):
        game = ten_to_go(turned_up)
        play(game, Run(10), attempt)
        seen = board(game)
        assert (seen.scores, seen.by_quarter) == ((points, 0), ((points,), (0,)))
        assert (seen.top if turned_up == "flag" else seen.set_aside[-1]) == card(turned_up)


def test_the_standard_deck_makes_51_kicks_and_26_tries_for_two():
    deck = default_deck()
    good = [sum(one in good_cards(Try(points), deck) for one in deck.cards()) for points in (1, 2)]
    assert good == [51, 26]


def test_an_own_deck_has_its_own_longest_and_shortest():
    deck = read_deck("run = {50 = 4}\npass = {5 = 1, 15 = 2, 25 = 2}\ncatch = {15 = 2, 25 = 2}")
    assert good_cards(Try(1), deck) == {*cards("r50 p5 p15 c15")}
    assert good_cards(Try(2), deck) == {*cards("r50 c15")}


def test_a_touchdown_flagged_at_once_has_no_try():
    game = ten_to_go()
    act(game, Run(10), Flag())
    assert (board(game).scores, game.phase) == ((0, 0), "play")


@pytest.mark.parametrize(("attempt", "turned_up"), [(1, "r5"), (2, "r5"), (2, "p20")])
def test_a_later_flag_takes_off_the_try_with_its_touchdown(attempt, turned_up):
    game = ten_to_go(turned_up, scores=(3, 0))
    play(game, Run(10), Try(attempt), "p10", Pick("deck"), Flag())
    assert (board(game).scores, yards(game)) == ((3, 0), (90, 0))
    assert card(turned_up) in board(game).set_aside


def test_a_field_goal_has_no_try():
    game = ten_to_go()
    play(game, Kick())
    assert (board(game).scores, game.phase) == ((3, 0), "play")


def test_overtime_has_no_try():
    game = ten_to_go(quarter=5, scores=(14, 14))
    play(game, Run(10))
    assert game.outcome.scores == (20, 14)


def test_it_can_end_a_first_quarter_which_keeps_its_points():
    game = ten_to_go("r5", last=True)
    assert play(game, Run(10), Try(2))[-2:] == [QuarterEnded(1, (8, 0)), Drew(0, 1)]
    assert (board(game).by_quarter[0], board(game).set_aside) == ((8, 0), ())


def test_it_can_take_a_halfs_last_card():
    game = ten_to_go("r5", last=True, quarter=2)
    assert play(game, Run(10), Try(1))[-1] == LastTurn(2)
    assert len(hand(game, 0)) == 3


def test_with_the_deck_out_the_kick_is_good_and_two_is_not_offered():
    game = ten_to_go(last=True, quarter=4)
    play(game, Run(10))
    assert "no going for two" in refusal(game, Try(2))
    assert act(game, Try(1)) == [Tried(0, 1, True, None)]
    assert board(game).scores == (7, 0)


def test_a_score_that_ends_the_turn_still_has_its_try():
    game = ten_to_go("r5", score_ends_turn=True)
    play(game, Run(10), Try(1))
    assert "a score ends your turn" in refusal(game, Run(5))


def test_a_try_out_of_place_is_refused_and_so_is_anything_in_its_place():
    assert "without extra points" in refusal(ten_to_go(extra_points=False), Try(1))
    game = ten_to_go()
    assert "straight after your touchdown" in refusal(game, Try(1))
    play(game, Run(10))
    for action in (Run(5), Kick(), "p10", Wait()):
        assert refusal(game, action) == "Kick the extra point or go for two first."
    assert refusal(game, Try(2), seat=1) == "It isn't your turn."
