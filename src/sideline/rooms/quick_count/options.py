"""What the host chooses for a game of Quick Count."""

from typing import Annotated, Literal

import msgspec

from sideline.quick_count import HouseRules


class Options(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    players: Literal[2, 4] | None = None
    """By default, whichever number sits down."""
    rules: HouseRules = HouseRules()
    deck: str | None = None
    """A deck file's text, in place of the usual 54 cards."""
    beat_seconds: Annotated[int, msgspec.Meta(ge=1, le=10)] = 2
    """The moment for a penalty card: twice this after a score. "Pick it up" has four times it."""
    turn_seconds: Annotated[int, msgspec.Meta(ge=5, le=600)] | None = None
    """When it runs out, a bot finishes the turn."""
    stand_in: bool = True
    """Whether a bot plays for someone who is away."""
    hints: bool = True

    def deals_like(self, other: "Options") -> bool:
        """Whether the two differ only in what may change in mid-game."""
        return (self.players, self.rules, self.deck) == (other.players, other.rules, other.deck)
