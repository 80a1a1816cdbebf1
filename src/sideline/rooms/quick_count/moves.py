"""What a player sends to a Quick Count table."""

import msgspec

from sideline.quick_count import Action, Play
from sideline.rooms.commands import Number

LONG_PLAY = 30


class _Move(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Choose(_Move, frozen=True, tag="choose"):
    """One of the hand's legal actions, with the `step` of the view that offered it."""

    step: Number
    action: Action


class Arm(_Move, frozen=True, tag="arm"):
    """Have the penalty card thrown on the other side's next score, or next play of 30 or more."""

    score: bool = False
    long: bool = False

    def is_tripped_by(self, play: Play) -> bool:
        return (self.score and play.points > 0) or (self.long and play.yards >= LONG_PLAY)


class Resign(_Move, frozen=True, tag="resign"):
    """Give up for one's side. `game` is the game's number, so that it cannot end the rematch."""

    game: Number


Move = Choose | Arm | Resign

UNARMED = Arm()
