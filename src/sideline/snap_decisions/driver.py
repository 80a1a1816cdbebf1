"""Bots playing along with a whole broadcast, with no room and no clock."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import Final

from sideline.core.game import TABLE, Bot
from sideline.football.play import Play
from sideline.football.tendency import with_tendencies
from sideline.snap_decisions.actions import (
    Decline,
    LineUp,
    Lock,
    PlayCard,
    Predict,
    Rule,
    SideAction,
    TableAction,
    Whistle,
)
from sideline.snap_decisions.cards import HALF_OF
from sideline.snap_decisions.game import SnapDecisions
from sideline.snap_decisions.views import View

SPARE_MOVES: Final = 20


class Patience:
    """How long bots are waited for, until the football next moves on.

    Changing a call is always legal, and some decks never run out of cards to play. So each bot has
    only `SPARE_MOVES` that the game is not waiting for.
    """

    def __init__(self) -> None:
        self.passed: set[int | None] = set()
        """The seats whose missing calls are no longer waited for."""
        self._spent: Counter[int | None] = Counter()

    def allow(self, view: View, action: SideAction) -> list[SideAction]:
        """The bot's action, or the answer that is given for it, or else nothing."""
        if _is_spare(view, action):
            self._spent[view.seat] += 1
            if self._spent[view.seat] > SPARE_MOVES:
                if owed := answers(view):
                    return [Decline()] if Decline() in owed else owed[:1]
                self.passed.add(view.seat)
                return []
        return [action]


def answers(view: View) -> list[SideAction]:
    """The legal actions that a countdown is waiting for."""
    return [action for action in view.legal if not isinstance(action, Predict | PlayCard)]


def _is_spare(view: View, action: SideAction) -> bool:
    if isinstance(action, Predict) and view.mine:
        return HALF_OF.get(action.call) not in view.mine.to_call
    return isinstance(action, PlayCard)


def table_actions(plays: Iterable[Play]) -> Iterator[TableAction]:
    """What the table does for each play, and then the final whistle.

    A snap's number is its play's place in `plays`. An unreadable play is passed over.
    """
    for snap, (play, tendency) in enumerate(with_tendencies(plays)):
        if play.kind == "unreadable":
            continue
        if play.takes_lock:
            yield LineUp(play.situation, tendency)
            yield Lock(snap)
        yield Rule(snap, play)
    yield Whistle()


def next_to_act(
    game: SnapDecisions, last: int | None = None, passed: Container[int | None] = ()
) -> int:
    """A seat to move when all take turns: answers first, then calls, and then `TABLE`.

    The first to call rotates, so that no seat always has the first card. `last` waits for the rest.
    """
    waiting = game.to_act
    if waiting and game.timer:
        return waiting[0]
    first = len(game.history)
    calling = (seat for seat in waiting if seat not in passed)
    return min(calling, key=lambda seat: (seat == last, (seat - first) % game.seats), default=TABLE)


def play_out(
    game: SnapDecisions, bots: Sequence[Bot[View, SideAction]], table: Iterator[TableAction]
) -> SnapDecisions:
    """Play a game to its end. What is left in `table` is the football for the next game."""
    patience = Patience()
    while game.outcome is None:
        seat = next_to_act(game, passed=patience.passed)
        if seat == TABLE:
            game.apply(TABLE, next(table, Whistle()))
            patience = Patience()
            continue
        view = game.view(seat)
        for action in patience.allow(view, bots[seat].choose(view)):
            game.apply(seat, action)
    return game
