"""A regular who knows what teams do on each down and distance."""

from collections.abc import Sequence
from typing import Final

from sideline.football.play import Situation
from sideline.football.tendency import Tendency
from sideline.snap_decisions.actions import PlayCard
from sideline.snap_decisions.bots.base import SnapBot, leading
from sideline.snap_decisions.bots.trades import is_idle
from sideline.snap_decisions.cards import CALLS, Call, Card, Effect, Half
from sideline.snap_decisions.chances import chances
from sideline.snap_decisions.views import Mine, Public

# Cards that hit nobody go first, since a hit holds up the rest until it is answered. Then
# those that strip a hand of its cancels, and then the steals. A swap goes last, when there
# is the least left to hand over.
_ORDER: Final[tuple[Effect, ...]] = (
    "draw",
    "take",
    "option",
    "hail_mary",
    "study",
    "discard",
    "steal",
    "return",
    "shutdown",
    "swap",
)


def takes_players(card: Card) -> bool:
    return card.effect in ("steal", "return", "swap") and card.what != "action"


class Pro(SnapBot):
    """Makes the likeliest call for the down and distance, and plays its cards in a sound order."""

    def read(self, public: Public) -> dict[Call, float]:
        seen = public.situation or Situation()
        known = Situation(phase=seen.phase, down=seen.down, distance=seen.distance)
        return chances(known, Tendency())

    def call(self, public: Public, mine: Mine, half: Half) -> Call:
        odds = self.read(public)
        if half in mine.face_down:
            # Two sides that always made the likeliest call would never be separated.
            return self.weighted({call: odds[call] ** 3 for call in CALLS[half]})
        return max(CALLS[half], key=odds.__getitem__)

    def play(
        self, seat: int, public: Public, mine: Mine, plays: Sequence[PlayCard]
    ) -> PlayCard | None:
        cards = [held.card for held in mine.hand if any(p.card == held.card.name for p in plays)]
        cards.sort(key=lambda card: (_ORDER.index(card.effect), takes_players(card)))
        bound = {(each.side, each.card.effect) for each in public.bound}
        for card in cards:
            # A second Option Play or Shutdown Corner on one snap would add nothing.
            ways = [
                play
                for play in plays
                if play.card == card.name
                and not (card.effect == "option" and (seat, "option") in bound)
                and not (card.effect == "shutdown" and (play.target, "shutdown") in bound)
            ]
            wasted = card.effect in ("option", "hail_mary") and (
                mine.face_down or (seat, "shutdown") in bound
            )
            if ways and not wasted and self.is_time_for(card, seat, public, mine):
                return self.aim(card, public, ways)
        return None

    def is_time_for(self, card: Card, seat: int, public: Public, mine: Mine) -> bool:
        return True

    def aim(self, card: Card, public: Public, ways: Sequence[PlayCard]) -> PlayCard:
        return self.any_of(leading(public, ways))

    def take(self, cards: Sequence[Card]) -> Card:
        def worth(card: Card) -> tuple[bool, ...]:
            steals = takes_players(card) and card.effect != "swap"
            useful = card.effect in ("take", "cancel")
            return steals and card.target == "all", steals, useful, not is_idle(card)

        return max(cards, key=worth)
