"""The entries of a scorebook: plays that are ruled, and taps that wait for one."""

from typing import Literal

import msgspec

from sideline.football.play import Play, Situation
from sideline.football.ruling import Ruling
from sideline.rooms.snap_decisions.views import Countdown

Stamp = tuple[int, int]
"""Orders calls and snaps: a step of the table, and under hands-free the stadium's time."""
How = Literal["paid", "no_snap", "void", "skipped"]


class RuledPlay(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    snap: int
    play: Play
    ruling: Ruling
    how: How
    row: int | None = None
    """Its key on the tape."""
    awaits_row: bool = False
    """It was ruled ahead of the source."""
    closes: Stamp | None = None
    """When calls for it closed, if that is known."""
    step: int = 0
    """Of the tap that brought it. With none, Back one has nothing of it to take back."""
    tapped: int | None = None
    """On the room's clock."""
    dealt: bool = True
    """It belongs to a card game."""
    by_hand: bool = False
    corrected: bool = False
    overruled: Play | None = None
    """The feed's version, which the referee has turned down."""

    @property
    def pays(self) -> bool:
        return self.how == "paid" and self.closes is not None

    @property
    def uses_up_calls(self) -> bool:
        """Calls made before a kick or a skipped play carry on to the next snap."""
        return self.how in ("paid", "void") or (
            self.how == "no_snap" and self.play.kind == "dead_ball"
        )


class _Tap(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, tag=True):
    step: int


class Lock(_Tap, frozen=True, kw_only=True):
    snap: int
    closes: Stamp
    tapped: int | None = None
    situation: Situation | None = None
    in_air: Countdown | None = None
    """Until its result may show. Hands-free, that is in the stadium's time."""
    shown: bool = False
    """Someone has seen the play to its end, so even a flag need not wait."""
    doubt: Literal["dead_ball", "extra_point", "kickoff"] | None = None
    """The play that came first. The tap may have been for that, so it waits for Show."""
    answered: bool = False
    """It is known to have been for a snap, whatever came first."""
    pregame: int | None = None
    """The Unix time of a tap that came before the feed had begun."""
    void: bool = False
    dealt: bool = True


class NoSnap(_Tap, frozen=True, kw_only=True):
    closes: Stamp | None


class Skip(_Tap, frozen=True, kw_only=True):
    pass


Tap = Lock | NoSnap | Skip
