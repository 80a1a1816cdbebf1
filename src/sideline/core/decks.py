"""A deck's TOML, however it was saved. Each game makes its own cards of the tables."""

import re
import tomllib
from contextlib import suppress
from typing import Any, Generic, TypeVar

import msgspec

from sideline.core.errors import BadDeck, LimitExceeded
from sideline.core.settings import Settings, variable
from sideline.core.text import decode_text

_DOUBLE_QUOTES = str.maketrans("“”", '""')
_SINGLE_QUOTES = str.maketrans("‘’", "''")
_FENCE = re.compile(r"^[ \t]*```\w*[ \t\r]*$", re.MULTILINE)


_MOST_PARTS = 20
_LONG_KEY = re.compile(
    rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{_MOST_PARTS}}}"""
)
"""Python's reader takes time and memory by the square of a key's parts."""


Card = TypeVar("Card")
Row = dict[str, Any]
"""One kind of card as it was written, before it is read."""


class Mistake(msgspec.Struct, frozen=True):
    key: str
    """Which part of the row is wrong."""
    reason: str
    """To show beside the card."""
    message: str
    """For a `BadDeck`. It names the entry."""


class Reading(msgspec.Struct, Generic[Card], frozen=True):
    """What a game's reader makes of a row."""

    row: Row
    """Spelled the usual way, apart from what is wrong with it."""
    card: Card | None
    """As much of it as can be drawn."""
    copies: int
    mistakes: tuple[Mistake, ...] = ()
    note: str = ""
    """What is allowed, but probably not meant."""

    def checked(self) -> Card:
        """The card, or a `BadDeck` for its first mistake."""
        if self.mistakes:
            raise BadDeck(self.mistakes[0].message)
        assert self.card is not None
        return self.card


class Stack(msgspec.Struct, frozen=True):
    card: Any
    """As in the game's views."""
    copies: int


class DeckInPlay(msgspec.Struct, frozen=True):
    """Which cards a room plays with. It says nothing of where any of them is."""

    stacks: list[Stack]
    text: str
    """The file of the deck that the host has chosen."""
    replaced: bool = False
    """Whether that is another deck, for the next game."""


def read_deck_file(data: bytes | str, settings: Settings) -> dict[str, Any]:
    """A deck file's tables, with every key in lower case."""
    check_deck_bytes(
        len(data.encode(errors="replace") if isinstance(data, str) else data), settings
    )
    try:
        tables: dict[str, Any] = _fold_keys(_parse(decode_text(data)))
    except (BadDeck, LimitExceeded):
        raise
    except (ValueError, RecursionError) as error:
        raise BadDeck(f"The deck is not valid TOML: {error}.") from None
    return tables


def write_deck_file(tables: dict[str, Any]) -> str:
    import tomlkit

    return tomlkit.dumps(tables)


def check_deck_bytes(size: int, settings: Settings) -> None:
    if size > settings.max_deck_bytes:
        raise LimitExceeded(
            f"The deck file is over the limit of {settings.max_deck_bytes:,} bytes "
            f"({variable('max_deck_bytes')})."
        )


def check_deck_size(cards: int, settings: Settings) -> None:
    if cards > settings.max_deck_cards:
        raise LimitExceeded(
            f"The deck has {cards:,} cards, over the limit of {settings.max_deck_cards:,} "
            f"({variable('max_deck_cards')})."
        )


def _parse(text: str) -> dict[str, Any]:
    """A deck copied from a chat keeps its fence, and phones curl the quotes that people type.

    It is mended no further than it has to be, since a card's own words may have curly quotes.
    """
    unfenced = _FENCE.sub("", text.replace("\xa0", " "))
    straighter = unfenced.translate(_DOUBLE_QUOTES)
    *milder, last = dict.fromkeys(
        [text, unfenced, straighter, straighter.translate(_SINGLE_QUOTES)]
    )
    for attempt in milder:
        with suppress(tomllib.TOMLDecodeError):
            return _loads(attempt)
    return _loads(last)


def _loads(text: str) -> dict[str, Any]:
    if _LONG_KEY.search(text):
        raise LimitExceeded(f"A key in the deck has over {_MOST_PARTS} parts joined by dots.")
    return tomllib.loads(text)


def _fold_keys(value: Any) -> Any:
    if isinstance(value, list):
        return [_fold_keys(item) for item in value]
    if isinstance(value, int) and value.bit_length() > 63:
        # TOML stops at 64 bits. Python's reader goes on, to numbers too long to print.
        raise ValueError("a number in it is too large")
    if not isinstance(value, dict):
        return value
    folded: dict[str, Any] = {}
    for key, item in value.items():
        name, item = key.strip().lower(), _fold_keys(item)
        if name not in folded:
            folded[name] = item
        elif isinstance(item, list) and isinstance(folded[name], list):
            folded[name] += item
        else:
            raise BadDeck(f"The deck gives {name!r} twice.")
    return folded
