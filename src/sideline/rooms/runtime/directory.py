"""Every room of one server: opening them, loading them on demand, and letting them go."""

import asyncio
import logging
import re
import secrets
import time
from collections.abc import Callable

from sideline.core.chance import fresh_seed
from sideline.core.errors import SidelineError
from sideline.core.settings import Settings
from sideline.core.tokens import digest, new_token
from sideline.rooms import commands, happenings
from sideline.rooms.deciding import options_with
from sideline.rooms.games import TABLES
from sideline.rooms.protocol import NewRoom, Pass
from sideline.rooms.room import Room
from sideline.rooms.runtime.clock import wall_clock
from sideline.rooms.runtime.feeds import Feeds
from sideline.rooms.runtime.loading import NoRoom, load
from sideline.rooms.runtime.questions import Questions
from sideline.rooms.runtime.runner import Runner
from sideline.rooms.runtime.workers import Workers
from sideline.rooms.runtime.writing import Writing
from sideline.rooms.table import Late, Now
from sideline.store import Batch, Conflict, Store, StoreError

log = logging.getLogger(__name__)
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""No vowels, so that a code never spells a word or has a letter that looks like a digit."""
_SWEEP_SECONDS = 600


class NoPass(SidelineError):
    def __init__(self) -> None:
        super().__init__("This device has no place in that room. Join it again.")


class Rooms:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.workers = Workers()
        self.questions = Questions(self.workers, store, settings)
        self.on_results: Callable[[Runner], None] = lambda _runner: None
        """Told when the finished games of a room that plays for a league may have changed."""
        self.store = store
        self._settings = settings
        self._feeds = Feeds(settings)
        self._runners: dict[str, Runner] = {}
        self._loading: dict[str, asyncio.Task[Runner]] = {}
        self._chores = [asyncio.create_task(self._patrol()), asyncio.create_task(self._sweep())]
        store.watch(self._changed)

    def __len__(self) -> int:
        """How many rooms are in memory."""
        return len(self._runners)

    async def create(self, wanted: NewRoom) -> Pass:
        token = new_token()
        saved = await self._first_entries(wanted, token)
        for _ in range(100):
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(4))
            try:
                await self.store.create(code, saved)
            except Conflict:
                continue
            return Pass(code, token)
        raise StoreError("This server has run out of room codes.")

    async def find(self, typed: str) -> Runner:
        code = typed.strip().upper()
        if not re.fullmatch("[A-Z]{4}", code):
            raise NoRoom("with that code")
        if (runner := self._runners.get(code)) and not runner.ended:
            return runner
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def admit(self, code: str, *, as_host: bool = False) -> Pass:
        runner, token = await self.find(code), new_token()
        await _identify(runner, token, after=happenings.Admit(digest(token), as_host))
        return Pass(runner.code, token)

    async def enter(self, code: str, token: str) -> tuple[Runner, int]:
        """The room and the device that a token stands for."""
        runner = await self.find(code)
        return runner, await _identify(runner, token)

    async def record(self, runner: Runner, device: int, number: int | None) -> tuple[int, bytes]:
        """A finished game's number and record. Serving it makes that game's ending final."""

        def look(room: Room) -> tuple[int, str, bool]:
            found, game = room.table.finished_game(room.actors(device)[None], number)
            return found, game.record, room.table.can_reopen(found)

        number, file, can_reopen = await runner.read(look)
        if can_reopen:
            _, file, can_reopen = await runner.read(look, happenings.RecordServed(number))
        if can_reopen:
            raise Late("That game's ending has just changed. Ask again.")
        return number, await self.store.read_file(file)

    async def close(self) -> None:
        for chore in self._chores:
            chore.cancel()
        await asyncio.gather(*self._chores, *self._loading.values(), return_exceptions=True)
        await asyncio.gather(*(runner.stop() for runner in self._runners.values()))
        await self._feeds.close()
        self.workers.close()

    async def _first_entries(self, wanted: NewRoom, token: str) -> Batch:
        room, settings = Room(""), self._settings
        writing = Writing(room, settings, lambda: Now(0, wall_clock(), settings.time_scale))
        writing.enter(happenings.Open(wanted.game))
        writing.enter(happenings.Admit(digest(token)))
        (host,) = room.roster.devices
        options, bots = TABLES[wanted.game].solo(fresh_seed()) if wanted.solo else ({}, ())
        if changes := options | wanted.options:
            fetched = await room.table.fetch(options_with(room, host, changes), settings)
            writing.enter(commands.Configure(changes), host, fetched=fetched)
        if wanted.name is not None or wanted.solo:
            writing.enter(commands.Join("You" if wanted.name is None else wanted.name), host)
        if wanted.solo:
            for bot in wanted.bots or bots:
                writing.enter(commands.AddBot(bot), host)
            writing.enter(commands.Start(), host)
        return writing.batch()

    async def _load(self, code: str) -> Runner:
        try:
            if old := self._runners.pop(code, None):
                await old.stop()
            loaded = await load(self.store, code)
            self._runners[code] = Runner(
                loaded, self.store, self._settings, self.workers, self._feeds, self.on_results
            )
            return self._runners[code]
        finally:
            del self._loading[code]

    def _changed(self, code: str | None) -> None:
        for changed in self._runners if code is None else [code]:
            if runner := self._runners.get(changed):
                runner.wake()

    async def _patrol(self) -> None:
        settings = self._settings
        while True:
            await asyncio.sleep(min(1, settings.away_seconds / 4, settings.idle_seconds))
            for runner in self._runners.values():
                runner.patrol()
            idle = [code for code, runner in self._runners.items() if runner.idle]
            await asyncio.gather(*[self._runners.pop(code).stop() for code in idle])

    async def _sweep(self) -> None:
        """A room's age is the time that servers have run, which no wrong date can add to."""
        keep = self._settings.keep_days * 86400
        pause, zero = min(_SWEEP_SECONDS, keep), None
        while True:
            try:
                served = await self.store.keep_time(time.monotonic() - zero if zero else 0)
                zero = time.monotonic() - served
                if deleted := await self.store.delete_untouched(served - keep - pause):
                    log.info("Deleted %d old rooms", deleted)
            except StoreError as error:
                log.error("Old rooms could not be deleted: %s", error)
            await asyncio.sleep(pause)


async def _identify(runner: Runner, token: str, after: happenings.Admit | None = None) -> int:
    wanted = digest(token)

    def look(room: Room) -> int:
        for device in room.roster.devices.values():
            if device.digest == wanted:
                return device.id
        raise NoPass

    device = await runner.read(look, after)
    runner.presence.hear([device])
    return device
