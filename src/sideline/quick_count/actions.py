"""Everything that a player can do."""

from typing import Final, Literal

import msgspec

from sideline.quick_count.cards import Card


class _Action(msgspec.Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    pass


class Pick(_Action, frozen=True, tag="pick"):
    source: Literal["deck", "pile"]

    def __str__(self) -> str:
        return "draw from the deck" if self.source == "deck" else "take the top of the pile"


class Run(_Action, frozen=True, tag="run"):
    yards: int

    def __str__(self) -> str:
        return f"run for {self.yards}"


class Pass(_Action, frozen=True, tag="pass"):
    """Play a pass together with its catch."""

    yards: int

    def __str__(self) -> str:
        return f"pass for {self.yards}"


class Kick(_Action, frozen=True, tag="kick"):
    def __str__(self) -> str:
        return "kick a field goal"


class Flag(_Action, frozen=True, tag="flag"):
    """Play the penalty card on the other side's latest play."""

    def __str__(self) -> str:
        return "play the penalty card"


class Discard(_Action, frozen=True, tag="discard"):
    card: Card

    def __str__(self) -> str:
        return f"discard the {self.card}"


class Wait(_Action, frozen=True, tag="wait"):
    """Let a penalty window, or the chance to call "pick it up", go by."""

    def __str__(self) -> str:
        return "let it go"


class Call(_Action, frozen=True, tag="call"):
    """Tell your partner to pick up the top of the pile."""

    def __str__(self) -> str:
        return 'call "pick it up"'


class Give(_Action, frozen=True, tag="give"):
    """Hand the partner who called a card, face down."""

    card: Card

    def __str__(self) -> str:
        return f"hand over the {self.card}"


class Try(_Action, frozen=True, tag="try"):
    """After a touchdown, kick for 1 point or go for 2 (`extra_points`)."""

    points: Literal[1, 2]

    def __str__(self) -> str:
        return "kick the extra point" if self.points == 1 else "go for two"


class Resign(_Action, frozen=True, tag="resign"):
    """A seat gives up for its side. It is applied as `TABLE`, so no bot is ever offered it."""

    seat: int

    def __str__(self) -> str:
        return "resign"


Action = Pick | Run | Pass | Kick | Flag | Discard | Wait | Call | Give | Try | Resign

PICK_DECK: Final = Pick("deck")
PICK_PILE: Final = Pick("pile")
KICK: Final = Kick()
FLAG: Final = Flag()
WAIT: Final = Wait()
CALL: Final = Call()
EXTRA_POINT: Final = Try(1)
GO_FOR_TWO: Final = Try(2)
