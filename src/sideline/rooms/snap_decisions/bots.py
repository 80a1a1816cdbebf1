"""How a bot takes its turn at a table."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from sideline.rooms.snap_decisions.moves import Choose
from sideline.rooms.table import Job, Seat
from sideline.snap_decisions import SnapDecisions, View
from sideline.snap_decisions.bots import BOTS
from sideline.snap_decisions.cards import Call

BOT_PAUSE: Final = 600
"""Long enough for people to see what a bot is answering, and short enough to beat the snap."""
RESULT_ALONE: Final = 3000
"""How long a bot with a card to play leaves a result to be read."""
PLAY_AND_RESULT: Final = 8500
"""The same with no TV, where the play has to be watched first."""
STAND_IN: Final = "rookie"


def is_a_bots(seat: Seat) -> bool:
    return bool(seat.bot) or not seat.members


def thinking(seat: Seat, snap: int, view: View) -> Job:
    return Job(partial(_choose, seat.bot or STAND_IN, snap, view))


def _choose(name: str, snap: int, view: View) -> Choose:
    return Choose(snap, BOTS[name]().choose(view))


def calls_at_once(game: SnapDecisions, seats: Sequence[Seat], side: int) -> list[Call]:
    """For a snap that came too soon after the last for a bot to have had its turn."""
    if not is_a_bots(seats[side]) or not game.may_predict(side):
        return []
    bot, view = BOTS[seats[side].bot or STAND_IN](), game.view(side)
    assert view.mine is not None
    return [bot.call(view.public, view.mine, half) for half in game.rules.halves_of(side)]
