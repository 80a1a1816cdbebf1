"""A play told in order: the action, the flags, the review, the reason and the ruling."""

from sideline.core.text import one_line
from sideline.football.narration.fouls import flagged, other_flags
from sideline.football.narration.kicks import kick_action
from sideline.football.narration.reasons import reasons
from sideline.football.narration.scrimmage import scrimmage_action
from sideline.football.narration.words import capital, yards
from sideline.football.play import Play
from sideline.football.ruling import STANDARD, Ruling, RulingRules, rule


def narrate(play: Play, rules: RulingRules = STANDARD, ruling: Ruling | None = None) -> str:
    """What happened and why it is ruled as it is, ending with the ruling, which may be given."""
    if play.kind == "unreadable":
        words = one_line(play.text)
        return "The referee has to rule this play" + (f": {words}" if words else ".")
    ruling = ruling or rule(play, rules)
    sentences = _action_and_flags(play)
    if play.overturned:
        sentences.insert(0, "a replay review changes the call to this one")
    elif play.reviewed:
        sentences.append("the call stands after a replay review")
    sentences += reasons(play, ruling, rules)
    told = " ".join(f"{capital(sentence).removesuffix('.')}." for sentence in sentences)
    return f"{told[:-1]}: {ruling}."


def _action_and_flags(play: Play) -> list[str]:
    if play.kind == "dead_ball":
        return [_before_the_snap(play)]
    is_kick = play.kind in ("punt", "kickoff", "field_goal", "extra_point")
    action = kick_action(play) if is_kick else scrimmage_action(play)
    fouls = [f for f in play.fouls if f.status != "declined" and not f.between_downs]
    if fouls or play.wiped_out:
        flags = flagged(play, fouls)
        # A foul on an incomplete pass or a kick needs no word on what it wiped out.
        undone = play.kind not in ("pass", "spike") or play.complete or play.intercepted
        if not action:
            action = [f"during the play, {flags}"]
        elif play.nullified_score:
            action.append(f"but {flags}, so the score doesn't count")
        elif play.wiped_out and (undone or play.gain) and not is_kick:
            action.append(f"but {flags}, which wipes out the play")
        elif "," in action[-1] or " and " in action[-1]:
            action.append(f"but {flags}" if play.wiped_out else flags)
        else:
            action[-1] += f", {'but' if play.wiped_out else 'and'} {flags}"
    return [*action, *other_flags(play)]


def _before_the_snap(play: Play) -> str:
    kept = [foul for foul in play.fouls if foul.status != "declined"]
    flags = f"before the play can start, {flagged(play, kept or play.fouls)}"
    if play.fouls and not kept:
        return f"{flags}, but the penalty is declined"
    if len(kept) == 1 and kept[0].status == "accepted" and kept[0].yards:
        return f"{flags}, which costs {yards(kept[0].yards)}"
    return flags
