"""Telling what a feed has changed, when its ids and its order cannot be trusted."""

from collections.abc import Callable, Hashable, Sequence
from itertools import count
from typing import Final

from msgspec.structs import replace

from sideline.football.play import Play
from sideline.rooms.snap_decisions.log.facts import Row, Spliced
from sideline.rooms.snap_decisions.log.tape import Tape

MOST_AT_ONCE: Final = 3
"""More rows than this in one report are a backlog, and say nothing of when they were played."""


def splice_for(tape: Tape, plays: Sequence[Play], now: int) -> Spliced | None:
    """What makes a tape read as `plays`, unless it does already."""
    plays = without_repeats(plays)
    keys = _keys(tape, plays)
    rows = [Row(key, play) for key, play in zip(keys, plays, strict=True)]
    changed = {row.key: row for row in rows if tape.plays.get(row.key) != row.play}
    new = [row for row in changed.values() if row.key not in tape.plays]
    changed |= {row.key: row for row in as_heard(new, now)}
    wanted = [changed.get(key, key) for key in keys]
    keep = 0
    while keep < min(len(wanted), len(tape.order)) and wanted[keep] == tape.order[keep]:
        keep += 1
    return None if keep == len(wanted) == len(tape.order) else Spliced(keep, tuple(wanted[keep:]))


def as_heard(new: Sequence[Row], now: int) -> tuple[Row, ...]:
    return tuple(replace(row, heard=now if len(new) <= MOST_AT_ONCE else None) for row in new)


def _keys(tape: Tape, plays: Sequence[Play]) -> list[int]:
    """Each play's key: that of the row it is a version of, or else a new one."""
    # Rows still on the tape are tried before withdrawn ones.
    free = dict.fromkeys([*tape.order, *reversed(tape.plays)])
    keys: dict[int, int] = {}
    for identity in _IDENTITIES:
        if len(keys) == len(plays):
            break
        known: dict[Hashable, list[int]] = {}
        for key in free:
            known.setdefault(identity(tape.plays[key]), []).append(key)
        known.pop(None, None)
        for place, play in enumerate(plays):
            if place not in keys and (same := known.get(identity(play))):
                keys[place] = same.pop(0)
                del free[keys[place]]
    fresh = count(len(tape.plays))
    return [keys[place] if place in keys else next(fresh) for place in range(len(plays))]


def without_repeats(plays: Sequence[Play]) -> list[Play]:
    """A play that is entered again can stand twice for a while, under one id or two."""
    kept: list[Play] = []
    ids: set[str] = set()
    for play in plays:
        if play.id in ids or any(_is_repeat(play, earlier) for earlier in kept[-3:]):
            continue
        kept.append(play)
        if play.id:
            ids.add(play.id)
    return kept


def _is_repeat(play: Play, earlier: Play) -> bool:
    if play.kind != earlier.kind or play.situation.clock is None:
        return False
    return _moment(play) == _moment(earlier) and _action(play) == _action(earlier)


def _action(play: Play) -> Hashable:
    return play.players, play.gain, play.kick_yards, play.wiped_out, play.fouls, play.text


def _moment(play: Play) -> Hashable:
    return replace(play.situation, offense_score=None, defense_score=None)


def _down(play: Play) -> Hashable:
    at = play.situation
    return at.period, at.phase, at.offense, at.down, at.distance, at.to_goal


def _clock(play: Play) -> Hashable:
    at = play.situation
    return None if at.clock is None else (at.period, at.phase, at.offense, at.clock, at.down)


_IDENTITIES: tuple[Callable[[Play], Hashable], ...] = (
    # An id alone comes second, for a feed that numbers its rows afresh.
    lambda play: (play.id, _down(play)),
    _moment,
    lambda play: play.id or None,
    lambda play: _down(play) if play.situation.phase == "scrimmage" else None,
    _clock,
)
