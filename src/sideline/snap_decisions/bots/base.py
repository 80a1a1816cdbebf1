"""The order in which every built-in bot goes about its turn."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Final, TypeVar

from sideline.core.chance import Chance, fresh_seed
from sideline.core.errors import IllegalAction
from sideline.snap_decisions.actions import Cancel, Decline, PlayCard, Predict, SideAction, Take
from sideline.snap_decisions.bots.trades import is_welcome, worth_playing
from sideline.snap_decisions.cards import Call, Card, Half
from sideline.snap_decisions.views import Mine, Public, View

Item = TypeVar("Item")

# With some decks, cards that draw cards could be played for ever.
MOST_CARDS_A_SNAP: Final = 8


class SnapBot(ABC):
    """Answers first, then plays cards, and predicts last: that takes it out of `to_act`."""

    def __init__(self, seed: int | None = None) -> None:
        self.chance = Chance(fresh_seed() if seed is None else seed)

    def choose(self, view: View) -> SideAction:
        public, mine = view.public, view.mine
        if mine is None or view.seat is None or not view.legal:
            raise IllegalAction("There is nothing for this seat to do now.")
        if mine.studying:
            return Take(self.take(mine.studying).name)
        if public.chain and view.seat in public.chain[-1].answering:
            cancels = [action for action in view.legal if isinstance(action, Cancel)]
            fights = cancels and not is_welcome(view.seat, public, mine)
            return cancels[0] if fights and self.cancels(public, mine) else Decline()
        plays = [action for action in view.legal if isinstance(action, PlayCard)]
        plays = worth_playing(view.seat, public, mine, plays)
        in_last_call = Decline() in view.legal
        wants_cards = in_last_call or mine.to_call == public.rules.halves_of(view.seat)
        if (
            plays
            and wants_cards
            and mine.cards_played < MOST_CARDS_A_SNAP
            and (play := self.play(view.seat, public, mine, plays))
        ):
            return play
        if in_last_call:
            return Decline()
        if not isinstance(view.legal[0], Predict):
            if not plays:
                raise IllegalAction("There is nothing for this seat to do now.")
            return plays[0]
        return Predict(self.call(public, mine, (*mine.to_call, "offense")[0]))

    @abstractmethod
    def call(self, public: Public, mine: Mine, half: Half) -> Call: ...

    @abstractmethod
    def play(
        self, seat: int, public: Public, mine: Mine, plays: Sequence[PlayCard]
    ) -> PlayCard | None:
        """The card to play now, if any."""

    def cancels(self, public: Public, mine: Mine) -> bool:
        return True

    def take(self, cards: Sequence[Card]) -> Card:
        return self.any_of(cards)

    def any_of(self, items: Sequence[Item]) -> Item:
        return items[self.chance.below(len(items))]

    def weighted(self, weights: dict[Item, float]) -> Item:
        point = self.chance.below(2**32) / 2**32 * sum(weights.values())
        for item, weight in weights.items():
            point -= weight
            if point < 0:
                return item
        return item


def leading(public: Public, plays: Sequence[PlayCard]) -> list[PlayCard]:
    """Of the ways to play one card, those aimed at the highest score."""

    def score(play: PlayCard) -> int:
        return 0 if play.target is None else public.sides[play.target].score

    best = max(map(score, plays))
    return [play for play in plays if score(play) == best]
