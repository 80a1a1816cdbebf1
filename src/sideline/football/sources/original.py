"""A game in its source's own words, kept so that a better reader can read it again."""

from collections.abc import Sequence
from itertools import repeat
from typing import Self

import msgspec

from sideline.football.broadcast import Broadcast
from sideline.football.sources import espn
from sideline.football.sources.nflverse.columns import COLUMNS, Cells
from sideline.football.sources.nflverse.games import read_game


class NflverseRows(msgspec.Struct, frozen=True, tag="nflverse"):
    game: str
    columns: dict[str, list[str]]

    @classmethod
    def of(cls, game: str, table: Sequence[Cells]) -> Self:
        by_column = zip(
            COLUMNS, zip(*map(msgspec.structs.astuple, table), strict=True), strict=True
        )
        return cls(game, {name: list(cells) for name, cells in by_column if any(cells)})

    def read(self) -> Broadcast:
        columns = (self.columns.get(name) or repeat("") for name in COLUMNS)
        return read_game(self.game, list(map(Cells, *columns)))


class EspnSummary(msgspec.Struct, frozen=True, tag="espn"):
    summary: str

    def read(self) -> Broadcast:
        return espn.read_summary(self.summary)


Original = NflverseRows | EspnSummary
