"""The referee's buttons, and the `Play` that they make."""

from typing import Any, Final, Literal

import msgspec

from sideline.core.errors import IllegalAction
from sideline.football.play import Foul, Play, Situation

Attempt = Literal[
    "run", "pass", "sack", "unstated", "punt", "kickoff", "field_goal", "extra_point", "dead_ball"
]
Ending = Literal[
    "stop", "contain", "allow", "touchdown", "turnover", "good", "missed", "blocked", "wiped_out"
]

_FACTS: Final[dict[Ending | None, dict[str, Any]]] = {
    # The ruling asks only whether there was a gain.
    "contain": {"yards": 1},
    "allow": {"first_down": True},
    "touchdown": {"touchdown": True, "offense_points": 6},
    "turnover": {"turnover": True},
    "good": {"good": True},
    "blocked": {"blocked": True},
    "wiped_out": {"wiped_out": True, "fouls": (Foul(),)},
}
_FROM_SCRIMMAGE: Final = ("stop", "contain", "allow", "touchdown", "turnover")
_KICKED_AWAY: Final = (None, "blocked", "wiped_out")
_KICKED_AT_GOAL: Final = ("good", "missed", "blocked", "wiped_out")

ENDINGS: Final[dict[Attempt, tuple[Ending | None, ...]]] = {
    "run": _FROM_SCRIMMAGE,
    "pass": _FROM_SCRIMMAGE,
    "sack": (None, *_FROM_SCRIMMAGE),
    "unstated": _FROM_SCRIMMAGE,
    "punt": _KICKED_AWAY,
    "kickoff": _KICKED_AWAY,
    "field_goal": _KICKED_AT_GOAL,
    "extra_point": _KICKED_AT_GOAL,
    "dead_ball": (None,),
}
"""How each attempt can end. `None` is its usual end, which takes no second tap."""


class Verdict(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    attempt: Attempt
    ending: Ending | None = None
    fumble: bool = False
    """It matters only under `any_fumble_stops`."""

    def play(self, situation: Situation) -> Play:
        endings = ENDINGS[self.attempt]
        if self.ending not in endings:
            choices = ", ".join(ending or "none" for ending in endings)
            raise IllegalAction(f"The endings of {self.attempt} are: {choices}.")
        facts = dict(_FACTS.get(self.ending, {}))
        if self.ending == "good":
            facts["offense_points"] = 3 if self.attempt == "field_goal" else 1
        if situation.phase == "try" and self.ending in ("allow", "touchdown"):
            facts = {"good": True, "offense_points": 2}
        return Play(situation=situation, kind=self.attempt, fumble=self.fumble, **facts)


def down_after(play: Play) -> Situation:
    """The likely next down, for a referee who is keeping downs. The distance is theirs to give."""
    before = play.situation
    if before.down is None or play.touchdown or play.good:
        return Situation()
    if play.kind == "dead_ball" or play.wiped_out:
        return Situation(down=before.down)
    if play.first_down or play.turnover or before.down >= 4 or play.kind in ("punt", "field_goal"):
        return Situation(down=1, distance=10)
    return Situation(down=before.down + 1)
