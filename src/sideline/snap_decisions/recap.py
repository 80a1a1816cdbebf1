"""The story of a game, as data for a screen to draw."""

from collections.abc import Iterable, Sequence
from typing import Final

import msgspec

from sideline.core.game import Outcome
from sideline.football.narration import describe, down_and_distance, game_clock, narrate
from sideline.football.play import Play, Situation
from sideline.football.ruling import Ruling
from sideline.snap_decisions.cards import CALLS, HALF_OF, HALVES, Call, Half, Prediction
from sideline.snap_decisions.chances import chances
from sideline.snap_decisions.game import SnapDecisions
from sideline.snap_decisions.payout import called
from sideline.snap_decisions.state import CardPlay
from sideline.snap_decisions.views import Result, RuledSnap

DOWNS: Final = (1, 2, 3, 4)


class Tally(msgspec.Struct, frozen=True):
    right: int
    made: int


class Boldest(msgspec.Struct, frozen=True):
    """The right call that the coach thought least likely."""

    frame: int
    call: Call
    chance: float


class Caller(msgspec.Struct, frozen=True, kw_only=True):
    """How a side, or the coach, called the game.

    A call counts when it was made and its half was scored. It is judged as it was made:
    Option Play and Shutdown Corner change the cards won, and not the accuracy.
    """

    overall: Tally
    offense: Tally
    defense: Tally
    by_down: tuple[Tally, ...]
    """First down to fourth. A snap with no known down is in none of them."""
    by_call: dict[Call, Tally]
    """By the call that was made."""
    best_streak: int
    """The most right calls in a row. A snap's right call counts before its wrong one."""
    boldest: Boldest | None


class Frame(msgspec.Struct, frozen=True, kw_only=True):
    """One play of the game."""

    snap: int
    situation: Situation
    clock: str
    down: str
    """Such as "3rd & 7 at the NE 42". Empty when nothing is known, as is `clock`."""
    down_and_distance: str = ""
    play: Play
    narration: str
    ruling: Ruling
    overtime: int
    odds: dict[Call, float] | None
    """The coach's, for a snap that was locked and scored."""
    coach: Prediction
    results: tuple[Result, ...]
    cards: tuple[CardPlay, ...]
    """The action cards played between the play before and this one."""
    scores: tuple[int, ...]


class Recap(msgspec.Struct, frozen=True, kw_only=True):
    outcome: Outcome | None
    race: tuple[tuple[int, ...], ...]
    """Each side's score at the deal and after each frame. The last is the final score."""
    sides: tuple[Caller, ...]
    coach: Caller
    frames: tuple[Frame, ...]
    last_cards: tuple[CardPlay, ...]
    """The action cards played after the last frame."""


def recap(game: SnapDecisions) -> Recap:
    """The recap of a finished game, or of a game so far. It holds no secret."""
    cards: list[list[CardPlay]] = [[] for _ in range(len(game.history) + 1)]
    for play in game.card_plays:
        cards[play.after].append(play)
    frames = tuple(_frame(game, past, cards[place]) for place, past in enumerate(game.history))
    sides = range(game.seats)
    standings = [(0,) * game.seats, *(frame.scores for frame in frames)]
    standings[-1] = game.scores
    return Recap(
        outcome=game.outcome,
        race=tuple(tuple(scores[side] for scores in standings) for side in sides),
        sides=tuple(_caller(frames, [f.results[s].prediction for f in frames]) for s in sides),
        coach=_caller(frames, [frame.coach for frame in frames]),
        frames=frames,
        last_cards=tuple(cards[-1]),
    )


def _frame(game: SnapDecisions, past: RuledSnap, cards: Iterable[CardPlay]) -> Frame:
    # A snap may be locked with a kickoff or a false start still on show, so its play knows best.
    situation = past.situation if past.play.situation == Situation() else past.play.situation
    odds, coach = None, Prediction()
    if past.locked and past.ruling.scored:
        odds = chances(situation, past.tendency)
        for half in HALVES:
            coach = coach.calling(max(CALLS[half], key=odds.__getitem__))
    return Frame(
        snap=past.snap,
        situation=situation,
        clock=game_clock(situation),
        down=describe(situation),
        down_and_distance=down_and_distance(situation),
        play=past.play,
        narration=narrate(past.play, game.rules, past.ruling),
        ruling=past.ruling,
        overtime=past.overtime,
        odds=odds and {call: round(chance, 3) for call, chance in odds.items()},
        coach=coach,
        results=past.results,
        cards=tuple(cards),
        scores=past.scores,
    )


class _Made(msgspec.Struct):
    frame: int
    down: int | None
    call: Call
    right: bool
    chance: float


def _caller(frames: Sequence[Frame], predictions: Sequence[Prediction]) -> Caller:
    calls = [
        _Made(place, frame.situation.down, call, call == truth, frame.odds[call])
        for place, (frame, prediction) in enumerate(zip(frames, predictions, strict=True))
        for half in HALVES
        if frame.odds and (call := prediction.on(half)) and (truth := called(frame.ruling, half))
    ]
    streak = best = 0
    for made in sorted(calls, key=lambda made: (made.frame, not made.right)):
        streak = streak + 1 if made.right else 0
        best = max(best, streak)
    bold = min((made for made in calls if made.right), key=lambda m: m.chance, default=None)

    def on(half: Half) -> Tally:
        return _tally(made for made in calls if HALF_OF[made.call] == half)

    return Caller(
        overall=_tally(calls),
        offense=on("offense"),
        defense=on("defense"),
        by_down=tuple(_tally(made for made in calls if made.down == down) for down in DOWNS),
        by_call={call: _tally(made for made in calls if made.call == call) for call in HALF_OF},
        best_streak=best,
        boldest=Boldest(bold.frame, bold.call, bold.chance) if bold else None,
    )


def _tally(calls: Iterable[_Made]) -> Tally:
    rights = [made.right for made in calls]
    return Tally(sum(rights), len(rights))
