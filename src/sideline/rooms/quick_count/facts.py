"""What a Quick Count table logs."""

from typing import Any

import msgspec

from sideline.quick_count import Action, Deck
from sideline.rooms.log import Fact
from sideline.rooms.quick_count.beats import Beat
from sideline.rooms.quick_count.moves import Arm
from sideline.rooms.quick_count.options import Options
from sideline.rooms.table import FinishedGame


class OptionsChosen(Fact, frozen=True):
    options: Options
    """Without the deck's text."""


class DeckChosen(Fact, frozen=True):
    text: str | None
    """`None` for what was then the standard deck."""
    deck: Deck


class Dealt(Fact, frozen=True):
    setup: dict[str, Any]
    seed: str


class Moved(Fact, frozen=True, omit_defaults=True):
    seat: int
    action: Action
    stood_in: bool = False
    """A bot chose it, for a seat that has a person."""


class Timing(Fact, frozen=True, kw_only=True, omit_defaults=True):
    """Where the game stands in time. Every time is on the room's clock."""

    step: int = 0
    """Counts what everyone can see change. A move made at an earlier step is late."""
    armed: dict[int, Arm] = msgspec.field(default_factory=dict)
    beat: Beat | None = None
    bot_seats: tuple[int, ...] = ()
    bots_rest_until: int = 0
    turn_began: int = 0
    timed_out: int | None = None
    """The seat whose turn a bot is finishing, or has just finished."""


class Finished(Fact, frozen=True):
    game: FinishedGame


class PutAway(Fact, frozen=True):
    pass


QuickFact = OptionsChosen | DeckChosen | Dealt | Moved | Timing | Finished | PutAway
