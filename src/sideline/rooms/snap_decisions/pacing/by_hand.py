"""There is no source. Someone taps at each snap, and the referee says what the play was."""

from typing import ClassVar

from sideline.core.errors import IllegalAction
from sideline.football.play import Situation
from sideline.rooms.snap_decisions import moves
from sideline.rooms.snap_decisions.log.plays import Lock
from sideline.rooms.snap_decisions.pacing.by_taps import ByTaps
from sideline.rooms.snap_decisions.screens import prompts
from sideline.rooms.snap_decisions.views import Controls, Paced


class ByHand(ByTaps):
    name: ClassVar[Paced] = "hand"

    @property
    def referee_is_alone(self) -> bool:
        return True

    def need_source(self, verb: str) -> None:
        raise IllegalAction(f"With a referee, there is no play-by-play to {verb}.")

    def prompt_for_a_lock(self, lock: Lock) -> str:
        return prompts.RULING

    def prompt_for_calls(self, situation: Situation) -> str:
        return prompts.for_taps("scrimmage", self.book.options)

    def taps(self) -> Controls:
        return Controls(snap=moves.Snap(self.book.place.open))
