"""The event loop, and the listening socket that goes with it."""

import asyncio
import socket
import weakref
from typing import Any, Final

MOST_SELECTED: Final = 480
"""On Windows, `select` fails for good at 512 sockets."""


def new_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        # Windows has no uvloop, and its default loop stops listening after one failed accept.
        return asyncio.SelectorEventLoop()
    return uvloop.new_event_loop()


class FewConnections(socket.socket):
    """A listener that hangs up on callers while it has `most`."""

    def __init__(self, listener: socket.socket, most: int = MOST_SELECTED) -> None:
        super().__init__(fileno=listener.detach())
        self._most = most
        self._accepted: weakref.WeakSet[socket.socket] = weakref.WeakSet()

    def accept(self) -> tuple[socket.socket, Any]:
        connection, address = super().accept()
        if sum(one.fileno() >= 0 for one in self._accepted) >= self._most:
            connection.close()
            raise ConnectionAbortedError
        self._accepted.add(connection)
        return connection, address
