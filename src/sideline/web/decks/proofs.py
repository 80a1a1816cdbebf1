"""A deck that is being written, as its game's reader sees it."""

from collections.abc import Callable, Sequence
from typing import Any, Final

import msgspec

from sideline.core.decks import (
    Reading,
    Row,
    check_deck_bytes,
    read_deck_file,
    write_deck_file,
)
from sideline.core.errors import BadDeck, LimitExceeded
from sideline.core.settings import Settings, variable
from sideline.quick_count import deck as quick
from sideline.rooms.table import GameName
from sideline.snap_decisions import deck as snap
from sideline.web.decks import forms

TypedRow = dict[str, str]
"""A row as a person types it: all text, even its numbers."""
_LARGEST_SIZE: Final = 10**9


class Draft(msgspec.Struct, frozen=True):
    rows: list[TypedRow]


class Form(msgspec.Struct, frozen=True):
    fields: tuple[forms.Field, ...]
    sorted_by: str
    """The key whose answer decides which other fields a card has."""
    standard: list[TypedRow]
    most_bytes: int


class Mistake(msgspec.Struct, frozen=True):
    key: str
    reason: str


class CheckedCard(msgspec.Struct, frozen=True):
    card: Any
    """As in the game's views, or `None` if too much of it is wrong."""
    mistakes: list[Mistake]
    note: str


class Proof(msgspec.Struct, kw_only=True):
    cards: list[CheckedCard]
    """One for each row."""
    size: int
    mistakes: list[str] = []
    """Of the deck as a whole. They are looked for once its cards have none."""
    notes: list[str] = []
    text: str | None = None
    """Its file, once its cards have no mistakes."""
    playable: bool = False


class Reader(msgspec.Struct, frozen=True, kw_only=True):
    """One game's way with decks."""

    title: str
    headings: frozenset[str]
    """By which its files are told from the other game's."""
    fields: tuple[forms.Field, ...]
    sorted_by: str
    standard_text: Callable[[], str]
    rows_in: Callable[[dict[str, Any]], list[Row]]
    read_rows: Callable[[Sequence[Row]], Sequence[Reading[Any]]]
    tables_of: Callable[[Sequence[Row]], dict[str, Any]]
    try_out: Callable[[str, Settings], list[str]]
    """Reads a file as a room would, and returns any notes on it."""

    def form(self, settings: Settings) -> Form:
        standard = self.take_in(self.standard_text(), Settings())
        return Form(self.fields, self.sorted_by, standard.rows, settings.max_deck_bytes)

    def take_in(self, file: bytes | str, settings: Settings) -> Draft:
        """A file's rows, with their mistakes left in to be put right."""
        tables = read_deck_file(file, settings)
        if not self.headings & tables.keys():
            for other in READERS.values():
                if other.headings & tables.keys():
                    raise BadDeck(f"That is a {other.title} deck, not one for {self.title}.")
        readings = self._read(self.rows_in(tables), settings)
        if not readings:
            raise BadDeck("The file has no cards in it.")
        return Draft([{key: str(value) for key, value in one.row.items()} for one in readings])

    def prove(self, draft: Draft, settings: Settings) -> Proof:
        typed = sum(len(key) + len(value) for row in draft.rows for key, value in row.items())
        check_deck_bytes(typed, settings)
        readings = self._read(draft.rows, settings)
        size = min(sum(reading.copies for reading in readings), _LARGEST_SIZE)
        proof = Proof(cards=[_checked(reading) for reading in readings], size=size)
        if not readings:
            proof.mistakes.append("The deck has no cards yet.")
        elif not any(reading.mistakes for reading in readings):
            proof.text = write_deck_file(self.tables_of([reading.row for reading in readings]))
            try:
                proof.notes, proof.playable = self.try_out(proof.text, settings), True
            except (BadDeck, LimitExceeded) as error:
                proof.mistakes.append(str(error))
        return proof

    def _read(self, rows: Sequence[Row], settings: Settings) -> Sequence[Reading[Any]]:
        if len(rows) > settings.max_deck_cards:
            raise LimitExceeded(
                f"The deck has {len(rows):,} kinds of card, over the limit of "
                f"{settings.max_deck_cards:,} ({variable('max_deck_cards')})."
            )
        return self.read_rows(rows)


def _checked(reading: Reading[Any]) -> CheckedCard:
    mistakes = [Mistake(mistake.key, mistake.reason) for mistake in reading.mistakes]
    return CheckedCard(reading.card, mistakes, reading.note)


def _try_snap_decisions(text: str, settings: Settings) -> list[str]:
    snap.read_deck(text, settings)
    return []


def _try_quick_count(text: str, settings: Settings) -> list[str]:
    deck = quick.read_deck(text, settings)
    try:
        deck.check(players=4)
    except BadDeck as too_few:
        return [f"Only two can play with it. {too_few}"]
    return []


READERS: Final[dict[GameName, Reader]] = {
    "snap-decisions": Reader(
        title="Snap Decisions",
        headings=frozenset({"card"}),
        fields=forms.SNAP_DECISIONS,
        sorted_by="effect",
        standard_text=snap.default_deck_text,
        rows_in=snap.rows_in,
        read_rows=snap.read_rows,
        tables_of=snap.tables_of,
        try_out=_try_snap_decisions,
    ),
    "quick-count": Reader(
        title="Quick Count",
        headings=frozenset(quick.WITH_YARDS),
        fields=forms.QUICK_COUNT,
        sorted_by="kind",
        standard_text=quick.default_deck_text,
        rows_in=quick.rows_in,
        read_rows=quick.read_rows,
        tables_of=quick.tables_of,
        try_out=_try_quick_count,
    ),
}
