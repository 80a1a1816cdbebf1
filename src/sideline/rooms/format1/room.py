"""A format-1 log, read to its end and then stated as facts."""

from collections.abc import Iterable
from typing import Any

import msgspec

from sideline.rooms.format1.people import People
from sideline.rooms.format1.quick_count import OldQuickTable
from sideline.rooms.format1.snap_decisions import OldSnapTable
from sideline.rooms.log import FORMAT, Checkpoint, Entry, Files, encode
from sideline.rooms.people.facts import GameChosen
from sideline.rooms.table import GameName, Seat

_REMEMBERED_IDS = 256


class _Entry(msgspec.Struct):
    at: int
    wall: int
    event: dict[str, Any]
    device: int = 0
    id: str | None = None
    seed: str = ""
    news: Any = None


_decode = msgspec.json.Decoder(_Entry).decode


class OldRoom:
    table: OldQuickTable | OldSnapTable

    def __init__(self, files: Files) -> None:
        self._files = files
        self._people = People()
        self._tables: dict[GameName, OldQuickTable | OldSnapTable] = {}
        self._game: GameName = "quick-count"
        self._seats: tuple[Seat, ...] = ()
        self._obeyed: dict[int, list[str]] = {}
        self._last = _Entry(0, 0, {})
        self._size = 0

    def read(self, saved: bytes) -> None:
        entry = _decode(saved)
        event, now = entry.event, entry.at
        match event["type"]:
            case "act":
                self.table.act(
                    self._people.seat(entry.device, event.get("member")), event["move"], now
                )
            case "bot_move":
                self.table.act(event["seat"], event["move"], now)
            case "tick":
                self.table.tick(now)
            case "inform":
                assert isinstance(self.table, OldSnapTable)
                self.table.inform(event["news"], now)
            case _:
                self._change_the_room(entry)
        self.table.file(self._files, entry.wall)
        if entry.id is not None:
            self._obeyed.setdefault(entry.device, []).append(entry.id)
        self._last, self._size = entry, self._size + len(saved)

    def _change_the_room(self, entry: _Entry) -> None:
        event, people, now = entry.event, self._people, entry.at
        match event["type"]:
            case "open" | "choose_game":
                game = self._game = event["game"]
                if game not in self._tables:
                    self._tables[game] = (
                        OldQuickTable() if game == "quick-count" else OldSnapTable()
                    )
                self.table = self._tables[game]
                self.table.reseat(self._seats, now)
            case "configure":
                self.table.configure(event["options"], entry.news, now)
            case "start":
                people.fill_for_start(self.table)
                self.table.start(people.seats(), int(entry.seed), now)
            case "stop":
                self.table.stop(now)
            case _:
                people.obey(event, entry.device, self.table)
        if self.table.in_lobby:
            people.arrange(self.table, self.table.seat_counts[-1])
        if (seats := people.seats()) != self._seats:
            self._seats = seats
            self.table.reseat(seats, now)

    def checkpoint(self) -> Checkpoint:
        def entry(room: Iterable[Any], table: Iterable[Any] = ()) -> Entry:
            people, game = (msgspec.Raw(encode(list(facts))) for facts in (room, table))
            return Entry(
                format=FORMAT, at=self._last.at, wall=self._last.wall, room=people, table=game
            )

        entries = [
            entry([GameChosen(game)], t.facts(self._files)) for game, t in self._tables.items()
        ]
        entries.append(entry([*self._people.facts(), GameChosen(self._game)]))
        obeyed = {device: ids[-_REMEMBERED_IDS:] for device, ids in self._obeyed.items()}
        return Checkpoint(entries=entries, obeyed=obeyed, files=[], size=self._size)
