"""Swapping, giving and returning cards, and the card that the table settles."""

from random import Random

import msgspec
import pytest

from sideline.core import TABLE, IllegalAction
from sideline.football.sources import archive
from sideline.snap_decisions import (
    Cancel,
    Correct,
    Decline,
    HouseRules,
    LineUp,
    MoveCards,
    PlayCard,
    Restate,
    Settle,
    SnapDecisions,
    Stated,
    TimeUp,
    Whistle,
    describe,
    play_out,
    recap,
    table_actions,
)
from sideline.snap_decisions.bots import BOTS
from sideline.snap_decisions.stock import KINDS
from tests.support.own_deck import OWN_DECK
from tests.support.snap_decisions import PASS_STOP, PLAYS, RUN_ALLOW, Rig, census, chaos


def rig(sides=2, **house):
    return Rig(sides, deck=OWN_DECK, **house)


def told(events):
    return " ".join(filter(None, (describe(event, ["Mom", "Dad", "Kid"]) for event in events)))


def laid_out(game):
    game.give(0, "Mascot").play(0, "Mascot")
    return game.public.unsettled[-1].number


def test_a_swap_is_one_for_one_as_far_as_both_sides_can_go():
    game = rig().deal(1, 3).give(0, "Trade")
    assert game.why_not(0, "Trade") == "You have no other action card to swap."
    events = game.give(0, "Juke").play(0, "Trade", 1)
    assert (game.cards, game.hand(1)) == ([(1, 0, 0), (2, 0, 1)], ["Juke"])
    assert told(events) == (
        "Mom played Trade on Dad. Mom traded an action card to Dad. "
        "Dad traded an offensive player to Mom."
    )


def test_a_swap_of_all_exchanges_whole_hands_even_an_empty_one():
    game = rig().deal(0, 1).deal(1, 2, 3).give(0, "Blockbuster", "New Playbook")
    theirs = game.view(1).mine.defense
    game.play(0, "Blockbuster", 1)
    assert game.cards == [(2, 3, 1), (1, 0, 0)]
    assert sorted(game.view(0).mine.defense) == sorted(theirs)
    game.give(1, "Pick", "Tip").play(0, "New Playbook", 1)
    game.apply(1, Decline())
    assert (game.hand(0), game.hand(1)) == (["Pick", "Tip"], [])


def test_a_gift_that_runs_short_goes_to_the_side_that_is_behind():
    game = rig(3).deal(1, 2).give(0, "Waivers")
    assert game.why_not(0, "Waivers") == "You have no player to give."
    assert "Mom gave a defensive player to Kid." in told(game.deal(0, 0, 1).play(0, "Waivers"))
    assert game.scores == (0, 2, 1)


def test_returned_players_go_under_their_pile_even_an_empty_one():
    game = rig(pile_size=3).deal(1, 3).give(0, "Injury")
    events = game.play(0, "Injury", 1)
    assert told(events).endswith("Dad put 2 offensive players back in the pile.")
    game.snap(PASS_STOP, "pass")
    assert (game.scores, game.public.offense.cards) == ((1, 1), 1)


def test_no_player_goes_back_to_a_pile_in_sudden_death():
    game = rig(pile_size=6).deal(1, 5, 1).give(0, "Injury", "Flu", "Flu")
    number = laid_out(game)
    game.snap(PASS_STOP, "pass", "pass")
    assert game.why_not(0, "Injury") == "The offensive pile is in sudden death."
    game.play(0, "Flu")
    assert game.cards[1] == (5, 0, 0)
    assert game.why_not(0, "Flu") == "No other side has a defensive player."
    for ends in ((1, None), (None, 1)):
        with pytest.raises(IllegalAction, match="sudden death"):
            game.table(MoveCards(number, "offense", *ends))


def test_a_return_cannot_change_what_a_waiting_snap_pays():
    game = rig(pile_size=3).deal(1, 3).give(0, "Injury")
    game.lock("pass")
    game.table(LineUp())
    assert "kept for a snap" in game.why_not(0, "Injury")


def test_a_return_in_the_last_call_does_not_put_off_the_count():
    game = rig(pile_size=3, last_call=True).deal(1, 3, 1).deal(0, 0, 1).give(0, "Injury", "Flu")
    game.snap(PASS_STOP, "stop")
    game.play(0, "Injury", 1)
    game.play(0, "Flu")
    assert (game.outcome.scores, game.outcome.reason) == ((2, 1), "piles_empty")


@pytest.mark.parametrize(
    "play",
    [PlayCard("Blockbuster", 1), PlayCard("Waivers"), PlayCard("Flu"), PlayCard("Dance Off")],
)
def test_each_can_be_cancelled_for_everyone(play):
    game = rig(3).deal(0, 2).deal(1, 1).deal(2, 0, 3).give(0, play.card).give(1, "Juke")
    game.apply(0, play)
    game.apply(1, Cancel("Juke"))
    assert (game.scores, game.public.unsettled, game.public.discards) == ((2, 1, 3), (), 2)


def test_a_text_card_lies_on_the_table_while_play_goes_on():
    game = rig().deal(1, 2).give(0, "Dare")
    assert "for the table to settle: “Name the" in told(game.play(0, "Dare", 1))
    assert game.timer is None
    game.snap(PASS_STOP, "pass")
    (card,) = game.public.unsettled
    events = game.table(MoveCards(card.number, "offense", 1, 0, 2))
    assert told(events) == "The referee moved 2 offensive players from Dad to Mom."
    assert (game.scores, game.view(None).public.unsettled[0].moved) == ((3, 0), tuple(events))
    assert told(game.table(Settle(card.number))) == "Dare is settled."
    assert recap(game).frames[0].cards[0].moved == tuple(events)
    with pytest.raises(IllegalAction, match="not waiting to be settled"):
        game.table(MoveCards(card.number, "offense", 0, 1))


@pytest.mark.parametrize(
    ("seat", "move", "message"),
    [
        (0, ("offense", 1, 0), "Only the table"),
        (TABLE, ("offense", 1, 1), "two different places"),
        (TABLE, ("offense", None, None), "two different places"),
        (TABLE, ("offense", 1, -1), "sides that are playing"),
        (TABLE, ("offense", 1, 0, 0), "at least one"),
        (TABLE, ("offense", 1, 0, 3), "That side has only 2 offensive players"),
        (TABLE, ("action", 1, None), "That side has no action card"),
        (TABLE, ("defense", None, 0, 23), "The pile has only 22"),
    ],
)
def test_a_move_that_cannot_be_made_is_refused_whole(seat, move, message):
    game = rig().deal(1, 2)
    number = laid_out(game)
    with pytest.raises(IllegalAction, match=message):
        game.apply(seat, MoveCards(number, *move))
    assert game.cards == [(0, 0, 0), (2, 0, 0)]


def test_the_referee_waits_for_another_card_and_leaves_out_those_out_of_overtime():
    game = rig(3, pile_size=2).deal(0, 2).deal(1, 0, 2).give(1, "Juke").give(0, "Pick")
    game.table(LineUp())
    number = laid_out(game)
    with pytest.raises(IllegalAction, match="sides that are playing"):
        game.table(MoveCards(number, "action", None, 2))
    game.deal(1, 1).play(0, "Pick", 1)
    with pytest.raises(IllegalAction, match="Wait until Pick is settled"):
        game.table(MoveCards(number, "action", 1, 0))


@pytest.mark.parametrize("end", [(TABLE, TimeUp()), (TABLE, Settle(0)), (0, Decline())])
def test_the_count_waits_for_the_table_but_not_for_ever(end):
    game = rig().deal(1, 1).give(1, "Pick")
    laid_out(game)
    game.table(Whistle())
    first = game.timer
    assert (first.kind, game.to_act, game.legal_actions(1)) == ("settle", (0,), ())
    game.table(MoveCards(0, "offense", 1, 0))
    assert game.timer.key != first.key
    game.apply(*end)
    assert (game.outcome.scores, game.public.unsettled) == ((1, 0), ())


def test_correcting_the_last_snap_undoes_the_moves_since_and_lays_their_card_out_again():
    game = rig().deal(1, 2)
    moved_for, idle = laid_out(game), laid_out(game)
    game.snap(PASS_STOP, "pass")
    game.table(MoveCards(moved_for, "offense", 1, 0))
    game.table(Settle(moved_for))
    game.table(Settle(idle))
    assert "referee moved since are back" in told(game.table(Correct(1, RUN_ALLOW)))
    assert game.scores == (0, 2)
    assert [(one.number, one.moved) for one in game.public.unsettled] == [(moved_for, ())]


def test_correcting_an_older_snap_leaves_the_referees_moves():
    game = rig().deal(1, 0, 2)
    number = laid_out(game)
    game.snap(PASS_STOP, "pass")
    game.snap(PASS_STOP, "pass")
    game.table(MoveCards(number, "defense", 1, 0))
    calls = game.dues[0].lock.predictions
    game.table(Restate(0, (Stated(1, calls, RUN_ALLOW), Stated(2, calls, PASS_STOP))))
    assert game.cards == [(1, 1, 0), (0, 1, 0)]


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_swaps_only_to_gain_and_keeps_gifts_and_text_cards(name):
    game = rig(3).deal(0, 3).deal(1, 3).deal(2, 1)
    game.give(0, "Blockbuster", "Waivers", "Tip", "Dare", "Mascot").table(LineUp())
    assert not isinstance(BOTS[name](1).choose(game.view(0)), PlayCard)
    game.deal(1, 1).deal(2, 0, 5)
    assert BOTS[name](1).choose(game.view(0)) == PlayCard("Blockbuster", 2)


@pytest.mark.parametrize("name", BOTS)
@pytest.mark.parametrize(
    ("play", "own", "cancels"),
    [
        (PlayCard("Blockbuster", 1), 4, True),
        (PlayCard("Blockbuster", 1), 1, False),
        (PlayCard("Waivers"), 1, False),
        (PlayCard("Flu"), 1, True),
        (PlayCard("Dare", 1), 1, True),
        (PlayCard("Dance Off"), 1, False),
    ],
)
def test_a_bot_cancels_only_what_may_hurt_it(name, play, own, cancels):
    game = rig().deal(0, 2).deal(1, own).give(0, play.card).give(1, "Juke")
    game.apply(0, play)
    assert BOTS[name](1).choose(game.view(1)) == (Cancel("Juke") if cancels else Decline())


def test_bots_play_out_a_broadcast_even_beside_one_that_plays_text_cards():
    class Reader(BOTS["rookie"]):
        def choose(self, view):
            mascot = PlayCard("Mascot")
            return mascot if mascot in view.legal else super().choose(view)

    football = table_actions(archive.load(archive.listings()[0].game).plays)
    bots = [Reader(1), *(bot(2) for bot in BOTS.values())]
    game = play_out(SnapDecisions(4, HouseRules(length="game"), OWN_DECK, 3), bots, football)
    assert "Mascot" in {play.card for play in game.card_plays if not play.side}
    played = {play.card for play in game.card_plays if play.side}
    assert played == {
        "Juke",
        "Pick",
        "Scout",
        "Trade",
        "Blockbuster",
        "New Playbook",
        "Injury",
        "Flu",
    }


def meddle(game, random):
    """As `chaos`, with a referee who also moves any cards anywhere, and restates old snaps."""
    places, lying = [None, *range(game.seats)], game.public.unsettled
    try:
        if lying and random.random() < 0.3:
            number, ends = random.choice(lying).number, random.sample(places, 2)
            move = MoveCards(number, random.choice(KINDS), *ends, random.randint(1, 2))
            return game.table(move if random.random() < 0.9 else Settle(number))
        if game.ruled and random.random() < 0.01:
            keep = random.randrange(len(game.ruled))
            again = (
                Stated(due.snap, due.lock and due.lock.predictions, random.choice(PLAYS))
                for due in game.dues[keep:]
            )
            return game.table(Restate(keep, tuple(again)))
    except IllegalAction:
        pass
    return chaos(game, random)


@pytest.mark.parametrize("seed", range(12))
def test_no_card_is_made_lost_or_shown_whatever_is_played_and_moved(seed):
    random = Random(seed)
    game = Rig(2 + seed % 3, deck=OWN_DECK, seed=seed, pile_size=9, last_call=bool(seed % 2))
    cards = census(game)
    while game.outcome is None:
        meddle(game, random)
        assert census(game) == cards
        if random.random() < 0.05:
            seat = random.choice([None, *range(game.seats)])
            twin = game.redeal(seat, seed)
            assert msgspec.json.encode(twin.view(seat)) == msgspec.json.encode(game.view(seat))
    assert not game.public.unsettled
    assert SnapDecisions.replay(game.record()).public == game.public
