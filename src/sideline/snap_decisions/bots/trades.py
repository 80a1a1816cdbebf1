"""What a card that costs something is worth, and so which ones the built-in bots leave in hand."""

from collections.abc import Sequence
from typing import Final

from sideline.snap_decisions.actions import PlayCard
from sideline.snap_decisions.cards import LOOT_KINDS, Card, Loot
from sideline.snap_decisions.views import Mine, Public, SideView

_ACTION_CARD: Final = 0.5
"""In player cards."""


def is_idle(card: Card) -> bool:
    """A bot cannot read a text card, and a gift only helps a rival."""
    return card.effect in ("text", "give")


def worth_playing(
    seat: int, public: Public, mine: Mine, plays: Sequence[PlayCard]
) -> list[PlayCard]:
    """Without the idle cards, and with a swap only where it gains the most."""
    cards = {held.card.name: held.card for held in mine.hand}
    gains = {
        play: _gain(cards[play.card], public.sides[seat], public.sides[play.target], mine)
        for play in plays
        if cards[play.card].effect == "swap" and play.target is not None
    }
    best = max(gains.values(), default=0)
    return [
        play
        for play in plays
        if (0 < gains[play] == best if play in gains else not is_idle(cards[play.card]))
    ]


def is_welcome(seat: int, public: Public, mine: Mine) -> bool:
    """Whether the card at the bottom of the chain is one that this side should let stand."""
    first = public.chain[0]
    card = first.card
    if first.side == seat:
        return False
    if card.effect == "swap" and card.what and card.offer:
        theirs, own = public.sides[first.side], public.sides[seat]
        won, lost = card.trade(_held(theirs, card.offer), _held(own, card.what))
        return won * _worth(card.offer) >= lost * _worth(card.what, mine)
    # A text card for the whole table is the people's to enjoy.
    return card.effect == "give" or (card.effect == "text" and card.target == "all")


def _gain(card: Card, own: SideView, theirs: SideView, mine: Mine) -> float:
    assert card.what and card.offer
    spare = _held(own, card.offer) - (card.offer == "action")
    lost, won = card.trade(spare, _held(theirs, card.what))
    return won * _worth(card.what) - lost * _worth(card.offer, mine, but=card)


def _held(side: SideView, loot: Loot) -> int:
    counts = {"offense": side.offense, "defense": side.defense, "action": side.actions}
    return sum(counts[kind] for kind in LOOT_KINDS[loot])


def _worth(loot: Loot, mine: Mine | None = None, but: Card | None = None) -> float:
    """Of one card picked blind: from this side's own hand, less the card played, or another's."""
    if loot != "action":
        return 1
    hand = [h.card for h in mine.hand for _ in range(h.copies - (h.card == but))] if mine else []
    return _ACTION_CARD * (1 - sum(map(is_idle, hand)) / max(1, len(hand)))
