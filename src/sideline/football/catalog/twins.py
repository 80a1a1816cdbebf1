"""One game under two ids: the archive's, and that of its season's file."""

from collections.abc import Hashable

from msgspec.structs import replace

from sideline.football.broadcast import Broadcast, Listing
from sideline.football.sources.times import with_believable_times
from sideline.football.teams import franchise


def meeting(listing: Listing) -> Hashable:
    """What twins have in common."""
    teams = frozenset(franchise(team.code) for team in (listing.away, listing.home))
    return listing.league, listing.date, teams


def with_times_of(twin: Broadcast, game: Broadcast) -> Broadcast:
    """Both have the league's ids for plays. If too few of those match, the game is unchanged."""
    timed = {(play.id, play.situation.period): play for play in twin.plays}
    plays = [
        replace(play, snapped_at=same.snapped_at, ended_at=same.ended_at)
        if (same := timed.get((play.id, play.situation.period)))
        else play
        for play in game.plays
    ]
    merged = replace(game, plays=with_believable_times(plays))
    return merged if merged.has_times else game
