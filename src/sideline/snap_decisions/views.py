"""What a seat is shown. `View.public` is one object, shared by every seat."""

from typing import Literal

import msgspec

from sideline.core.game import Outcome
from sideline.football.play import Play, Situation
from sideline.football.ruling import DefenseCall, OffenseCall, Ruling
from sideline.football.tendency import Tendency
from sideline.snap_decisions.actions import SideAction
from sideline.snap_decisions.cards import Card, CardKind, Half, Prediction
from sideline.snap_decisions.events import Cause, Moved
from sideline.snap_decisions.rules import HouseRules

Stage = Literal["open", "in_air", "last_call", "over"]


class Timer(msgspec.Struct, frozen=True):
    """A countdown for whoever keeps time, who sends `TimeUp` at its end."""

    key: str
    """Changes when a new countdown starts."""
    seconds: int
    kind: Literal["answer", "study", "last_call", "settle"]


class Shown(msgspec.Struct, frozen=True):
    """A side's prediction as the others see it."""

    offense: OffenseCall | Literal["hidden"] | None = None
    defense: DefenseCall | Literal["hidden"] | None = None


class SideView(msgspec.Struct, frozen=True, kw_only=True):
    score: int
    """Player cards held, plus `banked`."""
    offense: int
    defense: int
    actions: int
    banked: int
    """Player cards that were counted and then went back for overtime."""
    playing: bool
    """False for a side that is left out of overtime."""
    prediction: Shown
    """For the open snap."""


class PileView(msgspec.Struct, frozen=True):
    cards: int
    sudden_death: tuple[int, ...]
    """The sides still in it. Empty when the pile is in normal play."""


class WaitingSnap(msgspec.Struct, frozen=True):
    """Locked, and not yet paid."""

    snap: int
    situation: Situation
    predictions: tuple[Shown, ...]
    ruling: Ruling | None
    """Set when the play is known and only a pending card or a last call delays its pay."""


class Result(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How one side did on a snap. Fields at their default are left out of the JSON."""

    prediction: Prediction = Prediction()
    right: tuple[Half, ...] = ()
    """After action cards have had their say."""
    face_down: tuple[Half, ...] = ()
    """Its sudden-death guesses."""
    cards: tuple[str, ...] = ()
    """The "next scored snap" cards that were spent on it."""
    offense: int = 0
    """Cards won, as are `defense` and `actions`."""
    defense: int = 0
    actions: int = 0
    doubles: bool | None = None
    """For a beginner: whether a right call on this snap counts for both halves."""


class RuledSnap(msgspec.Struct, frozen=True, kw_only=True):
    snap: int
    play: Play
    ruling: Ruling
    situation: Situation
    """As it was lined up."""
    tendency: Tendency
    locked: bool
    """False for a play that paid no prediction."""
    overtime: int
    results: tuple[Result, ...]
    scores: tuple[int, ...]
    """Once it was paid."""


class Link(msgspec.Struct, frozen=True):
    """A card in the chain."""

    side: int
    card: Card
    hits: tuple[int, ...]
    answering: tuple[int, ...]
    """The sides that may still answer it, once it is on top."""
    pile: Half | None = None


class Study(msgspec.Struct, frozen=True):
    """`side` is choosing from the action cards of `target`."""

    side: int
    target: int
    card: Card


class Bound(msgspec.Struct, frozen=True):
    """A card that waits for the next scored snap of `side`."""

    side: int
    card: Card
    by: int
    after: int
    """It binds only to snaps locked later than this many locks into the game."""
    move: int = 0
    """The move at which it resolved."""


class Unsettled(msgspec.Struct, frozen=True):
    """A card that only shows its text. It stood, and lies on the table until it is settled."""

    number: int
    """Its place among the cards played in this game."""
    side: int
    card: Card
    hits: tuple[int, ...]
    moved: tuple[Moved, ...] = ()
    """What the referee has moved for it so far."""


class Public(msgspec.Struct, frozen=True, kw_only=True):
    move: int
    """How many actions the game has accepted."""
    stage: Stage
    rules: HouseRules
    situation: Situation | None
    """Of the open snap, once it is lined up."""
    tendency: Tendency
    sides: tuple[SideView, ...]
    offense: PileView
    defense: PileView
    deck: int
    discards: int
    waiting: tuple[WaitingSnap, ...]
    """Oldest first."""
    last: RuledSnap | None
    chain: tuple[Link, ...]
    """The card played first comes first; the last is the one to answer."""
    study: Study | None
    bound: tuple[Bound, ...]
    timer: Timer | None
    """`None` also while the ball is in the air, which suspends it."""
    to_act: tuple[int, ...]
    overtime: int
    """0 in regulation, then 1, 2 and so on."""
    overtime_snaps_left: int
    football_over: bool
    outcome: Outcome | None
    unsettled: tuple[Unsettled, ...] = ()
    """Oldest first."""


class Held(msgspec.Struct, frozen=True):
    """An action card in hand."""

    card: Card
    copies: int
    why_not: str | None
    """Why it cannot be played now. `None` when `legal` has a way to play it."""


class Change(msgspec.Struct, frozen=True):
    """A card that this side won or lost, which nobody else is told."""

    move: int
    won: bool
    kind: CardKind
    name: str
    """A position, or an action card's name."""
    cause: Cause
    other: int | None
    """The side that it came from or went to."""


class Mine(msgspec.Struct, frozen=True, kw_only=True):
    prediction: Prediction
    to_call: tuple[Half, ...]
    """The halves not called since the snap was last lined up."""
    face_down: tuple[Half, ...]
    """The halves in which this side is in sudden death."""
    waiting: tuple[Prediction, ...]
    """One for each of `Public.waiting`."""
    hand: tuple[Held, ...]
    offense: tuple[str, ...]
    """Player cards, by position."""
    defense: tuple[str, ...]
    studying: tuple[Card, ...]
    """The hand that this side is choosing from."""
    changes: tuple[Change, ...]
    """The latest few, oldest first."""
    cards_played: int
    """Since the last play was paid."""


class View(msgspec.Struct, frozen=True):
    seat: int | None
    public: Public
    mine: Mine | None
    """`None` for a spectator."""
    legal: tuple[SideAction, ...]
