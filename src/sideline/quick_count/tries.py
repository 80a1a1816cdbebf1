"""Which cards, turned up from the deck, make the try after a touchdown good."""

from collections.abc import Mapping
from functools import lru_cache

from sideline.quick_count.actions import EXTRA_POINT, Try
from sideline.quick_count.cards import PENALTY, Card
from sideline.quick_count.deck import Deck, copies_in


@lru_cache(maxsize=64)
def good_cards(attempt: Try, deck: Deck) -> frozenset[Card]:
    cards = copies_in(deck)
    if attempt == EXTRA_POINT:
        longest = max((card.yards for card in cards if card.mate), default=0)
        misses = {PENALTY, Card("pass", longest), Card("catch", longest)}
        return frozenset(cards.keys() - misses)
    shortest = min((card.yards for card in cards if card.kind == "catch"), default=0)
    return frozenset(
        card for card in cards if card.kind == "run" or card == Card("catch", shortest)
    )


def chance_of(attempt: Try, deck: Deck, cards: Mapping[Card, float]) -> float:
    """That a try is good, given how many of each card may turn up, or how likely each is."""
    good = good_cards(attempt, deck)
    return sum(some for card, some in cards.items() if card in good) / sum(cards.values())
