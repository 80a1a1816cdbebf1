"""A finished game played out again in time, on a pretend TV and a feed out of step with it."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from msgspec.structs import replace

from sideline.football.play import Play

LONGEST_PLAY: Final = 5000


class Picture(NamedTuple):
    state: Literal["lined_up", "snapped", "whistled", "over"]
    play: Play


class Schedule:
    """Times are milliseconds from the start. `lead` is how far the feed is ahead of the TV.

    The real game's times would contradict the pretend TV, so `plays` has none of them. Given
    `start`, the UTC seconds of time 0, each has the times at which that TV shows it.
    """

    def __init__(
        self, plays: Sequence[Play], gap: int, lead: int, start: float | None = None
    ) -> None:
        self.gap = gap
        self.lead = lead
        self._length = min(LONGEST_PLAY, gap // 4)
        self.plays = [self._retimed(play, count, start) for count, play in enumerate(plays, 1)]

    def _retimed(self, play: Play, count: int, start: float | None) -> Play:
        if start is None:
            return replace(play, snapped_at=None, ended_at=None)
        snapped_at = start + count * self.gap / 1000
        return replace(play, snapped_at=snapped_at, ended_at=snapped_at + self._length / 1000)

    def told(self, time: int) -> int:
        """How many plays the feed has."""
        return max(0, min(len(self.plays), (time + self.lead - self._length) // self.gap))

    def picture(self, time: int) -> Picture:
        snapped, since = divmod(time, self.gap)
        if 0 < snapped <= len(self.plays) and since < 2 * self._length:
            return Picture(
                "snapped" if since < self._length else "whistled", self.plays[snapped - 1]
            )
        if snapped >= len(self.plays):
            return Picture("over", self.plays[-1])
        return Picture("lined_up", self.plays[snapped])

    def next_change(self, time: int) -> int | None:
        if self.told(time) == len(self.plays) and self.picture(time).state == "over":
            return None
        marks = (0, self._length, 2 * self._length, self._length - self.lead)
        return time + min((mark - time - 1) % self.gap + 1 for mark in marks)
