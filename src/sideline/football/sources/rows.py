"""A source's row, in the terms that all sources share."""

import html
import unicodedata

import msgspec

from sideline.core.text import one_line
from sideline.football.sources.sides import Sides


def tidy(text: str) -> str:
    """A source's words on one line, safe to print, and with each accent joined to its letter."""
    if "&" in text and ";" in text:
        text = html.unescape(html.unescape(text))  # Some feeds escape what was escaped already.
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    return unicodedata.normalize("NFC", one_line(text))


class Spot(msgspec.Struct, frozen=True):
    """Who has the ball, where, and on what down."""

    team: str | None = None
    down: int | None = None
    distance: int | None = None
    to_goal: int | None = None

    @classmethod
    def checked(
        cls, team: str | None, down: int | None, distance: int | None, to_goal: int | None
    ) -> "Spot":
        """Without the placeholders and impossible numbers that sources leave in."""
        if to_goal is not None and not 0 < to_goal < 100:
            to_goal = None
        if down is None or not 1 <= down <= 4:
            return cls(team, None, None, to_goal)
        if distance == 0 or (distance and to_goal and distance > to_goal):
            # Goal to go is often written as a distance of 0.
            distance = to_goal if distance or (to_goal and to_goal <= 40) else None
        return cls(team, down, distance if distance and 0 < distance < 100 else None, to_goal)


class Row(msgspec.Struct, kw_only=True):
    id: str
    text: str
    sides: Sides
    start: Spot
    period: int | None = None
    clock: int | None = None
    score: dict[str, int] | None = None
    """Each team's points before the play, where the source can be believed."""
    score_after: dict[str, int] | None = None
    """Each team's points after a scoring play and its try."""
    end: Spot | None = None
    """Where the source says that the play left the ball."""
    scored: bool | None = None
    """Whether the source says that the play scored."""
    is_play: bool = False
    """The source says that this is a play, so it is never dropped as a comment."""
    snapped_at: float | None = None
    """As the source has it, right or wrong."""
    ended_at: float | None = None
