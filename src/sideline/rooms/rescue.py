"""One-time links with which whoever runs the server gets back into a league or a room."""

from typing import Final

import msgspec

from sideline.core.errors import SidelineError
from sideline.core.tokens import digest, new_token
from sideline.leagues.keeper import Keeper
from sideline.leagues.protocol import LeaguePass
from sideline.rooms.protocol import Pass
from sideline.rooms.runtime.clock import wall_clock
from sideline.rooms.runtime.directory import NoPass, Rooms
from sideline.store import Store

MINUTES: Final = 60


class _Rescue(msgspec.Struct):
    wall: int
    room: str | None
    league: str | None


class Rescued(msgspec.Struct):
    """As a room's host, or as a league's organiser."""

    room: Pass | None = None
    league: LeaguePass | None = None


class NoRescue(NoPass):
    def __init__(self) -> None:
        SidelineError.__init__(
            self, "That link has been used, or has run out. Make another with: sideline rescue"
        )


async def prepare(store: Store, *, room: str | None = None, league: str | None = None) -> str:
    token = new_token()
    await store.keep_rescue(digest(token), msgspec.json.encode(_Rescue(wall_clock(), room, league)))
    return token


async def redeem(token: str, store: Store, rooms: Rooms, keeper: Keeper) -> Rescued:
    body = await store.take_rescue(digest(token))
    rescue = msgspec.json.decode(body, type=_Rescue) if body else None
    if rescue is None or abs(wall_clock() - rescue.wall) > MINUTES * 60_000:
        raise NoRescue
    if rescue.league is None:
        return Rescued(room=await rooms.admit(rescue.room or "", as_host=True))
    league, key = await keeper.read(rescue.league), new_token()
    organiser = next((id for id, player in league.players.items() if player.organiser), None)
    await keeper.change(league.id, lambda league: league.give_key(digest(key), organiser))
    return Rescued(league=LeaguePass(league.id, league.name, key))
