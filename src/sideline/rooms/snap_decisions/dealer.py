"""Keeping the card game in step with the scorebook, and saying what came of it."""

from collections.abc import Callable, Sequence
from typing import Final

from msgspec.structs import replace

from sideline.core.game import TABLE
from sideline.football.narration import game_clock
from sideline.football.play import Play, Situation
from sideline.football.tendency import Tendency
from sideline.rooms.snap_decisions.log import facts
from sideline.rooms.snap_decisions.log.calls import NO_CALLS, predictions
from sideline.rooms.snap_decisions.log.notices import Aftermath, Gain, Notice
from sideline.rooms.snap_decisions.log.plays import RuledPlay, Stamp
from sideline.rooms.snap_decisions.pacing.base import Pacing
from sideline.snap_decisions import SnapDecisions, actions, describe, events
from sideline.snap_decisions.actions import Stated
from sideline.snap_decisions.cards import HALVES, Call, Prediction
from sideline.snap_decisions.snaps import Due, LockedSnap
from sideline.snap_decisions.views import Public

MOST_MOVES_TOLD: Final = 4
_UNSCORED: Final = Play(kind="dead_ball")
_SECOND_HALF: Final = Situation(phase="kickoff", period=3)
"""So that a game of a quarter or a half is counted before the break, and not after it."""
_MAY_MOVE_CARDS: Final = ("corrected", "void", "withdrawn", "added")
_CAVEATS: Final = (events.Stands, events.CardsReturned, events.MovesUndone)

StandIn = Callable[[int], Sequence[Call]]
"""The calls that a side's bot would make now, or none if people play it."""


class Dealer:
    """The scorebook is the truth. New plays are dealt in order, and other changes restated."""

    def __init__(self, pacing: Pacing, game: SnapDecisions, stand_in: StandIn) -> None:
        self._pacing = pacing
        self._book = pacing.book
        self._state = pacing.book.state
        self._game = game
        self._stand_in = stand_in
        self._seat_ids = [seat.id for seat in pacing.company.seats]

    def play(self, seat: int, action: actions.Action) -> None:
        self._tell(self._send(action, seat))

    def catch_up(self, unchanged: int) -> None:
        """The first `unchanged` plays are as they were when it last did."""
        book, game, first = self._book, self._game, self._book.place.first_of_game
        places = [n for n in range(first, len(book.plays)) if book.plays[n].dealt]
        dues = game.dues
        keep = min(len(dues), sum(place < unchanged for place in places))
        ruled = [self._stated(place) for place in places[keep:]]
        while ruled and keep < len(dues) and _tells_of(dues[keep], ruled[0]):
            keep, ruled = keep + 1, ruled[1:]
        waiting = self._waiting()
        if game.outcome and not self._reopens(keep, ruled):
            self._tell_notices(book.take_notices())
        elif keep < len(dues) or not self._follows_on([*ruled, *waiting]):
            flying = [
                one
                for one in waiting[-1:]
                if book.locks[-1].in_air and one.snap == book.locks[-1].snap
            ]
            self._restate(keep, (*ruled, *waiting[: len(waiting) - len(flying)]))
            for one in flying:  # Only a lock puts the ball in the air.
                self._lock(one)
        else:
            self._tell_notices(book.take_notices())
            self._deal_on(ruled, waiting)
        if game.outcome is None and not game.snaps.whistled:
            self._open_the_next_snap()

    # What the scorebook says

    def _stated(self, place: int) -> Stated:
        ruled = self._book.plays[place]
        calls = self._calls(place, ruled.closes) if ruled.pays else None
        # A play that nobody has read keeps its calls, so that a correction can pay them.
        play = _UNSCORED if ruled.play.kind == "unreadable" else ruled.play
        return Stated(ruled.snap, calls, play, ruled.ruling, self._tendency(ruled))

    def _waiting(self) -> list[Stated]:
        book = self._book
        locks = [lock for lock in book.locks if lock.dealt and not lock.void]
        return [Stated(lock.snap, self._calls(len(book.plays), lock.closes)) for lock in locks]

    def _calls(self, place: int, closes: Stamp | None) -> tuple[Prediction, ...]:
        made = self._state.calls.between(self._book.calls_since(place, closes), closes)
        return predictions(made, self._seat_ids, self._game.rules.beginners)

    def _tendency(self, ruled: RuledPlay) -> Tendency:
        tape = self._book.tape
        place = tape.order.index(ruled.row) if ruled.row in tape.order else self._book.rows_behind
        return tape.tendency(ruled.play.situation.offense, place)

    def _reopens(self, keep: int, ruled: Sequence[Stated]) -> bool:
        game = self._game
        whistle_is_undone = game.snaps.whistled and (bool(ruled) or not self._book.over)
        return not self._state.final and (keep < len(game.history) or whistle_is_undone)

    def _follows_on(self, snaps: Sequence[Stated]) -> bool:
        held = self._game.snaps
        if held.whistled:
            return self._book.over and not snaps
        locks = [(one.snap, one.predictions) for one in snaps if one.predictions is not None]
        return locks[: len(held.waiting)] == [(one.snap, one.predictions) for one in held.waiting]

    # Dealing on

    def _deal_on(self, ruled: Sequence[Stated], waiting: Sequence[Stated]) -> None:
        game = self._game
        # Every lock comes first, since it was made before any of these results was known.
        locks = [one for one in (*ruled, *waiting) if one.predictions is not None]
        for one in locks[len(game.waiting) :]:
            self._lock(one)
        for one in ruled:
            if game.outcome is None and one.play:
                self._rule(actions.Rule(one.snap, one.play, one.ruling))
        if self._book.over and game.outcome is None and not game.snaps.whistled:
            self.play(TABLE, actions.Whistle())

    def _rule(self, rule: actions.Rule) -> None:
        happened = self._send(rule)
        if self._open_calls() != (NO_CALLS,) * self._game.seats:  # Some were made since the foul.
            happened = [one for one in happened if not isinstance(one, events.PredictionsReset)]
        self._tell(happened)

    def _lock(self, one: Stated) -> None:
        assert one.predictions is not None
        book, lock = self._book, self._book.find_lock(one.snap)
        closes = lock.closes if lock else book.plays[book.find(one.snap)].closes
        assert closes is not None
        held = self._game.snaps
        known = (one.play.situation if one.play else lock and lock.situation) or Situation()
        lined_up = held.situation if held.in_air is None else None
        # Hands-free, a snap is lined up with the game clock of the play before it.
        is_right = lined_up and (known.period is None or game_clock(known) == game_clock(lined_up))
        if not is_right and self._game.outcome is None:
            self.play(TABLE, actions.LineUp(book.as_seen(known), one.tendency))
        if self._game.outcome:  # Its quarter or half is over.
            return
        self._show_calls(one.predictions)
        if self._pacing.bots_may_miss_snaps and set(one.predictions) != {NO_CALLS}:
            self._call_for_bots(one.predictions, closes)
        self._send(actions.Lock(one.snap, self._pacing.seen_at(closes)))

    def _call_for_bots(self, made: Sequence[Prediction], closes: Stamp) -> None:
        for side, prediction in enumerate(made):
            for call in self._stand_in(side) if prediction == NO_CALLS else ():
                stamp = closes[0], closes[1] - 1
                self._state.note(facts.Called(self._seat_ids[side], call, stamp))
                self._send(actions.Predict(call), side)

    def _open_the_next_snap(self) -> None:
        held, pacing = self._game.snaps, self._pacing
        if pacing.in_air and held.in_air is not None:
            return
        situation = pacing.situation or Situation()
        at_halftime = self._state.feed.status == "halftime" and self._book.row is None
        if at_halftime and self._game.rules.length != "piles":
            situation = _SECOND_HALF
        tendency = self._book.tape.tendency(situation.offense, self._book.rows_behind)
        if (held.in_air, held.situation, held.tendency) != (None, situation, tendency):
            self.play(TABLE, actions.LineUp(situation, tendency))
        if self._game.outcome is None:
            self._show_calls(self._open_calls())

    def _open_calls(self) -> tuple[Prediction, ...]:
        made = self._state.calls.between(self._book.open_since, self._pacing.calls_until)
        return predictions(made, self._seat_ids, self._game.rules.beginners)

    def _show_calls(self, wanted: tuple[Prediction, ...]) -> None:
        game = self._game
        if tuple(game.snaps.predictions) == wanted:
            return
        changes = [
            (side, new.on(half))
            for side, (old, new) in enumerate(zip(game.snaps.predictions, wanted, strict=True))
            for half in HALVES
            if old.on(half) != new.on(half)
        ]
        if all(call and game.may_predict(side) for side, call in changes):
            for side, call in changes:
                assert call is not None
                self._send(actions.Predict(call), side)
        else:
            self._send(actions.Restate(len(game.ruled), _as_held(game.snaps.waiting), wanted))

    # Restating

    def _restate(self, keep: int, snaps: tuple[Stated, ...]) -> None:
        game, before = self._game, self._game.public
        repaid = keep < len(game.history)
        happened = self._send(actions.Restate(keep, snaps, self._open_calls(), self._book.over))
        if not repaid and not before.outcome:
            self._tell_notices(self._book.take_notices())
            self._tell(happened)
            return
        after, notices = game.public, self._book.take_notices()
        if notices:
            stands = (e for e in happened if isinstance(e, _CAVEATS))
            notices[-1] = replace(
                notices[-1],
                gains=_gains(before, after),
                events=tuple(dict.fromkeys(stands)),
                also=(*notices[-1].also, *_undone(before, after)),
            )
        for notice in notices:
            self._say(notice, None)
        self._tell(_begun(before, after))

    # Telling

    def _send(self, action: actions.Action, seat: int = TABLE) -> Sequence[events.Event]:
        self._pacing.before_a_move(len(self._game.moves))
        self._state.note(facts.Moved(seat, action))
        return self._state.events

    def _tell_notices(self, notices: Sequence[Notice]) -> None:
        """For a change that has moved no card."""
        for notice in notices:
            might_have = notice.code in _MAY_MOVE_CARDS and notice.at
            self._say(replace(notice, gains=()) if might_have else notice, None)

    def _tell(self, happened: Sequence[events.Event]) -> None:
        moves, names = 0, [""] * self._game.seats
        for event in happened:
            match event:
                case events.Moved(cause="prediction" | "kick"):
                    continue
                case events.Moved() if (moves := moves + 1) > MOST_MOVES_TOLD:
                    continue
            if describe(event, names):
                self._say(None, event)

    def _say(self, notice: Notice | None, event: events.Event | None) -> None:
        self._state.note(facts.Said(self._state.last_line + 1, notice, event))


def _tells_of(due: Due, stated: Stated) -> bool:
    """Whether the two pay the same."""
    assert stated.ruling is not None
    if due.lock is None:
        return (due.snap, due.ruling.kick, None) == (
            stated.snap,
            stated.ruling.kick,
            stated.predictions,
        )
    return (due.snap, due.ruling, due.lock.predictions) == (
        stated.snap,
        stated.ruling,
        stated.predictions,
    )


def _as_held(locks: Sequence[LockedSnap]) -> tuple[Stated, ...]:
    return tuple(Stated(lock.snap, lock.predictions, tendency=lock.tendency) for lock in locks)


def _gains(before: Public, after: Public) -> tuple[Gain, ...]:
    gains = (
        Gain(side, new.score - old.score, new.actions - old.actions)
        for side, (old, new) in enumerate(zip(before.sides, after.sides, strict=True))
    )
    return tuple(gain for gain in gains if gain.players or gain.actions)


def _undone(before: Public, after: Public) -> list[Aftermath]:
    undone: list[Aftermath] = []
    if before.outcome and not after.outcome:
        undone.append("reopened")
    if before.overtime > after.overtime:
        undone.append("overtime")
    piles = (before.offense, after.offense), (before.defense, after.defense)
    if any(old.sudden_death and not new.sudden_death for old, new in piles):
        undone.append("sudden_death")
    return undone


def _begun(before: Public, after: Public) -> list[events.Event]:
    begun: list[events.Event] = []
    if after.overtime > before.overtime:
        sides = tuple(side for side, one in enumerate(after.sides) if one.playing)
        begun.append(events.Overtime(after.overtime, sides))
    for half in HALVES:
        old, new = getattr(before, half), getattr(after, half)
        if new.sudden_death and new.sudden_death != old.sudden_death:
            begun.append(events.SuddenDeath(half, new.sudden_death, new.cards))
    if after.outcome and after.outcome != before.outcome:
        begun.append(events.GameOver(after.outcome))
    return begun
