"""Snap Decisions in one room, from the lobby through every game of the day."""

from collections.abc import Hashable, Sequence
from datetime import date
from functools import partial
from types import MappingProxyType
from typing import Any, Final

from msgspec.structs import replace

from sideline.core.chance import Chance
from sideline.core.errors import IllegalAction, MalformedAction
from sideline.core.game import TABLE, bot_title
from sideline.core.settings import Settings
from sideline.football.broadcast import Broadcast
from sideline.football.feed import LiveGame, Report
from sideline.football.sources import archive
from sideline.rooms.log import Files, encode
from sideline.rooms.snap_decisions import bots, moves, recaps
from sideline.rooms.snap_decisions.dealer import Dealer
from sideline.rooms.snap_decisions.feed import fetching, live, rehearsal
from sideline.rooms.snap_decisions.feed.fetching import Fetched
from sideline.rooms.snap_decisions.log import facts
from sideline.rooms.snap_decisions.log.state import SnapState
from sideline.rooms.snap_decisions.log.tape import Tape
from sideline.rooms.snap_decisions.moves import Choose, Move
from sideline.rooms.snap_decisions.options import Live, Options, Referee, Rehearsal, Replay
from sideline.rooms.snap_decisions.pacing.base import Pacing
from sideline.rooms.snap_decisions.pacing.choosing import way_of_pacing
from sideline.rooms.snap_decisions.referee import corrections, resetting, undo
from sideline.rooms.snap_decisions.roles import check_role
from sideline.rooms.snap_decisions.scorebook import Scorebook
from sideline.rooms.snap_decisions.screens.delayed import Delayed, has_begun
from sideline.rooms.snap_decisions.screens.screen import Screen
from sideline.rooms.snap_decisions.views import Countdown, ShownOptions, SnapView
from sideline.rooms.table import (
    Actor,
    Company,
    FinishedGame,
    Job,
    Late,
    NotAllowed,
    Now,
    Phase,
    Table,
    file_game,
    shown_options,
)
from sideline.snap_decisions import PlayCard, Predict, SnapDecisions, default_deck
from sideline.snap_decisions.actions import TimeUp
from sideline.snap_decisions.bots import BOTS
from sideline.snap_decisions.cards import HALF_OF
from sideline.snap_decisions.rules import MIN_SIDES

LOOK_AT_THE_RESULT: Final = 12_000
"""Before the next game is dealt by itself."""
_MOST_GAMES_BEHIND: Final = 3
_TIMELESS: Final = Now(0, 0)
_AFTER_THE_WHISTLE: Final = (
    moves.Correct,
    moves.BackOne,
    moves.Void,
    moves.TvShows,
    moves.AnswerOffer,
)


class SnapTable(Table[Options, Move, SnapView]):
    game = "snap-decisions"
    bots = MappingProxyType({name: bot_title(name) for name in BOTS})
    teams = True
    options_type = Options
    move_type = Move
    view_type = SnapView
    facts_type = list[facts.SnapFact]

    recap = staticmethod(recaps.named_recap)
    calls_in = staticmethod(recaps.calls_in)

    state: SnapState

    def __init__(self, files: Files) -> None:
        super().__init__(files)
        self.state = SnapState()
        self._screens: dict[int, Screen] = {}
        self._drawn_at = 0
        self._deadline: tuple[int, int | None] = 0, None
        self._shown_options: tuple[Options, ShownOptions] | None = None
        self._delayed = Delayed()
        self._stirred = 0
        """When something last happened that a bot should be seen to think about."""
        self._result: tuple[object, int] = None, 0
        """The latest play, and when it was shown."""

    def _pacing(self, now: Now, book: Scorebook | None = None) -> Pacing:
        return way_of_pacing(self.state)(book or Scorebook(self.state), self.company, now)

    # Keeping up with the log

    def meet(self, company: Company) -> None:
        self.company, self._screens = company, {}

    def refresh(self, at: int, today: date) -> None:
        if today != self.today:
            self.today, self._screens = today, {}
        if self._drawn_at != self.state.changes:
            self._drawn_at, self._screens, self._stirred = self.state.changes, {}, at
            latest = self.state.plays[-1].snap if self.state.plays else None
            if latest != self._result[0]:
                self._result = latest, at

    @property
    def missing_file(self) -> str | None:
        return self.state.football.file if self.state.whole_game is None else None

    def supply(self, file: bytes) -> None:
        self.state.supply(fetching.read_plays(file))
        self._screens = {}

    # The lobby

    @property
    def options(self) -> Options:
        return self.state.options

    @classmethod
    def solo(cls, seed: int) -> tuple[dict[str, Any], tuple[str, ...]]:
        source = {"type": "replay", "game": archive.a_super_bowl(Chance(seed)).game}
        return {"source": source, "pace": "timer", "pace_seconds": 15}, ("rookie", "rookie", "pro")

    def open(self, now: Now) -> None:
        self.state.note(facts.DeckChosen(None, default_deck().to_tables()))
        self.state.note(facts.OptionsChosen(Options()))

    async def fetch(self, options: Options, settings: Settings) -> Fetched:
        turns_to_auto = options.pace == "auto" != self.options.pace and self.phase == "lobby"
        seek_times = turns_to_auto and not self.state.feed.timed
        return await fetching.fetch(self.options, options, settings, seek_times=seek_times)

    def configure(self, options: Options, fetched: Fetched | None, now: Now) -> None:
        state, old, (broadcast, deck) = self.state, self.options, fetched or Fetched()
        new_deck, new_source = options.deck != old.deck, options.source != old.source
        needs_plays = new_source and not isinstance(options.source, Referee)
        if (new_deck and options.deck is not None and not deck) or (needs_plays and not broadcast):
            raise Late("The options changed in the meantime. Try again.")
        if new_source and state.game and not state.game.outcome and state.game.snaps.whistled:
            raise IllegalAction("Wait for the count before choosing other football.")
        if broadcast and isinstance(options.source, Replay) and options.source.start:
            shown = Tape(broadcast.plays[: options.source.end])
            resetting.place_on(shown, options.source.start, final=True)
        if new_deck:
            state.note(facts.DeckChosen(options.deck, (deck or default_deck()).to_tables()))
        state.note(facts.OptionsChosen(replace(options, deck=None)))
        if new_source or (broadcast and broadcast.has_times):
            self._choose_football(broadcast)
        book = Scorebook(state)
        if not new_source and options.pace_seconds != old.pace_seconds:
            rehearsal.change_pace(book, old.pace_seconds, now.at)
        self._settle(self._pacing(now, book))

    def _choose_football(self, broadcast: Broadcast | None) -> None:
        state, source = self.state, self.options.source
        if broadcast is None:
            state.note(facts.FootballChosen())
        elif isinstance(source, Live):
            state.note(facts.FootballChosen(broadcast.listing))
        else:
            end = source.end if isinstance(source, Replay) else None
            digest = self.files.keep(file := encode(broadcast.plays[:end]))
            state.note(facts.FootballChosen(broadcast.listing, digest, isinstance(source, Replay)))
            self.supply(file)
        self._begin_the_football(bool(broadcast and broadcast.has_times))

    def _begin_the_football(self, timed: bool) -> None:
        state, source = self.state, self.options.source
        if isinstance(source, Rehearsal):
            state.note(facts.FeedState("pregame", timed=True))
        else:
            state.note(
                facts.FeedState("final" if isinstance(source, Replay) else None, timed=timed)
            )
        book = Scorebook(state)
        book.turn_to_other_football()
        if isinstance(source, Replay) and source.start:
            book.pass_rows(book.tape.order[: resetting.place_of(book, source.start)])
        book.close()

    @property
    def seat_counts(self) -> tuple[int, ...]:
        return tuple(range(MIN_SIDES, self.options.rules.max_sides + 1))

    def check_start(self, seats: int) -> None:
        played_out = self.state.feed.status == "final" and Scorebook(self.state).over
        if played_out and isinstance(self.options.source, Live):
            raise IllegalAction("That football game is over. Choose another.")

    def start(self, seed: int, now: Now) -> None:
        state, book = self.state, Scorebook(self.state)
        carries_on, starts_over = state.game is not None and not book.over, book.over
        book.begin_a_game(carry=carries_on)
        if state.game is None and not starts_over:
            self._pacing(now, book).resume()
        book.close()
        if starts_over:
            if not state.football.on_tape:
                state.note(facts.Spliced(0, ()))
            self._begin_the_football(state.feed.timed)
            book = Scorebook(state)
        game = SnapDecisions(len(self.company.seats), self.options.rules, state.deck, seed)
        since = book.calls_since(book.place.first_of_game, book.first_closing)
        state.note(facts.Dealt(game.setup(), str(seed), since, self._games_still_watched()))
        self._settle(self._pacing(now), unchanged=0)

    def _games_still_watched(self) -> int:
        tvs, dealt = self.state.tvs, self.state.dealt
        slowest = min(tv.reached for tv in tvs.tvs)
        begun = sum(has_begun(one, tvs.era, slowest) for one in dealt)
        wanted = len(dealt) - max(0, begun - 1) if slowest < tvs.table else 0
        return min(wanted, _MOST_GAMES_BEHIND)

    def stop(self, now: Now) -> None:
        self.state.note(facts.PutAway())
        self._settle(self._pacing(now))

    @property
    def phase(self) -> Phase:
        game = self.state.game
        return "lobby" if game is None else "over" if game.outcome else "playing"

    def notice_company(self, now: Now) -> None:
        if self.state.game and self.state.tvs.era:
            self._settle(self._pacing(now))

    # Play

    def act(self, actor: Actor, move: Move, now: Now) -> None:
        pacing = self._pacing(now)
        if isinstance(move, Choose):
            self._choose(pacing, actor, move)
            return
        book = pacing.book
        check_role(actor, move, book)
        game = self._need_game()
        if isinstance(move, moves.SettleCard):
            self._settle_a_card(pacing, game, actor, move)
            return
        sets_a_tv = isinstance(move, moves.TvMove)
        if book.over and not sets_a_tv and not isinstance(move, _AFTER_THE_WHISTLE):
            raise IllegalAction("The football game is over.")
        if isinstance(move, moves.RuleByHand | moves.BackOne | moves.SkipOne):
            book.need_step(move.step)
        match move:
            case moves.Correct(snap, verdict):
                undo.step(book, lambda: corrections.correct(book, snap, verdict))
            case moves.Void(snap):
                undo.step(book, lambda: corrections.void(book, snap))
            case moves.FinalWhistle():
                undo.step(book, lambda: corrections.whistle(book))
            case moves.BackOne():
                undo.back_one(book)
            case _:
                pacing.act(actor, move)
        if not isinstance(move, moves.Snap):
            book.set_beat(dealt_with=True)
        self._settle(pacing)

    def _choose(self, pacing: Pacing, actor: Actor, move: Choose) -> None:
        action, side, book = move.action, actor.seat, pacing.book
        if side is None:
            raise NotAllowed("You are watching. Join a side to play.")
        game = self._need_game()
        if isinstance(action, Predict) and actor.half not in (None, HALF_OF[action.call]):
            raise NotAllowed(f"You predict the {actor.half} for your side.")
        if isinstance(action, Predict | PlayCard):
            pacing.hold_calls_open(move.snap)
        if not isinstance(action, Predict):
            _need_the_table_in_sight(book, actor)
            game.check(side, action)
            self._dealer(pacing, game).play(side, action)
            self._settle(pacing)
            return
        # Hands-free or between games, the card game may not have reached the call's snap.
        is_held = bool(actor.device and book.tvs.era) or bool(game.outcome and book.takes_calls)
        if not is_held or book.over or HALF_OF[action.call] not in game.rules.halves_of(side):
            game.check(side, action)
        pacing.call(actor, self.company.seats[side].id, action.call)
        if not is_held:  # Even an unchanged call, or a bot would be asked for it again.
            self.state.note(facts.Moved(side, action))
        if book.tvs.era or is_held:
            self._settle(pacing)

    def _settle_a_card(
        self, pacing: Pacing, game: SnapDecisions, actor: Actor, move: moves.SettleCard
    ) -> None:
        _need_the_table_in_sight(pacing.book, actor)
        for one in game.public.unsettled:
            if one.number == move.action.number and len(one.moved) != move.moved:
                raise Late("Cards have just been moved for it. Look again.")
        self._dealer(pacing, game).play(TABLE, move.action)
        self._settle(pacing)

    def deadline(self, now: Now) -> int | None:
        """Unless hands-free, it depends neither on the time nor on any call."""
        state = self.state
        if state.tvs.era or self._deadline[0] != state.changes:
            self._deadline = state.changes, self._find_deadline(now)
        return self._deadline[1]

    def _find_deadline(self, now: Now) -> int | None:
        if self.state.game is None:
            return None
        pacing, cards = self._pacing(now), self.state.card_timer.countdown
        times = [pacing.deadline(), rehearsal.deadline(pacing.book), self._next_deal(pacing.book)]
        times.append(cards.ends_at if cards else None)
        return min((time for time in times if time is not None), default=None)

    def _next_deal(self, book: Scorebook) -> int | None:
        state = self.state
        if self.phase != "over" or not state.options.deals_next or book.over:
            return None
        if self._pacing(_TIMELESS, book).paused:
            return None
        due = state.finished_at + LOOK_AT_THE_RESULT
        return None if book.beat.deal_failed == due else due

    def wants_next_game(self, now: Now) -> bool:
        due = self._next_deal(Scorebook(self.state))
        return due is not None and due <= now.at

    def tick(self, now: Now) -> None:
        state, pacing = self.state, self._pacing(now)
        if self.wants_next_game(now):
            pacing.book.set_beat(deal_failed=self._next_deal(pacing.book))
        if state.game and (cards := state.card_timer.countdown) and cards.ends_at <= now.at:
            state.note(facts.CardTimer())
            self._dealer(pacing, state.game).play(TABLE, TimeUp())
        self._settle(pacing)

    @property
    def next_bot(self) -> tuple[int, int] | None:
        game, seats = self.state.game, self.company.seats
        if game and any(map(bots.is_a_bots, seats)):
            for side in game.to_act:
                if bots.is_a_bots(seats[side]):
                    return max(self._stirred + bots.BOT_PAUSE, self._cards_turn(game, side)), side
        return None

    def _cards_turn(self, game: SnapDecisions, side: int) -> int:
        if game.timer or not any(isinstance(one, PlayCard) for one in game.legal_actions(side)):
            return 0
        countdown = self.state.beat.next_play
        wait = min(bots.PLAY_AND_RESULT, countdown.length * 3 // 5) if countdown else None
        return self._result[1] + (wait or bots.RESULT_ALONE)

    def bot_job(self, seat: int) -> Job:
        view = self._need_game().view(seat)
        return bots.thinking(self.company.seats[seat], self.state.place.open, view)

    @property
    def feed(self) -> live.EspnFeed | None:
        source = self.options.source
        if isinstance(source, Live) and self.state.game is not None:
            return live.EspnFeed(LiveGame(source.league, source.game))
        return None

    def hear(self, report: Report, now: Now) -> None:
        book = Scorebook(self.state)
        if self.feed and live.take_in(book, report, now.at):
            pacing = self._pacing(now, book)
            pacing.take_in_edits()
            self._settle(pacing)

    def can_reopen(self, number: int) -> bool:
        return self.phase == "over" and number == len(self.state.finished) and not self.state.final

    def make_final(self, number: int) -> None:
        if self.can_reopen(number):
            self.state.note(facts.MadeFinal())

    def _settle(self, pacing: Pacing, unchanged: int | None = None) -> None:
        """Do all that follows from a change, and note it."""
        state, book, game, now = self.state, pacing.book, self.state.game, pacing.now
        rehearsal.keep_time(book, now.at, running=game is not None)
        if game:
            pacing.advance()
        kept = book.close()
        if game:
            moves_before = len(game.moves)
            self._dealer(pacing, game).catch_up(kept if unchanged is None else unchanged)
            self._keep_the_result(game, now, restated=len(game.moves) > moves_before)
        pacing.keep_time()
        book.close()
        timer = game.timer if game and not game.outcome and not pacing.paused else None
        if timer and timer.key != state.card_timer.key:
            seconds = state.options.answer_seconds if timer.kind == "answer" else 0
            length = max(timer.seconds, seconds) * 1000
            state.note(facts.CardTimer(timer.key, Countdown(now.at + length, length)))
        elif not timer and state.card_timer.key:
            state.note(facts.CardTimer())

    def _keep_the_result(self, game: SnapDecisions, now: Now, *, restated: bool) -> None:
        state = self.state
        if state.is_filed and restated:
            state.note(facts.Reopened())
        if game.outcome and not state.is_filed:
            finished = file_game(game, self.company.seats, self.files, now.wall)
            state.note(facts.Finished(finished, now.at))

    def _dealer(self, pacing: Pacing, game: SnapDecisions) -> Dealer:
        return Dealer(pacing, game, partial(bots.calls_at_once, game, self.company.seats))

    def _need_game(self) -> SnapDecisions:
        if self.state.game is None:
            raise IllegalAction("The game has not started.")
        return self.state.game

    # What screens show

    def _screen(self, device: int | None) -> Screen:
        state, tv = self.state, self.state.tvs.of(device).id
        if tv not in self._screens:
            if not self._shown_options or self._shown_options[0] is not state.options:
                shown = shown_options(ShownOptions, state.options, state.deck.size)
                self._shown_options = state.options, shown
            options = self._shown_options[1]
            self._screens[tv] = Screen(
                self._pacing(_TIMELESS), tv, options, self._delayed, self.of_today
            )
        return self._screens[tv]

    def phase_for(self, device: int) -> Phase:
        return self._screen(device).phase if self.state.tvs.era else self.phase

    def viewpoint(self, actor: Actor) -> Hashable:
        return super().viewpoint(actor), self.state.tvs.of(actor.device).id

    def view(self, actor: Actor) -> SnapView:
        return self._screen(actor.device).view(actor)

    def finished(self, actor: Actor) -> Sequence[FinishedGame]:
        return self._screen(actor.device).finished

    @property
    def every_finished(self) -> Sequence[FinishedGame]:
        return self.state.finished

    @property
    def lasting_options(self) -> dict[str, Any]:
        """Not the football, nor what names this room's members and seats."""
        options = super().lasting_options
        del options["source"], options["coach_for"], options["rules"]["beginners"]
        return options

    def ask(self, actor: Actor, question: str, number: int | None) -> Job:
        if question == "history":
            history = self._screen(actor.device).history()
            return Job(lambda: history)
        if question == "cards":
            deck = self._screen(actor.device).deck()
            return Job(lambda: deck)
        if question == "games":
            return self.past_games(actor)
        if question == "recap":
            return Job(self.recap, record=self.finished_game(actor, number)[1].record)
        raise MalformedAction(
            f"Snap Decisions has cards, games, a recap and a history, but no {question[:40]!r}."
        )


def _need_the_table_in_sight(book: Scorebook, actor: Actor) -> None:
    if actor.device is not None and book.tvs.is_behind(book.tvs.of(actor.device)):
        raise IllegalAction("Cards wait until your TV has caught up with the table.")
