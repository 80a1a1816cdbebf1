"""A situation as a score bug shows it."""

from sideline.football.narration.words import ordinal
from sideline.football.play import Situation


def describe(situation: Situation) -> str:
    """Such as "3rd & 7 at the NE 42", from whatever is known. Empty when nothing is."""
    if situation.phase == "kickoff":
        return "Kickoff"
    if situation.phase == "try":
        return "Try after the touchdown"
    down, spot = down_and_distance(situation), yard_line(situation)
    if down and spot:
        return f"{down} at {spot}"
    return down or (f"Ball at {spot}" if spot else "")


def game_clock(situation: Situation) -> str:
    """Such as "Q2 7:41" or "OT 9:05". Empty when neither period nor clock is known."""
    parts = []
    if (period := situation.period) is not None:
        parts.append(f"Q{period}" if period <= 4 else "OT" if period == 5 else f"{period - 4}OT")
    if situation.clock is not None:
        parts.append(f"{situation.clock // 60}:{situation.clock % 60:02}")
    return " ".join(parts)


def down_and_distance(situation: Situation) -> str:
    """Such as "3rd & 7"."""
    down, distance, to_goal = situation.down, situation.distance, situation.to_goal
    if not down:
        return f"{distance} to go" if distance else ""
    if distance is None:
        return f"{ordinal(down)} down"
    if to_goal is not None and distance >= to_goal:
        return f"{ordinal(down)} & Goal"
    return f"{ordinal(down)} & {distance or 'inches'}"


def yard_line(situation: Situation) -> str:
    """Such as "the NE 42"."""
    to_goal = situation.to_goal
    if to_goal is None:
        return ""
    if to_goal == 50:
        return "midfield"
    if to_goal > 50:
        line = 100 - to_goal
        return f"the {situation.offense} {line}" if situation.offense else f"their own {line}"
    owner = situation.defense or "defense's"
    return f"the {owner} {to_goal}"
