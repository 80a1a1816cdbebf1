"""Reading a deck is work for a thread, and each address may ask for only so much of it."""

import asyncio

from litestar import Router, get, post
from litestar.datastructures import State

from sideline.rooms.table import GameName
from sideline.web.decks.proofs import READERS, Draft, Form, Proof
from sideline.web.gate import AnyRequest, gate


@get("/{game:str}", sync_to_thread=True)
def read_form(state: State, game: GameName) -> Form:
    """The questions to ask about a card, and the standard deck's rows."""
    return READERS[game].form(state.settings)


@post("/{game:str}/check", status_code=200)
async def check_deck(request: AnyRequest, state: State, game: GameName, data: Draft) -> Proof:
    """Each row's card and mistakes, and the deck's file."""
    gate(request).count_a_deck(request)
    return await asyncio.to_thread(READERS[game].prove, data, state.settings)


@post("/{game:str}/import", status_code=200)
async def import_deck(request: AnyRequest, state: State, game: GameName) -> Draft:
    """The rows of the deck file whose bytes are the body."""
    gate(request).count_a_deck(request)
    return await asyncio.to_thread(READERS[game].take_in, await request.body(), state.settings)


router = Router("/api/decks", route_handlers=[read_form, check_deck, import_deck], tags=["decks"])
