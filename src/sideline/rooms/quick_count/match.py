"""Deciding one game as it is played in a room: the rules' moves, set in time."""

from typing import Any

from msgspec.structs import replace

from sideline.core import TABLE, IllegalAction
from sideline.quick_count import Action, Play, QuickCount, why_not
from sideline.quick_count import Resign as Resignation
from sideline.quick_count import events as e
from sideline.quick_count.actions import FLAG, WAIT
from sideline.quick_count.cards import PENALTY
from sideline.rooms.quick_count.beats import Beat
from sideline.rooms.quick_count.bots import pause_after
from sideline.rooms.quick_count.facts import Moved, Timing
from sideline.rooms.quick_count.moves import UNARMED, Arm, Choose
from sideline.rooms.quick_count.state import QuickState
from sideline.rooms.table import Late, Seat

SECOND = 1000
_BEATS_FOR_A_CALL = 4
"""A call has to be read and weighed, and nothing secret is given away by its timing."""


class Match:
    """It lasts for one decision, which ends with `note_timing`."""

    def __init__(self, state: QuickState, game: QuickCount, seats: tuple[Seat, ...]) -> None:
        self.game = game
        self.timing = state.timing
        self._state = state
        self._options = state.options
        self._seats = seats

    def note_timing(self) -> None:
        if self.timing != self._state.timing:
            self._state.note(self.timing)

    def _set(self, **changes: Any) -> None:
        self.timing = replace(self.timing, **changes)

    # Who plays

    def begin(self, now: int) -> None:
        step, bots = self.timing.step, self._bot_seats()
        self.timing = Timing(step=step, bot_seats=bots, bots_rest_until=now, turn_began=now)
        self._follow(0, now)

    def reseat(self, now: int) -> None:
        turn, bots = self.game.turn, self._bot_seats()
        if (turn in bots) != (turn in self.timing.bot_seats):
            self.restart_turn_clock(now)
        self._set(bot_seats=bots)

    def restart_turn_clock(self, now: int) -> None:
        self._set(turn_began=self.timing.beat.opened if self.timing.beat else now)

    def _bot_seats(self) -> tuple[int, ...]:
        # With nobody left to keep waiting, the game waits for whoever comes back first.
        stand_in = self._options.stand_in and any(s.people and not s.away for s in self._seats)
        return tuple(
            place
            for place, seat in enumerate(self._seats)
            if not seat.members or (seat.away and stand_in)
        )

    @property
    def turn_ends(self) -> int | None:
        """When a person's time for this turn is up. The clock stops during a beat."""
        seconds, timing = self._options.turn_seconds, self.timing
        if seconds is None or timing.beat or self.game.outcome:
            return None
        return None if self.game.turn in timing.bot_seats else timing.turn_began + seconds * SECOND

    @property
    def next_bot(self) -> tuple[int, int] | None:
        turn, timing = self.game.turn, self.timing
        if beat := timing.beat:
            for seat in beat.unanswered:
                if seat in beat.bots or seat in timing.bot_seats:
                    keeps_a_person = beat.ends_at is not None or turn not in timing.bot_seats
                    return beat.opened if keeps_a_person else timing.bots_rest_until, seat
            return None
        if self.game.outcome is None and turn in timing.bot_seats:
            return timing.bots_rest_until, turn
        ends = self.turn_ends
        return None if ends is None else (max(ends, timing.bots_rest_until), turn)

    # Moves

    def choose(self, seat: int, move: Choose, now: int, *, by_bot: bool) -> None:
        if move.step != self.timing.step:
            raise Late("The game moved on before that arrived.")
        if isinstance(move.action, Resignation):
            raise IllegalAction("Resigning is a move of its own, with the game's number.")
        if by_bot and not self._needs_a_bot(seat, now):
            raise Late("A person is playing that seat again.")
        if (beat := self.timing.beat) is None:
            self._set(timed_out=seat if by_bot and seat not in self.timing.bot_seats else None)
            self._apply([(seat, move.action)], now, (seat,) if by_bot else ())
        elif move.action in self.game.legal_actions(seat):
            self._hold(beat.answered(seat, move.action), now)
        else:
            raise IllegalAction(why_not(self.game.view(seat), move.action))

    def _needs_a_bot(self, seat: int, now: int) -> bool:
        bots = self.timing.bot_seats
        if beat := self.timing.beat:
            return seat in beat.unanswered and seat in (*beat.bots, *bots)
        ends = self.turn_ends
        return seat in bots or (ends is not None and now >= ends)

    def arm(self, seat: int, arm: Arm, now: int) -> None:
        others = {other: armed for other, armed in self.timing.armed.items() if other != seat}
        if arm == UNARMED:
            self._set(armed=others)
            return
        if not self._holds_the_card(seat):
            raise IllegalAction("You don't hold the penalty card.")
        self._set(armed=others | {seat: arm})
        beat = self.timing.beat
        if beat and beat.play and seat in beat.asked and arm.is_tripped_by(beat.play):
            self._hold(beat.answered(seat, FLAG), now)

    def resign(self, seat: int, now: int) -> None:
        self._apply([(TABLE, Resignation(seat))], now)

    def _holds_the_card(self, seat: int) -> bool:
        return PENALTY in self.game.view(seat).hand

    def _apply(self, moves: list[tuple[int, Action]], now: int, bots: tuple[int, ...] = ()) -> None:
        told = len(self._state.events)
        for seat, action in moves:
            self._state.note(Moved(seat, action, seat in bots and bool(self._seats[seat].members)))
        self._follow(told, now)

    def _follow(self, told: int, now: int) -> None:
        events, timing = self._state.events[told:], self.timing
        armed, began = dict(timing.armed), timing.turn_began
        for event in events:
            if isinstance(event, e.Discarded | e.Dealt):
                began = now
            if isinstance(event, e.Flagged):
                armed.pop(event.seat, None)
            elif isinstance(event, e.Dealt):
                armed.clear()
        self._set(
            step=timing.step + 1,
            armed={seat: arm for seat, arm in armed.items() if self._holds_the_card(seat)},
            beat=None,
            bots_rest_until=max(timing.bots_rest_until, now + pause_after(events)),
            turn_began=began,
        )
        if self.game.phase in ("window", "call"):
            self._hold(self._new_beat(now), now)

    # Beats

    def _new_beat(self, now: int) -> Beat:
        asked, last = self.game.to_act, self._state.events[-1]
        play = last.play if isinstance(last, e.Played) else None
        bots = tuple(seat for seat in asked if seat in self.timing.bot_seats)
        people = [seat for seat in asked if seat not in bots]
        beat = Beat(now, asked, play, bots)
        for seat in asked:
            if play and self.timing.armed.get(seat, UNARMED).is_tripped_by(play):
                beat = beat.answered(seat, FLAG)
        if not people:
            return beat
        if play is None:
            length = self._options.beat_seconds * SECOND * _BEATS_FOR_A_CALL
            return replace(beat, ends_at=now + length)
        if sum(bool(seat.members) for seat in self._seats) == 1:
            return self._ask_the_one_person(beat, people[0], play)
        length = self._options.beat_seconds * SECOND * (2 if play.points else 1)
        return replace(beat, fixed=True, ends_at=now + length)

    def _ask_the_one_person(self, beat: Beat, seat: int, play: Play) -> Beat:
        """Bots cannot time a pause, so there is one only when there is something to decide."""
        if seat in beat.answers:
            return beat
        if not self._holds_the_card(seat):
            return beat.answered(seat, WAIT)
        if play.points:
            seconds = self._options.turn_seconds
            return replace(beat, ends_at=beat.opened + seconds * SECOND) if seconds else beat
        if seat in self.timing.armed:
            return beat.answered(seat, WAIT)
        return replace(beat, ends_at=beat.opened + self._options.beat_seconds * SECOND)

    def _hold(self, beat: Beat, now: int) -> None:
        self._set(beat=beat)
        if beat.can_close_early:
            self.close_beat(beat, now)

    def close_beat(self, beat: Beat, now: int) -> None:
        self._set(turn_began=self.timing.turn_began + now - beat.opened)
        self._apply(beat.verdict(), now, (*beat.bots, *self.timing.bot_seats))
