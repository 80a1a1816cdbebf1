"""ESPN's game summaries and scoreboards, for the NFL and college. The format is unofficial."""

import json
from contextlib import suppress

import msgspec

from sideline.football.broadcast import Broadcast, Fixture, Listing
from sideline.football.sources.errors import BadSource
from sideline.football.sources.espn.drives import read_rows
from sideline.football.sources.espn.fields import items, unwrap
from sideline.football.sources.espn.header import read_header
from sideline.football.sources.espn.upcoming import upcoming
from sideline.football.sources.plays import read_plays

__all__ = ["read_scoreboard", "read_summary"]


def read_summary(data: bytes | str) -> Broadcast:
    """One game: finished, under way or not yet started."""
    summary = unwrap(data)
    if not isinstance(summary.get("header"), dict):
        if "events" in summary:
            raise BadSource("This is an ESPN scoreboard, which has no plays. Use a game's summary.")
        raise BadSource("The JSON is not an ESPN game summary: it has no 'header'.")
    header = read_header(summary["header"])
    rows = read_rows(summary, header)
    plays = read_plays(rows, in_college=header.listing.league == "college")
    after = None
    status = "playing" if plays and header.called_off else header.status
    if plays:
        end = next(row.end for row in reversed(rows) if row.id == plays[-1].id)
        after = upcoming(plays[-1], end, header)
    return Broadcast(listing=header.listing, plays=plays, status=status, upcoming=after)


def trimmed(data: bytes) -> str:
    """A summary without its articles, odds and box score."""
    summary = unwrap(data)
    return json.dumps({part: summary.get(part) for part in ("header", "drives")})


def read_scoreboard(data: bytes | str) -> list[Listing]:
    """The games of a scoreboard, each with its status and never its score."""
    return [fixture.listing for fixture in read_fixtures(data)]


def read_fixtures(data: bytes | str) -> list[Fixture]:
    scoreboard = unwrap(data)
    if not isinstance(scoreboard.get("events"), list):
        raise BadSource("The JSON is not an ESPN scoreboard: it has no 'events'.")
    fixtures = []
    for event in items(scoreboard, "events"):
        # A game whose teams are not settled must not hide the others.
        with suppress(BadSource):
            header = read_header(event)
            listing = msgspec.structs.replace(header.listing, status=header.status)
            fixtures.append(Fixture(listing, header.status, header.called_off))
    return fixtures
