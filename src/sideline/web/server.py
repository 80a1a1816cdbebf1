"""Running the application: its port, its store and its end."""

import asyncio
import errno
import gc
import logging
import socket
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress

import uvicorn

from sideline.core.errors import SidelineError
from sideline.core.settings import MIB, Settings
from sideline.rooms.runtime.directory import Rooms
from sideline.store import open_store
from sideline.web.app import make_app
from sideline.web.loops import FewConnections, new_loop
from sideline.web.security import with_headers

_SILENCE_SECONDS = 30
"""A socket that answers no ping for this long is dropped."""
_PONG_SECONDS = 8
_OPEN_FILES = 10_240
"""The most that macOS grants."""


class _Server(uvicorn.Server):
    def __init__(
        self, config: uvicorn.Config, ready: Callable[[], None], opened: AsyncExitStack
    ) -> None:
        super().__init__(config)
        self._ready = ready
        self._opened = opened

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # Imported code never becomes garbage, and scanning it would pause every room.
        gc.freeze()
        # Small collections keep pauses short. A full one reads every room, so it is made rare.
        gc.set_threshold(200, 1, 2500)
        self._ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await super().shutdown(sockets)
        # Next uvicorn raises the signal again, and nothing after that is sure to run.
        await self._opened.aclose()


def serve(settings: Settings, ready: Callable[[int], None]) -> None:
    """Serve until interrupted. `ready` is given the port once requests are being answered."""
    logging.basicConfig(
        level=settings.log_level.upper(), format="%(asctime)s %(levelname)s %(message)s"
    )
    _allow_many_sockets()
    with _listen(settings) as listener, asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(_serve(settings, listener, lambda: ready(listener.getsockname()[1])))


async def _serve(settings: Settings, listener: socket.socket, ready: Callable[[], None]) -> None:
    async with AsyncExitStack() as opened:
        store = await open_store(settings)
        opened.push_async_callback(store.close)
        rooms = Rooms(store, settings)
        opened.push_async_callback(rooms.close)
        config = uvicorn.Config(
            with_headers(make_app(rooms, settings, store)),
            log_config=None,
            server_header=False,
            proxy_headers=bool(settings.trusted_proxies),
            forwarded_allow_ips=settings.trusted_proxies,
            timeout_graceful_shutdown=2,
            ws="websockets-sansio",
            ws_per_message_deflate=False,
            # Up to here a message is read, so that its refusal can name the limit.
            ws_max_size=settings.max_message_bytes + MIB,
            ws_ping_interval=_SILENCE_SECONDS - _PONG_SECONDS,
            ws_ping_timeout=_PONG_SECONDS,
        )
        await _Server(config, ready, opened).serve([listener])


def _allow_many_sockets() -> None:
    """macOS starts a program with 256 open files, which one full room would use up."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if 0 <= soft < most:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


def _listen(settings: Settings) -> socket.socket:
    host, port = settings.host, settings.port
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = f"Port {port} is in use. Stop what is using it, or add --port {port + 1}."
        elif error.errno == errno.EACCES:
            cause = f"This account may not use port {port}. Try --port 8700."
        else:
            cause = (
                f"{host!r} is not an address of this computer. Leave --host out to use them all."
            )
        raise SidelineError(cause) from None
    return FewConnections(listener) if sys.platform == "win32" else listener
