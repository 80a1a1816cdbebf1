"""Leagues over HTTP. A member's token goes in the `Authorization` header."""

from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any, cast
from urllib.parse import quote

import msgspec
from litestar import Response, Router, delete, get, post
from litestar.response import Redirect

from sideline.core.records import Record
from sideline.core.tokens import digest, new_token
from sideline.leagues import protocol
from sideline.leagues.export import as_csv
from sideline.leagues.keeper import NoLeague
from sideline.leagues.league import League
from sideline.leagues.progress import Progress, progress
from sideline.leagues.protocol import Door, Knocking, LeaguePass, LeagueView, Order
from sideline.leagues.results import CalledResult, Result
from sideline.rooms import rescue
from sideline.rooms.games import TABLES
from sideline.rooms.league_play import CheckedIn, Today
from sideline.rooms.runtime.clock import wall_clock
from sideline.rooms.table import AnyTable, GameName, Job
from sideline.web.gate import BEARER, AnyRequest, bearer, enter, gate
from sideline.web.rooms import answer, as_qr_code, download, link_to


class LeagueChoice(msgspec.Struct, forbid_unknown_fields=True):
    """The name of a new league, or this device's key to one that exists."""

    name: str = ""
    key: LeaguePass | None = None


class Token(msgspec.Struct, forbid_unknown_fields=True):
    token: str = ""


class Claim(msgspec.Struct, forbid_unknown_fields=True):
    player: int


class Knocks(msgspec.Struct):
    """For a member, those who are waiting. For one of those, only that they are."""

    member: bool
    waiting: list[Knocking]


@post("/rooms/{code:str}/league", security=BEARER)
async def choose_a_league(request: AnyRequest, code: str, data: LeagueChoice) -> LeaguePass:
    """With the host's token for the room. Its finished games come with it."""
    runner, device = await enter(request, code)
    gate(request).count_an_opening(request)
    if data.key is None:
        return await gate(request).leagues.found(runner, device, data.name)
    await gate(request).leagues.play_for(runner, device, data.key)
    return data.key


@post("/rooms/{code:str}/league/check-in", status_code=200, security=BEARER)
async def check_in(request: AnyRequest, code: str, data: Token) -> CheckedIn:
    """With a device's token for the room, and in the body its token for the league, if any."""
    runner, device = await enter(request, code)
    gate(request).commands.count(f"{runner.code} {device}")
    return await gate(request).leagues.check_in(runner, device, data.token)


@get("/leagues/{id:str}", security=BEARER)
async def read_league(
    request: AnyRequest, id: str, season: int | None = None, day: date | None = None
) -> LeagueView:
    league = await _as_a_member(request, id)
    results = await _results(request, league, Result)
    return protocol.league_view(league, digest(bearer(request)), results, season, day)


@delete("/leagues/{id:str}", security=BEARER)
async def delete_league(request: AnyRequest, id: str) -> None:
    league, leagues = await _as_a_member(request, id), gate(request).leagues
    protocol.need_organiser(league, digest(bearer(request)))
    await leagues.keeper.delete(id)
    if runner := await leagues.room_of(league, league.current):
        await leagues.count(runner)


@post("/leagues/{id:str}/commands", status_code=200, security=BEARER)
async def send_league_command(request: AnyRequest, id: str, data: Order) -> Order:
    await _as_a_member(request, id)
    key, settings = digest(bearer(request)), request.app.state.settings
    await gate(request).leagues.keeper.change(
        id, lambda league: protocol.obey(league, key, data.command, wall_clock(), settings)
    )
    return data


@post("/leagues/{id:str}/today", status_code=200, security=BEARER)
async def open_today(request: AnyRequest, id: str) -> Today:
    """The day's room. If there is none yet, it is opened with the last one's house rules."""
    await _as_a_member(request, id)
    gate(request).count_an_opening(request)
    return await gate(request).leagues.today(id, bearer(request))


@get("/leagues/{id:str}/players/{player:int}", security=BEARER)
async def read_progress(request: AnyRequest, id: str, player: int) -> Progress:
    (league := await _as_a_member(request, id)).player(player)
    return progress(league, await _results(request, league, CalledResult), player)


@get("/leagues/{id:str}/games/{key:str}/record", security=BEARER)
async def download_league_record(request: AnyRequest, id: str, key: str) -> Response[bytes]:
    record = await gate(request).leagues.record(await _as_a_member(request, id), key, served=True)
    return download(record, f"{key}.json", "application/json")


@get("/leagues/{id:str}/games/{key:str}/recap", security=BEARER)
async def read_league_recap(request: AnyRequest, id: str, key: str) -> Response[Any]:
    record = await gate(request).leagues.record(await _as_a_member(request, id), key, served=False)
    table = TABLES[cast(GameName, key.split(".")[1])]
    return await answer(request, Job(partial(_recap, table, record), slow=True), id)


def _recap(table: type[AnyTable], record: bytes) -> Any:
    return table.recap(Record.from_json(record))


@get("/leagues/{id:str}/results.csv", security=BEARER)
async def export_results(request: AnyRequest, id: str) -> Response[bytes]:
    league = await _as_a_member(request, id)
    protocol.need_organiser(league, digest(bearer(request)))
    table = as_csv(league, await _results(request, league, Result))
    return download(table, "sideline-league.csv", "text/csv")


@get("/leagues/{id:str}/door")
async def read_door(request: AnyRequest, id: str) -> Door:
    return protocol.door(await _find(request, id))


@post("/leagues/{id:str}/knocks")
async def knock(request: AnyRequest, id: str, data: Claim) -> LeaguePass:
    """Ask to be a player. The token works once a member has agreed."""
    league, token = await _find(request, id), new_token()
    gate(request).count_an_opening(request)
    await gate(request).leagues.keeper.change(
        id, lambda league: league.knock(digest(token), data.player, wall_clock())
    )
    return LeaguePass(id, league.name, token)


@delete("/leagues/{id:str}/knocks", security=BEARER)
async def withdraw_a_knock(request: AnyRequest, id: str) -> None:
    league, key = await _find(request, id), digest(bearer(request))
    if any(one.digest == key for one in league.knocks):
        await gate(request).leagues.keeper.change(id, lambda league: league.withdraw(key))


@get("/leagues/{id:str}/knocks", security=BEARER)
async def read_knocks(request: AnyRequest, id: str) -> Knocks:
    league, key = await _find(request, id), digest(bearer(request))
    waiting = league.waiting(wall_clock())
    if any(one.digest == key for one in waiting):
        return Knocks(member=False, waiting=[])
    league.holder(key)
    return Knocks(True, [Knocking(one.id, league.players[one.player].name) for one in waiting])


@get("/leagues/{id:str}/qr.svg", media_type="image/svg+xml")
async def league_qr_code(request: AnyRequest, id: str) -> bytes:
    await _find(request, id)
    return as_qr_code(link_to(request, f"league/{id}/room"))


@post("/rescue", status_code=200)
async def redeem_a_rescue(request: AnyRequest, data: Token) -> rescue.Rescued:
    """The token of a link from `sideline rescue`."""
    way_in = gate(request)
    attempt = rescue.redeem(data.token, way_in.rooms.store, way_in.rooms, way_in.leagues.keeper)
    return await way_in.counting_misses(request, attempt)


@get("/league/{id:str}/room", include_in_schema=False)
async def to_the_current_room(request: AnyRequest, id: str) -> Redirect:
    with suppress(NoLeague):
        league = await _find(request, id)
        if runner := await gate(request).leagues.room_of(league, league.current):
            return Redirect(f"/{runner.code}")
    return Redirect(f"/league/{quote(id, safe='')}")


async def _find(request: AnyRequest, id: str) -> League:
    return await gate(request).counting_misses(request, gate(request).leagues.keeper.read(id))


async def _as_a_member(request: AnyRequest, id: str) -> League:
    way_in = gate(request)
    league = await way_in.counting_misses(request, way_in.leagues.up_to_date(id, bearer(request)))
    way_in.commands.count(digest(bearer(request)))
    return league


async def _results(request: AnyRequest, league: League, kind: Any) -> list[Any]:
    """A room may have joined since the league was read."""
    results = await gate(request).leagues.keeper.results(league.id, kind)
    return [result for result in results if result.meeting in league.meetings]


router = Router(
    "/api",
    tags=["leagues"],
    route_handlers=[
        choose_a_league,
        check_in,
        read_league,
        delete_league,
        send_league_command,
        open_today,
        read_progress,
        download_league_record,
        read_league_recap,
        export_results,
        read_door,
        knock,
        withdraw_a_knock,
        read_knocks,
        league_qr_code,
        redeem_a_rescue,
    ],
)
