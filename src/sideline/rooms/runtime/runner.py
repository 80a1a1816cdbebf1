"""One room's queue. Each turn of it decides what is waiting, saves that, and only then shows it."""

import asyncio
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final, TypeVar

from sideline.core.errors import SidelineError
from sideline.core.settings import Settings
from sideline.rooms import happenings
from sideline.rooms.deciding import Event
from sideline.rooms.protocol import Closed
from sideline.rooms.room import Room
from sideline.rooms.runtime import limits, loading
from sideline.rooms.runtime.audience import Audience, Connection
from sideline.rooms.runtime.clock import RoomClock, wall_clock
from sideline.rooms.runtime.feeds import Feeds
from sideline.rooms.runtime.loading import NoRoom
from sideline.rooms.runtime.presence import Presence
from sideline.rooms.runtime.timekeeper import RETRY_SECONDS, Timekeeper
from sideline.rooms.runtime.workers import Workers
from sideline.rooms.runtime.writing import Writing
from sideline.store import Batch, DamagedRoom, Store, StoreError

log = logging.getLogger(__name__)
Result = TypeVar("Result")
Reply = Callable[[SidelineError | None], None]
CHECKPOINT_EVERY: Final = 300
"""Entries. It bounds the time that a room takes to load."""
_SECONDS_A_SOCKET: Final = 0.0002
"""The pause after a turn, for each socket, so that a crowd's taps are shown in groups."""


@dataclass(slots=True, frozen=True, eq=False)
class Waiting:
    """An event to decide or, with none, a wait until all before it is saved."""

    event: Event | None
    reply: Reply
    device: int | None = None
    id: str | None = None
    fetched: Any = None


class Runner:
    def __init__(
        self,
        loaded: tuple[Room, int],
        store: Store,
        settings: Settings,
        workers: Workers,
        feeds: Feeds,
        on_results: Callable[["Runner"], None],
    ) -> None:
        self._on_results = on_results
        self._results: object = None
        self._store = store
        self._settings = settings
        self._clock = RoomClock(settings.time_scale)
        self._adopt(*loaded)
        self.code = self._room.code
        self.presence = Presence(settings.away_seconds, shared=store.shared)
        self.audience = Audience()
        self.ended: SidelineError | None = None
        self._waiting: list[Waiting] = []
        self._refusals: dict[Waiting, SidelineError] = {}
        self._woken = asyncio.Event()
        self._timekeeper = Timekeeper(self._woken.set, workers, feeds, settings.time_scale)
        self._owner = self._resuming = False
        self._failure = ""
        self._asked = time.monotonic()
        self._task = asyncio.create_task(self._run())

    @property
    def now(self) -> int:
        return self._clock.now(self._room).at

    @property
    def idle(self) -> bool:
        """Whether the room can leave memory."""
        unwanted = time.monotonic() - self._asked > self._settings.idle_seconds
        return bool(self.ended) or (unwanted and self.presence.nobody and not self._waiting)

    def submit(self, waiting: Waiting) -> None:
        if self.ended:
            waiting.reply(self.ended)
        else:
            self._asked = time.monotonic()
            self._waiting.append(waiting)
            self._woken.set()

    async def read(
        self, look: Callable[[Room], Result], after: happenings.Happening | None = None
    ) -> Result:
        """Look at the room as it is saved, once all that was waiting has had its turn."""
        future: asyncio.Future[Result] = asyncio.get_running_loop().create_future()

        def reply(error: SidelineError | None) -> None:
            if future.cancelled():
                return
            try:
                if error:
                    raise error
                future.set_result(look(self._room))
            except Exception as failure:
                future.set_exception(failure)

        self.submit(Waiting(after, reply))
        return await future

    def connect(self, device: int) -> Connection:
        if self.ended:
            raise self.ended
        if found := limits.giving_way(
            self._room, self.audience.connections, device, self._settings
        ):
            found[0].reply(Closed("limit", str(found[1])))
            self.audience.dismiss(found[0])
        connection = self.audience.admit(device)
        self.presence.hear([device])
        self._woken.set()
        return connection

    def disconnect(self, connection: Connection) -> None:
        self.audience.dismiss(connection)
        self.presence.hear([connection.device])
        self._asked = time.monotonic()

    def wake(self) -> None:
        self._woken.set()

    def patrol(self) -> None:
        """Called every second or so, to notice who has gone and whether the owner has."""
        self.presence.hear(connection.device for connection in self.audience.connections)
        if not self._owner or self.presence.roll_is_due or self.presence.news(self._room):
            self._woken.set()

    async def stop(self) -> None:
        self._end(StoreError("The server is restarting."), [])
        self._task.cancel()
        await asyncio.gather(self._task, return_exceptions=True)
        await self._store.disown(self.code)

    def _adopt(self, room: Room, checkpointed: int) -> None:
        self._room, self._checkpointed = room, checkpointed
        self._unsaved = False
        """The room in memory is ahead of its log, or may be, and must not be shown."""
        # Another server may be keeping its time. If so, it has called the roll lately.
        age = min(max(0, wall_clock() - room.wall) / 1000, self._settings.away_seconds)
        self._clock.set(room.at, age if self._store.shared else 0)

    async def _run(self) -> None:
        while not self.ended:
            await self._woken.wait()
            self._woken.clear()
            batch, self._waiting = self._waiting, []
            try:
                pause = await self._turn(batch)
            except asyncio.CancelledError:
                self._end(StoreError("The server is restarting."), batch)
                raise
            except (NoRoom, DamagedRoom) as error:
                self._end(error, batch)
            except Exception as error:
                await self._fail(error, batch)
                await asyncio.sleep(RETRY_SECONDS)
                self._woken.set()
            else:
                if pause:
                    await asyncio.sleep(pause)

    async def _turn(self, batch: list[Waiting]) -> float:
        if self._unsaved:
            self._adopt(*await loading.load(self._store, self.code))
        room = self._room
        await loading.supply(room, self._store)
        owner = await self._store.own(self.code)
        self._resuming = owner and (self._resuming or not self._owner)
        self._owner = False
        if self._failure:
            # Until a write works again, decide nothing that would then have to be unloaded.
            await self._store.check_writable(self.code)
        await self._store.extend(
            self.code, room.length, lambda missed: self._write(missed, batch, owner)
        )
        self._unsaved = False
        if room.table.missing_file:  # Another server has chosen it.
            return await self._turn(batch)
        self._owner, self._resuming, self._failure = owner, False, ""

        now = self._clock.now(room)
        self.audience.publish(room, now.at)
        while batch:
            waiting = batch.pop(0)
            waiting.reply(self._refusals.pop(waiting, None))
        if room.roster.plays_for:
            results = room.roster.plays_for, room.table.every_finished[-1:]
            if results != self._results:
                self._results = results
                self._on_results(self)
        if owner and self._keeps_time:
            self._timekeeper.plan(room, now)
        else:
            self._timekeeper.rest()
        pause = len(self.audience.connections) * _SECONDS_A_SOCKET
        return pause if pause > 0.005 else 0

    @property
    def _keeps_time(self) -> bool:
        return self._room.attended and not limits.is_spent(self._room, self._settings)

    def _write(self, missed: list[bytes], batch: list[Waiting], owner: bool) -> Batch:
        room, self._unsaved = self._room, True
        for _ in loading.replay(room, missed):
            pass
        if missed or self._resuming:
            # If nobody was keeping time, the clock goes on from the last entry.
            self._clock.set(room.at)
        if room.table.missing_file:
            return Batch([], {})
        writing = Writing(room, self._settings, lambda: self._clock.now(room))
        self._take_attendance(writing, owner)
        for waiting in batch:
            self._enter(writing, waiting)
        if owner and self._keeps_time:
            self._keep_time(writing)
        written = writing.batch(
            checkpoint_is_due=room.length - self._checkpointed >= CHECKPOINT_EVERY
        )
        if written.checkpoint:
            self._checkpointed = room.length
        return written

    def _take_attendance(self, writing: Writing, owner: bool) -> None:
        room, presence = self._room, self.presence
        if self._resuming and room.attended:
            writing.enter(happenings.RollCall())
        if self._resuming or not owner:
            presence.call_roll(owner)
        if seen := presence.news(room):
            writing.enter(seen)
            presence.told(seen)
        if presence.roll_is_due:
            # Another server may die unseen, so a shared store calls the roll again and again.
            presence.call_roll(self._store.shared)
            if self._store.shared and room.attended:
                writing.enter(happenings.RollCall())

    def _enter(self, writing: Writing, waiting: Waiting) -> None:
        event, device, id = waiting.event, waiting.device, waiting.id
        if event is None or (device is not None and id and self._room.has_obeyed(device, id)):
            return
        try:
            writing.enter(event, device, id, waiting.fetched)
        except SidelineError as error:
            self._refusals[waiting] = error
        except Exception:
            # Sending it again would only fail again.
            self._refusals[waiting] = _Fault("Sideline failed to do that. The game is as it was.")
            raise

    def _keep_time(self, writing: Writing) -> None:
        if event := self._timekeeper.due(self._room, self._clock.now(self._room)):
            try:
                writing.enter(event)
            except SidelineError as error:
                if not isinstance(event, happenings.BotMove):
                    raise RuntimeError(f"The table refused a {type(event).__name__}") from error
                self._timekeeper.back_off()

    async def _fail(self, error: Exception, batch: list[Waiting]) -> None:
        self._timekeeper.rest()
        expected = isinstance(error, StoreError)
        if str(error) != self._failure:
            log.error("Room %s: %s", self.code, error, exc_info=not expected)
        self._failure = str(error) or "?"
        unavailable = StoreError(f"Not saved. {error}" if expected else "Not saved. Trying again.")
        readable = expected and await self._show_as_saved()
        refusals, self._refusals = self._refusals, {}
        for waiting in batch:
            if isinstance(refusal := refusals.get(waiting), _Fault):
                waiting.reply(refusal)
            else:
                waiting.reply(None if readable and waiting.event is None else unavailable)

    async def _show_as_saved(self) -> bool:
        """A full disk can still be read, so the game stays on screen and its records on hand."""
        try:
            if self._unsaved or self._store.shared:
                self._adopt(*await loading.load(self._store, self.code))
        except SidelineError:
            self._unsaved = True
            return False
        self.audience.publish(self._room, self._room.at)
        return True

    def _end(self, error: SidelineError, batch: list[Waiting]) -> None:
        self.ended = error
        self._timekeeper.rest()
        for waiting in batch + self._waiting:
            waiting.reply(error)
        self._waiting = []
        closed = Closed("unavailable" if isinstance(error, StoreError) else "no_room", str(error))
        for connection in self.audience.connections:
            connection.reply(closed)


class _Fault(SidelineError):
    """A bug, set off by one command."""
