"""Labelled snaps as arrays."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from sideline.football.coach import inputs
from sideline.football.play import Play
from sideline.football.ruling import rule
from sideline.football.tendency import with_tendencies

OFFENSE = ("run", "pass")
DEFENSE = ("stop", "contain", "allow")


@dataclass(frozen=True)
class Examples:
    facts: inputs.Matrix
    offense: NDArray[np.int8]
    """An index into `OFFENSE`, or -1 where that half is not scored."""
    defense: NDArray[np.int8]
    game: NDArray[np.str_]
    play: NDArray[np.str_]
    season: NDArray[np.int16]

    @classmethod
    def of(cls, game: str, season: int, plays: Iterable[Play]) -> Self:
        snaps = [
            (play, tendency, ruling)
            for play, tendency in with_tendencies(plays)
            if play.kind != "unreadable" and (ruling := rule(play)).defense
        ]
        rulings = [ruling for _, _, ruling in snaps]
        return cls(
            inputs.table((play.situation, tendency) for play, tendency, _ in snaps),
            np.array([OFFENSE.index(r.offense) if r.offense else -1 for r in rulings], np.int8),
            np.array([DEFENSE.index(r.defense) for r in rulings], np.int8),
            np.full(len(snaps), game),
            np.array([play.id for play, _, _ in snaps], np.str_),
            np.full(len(snaps), season, np.int16),
        )

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        return cls(*(np.concatenate([getattr(p, f.name) for p in parts]) for f in fields(cls)))

    def __getitem__(self, rows: NDArray[Any]) -> Self:
        return type(self)(*(getattr(self, field.name)[rows] for field in fields(self)))

    def __len__(self) -> int:
        return len(self.defense)
