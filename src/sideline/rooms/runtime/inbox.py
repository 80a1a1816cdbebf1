"""One device's commands, kept in order even while new options wait for a download."""

import asyncio
import logging

from sideline.core.errors import SidelineError
from sideline.core.settings import Settings
from sideline.rooms.commands import Configure
from sideline.rooms.deciding import options_with
from sideline.rooms.protocol import Send
from sideline.rooms.runtime.runner import Reply, Runner, Waiting

log = logging.getLogger(__name__)


class Inbox:
    def __init__(self, runner: Runner, device: int, settings: Settings) -> None:
        self._runner = runner
        self._device = device
        self._settings = settings
        self._held: asyncio.Task[None] | None = None

    def send(self, message: Send, reply: Reply) -> None:
        if self._held and self._held.done():
            self._held = None
        if self._held or isinstance(message.command, Configure):
            self._held = asyncio.create_task(self._after(self._held, message, reply))
        else:
            self._runner.submit(Waiting(message.command, reply, self._device, message.id))

    async def ask(self, message: Send) -> None:
        """Send, and wait until the command is saved."""
        answer: asyncio.Queue[SidelineError | None] = asyncio.Queue()
        self.send(message, answer.put_nowait)
        if error := await answer.get():
            raise error

    async def _after(self, earlier: asyncio.Task[None] | None, message: Send, reply: Reply) -> None:
        if earlier:
            await earlier
        command, fetched = message.command, None
        try:
            if isinstance(command, Configure):
                fetched = await self._fetch(message.id, command)
        except SidelineError as error:
            reply(error)
        except Exception:
            log.exception("Room %s: new options failed to load", self._runner.code)
            reply(SidelineError("Sideline failed to load those options."))
        else:
            self._runner.submit(Waiting(command, reply, self._device, message.id, fetched))

    async def _fetch(self, id: str, command: Configure) -> object:
        table, options = await self._runner.read(
            lambda room: (
                room.table,
                None
                if room.has_obeyed(self._device, id)
                else options_with(room, self._device, command.options),
            )
        )
        return None if options is None else await table.fetch(options, self._settings)
