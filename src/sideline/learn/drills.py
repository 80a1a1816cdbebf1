"""Two drills on archived plays: rule a play that has happened, or call one that has not."""

from collections.abc import Iterable
from functools import cache
from typing import Literal

import msgspec

from sideline.core.chance import Chance, fresh_seed
from sideline.core.errors import SidelineError
from sideline.football import coach
from sideline.football.broadcast import Listing
from sideline.football.narration import describe, down_and_distance, game_clock, narrate
from sideline.football.narration.fouls import accepted, flagged
from sideline.football.narration.scrimmage import scrimmage_action
from sideline.football.narration.words import capital, yards
from sideline.football.play import Play, Situation
from sideline.football.ruling import DefenseCall, OffenseCall, rule
from sideline.learn.diagrams import FieldShot
from sideline.learn.snaps import Snap, archived_snaps
from sideline.learn.tendencies import DOWNS, down_kind

Drill = Literal["rule", "call"]

KINDS: dict[Drill, dict[str, str]] = {
    "rule": {
        "run-stop": "Runs that go nowhere",
        "run-contain": "Short runs",
        "run-allow": "Runs for a first down",
        "incomplete": "Incomplete passes",
        "pass-stop": "Catches that gain nothing",
        "pass-contain": "Short catches",
        "pass-allow": "Catches for a first down",
        "sack": "Sacks",
        "scramble": "Scrambles",
        "turnover": "Turnovers",
        "penalty": "Penalties",
        "clock": "Kneels and spikes",
    },
    "call": DOWNS,
}
"""What a learner can be brought back to, by drill."""


class Exercise(msgspec.Struct, frozen=True, kw_only=True):
    kind: str
    kind_name: str
    listing: Listing
    situation: Situation
    down: str
    down_and_distance: str = ""
    clock: str
    action: str
    """What happened, with no word of the ruling."""
    field: FieldShot
    """The ball's journey alone. The page animates `play` instead."""
    offense: OffenseCall | None
    defense: DefenseCall
    explanation: str
    odds: dict[str, float]
    """The coach's, before the snap. Empty in the ruling drill."""
    advice: str
    play: Play | None = None
    after: Situation | None = None


def kind_of(drill: Drill, play: Play) -> str | None:
    """Which of the drill's kinds a play is. None for one that would make a poor exercise."""
    ruling = rule(play)
    if ruling.defense is None or play.fake or play.kind in ("unstated", "botched_snap", "shovel"):
        return None
    if drill == "call":
        return down_kind(play.situation)
    if play.fouls:
        lone = len(play.fouls) == 1 and accepted(play) and not play.fumble
        return "penalty" if lone else None
    if play.turnover:
        return "turnover"
    if play.kind in ("kneel", "spike"):
        return "clock"
    if play.kind in ("sack", "scramble"):
        return play.kind
    if play.kind == "pass" and not play.complete:
        return "incomplete"
    return f"{ruling.offense}-{ruling.defense}"


def deal(drill: Drill, kind: str | None = None, seed: int | None = None) -> Exercise:
    """An exercise of that kind. With none asked for, every kind is as likely as the next."""
    piles = _piles(drill)
    if kind is not None and kind not in piles:
        raise SidelineError(f"The {drill} drill has no such kind. It has: {', '.join(piles)}.")
    chance = Chance(fresh_seed() if seed is None else seed)
    kind = kind or list(piles)[chance.below(len(piles))]
    return exercise(drill, kind, piles[kind][chance.below(len(piles[kind]))])


def exercise(drill: Drill, kind: str, snap: Snap) -> Exercise:
    play, situation = snap.play, snap.play.situation
    ruling = rule(play)
    assert ruling.defense is not None
    return Exercise(
        kind=kind,
        kind_name=KINDS[drill][kind],
        listing=snap.listing,
        situation=situation,
        down=describe(situation),
        down_and_distance=down_and_distance(situation),
        clock=game_clock(situation),
        action=" ".join(f"{capital(sentence).removesuffix('.')}." for sentence in _action(play)),
        field=_journey(snap),
        offense=ruling.offense,
        defense=ruling.defense,
        explanation=narrate(play),
        odds=_odds(snap) if drill == "call" else {},
        advice=coach.why(situation, snap.tendency) if drill == "call" else "",
        play=play,
        after=snap.after,
    )


@cache
def _piles(drill: Drill) -> dict[str, list[Snap]]:
    piles: dict[str, list[Snap]] = {}
    for snap in archived_snaps():
        if kind := kind_of(drill, snap.play):
            piles.setdefault(kind, []).append(snap)
    return piles


def _odds(snap: Snap) -> dict[str, float]:
    odds = coach.odds(snap.play.situation, snap.tendency)
    defense = {"stop": odds.stop, "contain": odds.contain, "allow": odds.allow}
    return {"run": odds.run, "pass": odds.pass_, **defense}


def _action(play: Play) -> Iterable[str]:
    yield from scrimmage_action(play)
    if fouls := accepted(play):
        yield flagged(play, fouls)
        if play.touchdown or play.turnover or play.safety:
            yield "the play stands"
        elif play.first_down:
            yield "the offense gets a new set of downs"
        else:
            way = "past" if play.yards > 0 else "behind"
            spot = f"{yards(play.yards)} {way} where it began" if play.yards else "where it began"
            yield f"the ball ends up {spot}"


def _journey(snap: Snap) -> FieldShot:
    play = snap.play
    start = 100 - (play.situation.to_goal or 0)
    ball = start + play.yards
    if play.touchdown:
        ball = -4 if play.defense_points else 104
    elif play.turnover and snap.after and snap.after.phase == "scrimmage":
        ball = snap.after.to_goal or ball
    by: Literal["incomplete", "pass", "run"] = "run"
    if rule(play).offense == "pass":
        by = "pass" if play.complete or play.intercepted or play.yards else "incomplete"
    banner = "Flag" if accepted(play) else "Fumble" if play.fumble else ""
    if play.intercepted and play.turnover:
        banner = "Intercepted"
    line = start + (play.situation.distance or 0)
    return FieldShot(max(-5, min(ball, 104)), start, by, line=line, banner=banner)
