"""An archived game written out in the form of an ESPN summary, with the players unnamed."""

from datetime import UTC, datetime
from functools import cache
from itertools import pairwise

from sideline.football.sources import archive
from sideline.football.sources.espn.drives import seconds

EVENT = "900000001"
_STATES = {
    "pregame": ("pre", "STATUS_SCHEDULED"),
    "playing": ("in", "STATUS_IN_PROGRESS"),
    "halftime": ("in", "STATUS_HALFTIME"),
    "final": ("post", "STATUS_FINAL"),
    "postponed": ("post", "STATUS_POSTPONED"),
    "cancelled": ("post", "STATUS_CANCELED"),
    "suspended": ("post", "STATUS_SUSPENDED"),
}


def header(listing, status, event=EVENT, *, period=1, clock="15:00", league="nfl"):
    """It has a score, as ESPN's does, which must reach no screen."""
    state, name = _STATES[status]
    competitors = [
        {
            "homeAway": side,
            "score": "8642",
            "team": {"id": team.code, "abbreviation": team.code, "displayName": team.name},
        }
        for side, team in (("home", listing.home), ("away", listing.away))
    ]
    progress = {"state": state, "name": name, "completed": status == "final"}
    competition = {
        "date": f"{listing.date}T23:30Z",
        "competitors": competitors,
        "status": {"period": period, "displayClock": clock, "type": progress},
    }
    return {
        "id": event,
        "league": {"slug": league},
        "season": {"year": listing.season, "type": 2},
        "competitions": [competition],
    }


def summary(listing, rows, status, event=EVENT):
    if not rows:
        return {"header": header(listing, status, event)}
    period, clock = rows[-1]["period"]["number"], rows[-1]["clock"]["displayValue"]
    drives = {"previous": [{"plays": rows}]}
    if status != "final":
        drives["current"] = {"plays": rows[-2:]}
    return {"header": header(listing, status, event, period=period, clock=clock), "drives": drives}


@cache
def rows_of(game):
    """A try shares its touchdown's row. Fouls stay only where they stop or cancel a play."""
    broadcast = archive.load(game)
    home, rows = broadcast.listing.home.code, []
    plays = [p for p in broadcast.plays if p.situation.phase != "try" or not _is_replayed(p)]
    for play, following in zip(plays, [*plays[1:], plays[-1]], strict=True):
        at = play.situation
        if at.phase == "try":
            rows[-1]["text"] += f" {_try(play)}"
            continue
        clock = f"{(at.clock or 0) // 60}:{(at.clock or 0) % 60:02}"
        rows.append(
            {
                "id": f"{EVENT}{len(rows) + 1:03}",
                "type": {"id": "5"},
                "text": f"({clock}) {_text(play)}",
                "period": {"number": at.period},
                "clock": {"displayValue": clock},
                "scoringPlay": bool(play.offense_points or play.defense_points),
                "start": _spot(at, home),
                "end": _spot(following.situation, home),
            }
        )
    return tuple(rows)


def snap_times(rows, kickoff, least_gap):
    """Whole seconds, at least as far apart as the game clock has run, or none would be believed."""
    times = [int(kickoff)]
    for before, row in pairwise(seconds(row["clock"]["displayValue"]) for row in rows):
        times.append(times[-1] + max(least_gap, before - row))
    return times


def with_wallclocks(rows, times):
    return tuple(
        row | {"wallclock": f"{datetime.fromtimestamp(time, UTC):%Y-%m-%dT%H:%M:%SZ}"}
        for row, time in zip(rows, times, strict=True)
    )


def _is_replayed(play):
    return play.wiped_out or play.kind == "dead_ball"


def _spot(at, home):
    to_goal = at.to_goal or 0
    return {
        "team": {"id": at.offense},
        "down": at.down or 0,
        "distance": at.distance or 0,
        "yardLine": 100 - to_goal if at.offense == home else to_goal,
    }


def _try(play):
    if play.kind == "extra_point":
        return f"A.Kicker extra point is {'GOOD' if play.good else 'No Good'}."
    action = "A.Passer pass to A.Receiver is complete" if play.kind == "pass" else "A.Runner rushes"
    ending = "SUCCEEDS" if play.good else "FAILS"
    return f"TWO-POINT CONVERSION ATTEMPT. {action}. ATTEMPT {ending}."


def _text(play):
    at = play.situation
    if not _is_replayed(play):
        ending = ", TOUCHDOWN" if play.touchdown else ", SAFETY" if play.safety else ""
        return f"{_action(play, play.yards)}{ending}."
    names = ("False Start", "Encroachment")
    if play.wiped_out:
        names = ("Offensive Holding", "Defensive Holding")
    by_defense = play.yards > 0
    flag = f"PENALTY on {at.defense if by_defense else at.offense}-A.Lineman, {names[by_defense]}"
    action = f"{_action(play, play.gain or 0)}. " if play.wiped_out else ""
    return f"{action}{flag}, {abs(play.yards)} yards, enforced at 50 - No Play."


def _action(play, yards):
    at = play.situation
    lost = f". FUMBLES, RECOVERED by {at.defense}-A.Defender" if play.turnover else ""
    match play.kind:
        case "kickoff":
            return f"A.Kicker kicks 65 yards from {at.offense} 35 to end zone"
        case "punt":
            return "A.Punter punt is BLOCKED" if play.blocked else "A.Punter punts 40 yards"
        case "field_goal":
            return f"A.Kicker 40 yard field goal is {'GOOD' if play.good else 'No Good'}"
        case "sack":
            return f"A.Passer sacked for {yards} yards{lost}"
        case "pass" | "spike" if play.intercepted:
            return "A.Passer pass deep left intended for A.Receiver INTERCEPTED by A.Defender"
        case "pass" | "spike" if not play.complete:
            return "A.Passer pass incomplete short right to A.Receiver"
        case "pass":
            return f"A.Passer pass short right to A.Receiver for {yards} yards{lost}"
    return f"A.Runner up the middle for {yards} yards{lost}"
