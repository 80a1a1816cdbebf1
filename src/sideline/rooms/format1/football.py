"""How format 1 ruled a play, and what it made of the referee's buttons."""

from typing import Any, Final

from sideline.football.play import Foul, Play, Situation
from sideline.football.ruling import DefenseCall, OffenseCall, Ruling, RulingRules

_ATTEMPTS: Final[dict[str, OffenseCall]] = {
    **dict.fromkeys(("run", "scramble", "kneel", "shovel"), "run"),
    **dict.fromkeys(("pass", "spike"), "pass"),
}
_ENDINGS: Final[dict[str | None, dict[str, Any]]] = {
    "contain": {"yards": 1},
    "allow": {"first_down": True},
    "touchdown": {"touchdown": True, "offense_points": 6},
    "turnover": {"turnover": True},
    "blocked": {"blocked": True},
    "wiped_out": {"wiped_out": True, "fouls": (Foul(),)},
}


def has_a_snap(play: Play) -> bool:
    return play.kind not in ("kickoff", "extra_point", "dead_ball")


def rule(play: Play, rules: RulingRules) -> Ruling:
    stands = not (play.blocked or play.wiped_out)
    if play.kind in ("unreadable", "dead_ball", "punt", "kickoff"):
        return Ruling(kick=play.kind in ("punt", "kickoff") and stands)
    if play.kind in ("field_goal", "extra_point"):
        counts = rules.field_goals_count and stands
        return Ruling(defense=("allow" if play.good else "stop") if counts else None)
    result: DefenseCall = "contain" if play.yards > 0 else "stop"
    if play.first_down or play.touchdown or play.good:
        result = "allow"
    if (
        play.turnover
        or play.safety
        or (rules.any_fumble_stops and play.fumble and not play.wiped_out)
    ):
        result = "stop"
    is_a_pass = rules.sack_is_pass and play.kind in ("sack", "botched_snap")
    return Ruling("pass" if is_a_pass else _ATTEMPTS.get(play.kind), result)


def play_of(verdict: dict[str, Any], situation: Situation) -> Play:
    attempt, ending = verdict["attempt"], verdict.get("ending")
    facts = _ENDINGS.get(ending, {})
    if ending == "good":
        facts = {"good": True, "offense_points": 3 if attempt == "field_goal" else 1}
    if situation.phase == "try" and ending in ("allow", "touchdown"):
        facts = {"good": True, "offense_points": 2}
    return Play(situation=situation, kind=attempt, fumble=verdict.get("fumble", False), **facts)


def down_after(play: Play) -> Situation:
    down = play.situation.down
    if down is None or play.touchdown or play.good:
        return Situation()
    if play.kind == "dead_ball" or play.wiped_out:
        return Situation(down=down)
    if play.first_down or play.turnover or down >= 4 or play.kind in ("punt", "field_goal"):
        return Situation(down=1, distance=10)
    return Situation(down=down + 1)
