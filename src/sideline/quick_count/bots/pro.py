"""A tuned heuristic: a weighted sum of the things that a good player looks for."""

from collections.abc import Mapping

from sideline.quick_count.actions import Action, Give, Try
from sideline.quick_count.bots.pro_terms import weigh
from sideline.quick_count.bots.pro_weights import WEIGHTS
from sideline.quick_count.choices import plays_for
from sideline.quick_count.rules import FIELD_GOAL_POINTS, QUARTERS, TOUCHDOWN_POINTS
from sideline.quick_count.tries import chance_of
from sideline.quick_count.views import View

_LATE_CARDS = 16


class Pro:
    """Plans exact finishes, counts cards, starves the other side, and minds score and clock."""

    def __init__(self, seed: int | None = None, weights: Mapping[str, float] = WEIGHTS) -> None:
        """It leaves nothing to chance, so the seed is not used."""
        self._weights = weights

    def choose(self, view: View) -> Action:
        if len(view.legal) == 1:
            return view.legal[0]
        if tries := [action for action in view.legal if isinstance(action, Try)]:
            return max(tries, key=lambda attempt: _worth_of_try(view, attempt))
        if view.phase == "give" and view.taken and not plays_for(view.hand, view.needed):
            # The partner called for a reason that this seat can't see.
            return Give(view.taken)
        weight = self._weights.get
        worth = [sum([weight(name, 0) * amount for name, amount in terms]) for terms in weigh(view)]
        return view.legal[worth.index(max(worth))]


def _worth_of_try(view: View, attempt: Try) -> tuple[float, ...]:
    """Late in the game: the result as things stand, then after a reply. Else, points on average."""
    chance = chance_of(attempt, view.deck, view.unseen())
    if view.quarter < QUARTERS or view.deck_left > _LATE_CARDS:
        return (chance * attempt.points,)

    def gain(reply: int) -> float:
        lead = view.lead - reply
        return chance * (_result(lead + attempt.points) - _result(lead))

    return gain(0), gain(TOUCHDOWN_POINTS) + gain(FIELD_GOAL_POINTS), chance * attempt.points


def _result(lead: int) -> int:
    return (lead > 0) - (lead < 0)
