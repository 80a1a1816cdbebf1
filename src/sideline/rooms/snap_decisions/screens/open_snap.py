"""The open snap where it is not the card game's own: on a faster TV, or between games."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from msgspec.structs import replace

from sideline.football.play import Situation
from sideline.football.tendency import Tendency
from sideline.rooms.snap_decisions.log.calls import predictions
from sideline.rooms.snap_decisions.log.facts import Called
from sideline.snap_decisions import Predict, View
from sideline.snap_decisions.cards import Half, Prediction
from sideline.snap_decisions.chain import IN_THE_AIR
from sideline.snap_decisions.turns import calls_of
from sideline.snap_decisions.views import Held, Public, Shown

_ON_A_SLOWER_TV: Final = "The ball is in the air on a slower TV. Play it in a few seconds."


class OpenSnap(NamedTuple):
    situation: Situation | None
    tendency: Tendency
    takes_calls: bool
    in_air: bool
    seat_ids: Sequence[int]

    def over(self, view: View, calls: Sequence[Called], *, behind: bool) -> View:
        """The view, with this snap and these calls in place of the card game's own."""
        public, seat, made = (
            view.public,
            view.seat,
            predictions(calls, self.seat_ids, view.public.rules.beginners),
        )
        to_call = [self._to_call(public, side, one) for side, one in enumerate(made)]
        cards = () if behind else tuple(a for a in view.legal if not isinstance(a, Predict))
        answering = () if behind else _answering(public)
        public = replace(
            public,
            stage=self._stage(public),
            situation=None if self.in_air else self.situation or Situation(),
            tendency=self.tendency,
            sides=tuple(
                replace(side, prediction=_shown(public, place, made[place]))
                for place, side in enumerate(public.sides)
            ),
            to_act=(
                *answering,
                *(s for s, owed in enumerate(to_call) if owed and s not in answering),
            ),
            timer=None if behind else public.timer,
        )
        if seat is None or view.mine is None:
            return replace(view, public=public)
        hand = view.mine.hand if behind or self.in_air else tuple(map(_ahead, view.mine.hand))
        mine = replace(view.mine, prediction=made[seat], to_call=to_call[seat], hand=hand)
        return View(
            seat, public, mine, calls_of(public.rules, seat) * self._may_call(public, seat) + cards
        )

    def _stage(self, public: Public) -> str:
        if public.stage in ("last_call", "over"):
            return public.stage
        return "in_air" if self.in_air else "open"

    def _may_call(self, public: Public, side: int) -> bool:
        return self.takes_calls and (public.sides[side].playing or public.outcome is not None)

    def _to_call(self, public: Public, side: int, made: Prediction) -> tuple[Half, ...]:
        is_a_kickoff = self.situation is not None and self.situation.phase == "kickoff"
        if is_a_kickoff or not self._may_call(public, side):
            return ()
        return tuple(half for half in public.rules.halves_of(side) if made.on(half) is None)


def _ahead(held: Held) -> Held:
    """The cards keep time with the slowest TV, whose snap may fall between this one's."""
    return replace(held, why_not=_ON_A_SLOWER_TV) if held.why_not == IN_THE_AIR else held


def _answering(public: Public) -> tuple[int, ...]:
    if public.study:
        return (public.study.side,)
    if public.chain:
        return public.chain[-1].answering
    return public.to_act if public.stage == "last_call" else ()


def _shown(public: Public, side: int, made: Prediction) -> Shown:
    hidden = public.rules.hidden_predictions
    defense_is_down = hidden or side in public.defense.sudden_death
    offense_is_down = hidden or side in public.offense.sudden_death
    offense_is_down |= defense_is_down and side in public.rules.beginners
    return Shown(
        "hidden" if made.offense and offense_is_down else made.offense,
        "hidden" if made.defense and defense_is_down else made.defense,
    )
