"""Bots, hints and wording under kickoffs and extra points."""

from random import Random

import pytest

from sideline.quick_count import (
    HouseRules,
    Pick,
    QuickCount,
    Run,
    Try,
    describe,
    read_deck,
    recap,
)
from sideline.quick_count.advice import hint, review
from sideline.quick_count.bots import BOTS, AllPro, Pro, RandomBot, Rookie
from sideline.quick_count.events import Touchback, Tried
from sideline.quick_count.wording import what_it_takes
from tests.support.quick_count import act, card, play, play_out, position

KICKING = {"kickoffs": True, "extra_points": True}
experts = pytest.mark.parametrize("bot", [Pro(), AllPro(seed=1)], ids=["pro", "allpro"])


def at_a_try(unseen, lead=0, quarter=1):
    """The deck's cards are `unseen`, with the other hand's. `lead` counts the touchdown."""
    scores = (14 + lead, 20)
    table = {"deck": unseen, "last": True, "quarter": quarter, "scores": scores, "yards": (90, 0)}
    game = position("r10 p10 p20 p30", "p10 c10 p20", extra_points=True, **table)
    play(game, Run(10))
    return game.view(0)


@pytest.mark.parametrize("bot", [Rookie(), Pro(), AllPro(seed=1)], ids=["rookie", "pro", "allpro"])
@pytest.mark.parametrize(("lead", "attempt"), [(-2, Try(2)), (0, Try(1))])
def test_on_the_last_turn_it_goes_for_two_to_tie_and_kicks_to_win(bot, lead, attempt):
    assert bot.choose(at_a_try("r5 p20", lead, quarter=4)) == attempt


@experts
@pytest.mark.parametrize(("unseen", "attempt"), [("r5 r10 c10 ", Try(2)), ("p20 c20 p30 ", Try(1))])
def test_earlier_it_counts_the_cards(bot, unseen, attempt):
    assert bot.choose(at_a_try(unseen * 4)) == attempt


def test_a_hint_gives_the_odds_and_what_is_at_stake():
    advice = hint(at_a_try("r5 p20", lead=-2, quarter=4))
    assert advice.reason == "Two would tie the game, and 40% of the unseen cards make it good."


class Gambler(Rookie):
    def choose(self, view):
        return Try(2) if Try(2) in view.legal else super().choose(view)


def test_the_review_finds_a_kick_that_could_not_catch_up():
    game = QuickCount(rules=HouseRules(extra_points=True), seed=457)
    for view in play_out(game, Gambler()):
        if (view.phase, view.quarter, view.lead) == ("try", 4, -2) and view.deck_left < 3:
            break
    seat, earlier = game.turn, range(len(game.moves))
    act(game, Try(1))
    (mistake,) = review(game.record(), seat, skip=earlier)
    assert "after your touchdown: you chose to kick the extra point. Better to go" in mistake.text


@pytest.mark.parametrize("name", BOTS)
def test_every_bot_takes_the_pile_when_a_kickoff_has_emptied_the_deck(name):
    table = {"deck": "c10 c10 r20", "last": True, "quarter": 2, "yards": (90, 0)}
    game = position("r10 p10 p10 p40", kickoffs=True, **table)
    play(game, Run(10), "p40", Pick("deck"))
    act(game, "p20")
    assert BOTS[name](seed=1).choose(game.view(0)) == Pick("pile")


@pytest.mark.parametrize("seed", range(40))
def test_any_small_deck_and_rules_play_out_with_every_card_and_point_accounted_for(seed):
    random = Random(seed)
    lengths = {kind: random.sample([5, 20, 25, 99, 100], 2) for kind in ("pass", "catch")}
    deck = read_deck(
        f"penalty = {random.randrange(4)}\nfield_goal = {random.randrange(3)}\n"
        f"run = {{50 = 12, 100 = {random.randrange(4)}}}\n"
        + "".join(f"{kind} = {{{a} = 1, {b} = 1}}\n" for kind, (a, b) in lengths.items())
    )
    players = random.choice([2, 4])
    others = ["must_play", "no_put_back", "score_ends_turn", *["pick_it_up"] * (players == 4)]
    rules = HouseRules(**KICKING, **{rule: random.random() < 0.5 for rule in others})
    game, bots = QuickCount(players, rules, deck, seed), (RandomBot(seed), Pro())
    while game.outcome is None:
        view = game.view(game.to_act[0])
        hidden = sum(view.hand_sizes) - len(view.hand)
        hidden -= sum(len(known) for seat, known in enumerate(view.known) if seat != view.seat)
        assert len(view.unseen_cards()) == view.deck_left + hidden
        game.apply(view.seat, bots[view.side].choose(view))
    drives = recap(game.record()).drives
    points = tuple(sum(drive.points for drive in drives if drive.side == side) for side in (0, 1))
    assert points == game.outcome.scores == tuple(map(sum, game.view(None).by_quarter))


@pytest.mark.parametrize(
    ("event", "line"),
    [
        (Tried(0, 1, True, card("r5")), "Mom kicks for 1 and turns up a 5-yard run. Good!"),
        (Tried(0, 2, False, card("p10")), "Mom goes for 2 and turns up a 10-yard pass. No good."),
        (Tried(0, 1, True, None), "Mom kicks the extra point. With the deck out, it's good."),
        (
            Touchback(0, card("fg")),
            "Mom turns up the field goal card: a touchback. It goes on the pile.",
        ),
    ],
)
def test_each_is_told(event, line):
    assert describe(event, ["Mom", "Grandpa"]) == line


@pytest.mark.parametrize(
    ("deck", "kick", "two"),
    [
        ("run = {10 = 20}", "Never misses", "Good on any run"),
        (
            "pass = {50 = 6}\ncatch = {8 = 2, 50 = 4, 60 = 1}",
            "Misses on a 60-yard catch",
            "Good on an 8-yard catch",
        ),
    ],
)
def test_what_a_try_takes_is_told_for_an_own_deck(deck, kick, two):
    assert [what_it_takes(Try(points), read_deck(deck)) for points in (1, 2)] == [kick, two]
