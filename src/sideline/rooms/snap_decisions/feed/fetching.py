"""The reading and the downloads that new options call for."""

import asyncio
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from sideline.core.errors import SidelineError
from sideline.core.settings import Settings
from sideline.football.broadcast import Broadcast
from sideline.football.catalog import Catalog
from sideline.football.feed import LiveGame
from sideline.football.feed.espn import Espn
from sideline.football.play import Play
from sideline.rooms.snap_decisions.feed.edits import without_repeats
from sideline.rooms.snap_decisions.options import Live, Options, Referee, Replay
from sideline.snap_decisions import Deck, read_deck


class Fetched(NamedTuple):
    broadcast: Broadcast | None = None
    deck: Deck | None = None


async def fetch(old: Options, new: Options, settings: Settings, *, seek_times: bool) -> Fetched:
    deck = broadcast = None
    if new.deck is not None and new.deck != old.deck:
        deck = read_deck(new.deck, settings)
    if new.source != old.source or seek_times:
        broadcast = await _broadcast(new, settings)
    return Fetched(broadcast, deck)


@lru_cache(maxsize=64)
def read_plays(file: bytes) -> Sequence[Play]:
    """Rooms that follow one football game hold its plays once."""
    return msgspec.json.decode(file, type=tuple[Play, ...])


async def _broadcast(options: Options, settings: Settings) -> Broadcast | None:
    match source := options.source:
        case Referee():
            return None
        case Live(game, league):
            return await _from_espn(LiveGame(league, game), settings)
        case Replay(game, league) if league:
            found = await _from_espn(LiveGame(league, game), settings)
            if found.status != "final":
                raise SidelineError("That game is not over yet. Follow it live instead.")
        case _:
            timed = isinstance(source, Replay) and options.pace == "auto"
            found = await asyncio.to_thread(Catalog(settings).load, source.game, with_times=timed)
    if not found.plays:
        raise SidelineError("There is no play-by-play for that game. A referee can still rule it.")
    # The TV shows a play once, even where a finished file still has it twice.
    return replace(found, plays=tuple(without_repeats(found.plays)))


async def _from_espn(game: LiveGame, settings: Settings) -> Broadcast:
    async with Espn(settings) as espn:
        return await espn.summary(game)
