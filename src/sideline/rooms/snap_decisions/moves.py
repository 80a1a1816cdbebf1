"""What people do at a Snap Decisions table.

A move names the snap, or the `step` of the football, that its screen showed. So one that two
people send at once, or that arrives late, never lands on another play.
"""

from typing import Annotated, Final, Literal

import msgspec
from msgspec import Meta

from sideline.rooms.snap_decisions.options import GameClock, Number
from sideline.rooms.snap_decisions.verdict import Verdict
from sideline.snap_decisions.actions import MoveCards, Settle, SideAction

MOST_DELAY: Final = 600


class _Move(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Choose(_Move, frozen=True, tag="choose"):
    """One of the side's legal actions: a prediction, a card or an answer."""

    snap: Number
    action: SideAction


class SettleCard(_Move, frozen=True, tag="settle_card"):
    """The referee moves cards for one that only shows its text, or is done with it."""

    moved: Number
    """How many moves the screen showed for that card."""
    action: MoveCards | Settle


class Snap(_Move, frozen=True, tag="snap"):
    snap: Number


class NoSnap(_Move, frozen=True, tag="no_snap"):
    """Release a kickoff, an extra point or a dead-ball foul."""

    step: Number


class Show(_Move, frozen=True, tag="show"):
    snap: Number


class Pause(_Move, frozen=True, tag="pause"):
    paused: bool


class RuleByHand(_Move, frozen=True, tag="rule"):
    """Rule the oldest waiting snap or, with none waiting, the open one."""

    step: Number
    verdict: Verdict


class Correct(_Move, frozen=True, tag="correct"):
    snap: Number
    verdict: Verdict


class BackOne(_Move, frozen=True, tag="back"):
    """Take back what `Controls.undoes` names."""

    step: Number


class SkipOne(_Move, frozen=True, tag="skip"):
    """Pass over a play for which nobody tapped Snap."""

    step: Number
    before: Number | None = None
    """The snap that it came before, waiting or ruled. By default, the oldest waiting."""


class Drop(_Move, frozen=True, tag="drop"):
    """A snap, waiting or ruled, was a stray tap. It takes no play."""

    snap: Number


class Void(_Move, frozen=True, tag="void"):
    """The tap came after the snap. The play is used up, and nobody is paid."""

    snap: Number


class TvShows(_Move, frozen=True, tag="tv_shows"):
    """Open the first snap at or after this game clock. Hands-free, it cues a recording there."""

    at: GameClock


class SetDown(_Move, frozen=True, tag="set_down"):
    """What the referee knows of the open snap, when no source does."""

    down: Annotated[int, Meta(ge=1, le=4)] | None = None
    distance: Annotated[int, Meta(ge=1, le=99)] | None = None
    to_goal: Annotated[int, Meta(ge=1, le=99)] | None = None


class AnswerOffer(_Move, frozen=True, tag="answer_offer"):
    offer: Number
    accept: bool


class FinalWhistle(_Move, frozen=True, tag="final_whistle"):
    """The football game is over."""


class SetDelay(_Move, frozen=True, tag="set_delay"):
    """Live: this device watches a TV that far behind the stadium."""

    seconds: Annotated[float, Meta(ge=0, le=MOST_DELAY)]


class WatchTv(_Move, frozen=True, tag="watch_tv"):
    """This device watches another of the room's TVs or, with none, a new one."""

    tv: Number | None = None


class MarkSnap(_Move, frozen=True, tag="mark_snap"):
    """This device's TV is showing a snap or a kick right now."""


class NameSnap(_Move, frozen=True, tag="name_snap"):
    """Live: which snap was marked. A kickoff or a try is down 0."""

    clock: Annotated[int, Meta(ge=0, le=900)]
    down: Annotated[int, Meta(ge=0, le=4)]


class Nudge(_Move, frozen=True, tag="nudge"):
    """This device's TV is a second further behind, or a second less."""

    seconds: Literal[-1, 1]


class SetBreaks(_Move, frozen=True, tag="set_breaks"):
    """Whether the breaks of this device's recording are cut out or skipped."""

    cut: bool


TvMove = SetDelay | WatchTv | MarkSnap | NameSnap | Nudge | SetBreaks
PacingMove = (
    Snap | NoSnap | Show | Pause | RuleByHand | SkipOne | Drop | TvShows | SetDown | AnswerOffer
) | TvMove
Move = Choose | SettleCard | PacingMove | Correct | BackOne | Void | FinalWhistle
