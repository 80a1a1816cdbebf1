import pytest

from sideline.quick_count import Call, Flag, HouseRules, Kick, Pick, QuickCount, Run, Wait
from sideline.quick_count.bots import RandomBot
from sideline.quick_count.events import Dealt, LastTurn, QuarterEnded, Returned, Touchback
from tests.support.quick_count import act, board, card, finished, play, position, refusal, yards


def after_a_touchdown(kicked, *, hand="r10 p10 p10 p40", other="flag p20 p30", **table):
    """Seat 0 has scored and discarded. Seat 1 has picked, and its discard brings the kickoff."""
    table = {"deck": f"c10 c10 {kicked}", "yards": (90, 0), "kickoffs": True} | table
    game = position(hand, other, **table)
    play(game, Run(10), "p40", Pick("deck"))
    return game


@pytest.mark.parametrize("players", [2, 4])
def test_each_side_receives_once_as_a_half_or_overtime_opens(players):
    overtimes = 0
    for seed in range(30):
        game = finished(QuickCount(players, HouseRules(kickoffs=True), seed=seed), RandomBot(seed))
        steps = QuickCount.step_through(game.record())
        events = [*game.opening, *(event for _, events in steps for event in events)]
        for place, event in enumerate(events):
            if isinstance(event, Dealt):
                kickoffs = [e for e in events[place:] if isinstance(e, Returned | Touchback)]
                seats = [getattr(kickoff, "play", kickoff).seat for kickoff in kickoffs[:2]]
                assert events[place + 1] is kickoffs[0]
                assert seats == [event.starter, (event.starter + 1) % players]
                overtimes += event.quarter == 5
    assert overtimes


@pytest.mark.parametrize("kicked", ["r20", "p20", "c20"])
def test_a_run_pass_or_catch_is_a_return_that_starts_the_drive(kicked):
    game = after_a_touchdown(kicked)
    left = board(game).deck_left
    act(game, "p20")
    assert (yards(game), game.phase) == ((20, 0), "pick")
    assert (board(game).drives[0].cards, board(game).deck_left) == ([card(kicked)], left - 1)


@pytest.mark.parametrize("kicked", ["fg", "flag", "r100"])
def test_any_other_card_is_a_touchback_and_may_be_picked(kicked):
    game = after_a_touchdown(kicked)
    assert act(game, "p20")[-1] == Touchback(0, card(kicked))
    assert (yards(game), board(game).top) == ((0, 0), card(kicked))
    act(game, Pick("pile"), "p10", Pick("deck"))
    assert not isinstance(act(game, "p30")[-1], Returned | Touchback)


def test_a_field_goal_earns_a_kickoff_too():
    game = position("fg p10 p10 p40", deck="c10 c10 r15", yards=(70, 0), kickoffs=True)
    play(game, Kick(), "p40", Pick("deck"), "p20")
    assert yards(game) == (15, 0)


def test_a_side_that_has_begun_its_next_drive_gets_none():
    game = position("r10 r5 p10 p40", deck="c20 c20 c20 r15", yards=(90, 0), kickoffs=True)
    play(game, Run(10), Run(5), "p40", Pick("deck"), "p20")
    assert (yards(game), board(game).kickoff_due) == ((5, 0), ())


def test_it_gets_one_after_all_if_that_play_is_cancelled():
    table = {"deck": "c20 c20 c20 c20 r15", "yards": (90, 0), "kickoffs": True}
    game = position("r10 r5 p10 p40", "flag p20 p30", **table)
    play(game, Run(10), Run(5), "p40", Pick("deck"), Flag(), "p20")
    assert yards(game) == (15, 0)


@pytest.mark.parametrize(("cancelled", "due"), [(1, ()), (2, (0,))])
def test_a_cancelled_score_earns_none_but_leaves_the_one_before_it(cancelled, due):
    game = position("r100 r100 p10 p40", "flag p20 p30", kickoffs=True)
    play(game, *[Run(100)] * (cancelled - 1))
    act(game, Run(100), Flag())
    assert (yards(game), board(game).kickoff_due) == ((0, 0), due)


def test_no_flag_reaches_a_return_or_the_score_before_it():
    game = after_a_touchdown("r20")
    act(game, "p20", Pick("deck"), "p10", Pick("deck"))
    assert refusal(game, Flag()) == "The penalty card can't cancel a kickoff return."


def test_after_a_touchback_the_score_can_still_be_flagged():
    game = after_a_touchdown("fg")
    act(game, "p20", Pick("deck"), "p10", Pick("deck"), Flag())
    assert (yards(game), board(game).scores, board(game).kickoff_due) == ((90, 0), (0, 0), ())


def test_a_flag_on_the_next_play_leaves_the_return():
    game = after_a_touchdown("p20", hand="r10 r5 p10 p40")
    act(game, "p20", Pick("deck"), Run(5), Flag())
    assert (yards(game), board(game).drives[0].cards) == ((20, 0), [card("p20")])


def test_it_can_end_a_first_quarter_and_the_return_stays():
    game = after_a_touchdown("r20", last=True)
    assert act(game, "p20")[-1] == QuarterEnded(1, (7, 0))
    assert (yards(game), board(game).quarter, game.view(0).legal) == ((20, 0), 2, (Pick("deck"),))


def test_when_it_takes_a_halfs_last_card_the_last_turn_picks_from_the_pile():
    game = after_a_touchdown("r20", last=True, quarter=2)
    assert act(game, "p20")[-1] == LastTurn(2)
    assert "kickoff took the deck's last card" in refusal(game, Pick("deck"))
    act(game, Pick("pile"), "p10")
    assert board(game).quarter == 3


def test_the_scorers_partner_receives_it_before_any_call():
    game = after_a_touchdown("fg", players=4)
    assert act(game, "p20")[-1] == Touchback(2, card("fg"))
    table = {"deck": "c10 c10 fg", "yards": (90, 0), "kickoffs": True, "pick_it_up": True}
    game = position("r10 p10 p10 p40", players=4, **table)
    play(game, Run(10), "p40", Wait(), Pick("deck"), "p20", Call())
    assert game.view(2).taken == card("fg")


def test_without_the_rule_there_is_none():
    game = after_a_touchdown("r20", kickoffs=False)
    act(game, "p20")
    assert yards(game) == (0, 0)
