"""A room as its log leaves it. Loading one applies facts, and decides nothing."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from typing import Any, Final

import msgspec

from sideline.core.days import game_day
from sideline.rooms.games import TABLES
from sideline.rooms.log import FORMAT, NO_FACTS, Checkpoint, Entry, Files, encode
from sideline.rooms.people.facts import GameChosen, RoomFact
from sideline.rooms.people.roster import Roster
from sideline.rooms.table import Actor, AnyTable, GameName, NotAllowed, Now, Seat

REMEMBERED_IDS: Final = 256
"""How many of a device's latest commands are recognised when they are sent again."""
_FACTS_AN_ENTRY: Final = 50
"""In a checkpoint, so that loading it can give way to other rooms."""

decoder = cache(msgspec.json.Decoder)


class Room:
    table: AnyTable

    def __init__(self, code: str) -> None:
        self.code = code
        self.roster = Roster()
        self.files = Files()
        self.length = 0
        self.size = 0
        """In bytes, of its log and its files."""
        self.at = 0
        self.wall = 0
        self.attended = False
        """Whether any device is here. If none is, the room's clock stands still."""
        self.roster_changes = 0
        self._tables: dict[GameName, AnyTable] = {}
        self._obeyed: dict[int, dict[str, None]] = {}
        self._actors: dict[int, dict[int | None, Actor]] = {}

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.table.company.seats

    def has_table(self, game: GameName) -> bool:
        """A table is kept when the room turns to the other game, and its tally with it."""
        return game in self._tables

    @property
    def tables(self) -> Iterable[AnyTable]:
        return self._tables.values()

    def has_obeyed(self, device: int, command: str) -> bool:
        return command in self._obeyed.get(device, ())

    def actors(self, device: int | None) -> dict[int | None, Actor]:
        found = self.roster.device(device).id
        if found not in self._actors:
            self._actors[found] = self.roster.actors(found)
        return self._actors[found]

    def actor(self, device: int | None, member: int | None) -> Actor:
        actors = self.actors(device)
        if member is None and len(actors) == 2:
            *_, member = actors
        if member not in actors:
            raise NotAllowed("That player is not on this device.")
        return actors[member]

    # Writing

    @property
    def has_noted(self) -> bool:
        return self.roster.has_noted or (bool(self._tables) and self.table.state.has_noted)

    def note(self, facts: list[RoomFact]) -> None:
        for fact in facts:
            self.roster.note(fact)
        if facts:
            self._meet()

    def close_entry(
        self, now: Now, device: int | None = None, id: str | None = None
    ) -> tuple[bytes, dict[str, bytes]]:
        """The entry for all that has been noted since the last, and its new files."""
        entry = Entry(
            format=FORMAT,
            at=now.at,
            wall=now.wall,
            device=device,
            id=id,
            room=_raw(self.roster.take_noted()),
            table=_raw(self.table.state.take_noted()),
        )
        saved, files = encode(entry), self.files.take_new()
        self._entered(entry, len(saved) + sum(map(len, files.values())))
        return saved, files

    def checkpoint(self) -> bytes:
        def entry(room: Iterable[RoomFact], table: Iterable[Any] = ()) -> Entry:
            people, game = _raw(list(room)), _raw(list(table))
            return Entry(format=FORMAT, at=self.at, wall=self.wall, room=people, table=game)

        entries = []
        for game, table in self._tables.items():
            entries.append(entry([GameChosen(game)]))
            entries += [entry((), some) for some in _in_lots(table.state.facts())]
        entries.append(entry(self.roster.facts()))
        obeyed = {device: list(ids) for device, ids in self._obeyed.items()}
        files = self.files.digests
        return encode(Checkpoint(entries=entries, obeyed=obeyed, files=files, size=self.size))

    # Reading

    def apply(self, entry: Entry, size: int) -> None:
        if entry.room != NO_FACTS:
            for fact in decoder(list[RoomFact]).decode(entry.room):
                self.roster.evolve(fact)
            self._meet()
        if entry.table != NO_FACTS:
            for fact in decoder(self.table.facts_type).decode(entry.table):
                self.table.state.evolve(fact)
        self._entered(entry, size)

    def resume(self, checkpoint: Checkpoint, length: int) -> None:
        """Once its entries are applied, stand where the log stood when it was made."""
        self._obeyed = {device: dict.fromkeys(ids) for device, ids in checkpoint.obeyed.items()}
        self.files.already_has(checkpoint.files)
        self.length, self.size = length, checkpoint.size

    def _entered(self, entry: Entry, size: int) -> None:
        self.length, self.size = self.length + 1, self.size + size
        self.at, self.wall = entry.at, entry.wall
        if entry.device is not None and entry.id is not None:
            obeyed = self._obeyed.setdefault(entry.device, {})
            obeyed[entry.id] = None
            if len(obeyed) > REMEMBERED_IDS:
                del obeyed[next(iter(obeyed))]
        self.table.refresh(entry.at, game_day(entry.wall))

    def _meet(self) -> None:
        game = self.roster.game
        assert game is not None
        if game not in self._tables:
            self._tables[game] = TABLES[game](self.files)
        self.table = self._tables[game]
        self.table.meet(self.roster.company(self.table.bots))
        self.attended = bool(self.table.company.here)
        self.roster_changes += 1
        self._actors.clear()


def _raw(facts: list[Any]) -> msgspec.Raw:
    return msgspec.Raw(encode(facts)) if facts else NO_FACTS


def _in_lots(facts: Iterator[Any]) -> Iterator[list[Any]]:
    while lot := list(islice(facts, _FACTS_AN_ENTRY)):
        yield lot
