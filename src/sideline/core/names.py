"""A player's or a team's name, as it is kept."""

import re
import unicodedata

from sideline.core.errors import LimitExceeded
from sideline.core.settings import Settings, variable
from sideline.core.text import one_line

_MARKS_A_LETTER = 4
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U0001d159\U000e0100-\U000e01ef]"
)
"""Letters and marks that draw nothing."""


def name_key(name: str) -> str:
    """Names that look alike have the same one."""
    return "".join(filter(_is_seen, unicodedata.normalize("NFKC", name))).casefold()


def _is_seen(char: str) -> bool:
    return unicodedata.category(char) not in ("Cf", "Zs") and not _BLANK.match(char)


def clean_name(typed: str, settings: Settings) -> str:
    """A name on one line and within the limit. One with nothing to see is empty."""
    name = unicodedata.normalize("NFC", one_line(typed))
    # Accents, vowel signs and joiners are part of a character, not characters.
    letters = sum(unicodedata.category(char) not in ("Mn", "Mc", "Me", "Cf") for char in name)
    most = settings.max_name_length
    if letters > most or len(name) > most * _MARKS_A_LETTER:
        raise LimitExceeded(
            f"A name can have at most {most} characters ({variable('max_name_length')})."
        )
    return name if letters and name_key(name) else ""
