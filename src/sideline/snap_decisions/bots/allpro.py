"""The coach's best call, and action cards kept for the right snap."""

from collections.abc import Sequence
from typing import Final

from sideline.football.play import Situation
from sideline.snap_decisions.actions import PlayCard
from sideline.snap_decisions.bots.pro import Pro, takes_players
from sideline.snap_decisions.cards import CALLS, HALVES, Call, Card
from sideline.snap_decisions.chances import chances
from sideline.snap_decisions.views import Mine, Public

_TOSS_UP: Final = 0.68
_GOOD_FOR_BOTH: Final = 0.36
# A target with no action card cannot cancel, which is worth this much of a lead.
_DEFENSELESS: Final = 2
_LAST_SNAPS: Final = 120
"""Seconds on the game clock."""


class AllPro(Pro):
    """Reads all that the coach does: field, clock, score, formation and today's tendency."""

    def read(self, public: Public) -> dict[Call, float]:
        return chances(public.situation or Situation(), public.tendency)

    def is_time_for(self, card: Card, seat: int, public: Public, mine: Mine) -> bool:
        if card.effect not in ("option", "hail_mary") or _nearly_over(public):
            return True
        odds = self.read(public)
        offense, defense = (max(odds[call] for call in CALLS[half]) for half in HALVES)
        if card.effect == "option":
            return offense < _TOSS_UP
        if any(bound.side == seat and bound.card.effect == "option" for bound in public.bound):
            offense = 1
        return offense * defense > _GOOD_FOR_BOTH

    def aim(self, card: Card, public: Public, ways: Sequence[PlayCard]) -> PlayCard:
        def appeal(play: PlayCard) -> int:
            if play.target is None:
                # The smaller pile is the sooner out of reach.
                return -(public.offense if play.pile == "offense" else public.defense).cards
            target = public.sides[play.target]
            if card.effect == "study":
                return target.score + _DEFENSELESS * target.actions
            return target.score + _DEFENSELESS * (not target.actions)

        best = max(map(appeal, ways))
        return self.any_of([play for play in ways if appeal(play) == best])

    def cancels(self, public: Public, mine: Mine) -> bool:
        """It keeps its last cancel for a steal, unless that cancel is itself at risk."""
        first = public.chain[0].card
        spare = sum(held.copies for held in mine.hand if held.card.effect == "cancel") > 1
        if takes_players(first) or spare or _nearly_over(public):
            return True
        return len(public.chain) == 1 and first.effect != "shutdown"


def _nearly_over(public: Public) -> bool:
    """Whether a card kept any longer may never be played."""
    if public.rules.length != "piles" and not public.overtime:
        now, rules = public.situation or Situation(), public.rules
        period, seconds = now.period or 1, now.clock
        ends = period >= 4 or rules.part_of(period + 1) > rules.part_of(period)
        return seconds is None or (ends and seconds <= _LAST_SNAPS)
    sides = sum(side.playing for side in public.sides)
    return bool(public.overtime) or min(public.offense.cards, public.defense.cards) <= sides
