"""The TVs of a hands-free room. Each is a position in the stadium's time, in milliseconds."""

from typing import Final

import msgspec

from sideline.rooms.log import Fact
from sideline.rooms.snap_decisions.moves import NameSnap
from sideline.snap_decisions.cards import Call

FIRST_TV: Final = 1


class HeldCall(msgspec.Struct, frozen=True, array_like=True):
    seat_id: int
    call: Call
    at: int
    """On the source's clock."""


class Tv(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: int
    devices: tuple[int, ...] = ()
    """A device that no TV names watches the first."""
    delay: int | None = None
    """Behind the source's clock. With none, it is stopped or has never been set."""
    stopped_at: int | None = None
    cued: bool = False
    """It is stopped until someone taps at the next snap."""
    cut: bool = False
    """Its breaks are cut out or skipped."""
    tapped_past: int = 0
    """The latest snap that it was set by. No earlier break stops it."""
    reached: int = 0
    """The last moment of the football that it has shown."""
    left_behind: bool = False
    tap: int | None = None
    """On the source's clock: a tap at a snap that is still to be found."""
    named: NameSnap | None = None
    held: tuple[HeldCall, ...] = ()
    """Calls made before it was set, which its delay will sort into their snaps."""
    awaited_until: int | None = None
    """On the source's clock: it is about to be set, so the table does not run ahead of it."""
    set_by: int | None = None
    """The snap that it was first set by."""

    @property
    def is_set(self) -> bool:
        return self.delay is not None or self.stopped_at is not None


class Tvs(Fact, frozen=True, kw_only=True, omit_defaults=True):
    tvs: tuple[Tv, ...] = (Tv(id=FIRST_TV),)
    era: int = 0
    """The step at which the table last took up the football. Calls are stamped with it."""
    joined: int | None = None
    """Where the table took up the tape. Rows from before then are passed over."""
    table: int = 0
    """The last moment at which the table locked or ruled a play."""
    calls_through: int = 0
    """Calls stamped up to here have reached the table."""
    edited_at: int | None = None
    """When the feed last changed a play that is ruled. No TV hears of that before it gets there."""

    def of(self, device: int | None) -> Tv:
        return next((tv for tv in self.tvs if device in tv.devices), self.tvs[0])

    def by_id(self, id: int) -> Tv:
        return next(tv for tv in self.tvs if tv.id == id)

    def is_behind(self, tv: Tv) -> bool:
        """Whether the table has dealt with football that it has not shown."""
        return tv.reached < self.table
