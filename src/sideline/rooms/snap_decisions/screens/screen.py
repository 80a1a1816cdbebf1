"""A table's views. What several screens share is built once, until the next fact but a call."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import Final

from msgspec.structs import replace

from sideline.core.decks import DeckInPlay, Stack
from sideline.football import coach
from sideline.football.play import Situation
from sideline.football.tendency import Tendency
from sideline.rooms.snap_decisions import moves
from sideline.rooms.snap_decisions.log.calls import predictions
from sideline.rooms.snap_decisions.log.facts import Called as Call
from sideline.rooms.snap_decisions.log.plays import Stamp
from sideline.rooms.snap_decisions.pacing.base import Pacing, Sight
from sideline.rooms.snap_decisions.pacing.by_clock import ByClock
from sideline.rooms.snap_decisions.referee import corrections, undo
from sideline.rooms.snap_decisions.roles import Role, role_of
from sideline.rooms.snap_decisions.screens import football, wording
from sideline.rooms.snap_decisions.screens.delayed import Delayed, Then
from sideline.rooms.snap_decisions.screens.open_snap import OpenSnap
from sideline.rooms.snap_decisions.views import (
    Advice,
    Called,
    Controls,
    Counted,
    Football,
    Line,
    ShownOptions,
    SnapView,
    Standing,
    TvView,
    Watched,
)
from sideline.rooms.table import Actor, FinishedGame, Phase
from sideline.snap_decisions import Predict, View, default_deck_text
from sideline.snap_decisions.cards import HALF_OF, HALVES
from sideline.snap_decisions.payout import called

_NO_CONTROLS: Final = Controls()


class Screen:
    """What is shown to the devices that watch one TV. Unless hands-free, all of them do."""

    def __init__(
        self,
        pacing: Pacing,
        tv: int,
        options: ShownOptions,
        delayed: Delayed,
        of_today: Callable[[Sequence[FinishedGame]], list[FinishedGame]],
    ) -> None:
        self._of_today = of_today
        self._pacing = pacing
        self._book = book = pacing.book
        self._state = state = book.state
        self._tv = tv
        self._options = options
        self._controls: dict[Role, Controls] = {}
        self._seat_ids = [seat.id for seat in pacing.company.seats]
        self._by_clock = (
            pacing.tv_sight(book.tvs.by_id(tv)) if isinstance(pacing, ByClock) else None
        )
        self._behind = bool(self._by_clock and self._by_clock.is_behind)
        self._then: Then | None = None
        if state.game and self._behind:
            self._then = delayed.as_of(state, book.tvs.by_id(tv), len(self._seat_ids))
        elif state.game:
            self._then = Then(state.game, len(state.finished) - (state.game.outcome is not None))

    @property
    def phase(self) -> Phase:
        return "lobby" if self._then is None else "over" if self._then.game.outcome else "playing"

    @property
    def finished(self) -> Sequence[FinishedGame]:
        if self._then is None:
            return self._state.finished
        return self._state.finished[: self._then.earlier + (self.phase == "over")]

    def view(self, actor: Actor) -> SnapView:
        state, then = self._state, self._then
        game = self._game_view(actor) if then else None
        return SnapView(
            options=self._options,
            listing=state.football.listing,
            football=self._football if then else None,
            game=game,
            number=(then.earlier if then else len(state.finished)) + 1,
            of_the_day=max(1, len(self._today) + (self.phase != "over")),
            card_timer=None if self._behind else state.card_timer.countdown,
            lines=self._lines,
            tally=self._tallies[0],
            tally_today=self._tallies[1],
            coach=self._advice(actor, game),
            controls=self._controls_of(role_of(actor, state.options)) if then else _NO_CONTROLS,
            paced=self._pacing.name,
            timed=state.feed.timed,
            watched=self._watched,
            counted=self._counted(actor.seat) if then and self._by_clock else (),
        )

    def deck(self) -> DeckInPlay:
        """That of the game being played, or else of the next, with its copies for these sides."""
        state = self._state
        game = self._then.game if self._then and self.phase == "playing" else None
        deck, rules = (game.deck, game.rules) if game else (state.deck, state.options.rules)
        sides = max(len(self._seat_ids), 1)
        stacks = [Stack(card, rules.scaled(n, sides)) for card, n in deck.entries if n]
        return DeckInPlay(stacks, state.options.deck or default_deck_text(), deck != state.deck)

    def history(self) -> tuple[Called, ...]:
        """Every play of the card game."""
        if self._then is None or self._behind:
            return ()
        plays = self._book.plays[self._book.place.first_of_game :]
        return football.history(self._book, plays, self._then.game, behind=False)

    @cached_property
    def _sight(self) -> Sight:
        return self._by_clock.sight() if self._by_clock else self._pacing.sight(self._tv)

    @cached_property
    def _football(self) -> Football:
        assert self._then is not None
        return football.football(self._book, self._sight, self._then.game, behind=self._behind)

    @cached_property
    def _lines(self) -> tuple[Line, ...]:
        names = tuple(seat.name for seat in self._pacing.company.seats)
        return () if self._behind else tuple(_line(said, names) for said in self._state.lines)

    @cached_property
    def _today(self) -> list[FinishedGame]:
        return self._of_today(self.finished)

    @cached_property
    def _tallies(self) -> tuple[tuple[Standing, ...], tuple[Standing, ...]]:
        return _tally(self.finished), _tally(self._today)

    def _controls_of(self, role: Role) -> Controls:
        if role not in self._controls:
            book, referee = self._book, role == "referee" and not self._behind
            controls = self._pacing.controls(self._tv, snapper=role != "watcher", referee=referee)
            if referee:
                latest, voidable = undo.latest(book), corrections.voidable(book)
                controls = replace(
                    controls,
                    back=moves.BackOne(book.place.step) if latest else None,
                    undoes=wording.step(undo.name_of(latest)) if latest else None,
                    void=None if voidable is None else moves.Void(voidable),
                    final_whistle=None if book.over else moves.FinalWhistle(),
                    referee=True,
                )
            self._controls[role] = controls
        return self._controls[role]

    # The card game

    def _game_view(self, actor: Actor) -> View:
        assert self._then is not None
        game = self._then.game
        view = game.view(actor.seat)
        if self._by_clock or (game.outcome and self._book.takes_calls):
            view = self._open_snap().over(view, self._open_calls(), behind=self._behind)
        if actor.half is None:
            return view
        legal = (
            a for a in view.legal if not isinstance(a, Predict) or HALF_OF[a.call] == actor.half
        )
        return replace(view, legal=tuple(legal))

    def _open_snap(self) -> OpenSnap:
        sight, book = self._sight, self._book
        shown = book.tape.order.index(row) + 1 if (row := self._last_row) is not None else 0
        tendency = book.tape.tendency(sight.next.offense if sight.next else None, shown)
        too_late = self._behind and book.tvs.by_id(self._tv).is_set
        is_open = not (sight.over or sight.in_air or too_late) and book.takes_calls
        return OpenSnap(sight.next, tendency, is_open, sight.in_air, self._seat_ids)

    @cached_property
    def _last_row(self) -> int | None:
        rows = (play.row for play in reversed(self._sight.shown))
        return next((row for row in rows if row in self._book.tape.order), None)

    def _open_calls(self) -> list[Call]:
        if self._by_clock and not (tv := self._by_clock.tv).is_set:
            return [Call(held.seat_id, held.call, (0, 0)) for held in tv.held]
        since = self._by_clock.calls_since() if self._by_clock else self._book.open_since
        return self._known(since, None)

    def _known(self, since: Stamp, until: Stamp | None) -> list[Call]:
        """A call that was made at a faster TV is a secret until the table has got there."""
        heard = (0, 0) if self._behind else self._pacing.calls_until
        made = self._state.calls.between(since, until)
        return [one for one in made if heard is None or one.stamp < heard or one.tv == self._tv]

    def _counted(self, seat: int | None) -> tuple[Counted, ...]:
        """For the snap that is under way, and for the last that was ruled."""
        sight = self._by_clock
        if sight is None or seat is None or self._behind:
            return ()
        found, mine = [], self._seat_ids[seat : seat + 1]
        if snap := sight.under_way:
            made = self._known(sight.calls_since(len(sight.shown)), (self._book.tvs.era, snap.at))
            found.append(Counted(self._sight.waiting[0].snap, predictions(made, mine)[0], None))
        for place, play in list(enumerate(sight.shown))[-1:]:
            if play.pays:
                (made_,) = predictions(self._known(sight.calls_since(place), play.closes), mine)
                right = (h for h in HALVES if made_.on(h) and made_.on(h) == called(play.ruling, h))
                found.append(Counted(play.snap, made_, tuple(right)))
        return tuple(found)

    @cached_property
    def _watched(self) -> Watched | None:
        if self._by_clock is None or self._then is None:
            return None
        assert isinstance(self._pacing, ByClock)
        watching, names = self._pacing.watching, self._pacing.company.devices
        tvs = [tv for tv in self._book.tvs.tvs if watching.devices(tv)]
        least = min((tv.delay for tv in tvs if tv.delay is not None), default=0)
        ahead = least if watching.is_recording else 0
        return Watched(
            mine=self._tv,
            needs=self._by_clock.needs,
            tap_at=football.spot(self._by_clock.tap_at),
            recording=watching.is_recording,
            tvs=tuple(
                TvView(
                    id=tv.id,
                    names=tuple(name for one in watching.devices(tv) for name in names[one]),
                    delay=None if tv.delay is None else round((tv.delay - ahead) / 1000),
                    is_set=tv.is_set,
                    cut=tv.cut,
                    left_behind=tv.left_behind,
                )
                for tv in tvs
            ),
        )

    def _advice(self, actor: Actor, view: View | None) -> Advice | None:
        options = self._state.options
        if view is None or not (options.coach_for_all or actor.member in options.coach_for):
            return None
        public = view.public
        if public.stage != "open" or not public.situation or public.situation.phase == "kickoff":
            return None
        return _advise(public.situation, public.tendency)


_line = lru_cache(maxsize=8192)(wording.line)


@lru_cache(maxsize=512)
def _advise(situation: Situation, tendency: Tendency) -> Advice:
    odds = coach.odds(situation, tendency)
    return Advice(
        run=round(odds.run, 3),
        pass_=round(odds.pass_, 3),
        stop=round(odds.stop, 3),
        contain=round(odds.contain, 3),
        allow=round(odds.allow, 3),
        why=coach.why(situation, tendency),
    )


def _tally(games: Sequence[FinishedGame]) -> tuple[Standing, ...]:
    rows: dict[int, Standing] = {}
    for game in games:
        for side, (seat, cards) in enumerate(zip(game.seats, game.outcome.scores, strict=True)):
            was = rows.get(seat.id) or Standing(seat.id, "", 0, 0, 0)
            wins = was.wins + (side in game.outcome.winners)
            rows[seat.id] = Standing(seat.id, seat.name, was.games + 1, wins, was.cards + cards)
    return tuple(sorted(rows.values(), key=lambda row: (-row.wins, -row.cards, row.seat_id)))
