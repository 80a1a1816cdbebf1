"""Scripts and styles as phones get them. Comments and indents are a fifth of a first load."""

import re
from functools import lru_cache

# Only whole lines of comment go, so no string or pattern has to be told from one.
_UNREAD = re.compile(rb"(?ms)^[ \t]*(?://[^\r\n]*|/\*(?:(?!\*/).)*\*/(?=\r?$))?")


@lru_cache(maxsize=512)
def slim(body: bytes, suffix: str) -> bytes:
    """Every line keeps its number, so that an error in a browser still points at the source."""
    if suffix not in (".js", ".css"):
        return body
    return _UNREAD.sub(lambda found: b"\n" * found[0].count(b"\n"), body)
