"""Where the unseen cards probably are, going by how people play.

A run is soon played, so an unseen one is most likely in the deck. A player who has just left a
pass on the pile has no catch for it. A change here needs the same in tools/allpro_training,
and a new fit.
"""

from typing import NamedTuple

from sideline.quick_count.bots.tell_odds import ODDS
from sideline.quick_count.cards import Card
from sideline.quick_count.rules import GOAL_LINE, KICKABLE
from sideline.quick_count.views import View

_PASS_FITS = ("pass_of_10", "pass_of_20", "pass_of_30", "pass_of_40")
_MATE_LEFT = tuple(f"mate_under_{depth}" for depth in range(9))
_TWIN_LEFT = tuple(f"twin_under_{depth}" for depth in range(9))
"""By how deep in the pile the card's mate, or another like it, lies."""
TELLS = (
    "run_fits",
    "run_too_long",
    "kick_in_range",
    "kick_out_of_range",
    "flag_after_a_score",
    "flag_untested",
    "pass_too_long",
    *_PASS_FITS,
    "alike_known",
    *_MATE_LEFT,
    *_TWIN_LEFT,
)


class Whereabouts(NamedTuple):
    """For each card, in the order of `View.unseen`. Each adds up to 1."""

    drawn: dict[Card, float]
    """The chance that it is the deck's next card."""
    held: dict[Card, float]
    """The chance that it is any one of the hidden cards in the other hands."""


def whereabouts(view: View, unseen: dict[Card, int]) -> Whereabouts:
    total, in_deck = sum(unseen.values()), view.deck_left
    if not 0 < in_deck < total:
        even = {card: copies / (total or 1) for card, copies in unseen.items()}
        return Whereabouts(even, even)
    odds = list(zip(unseen.values(), odds_of_being_held(view, unseen), strict=True))
    hidden = total - in_deck
    # Scale the odds until they put the right number of cards in hands.
    scale = hidden / in_deck * total / sum([copies * one for copies, one in odds])
    for _ in range(2):
        left = [copies / (1 + scale * one) for copies, one in odds]
        stay = sum(left)
        scale *= hidden / (total - stay) * stay / in_deck
    return Whereabouts(
        {card: some / stay for card, some in zip(unseen, left, strict=True)},
        {
            card: (copies - some) / (total - stay)
            for (card, copies), some in zip(unseen.items(), left, strict=True)
        },
    )


def odds_of_being_held(view: View, cards: dict[Card, int]) -> list[float]:
    """The odds that each is in another hand. Only their ratios mean anything."""
    assert view.seat is not None
    needed = GOAL_LINE - view.drives[1 - view.side].yards
    depths: dict[Card, int] = {}
    known: tuple[Card, ...] = ()
    if view.players == 2:  # With four, the pile says little about any one hand.
        recent = view.pile[-len(_MATE_LEFT) :]
        depths = dict(zip(recent, range(len(recent) - 1, -1, -1), strict=True))
        known = view.known[1 - view.seat]
    odds = []
    for card in cards:
        if card.kind == "run":
            one = ODDS["run_fits" if card.yards <= needed else "run_too_long"]
        elif card.kind == "field_goal":
            one = ODDS["kick_in_range" if needed <= KICKABLE else "kick_out_of_range"]
        elif (mate := card.mate) is None:
            # Whoever had the penalty card would have used it on a score.
            one = ODDS["flag_after_a_score" if view.by_quarter[view.side][-1] else "flag_untested"]
        elif card.yards > needed:
            one = ODDS["pass_too_long"]
        else:
            one = ODDS[_PASS_FITS[pass_band(card.yards)]]
            if mate in depths:
                one *= ODDS[_MATE_LEFT[depths[mate]]]
            if card in depths:
                one *= ODDS[_TWIN_LEFT[depths[card]]]
            if card in known or mate in known:
                one *= ODDS["alike_known"]
        odds.append(one)
    return odds


def pass_band(yards: int) -> int:
    """One of four: about 10 yards, 20, 30, and longer."""
    return min(3, max(0, (yards - 6) // 10))
