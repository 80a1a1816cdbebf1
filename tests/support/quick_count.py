"""Quick Count positions, set out card by card.

Cards are written `r5` (run), `p10` (pass), `c10` (catch), `fg` and `flag`.
"""

from collections import Counter

import msgspec
import pytest

from sideline.core import IllegalAction
from sideline.quick_count import (
    HOUSE_RULES,
    Card,
    Deck,
    Discard,
    Drive,
    HouseRules,
    Play,
    QuickCount,
    Wait,
    default_deck,
)
from sideline.quick_count.deck import Entry

KINDS = {"r": "run", "p": "pass", "c": "catch"}
SPECIAL = {"fg": Card("field_goal"), "flag": Card("penalty")}
IDLE_HANDS = ("p20 p20 p30", "c30 c30 c40", "p10 p10 p20")
TABLES = [
    (2, ()),
    (4, ()),
    *((4 if rule == "pick_it_up" else 2, (rule,)) for rule in HOUSE_RULES),
    (4, tuple(HOUSE_RULES)),
]
every_table = pytest.mark.parametrize(
    ("players", "rules"),
    [(players, HouseRules(**dict.fromkeys(names, True))) for players, names in TABLES],
    ids=["-".join((str(players), *names)) for players, names in TABLES],
)


def card(word):
    return SPECIAL.get(word) or Card(KINDS[word[0]], int(word[1:]))


def cards(words):
    return tuple(map(card, words.split()))


def position(
    *hands,
    players=2,
    deck="",
    last=False,
    pile="c20",
    yards=(0, 0),
    scores=(0, 0),
    quarter=1,
    phase=None,
    **rules,
):
    """Seat 0's turn: before its pick if it holds three cards, and after it if four.

    `deck` is the next cards, in order. The rest of a full deck lies under them, or is set aside
    if they are the `last`. `pile` ends with its top card.
    """
    hands = [cards(hand) for hand in (*hands, *IDLE_HANDS)[:players]]
    drives = tuple(
        Drive((Play(side, "run", gained, 0, 0, quarter),), gained) if gained else Drive()
        for side, gained in enumerate(yards)
    )
    placed = Counter([*sum(hands, ()), *cards(deck), *cards(pile)])
    placed.update(card for drive in drives for card in drive.cards)
    every = placed | Counter(default_deck().cards())
    rest = list((every - placed).elements())
    hidden = [*([] if last else rest), *reversed(cards(deck))]
    entries = tuple(Entry(card.kind, card.yards, copies) for card, copies in sorted(every.items()))
    view = msgspec.structs.replace(
        QuickCount(players, HouseRules(**rules), Deck(entries), seed=0).view(0),
        phase=phase or ("pick" if len(hands[0]) == 3 else "play"),
        turn=0,
        starter=0,
        hand=hands[0],
        hand_sizes=tuple(map(len, hands)),
        pile=cards(pile),
        set_aside=tuple(rest) if last else (),
        drives=drives,
        scores=scores,
        by_quarter=tuple((points,) + (0,) * (quarter - 1) for points in scores),
        quarter=quarter,
        kickoff_due=(),
    )
    return QuickCount.imagine(view, 0, hidden + list(reversed(sum(hands[1:], ()))))


def act(game, *actions):
    """Each action is by whoever is asked. A word stands for discarding that card."""
    events = []
    for action in actions:
        move = Discard(card(action)) if isinstance(action, str) else action
        events += game.apply(game.to_act[0], move)
    return events


def play(game, *actions):
    """As `act`, with every penalty window left to go by."""
    events = []
    for action in actions:
        events += act(game, action)
        while game.phase == "window":
            events += act(game, Wait())
    return events


def refusal(game, action, seat=None):
    with pytest.raises(IllegalAction) as refused:
        move = Discard(card(action)) if isinstance(action, str) else action
        game.apply(game.to_act[0] if seat is None else seat, move)
    return str(refused.value)


def hand(game, seat):
    return game.view(seat).hand


def board(game):
    return game.view(None)


def yards(game):
    return tuple(drive.yards for drive in board(game).drives)


def play_out(game, *bots):
    """Play to the end with a bot for each side, yielding each view before it is answered."""
    while game.outcome is None:
        view = game.view(game.to_act[0])
        yield view
        game.apply(view.seat, bots[view.side % len(bots)].choose(view))


def finished(game, *bots):
    for _ in play_out(game, *bots):
        pass
    return game
