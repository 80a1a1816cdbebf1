"""For each game: when a room is waiting for a bot, and the move that carries its choice."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Final, Generic, NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from sideline.core import Bot, Outcome
from sideline.core.chance import fresh_seed
from sideline.quick_count.bots import BOTS as QUICK_BOTS
from sideline.rooms import quick_count as quick
from sideline.rooms.protocol import RoomView
from sideline.rooms.snap_decisions import moves as snap
from sideline.rooms.snap_decisions.views import SnapView, Watched
from sideline.rooms.table import GameName
from sideline.simulate.match import Maker, ask, find_bot
from sideline.snap_decisions import Half, PlayCard, Predict, View
from sideline.snap_decisions.bots import BOTS as SNAP_BOTS
from sideline.snap_decisions.cards import HALF_OF
from sideline.snap_decisions.driver import Patience, answers

Shown = TypeVar("Shown")


class Turn(NamedTuple):
    move: msgspec.Struct
    can_wait: bool = False
    """No countdown is running, so people can be given a moment to see what came before."""


class Player(ABC, Generic[Shown]):
    """A bot in one game, from the deal to the result."""

    built_in: ClassVar[Mapping[str, Maker]]
    view_type: ClassVar[Any]

    def __init__(self, name: str) -> None:
        self.bot: Bot[Any, Any] = find_bot(name, self.built_in)(seed=fresh_seed() % 2**64)

    @staticmethod
    @abstractmethod
    def progress(shown: Shown) -> tuple[int, Outcome | None] | None:
        """The game's number in the room and its outcome. In the lobby, nothing."""

    @abstractmethod
    def turn(self, shown: Shown, room: RoomView) -> Turn | None:
        """What to send now, if anything."""


class QuickPlayer(Player[quick.QuickView]):
    built_in = QUICK_BOTS
    view_type = quick.QuickView

    @staticmethod
    def progress(shown: quick.QuickView) -> tuple[int, Outcome | None] | None:
        return (shown.pace.game, shown.scene.outcome) if shown.pace and shown.scene else None

    def turn(self, shown: quick.QuickView, room: RoomView) -> Turn | None:
        view, pace, hand = shown.game, shown.pace, shown.hand
        if view is None or pace is None or hand is None or not view.legal or hand.answer:
            return None
        # The rules' own copy, as a look-alike such as Run(5.0) would be refused.
        action = view.legal[view.legal.index(ask(self.bot, view))]
        return Turn(quick.Choose(pace.step, action), can_wait=pace.beat is None)


class SnapPlayer(Player[SnapView]):
    built_in = SNAP_BOTS
    view_type = SnapView

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._lined_up: object = None
        self._patience = Patience()
        self._called: set[Half] = set()

    @staticmethod
    def progress(shown: SnapView) -> tuple[int, Outcome | None] | None:
        return (shown.number, shown.game.public.outcome) if shown.game else None

    def turn(self, shown: SnapView, room: RoomView) -> Turn | None:
        view, football = shown.game, shown.football
        if view is None or football is None or view.mine is None:
            return None
        if shown.watched and (tv := _tv_to_join(shown.watched, room)):
            return Turn(snap.WatchTv(tv))
        if (lined_up := (football.snap, view.public.last, view.public.situation)) != self._lined_up:
            self._lined_up, self._patience, self._called = lined_up, Patience(), set()
        view = replace(view, mine=replace(view.mine, to_call=self._to_call(view)))
        while self._is_awaited(view):
            for action in self._patience.allow(view, ask(self.bot, view)):
                if not _is_made(action, view):
                    if isinstance(action, Predict):
                        self._called.add(HALF_OF[action.call])
                    can_wait = isinstance(action, PlayCard) and not view.public.timer
                    return Turn(snap.Choose(football.snap, action), can_wait)
        return None

    def _to_call(self, view: View) -> tuple[Half, ...]:
        """As the library has it, a call that stands from before this line-up is asked for again.

        On a team, a half may be someone else's.
        """
        assert view.mine is not None
        situation = view.public.situation
        if situation is None or situation.phase == "kickoff":
            return ()
        own = dict.fromkeys(HALF_OF[one.call] for one in view.legal if isinstance(one, Predict))
        return tuple(half for half in own if half in view.mine.to_call or half not in self._called)

    def _is_awaited(self, view: View) -> bool:
        has_calls = bool(view.mine and view.mine.to_call) and not self._patience.passed
        return has_calls or bool(answers(view))


def _is_made(action: object, view: View) -> bool:
    if not isinstance(action, Predict) or view.mine is None:
        return False
    half = HALF_OF[action.call]
    return half not in view.mine.to_call and view.mine.prediction.on(half) == action.call


def _tv_to_join(watched: Watched, room: RoomView) -> int | None:
    """A bot sets no TV. It stays at one that a player is watching, or else goes to the slowest."""
    people = {m.name for m in room.members if m.here and m.seat is not None and not m.program}
    tvs = [tv for tv in watched.tvs if tv.is_set and not tv.left_behind]
    tvs = [tv for tv in tvs if not people or not people.isdisjoint(tv.names)]
    if not tvs or any(tv.id == watched.mine for tv in tvs):
        return None
    return max(tvs, key=lambda tv: tv.delay or 0).id


PLAYERS: Final[Mapping[GameName, type[Player[Any]]]] = {
    "quick-count": QuickPlayer,
    "snap-decisions": SnapPlayer,
}
