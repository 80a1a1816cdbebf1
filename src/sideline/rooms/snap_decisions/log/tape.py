"""The plays that a source has told, in order."""

from collections.abc import Iterable, Iterator

from sideline.football.play import Play, Situation
from sideline.football.tendency import Tendency
from sideline.rooms.snap_decisions.log.facts import Row, Spliced
from sideline.rooms.snap_decisions.options import GameClock


def precedes(situation: Situation, at: GameClock) -> bool:
    clock = at.clock if situation.clock is None else situation.clock
    return (situation.period or 0, -clock) < (at.period, -at.clock)


def scores_at(play: Play, at: GameClock) -> bool:
    """ESPN gives a score, its try and the kickoff the one clock that a TV shows in the break."""
    situation = play.situation
    scores = bool(play.offense_points or play.defense_points) or situation.phase == "try"
    is_then = (situation.period, situation.clock) == (at.period, at.clock)
    return scores and is_then and situation.phase != "kickoff"


class Tape:
    def __init__(self, plays: Iterable[Play] = ()) -> None:
        self.plays: dict[int, Play] = dict(enumerate(plays))
        """Withdrawn rows stay here, to be known again if they come back."""
        self.order = tuple(self.plays)
        self.heard: dict[int, int] = {}
        self.version = 0
        self._tendencies: list[dict[str | None, Tendency]] = [{}]
        """Each offense's, before each row."""

    def splice(self, splice: Spliced) -> None:
        for row in splice.rows:
            if isinstance(row, Row):
                self.plays[row.key] = row.play
                if row.heard is not None:
                    self.heard[row.key] = row.heard
        keys = (row.key if isinstance(row, Row) else row for row in splice.rows)
        self.order = (*self.order[: splice.keep], *keys)
        self.version += 1
        del self._tendencies[splice.keep + 1 :]

    def splices(self) -> Iterator[Spliced]:
        """Those that would make an empty tape read as this one."""
        for key, play in self.plays.items():
            yield Spliced(0, (Row(key, play, self.heard.get(key)),))
        yield Spliced(0, self.order)

    def row(self, place: int) -> Row | None:
        if place >= len(self.order):
            return None
        return Row(self.order[place], self.plays[self.order[place]])

    def tendency(self, offense: str | None, place: int) -> Tendency:
        """From the first `place` rows."""
        known = self._tendencies
        for key in self.order[len(known) - 1 : place]:
            play = self.plays[key]
            team = play.situation.offense
            known.append(known[-1] | {team: known[-1].get(team, Tendency()).after(play)})
        return known[place].get(offense, Tendency())

    def find(self, at: GameClock, *, growing: bool) -> int:
        """The place of the first row at or after a game clock.

        It is the split with the fewest rows on the wrong side, since a feed's clocks have errors.
        """
        best = lead = most = 0
        for place, key in enumerate(self.order, 1):
            situation = self.plays[key].situation
            if situation.period is not None:
                lead += 1 if precedes(situation, at) else -1
            if lead > most:
                best, most = place, lead
        return self._past_a_score(best, at, growing)

    def _past_a_score(self, place: int, at: GameClock, growing: bool) -> int:
        scored = False
        for later, key in enumerate(self.order[place:], place):
            play, situation = self.plays[key], self.plays[key].situation
            if (situation.period, situation.clock) != (at.period, at.clock):
                return place
            if situation.phase == "kickoff":
                return later if scored else place
            scored |= scores_at(play, at)
        return len(self.order) if scored and growing else place
