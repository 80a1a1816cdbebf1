"""The pages and their files."""

import re
import zlib
from functools import cache
from pathlib import Path
from typing import Any

from litestar import Response, Router, route
from litestar.exceptions import NotFoundException

from sideline.web.gate import AnyRequest
from sideline.web.slim import slim

STATIC = Path(__file__).parent / "static"
# Not `mimetypes`: on Windows it reads the registry, which may call a module plain text.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".mp4": "video/mp4",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
}
_RANGE = re.compile(r"bytes=(\d{1,9})-(\d{0,9})")
"""Safari plays a video only from a server that sends parts of it."""
_READ: Any = ["GET", "HEAD"]


@route("/", http_method=_READ)
async def home(request: AnyRequest) -> Response[bytes]:
    return _file(request, "index.html")


@route(["/{code:str}", "/board/{code:str}", "/league/{code:str}"], http_method=_READ)
async def room(request: AnyRequest, code: str) -> Response[bytes]:
    if not code.isalnum():
        raise NotFoundException
    return _file(request, "index.html")


@route("/learn", http_method=_READ)
async def learn(request: AnyRequest) -> Response[bytes]:
    return _file(request, "learn/index.html")


@route("/static/{name:path}", http_method=_READ)
async def static(request: AnyRequest, name: str) -> Response[bytes]:
    return _file(request, name.lstrip("/"))


@cache
def _files() -> dict[str, Path]:
    """A request's name is only looked up: on Windows, a path can be a device or a network share."""
    found = (path for path in STATIC.rglob("*") if path.suffix in _TYPES)
    return {path.relative_to(STATIC).as_posix(): path for path in found}


def _file(request: AnyRequest, name: str) -> Response[bytes]:
    path = _files().get(name)
    if path is None:
        raise NotFoundException
    body = slim(path.read_bytes(), path.suffix)
    # Checked on every load, so that no phone mixes the files of two versions.
    headers = {"ETag": f'W/"{zlib.crc32(body):x}-{len(body):x}"', "Cache-Control": "no-cache"}
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(b"", status_code=304, headers=headers)
    if path.suffix == ".mp4" and (asked := _RANGE.fullmatch(request.headers.get("range", ""))):
        first, last = int(asked[1]), min(int(asked[2] or len(body)), len(body) - 1)
        if first <= last:
            headers["Content-Range"] = f"bytes {first}-{last}/{len(body)}"
            part = body[first : last + 1]
            return Response(part, status_code=206, media_type=_TYPES[path.suffix], headers=headers)
    return Response(body, media_type=_TYPES[path.suffix], headers=headers)


router = Router("/", route_handlers=[home, room, learn, static], include_in_schema=False)
