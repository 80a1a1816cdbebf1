"""A bot's stay in a room: getting a seat, playing each game, and leaving."""

import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any, Final

import msgspec

from sideline.core import Outcome, SidelineError
from sideline.core.game import bot_title
from sideline.core.names import name_key
from sideline.join.link import Address, Link
from sideline.join.players import PLAYERS, Player
from sideline.rooms import commands
from sideline.rooms.protocol import MemberView
from sideline.rooms.table import GameName

_BETWEEN_MOVES: Final = 0.06
"""Seconds on the room's clock, which keep a bot under the usual limit on messages."""
_LONGEST_TITLE: Final = 20


def visit(
    address: Address,
    bot: str,
    name: str | None,
    games: int | None,
    pause: float,
    say: Callable[[str], None],
) -> None:
    """Play that many games, or for ever. However it ends, the seat is given up."""
    PLAYERS[address.game()](bot)  # Refuse a bad bot before anyone sees it come in.
    link = Link(address, say)
    try:
        _enter(link, name, bot.partition(":")[2][:_LONGEST_TITLE] or bot_title(bot.lower()), say)
        _Stay(link, bot, pause, say).play(games)
    finally:
        for member in link.you.members:
            with suppress(SidelineError):  # The room will find that it has gone.
                link.send_last(commands.Remove(member))
        link.close()


def _enter(link: Link, name: str | None, title: str, say: Callable[[str], None]) -> None:
    present = {name_key(member.name): member for member in link.room.members}
    earlier = present.get(name_key(name or title))
    if earlier and earlier.program and not earlier.here:
        _insist(link, commands.TakeOver(earlier.id))
        say(f"Asking the host for {earlier.name}'s place back.")
        while link.you.requests:
            link.listen()
        if not link.you.members:
            raise SidelineError("The host said no. To join as someone new, give another --name.")
        return
    titles = (title if number == 1 else f"{title} {number}" for number in count(1))
    name = name or next(one for one in titles if name_key(one) not in present)
    _insist(link, commands.Join(name, program=True))
    vacant = [n for n, seat in enumerate(link.room.seats) if not seat.members and not seat.bot]
    if vacant and link.room.phase == "playing":
        link.send(commands.Sit(link.you.members[0], vacant[0]))


def _insist(link: Link, command: commands.Command) -> None:
    if refused := link.send(command):
        raise SidelineError(refused.reason)


class _Stay:
    def __init__(self, link: Link, bot: str, pause: float, say: Callable[[str], None]) -> None:
        self._link, self._bot, self._pause, self._say = link, bot, pause, say
        self._status = ""
        self._player: Player[Any] | None = None
        self._game: tuple[GameName, int] | None = None
        """Which game `_player` was built for."""
        self._finished: set[tuple[GameName, int]] = set()

    def play(self, games: int | None) -> None:
        while games is None or len(self._finished) < games:
            if not self._step():
                self._link.listen()

    def _step(self) -> bool:
        """Act on the latest state. Returns whether there was anything to do."""
        link, me = self._link, self._me()
        kind = PLAYERS[link.room.game]
        try:
            shown = msgspec.convert(link.view, kind.view_type)
        except msgspec.ValidationError as error:
            raise SidelineError(f"The server runs another version of Sideline: {error}") from None
        if me.seat is None or (progress := kind.progress(shown)) is None:
            self._player = self._game = None
            self._tell(self._waiting(me))
            return False
        game, outcome = (link.room.game, progress[0]), progress[1]
        if self._game and self._game < game and self._game not in self._finished:
            self._finished.add(self._game)  # Its result went by while the bot was busy or cut off.
            return True
        if outcome:
            if game != self._game or game in self._finished:
                return False
            self._finished.add(game)
            self._tell(f"Game {progress[0]}: {self._result(outcome)}")
            return True
        if self._player is None or game != self._game:
            self._player, self._game = kind(self._bot), game
            title = link.room.game.replace("-", " ").title()
            self._tell(f"Game {progress[0]}: playing as {me.name}, at {title}.")
        if (turn := self._player.turn(shown, link.room)) is None:
            return False
        time.sleep(max(self._pause * turn.can_wait, _BETWEEN_MOVES) / link.rate)
        before = link.view
        refused = link.send(commands.Act(msgspec.to_builtins(turn.move)))
        if refused and link.view == before:  # Otherwise the game just moved on first.
            self._tell(f"The room refused a move: {refused.reason}")
            link.listen(1)
        return True

    def _me(self) -> MemberView:
        mine = (member for member in self._link.room.members if member.id in self._link.you.members)
        if (me := next(mine, None)) is None:
            raise SidelineError("The bot's place in the room has gone to another device.")
        return me

    def _waiting(self, me: MemberView) -> str:
        if me.seat is not None:
            wait = "has a seat, and waits for the host to start"
        elif self._link.you.requests:
            wait = "has asked the host for the empty seat"
        else:
            wait = "waits for a seat: none is free now" if me.waiting else "is watching"
        return f"Room {self._link.room.code}: {me.name} {wait}."

    def _result(self, outcome: Outcome) -> str:
        names = [seat.name for seat in self._link.room.seats]
        winners = " & ".join(names[seat] for seat in outcome.winners) or "Nobody"
        scores = (f"{name} {score}" for name, score in zip(names, outcome.scores, strict=False))
        return f"{winners} won ({', '.join(scores)})."

    def _tell(self, status: str) -> None:
        if status != self._status:
            self._status = status
            self._say(status)
