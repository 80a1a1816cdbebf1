"""Who may make which move."""

from typing import Literal

from sideline.rooms.snap_decisions import moves
from sideline.rooms.snap_decisions.options import Options
from sideline.rooms.snap_decisions.scorebook import Scorebook
from sideline.rooms.table import Actor, NotAllowed

Role = Literal["referee", "snapper", "watcher"]


def role_of(actor: Actor, options: Options) -> Role:
    if actor.referee or actor.host:
        return "referee"
    if options.snappers == "anyone" or (options.snappers == "players" and actor.seat is not None):
        return "snapper"
    return "watcher"


def check_role(actor: Actor, move: moves.Move, book: Scorebook) -> None:
    """Anyone may set the TV that they watch, since everyone sees that they did."""
    role, options = role_of(actor, book.options), book.options
    sets_a_tv = book.tvs.era and isinstance(move, moves.Pause | moves.TvShows)
    if role == "referee" or sets_a_tv or isinstance(move, moves.TvMove):
        return
    lock = book.find_lock(move.snap) if isinstance(move, moves.Drop) else None
    is_a_tap = isinstance(move, moves.Snap | moves.NoSnap | moves.Show | moves.Pause)
    if not is_a_tap and not (lock and lock.doubt):
        raise NotAllowed("Only the referee can do that.")
    if role == "watcher":
        who = "players" if options.snappers == "players" else "the referee"
        raise NotAllowed(f"In this room, only {who} can do that.")
