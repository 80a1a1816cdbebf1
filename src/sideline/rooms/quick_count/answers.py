"""The work behind a table's answers that replay a finished game."""

import msgspec

from sideline.core import Record
from sideline.quick_count import Card, Event, QuickCount
from sideline.rooms.quick_count.views import Scene, lines_of, scene_of


class Frame(msgspec.Struct, frozen=True):
    """A finished game after one of its moves, with every hand face up."""

    move: int
    """How many of the record's moves have been made."""
    scene: Scene
    hands: list[tuple[Card, ...]]


def frames(record: Record) -> list[Frame]:
    """One for the deal, and one for each move that changed something."""
    found = []
    events: list[Event] = []
    for move, (game, new) in enumerate(QuickCount.step_through(record)):
        first = len(events)
        events += new if move else game.opening
        if len(events) > first:
            scene = scene_of(game.view(None), events, lines_of(events, record.names, first))
            found.append(Frame(move, scene, [game.view(seat).hand for seat in range(game.seats)]))
    return found
