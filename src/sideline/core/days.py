"""Which game day a moment belongs to."""

from datetime import date

_DAY_BEGINS = 5 * 3600
"""A game that runs past midnight belongs to the evening before."""


def game_day(wall: int) -> date:
    """By this computer's time zone, for Unix time in milliseconds."""
    return date.fromtimestamp(max(_DAY_BEGINS * 5, wall // 1000) - _DAY_BEGINS)
