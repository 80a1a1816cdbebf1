"""Who plays whom, and when: the part that a summary and a scoreboard have in common."""

import re
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

import msgspec

from sideline.football.broadcast import CalledOff, Listing, Status, Team
from sideline.football.sources.errors import BadSource
from sideline.football.sources.espn.fields import field, items, number, words
from sideline.football.sources.rounds import play_off_round
from sideline.football.teams import team as nfl_team

PRESEASON, POSTSEASON = 1, 3
_CALLED_OFF: dict[str, CalledOff] = {
    "POSTPONED": "postponed",
    "CANCEL": "cancelled",
    "FORFEIT": "cancelled",
    "SUSPENDED": "suspended",
}
_COLOR = re.compile(r"[0-9a-fA-F]{6}")


class Competitor(msgspec.Struct, frozen=True):
    id: str
    team: Team
    place: str
    """A college's name, without its mascot."""


class Header(msgspec.Struct, frozen=True):
    listing: Listing
    away: Competitor
    home: Competitor
    status: Status
    called_off: CalledOff | None
    competition: dict[str, Any]


def read_header(event: dict[str, Any]) -> Header:
    competition = next(iter(items(event, "competitions")), {})
    game = words(event, "id") or words(competition, "id")
    sides = {words(side, "homeAway"): side for side in items(competition, "competitors")}
    if not game or not {"away", "home"} <= sides.keys():
        raise BadSource("The game's header does not give its id and both teams.")
    league, season = _league(event, sides["home"]), number(event, "season", "year")
    away, home = (_competitor(sides[side], league, season) for side in ("away", "home"))
    if away.team.code == home.team.code:
        home = Competitor(
            home.id, msgspec.structs.replace(home.team, code=f"{home.team.code}2"), home.place
        )
    start = words(competition, "date") or words(event, "date")
    day, kickoff = _when(start, timed=field(competition, "timeValid") is not False)
    listing = Listing(
        game=game,
        date=day,
        away=away.team,
        home=home.team,
        round=_round(event, competition, league, season),
        season=season,
        league=league,
        kickoff=kickoff,
    )
    status = field(competition, "status") or field(event, "status")
    called_off = _called_off(status)
    return Header(listing, away, home, _status(status, called_off), called_off, competition)


def _league(event: dict[str, Any], home: dict[str, Any]) -> Literal["nfl", "college"]:
    slug = words(event, "league", "slug").lower()
    uid = words(event, "uid") or words(home, "uid")
    if slug == "college-football" or "~l:23~" in uid:
        return "college"
    if slug in ("", "nfl") and (not uid or "~l:28~" in uid):
        return "nfl"
    raise BadSource(f"This is not an NFL or college football game: {slug or uid!r}.")


def _competitor(side: dict[str, Any], league: str, season: int | None) -> Competitor:
    given = field(side, "team")
    name = words(given, "displayName") or words(given, "location")
    code = words(given, "abbreviation") or name
    if not code:
        raise BadSource("The game's header does not name both teams.")
    known = nfl_team(code if league == "nfl" else "", season)
    team = known
    if league != "nfl" or known.name == code:
        team = Team(
            code=code,
            name=name or code,
            color=_color(words(given, "color"), known.color),
            second_color=_color(words(given, "alternateColor"), known.second_color),
        )
    place = words(given, "location") or name if league == "college" else ""
    return Competitor(words(given, "id") or words(side, "id"), team, place)


def _color(digits: str, otherwise: str) -> str:
    return f"#{digits.upper()}" if _COLOR.fullmatch(digits) else otherwise


def _when(stamp: str, *, timed: bool) -> tuple[str, str]:
    """The day in America, and the kickoff in UTC, where a night game starts on the next day."""
    try:
        start = datetime.fromisoformat(stamp)
        start = start.astimezone(UTC) if start.tzinfo else start
        if not timed or ":" not in stamp:
            return start.date().isoformat(), ""
        return (start - timedelta(hours=8)).date().isoformat(), f"{start:%Y-%m-%dT%H:%MZ}"
    except (ValueError, OverflowError):
        return "", ""


def _round(
    event: dict[str, Any], competition: dict[str, Any], league: str, season: int | None
) -> str:
    stage = number(event, "season", "type")
    week = number(event, "week") or number(event, "week", "number")
    if stage == POSTSEASON:
        notes = [words(note, "headline") for note in items(competition, "notes")]
        note = words(event, "gameNote") or next(iter(notes), "")
        if league == "nfl" and week and "Pro Bowl" not in note:
            return play_off_round(week, season)
        return note or "Post-season"
    if stage == PRESEASON:
        return f"Pre-season week {week - 1}" if week and week > 1 else "Pre-season"
    return f"Week {week}" if week else ""


def _called_off(status: Any) -> CalledOff | None:
    """ESPN gives such a game the state "post", as it does one that was played out."""
    name, completed = words(status, "type", "name"), field(status, "type", "completed")
    if completed is True:
        return None
    if named := next((how for word, how in _CALLED_OFF.items() if word in name), None):
        return named
    unfinished = words(status, "type", "state") == "post" and completed is False
    return "suspended" if unfinished and "FINAL" not in name else None


def _status(status: Any, called_off: CalledOff | None) -> Status:
    state, name = words(status, "type", "state"), words(status, "type", "name")
    if called_off:
        return "playing" if called_off == "suspended" else "pregame"
    if name == "STATUS_HALFTIME":
        return "halftime"
    if state == "post" or field(status, "type", "completed") is True or "FINAL" in name:
        return "final"
    return "pregame" if state == "pre" or name == "STATUS_SCHEDULED" else "playing"
