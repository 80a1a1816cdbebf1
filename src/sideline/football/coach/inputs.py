"""From a situation to the network's inputs, by the same code in training and in play."""

from collections.abc import Iterable
from itertools import pairwise
from math import log, nan

import numpy as np
from numpy.typing import NDArray

from sideline.football.play import Situation
from sideline.football.tendency import SET_BACK, Tendency

Matrix = NDArray[np.float32]

_CLOCK = (-900, -480, -240, -120, -60, -40, -20, -10, 0)
_LEAN = (-1.5, 0, 1.5)
# A fact enters as one ramp between each pair of its knots, and a flag for whether it is known.
# Close knots let the network tell 3rd & 1 from 3rd & 2, or an 8-point lead from a 9-point one.
KNOTS: dict[str, tuple[float, ...]] = {
    "try": (0, 1),
    "down": (1, 2, 3, 4),
    "distance": (1, 2, 3, 4, 5, 7, 9, 10, 11, 13, 16, 20, 30),
    "to_goal": (1, 2, 3, 5, 10, 20, 35, 50, 70, 90, 96, 99),
    "goal_to_go": (0, 1),
    "period": (1, 2, 3, 4, 5),
    "clock": (0, 900),
    "half_ending": _CLOCK,
    "game_ending": _CLOCK,
    "lead": (-28, -17, -16, -9, -8, -4, -3, -1, 0, 1, 4, 8, 9, 17, 28),
    "urgency": (-2, -1, -0.5, -0.25, 0, 0.25, 0.5, 1, 2),
    "shotgun": (0, 1),
    "wildcat": (0, 1),
    "kick_formation": (0, 1),
    "no_huddle": (0, 1),
    "calls": (0, 10, 30, 80),
    "lean": _LEAN,
    "early_lean": _LEAN,
    "shotgun_lean": _LEAN,
    "under_center_lean": _LEAN,
    "shotgun_share": (-3, 0, 3),
    "stop_rate": (-1, 1),
    "allow_rate": (-1, 1),
    "last_pass": (0, 1),
    "last_defense": (0, 1, 2),
    # How old a training row is, since play calling drifts. In play it is 0.
    "years_ago": (0, 5),
}
# Each ramp is 0 at its fact's usual value. Otherwise a rare fact, such as the wildcat or a half's
# last seconds, is a constant on nearly every snap, and training all but ignores it.
_USUAL = {
    "down": 1,
    "distance": 10,
    "to_goal": 50,
    "period": 2.5,
    "clock": 450,
    "half_ending": -900,
    "game_ending": -900,
    "shotgun": 0.5,
    "calls": 25,
    "last_pass": 0.5,
    "last_defense": 1,
}
FACTS = tuple(KNOTS)
_RAMPS = [(at, *pair) for at, knots in enumerate(KNOTS.values()) for pair in pairwise(knots)]
_FACT = np.array([at for at, _, _ in _RAMPS])
_LOW = np.array([low for _, low, _ in _RAMPS], np.float32)
_SPAN = np.array([high - low for _, low, high in _RAMPS], np.float32)
_ZERO = np.clip(
    (np.array([_USUAL.get(f, 0) for f in FACTS], np.float32)[_FACT] - _LOW) / _SPAN, 0, 1
)
WIDTH = len(_RAMPS) + len(FACTS)


def table(snaps: Iterable[tuple[Situation, Tendency]]) -> Matrix:
    """A row a snap and a column for each of `FACTS`, with NaN for what is not known."""
    rows = ({**_situation(situation), **_habits(tendency)} for situation, tendency in snaps)
    values = [[nan if row[fact] is None else row[fact] for fact in FACTS] for row in rows]
    return np.array(values, np.float32).reshape(-1, len(FACTS))


def encode(facts: Matrix) -> Matrix:
    ramps = np.clip((facts[:, _FACT] - _LOW) / _SPAN, 0, 1) - _ZERO
    ramps[np.isnan(ramps)] = 0
    return np.concatenate([ramps, np.isnan(facts)], axis=1, dtype=np.float32)


def _situation(now: Situation) -> dict[str, float | None]:
    down, distance, to_goal, formation = now.down, now.distance, now.to_goal, now.formation
    if now.phase == "try":
        # Sources differ on these for a try, and on whether the touchdown is in the score yet.
        down = distance = formation = None
    period = now.period
    # College overtime has no clock, and the NFL's has changed length.
    clock = now.clock if period is not None and period <= 4 else None
    lead = urgency = None
    if now.offense_score is not None and now.defense_score is not None:
        lead = now.offense_score - now.defense_score
        if period is not None and clock is not None:
            urgency = lead / (max(0, (4 - period) * 900 + clock) + 60) ** 0.5
    return {
        "try": now.phase == "try",
        "down": down or None,
        "distance": distance,
        "to_goal": to_goal,
        "goal_to_go": None if distance is None or to_goal is None else distance >= to_goal,
        "period": period,
        "clock": clock,
        "half_ending": None if clock is None else -clock if period == 2 else -900,
        "game_ending": None if clock is None else -clock if period == 4 else -900,
        "lead": lead,
        "urgency": urgency,
        "shotgun": None if formation is None else formation in SET_BACK,
        "wildcat": formation == "wildcat",
        "kick_formation": formation in ("punt", "field_goal"),
        "no_huddle": now.no_huddle,
        "years_ago": 0,
    }


def _habits(today: Tendency) -> dict[str, float | None]:
    shotgun = today.shotgun_passes + today.shotgun_runs
    under_center = today.under_center_passes + today.under_center_runs
    rulings = today.stops + today.contains + today.allows
    last = today.last_defense
    return {
        "calls": today.runs + today.passes,
        "lean": _lean(today.passes, today.runs, usual=0.57),
        "early_lean": _lean(today.early_passes, today.early_runs, usual=0.52),
        "shotgun_lean": _lean(today.shotgun_passes, today.shotgun_runs, usual=0.7),
        "under_center_lean": _lean(today.under_center_passes, today.under_center_runs, usual=0.3),
        "shotgun_share": _lean(shotgun, under_center, usual=0.65, weight=4),
        "stop_rate": _lean(today.stops, rulings - today.stops, usual=0.32),
        "allow_rate": _lean(today.allows, rulings - today.allows, usual=0.3),
        "last_pass": None if today.last_offense is None else today.last_offense == "pass",
        "last_defense": None if last is None else ("stop", "contain", "allow").index(last),
    }


def _lean(yes: int, no: int, usual: float, weight: int = 12) -> float | None:
    """Log odds against the league's usual rate, which counts as `weight` plays of its own."""
    if yes + no <= 0:
        return None
    return log((max(yes, 0) / usual + weight) / (max(no, 0) / (1 - usual) + weight))
