"""One game's cells as rows, in the order of play."""

import re
from collections import Counter
from functools import lru_cache
from itertools import pairwise

from sideline.core.text import one_line
from sideline.football.broadcast import Listing
from sideline.football.sources.errors import BadSource
from sideline.football.sources.nflverse import columns
from sideline.football.sources.nflverse.columns import Cells, words
from sideline.football.sources.nflverse.order import in_order
from sideline.football.sources.rows import Row, Spot, tidy
from sideline.football.sources.sides import Sides
from sideline.football.teams import franchise

_KICKOFF = re.compile(r" kicks (?:onside )?(?:\S+ yards? )?from (\w*)")
_PLAY_TYPES = (
    "run",
    "pass",
    "punt",
    "field_goal",
    "kickoff",
    "extra_point",
    "qb_kneel",
    "qb_spike",
)
_CLOCK_IN_TEXT = re.compile(r"\((\d{0,2}):(\d\d)\)")
_CLOCK = re.compile(r"(\d{1,2}):(\d\d)(?::00)?")


def read_rows(table: list[Cells], listing: Listing) -> list[Row]:
    sides = _sides_by_posteam(table, listing)
    receiver_has_ball = _receiver_has_ball(table, sides)
    rows: dict[tuple[str, str], tuple[Row, float | None]] = {}
    for cells in table:
        if cells.play_deleted.lower() in ("1", "1.0", "1,0", "true"):
            continue
        if not (words(cells.play_id) or words(cells.desc)):
            continue
        row = _row(cells, sides[cells.posteam], listing, receiver_has_ball)
        rows[row.id, row.text] = row, _sequence(cells.order_sequence, int(row.id))
    ordered = in_order([row for row, _ in rows.values()], [place for _, place in rows.values()])
    _fill_in_teams(ordered)
    return ordered


def _sides_by_posteam(table: list[Cells], listing: Listing) -> dict[str, Sides]:
    """If one of the teams never has the ball and one strange code does, they are the same."""
    away, home = listing.away.code, listing.home.code
    matchups = {franchise(away): Sides(away, home), franchise(home): Sides(home, away)}
    snapping = {franchise(c.posteam) for c in table if words(c.posteam) and _optional(c.down)}
    new, idle = snapping - matchups.keys(), matchups.keys() - snapping
    if len(new) == len(idle) == 1:
        matchups[new.pop()] = matchups[idle.pop()]
    return {code: matchups.get(franchise(code), Sides()) for code in {c.posteam for c in table}}


def _receiver_has_ball(table: list[Cells], sides: dict[str, Sides]) -> bool:
    """On a kickoff, nflverse's `posteam` receives and the league's own kicks. Nearly every kick
    is from the kicker's half, so the text tells which a game has."""
    halves = Counter(
        sides[cells.posteam].of(found[1])
        for cells in table
        if not _optional(cells.down) and (found := _KICKOFF.search(cells.desc))
    )
    return halves["defense"] >= halves["offense"]


def _fill_in_teams(rows: list[Row]) -> None:
    """Older files name no team for offsetting fouls. The down is played again, so the next does."""
    for following, row in pairwise(row for row in reversed(rows) if row.start.down):
        again = (row.start.down, row.start.distance) == (
            following.start.down,
            following.start.distance,
        )
        if again and not row.sides.offense and "offsetting" in row.text:
            row.sides, row.start = following.sides, following.start


def _row(cells: Cells, sides: Sides, listing: Listing, receiver_has_ball: bool) -> Row:
    number, game = columns.whole_number, listing.game
    try:
        play_id = number(cells.play_id, grouped=True)
        down, distance = number(cells.down), number(cells.ydstogo)
        to_goal = number(cells.yardline_100)
    except ValueError:
        raise _not_a_number(cells, game) from None
    if play_id is None:
        raise BadSource(f"A play of game {game} has no 'play_id': {tidy(cells.desc)[:80]}")
    text = tidy(words(cells.desc))
    score = None
    ours, theirs = _optional(cells.posteam_score), _optional(cells.defteam_score)
    if ours is not None and theirs is not None and sides.offense and sides.defense:
        score = {sides.offense: ours, sides.defense: theirs}
    kickoff = not down and _KICKOFF.search(text)
    if kickoff and receiver_has_ball:
        sides, to_goal = Sides(sides.defense, sides.offense), to_goal and 100 - to_goal
    if to_goal is None or kickoff:
        label, _, yard = cells.yrdln.upper().rpartition(" ")
        if (line := _optional(yard)) is not None:
            to_goal = sides.to_goal(label, line) or to_goal
    return Row(
        id=str(play_id),
        text=text,
        sides=sides,
        start=Spot.checked(sides.offense, down, distance, to_goal),
        period=_optional(cells.qtr),
        clock=_clock(cells),
        score=score,
        is_play=bool(down and not text) or cells.play_type.lower() in _PLAY_TYPES,
        snapped_at=columns.moment(cells.time_of_day, listing.date),
        ended_at=columns.moment(cells.end_clock_time, listing.date),
    )


def _not_a_number(cells: Cells, game: str) -> BadSource:
    for column in ("play_id", "down", "ydstogo", "yardline_100"):
        cell = getattr(cells, column)
        try:
            columns.whole_number(cell, grouped=column == "play_id")
        except ValueError:
            break
    return BadSource(
        f"In game {game}, play {one_line(cells.play_id)[:20]}, "
        f"{column!r} is {cell[:40]!r} and not a whole number."
    )


def _clock(cells: Cells) -> int | None:
    seconds = _optional(cells.quarter_seconds_remaining)
    if seconds is None and (
        found := _CLOCK.fullmatch(cells.time) or _CLOCK_IN_TEXT.match(cells.desc)
    ):
        seconds = int(found[1] or 0) * 60 + int(found[2])
    return seconds if seconds is not None and 0 <= seconds <= 900 else None


def _sequence(cell: str, play_id: int) -> float | None:
    """It stays near the play's id, which tells the fraction 434.875 from a grouped 1.375."""
    whole = _optional(cell, grouped=True)
    if not re.fullmatch(r"\d+[.,]\d+", cell):
        return whole
    fraction = float(cell.replace(",", "."))
    return whole if whole and abs(whole - play_id) < abs(fraction - play_id) else fraction


@lru_cache(maxsize=8192)
def _optional(cell: str, *, grouped: bool = False) -> int | None:
    """A number that no ruling depends on, so a bad one counts as missing."""
    try:
        return columns.whole_number(cell, grouped=grouped)
    except ValueError:
        return None
