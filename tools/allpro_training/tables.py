"""Many games of Quick Count in step, seen as the evaluation's rows.

They run on a copy in C of the library's rules and features, since a fit takes hours without it.
tests/quick_count/test_training.py holds the copy to the library, row for row.
"""

import ctypes
import subprocess
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sideline.quick_count import Deck, HouseRules
from sideline.quick_count.bots.evaluation import Floats
from sideline.quick_count.cards import PENALTY
from sideline.quick_count.deck import copies_in

from .setups import Setup

Ints = NDArray[np.int32]

# As rules.c has them.
_MOST_CARDS, _NONE = 24, -1
_KINDS = ("catch", "field_goal", "pass", "penalty", "run")
_RULES = ("must_play", "no_put_back", "score_ends_turn", "immediate_penalty_only", "pick_it_up")


@cache
def compiled() -> ctypes.CDLL:
    source = Path(__file__).with_name("tables.c")
    with TemporaryDirectory() as folder:
        built = Path(folder, "tables.so")
        flags = ["-O2", "-ffp-contract=off", "-shared", "-fPIC"]
        subprocess.run(["cc", *flags, source, "-o", built, "-lm"], check=True)
        return ctypes.CDLL(str(built))


def constant(name: str) -> int:
    return ctypes.c_int.in_dll(compiled(), name).value


class Asked(NamedTuple):
    """A row for each legal action. The others have a number for each game that is going."""

    rows: Floats
    seats: Ints
    halves: Ints
    choices: Ints


class Tables:
    def __init__(self, setups: Sequence[Setup], tell_odds: NDArray[np.float64]) -> None:
        count = len(setups)
        self.going = np.arange(count, dtype=np.int32)
        self.scores = np.zeros((count, 2), np.int32)
        self.half_leads = np.zeros((count, 4), np.int32)
        """Side 0's. These two are filled in as each game ends."""
        self.tell_odds = tell_odds
        self.tells_found = np.zeros((len(tell_odds), 2))
        """For each tell: the cards showing it that were in hands, and that its odds expected."""
        self._games = ctypes.create_string_buffer(count * constant("game_bytes"))
        self._rows = np.empty((count * constant("most_actions"), constant("columns")), np.float32)
        for number, (players, rules, deck, seed) in enumerate(setups):
            setup = _packed(players, rules, deck)
            compiled().begin(self._games, number, setup, ctypes.c_uint64(seed))

    def ask(self) -> Asked:
        """The next real choice in each game. The rows last until the next call."""
        asked = np.empty((len(self.going), 3), np.int32)
        self._call("describe", self.tell_odds, self.tells_found, self._rows, asked)
        seats, halves, choices = asked.T
        return Asked(self._rows[: choices.sum()], seats, halves, choices)

    def answer(self, places: Ints) -> None:
        is_over = np.empty_like(self.going)
        self._call("advance", places.astype(np.int32), is_over, self.scores, self.half_leads)
        self.going = self.going[is_over == 0]

    def _call(self, name: str, *arrays: np.ndarray) -> None:
        pointers = [array.ctypes for array in (self.going, *arrays)]
        compiled()[name](self._games, len(self.going), *pointers)


@cache
def _packed(players: int, rules: HouseRules, deck: Deck) -> bytes:
    """The Setup of rules.c."""
    copies = copies_in(deck)
    cards = sorted(copies)
    places = {card: place for place, card in enumerate(cards)}
    numbers = [players, *(getattr(rules, name) for name in _RULES)]
    numbers += [len(cards), len(deck), places.get(PENALTY, _NONE)]
    for column in (
        [_KINDS.index(card.kind) for card in cards],
        [card.yards for card in cards],
        [copies[card] for card in cards],
        [places[card.mate] if card.mate else _NONE for card in cards],
    ):
        numbers += column + [0] * (_MOST_CARDS - len(cards))
    return np.array(numbers, np.int32).tobytes()
