"""What every way of pacing does."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Final, NamedTuple

from sideline.core.errors import IllegalAction
from sideline.football.play import Situation
from sideline.rooms.snap_decisions import moves
from sideline.rooms.snap_decisions.feed import rehearsal
from sideline.rooms.snap_decisions.log.facts import Called
from sideline.rooms.snap_decisions.log.plays import RuledPlay, Stamp
from sideline.rooms.snap_decisions.options import Rehearsal
from sideline.rooms.snap_decisions.scorebook import Scorebook
from sideline.rooms.snap_decisions.views import Controls, Countdown, Feed, Paced, Tv, WaitsFor
from sideline.rooms.table import Actor, Company, Late, Now
from sideline.snap_decisions.cards import Call

MOST_RECENT: Final = 6


class Unshown(NamedTuple):
    """A snap whose calls are locked, and whose result is still to come."""

    snap: int
    situation: Situation | None
    waits_for: WaitsFor
    void: bool = False
    text: str = ""


class Sight(NamedTuple):
    """The football as far as one screen may know it."""

    open: int
    over: bool
    paused: bool
    next: Situation | None
    waiting: Sequence[Unshown]
    shown: Sequence[RuledPlay]
    """The latest few, oldest first."""
    prompt: str
    feed: Feed | None
    tv: Tv | None = None
    snap_in: Countdown | None = None
    show_in: Countdown | None = None

    @property
    def in_air(self) -> bool:
        return any(one.waits_for == "countdown" for one in self.waiting)


class Pacing(ABC):
    """It lasts for one decision or one view, and keeps all that it knows in the scorebook."""

    name: ClassVar[Paced]
    bots_may_miss_snaps: ClassVar[bool] = False

    def __init__(self, book: Scorebook, company: Company, now: Now) -> None:
        self.book = book
        self.company = company
        self.now = now

    # Deciding

    @abstractmethod
    def act(self, actor: Actor, move: moves.PacingMove) -> None: ...

    @abstractmethod
    def advance(self) -> None:
        """Do all that follows from a change, or from the time."""

    @abstractmethod
    def deadline(self) -> int | None: ...

    @abstractmethod
    def take_in_edits(self) -> None:
        """The tape has changed."""

    @abstractmethod
    def resume(self) -> None:
        """A game is starting from the lobby, where the football stood still."""

    def keep_time(self) -> None:
        """The card game has caught up, so a countdown that depends on it can be set."""
        if self.book.beat.next_play:
            self.book.set_beat(next_play=None)

    def hold_calls_open(self, snap: int) -> None:
        """Refuse a call or a card that was meant for an earlier snap."""
        if snap != self.book.place.open:
            raise Late("Too late: the ball has been snapped.")

    def call(self, actor: Actor, seat_id: int, call: Call) -> None:
        self.book.state.note(Called(seat_id, call, (self.book.place.step, 0)))

    def _pause_the_rehearsal(self, paused: bool) -> None:
        if not isinstance(self.book.options.source, Rehearsal):
            raise IllegalAction("Only a replay by timer or a rehearsal can be paused.")
        self.book.set_beat(paused=paused)

    # For the dealer

    @property
    def in_air(self) -> bool:
        return any(lock.in_air for lock in self.book.locks)

    @property
    def paused(self) -> bool:
        return self.book.beat.paused and rehearsal.is_rehearsing(self.book)

    @property
    @abstractmethod
    def situation(self) -> Situation | None:
        """Of the open snap, unless it would give away a result that is still to be shown."""

    @property
    def calls_until(self) -> Stamp | None:
        """Calls from here on are a secret from the table."""
        return None

    def seen_at(self, closes: Stamp) -> int | None:
        """For `Lock.seen`."""
        return None

    def before_a_move(self, moves: int) -> None:
        """The card game has taken this many, and is about to take another."""
        return

    # For screens

    @abstractmethod
    def sight(self, tv: int) -> Sight: ...

    @abstractmethod
    def controls(self, tv: int, *, snapper: bool, referee: bool) -> Controls: ...
