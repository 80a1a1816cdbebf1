"""A device's line to its room, which mends itself."""

import time
import uuid
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any, Final, TypeVar
from urllib.parse import quote

import httpx
import msgspec
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from sideline.core import SidelineError
from sideline.rooms.commands import Command
from sideline.rooms.protocol import (
    Closed,
    Done,
    Hello,
    Pass,
    Refused,
    RoomView,
    Send,
    ServerMessage,
    State,
    Welcome,
    You,
)
from sideline.rooms.table import GameName

Shape = TypeVar("Shape")
_PATIENCE: Final = 10
"""Seconds of silence, after which the server counts as gone."""
_LONGEST_RETRY: Final = 2.0
_PASSING: Final = ("limit", "unavailable")


class _Sign(msgspec.Struct):
    game: GameName


class _Refusal(msgspec.Struct):
    error: str
    kind: str


class Address:
    """A room, from the server's address or the room's own link, as people type them."""

    def __init__(self, url: str, code: str) -> None:
        self.code = code.strip().upper()
        url = url.strip().rstrip("/")
        url = url if "://" in url else f"http://{url}"
        before, _, last = url.rpartition("/")
        self.server = before if last.upper() == self.code and "://" in before else url
        self.room = f"{self.server}/api/rooms/{quote(self.code, safe='')}"
        if not self.code:
            raise SidelineError("Give the room's code, as its screens show it.")

    def game(self) -> GameName:
        return self.request("GET", "", _Sign).game

    def request(self, method: str, path: str, shape: type[Shape], **more: Any) -> Shape:
        try:
            # Its own transport goes by no proxy, which could not reach a home network.
            with httpx.Client(transport=httpx.HTTPTransport(), timeout=_PATIENCE) as http:
                answer = http.request(method, self.room + path, **more)
            if answer.is_success:
                return msgspec.json.decode(answer.content, type=shape)
            refusal = msgspec.json.decode(answer.content, type=_Refusal)
            if (answer.status_code, refusal.kind) != (404, "malformed"):  # No such route.
                raise SidelineError(refusal.error)
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            raise SidelineError(f"Can't reach {self.server}: {error}") from None
        except msgspec.DecodeError:
            pass
        raise SidelineError(
            f"{self.server} does not answer as Sideline does (HTTP {answer.status_code}). "
            "Give the address that `sideline serve` prints."
        )


class Link:
    """A new device in a room. It keeps the latest state, and tells `say` of any outage."""

    room: RoomView
    you: You
    view: Any
    """As JSON, of this device's one member."""

    def __init__(self, address: Address, say: Callable[[str], None]) -> None:
        self._address, self._say = address, say
        self._token = address.request("POST", "/devices", Pass).token
        self._open = ExitStack()
        self._unanswered: Send | None = None
        self._refused: Refused | None = None
        self.rate = 1.0
        """Of the room's clock."""
        try:
            self._connect()
        except (OSError, WebSocketException) as error:
            self.close()
            raise SidelineError(f"Can't connect to room {address.code}: {error}") from None

    def close(self) -> None:
        self._open.close()

    def listen(self, seconds: float | None = None) -> None:
        """Wait for news, and take in all that there is."""
        try:
            with suppress(TimeoutError):
                self._hear(self._socket, seconds)
                while True:
                    self._hear(self._socket, 0)
        except (OSError, WebSocketException):
            self._reconnect()

    def send(self, command: Command) -> Refused | None:
        """Wait for the answer. Whatever fails meanwhile, the command counts once."""
        self._unanswered = message = Send(uuid.uuid4().hex, command)
        while True:
            self._send_again()
            while self._unanswered:
                self.listen()
            refused = self._refused
            if refused is None or refused.kind != "unavailable":
                return refused
            time.sleep(1)
            self._unanswered = message

    def send_last(self, command: Command) -> None:
        """One try, which needs no socket."""
        headers = {"Authorization": f"Bearer {self._token}"}
        body = msgspec.to_builtins(Send(uuid.uuid4().hex, command))
        self._address.request("POST", "/commands", Done, headers=headers, json=body, timeout=3)

    def _send_again(self) -> None:
        if self._unanswered:
            with suppress(OSError, WebSocketException):  # Listening will notice.
                self._socket.send(msgspec.json.encode(self._unanswered), text=True)

    def _connect(self) -> None:
        self.close()
        socket = self._open.enter_context(
            connect(
                f"ws{self._address.room[len('http') :]}/socket",
                proxy=None,
                open_timeout=_PATIENCE,
                ping_interval=_PATIENCE / 2,
                ping_timeout=_PATIENCE,
                close_timeout=1,
                max_size=None,
                max_queue=None,
            )
        )
        socket.send(msgspec.json.encode(Hello(self._token)), text=True)
        while not isinstance(self._hear(socket, _PATIENCE), State):
            pass
        self._socket = socket

    def _reconnect(self) -> None:
        self._say("The connection is lost. Trying again.")
        wait = 0.1
        while True:
            time.sleep(wait)
            with suppress(OSError, WebSocketException):
                self._connect()
                break
            wait = min(2 * wait, _LONGEST_RETRY)
        self._say("Connected again.")
        self._send_again()

    def _hear(self, socket: ClientConnection, seconds: float | None) -> ServerMessage | None:
        try:
            message: ServerMessage = msgspec.json.decode(socket.recv(seconds), type=ServerMessage)
        except msgspec.DecodeError:
            return None  # A later version's.
        match message:
            case Welcome(rate):
                self.rate = rate
            case State(_, room, you, views):
                self.room, self.you = room or self.room, you or self.you
                self.view = views[0].view if views else self.view
            case Done(id) | Refused(id) if self._unanswered and id in (None, self._unanswered.id):
                self._unanswered = None
                self._refused = message if isinstance(message, Refused) else None
            case Closed(kind, reason):
                raise ConnectionError(reason) if kind in _PASSING else SidelineError(reason)
        return message
