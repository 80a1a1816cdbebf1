"""The way into rooms for every route, with the limits on one address."""

from collections.abc import Awaitable
from typing import Any, TypeVar

from litestar import Request
from litestar.connection import ASGIConnection

from sideline.core.settings import Settings
from sideline.leagues.keeper import NoLeague
from sideline.rooms.league_play import LeaguePlay
from sideline.rooms.protocol import NewRoom, Pass
from sideline.rooms.runtime.directory import NoPass, Rooms
from sideline.rooms.runtime.loading import NoRoom
from sideline.rooms.runtime.runner import Runner
from sideline.web.limits import Rate

Caller = ASGIConnection[Any, Any, Any, Any]
AnyRequest = Request[Any, Any, Any]
Result = TypeVar("Result")
BEARER: list[dict[str, list[str]]] = [{"token": []}]


class Gate:
    def __init__(self, rooms: Rooms, settings: Settings) -> None:
        self.rooms = rooms
        self.leagues = LeaguePlay(rooms, rooms.store, settings)
        self._new_rooms = Rate(settings, "max_rooms_per_minute", 60, "new rooms")
        self._wrong_codes = Rate(settings, "max_wrong_codes_per_minute", 60, "wrong room codes")
        self._decks = Rate(settings, "max_messages_per_second", 1, "decks to read")
        self.commands = Rate(settings, "max_messages_per_second", 1, "commands")
        """Over HTTP, for each device."""

    async def create(self, caller: Caller, wanted: NewRoom) -> Pass:
        self.count_an_opening(caller)
        return await self.rooms.create(wanted)

    def count_an_opening(self, caller: Caller) -> None:
        """Of a room or a league, or of a request to join one."""
        self._new_rooms.count(_address(caller))

    def count_a_deck(self, caller: Caller) -> None:
        self._decks.count(_address(caller))

    async def find(self, caller: Caller, code: str) -> Runner:
        """Past the limit even a right code is refused, or guessing would still find rooms."""
        self._wrong_codes.check(_address(caller))
        return await self.counting_misses(caller, self.rooms.find(code))

    async def enter(self, caller: Caller, code: str, token: str) -> tuple[Runner, int]:
        """A right token always gets in, whoever else shares its address."""
        return await self.counting_misses(caller, self.rooms.enter(code, token))

    async def counting_misses(self, caller: Caller, attempt: Awaitable[Result]) -> Result:
        try:
            return await attempt
        except (NoRoom, NoPass, NoLeague):
            self._wrong_codes.count(_address(caller))
            raise


def gate(caller: Caller) -> Gate:
    found: Gate = caller.app.state.gate
    return found


def bearer(caller: Caller) -> str:
    return caller.headers.get("authorization", "").partition(" ")[2].strip()


async def enter(caller: Caller, code: str) -> tuple[Runner, int]:
    return await gate(caller).enter(caller, code, bearer(caller))


def _address(caller: Caller) -> str:
    return caller.client.host if caller.client else ""
