"""The strongest bot: a fitted evaluation, with search where it finds a choice close."""

from zlib import crc32

import msgspec

from sideline.core.chance import fresh_seed
from sideline.quick_count.actions import Action, Pass, Run
from sideline.quick_count.views import View

_RIVALS = 3
_CLOSE, _CLOSE_LATE = 0.015, 0.1
"""Gaps, in wins, that are worth a search. Late in a half, single cards decide."""
_LATE_CARDS = 6
_KICKING_OFF = b',"kickoffs":false,"extra_points":false'
"""Left out of a view's checksum, so that rules which are off change no seed's deals."""


class AllPro:
    """Its work is fixed by `deals` and not by the clock, so a seed and a view fix its choice."""

    def __init__(self, seed: int | None = None, deals: int = 40) -> None:
        self._seed = fresh_seed() if seed is None else seed
        self._deals = deals

    def choose(self, view: View) -> Action:
        if len(view.legal) == 1:
            return view.legal[0]
        # NumPy is loaded only once somebody plays this bot.
        from sideline.quick_count.bots.search import compare, judge

        (values,) = judge([view])
        close = _contenders(view, values)
        if len(close) == 1 or self._deals < 2:
            return view.legal[close[0]]
        seed = (self._seed << 32) + crc32(msgspec.json.encode(view).replace(_KICKING_OFF, b""))
        gaps = compare(view, close, values, self._deals, seed)
        return view.legal[close[gaps.index(max(gaps))]]


def _contenders(view: View, values: list[float]) -> list[int]:
    """The best place in `view.legal`, and then those that a search might put ahead of it."""
    best, *rest = sorted(range(len(values)), key=lambda place: -values[place])
    is_late = view.quarter % 2 == 0 and view.deck_left <= _LATE_CARDS
    # The nearer the game is to settled, the less there is to gain.
    stakes = 4 * values[best] * (1 - values[best])
    least = values[best] - (_CLOSE_LATE if is_late else _CLOSE) * stakes
    if not is_late and isinstance(view.legal[best], Run | Pass):
        # Two plays can both be made, and their order seldom matters.
        rest = [place for place in rest if not isinstance(view.legal[place], Run | Pass)]
    return [best, *(place for place in rest if values[place] > least)][:_RIVALS]
