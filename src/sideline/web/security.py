"""What keeps other sites' pages from using this one."""

import re
from typing import Any
from urllib.parse import urlsplit

from litestar.datastructures import Headers, MutableScopeHeaders
from litestar.enums import ScopeType
from litestar.exceptions import PermissionDeniedException
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from sideline.web.gate import Caller

_POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'; connect-src 'self'"
)
_HEADERS = {"X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin"}
# All that a policy can name. The Host header is the caller's text, and may be anything.
_HOST = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]+)?")


def _our_hosts(scope: Scope) -> list[str]:
    public = urlsplit(scope["app"].state.settings.public_url).netloc
    return [host.lower() for host in (Headers.from_scope(scope).get("host"), public) if host]


def _policy(scope: Scope) -> str:
    """It names the socket, since an older Safari does not count that as 'self'."""
    hosts = dict.fromkeys(filter(_HOST.fullmatch, _our_hosts(scope)))
    return _POLICY + "".join(f" ws://{host} wss://{host}" for host in hosts)


def with_headers(app: ASGIApp) -> ASGIApp:
    """Not a `before_send` hook, which would also run for every message on every socket."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def add_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableScopeHeaders.from_message(message)
                headers.update(_HEADERS | {"Content-Security-Policy": _policy(scope)})
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        await app(scope, receive, add_headers if scope["type"] == ScopeType.HTTP else send)

    return guarded


async def check_origin(caller: Caller, _handler: Any) -> None:
    """Browsers say which site a socket or a POST comes from. Programs need not."""
    origin = caller.headers.get("origin")
    if origin is None:
        return
    if origin.partition("://")[2].lower() not in _our_hosts(caller.scope):
        raise PermissionDeniedException(
            "That page is not this server's. Behind a proxy, whoever runs it must give its "
            "public address (SIDELINE_PUBLIC_URL)."
        )
