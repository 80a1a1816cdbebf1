"""What a screen shows of a Quick Count table. Pairs are by side, and a seat's side is seat % 2."""

from collections.abc import Sequence

import msgspec

from sideline.core import Outcome
from sideline.quick_count import (
    Action,
    Card,
    Discard,
    Drive,
    Event,
    HouseRules,
    Play,
    Try,
    View,
    describe,
    play_of,
    quarter_name,
    touchdown_in_hand,
    why_not,
)
from sideline.quick_count.actions import EXTRA_POINT, FLAG, GO_FOR_TWO, PICK_DECK, PICK_PILE
from sideline.quick_count.deck import copies_in
from sideline.quick_count.events import Discarded, Played
from sideline.quick_count.rules import side_of
from sideline.quick_count.tries import chance_of
from sideline.quick_count.views import Phase
from sideline.quick_count.wording import what_it_takes
from sideline.rooms.quick_count.moves import Arm

RECENT_LINES = 10


class ShownOptions(msgspec.Struct, frozen=True, kw_only=True):
    """The options, with the deck's size in place of its text."""

    players: int | None
    rules: HouseRules
    own_deck: bool
    deck_size: int
    beat_seconds: int
    turn_seconds: int | None
    stand_in: bool
    hints: bool


class Line(msgspec.Struct, frozen=True):
    """A line of the play-by-play, numbered from 0 in each game."""

    number: int
    text: str
    event: Event


class TryOnOffer(msgspec.Struct, frozen=True):
    action: Try
    takes: str
    """The cards that decide it, in words."""
    percent: int
    """How much of the whole deck makes it good. Counting cards is left to the players."""


class Scene(msgspec.Struct, frozen=True, kw_only=True):
    """What lies face up."""

    phase: Phase
    turn: int
    quarter: int
    clock: str
    deck_left: int
    top: Card | None
    pile_size: int
    hand_sizes: tuple[int, ...]
    drives: tuple[Drive, ...]
    scored: Drive | None
    """The drive that the side whose turn it is has just scored with."""
    tries: list[TryOnOffer] = []
    """What the scorer is choosing from."""
    awaiting_kickoff: list[int] = []
    """The sides whose next turn opens with one, unless they play first."""
    scores: tuple[int, ...]
    by_quarter: tuple[tuple[int, ...], ...]
    lines: list[Line]
    outcome: Outcome | None


class BeatView(msgspec.Struct, frozen=True):
    """People have a moment to throw the penalty card on `play` or, with none, to call."""

    asked: tuple[int, ...]
    play: Play | None
    opened: int
    ends_at: int | None


class Pace(msgspec.Struct, frozen=True, kw_only=True):
    game: int
    """The game's number in the room, from 1."""
    of_the_day: int = 1
    step: int
    beat: BeatView | None
    turn_ends: int | None
    bot_seats: tuple[int, ...]
    """The seats that bots are playing now, stand-ins among them."""
    timed_out: int | None = None
    """The seat whose time ran out, until someone else moves."""


class Held(msgspec.Struct, frozen=True):
    card: Card
    play: Action
    """What playing it means. Either half of a pass plays both."""
    why_not_play: str | None
    why_not_discard: str | None


class Hand(msgspec.Struct, frozen=True, kw_only=True):
    """What only one seat sees."""

    seat: int
    cards: list[Held]
    legal: tuple[Action, ...]
    why_not_deck: str | None = None
    why_not_pile: str | None
    touchdown: tuple[Action, ...]
    """The plays that would score a touchdown now, if there are any."""
    flaggable: Play | None
    """The play that the penalty card would cancel now."""
    armed: Arm
    answer: Action | None
    """What this seat will do when the beat ends."""


class QuickView(msgspec.Struct, frozen=True, kw_only=True):
    options: ShownOptions
    wins: tuple[int, ...]
    """Games won in this room, for each seat."""
    wins_today: tuple[int, ...]
    scene: Scene | None = None
    pace: Pace | None = None
    hand: Hand | None = None
    game: View | None = None
    """The library's view, for a member that joined as a program."""


def lines_of(events: Sequence[Event], names: Sequence[str], first: int = 0) -> list[Line]:
    return [
        Line(number, describe(event, names), event)
        for number, event in enumerate(events[first:], first)
    ]


def scene_of(view: View, events: Sequence[Event], lines: list[Line]) -> Scene:
    """`events` are all the game's so far, and `lines` the part of the play-by-play to show."""
    return Scene(
        phase=view.phase,
        turn=view.turn,
        quarter=view.quarter,
        clock=quarter_name(view.quarter),
        deck_left=view.deck_left,
        top=view.top,
        pile_size=len(view.pile),
        hand_sizes=view.hand_sizes,
        drives=view.drives,
        scored=_scored(view, events),
        tries=_tries(view) if view.phase == "try" else [],
        awaiting_kickoff=[side for side in view.kickoff_due if view.awaits_kickoff(side)],
        scores=view.scores,
        by_quarter=view.by_quarter,
        lines=lines,
        outcome=view.outcome,
    )


def _tries(view: View) -> list[TryOnOffer]:
    if not view.deck_left:
        return [TryOnOffer(EXTRA_POINT, "The deck is out, so it can't miss", 100)]
    deck = view.deck
    return [
        TryOnOffer(
            one, what_it_takes(one, deck), round(100 * chance_of(one, deck, copies_in(deck)))
        )
        for one in (EXTRA_POINT, GO_FOR_TWO)
    ]


def _scored(view: View, events: Sequence[Event]) -> Drive | None:
    latest = view.latest[side_of(view.turn)]
    if latest is None or not latest.play.points:
        return None
    last = next(event for event in reversed(events) if isinstance(event, Played | Discarded))
    if isinstance(last, Discarded):
        return None
    play = latest.play
    return Drive((*latest.drive_before.plays, play), play.start + play.yards)


def hand_of(view: View, armed: Arm, answer: Action | None) -> Hand:
    assert view.seat is not None
    latest = view.latest[1 - view.side]
    return Hand(
        seat=view.seat,
        cards=[_held(view, card) for card in view.hand],
        legal=view.legal,
        why_not_deck=why_not(view, PICK_DECK),
        why_not_pile=why_not(view, PICK_PILE),
        touchdown=touchdown_in_hand(view) if view.legal else (),
        flaggable=latest.play if latest and FLAG in view.legal else None,
        armed=armed,
        answer=answer,
    )


def _held(view: View, card: Card) -> Held:
    play = play_of(card)
    # Out of the play step, one reason holds for everything, and the screen gives it.
    if view.phase != "play" or not view.legal:
        return Held(card, play, None, None)
    return Held(card, play, why_not(view, play), why_not(view, Discard(card)))
