"""The socket's messages and both games' moves and views as JSON Schema, beside the OpenAPI one."""

from typing import Any

import msgspec
from litestar import get

from sideline.rooms.games import TABLES
from sideline.rooms.protocol import ClientMessage, ServerMessage


@get("/api/protocol.json", tags=["server"])
async def protocol_schema() -> dict[str, Any]:
    """JSON Schema for the socket's messages, and for each game's options, moves and view."""
    schemas = {"socket": _named({"client": ClientMessage, "server": ServerMessage})}
    for game, table in TABLES.items():
        schemas[game] = _named(
            {"options": table.options_type, "move": table.move_type, "view": table.view_type}
        )
    return schemas


def _named(types: dict[str, Any]) -> dict[str, Any]:
    return {name: msgspec.json.schema(kind) for name, kind in types.items()}
