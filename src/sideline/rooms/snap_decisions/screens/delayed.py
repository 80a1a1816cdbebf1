"""The card game as it was, for a TV that the table has gone ahead of."""

from typing import NamedTuple

from sideline.rooms.snap_decisions.log.state import DealtGame, SnapState
from sideline.rooms.snap_decisions.log.tvs import Tv
from sideline.snap_decisions import SnapDecisions


class Then(NamedTuple):
    game: SnapDecisions
    earlier: int
    """How many games had been finished before it."""


class Delayed:
    """Each TV has a copy of a game, which is given the moves as that TV reaches them."""

    def __init__(self) -> None:
        self._copies: dict[int, tuple[SnapDecisions, SnapDecisions]] = {}

    def as_of(self, state: SnapState, tv: Tv, seats: int) -> Then:
        assert state.game is not None
        reached = [dealt for dealt in state.dealt if has_begun(dealt, state.tvs.era, tv.reached)]
        dealt = reached[-1] if reached else state.dealt[0]
        later = len(state.dealt) - 1 - max(0, len(reached) - 1)
        earlier = len(state.finished) - later - (state.game.outcome is not None)
        if dealt.game.seats != seats:  # Its sides are not today's seats, so it cannot be drawn.
            return Then(SnapDecisions(seats, state.game.rules, state.deck, 0), earlier)
        secret = (m for m in dealt.marks if (m.era, m.table) > (state.tvs.era, tv.reached))
        moves = next((mark.moves for mark in secret), len(dealt.game.moves))
        original, copy = self._copies.get(tv.id, (None, None))
        if copy is None or original is not dealt.game or len(copy.moves) > moves:
            copy = SnapDecisions(seats, dealt.game.rules, dealt.game.deck, dealt.game.seed)
        for move in dealt.game.moves[len(copy.moves) : moves]:
            copy.apply(*move)
        kept = {one.id for one in state.tvs.tvs}
        self._copies = {id: pair for id, pair in self._copies.items() if id in kept}
        self._copies[tv.id] = dealt.game, copy
        return Then(copy, earlier)


def has_begun(dealt: DealtGame, era: int, reached: int) -> bool:
    return not dealt.marks or (dealt.marks[0].era, dealt.marks[0].table) <= (era, reached)
