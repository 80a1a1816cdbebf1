"""What it takes to rebuild a game: format, setup, seed and moves."""

from typing import Any, Self

import msgspec

from sideline.core.errors import BadRecord
from sideline.core.text import decode_text

FORMAT = 2
"""Format 2 may carry rulings and restated snaps, which format 1 cannot."""


class _Header(msgspec.Struct):
    format: int


class Record(msgspec.Struct, frozen=True, kw_only=True):
    """A game as plain data. `Game.replay` checks it and plays it again."""

    format: int = FORMAT
    game: str
    setup: dict[str, Any]
    """The number of seats, the house rules and the deck."""
    seed: str
    """In decimal digits, since many JSON readers round large numbers."""
    moves: list[Any]
    """Each is `[seat, action]`."""
    outcome: dict[str, Any] | None = None
    """How the game ended, so that a record cut short or altered is noticed."""
    names: list[str] = []
    """Who sat where, if known."""

    def to_json(self) -> bytes:
        return msgspec.json.encode(self)

    @classmethod
    def from_json(cls, data: bytes | str) -> Self:
        text = decode_text(data)
        try:
            found = msgspec.json.decode(text, type=_Header).format
            if found > FORMAT:
                raise BadRecord(
                    f"This record has format {found}, and this Sideline reads up to "
                    f"format {FORMAT}. Upgrade Sideline to open it."
                )
            return msgspec.json.decode(text, type=cls)
        except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
            raise BadRecord(f"This is not a Sideline record: {error}") from None
