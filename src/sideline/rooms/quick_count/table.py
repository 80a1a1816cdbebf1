"""Quick Count in one room, from the lobby through every rematch."""

import asyncio
from collections.abc import Sequence
from datetime import date
from functools import partial
from types import MappingProxyType
from typing import Any

import msgspec

from sideline.core import IllegalAction, MalformedAction, Record
from sideline.core.decks import DeckInPlay, Stack
from sideline.core.game import bot_title
from sideline.core.settings import Settings
from sideline.quick_count import (
    HOUSE_RULES,
    Deck,
    QuickCount,
    Recap,
    default_deck,
    default_deck_text,
    read_deck,
    recap,
)
from sideline.quick_count.advice import hint, review
from sideline.quick_count.bots import BOTS
from sideline.quick_count.deck import copies_in
from sideline.rooms.log import Files
from sideline.rooms.quick_count import answers, facts
from sideline.rooms.quick_count.bots import STAND_IN, thinking
from sideline.rooms.quick_count.match import Match
from sideline.rooms.quick_count.moves import UNARMED, Arm, Choose, Move
from sideline.rooms.quick_count.options import Options
from sideline.rooms.quick_count.state import QuickState
from sideline.rooms.quick_count.views import (
    RECENT_LINES,
    BeatView,
    Line,
    Pace,
    QuickView,
    ShownOptions,
    hand_of,
    lines_of,
    scene_of,
)
from sideline.rooms.table import (
    Actor,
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


class QuickTable(Table[Options, Move, QuickView]):
    game = "quick-count"
    bots = MappingProxyType({name: bot_title(name) for name in BOTS})
    options_type = Options
    move_type = Move
    view_type = QuickView
    facts_type = list[facts.QuickFact]

    state: QuickState

    def __init__(self, files: Files) -> None:
        super().__init__(files)
        self.state = QuickState()
        self._public: QuickView | None = None
        self._shown_options: tuple[Options, ShownOptions] | None = None
        self._lines: list[Line] = []
        self._worded_for: tuple[object, ...] = ()

    @property
    def options(self) -> Options:
        return self.state.options

    def refresh(self, at: int, today: date) -> None:
        self._public, self.today = None, today

    # The lobby

    @classmethod
    def solo(cls, seed: int) -> tuple[dict[str, Any], tuple[str, ...]]:
        return {}, ("rookie",)

    def open(self, now: Now) -> None:
        self.state.note(facts.DeckChosen(None, default_deck()))
        self.state.note(facts.OptionsChosen(Options()))

    async def fetch(self, options: Options, settings: Settings) -> Deck | None:
        if options.deck is None or options.deck == self.options.deck:
            return None
        return await asyncio.to_thread(read_deck, options.deck, settings)

    def configure(self, options: Options, fetched: Deck | None, now: Now) -> None:
        old = self.options
        if self.phase == "playing" and not options.deals_like(old):
            raise IllegalAction("The players, house rules and deck cannot change in mid-game.")
        if options.rules.pick_it_up and options.players == 2:
            raise IllegalAction('The house rule "pick it up" needs four players.')
        if fetched is None and options.deck not in (None, old.deck):
            raise Late("The options changed in the meantime. Try again.")
        deck = self.state.deck if options.deck == old.deck else fetched or default_deck()
        deck.check(options.players or (4 if options.rules.pick_it_up else 2))
        if options.deck != old.deck:
            self.state.note(facts.DeckChosen(options.deck, deck))
        self.state.note(facts.OptionsChosen(msgspec.structs.replace(options, deck=None)))
        if match := self._match:
            match.reseat(now.at)
            if options.turn_seconds != old.turn_seconds:
                match.restart_turn_clock(now.at)
            match.note_timing()

    @property
    def seat_counts(self) -> tuple[int, ...]:
        if self.options.players:
            return (self.options.players,)
        return (4,) if self.options.rules.pick_it_up else (2, 4)

    def check_start(self, seats: int) -> None:
        self.state.deck.check(seats)

    def start(self, seed: int, now: Now) -> None:
        game = QuickCount(len(self.company.seats), self.options.rules, self.state.deck, seed)
        self.state.note(facts.Dealt(game.setup(), str(seed)))
        match = self._playing()
        match.begin(now.at)
        match.note_timing()

    def stop(self, now: Now) -> None:
        self.state.note(facts.PutAway())
        self.state.note(facts.Timing(step=self.state.timing.step))

    @property
    def phase(self) -> Phase:
        if self.state.game is None:
            return "lobby"
        return "over" if self.state.game.outcome else "playing"

    def notice_company(self, now: Now) -> None:
        if match := self._match:
            match.reseat(now.at)
            match.note_timing()

    # Play

    @property
    def _match(self) -> Match | None:
        game = self.state.game
        return Match(self.state, game, self.company.seats) if game else None

    def act(self, actor: Actor, move: Move, now: Now) -> None:
        if actor.seat is None:
            raise NotAllowed("You are watching this game.")
        match = self._playing()
        if isinstance(move, Choose):
            match.choose(actor.seat, move, now.at, by_bot=actor.member is None)
        elif isinstance(move, Arm):
            match.arm(actor.seat, move, now.at)
        elif move.game == self._number:
            match.resign(actor.seat, now.at)
        else:
            raise Late("That game is over.")
        self._after_a_move(match, now)

    def _playing(self) -> Match:
        if (match := self._match) is None:
            raise IllegalAction("The game has not started.")
        if match.game.outcome:
            raise Late("The game is over.")
        return match

    def _after_a_move(self, match: Match, now: Now) -> None:
        match.note_timing()
        if match.game.outcome:
            finished = file_game(match.game, self.company.seats, self.files, now.wall)
            stood_in = tuple(self.state.stood_in)
            self.state.note(facts.Finished(msgspec.structs.replace(finished, stood_in=stood_in)))

    def deadline(self, now: Now) -> int | None:
        beat = self.state.timing.beat
        return beat.ends_at if beat else None

    def tick(self, now: Now) -> None:
        beat = self.state.timing.beat
        if beat and beat.ends_at is not None and now.at >= beat.ends_at:
            match = self._playing()
            match.close_beat(beat, now.at)
            self._after_a_move(match, now)

    @property
    def next_bot(self) -> tuple[int, int] | None:
        return match.next_bot if (match := self._match) else None

    def bot_job(self, seat: int) -> Job:
        view, step = self._playing().game.view(seat), self.state.timing.step
        return thinking(self.company.seats[seat].bot or STAND_IN, view, step)

    # What screens show

    @property
    def _names(self) -> list[str]:
        return [seat.name for seat in self.company.seats]

    @property
    def _number(self) -> int:
        return len(self.state.finished) + (self.phase == "playing")

    def view(self, actor: Actor) -> QuickView:
        if self._public is None:
            self._public = self._public_view()
        game, timing, seat = self.state.game, self.state.timing, actor.seat
        if game is None or seat is None:
            return self._public
        answer = timing.beat.answers.get(seat) if timing.beat else None
        view = game.view(seat)
        hand = hand_of(view, timing.armed.get(seat, UNARMED), answer)
        shown = view if actor.program else None
        return msgspec.structs.replace(self._public, hand=hand, game=shown)

    def _public_view(self) -> QuickView:
        state = self.state
        if not self._shown_options or self._shown_options[0] is not state.options:
            shown = shown_options(ShownOptions, state.options, len(state.deck))
            self._shown_options = state.options, shown
        options = self._shown_options[1]
        today = self.of_today(state.finished)
        view = partial(
            QuickView,
            options=options,
            wins=self._wins(state.finished),
            wins_today=self._wins(today),
        )
        if (match := self._match) is None:
            return view()
        beat = state.timing.beat
        pace = Pace(
            game=self._number,
            of_the_day=max(1, len(today) + (self.phase == "playing")),
            step=state.timing.step,
            beat=BeatView(beat.asked, beat.play, beat.opened, beat.ends_at)
            if beat and beat.waits_for_a_person
            else None,
            turn_ends=match.turn_ends,
            bot_seats=state.timing.bot_seats,
            timed_out=state.timing.timed_out,
        )
        scene = scene_of(match.game.view(None), state.events, self._recent_lines())
        return view(scene=scene, pace=pace)

    def _wins(self, games: Sequence[FinishedGame]) -> tuple[int, ...]:
        winners = [game.seats[side].id for game in games for side in game.outcome.winners]
        return tuple(winners.count(seat.id) for seat in self.company.seats)

    def _recent_lines(self) -> list[Line]:
        """Each is worded once, and again only when a name may have changed."""
        events, worded_for = self.state.events, (self.state.game, self.company)
        if worded_for != self._worded_for:
            self._worded_for, self._lines = worded_for, []
        worded = self._lines[-1].number + 1 if self._lines else 0
        new = lines_of(events, self._names, max(worded, len(events) - RECENT_LINES))
        self._lines = (self._lines + new)[-RECENT_LINES:]
        return self._lines

    # Questions

    def finished(self, actor: Actor) -> Sequence[FinishedGame]:
        return self.state.finished

    @property
    def every_finished(self) -> Sequence[FinishedGame]:
        return self.state.finished

    @staticmethod
    def recap(record: Record) -> Recap:
        return recap(record)

    def ask(self, actor: Actor, question: str, number: int | None) -> Job:
        match question:
            case "deck":
                return Job(partial(dict, text=self._deck_text))
            case "cards":
                stacks = [Stack(*held) for held in copies_in(self.state.deck).items()]
                return Job(partial(DeckInPlay, stacks, self._deck_text))
            case "rules":
                return Job(HOUSE_RULES.copy)
            case "hint":
                return self._hint(actor)
            case "review":
                return self._review(actor, number)
            case "games":
                return self.past_games(actor)
            case "plays":
                return Job(partial(lines_of, self.state.events.copy(), self._names))
            case "recap":
                return Job(recap, record=self.finished_game(actor, number)[1].record)
            case "replay":
                _, game = self.finished_game(actor, number)
                return Job(answers.frames, slow=True, record=game.record)
        raise MalformedAction(
            "Ask a Quick Count table for cards, deck, rules, hint, plays, games, recap, review "
            "or replay."
        )

    @property
    def _deck_text(self) -> str:
        return self.options.deck or default_deck_text()

    def _hint(self, actor: Actor) -> Job:
        if actor.seat is None:
            raise NotAllowed("You are watching this game.")
        if not self.options.hints:
            raise NotAllowed("The host has turned hints off.")
        view = self._playing().game.view(actor.seat)
        if not view.legal:
            raise IllegalAction("There is no hint to give, since it isn't your move.")
        return Job(partial(hint, view), slow=True)

    def _review(self, actor: Actor, number: int | None) -> Job:
        # Seats may have been swapped since that game.
        _, game = self.finished_game(actor, number)
        for place, seat in enumerate(game.seats):
            if actor.member in seat.members:
                theirs = partial(review, seat=place, skip=game.stood_in)
                return Job(theirs, slow=True, record=game.record)
        raise NotAllowed("You didn't play in that game.")
