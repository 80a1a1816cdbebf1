"""A row, its account and its result, put together as a `Play`."""

import msgspec

from sideline.football.play import Formation, Foul, Phase, Play, Players, Situation
from sideline.football.sources.result import Result
from sideline.football.sources.rows import Row
from sideline.football.sources.text import KICKS, Account

_NOBODY = Players()
_KICKING: dict[str, Formation] = {"punt": "punt", "field_goal": "field_goal"}


def situation_of(row: Row, account: Account, phase: Phase, score: dict[str, int]) -> Situation:
    start, sides, scrimmage = row.start, row.sides, phase == "scrimmage"
    return Situation(
        phase=phase,
        offense=sides.offense,
        defense=sides.defense,
        period=row.period,
        clock=row.clock if account.clock is None or account.clock > 900 else account.clock,
        down=start.down if scrimmage else None,
        distance=start.distance if scrimmage else None,
        # The spot of a try would tell a kick from a two-point play.
        to_goal=None if phase == "try" else start.to_goal,
        offense_score=score.get(sides.offense, 0) if sides.offense else None,
        defense_score=score.get(sides.defense, 0) if sides.defense else None,
        formation=_KICKING.get(account.kind, account.formation) if scrimmage else None,
        no_huddle=account.no_huddle and scrimmage,
    )


def play_of(row: Row, account: Account, result: Result, situation: Situation) -> Play:
    stands = not result.wiped_out
    touchdown = account.touchdown and stands and not account.is_try
    good = account.good and stands and not account.nullified_score
    # A foul in the end zone is a safety even when it wipes out the play.
    safety = account.safety and (stands or account.foul_in_end_zone)
    points = {"offense": 0, "defense": 0}
    if touchdown:
        points[result.holder or "defense"] = 6
    elif safety:
        points["offense" if result.holder == "defense" else "defense"] = 1 if account.is_try else 2
    elif good:
        points["offense"] = {"field_goal": 3, "extra_point": 1}.get(account.kind, 2)
    elif account.try_returned and stands:
        points["defense"] = 2
    live = account.kind != "dead_ball"
    kick = account.kind in KICKS
    return Play(
        id=row.id,
        situation=situation,
        kind=account.kind,
        yards=result.yards,
        first_down=result.first_down,
        touchdown=touchdown,
        good=good,
        turnover=result.turnover,
        safety=safety,
        fumble=account.fumble,
        blocked=account.blocked,
        wiped_out=result.wiped_out and live,
        fouls=_fouls(account, result) if account.flags else (),
        reviewed=account.reviewed,
        offense_points=points["offense"],
        defense_points=points["defense"],
        players=Players(**account.players) if account.players else _NOBODY,
        gain=result.gain,
        complete=account.complete,
        intercepted=account.intercepted,
        direction=account.direction,
        depth=account.depth,
        kick_yards=account.kick_yards,
        return_yards=account.return_yards,
        touchback=account.touchback,
        fair_catch=account.fair_catch,
        out_of_bounds=account.out_of_bounds,
        muff=account.muff,
        onside=account.onside,
        kept=account.kind in ("punt", "kickoff")
        and stands
        and result.holder == "offense"
        and not account.blocked,
        fake=situation.formation in _KICKING
        and not kick
        and account.kind not in ("dead_ball", "botched_snap", "unstated", "spike", "kneel")
        and not (account.fumble or safety),
        lateral=account.lateral,
        nullified_score=account.nullified_score
        or (not stands and (account.touchdown or account.good)),
        overturned=account.overturned,
        snapped_at=row.snapped_at,
        ended_at=row.ended_at,
    )


def _fouls(account: Account, result: Result) -> tuple[Foul, ...]:
    found = tuple(flag.foul for flag in account.flags)
    if account.exact or len(found) != 1 or found[0].status != "accepted":
        return found
    if account.kind in KICKS and not result.wiped_out:
        return found
    # College text may leave out whose foul it was, or how far; the ball's movement tells.
    replayed = result.wiped_out or account.kind in ("dead_ball", "unstated")
    moved = result.yards - (0 if replayed else result.gain or 0)
    foul = found[0]
    if not moved:
        return found
    return (
        msgspec.structs.replace(
            foul,
            by=foul.by or ("defense" if moved > 0 else "offense"),
            yards=foul.yards or (min(abs(moved), 15) if replayed else 0),
        ),
    )
