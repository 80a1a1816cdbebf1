"""Which of a game's rows are plays: not its notes, its comments or a row entered twice."""

from collections import Counter
from collections.abc import Iterable

from sideline.football.sources.result import work_out
from sideline.football.sources.rows import Row
from sideline.football.sources.text import KICKS, Account, is_note, read_text

_SAME_MOMENT = 30
"""Seconds on the game clock between two entries of one snap."""


def sift(rows: Iterable[Row], in_college: bool) -> list[tuple[Row, Account]]:
    """Each row that is a play, once."""
    read: list[tuple[Row, Account]] = []
    for row in rows:
        account = read_text(row.text, row.sides, in_college=in_college)
        if is_note(row.text) and not _follows_a_note(account):
            continue
        if account.kind == "unreadable" and not (row.is_play or (row.text and row.start.down)):
            continue
        if read and row.start.down and row.start == read[-1][0].start:
            if _is_comment(*read[-1]):
                read.pop()
            elif _repeats(row, account, read[-1][0]):
                continue
        read.append((row, account))
    if not in_college:
        _drop_reworded(read)
    _tell_ids_apart([row for row, _ in read])
    return read


def _follows_a_note(account: Account) -> bool:
    """Word of a delay or a time-out may lead into the text of the next play."""
    return account.exact and (account.gain is not None or account.kick_yards is not None)


def _tell_ids_apart(rows: list[Row]) -> None:
    """A few games of 2000 give one id to several plays."""
    seen: Counter[str] = Counter()
    for row in rows:
        seen[row.id] += 1
        if seen[row.id] > 1:
            row.id = f"{row.id}-{seen[row.id]}"


def _is_comment(row: Row, account: Account) -> bool:
    """For a row that left the down and the spot as they were."""
    return account.kind == "unreadable" and not row.is_play and "enalty" not in row.text.lower()


def _repeats(row: Row, account: Account, previous: Row) -> bool:
    """Whether a scorer entered one play twice, for two rows that start from the same spot."""
    if account.kind == "unreadable" or row.period != previous.period:
        return False
    if account.flags:
        moved = any(flag.foul.status == "accepted" and flag.foul.yards for flag in account.flags)
    else:
        # College downs are mistyped often enough that two incomplete passes may both be real.
        moved = account.exact or bool(account.gain) or account.turnover
    clock = "(0123456789:) "
    return moved and row.text.lstrip(clock) == previous.text.lstrip(clock)


def _drop_reworded(read: list[tuple[Row, Account]]) -> None:
    """Of one snap entered twice in different words, keep the entry that the next row follows."""
    for place in reversed(range(len(read) - 2)):
        if place + 2 < len(read) and _same_snap(*read[place], *read[place + 1]):
            if _leads_to(*read[place + 1], *read[place + 2]):
                del read[place]
            elif _leads_to(*read[place], *read[place + 2]):
                del read[place + 1]


def _same_snap(one: Row, first: Account, other: Row, second: Account) -> bool:
    if not (one.start.down and one.start.to_goal and one.start == other.start):
        return False
    if one.period != other.period or abs((one.clock or 0) - (other.clock or 0)) > _SAME_MOMENT:
        return False
    if "unreadable" in (first.kind, second.kind):
        return False
    if first.turnover and first.holder == "offense":
        return False  # A ball lost and won back starts a new series, even from the same spot.
    if fouls := _fouls(first):
        # A foul may cancel another or take back a gain. One alone on a "No Play" moves the ball.
        moved = first.no_play and len(fouls) == 1 and fouls[0][1] > 0
        return moved and fouls == _fouls(second)
    return not (first.no_play or first.kind == "dead_ball")


def _fouls(account: Account) -> list[tuple[str, int]]:
    return [(f.foul.name, f.foul.yards) for f in account.flags if f.foul.status != "declined"]


def _leads_to(row: Row, account: Account, next_row: Row, following: Account) -> bool:
    start, after = row.start, next_row.start
    result = work_out(account, row, None)
    if result is None:
        return False
    if not result.wiped_out:
        if account.touchdown:
            return following.is_try or following.kind == "extra_point"
        if account.safety or account.good:
            return following.kind == "kickoff"
        if account.kind in KICKS or result.turnover:
            return after.down == 1 and after.team != start.team
    again = result.wiped_out or account.kind == "dead_ball"
    down = 1 if result.first_down else (start.down or 0) + (not again)
    to_goal = (start.to_goal or 0) - result.yards
    if down > 4:
        return after.team != start.team and (after.down, after.to_goal) == (1, 100 - to_goal)
    # A foul that is added to a play may or may not cost the down.
    downs = (down, start.down) if _fouls(account) else (down,)
    return (after.team, after.to_goal) == (start.team, to_goal) and after.down in downs
