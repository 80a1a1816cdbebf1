"""A room's WebSocket: a hello with the token, then commands in and states out."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect

from sideline.core.errors import LimitExceeded, MalformedAction, SidelineError
from sideline.core.settings import Settings, variable
from sideline.rooms.protocol import (
    ClientMessage,
    Closed,
    CommandId,
    Done,
    Hello,
    Pong,
    Send,
    Welcome,
)
from sideline.rooms.runtime.audience import Connection
from sideline.rooms.runtime.inbox import Inbox
from sideline.rooms.runtime.runner import Runner, Waiting
from sideline.web.gate import gate
from sideline.web.limits import Rate, TooOften
from sideline.web.refusals import closed, refused
from sideline.web.rooms import link_to

Socket = WebSocket[Any, Any, Any]
_HELLO_SECONDS = 10
_FLOOD = 100
"""Messages in a row past the rate limit, after which refusing each is no longer worth it."""
_UNREADABLE = (msgspec.DecodeError, RecursionError, UnicodeError)
_GONE = (WebSocketDisconnect, OSError, RuntimeError)
_decode = msgspec.json.Decoder(ClientMessage).decode


class _Id(msgspec.Struct):
    id: CommandId


@websocket("/api/rooms/{code:str}/socket")
async def room_socket(socket: Socket, code: str) -> None:
    settings: Settings = socket.app.state.settings
    with suppress(*_GONE):
        await socket.accept()
        try:
            runner, device = await gate(socket).enter(socket, code, await _token(socket, settings))
            connection = runner.connect(device)
        except SidelineError as error:
            await _send(socket, msgspec.json.encode(closed(error)))
            await socket.close()
            return
        welcome = Welcome(1 / settings.time_scale, link_to(socket, runner.code))
        writer = asyncio.create_task(_write(socket, welcome, connection))
        try:
            await _read(socket, runner, connection, settings)
        finally:
            runner.disconnect(connection)
            writer.cancel()


async def _token(socket: Socket, settings: Settings) -> str:
    try:
        async with asyncio.timeout(_HELLO_SECONDS):
            hello = _parse(await _receive(socket), settings)
    except TimeoutError:
        hello = None
    if not isinstance(hello, Hello):
        raise MalformedAction("The first message must be a hello with the device's token.")
    return hello.token


async def _read(socket: Socket, runner: Runner, connection: Connection, settings: Settings) -> None:
    inbox = Inbox(runner, connection.device, settings)
    rate = Rate(settings, "max_messages_per_second", 1, "messages")
    too_many = 0
    while True:
        data = await _receive(socket)
        if too_many > _FLOOD:
            continue
        try:
            rate.count()
            too_many = 0
            message = _parse(data, settings)
            if isinstance(message, Hello):
                raise MalformedAction("This socket has had its hello.")
        except TooOften as error:
            too_many += 1
            flood = too_many > _FLOOD
            connection.reply(Closed("limit", str(error)) if flood else refused(_id(data), error))
        except SidelineError as error:
            # Through the queue, so that answers keep the order of the messages.
            runner.submit(Waiting(None, partial(_refuse, connection, _id(data), error)))
        else:
            if isinstance(message, Send):
                inbox.send(message, partial(_answer, connection, message.id))
            else:
                connection.reply(Pong(runner.now))


def _answer(connection: Connection, id: str | None, error: SidelineError | None) -> None:
    if error:
        connection.resync()
        connection.reply(refused(id, error))
    elif id:
        connection.reply(Done(id))


def _refuse(connection: Connection, id: str | None, error: SidelineError, _: object) -> None:
    _answer(connection, id, error)


async def _write(socket: Socket, welcome: Welcome, connection: Connection) -> None:
    with suppress(*_GONE):
        await _send(socket, msgspec.json.encode(welcome))
        while (message := await connection.next_message()) is not None:
            await _send(socket, message)
        await socket.close()


async def _receive(socket: Socket) -> bytes:
    event = await socket.receive()
    if event["type"] != "websocket.receive":
        raise WebSocketDisconnect(detail="closed")
    text = event.get("text")
    return (event.get("bytes") or b"") if text is None else text.encode()


async def _send(socket: Socket, message: bytes) -> None:
    await socket.send({"type": "websocket.send", "text": message.decode(), "bytes": None})


def _parse(data: bytes, settings: Settings) -> ClientMessage:
    if len(data) > settings.max_message_bytes:
        raise LimitExceeded(
            f"The message is over the limit of {settings.max_message_bytes:,} bytes "
            f"({variable('max_message_bytes')})."
        )
    try:
        message: ClientMessage = _decode(data)
    except _UNREADABLE as error:
        raise MalformedAction(f"That is not a Sideline message: {error}.") from None
    return message


def _id(data: bytes) -> str | None:
    try:
        return msgspec.json.decode(data, type=_Id).id
    except _UNREADABLE:
        return None
