"""The football as a screen sees it, built only from plays that have been shown."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import Final

from sideline.football.narration import describe, game_clock, narrate
from sideline.football.play import Situation
from sideline.rooms.snap_decisions.log.plays import RuledPlay
from sideline.rooms.snap_decisions.pacing.base import Sight
from sideline.rooms.snap_decisions.referee.offers import on_offer
from sideline.rooms.snap_decisions.scorebook import NO_PLAY, Scorebook
from sideline.rooms.snap_decisions.screens import wording
from sideline.rooms.snap_decisions.views import Called, Football, Offer, Score, Spot, Waiting
from sideline.snap_decisions import SnapDecisions
from sideline.snap_decisions.views import Result

MOST_OFFERS: Final = 3
_narrate = lru_cache(maxsize=4096)(narrate)


def football(book: Scorebook, sight: Sight, game: SnapDecisions, *, behind: bool) -> Football:
    known = [sight.next, *(one.situation for one in sight.waiting[:1])]
    recent = sight.shown if behind else book.since_the_last_game(sight.shown)
    last = recent[-1].play if recent else None
    offers = islice(on_offer(book).items(), MOST_OFFERS)
    return Football(
        snap=sight.open,
        step=book.tvs.era if behind else book.place.step,
        stage=(
            "over"
            if sight.over
            else "in_air"
            if sight.in_air
            else "paused"
            if sight.paused
            else "open"
        ),
        prompt=sight.prompt,
        next=spot(sight.next),
        spot=spot(next(filter(None, known), last.situation if last else None)),
        score=_score(book, known, sight.shown),
        snap_in=sight.snap_in,
        show_in=sight.show_in,
        waiting=tuple(
            Waiting(snap=snap, spot=spot(at), waits_for=waits_for, void=void, text=text)
            for snap, at, waits_for, void, text in sight.waiting
        ),
        recent=history(book, recent, game, behind=behind),
        last_play=last,
        feed=sight.feed,
        tv=sight.tv,
        offers=tuple(Offer(id, wording.offer(book, found)) for id, found in offers),
    )


def history(
    book: Scorebook, plays: Sequence[RuledPlay], game: SnapDecisions, *, behind: bool
) -> tuple[Called, ...]:
    """Newest first."""
    results = {past.snap: past.results for past in game.history[-len(plays) :]}
    open_to_change = () if behind else book.changeable
    return tuple(
        Called(
            snap=ruled.snap,
            clock=_spot_of(ruled.play.situation).clock,
            down=_spot_of(ruled.play.situation).down,
            narration=(
                "The feed has no play for this snap."
                if ruled.play == NO_PLAY
                else _narrate(ruled.play, game.rules, ruled.ruling)
            ),
            ruling=ruled.ruling,
            how=ruled.how,
            by_hand=ruled.by_hand,
            corrected=ruled.corrected,
            correctable=ruled.snap in open_to_change,
            **_winners(results.get(ruled.snap, ())),
        )
        for ruled in reversed(plays)
    )


def _winners(results: Sequence[Result]) -> dict[str, tuple[int, ...]]:
    offense: list[int] = []
    defense: list[int] = []
    actions: list[int] = []
    for seat, won in enumerate(results):
        offense += [seat] * won.offense
        defense += [seat] * won.defense
        actions += [seat] * won.actions
    return {"offense": tuple(offense), "defense": tuple(defense), "actions": tuple(actions)}


def spot(situation: Situation | None) -> Spot | None:
    return _spot_of(situation) if situation else None


@lru_cache(maxsize=4096)
def _spot_of(situation: Situation) -> Spot:
    return Spot(situation, game_clock(situation), describe(situation))


def _score(
    book: Scorebook, known: list[Situation | None], shown: Sequence[RuledPlay]
) -> Score | None:
    if (listing := book.state.football.listing) is None:
        return None
    home = listing.home.code
    for situation in known:
        if situation and (score := _score_at(situation, home)):
            return score
    for play in (ruled.play for ruled in reversed(shown)):
        if score := _score_at(play.situation, home, play.offense_points, play.defense_points):
            return score
    return None


def _score_at(situation: Situation, home: str, scored: int = 0, allowed: int = 0) -> Score | None:
    if situation.offense_score is None or situation.defense_score is None:
        return None
    ours, theirs = situation.offense_score + scored, situation.defense_score + allowed
    return Score(theirs, ours) if situation.offense == home else Score(ours, theirs)
