"""What a diagram shows: a ball on the field, 22 players lined up, or a play in motion."""

import math
from itertools import pairwise
from typing import Annotated, Literal

import msgspec

Spot = tuple[float, float]
"""Yards from the ball: to the offense's right, and downfield."""
Waypoint = tuple[float, float, float]
"""Seconds since the play began, and the spot reached by then."""
Route = tuple[Waypoint, ...]
YardLine = Annotated[int, msgspec.Meta(ge=-10, le=112)]
"""Yards from the offense's own goal line. Past 110 is through the posts."""

_SNAP_SPEED = 17.0
_ARMS_LENGTH = 2.0


class Content(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Written by hand, so a misspelt key is an error."""


class FieldShot(Content, frozen=True):
    """The ball alone, seen from the sideline. The down and the line are those after it moves."""

    ball: YardLine
    start: YardLine | None = None
    by: Literal["run", "pass", "incomplete", "kick"] | None = None
    down: Annotated[int, msgspec.Meta(ge=1, le=4)] | None = None
    line: YardLine | None = None
    glow: Literal["scrimmage", "line", "red-zone", "end-zone", "calls"] | None = None
    banner: str = ""
    clock: str = ""
    running: bool = False
    teams: bool = False
    """Both are lined up over the ball, as they are whenever there is a `down`."""


class Formation(Content, frozen=True):
    name: str
    unit: Literal["offense", "defense", "kickoff"]
    spots: dict[str, Spot]


class Lineup(Content, frozen=True):
    """Two formations face to face, with some players picked out."""

    offense: str
    defense: str
    focus: tuple[str, ...] = ()
    path: tuple[Spot, ...] = ()
    to_goal: int = 60


class Flight(Content, frozen=True):
    """The ball leaves whoever has it, for a player or for a spot on the ground."""

    how: Literal["snap", "handoff", "pitch", "pass", "kick", "fumble"]
    at: float
    lands: float | None = None
    to: str | None = None
    spot: Spot | None = None


class Flag(Content, frozen=True):
    at: float
    on: str


class Script(Content, frozen=True):
    """A play as it is written down."""

    name: str
    offense: str
    defense: str
    seconds: float
    routes: dict[str, Route]
    uses: tuple[str, ...] = ()
    chase: tuple[str, ...] = ()
    stars: tuple[str, ...] = ()
    ball: tuple[Flight, ...] = ()
    snap_at: float = 0
    dead: bool = False
    """The whistle comes before any snap."""
    flag: Flag | None = None
    to_goal: int = 60
    distance: int = 10
    ruling: str = ""


class Animation(msgspec.Struct, frozen=True, kw_only=True):
    """A play with every player's whole route worked out."""

    name: str
    offense: str
    defense: str
    seconds: float
    routes: dict[str, Route]
    ball: tuple[Flight, ...]
    stars: tuple[str, ...]
    """The players to watch."""
    flag: Flag | None
    to_goal: int
    distance: int
    ruling: str


def place(route: Route, seconds: float) -> Spot:
    """Where a player is, that long into the play."""
    for (began, x, y), (ends, to_x, to_y) in pairwise(route):
        if seconds < ends:
            part = (seconds - began) / (ends - began)
            return x + (to_x - x) * part, y + (to_y - y) * part
    return route[-1][1:]


def animate(
    script: Script, formations: dict[str, Formation], schemes: dict[str, dict[str, Route]]
) -> Animation:
    spots = formations[script.offense].spots | formations[script.defense].spots
    written: dict[str, Route] = {}
    for scheme in script.uses:
        written |= schemes[scheme]
    written |= script.routes
    routes = {role: ((0.0, *spot), *written.get(role, ())) for role, spot in spots.items()}
    ball = (*_snap(script, spots), *script.ball)
    carriers = [flight.to for flight in ball if flight.to]
    for role in script.chase:
        routes[role] = _meeting(routes[role], routes[carriers[-1]], script.seconds)
    fouler = [script.flag.on] if script.flag else []
    kicker = ["K"] if "K" in spots else []
    return Animation(
        name=script.name,
        offense=script.offense,
        defense=script.defense,
        seconds=script.seconds,
        routes=routes,
        ball=ball,
        stars=tuple(dict.fromkeys([*carriers, *script.stars, *fouler, *kicker])),
        flag=script.flag,
        to_goal=script.to_goal,
        distance=script.distance,
        ruling=script.ruling,
    )


def _snap(script: Script, spots: dict[str, Spot]) -> tuple[Flight, ...]:
    taker = next((role for role in ("QB", "HO", "P") if role in spots), None)
    if script.dead or taker is None:
        return ()
    lands = round(script.snap_at - spots[taker][1] / _SNAP_SPEED, 2)
    return (Flight("snap", script.snap_at, lands, taker),)


def _meeting(route: Route, carrier: Route, seconds: float) -> Route:
    """The route, ending beside the ball carrier."""
    early = (route[0], *(point for point in route[1:] if point[0] <= seconds - 1))
    (x, y), (_, from_x, from_y) = place(carrier, seconds), early[-1]
    part = _ARMS_LENGTH / max(math.hypot(from_x - x, from_y - y), _ARMS_LENGTH)
    return (*early, (seconds, round(x + (from_x - x) * part, 1), round(y + (from_y - y) * part, 1)))
