"""The few columns of nflverse play-by-play that Sideline reads, and their cells."""

import re
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from functools import lru_cache

import msgspec
from dateutil.parser import parse

from sideline.football.sources.errors import BadSource
from sideline.football.sources.times import utc_seconds


class Cells(msgspec.Struct, gc=False):
    """One row, as text. A missing value or column is the empty string."""

    game_id: str
    old_game_id: str
    play_id: str
    desc: str
    posteam: str
    down: str
    ydstogo: str
    yardline_100: str
    yrdln: str
    home_team: str
    away_team: str
    defteam: str
    qtr: str
    quarter_seconds_remaining: str
    time: str
    order_sequence: str
    posteam_score: str
    defteam_score: str
    game_date: str
    season: str
    week: str
    play_type: str
    play_deleted: str
    time_of_day: str
    end_clock_time: str


COLUMNS = Cells.__struct_fields__
MISSING = frozenset({"", "na", "n/a", "#n/a", "nan", "null", "none", "<na>", "-", "–", "\\n"})
_NEEDED = (
    ("game_id", "old_game_id"),
    ("play_id",),
    ("desc",),
    ("posteam",),
    ("down",),
    ("ydstogo",),
    ("yardline_100", "yrdln"),
)
_SQUEEZED = {column.replace("_", ""): column for column in COLUMNS}
_SQUEEZED["yrdline100"] = "yardline_100"  # As nflscrapR first had it.
_GROUPED = re.compile(r"\d{1,3}(?:[,.'’ \xa0\u202f]\d{3})+(?:[.,]0{1,2})?")
_TIME = re.compile(r"(?<![\d:])(\d\d?):(\d\d:\d\d(?:[.,]\d+)?)\s*(?:([ap])m|z|utc)?$", re.I)
_EARLIEST_KICKOFF_HOUR = 10
_WAYS = ((False, datetime(2000, 1, 1)), (True, datetime(2001, 3, 2)))
"""Day first or not, and what fills a missing part. Only a whole, plain date reads alike in both."""


def find_columns(header: Iterable[str]) -> dict[str, int]:
    """Each known column's place in a header, whatever its case and spacing."""
    places: dict[str, int] = {}
    for place, name in enumerate(header):
        if column := _SQUEEZED.get(re.sub(r"[\W_]+", "", name.lower())):
            places.setdefault(column, place)
    return places


def check_columns(found: Iterable[str]) -> None:
    present = set(found)
    missing = [repr(choices[0]) for choices in _NEEDED if present.isdisjoint(choices)]
    if missing:
        plural = "s" if len(missing) > 1 else ""
        raise BadSource(f"The file lacks the play-by-play column{plural} {', '.join(missing)}.")


def words(cell: str) -> str:
    return "" if len(cell) < 5 and cell.lower() in MISSING else cell


@lru_cache(maxsize=8192)
def whole_number(cell: str, *, grouped: bool = False) -> int | None:
    """A whole number however a spreadsheet wrote it: "7", "7.0", "7,0" or "'7".

    With `grouped`, "1,234" and "1.234" are both 1234. Raises `ValueError` for anything else.
    """
    cell = cell.strip().lstrip("'=").strip('"').replace("−", "-")
    if cell.lower() in MISSING:
        return None
    if grouped and _GROUPED.fullmatch(cell):
        cell = re.sub(r"\D", "", re.sub(r"[.,]0{1,2}$", "", cell))
    value = float(cell.replace(",", "."))
    if not value.is_integer() or abs(value) >= 2**53:
        raise ValueError(cell)
    return int(value)


def game_id(cell: str) -> str:
    """An id such as "2021_01_DAL_TB", or ten digits that a spreadsheet took for a number."""
    try:
        number = whole_number(cell, grouped=True)
    except ValueError:
        return cell.strip()
    if re.search(r"^\d[.,]\d{0,8}e", cell.strip(), re.I):
        raise BadSource(
            f"A spreadsheet has rounded the game id to {cell!r}. "
            "Format that column as text, and save the file again from the original."
        )
    return "" if number is None else str(number)


def game_date(cell: str, league_id: str) -> str:
    """The ISO date, or nothing where day and month cannot be told apart."""
    year_first = bool(re.match(r"\s*\d{4}\D", cell))
    if not year_first and re.fullmatch(r"(?:19|20)\d{8}", league_id):
        cell, year_first = league_id[:8], True
    elif re.fullmatch(r"[3-6]\d{4}", cell):  # A spreadsheet's count of days.
        return (date(1899, 12, 30) + timedelta(days=int(cell))).isoformat()
    try:
        readings = {
            parse(
                cell, default=default, dayfirst=day_first and not year_first, ignoretz=True
            ).date()
            for day_first, default in _WAYS
        }
    except (ValueError, OverflowError):
        return ""
    return readings.pop().isoformat() if len(readings) == 1 else ""


def moment(cell: str, day: str) -> float | None:
    """A `time_of_day`. Older files give the time alone, in UTC, on a game's American `day`."""
    if (whole := utc_seconds(cell)) or not (found := _TIME.search(cell)):
        return whole
    hour = int(found[1])
    if half := found[3]:
        hour = hour % 12 + 12 * (half in "pP")
    time = utc_seconds(f"{day}T{hour:02}:{found[2]}")
    return time and time + (hour < _EARLIEST_KICKOFF_HOUR) * 24 * 60 * 60
