"""Rooms over HTTP. A device's token goes in the `Authorization` header, never in a URL."""

import asyncio
import io
from typing import Any

import msgspec
from litestar import Response, Router, get, post

from sideline.core.errors import MalformedAction
from sideline.rooms.protocol import Done, NewRoom, Pass, Send, State
from sideline.rooms.runtime import audience
from sideline.rooms.runtime.inbox import Inbox
from sideline.rooms.table import GameName, Job, Phase
from sideline.web.addresses import join_url
from sideline.web.gate import BEARER, AnyRequest, Caller, enter, gate


class RoomSign(msgspec.Struct):
    """What anyone with the code may know."""

    code: str
    game: GameName
    phase: Phase
    locked: bool


@post("/")
async def create_room(request: AnyRequest, data: NewRoom) -> Pass:
    """Open a room. The pass is the host's."""
    return await gate(request).create(request, data)


@get("/{code:str}")
async def find_room(request: AnyRequest, code: str) -> RoomSign:
    runner = await gate(request).find(request, code)
    return await runner.read(
        lambda room: RoomSign(
            room.code, room.table.game, room.table.phase, room.roster.roles.locked
        )
    )


@post("/{code:str}/devices")
async def add_device(request: AnyRequest, code: str) -> Pass:
    """Let a new device in. It watches until it sends `join`."""
    runner = await gate(request).find(request, code)
    return await gate(request).rooms.admit(runner.code)


@get("/{code:str}/qr.svg", media_type="image/svg+xml")
async def qr_code(request: AnyRequest, code: str) -> bytes:
    runner = await gate(request).find(request, code)
    return as_qr_code(link_to(request, runner.code))


def as_qr_code(link: str) -> bytes:
    import segno

    picture = io.BytesIO()
    try:
        qr = segno.make_qr(link, error="m")
    except ValueError:
        raise MalformedAction("This server's address is too long for a QR code.") from None
    qr.save(picture, kind="svg", border=2, light="#fff", omitsize=True)
    return picture.getvalue()


@get("/{code:str}/state", security=BEARER)
async def read_state(request: AnyRequest, code: str) -> State:
    runner, device = await enter(request, code)
    return await runner.read(lambda room: audience.state(room, device, runner.now))


@post("/{code:str}/commands", status_code=200, security=BEARER)
async def send_command(request: AnyRequest, code: str, data: Send) -> Done:
    """As on the socket, and large enough for a deck."""
    runner, device = await enter(request, code)
    gate(request).commands.count(f"{runner.code} {device}")
    await Inbox(runner, device, request.app.state.settings).ask(data)
    return Done(data.id)


@get("/{code:str}/record", security=BEARER)
async def download_record(
    request: AnyRequest, code: str, game: int | None = None
) -> Response[bytes]:
    """A finished game of the day, counting from 1, or the latest. Its ending is then final."""
    runner, device = await enter(request, code)
    number, record = await gate(request).rooms.record(runner, device, game)
    name = f"{await runner.read(lambda room: room.table.game)}-{runner.code}-{number}.json"
    return download(record, name, "application/json")


def download(body: bytes, name: str, media_type: str) -> Response[bytes]:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(body, media_type=media_type, headers=headers)


@get("/{code:str}/ask/{question:str}", security=BEARER)
async def ask(
    request: AnyRequest,
    code: str,
    question: str,
    member: int | None = None,
    game: int | None = None,
) -> Response[Any]:
    """Something that the table works out on request: `recap`, `hint` or `review`."""
    runner, device = await enter(request, code)
    job = await runner.read(lambda room: room.table.ask(room.actor(device, member), question, game))
    return await answer(request, job, runner.code)


async def answer(request: AnyRequest, job: Job, asker: str) -> Response[Any]:
    """The work is given up if whoever asked hangs up."""

    async def hung_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    work = asyncio.create_task(gate(request).rooms.questions.answer(job, asker))
    gone = asyncio.create_task(hung_up())
    try:
        await asyncio.wait((work, gone), return_when=asyncio.FIRST_COMPLETED)
        return Response(work.result() if work.done() else b"", media_type="application/json")
    finally:
        work.cancel()
        gone.cancel()


def link_to(caller: Caller, code: str) -> str:
    _, port = caller.scope["server"] or ("", None)
    secure = caller.scope["scheme"] in ("https", "wss")
    host = caller.headers.get("host", "")
    return join_url(caller.app.state.settings, secure, host, port or 80, code)


router = Router(
    "/api/rooms",
    tags=["rooms"],
    route_handlers=[
        create_room,
        find_room,
        add_device,
        qr_code,
        read_state,
        send_command,
        download_record,
        ask,
    ],
)
