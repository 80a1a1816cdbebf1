"""What the table has to say for itself, as codes. Screens word them."""

from typing import Literal

import msgspec

from sideline.football.play import Situation
from sideline.football.ruling import Ruling
from sideline.snap_decisions.events import Event

Code = Literal[
    "skipped",
    "will_skip",
    "dropped",
    "void",
    "corrected",
    "jumped",
    "whistled",
    "shifted",
    "too_late",
    "moved_on",
    "rewound",
    "undone",
    "snapped",
    "no_snap",
    "ruled",
    "untimed",
    "withdrawn",
    "added",
    "tv_set",
]
Aftermath = Literal["game_over", "no_calls", "locks_void", "reopened", "overtime", "sudden_death"]
"""What else came of it. The last three were undone."""


class Gain(msgspec.Struct, frozen=True, array_like=True):
    side: int
    players: int
    actions: int


class Notice(msgspec.Struct, frozen=True, omit_defaults=True):
    code: Code
    at: Situation | None = None
    ruling: Ruling | None = None
    was: Ruling | None = None
    count: int = 0
    seconds: int | None = None
    undone: "Notice | None" = None
    gains: tuple[Gain, ...] | None = None
    """The cards that it moved. With none, it could not have moved any."""
    events: tuple[Event, ...] = ()
    """Of the card game: what went back to hand, and what could not be put right."""
    also: tuple[Aftermath, ...] = ()
