"""A summary's drives as rows: in order, each play once, and each try a row of its own."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from sideline.football.sources.errors import BadSource
from sideline.football.sources.espn.fields import field, items, number, words
from sideline.football.sources.espn.header import Competitor, Header
from sideline.football.sources.rows import Row, Spot
from sideline.football.sources.sides import Sides
from sideline.football.sources.text import LONGEST, split_tries
from sideline.football.sources.times import utc_seconds

Json = dict[str, Any]

# ESPN's ids for play types.
_NOT_PLAYS = {2, 21, 65, 66, 70, 74, 75, 79}
_NO_TRY_FOLLOWS = {15, 16, 20, 57, 59, 61}
_TRIES = {
    10: "(Kick)",
    61: "(Kick)",
    62: "(PAT missed)",
    43: "(PAT blocked)",
    15: "(Two-Point Pass Conversion{})",
    16: "(Two-Point Run Conversion{})",
}
_CLOCK = re.compile(r"(\d{0,2}):(\d\d)")


def read_rows(summary: Json, header: Header) -> list[Row]:
    rows: list[Row] = []
    for play in _in_order(_plays(summary), header):
        rows += _rows(play, header)
        away, home = number(play, "awayScore"), number(play, "homeScore")
        if field(play, "scoringPlay") is True and away is not None and home is not None:
            rows[-1].score_after = {header.away.team.code: away, header.home.team.code: home}
    return rows


def seconds(clock: str) -> int | None:
    found = _CLOCK.fullmatch(clock)
    return int(found[1] or 0) * 60 + int(found[2]) if found else None


def _plays(summary: Json) -> list[Json]:
    drives = summary.get("drives")
    if drives is None:
        return []
    if not isinstance(drives, dict) or not isinstance(drives.get("previous", []), list):
        raise BadSource("The summary's drives are not in ESPN's form.")
    # The current drive is also the last of the previous ones, and its copy is the newer.
    by_id: dict[str, Json] = {}
    for drive in [*items(drives, "previous"), drives.get("current")]:
        for play in items(drive, "plays"):
            key = words(play, "id") or f"row-{words(play, 'sequenceNumber') or len(by_id)}"
            if number(play, "type", "id") not in _NOT_PLAYS:
                by_id[key] = {**play, "id": key}
    return list(by_id.values())


def _in_order(plays: list[Json], header: Header) -> list[Json]:
    """Neither the list's order nor the sequence numbers are always right, so take the order in
    which more plays start where the one before them ended."""
    if any(number(play, "sequenceNumber") is None for play in plays):
        return plays
    by_sequence = sorted(plays, key=lambda play: number(play, "sequenceNumber") or 0)
    if by_sequence == plays:
        return plays
    orders = [by_sequence, plays] if header.listing.league == "nfl" else [plays, by_sequence]
    if all(number(play, "period", "number") for play in plays):
        orders = [sorted(o, key=lambda play: number(play, "period", "number") or 0) for o in orders]
    return min(orders, key=_breaks)


def _breaks(plays: list[Json]) -> int:
    return sum(
        number(before, "end", "yardLine") != number(after, "start", "yardLine")
        for before, after in pairwise(plays)
        if field(before, "scoringPlay") is not True
    )


def _rows(play: Json, header: Header) -> Iterator[Row]:
    text, scored = words(play, "text"), field(play, "scoringPlay")
    kind = number(play, "type", "id")
    starter, ender = (_competitor(field(play, key), header) for key in ("start", "end"))
    offense = starter or ender
    period = number(play, "period", "number")
    overtime = header.listing.league == "college" and (period or 0) > 4
    clock = None if overtime else seconds(words(play, "clock", "displayValue"))
    tries: list[str] = []
    if scored is True and kind not in _NO_TRY_FOLLOWS and len(text) <= LONGEST:
        text, tries = split_tries(text)
        if not tries and (summary := _TRIES.get(number(play, "pointAfterAttempt", "id") or 0)):
            tries = [
                summary.format("" if number(play, "pointAfterAttempt", "value") else " Failed")
            ]
    yield Row(
        id=play["id"],
        text=text,
        sides=_sides(offense, header),
        start=_spot(field(play, "start"), offense, header),
        end=_spot(field(play, "end"), ender or offense, header),
        period=period,
        clock=clock,
        scored=scored if isinstance(scored, bool) else None,
        is_play=True,
        snapped_at=utc_seconds(words(play, "wallclock")),
    )
    for place, attempt in enumerate(tries, 1):
        sides = _sides(ender or offense, header)
        yield Row(
            id=f"{play['id']}-try" if place == 1 else f"{play['id']}-try-{place}",
            text=attempt,
            sides=sides,
            start=Spot(sides.offense),
            period=period,
            clock=clock,
            is_play=True,
        )


def _competitor(state: Any, header: Header) -> Competitor | None:
    team_id = words(state, "team", "id")
    return next((side for side in (header.home, header.away) if side.id == team_id != ""), None)


def _sides(offense: Competitor | None, header: Header) -> Sides:
    if offense is None:
        return Sides()
    defense = header.away if offense is header.home else header.home
    return Sides(offense.team.code, defense.team.code, offense.place, defense.place)


def _spot(state: Any, team: Competitor | None, header: Header) -> Spot:
    # `yardLine` counts from the home team's goal. `yardsToEndzone` is often wrong.
    line = number(state, "yardLine")
    to_goal = None if line is None or not team else 100 - line if team is header.home else line
    return Spot.checked(
        team.team.code if team else None, number(state, "down"), number(state, "distance"), to_goal
    )
