"""The moment in which a penalty card may be thrown, or "pick it up" called.

Answers are collected in secret and given to the game together, when the beat closes.
"""

from typing import Self

import msgspec

from sideline.quick_count import Action, Play
from sideline.quick_count.actions import WAIT


class Beat(msgspec.Struct, frozen=True, omit_defaults=True):
    opened: int
    asked: tuple[int, ...]
    play: Play | None
    """The play that may be cancelled. With none, this is the beat for a call."""
    bots: tuple[int, ...]
    """Those of the asked who were played by a bot as the beat opened."""
    fixed: bool = False
    """It runs its full length whatever is answered, since another person could time it."""
    ends_at: int | None = None
    answers: dict[int, Action] = {}

    def answered(self, seat: int, answer: Action) -> Self:
        return msgspec.structs.replace(self, answers=self.answers | {seat: answer})

    @property
    def unanswered(self) -> list[int]:
        return [seat for seat in self.asked if seat not in self.answers]

    @property
    def waits_for_a_person(self) -> bool:
        return self.fixed or any(seat not in self.bots for seat in self.unanswered)

    @property
    def can_close_early(self) -> bool:
        if self.fixed:
            return False
        return not self.unanswered or any(answer != WAIT for answer in self.answers.values())

    def verdict(self) -> list[tuple[int, Action]]:
        """The first flag or call, or else everyone's letting it go."""
        for seat in self.asked:
            if self.answers.get(seat, WAIT) != WAIT:
                return [(seat, self.answers[seat])]
        return [(seat, WAIT) for seat in self.asked]
