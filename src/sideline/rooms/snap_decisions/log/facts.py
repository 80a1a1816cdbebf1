"""What a Snap Decisions table logs. Times are on the room's clock, unless they say otherwise."""

from typing import Any

import msgspec

from sideline.football.broadcast import Listing, Status
from sideline.football.play import Play, Situation
from sideline.rooms.log import Fact
from sideline.rooms.snap_decisions.log.notices import Notice
from sideline.rooms.snap_decisions.log.plays import RuledPlay, Stamp, Tap
from sideline.rooms.snap_decisions.log.tvs import Tvs
from sideline.rooms.snap_decisions.options import GameClock, Options
from sideline.rooms.snap_decisions.views import Countdown
from sideline.rooms.table import FinishedGame
from sideline.snap_decisions.actions import Action
from sideline.snap_decisions.cards import Call
from sideline.snap_decisions.events import Event

# The host's choices


class OptionsChosen(Fact, frozen=True):
    options: Options
    """Without the deck's text."""


class DeckChosen(Fact, frozen=True):
    text: str | None
    """`None` for what was then the standard deck."""
    tables: dict[str, Any]


class FootballChosen(Fact, frozen=True):
    """It begins a new tape."""

    listing: Listing | None = None
    file: str | None = None
    """The digest of a finished game's plays."""
    on_tape: bool = False
    """Those are all on the tape from the start."""


# The tape


class Row(msgspec.Struct, frozen=True, array_like=True):
    """A play under the room's own key, which outlasts the feed's edits and new ids."""

    key: int
    play: Play
    heard: int | None = None
    """When it came, unless it was part of a backlog."""


class Spliced(Fact, frozen=True):
    """The tape keeps its first `keep` rows, and `rows` follow. A bare key is a row unchanged."""

    keep: int
    rows: tuple[int | Row, ...]


class FeedState(Fact, frozen=True, omit_defaults=True):
    status: Status | None = None
    """`None` until the source has been heard from."""
    upcoming: Situation | None = None
    trouble: str | None = None
    timed: bool = False
    """Its snaps have times that a TV can be followed by."""


# The scorebook


class Played(Fact, frozen=True):
    """The first `keep` plays stand, and these follow."""

    keep: int
    plays: tuple[RuledPlay, ...]


class Tapped(Fact, frozen=True):
    taps: tuple[Tap, ...]


class Passed(Fact, frozen=True, omit_defaults=True):
    """Rows that the room has gone past without ruling, and rows that are ahead of it again."""

    rows: tuple[int, ...] = ()
    again: tuple[int, ...] = ()


class Place(Fact, frozen=True, kw_only=True, omit_defaults=True):
    """Where the room is in the football."""

    open: int = 1
    """The number of the open snap."""
    last_snap: int = 1
    step: int = 1
    """Changes with every tap and ruling, so that a move can name the state it was meant for."""
    first_of_game: int = 0
    """How many plays belong to earlier card games."""
    first_of_tape: int = 0
    """How many belong to other football."""
    checked: int = 0
    """How many there were when the referee last set the room by the TV."""
    barriers: tuple[Stamp, ...] = ()
    """No call carries on past one of these."""
    floor: GameClock | None = None
    """Where the TV was said to be, until the feed gets that far."""
    lost: bool = False
    """The feed was joined in mid-game, and nobody has said where the TV is."""
    rejoining: bool = False
    """The room has not listened to the feed since it went to the lobby."""
    whistled: bool = False
    entered: Situation | None = None
    """The open snap, as far as the referee has given it."""
    in_dispute: bool = False
    """The plays may no longer agree with the tape."""


class Undo(msgspec.Struct, frozen=True, kw_only=True):
    """The scorebook as it was before one of the referee's steps."""

    notice: Notice
    step: int
    played: Played
    taps: tuple[Tap, ...]
    passed: tuple[int, ...]
    place: Place


class Undoable(Fact, frozen=True):
    """Of the steps that can be undone, those from `start` to `stop` remain, and `new` follow."""

    start: int
    stop: int
    new: tuple[Undo, ...]


class Called(Fact, frozen=True, omit_defaults=True):
    seat_id: int
    call: Call
    stamp: Stamp
    tv: int | None = None


# Time


class LastTap(msgspec.Struct, frozen=True, array_like=True):
    at: int
    named: int
    """The snap, or the step, that it was for."""
    device: int | None = None


class Beat(Fact, frozen=True, kw_only=True, omit_defaults=True):
    """The timing of taps, of a replay's timer and of a rehearsal."""

    snap: LastTap | None = None
    no_snap: LastTap | None = None
    dealt_with: bool = False
    """Something has been done since the last Snap."""
    paused: bool = False
    next_play: Countdown | None = None
    next_play_step: int = 0
    rehearsed: int = 0
    """Milliseconds of the rehearsal, at `rehearsing_since` or when it stopped."""
    rehearsing_since: int | None = None
    deal_failed: int | None = None
    """When the next game was due, and too few were left to deal it to."""


class CardTimer(Fact, frozen=True):
    key: str | None = None
    countdown: Countdown | None = None


# The card games


class Dealt(Fact, frozen=True):
    setup: dict[str, Any]
    seed: str
    since: Stamp = (0, 0)
    """Calls from before this are of no more use."""
    keep: int = 0
    """How many earlier games some TV has yet to see the end of."""


class Moved(Fact, frozen=True):
    seat: int
    action: Action


class Marked(Fact, frozen=True):
    """How far the football had got, in the stadium's time, when the game took its later moves."""

    moves: int
    """How many it had taken before them."""
    era: int
    table: int
    fastest: int


class Said(Fact, frozen=True, omit_defaults=True):
    id: int
    notice: Notice | None = None
    event: Event | None = None


class Finished(Fact, frozen=True):
    game: FinishedGame
    at: int = 0


class Reopened(Fact, frozen=True):
    pass


class MadeFinal(Fact, frozen=True):
    pass


class PutAway(Fact, frozen=True):
    pass


SnapFact = (
    OptionsChosen
    | DeckChosen
    | FootballChosen
    | Spliced
    | FeedState
    | Played
    | Tapped
    | Passed
    | Place
    | Undoable
    | Called
    | Beat
    | Tvs
    | CardTimer
    | Dealt
    | Moved
    | Marked
    | Said
    | Finished
    | Reopened
    | MadeFinal
    | PutAway
)
