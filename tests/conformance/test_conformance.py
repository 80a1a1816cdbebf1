"""One suite for every game, across its player counts and house rules."""

from collections import Counter
from collections.abc import Callable
from itertools import product
from random import Random
from typing import NamedTuple

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sideline import quick_count as quick
from sideline import snap_decisions as snap
from sideline.core import TABLE, BadRecord, IllegalAction, MalformedAction, Record
from tests.support import snap_decisions as rigging

MOST_MOVES = 30_000
encode = msgspec.json.encode


class Kind(NamedTuple):
    """What the suite needs to know of a game."""

    move: Callable
    """Make one random accepted move."""
    census: Callable
    every_action: Callable
    secrets: Callable
    """Something that differs between two deals."""


def quick_move(game, random):
    seat = random.choice(game.to_act)
    return game.apply(seat, random.choice(game.legal_actions(seat)))


def quick_census(game):
    view = game.view(None)
    hands = [game.view(seat).hand for seat in range(game.seats)]
    places = [game._state.deck, view.pile, view.set_aside, *hands, *(d.cards for d in view.drives)]
    return Counter(card for place in places for card in place)


def quick_actions(game):
    cards = sorted({*game.deck.cards(), quick.Card("run", 7)})
    yards = sorted({card.yards for card in cards})
    return [
        *map(quick.Pick, ("deck", "pile")),
        *(action(n) for action in (quick.Run, quick.Pass) for n in yards),
        *(action(card) for action in (quick.Discard, quick.Give) for card in cards),
        *map(quick.Try, (1, 2, 3)),
        *(quick.Kick(), quick.Flag(), quick.Wait(), quick.Call(), quick.Resign(0)),
    ]


def snap_actions(game):
    names = [card.name for card, _ in game.deck.entries] + ["Nothing"]
    aims = [*product([None, -1, *range(game.seats + 1)], [None]), (0, "offense")]
    aims += product([None], ["offense", "defense"])
    return [
        *map(snap.Predict, ("run", "pass", "stop", "contain", "allow")),
        *(snap.PlayCard(name, *aim) for name in names for aim in aims),
        *(action(name) for action in (snap.Cancel, snap.Take) for name in names),
        *(snap.Decline(), snap.Lock(0), snap.TimeUp(), snap.Whistle(), snap.Rewind()),
    ]


QUICK = Kind(quick_move, quick_census, quick_actions, lambda game: game._state.deck)
SNAP = Kind(rigging.chaos, rigging.census, snap_actions, lambda game: game._state.stock.piles)


def quick_table(players, *rules, deck=None):
    house = quick.HouseRules(**dict.fromkeys(rules, True))
    return pytest.param(
        QUICK,
        lambda seed: quick.QuickCount(players, house, deck, seed),
        id="-".join(("quick", str(players), *rules, *(["own_deck"] if deck else []))),
    )


def snap_table(sides, *rules, pile_size=None, deck=None):
    house = snap.HouseRules(**dict.fromkeys(rules, True), pile_size=pile_size)
    notes = [f"pile{pile_size}"] * bool(pile_size) + ["own_deck"] * bool(deck)
    return pytest.param(
        SNAP,
        lambda seed: snap.SnapDecisions(sides, house, deck, seed),
        id="-".join(("snap", str(sides), *rules, *notes)),
    )


# So few cards that the deck keeps running out. Sixteen is the least that four can play with.
SMALL_QUICK = quick.read_deck(
    "field_goal = 1\npenalty = 3\nrun = {5 = 2, 25 = 4}\npass = {50 = 3}\ncatch = {50 = 3}"
)
SMALL_SNAP = snap.read_deck("""card = [
    {name = "Dodge", effect = "cancel", copies = 2},
    {name = "Raid", effect = "steal", what = "action", target = "all", count = 2},
    {name = "Peek", effect = "study"},
    {name = "Wall", effect = "shutdown", target = "all"},
    {name = "Haul", effect = "take", count = 3},
    {name = "More", effect = "draw", count = 3},
]""")
FOR_TWO = [rule for rule in quick.HOUSE_RULES if rule != "pick_it_up"]
SWITCHES = [rule for rule in snap.HOUSE_RULES if getattr(snap.HouseRules(), rule) is False]
every_table = pytest.mark.parametrize(
    ("kind", "deal"),
    [
        quick_table(2),
        quick_table(4),
        *(quick_table(2, rule) for rule in FOR_TWO),
        quick_table(4, "pick_it_up"),
        quick_table(2, *FOR_TWO),
        quick_table(4, *quick.HOUSE_RULES),
        quick_table(2, deck=SMALL_QUICK),
        quick_table(2, "kickoffs", "extra_points", deck=SMALL_QUICK),
        quick_table(4, *quick.HOUSE_RULES, deck=SMALL_QUICK),
        *(snap_table(sides) for sides in (2, 3, 4)),
        *(snap_table(3, rule, pile_size=8) for rule in SWITCHES),
        snap_table(4, pile_size=2),
        snap_table(2, "last_call", pile_size=9, deck=SMALL_SNAP),
        snap_table(7, *SWITCHES, pile_size=12),
    ],
)
seeds = given(seed=st.integers(0, 2**64))


def positions(kind, game, seed, one_in=1):
    """Play a game out at random, stopping at some of its positions and at its end."""
    random = Random(seed)
    while game.outcome is None:
        assert len(game.moves) < MOST_MOVES, "the game does not end"
        if random.randrange(one_in) == 0:
            yield random
        kind.move(game, random)
    yield random


def finished(kind, game, seed):
    for _ in positions(kind, game, seed):
        pass
    return game


def everyone(game):
    return [None, *range(game.seats)]


def all_views(game):
    return [encode(game.view(seat)) for seat in everyone(game)]


@every_table
@settings(max_examples=2)
@seeds
def test_the_legal_actions_are_exactly_the_accepted_ones(kind, deal, seed):
    game = deal(seed)
    actions = kind.every_action(game)
    for random in positions(kind, game, seed, one_in=12):
        seat = random.choice(
            game.to_act if random.random() < 0.7 and game.to_act else range(game.seats)
        )
        legal, before, moves = game.legal_actions(seat), all_views(game), len(game.moves)
        assert tuple(legal) == game.view(seat).legal
        assert len(set(legal)) == len(legal)
        assert set(legal) <= set(actions)
        for action in actions:
            if action in legal:
                game.redeal(seat, seed).apply(seat, action)
            else:
                with pytest.raises(IllegalAction, match=r"\w+ \w+"):
                    game.apply(seat, action)
        assert (all_views(game), len(game.moves)) == (before, moves)


@every_table
@settings(max_examples=4)
@seeds
def test_cards_are_conserved_and_the_game_ends(kind, deal, seed):
    game = deal(seed)
    cards = kind.census(game)
    for _ in positions(kind, game, seed):
        assert kind.census(game) == cards
        assert all(game.legal_actions(seat) for seat in game.to_act)
    assert game.to_act == ()
    assert not any(game.legal_actions(seat) for seat in range(game.seats))
    scores = game.outcome.scores
    assert all(scores[seat % len(scores)] == max(scores) for seat in game.outcome.winners)


@every_table
@settings(max_examples=2)
@seeds
def test_a_record_replays_to_the_same_game(kind, deal, seed):
    game = finished(kind, deal(seed), seed)
    again = type(game).replay(Record.from_json(game.record().to_json()))
    assert (all_views(again), again.moves) == (all_views(game), game.moves)
    assert kind.secrets(again) == kind.secrets(game)


@every_table
@settings(max_examples=3)
@seeds
def test_redealing_what_a_seat_cannot_know_leaves_its_bytes_unchanged(kind, deal, seed):
    game, shuffled = deal(seed), False
    for random in positions(kind, game, seed, one_in=5):
        seat, before = random.choice(everyone(game)), all_views(game)
        other = game.redeal(seat, random.getrandbits(64))
        assert encode(other.view(seat)) == encode(game.view(seat))
        assert kind.census(other) == kind.census(game)
        assert all_views(game) == before
        shuffled |= kind.secrets(other) != kind.secrets(game)
    assert shuffled


@every_table
def test_no_view_or_event_holds_the_seed(kind, deal):
    seed = 987654321987654321
    game, random = deal(seed), Random(1)
    for _ in range(40):
        if game.outcome is None:
            assert str(seed).encode() not in encode(kind.move(game, random))
    assert not any(str(seed).encode() in view for view in all_views(game))


@every_table
def test_what_is_not_an_action_is_malformed_and_a_wrong_seat_is_illegal(kind, deal):
    game = deal(1)
    for nonsense in (None, "run", 3, {"type": "wait"}):
        with pytest.raises(MalformedAction):
            game.apply(0, nonsense)
    for data in (None, {}, {"type": "punt"}, {"type": "decline", "x": 1}, {"type": "run"}):
        with pytest.raises(MalformedAction):
            game.read_action(data)
    action = game.legal_actions((*game.to_act, 0)[0])[0]
    for seat in (TABLE, -2, game.seats):
        with pytest.raises(IllegalAction):
            game.apply(seat, action)
    assert game.moves == []


@every_table
def test_a_damaged_record_is_refused_naming_the_action(kind, deal):
    game = finished(kind, deal(3), 3)
    record = game.record()
    damaged = [*record.moves[:4], [game.seats, record.moves[4][1]], *record.moves[5:]]
    with pytest.raises(BadRecord, match="Action 5,"):
        type(game).replay(msgspec.structs.replace(record, moves=damaged))
    with pytest.raises(BadRecord, match="stops at action 4,"):
        type(game).replay(msgspec.structs.replace(record, moves=record.moves[:4]))
