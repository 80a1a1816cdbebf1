"""What a feed is asked for, and what it answers."""

from typing import Literal, NamedTuple

from sideline.core.errors import SidelineError
from sideline.football.broadcast import Broadcast

League = Literal["nfl", "college"]
Stage = Literal["pre", "regular", "post"]


class LiveGame(NamedTuple):
    league: League
    game: str


class Week(NamedTuple):
    """As ESPN counts: each stage from 1, with the Super Bowl in week 5 and all bowls in week 1."""

    season: int
    stage: Stage
    number: int


class FeedError(SidelineError):
    """The feed failed, or sent nonsense."""

    def __init__(self, reason: str, retry_after: float = 0) -> None:
        super().__init__(reason)
        self.retry_after = retry_after


Report = Broadcast | FeedError
