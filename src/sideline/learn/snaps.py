"""The archive's snaps, each with what was known before it."""

from functools import cache
from typing import NamedTuple

from sideline.football.broadcast import Listing
from sideline.football.play import Play, Situation
from sideline.football.tendency import Tendency, with_tendencies


class Snap(NamedTuple):
    listing: Listing
    play: Play
    tendency: Tendency
    after: Situation | None = None
    """The snap that followed, which tells where a turnover ended."""


def is_a_down(play: Play) -> bool:
    """Whether the ball was snapped, with the down, distance and spot all known."""
    situation = play.situation
    known = situation.down and situation.distance and situation.to_goal
    return bool(known) and situation.phase == "scrimmage" and play.kind != "unreadable"


@cache
def archived_snaps() -> tuple[Snap, ...]:
    from sideline.football.sources import archive

    snaps = []
    for listing in archive.listings():
        plays = archive.load(listing.game).plays
        following = [*(play.situation for play in plays[1:]), None]
        for (play, tendency), after in zip(with_tendencies(plays), following, strict=True):
            if is_a_down(play) and play.takes_lock:
                snaps.append(Snap(listing, play, tendency, after))
    return tuple(snaps)
