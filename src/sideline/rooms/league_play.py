"""Rooms that play for a league: bringing it their results, and knowing its players."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, cast

import msgspec

from sideline.core.days import game_day
from sideline.core.errors import IllegalAction, SidelineError
from sideline.core.names import name_key
from sideline.core.settings import Settings
from sideline.core.tokens import digest, new_token
from sideline.leagues.keeper import Keeper, NoLeague
from sideline.leagues.league import League, Meeting
from sideline.leagues.protocol import LeaguePass
from sideline.leagues.results import CalledResult, Calls, Side, key_of
from sideline.rooms import happenings
from sideline.rooms.games import TABLES
from sideline.rooms.people.facts import Member, PlaysFor
from sideline.rooms.protocol import NewRoom, Pass
from sideline.rooms.room import Room
from sideline.rooms.runtime.clock import wall_clock
from sideline.rooms.runtime.directory import Rooms
from sideline.rooms.runtime.loading import NoRoom
from sideline.rooms.runtime.runner import Runner
from sideline.rooms.table import FinishedGame, GameName, Job, NotAllowed
from sideline.store import DamagedRoom, Store, StoredResult

log = logging.getLogger(__name__)
_ENOUGH_OF_A_DIGEST = 12


class CheckedIn(msgspec.Struct):
    """Whom the league takes a device for. Both are `None` for a stranger."""

    key: LeaguePass | None = None
    player: str | None = None


class Today(msgspec.Struct):
    code: str
    host: Pass | None = None
    """For whoever opened it."""


class _Account(NamedTuple):
    """A room as it stood at one moment."""

    plays_for: PlaysFor | None
    length: int
    members: list[Member]
    games: dict[str, tuple[GameName, int, FinishedGame]]
    game: GameName
    options: dict[str, Any]


class LeaguePlay:
    def __init__(self, rooms: Rooms, store: Store, settings: Settings) -> None:
        self.keeper = Keeper(store, settings)
        self._rooms = rooms
        self._store = store
        self._settings = settings
        self._counting: set[asyncio.Task[None]] = set()
        self._one_at_a_time = asyncio.Lock()
        rooms.on_results = self._count_soon

    # Joining a room to a league

    async def found(self, runner: Runner, device: int, name: str) -> LeaguePass:
        """Everyone who is in the room is a member, and its host the organiser."""
        members = (await self._may_choose(runner, device)).members
        league, token = await self.keeper.found(name), new_token()

        def enrol(league: League, meeting: Meeting) -> None:
            self._know(league, meeting, members, vouched=True)
            meeting.invited = list({member.device for member in members} - {device})
            own = next((meeting.players[one.id] for one in members if one.device == device), None)
            league.give_key(digest(token), own)
            if own is not None:
                league.players[own].organiser = True

        await self._meet(runner, league.id, enrol)
        return LeaguePass(league.id, league.name, token)

    async def play_for(self, runner: Runner, device: int, key: LeaguePass) -> None:
        await self._may_choose(runner, device)
        await self._meet(runner, key.league, lambda league, _: league.holder(digest(key.token)))

    async def _may_choose(self, runner: Runner, device: int) -> _Account:
        if not await runner.read(lambda room: room.roster.is_host(device)):
            raise NotAllowed("Only the host can do that.")
        await self.count(runner)  # It lets go of a league that has been deleted.
        if (account := await runner.read(_account)).plays_for:
            raise IllegalAction(f"This room plays for {account.plays_for.name} already.")
        return account

    async def _meet(
        self, runner: Runner, id: str, first: Callable[[League, Meeting], object] | None = None
    ) -> None:
        name = secrets.token_hex(4)

        def meet(league: League) -> str:
            meeting = Meeting(runner.code, wall_clock())
            if first:
                first(league, meeting)
            league.meet(name, meeting, self._settings)
            return league.name

        chosen = happenings.LeagueChosen(id, await self.keeper.change(id, meet), name)
        await runner.read(lambda _: None, chosen)

    async def check_in(self, runner: Runner, device: int, token: str | None) -> CheckedIn:
        """Credit this device's members to the players that its key vouches for."""
        account, fresh = await runner.read(_account), new_token()
        if (plays_for := account.plays_for) is None:
            return CheckedIn()
        mine = [member for member in account.members if member.device == device]

        def check(league: League) -> CheckedIn:
            meeting, held = league.meetings[plays_for.meeting], token or ""
            if digest(held) not in league.keys:
                player = meeting.players.get(mine[0].id) if mine else None
                if device not in meeting.invited or player is None:
                    return CheckedIn()
                meeting.invited.remove(device)
                league.give_key(digest(held := fresh), player)
            player = league.holder(digest(held))
            name = None if player is None else league.players[player].name
            for member in mine:
                is_theirs = name and (len(mine) == 1 or name_key(member.name) == name_key(name))
                if is_theirs and (
                    len(mine) > 1 or meeting.players.get(member.id) not in league.keys.values()
                ):
                    league.credit(meeting, member.id, player)
            self._know(league, meeting, mine, vouched=True)
            return CheckedIn(LeaguePass(league.id, league.name, held), name)

        return await self.keeper.change(plays_for.league, check)

    def _know(
        self, league: League, meeting: Meeting, members: list[Member], *, vouched: bool
    ) -> None:
        for member in members:
            if member.id not in meeting.players:
                player = league.player_called(member.name, self._settings, vouched=vouched)
                meeting.players[member.id] = player

    # The day's room

    async def room_of(self, league: League, meeting: str | None) -> Runner | None:
        """Unless it has expired, and its code perhaps gone to another."""
        if meeting in league.meetings:
            with suppress(NoRoom, DamagedRoom):
                runner = await self._rooms.find(league.meetings[meeting].code)
                plays_for = await runner.read(lambda room: room.roster.plays_for)
                return runner if plays_for and plays_for.meeting == meeting else None
        return None

    async def up_to_date(self, id: str, token: str) -> League:
        """For a member. The server may have stopped between a game's end and its counting."""
        (league := await self.keeper.read(id)).holder(digest(token))
        if (runner := await self.room_of(league, league.current)) is None:
            return league
        await self.count(runner)
        return await self.keeper.read(id)

    async def today(self, id: str, token: str) -> Today:
        async with self._one_at_a_time:
            league = await self.up_to_date(id, token)
            if league.current and (runner := await self.room_of(league, league.current)):
                latest = await runner.read(lambda room: room.table.every_finished[-1:])
                times = league.meetings[league.current].opened, *(game.wall for game in latest)
                if game_day(max(times)) == game_day(wall_clock()):
                    return Today(runner.code)
            wanted = NewRoom(game=cast(GameName, league.game), options=league.options)
            host = await self._rooms.create(wanted)
            await self._meet(await self._rooms.find(host.code), id)
        return Today(host.code, host)

    # Results

    def _count_soon(self, runner: Runner) -> None:
        async def count() -> None:
            try:
                await self.count(runner)
            except SidelineError as error:
                log.warning("Room %s: its league will count it later. %s", runner.code, error)

        self._counting.add(task := asyncio.create_task(count()))
        task.add_done_callback(self._counting.discard)

    async def count(self, runner: Runner) -> None:
        """Make the league's results for a room agree with it."""
        account = await runner.read(_account)
        if (plays_for := account.plays_for) is None:
            return
        try:
            had = (await self.keeper.read(plays_for.league)).meetings[plays_for.meeting].games
        except NoLeague:
            await runner.read(lambda _: None, happenings.LeagueChosen(""))
            return
        marks = {
            key: game.record[:_ENOUGH_OF_A_DIGEST] for key, (*_, game) in account.games.items()
        }
        new = {
            key: await self._result(plays_for.meeting, *account.games[key])
            for key, mark in marks.items()
            if had.get(key) != mark
        }

        def enter(league: League) -> Mapping[str, StoredResult | None]:
            meeting = league.meetings[plays_for.meeting]
            if plays_for.meeting == league.current:
                league.game, league.options = account.game, account.options
            gone = dict.fromkeys(meeting.games.keys() - marks.keys())
            if account.length < meeting.length or not (new or gone):
                return {}
            room_left = max(0, self._settings.max_league_games - league.games)
            added = [key for key in new if key not in meeting.games][:room_left]
            kept = {key: one for key, one in new.items() if key in meeting.games or key in added}
            for key in kept:
                self._know(league, meeting, _who_played(account, key), vouched=False)
            counted = {key: mark for key, mark in meeting.games.items() if key not in gone}
            meeting.games = counted | {key: marks[key] for key in kept}
            meeting.length = account.length
            return gone | kept

        await self.keeper.change(plays_for.league, enter, lambda changed: changed)

    async def _result(
        self, meeting: str, name: GameName, number: int, game: FinishedGame
    ) -> StoredResult:
        job = Job(TABLES[name].calls_in, record=game.record)
        called = await self._rooms.questions.answer(job, meeting)
        calls = msgspec.json.decode(called, type=tuple[tuple[Calls, ...], ...])
        sides = tuple(
            Side(seat.name, seat.people, score, place in game.outcome.winners)
            for place, (seat, score) in enumerate(zip(game.seats, game.outcome.scores, strict=True))
        )
        result = CalledResult(name, meeting, number, game.wall, sides, calls)
        return StoredResult(msgspec.json.encode(result), await self._store.read_file(game.record))

    async def record(self, league: League, key: str, *, served: bool) -> bytes:
        """One that is `served` gives away its seed, so its room may no longer reopen the game."""
        meeting, *rest = key.split(".")
        if meeting not in league.meetings or key not in league.meetings[meeting].games:
            raise IllegalAction("The league has no such game. It may have been corrected.")
        if served and (runner := await self.room_of(league, meeting)):
            game, number = rest[0], int(rest[1])
            if await runner.read(lambda room: room.table.game == game):
                await runner.read(lambda _: None, happenings.RecordServed(number))
            await self.count(runner)
        return await self.keeper.record(league.id, key)

    async def close(self) -> None:
        for task in self._counting:
            task.cancel()
        await asyncio.gather(*self._counting, return_exceptions=True)


def _account(room: Room) -> _Account:
    plays_for = room.roster.plays_for
    games = {
        key_of(plays_for.meeting if plays_for else "", table.game, number): (
            table.game,
            number,
            game,
        )
        for table in room.tables
        for number, game in enumerate(table.every_finished, 1)
    }
    people = [member for member in room.roster.members.values() if not member.program]
    table = room.table
    return _Account(plays_for, room.length, people, games, table.game, table.lasting_options)


def _who_played(account: _Account, key: str) -> list[Member]:
    """Someone who has left the room is known by their seat's name, if they had it to themselves."""
    present = {member.id: member for member in account.members}
    return [
        present.get(id) or Member(id, seat.name, 0)
        for seat in account.games[key][2].seats
        for id in seat.people
        if id in present or len(seat.members) == 1
    ]
