"""`sideline join`: a bot of one's own, in a real room."""

import signal
from typing import Annotated

from cyclopts import Parameter, validators

from sideline.core.text import one_line
from sideline.join.link import Address
from sideline.join.visit import visit


def join(
    url: str,
    code: str,
    /,
    *,
    bot: str,
    name: str | None = None,
    games: Annotated[int | None, Parameter(validator=validators.Number(gte=1))] = None,
    pause: Annotated[float, Parameter(validator=validators.Number(gte=0, lte=60))] = 1,
) -> None:
    """Seat a bot of your own in a room. It runs here, and reconnects by itself.

    Parameters
    ----------
    url
        The server's address, as `sideline serve` prints it.
    code
        The room's code.
    bot
        module:Class, as for `sideline simulate`, or a built-in bot's name.
    name
        What the table calls it. By default, the class's name.
    games
        Leave after this many games. By default, it stays until Ctrl-C.
    pause
        Seconds to wait before a move, so that people can follow.
    """
    # Being told to end gives up the seat, as Ctrl-C does.
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        visit(Address(url, code), bot, name, games, pause, _say)
    finally:
        signal.signal(signal.SIGTERM, before)


def _say(text: str) -> None:
    print(one_line(text), flush=True)
