"""The whole web application."""

from importlib.metadata import version

from litestar import Litestar, get
from litestar.config.compression import CompressionConfig
from litestar.datastructures import State
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme

from sideline.core.settings import Settings
from sideline.rooms.runtime.directory import Rooms
from sideline.store import Store, StoreError
from sideline.web import (
    decks,
    games,
    leagues,
    learn,
    live,
    pages,
    refusals,
    rooms,
    schema,
    security,
    socket,
)
from sideline.web.gate import Gate

_LONGEST_JSON_ESCAPE = 6


def make_app(directory: Rooms, settings: Settings, store: Store | None = None) -> Litestar:
    @get("/healthz", tags=["server"])
    async def health() -> dict[str, int]:
        """The number of rooms in memory, or 503 and the reason if the server cannot run them."""
        if store and store.trouble:
            raise StoreError(store.trouble)
        return {"rooms": len(directory)}

    gate = Gate(directory, settings)
    return Litestar(
        route_handlers=[
            health,
            rooms.router,
            socket.room_socket,
            decks.router,
            games.router,
            leagues.router,
            leagues.to_the_current_room,
            learn.router,
            live.router,
            schema.protocol_schema,
            pages.router,
        ],
        state=State({"settings": settings, "gate": gate}),
        on_shutdown=[gate.leagues.close],
        guards=[security.check_origin],
        exception_handlers=dict.fromkeys(refusals.EXPECTED, refusals.respond),
        compression_config=CompressionConfig(backend="gzip", minimum_size=300, exclude=r"\.mp4$"),
        request_max_body_size=settings.max_deck_bytes * _LONGEST_JSON_ESCAPE
        + settings.max_message_bytes,
        after_exception=[refusals.log_unexpected],
        logging_config=None,
        openapi_config=OpenAPIConfig(
            title="Sideline",
            version=version("sideline"),
            path="/api",
            render_plugins=[JsonRenderPlugin(path="/openapi.json")],
            use_handler_docstrings=True,
            components=Components(
                security_schemes={"token": SecurityScheme(type="http", scheme="bearer")}
            ),
        ),
    )
