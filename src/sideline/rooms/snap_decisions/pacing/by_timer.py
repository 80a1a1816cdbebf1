"""A replay with no TV, which a countdown moves on."""

from typing import ClassVar, Final

from sideline.football.play import Situation
from sideline.rooms.snap_decisions import moves
from sideline.rooms.snap_decisions.pacing.base import Sight
from sideline.rooms.snap_decisions.pacing.by_taps import ByTaps
from sideline.rooms.snap_decisions.views import Controls, Countdown, Paced

TIMER_REVEAL: Final = 1500
_LONGEST_WAIT: Final = {"kickoff": 5000, "try": 8000}


class ByTimer(ByTaps):
    name: ClassVar[Paced] = "timer"
    waits_for_people: ClassVar[bool] = False

    @property
    def reveal(self) -> int:
        return min(super().reveal, TIMER_REVEAL)

    @property
    def paused(self) -> bool:
        return self.book.beat.paused

    def pause(self, paused: bool) -> None:
        self.book.set_beat(paused=paused)

    @property
    def has_dealt_with_a_tap(self) -> bool:
        return super().has_dealt_with_a_tap or not self.book.taps

    def snap(self) -> None:
        """It runs the next play without the wait."""
        row = self.book.row
        if row and not row.play.takes_lock and not self.book.taps:
            self.pairing.no_snap()
        else:
            super().snap()

    def advance(self) -> None:
        book, countdown = self.book, self.book.beat.next_play
        is_current = book.beat.next_play_step == book.place.step and not self.paused
        if countdown and is_current and countdown.ends_at <= self.now.at and not book.over:
            self.snap()
        super().advance()

    def keep_time(self) -> None:
        """The countdown's length tells nothing of what the play is."""
        book, game, situation = self.book, self.book.state.game, self.situation
        # It waits for the next game, so that this starts from the very next snap.
        wanted = game is not None and game.public.stage not in ("last_call", "over")
        if not wanted or self.paused or situation is None or book.taps:
            book.set_beat(next_play=None)
            return
        gap, beat, step = book.options.pace_seconds * 1000, book.beat, book.place.step
        length = min(gap, _LONGEST_WAIT.get(situation.phase, gap))
        if not beat.next_play or (beat.next_play_step, beat.next_play.length) != (step, length):
            book.set_beat(next_play=Countdown(self.now.at + length, length), next_play_step=step)

    def deadline(self) -> int | None:
        countdown = self.book.beat.next_play
        return countdown.ends_at if countdown else super().deadline()

    def sight(self, tv: int) -> Sight:
        return super().sight(tv)._replace(snap_in=self.book.beat.next_play)

    def prompt_for_calls(self, situation: Situation) -> str:
        return "Here comes the kickoff." if situation.phase == "kickoff" else "Make your calls."

    def taps(self) -> Controls:
        return Controls(snap=moves.Snap(self.book.place.open), pause=moves.Pause(not self.paused))
