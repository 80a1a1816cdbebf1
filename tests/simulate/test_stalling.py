"""No bot that keeps to the rules can keep a game from ending."""

import io
from itertools import cycle, islice

import pytest

from sideline import quick_count
from sideline.cli import main
from sideline.football.sources import archive
from sideline.simulate import simulate
from sideline.snap_decisions import (
    HouseRules,
    PlayCard,
    Predict,
    SnapDecisions,
    play_out,
    read_deck,
    table_actions,
)
from sideline.snap_decisions.bots import Rookie
from sideline.snap_decisions.driver import SPARE_MOVES

pytestmark = pytest.mark.timeout(120)


class First:
    def choose(self, view):
        return view.legal[0]


class Last:
    def choose(self, view):
        return view.legal[-1]


class Ditherer:
    def __init__(self):
        self.calls = cycle(map(Predict, ("run", "pass")))

    def choose(self, view):
        return call if (call := next(self.calls)) in view.legal else view.legal[0]


class CardSharp:
    def choose(self, view):
        cards = [action for action in view.legal if isinstance(action, PlayCard)]
        calls = [Predict("pass" if half == "offense" else "stop") for half in view.mine.to_call]
        return [*cards, *calls, *view.legal][0]


def football(actions=60):
    return islice(table_actions(archive.load("2017020500").plays), actions)


@pytest.mark.parametrize("bot", [First, Last, Ditherer])
@pytest.mark.parametrize("rules", [[], ["last_call", "standing_calls", "hidden_predictions"]])
def test_a_match_ends_and_counts_the_calls_that_were_never_made(bot, rules):
    results = simulate(
        "snap-decisions", [bot, "rookie"], 2, rules=[*rules, "pile_size=6"], workers=1
    )
    assert results.games == 2
    assert results.per_game["missed_calls"] > 0


def test_the_built_in_bots_miss_no_call():
    results = simulate("snap-decisions", ["pro", "rookie", "rookie"], 6, workers=1)
    assert results.per_game == {"missed_calls": 0}


def test_the_call_that_a_bot_repeats_is_paid():
    game = play_out(SnapDecisions(seed=1), [First(), Rookie(1)], football())
    mine = [snap.results[0] for snap in game.history if snap.locked]
    assert {(one.prediction.offense, one.prediction.defense) for one in mine} == {("run", None)}
    assert sum(one.offense for one in mine) > 0


@pytest.mark.parametrize("last_call", [False, True])
def test_cards_that_draw_themselves_are_not_played_for_ever(last_call):
    deck = read_deck('[[card]]\nname = "Again"\neffect = "draw"\ncopies = 12')
    game = SnapDecisions(2, HouseRules(last_call=last_call), deck, seed=1)
    play_out(game, [CardSharp(), CardSharp()], football())
    assert len(game.card_plays) > SPARE_MOVES
    locked = [snap for snap in game.history if snap.locked]
    assert locked and game.outcome


def test_nor_are_cards_that_the_table_has_to_settle():
    cards = [
        f'[[card]]\nname = "{e}"\neffect = "{e}"\ntext = "Sing."\ncopies = 6'
        for e in ("draw", "text", "study")
    ]
    game = SnapDecisions(3, HouseRules(last_call=True), read_deck("\n".join(cards)), seed=1)
    play_out(game, [CardSharp(), CardSharp(), First()], football())
    assert {play.card for play in game.card_plays} == {"draw", "text", "study"}


def test_the_command_says_what_such_a_bot_should_do(capsys):
    bots = f"{__name__}:First,rookie"
    assert main(f"simulate snap-decisions --bots {bots} --games 1 --workers 1".split()) == 0
    assert "view.mine.to_call" in capsys.readouterr().out


def test_it_does_not_hold_up_a_person_at_the_terminal(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("ps\n" * 3))
    main(["play", "snap-decisions", "2017020500", "--bots", f"{__name__}:Ditherer", "--seed", "1"])
    assert "Ditherer" in capsys.readouterr().out


class Shuffler:
    """Takes from the pile and puts it back, and never plays if it can help it."""

    def choose(self, view):
        idle = (quick_count.Discard, quick_count.Call, quick_count.Give)
        stalling = [a for a in view.legal if a == quick_count.Pick("pile") or isinstance(a, idle)]
        return [*stalling, *view.legal][0]


@pytest.mark.parametrize("bot", [First, Last, Shuffler])
@pytest.mark.parametrize("rule", [None, *quick_count.HOUSE_RULES])
def test_quick_count_ends_whatever_is_chosen(bot, rule):
    results = simulate("quick-count", [bot, bot], 2, rules=[rule] if rule else [], workers=1)
    assert sum(results.wins) + results.draws == 2
