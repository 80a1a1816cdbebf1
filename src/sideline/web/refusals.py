"""How an error is told to a client: as an HTTP status, or as a kind on a socket."""

import logging
from typing import Any

from litestar import Response
from litestar.exceptions import HTTPException
from litestar.response import Redirect
from litestar.types import Scope

from sideline.core.errors import LimitExceeded, MalformedAction, SidelineError
from sideline.core.settings import variable
from sideline.leagues.keeper import NoLeague
from sideline.leagues.league import NotAMember, NotTheOrganiser
from sideline.rooms.protocol import Closed, Refusal, Refused
from sideline.rooms.runtime.directory import NoPass
from sideline.rooms.runtime.loading import NoRoom
from sideline.rooms.table import Late, NotAllowed
from sideline.store import DamagedRoom, StoreError
from sideline.web.gate import AnyRequest
from sideline.web.limits import TooOften

log = logging.getLogger(__name__)
EXPECTED = (SidelineError, HTTPException, RecursionError, UnicodeError)
"""The last two are how the JSON decoder refuses some bodies."""
_KINDS: tuple[tuple[type[SidelineError], int, Refusal], ...] = (
    (NoPass, 401, "not_allowed"),
    (NotAMember, 401, "not_allowed"),
    (NotTheOrganiser, 403, "not_allowed"),
    (NoLeague, 404, "illegal"),
    (NotAllowed, 403, "not_allowed"),
    (NoRoom, 404, "illegal"),
    (Late, 409, "late"),
    (DamagedRoom, 410, "illegal"),
    (TooOften, 429, "limit"),
    (StoreError, 503, "unavailable"),
    (LimitExceeded, 400, "limit"),
    (MalformedAction, 400, "malformed"),
    (SidelineError, 400, "illegal"),
)


def refused(id: str | None, error: SidelineError) -> Refused:
    return Refused(id, _classify(error)[1], str(error))


def closed(error: SidelineError) -> Closed:
    if isinstance(error, NoRoom | DamagedRoom):
        return Closed("no_room", str(error))
    if isinstance(error, NoPass):
        return Closed("no_pass", str(error))
    if isinstance(error, LimitExceeded):
        return Closed("limit", str(error))
    return Closed("unavailable" if isinstance(error, StoreError) else "malformed", str(error))


def respond(request: AnyRequest, error: Exception) -> Response[Any]:
    """Every refusal over HTTP is `{"error": reason, "kind": kind}`."""
    kind: Refusal = "malformed"
    if isinstance(error, SidelineError):
        (status, kind), reason = _classify(error), str(error)
    elif not isinstance(error, HTTPException):
        status, reason = 400, "The request is not readable JSON."
    elif (status := error.status_code) == 404 and "text/html" in request.headers.get("accept", ""):
        return Redirect("/")  # A person has mistyped an address.
    elif status == 413:
        most = request.app.state.settings.max_deck_bytes
        kind = "limit"
        reason = f"Too large. A deck's limit is {most:,} bytes ({variable('max_deck_bytes')})."
    elif isinstance(error.extra, list):
        reason = "; ".join(f"{item.get('key', 'body')}: {item['message']}" for item in error.extra)
    else:
        reason = error.detail
    return Response({"error": reason, "kind": kind}, status_code=status)


async def log_unexpected(error: Exception, scope: Scope) -> None:
    if not isinstance(error, EXPECTED):
        log.error("%s failed", ascii(scope["path"]), exc_info=error)


def _classify(error: SidelineError) -> tuple[int, Refusal]:
    return next((status, kind) for cause, status, kind in _KINDS if isinstance(error, cause))
