"""What a screen is shown of a Snap Decisions table. Every time is on the room's clock."""

from typing import Literal

import msgspec

from sideline.football.broadcast import Listing
from sideline.football.play import Play, Situation
from sideline.football.ruling import Ruling
from sideline.rooms.snap_decisions import moves
from sideline.rooms.snap_decisions.options import Choices
from sideline.snap_decisions.cards import Half, Prediction
from sideline.snap_decisions.events import Event
from sideline.snap_decisions.views import View

FeedState = Literal[
    "connecting",
    "pregame",
    "needs_clock",
    "following",
    "behind",
    "drifting",
    "halftime",
    "down",
    "final",
]
WaitsFor = Literal["countdown", "show", "feed", "referee", "turn", "result"]
Paced = Literal["hand", "taps", "timer", "auto"]
TvNeeds = Literal["setting", "naming", "feed", "tap"]


class Spot(msgspec.Struct, frozen=True):
    """Where and when a snap is, to check against the TV. What is not known is empty."""

    situation: Situation
    clock: str
    """Such as "Q2 7:41"."""
    down: str
    """Such as "3rd & 7 at the NE 42"."""


class Score(msgspec.Struct, frozen=True):
    away: int
    home: int


class Countdown(msgspec.Struct, frozen=True):
    ends_at: int
    length: int


class Waiting(msgspec.Struct, frozen=True, kw_only=True):
    """A locked snap whose result is not yet shown."""

    snap: int
    spot: Spot | None
    waits_for: WaitsFor
    """`turn` is the snap before it. `result` is the TV's showing of the play and any flag."""
    void: bool
    text: str
    """The source's words for a play that the referee has to rule."""


class Called(msgspec.Struct, frozen=True, kw_only=True):
    """A play that has been shown."""

    snap: int
    clock: str
    down: str
    narration: str
    ruling: Ruling
    how: Literal["paid", "no_snap", "void", "skipped"]
    by_hand: bool
    corrected: bool
    offense: tuple[int, ...]
    """The seats that won an offensive player by it, a seat for each card. So too the next two."""
    defense: tuple[int, ...]
    actions: tuple[int, ...]
    correctable: bool


class Feed(msgspec.Struct, frozen=True):
    state: FeedState
    text: str


class Tv(msgspec.Struct, frozen=True):
    """A rehearsal's pretend TV."""

    state: Literal["lined_up", "snapped", "whistled", "over"]
    clock: str
    down: str
    text: str


class Offer(msgspec.Struct, frozen=True):
    """A correction that the feed suggests, for the referee to accept or dismiss."""

    id: int
    text: str


class Football(msgspec.Struct, frozen=True, kw_only=True):
    snap: int
    """The number of the open snap."""
    step: int
    stage: Literal["open", "in_air", "paused", "over"]
    prompt: str
    """A sentence on what happens next, and who is to do it."""
    next: Spot | None
    """The open snap, unless it would give away a result that is still waiting."""
    spot: Spot | None
    """What the field and the score bug show: the next snap, or else the latest that is known."""
    score: Score | None
    snap_in: Countdown | None
    """By timer."""
    show_in: Countdown | None
    waiting: tuple[Waiting, ...]
    """Oldest first."""
    recent: tuple[Called, ...]
    """Newest first."""
    last_play: Play | None
    """The facts of `recent[0]`, to move the ball by."""
    feed: Feed | None
    tv: Tv | None
    offers: tuple[Offer, ...]


class Line(msgspec.Struct, frozen=True):
    """Something that happened besides a ruling: a card, sudden death, a correction."""

    id: int
    text: str
    event: Event | None


class Standing(msgspec.Struct, frozen=True):
    """A side's part in some finished games."""

    seat_id: int
    name: str
    games: int
    wins: int
    cards: int


class Advice(msgspec.Struct, frozen=True, kw_only=True):
    """The coach's odds for the open snap, each from 0 to 1."""

    run: float
    pass_: float = msgspec.field(name="pass")
    stop: float
    contain: float
    allow: float
    why: str


class Controls(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What this viewer may do now. A move given here is ready to send as it is."""

    snap: moves.Snap | None = None
    no_snap: moves.NoSnap | None = None
    show: moves.Show | None = None
    not_a_snap: moves.Drop | None = None
    """The other answer than `show`, to whether a tap was for the snap after a kick or a foul."""
    mark_snap: moves.MarkSnap | None = None
    pause: moves.Pause | None = None
    back: moves.BackOne | None = None
    undoes: str | None = None
    """What `back` would undo, such as "the final whistle"."""
    skip: moves.SkipOne | None = None
    void: moves.Void | None = None
    final_whistle: moves.FinalWhistle | None = None
    rule: Literal["needed", "optional"] | None = None
    """Whether to show the referee's buttons at once, or to keep them at hand."""
    set_down: bool = False
    tv_shows: bool = False
    referee: bool = False
    """May correct and void recent rulings, drop waiting snaps, answer offers and settle cards."""


class TvView(msgspec.Struct, frozen=True, kw_only=True):
    id: int
    names: tuple[str, ...]
    delay: int | None
    """Seconds behind the stadium, or behind the first of the recordings. None while stopped."""
    is_set: bool
    cut: bool
    left_behind: bool


class Watched(msgspec.Struct, frozen=True, kw_only=True):
    """The TVs of a hands-free game."""

    mine: int
    needs: TvNeeds | None
    """Of this device's TV: a first `mark_snap`, its `name_snap`, the feed, or a `mark_snap`."""
    tap_at: Spot | None
    """The snap or kick that a recording is waiting to be tapped at."""
    recording: bool
    tvs: tuple[TvView, ...]


class Counted(msgspec.Struct, frozen=True):
    """The calls of this side that went to a snap, by their times."""

    snap: int
    prediction: Prediction
    right: tuple[Half, ...] | None
    """As they were made, before any action card. `None` until the play has been shown."""


class ShownOptions(Choices, frozen=True, kw_only=True):
    """The options, with the deck's size in place of its text."""

    own_deck: bool
    deck_size: int


class SnapView(msgspec.Struct, frozen=True, kw_only=True):
    options: ShownOptions
    listing: Listing | None
    football: Football | None
    """`None` in the lobby, as is `game`."""
    game: View | None
    number: int
    """Which of the room's games this is, from 1."""
    of_the_day: int = 1
    card_timer: Countdown | None
    """For `game.public.timer`."""
    lines: tuple[Line, ...]
    """The latest few, oldest first."""
    tally: tuple[Standing, ...]
    """Of all the room's games, the leader first."""
    tally_today: tuple[Standing, ...]
    coach: Advice | None
    controls: Controls
    paced: Paced
    """What really moves the football on, whatever `options.pace` asks for."""
    timed: bool
    """The football has the times that hands-free play needs."""
    watched: Watched | None
    counted: tuple[Counted, ...]
    """Hands-free: for the snap under way, and for the last play."""
