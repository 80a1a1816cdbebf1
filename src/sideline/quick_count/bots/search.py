"""Search over sampled deals, to settle choices that the evaluation finds close."""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean, variance

from msgspec.structs import replace

from sideline.core.chance import Chance
from sideline.quick_count.actions import Try
from sideline.quick_count.bots.evaluation import MARGIN_WORTH, fitted
from sideline.quick_count.bots.tells import odds_of_being_held, whereabouts
from sideline.quick_count.cards import Card
from sideline.quick_count.game import QuickCount
from sideline.quick_count.tries import chance_of
from sideline.quick_count.views import View

DOUBT = 0.02
"""About how far off the evaluation can be, in wins, on the gap between two actions."""


def judge(views: Sequence[View], margin_worth: float = MARGIN_WORTH) -> list[list[float]]:
    """For each view, the value of each of its legal actions, with a try's two ends weighed."""
    return [
        _weigh_tries(view, values, margin_worth) if view.phase == "try" else values
        for view, values in zip(views, fitted().judge(views, margin_worth), strict=True)
    ]


def _weigh_tries(view: View, if_good: list[float], margin_worth: float) -> list[float]:
    if not view.deck_left:
        return if_good
    # The evaluation takes a try to be good, so a miss is a good kick from one point further back.
    scores = tuple(points - (side == view.side) for side, points in enumerate(view.scores))
    ((if_missed, _),) = fitted().judge([replace(view, scores=scores)], margin_worth)
    drawn = whereabouts(view, view.unseen()).drawn
    return [
        if_missed + chance_of(attempt, view.deck, drawn) * (value - if_missed)
        for attempt, value in zip(view.legal, if_good, strict=True)
        if isinstance(attempt, Try)
    ]


def compare(
    view: View,
    places: Sequence[int],
    values: Sequence[float],
    deals: int,
    seed: int,
    margin_worth: float = MARGIN_WORTH,
) -> list[float]:
    """How much better each of these places in `view.legal` is than the first of them.

    Every action is played out on the same deals. The search's figure is then averaged with the
    evaluation's `values` by how sure each is, so that noise alone overrules nothing.
    """
    results = play_out(view, places, deals, seed, margin_worth)
    gaps = [0.0]
    for place, outcomes in zip(places[1:], results[1:], strict=True):
        found = [one - other for one, other in zip(outcomes, results[0], strict=True)]
        trust = DOUBT**2 / (DOUBT**2 + variance(found) / deals)
        gaps.append(trust * fmean(found) + (1 - trust) * (values[place] - values[places[0]]))
    return gaps


def play_out(
    view: View, places: Sequence[int], deals: int, seed: int, margin_worth: float = MARGIN_WORTH
) -> list[list[float]]:
    """Each action's value on each deal, once play has come round to this side's next turn.

    The games move in step, so that the evaluation reads all of their views at once.
    """
    assert view.seat is not None
    rollouts = [
        _Rollout(QuickCount.imagine(view, seed + deal, cards), view.seat, margin_worth)
        for deal, cards in enumerate(_deals(view, deals, seed))
        for _ in places
    ]
    for number, rollout in enumerate(rollouts):
        rollout.apply(view.seat, places[number % len(places)])
    while going := [rollout for rollout in rollouts if rollout.value is None]:
        views = [rollout.game.view(rollout.game.to_act[0]) for rollout in going]
        for rollout, values in zip(going, judge(views, margin_worth), strict=True):
            rollout.follow(values)
    values = [rollout.value or 0.0 for rollout in rollouts]
    return [values[first :: len(places)] for first in range(len(places))]


def _deals(view: View, count: int, seed: int) -> Iterator[list[Card]]:
    """The other hands are drawn by the tells, and come last.

    Each deck is the last one cut by a card, so that every card takes its turn in every place.
    """
    cards, chance, random = view.unseen_cards(), Chance(seed), Random(seed)
    unseen = view.unseen()
    odds = dict(zip(unseen, odds_of_being_held(view, unseen), strict=True))
    for deal in range(count):
        if deal % max(1, len(cards)) == 0:
            chance.shuffle(cards)
        cards = cards[1:] + cards[:1]
        deck, hands = cards.copy(), []
        while len(deck) > view.deck_left:
            (place,) = random.choices(range(len(deck)), [odds[card] for card in deck])
            hands.append(deck.pop(place))
        yield deck + hands


class _Rollout:
    def __init__(self, game: QuickCount, seat: int, margin_worth: float) -> None:
        self.game, self.seat, self.margin_worth = game, seat, margin_worth
        self.value: float | None = None
        self._others_have_played = False

    def follow(self, values: list[float]) -> None:
        """Take the best of the waiting seat's actions, or stop here with its value."""
        seat = self.game.to_act[0]
        if self._is_back(seat):
            self.value = max(values)
        else:
            self.apply(seat, values.index(max(values)))

    def apply(self, seat: int, place: int) -> None:
        """Take an action, and then every one that leaves no choice."""
        game = self.game
        while True:
            self._others_have_played |= game.turn % 2 != self.seat % 2
            game.apply(seat, game.legal_actions(seat)[place])
            if (outcome := game.outcome) is not None:
                side = self.seat % 2
                margin = (outcome.scores[side] - outcome.scores[1 - side]) / 7
                win = float(self.seat in outcome.winners) if outcome.winners else 0.5
                self.value = win + self.margin_worth * margin
                return
            seat, place = game.to_act[0], 0
            if len(game.legal_actions(seat)) > 1 or self._is_back(seat):
                return

    def _is_back(self, seat: int) -> bool:
        """Only the seat's own view knows what its hand is worth, so only that ends a rollout."""
        return self._others_have_played and seat == self.seat == self.game.turn
