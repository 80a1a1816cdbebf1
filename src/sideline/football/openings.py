"""Places in the archive where a game is worth joining.

Each is chosen by how it begins and how long it lasts, so that the choice gives away no ending.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Final, Literal

import msgspec

from sideline.football.broadcast import Listing
from sideline.football.narration import yard_line
from sideline.football.play import Play, Situation
from sideline.football.sources import archive

ONE_SCORE: Final = 8
_LATE: Final = 6 * 60
_LONG_DRIVE: Final = 8
"""In snaps."""


class Opening(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    kind: Literal["quarter", "drive", "game"]
    game: str
    title: str
    intro: str
    period: int = 1
    clock: int = 900
    end: int | None = None
    """How many of the game's plays have been made when it is over."""


@cache
def openings() -> list[Opening]:
    return [
        opening
        for listing in archive.listings()
        for opening in _in_a_game(listing, archive.load(listing.game).plays)
    ]


def _in_a_game(listing: Listing, plays: Sequence[Play]) -> Iterator[Opening]:
    game, is_a_bowl = listing.game, listing.round.startswith("Super Bowl")
    title = listing.round if is_a_bowl else f"{listing.season} {listing.round}"
    intro = f"The {listing.away.name} and the {listing.home.name}, from the opening kickoff."
    yield Opening(id=game, kind="game", game=game, title=title, intro=intro)

    fourth = next((play.situation for play in plays if play.situation.period == 4), None)
    if fourth and abs(_lead(fourth)) <= ONE_SCORE:
        intro = f"One quarter to play. {_standing(listing, fourth)}."
        yield Opening(id=f"{game}/4", kind="quarter", game=game, title=title, intro=intro, period=4)

    downs = [(place, play) for place, play in enumerate(plays) if _is_a_down(play)]
    for _, grouped in groupby(downs, lambda down: _possession(down[1])):
        drive = list(grouped)
        at, clock = drive[0][1].situation, drive[0][1].situation.clock or 0
        is_late = (at.period or 0) > 4 or (at.period == 4 and clock <= _LATE)
        snaps = sum(play.takes_lock for _, play in drive)
        if is_late and snaps >= _LONG_DRIVE and -ONE_SCORE <= _lead(at) <= 0:
            when = f"{clock // 60}:{clock % 60:02} to play" if at.period == 4 else "Overtime"
            yield Opening(
                id=f"{game}/{at.period}/{clock}",
                kind="drive",
                game=game,
                title=title,
                intro=f"{when}. {_standing(listing, at)}, and have the ball at {yard_line(at)}.",
                period=at.period or 4,
                clock=clock,
                end=drive[-1][0] + 1,
            )


def _is_a_down(play: Play) -> bool:
    return play.situation.phase == "scrimmage"


def _possession(play: Play) -> object:
    at = play.situation
    return at.offense, at.offense_score, at.defense_score, (at.period or 0) > 4


def _lead(at: Situation) -> int:
    return (at.offense_score or 0) - (at.defense_score or 0)


def _standing(listing: Listing, at: Situation) -> str:
    ours, theirs = sorted((listing.away, listing.home), key=lambda team: team.code != at.offense)
    verb = "lead" if _lead(at) > 0 else "trail" if _lead(at) < 0 else "are tied with"
    return f"The {ours.name} {verb} the {theirs.name}, {at.offense_score} to {at.defense_score}"
