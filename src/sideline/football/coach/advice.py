"""One plain sentence on why the odds are what they are."""

from collections.abc import Iterator

from msgspec.structs import replace

from sideline.football.coach.forecast import NOTHING_YET, Odds, odds
from sideline.football.narration.words import capital, ordinal, yards
from sideline.football.play import Situation
from sideline.football.tendency import Tendency

_EVEN = 0.06
_WORTH_SAYING = 0.03
_DEFENSE = {
    "stop": "stop (no gain)",
    "contain": "contain (a small gain)",
    "allow": "allow (a first down or a score)",
}


def why(situation: Situation, tendency: Tendency = NOTHING_YET) -> str:
    """Names the fact that moves the odds most toward the likelier call."""
    chances = odds(situation, tendency)
    if situation.phase == "kickoff":
        return "A kickoff is next, and there is nothing to predict on a kickoff."
    if situation.formation in ("punt", "field_goal"):
        return "They are lined up to kick, so these odds matter only if it's a fake."
    result = f"the best guess for the defense is {_DEFENSE[chances.defense]}"
    unless = " if they don't kick" if situation.down == 4 and not situation.formation else ""
    if abs(chances.pass_ - 0.5) < _EVEN:
        return f"Run or pass is close to a coin flip{unless}, and {result}."
    toward = 1 if chances.offense == "pass" else -1
    pulls = [
        (toward * (chances.pass_ - without.pass_), reason)
        for reason, without in _reasons(situation, tendency, chances.offense == "pass")
    ]
    pull, reason = max(pulls, default=(0.0, ""))
    if pull < _WORTH_SAYING:
        return f"{_habit(situation, chances.offense)}{unless}, and {result}."
    sure = "very likely" if abs(chances.pass_ - 0.5) > 0.35 else "more likely"
    return f"{capital(reason)}, so a {chances.offense} is {sure}{unless}, and {result}."


def _habit(now: Situation, call: str) -> str:
    if now.phase == "try":
        return f"Most teams {call} on a two-point try"
    if now.down is None:
        return f"With no down to go by, a {call} is the usual play"
    return f"Most teams {call} in a spot like this"


def _reasons(now: Situation, today: Tendency, passing: bool) -> Iterator[tuple[str, Odds]]:
    """Each true thing that could explain the call, with the odds as they would be without it."""
    if reason := _by_distance(now, passing):
        yield reason, odds(replace(now, down=None, distance=None, to_goal=None), today)
    if reason := _by_clock(now, passing):
        timeless = replace(now, period=None, clock=None, offense_score=None, defense_score=None)
        yield reason, odds(timeless, today)
    if reason := _by_formation(now, passing):
        yield reason, odds(replace(now, formation=None, no_huddle=False), today)
    calls, these = today.runs + today.passes, today.passes if passing else today.runs
    if calls >= 6 and these / calls >= (0.65 if passing else 0.6):
        verb = "passed" if passing else "run"
        yield f"they have {verb} on {these} of {calls} plays today", odds(now)


def _by_distance(now: Situation, passing: bool) -> str:
    down, distance = now.down, now.distance
    if not passing and now.to_goal is not None and now.to_goal <= 3:
        return f"they are only {yards(max(now.to_goal, 1))} from the end zone"
    if distance is None:
        if passing and down in (3, 4):
            return f"it's {ordinal(down or 0)} down and they are running out of tries"
    elif passing and (distance > 10 or (down == 2 and distance >= 8)):
        return f"they still need {yards(distance)}, a long way to run"
    elif passing and down in (3, 4) and distance >= 2:
        return f"it's {ordinal(down or 0)} down and they need {yards(distance)} right now"
    elif not passing and distance <= 4:
        return f"they need only {yards(max(distance, 1))}"
    if not passing and down == 1 and (distance or 10) <= 10 and not _within(now, 60):
        return "it's 1st down and they have downs to spare"
    return ""


def _within(now: Situation, seconds: int) -> bool:
    """Whether a half has no more than this left."""
    return now.period in (2, 4) and now.clock is not None and now.clock <= seconds


def _by_clock(now: Situation, passing: bool) -> str:
    if passing and now.period == 2 and _within(now, 180):
        return "the half is nearly over and passes save time"
    if not passing and now.period == 2 and _within(now, 40) and (now.to_goal or 0) > 50:
        return "they are far from scoring and may let the half run out"
    if now.offense_score is None or now.defense_score is None:
        return ""
    lead = now.offense_score - now.defense_score
    late = now.period is not None and now.period >= 4
    if passing and lead < 0:
        return f"they trail by {-lead}" + (
            " with time running out" if late else " and need to catch up"
        )
    if not passing and lead > 0:
        return f"they lead by {lead} and running keeps the clock moving"
    if passing and lead == 0 and _within(now, 180):
        return "it's tied with little time left"
    return ""


def _by_formation(now: Situation, passing: bool) -> str:
    if passing and now.formation in ("shotgun", "pistol"):
        return "the quarterback is standing back in the shotgun, with room to throw"
    if not passing and now.formation == "wildcat":
        return "the ball is about to be snapped straight to a runner"
    if not passing and now.formation == "under_center":
        return "the quarterback is right behind the center, ready to hand off"
    return ""
