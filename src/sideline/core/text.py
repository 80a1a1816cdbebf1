"""Text as people's editors save it, and as it is safe to print."""

import io
import unicodedata
from collections.abc import Iterator
from typing import BinaryIO

_NARROW = ["utf_8", "cp1252"]
_WIDE = ["utf_16", "utf_32", "utf_16_le", "utf_16_be"]
_ANY_TEXT = 3
"""How messy a reading may look. Data is not prose, so this only rules out a zero in every pair."""
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def decode_text(data: bytes | str) -> str:
    """The text of a file, whatever its encoding, byte-order mark and line ends."""
    text = data if isinstance(data, str) else data.decode(_encoding(data), errors="replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def decode_parts(stream: BinaryIO, head: bytes, size: int) -> Iterator[str]:
    """A file too long to hold, in parts that end with a line, or else at twice `size`."""
    # A season's one accent may be in its last line, so Latin-1 carries each part's bytes over.
    carrier = encoding if (encoding := _encoding(head)) in _WIDE else "latin_1"
    text = io.TextIOWrapper(stream, carrier, errors="replace")
    while part := text.read(size) + text.readline(size):
        yield decode_text(part if part.isascii() or carrier in _WIDE else part.encode(carrier))


def _encoding(data: bytes) -> str:
    from charset_normalizer import from_bytes

    readings = from_bytes(
        data, threshold=_ANY_TEXT, cp_isolation=_NARROW + _WIDE, preemptive_behaviour=False
    )
    # Left to taste, the library takes a lone "€" in sound UTF-8 for three Windows letters.
    best = min(readings, key=lambda one: (one.encoding != "utf_8", one), default=None)
    return best.encoding if best else "utf_8"


def one_line(text: str) -> str:
    """Text with nothing in it that could steer a terminal or reorder what stands beside it."""
    kept = (
        " " if unicodedata.category(char) in ("Cc", "Cs") or char in _DIRECTION_OVERRIDES else char
        for char in text
    )
    return " ".join("".join(kept).split())
