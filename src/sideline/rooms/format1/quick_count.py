"""A Quick Count table of format 1."""

from collections.abc import Iterator, Sequence
from importlib.resources import files
from typing import Any, Final

import msgspec
from msgspec.structs import replace

from sideline.core import TABLE
from sideline.quick_count import Action, Deck, Event, Play, QuickCount, Resign, read_deck
from sideline.quick_count import events as e
from sideline.quick_count.actions import FLAG, WAIT
from sideline.quick_count.cards import PENALTY
from sideline.rooms.log import Files
from sideline.rooms.quick_count import facts
from sideline.rooms.quick_count.beats import Beat
from sideline.rooms.quick_count.moves import Arm
from sideline.rooms.quick_count.options import Options
from sideline.rooms.table import FinishedGame, Seat, file_game

_DEFAULTS: Final[dict[str, Any]] = {
    "players": None,
    "rules": {},
    "deck": None,
    "beat_seconds": 2,
    "turn_seconds": None,
    "stand_in": True,
    "hints": True,
}
_RULES: Final = {
    "must_play": False,
    "no_put_back": False,
    "score_ends_turn": False,
    "immediate_penalty_only": False,
    "pick_it_up": False,
}
_LONG_PLAY: Final = 30


class OldQuickTable:
    teams = False
    bots: tuple[str, ...] = ("random", "rookie", "pro", "allpro")

    def __init__(self) -> None:
        self._chosen: dict[str, Any] = dict(_DEFAULTS)
        self._seats: tuple[Seat, ...] = ()
        self._game: QuickCount | None = None
        self._last_event: Event | None = None
        self._finished: list[FinishedGame] = []
        self._filed: QuickCount | None = None
        self._step = self._turn_began = 0
        self._armed: dict[int, Arm] = {}
        self._beat: Beat | None = None
        self._bot_seats: tuple[int, ...] = ()
        self._standard = read_deck(
            files(__package__).joinpath("quick_count_deck.toml").read_bytes()
        )
        self._deck, self._options = self._standard, self._read_options()

    def facts(self, _files: Files) -> Iterator[facts.QuickFact]:
        yield facts.DeckChosen(self._options.deck, self._deck)
        yield facts.OptionsChosen(replace(self._options, deck=None))
        yield from map(facts.Finished, self._finished)
        if self._game:
            yield facts.Dealt(self._game.setup(), str(self._game.seed))
            yield from (facts.Moved(*move) for move in self._game.moves)
        yield facts.Timing(
            step=self._step,
            armed=self._armed,
            beat=self._beat,
            bot_seats=self._bot_seats,
            turn_began=self._turn_began,
        )

    def file(self, files: Files, wall: int) -> None:
        if (game := self._game) and game.outcome and game is not self._filed:
            self._filed = game
            self._finished.append(file_game(game, self._seats, files, wall))

    @property
    def in_lobby(self) -> bool:
        return self._game is None

    @property
    def seat_counts(self) -> tuple[int, ...]:
        if self._options.players:
            return (self._options.players,)
        return (4,) if self._options.rules.pick_it_up else (2, 4)

    def configure(self, changes: dict[str, Any], news: Any, now: int) -> None:
        seconds = self._options.turn_seconds
        self._chosen |= changes
        self._options = self._read_options()
        if self._options.deck is None or news:
            self._deck = msgspec.convert(news, Deck) if self._options.deck else self._standard
        self.reseat(self._seats, now, restart=seconds != self._options.turn_seconds)

    def _read_options(self) -> Options:
        return msgspec.convert(self._chosen | {"rules": _RULES | self._chosen["rules"]}, Options)

    def start(self, seats: tuple[Seat, ...], seed: int, now: int) -> None:
        self.stop(now)
        self._game = QuickCount(len(seats), self._options.rules, self._deck, seed)
        self.reseat(seats, now, restart=True)
        self._follow(self._game, self._game.opening, now)

    def stop(self, now: int) -> None:
        self._game, self._beat, self._armed = None, None, {}

    def reseat(self, seats: tuple[Seat, ...], now: int, *, restart: bool = False) -> None:
        self._seats, was = seats, self._bot_seats
        stand_in = self._options.stand_in and any(s.members and not s.away for s in seats)
        absent = [not seat.members or (seat.away and stand_in) for seat in seats]
        self._bot_seats = tuple(place for place, is_absent in enumerate(absent) if is_absent)
        if (game := self._game) and (
            restart or (game.turn in was) != (game.turn in self._bot_seats)
        ):
            self._turn_began = self._beat.opened if self._beat else now

    def act(self, seat: int, move: dict[str, Any], now: int) -> None:
        game, beat = self._game, self._beat
        assert game is not None
        if move["type"] == "resign":
            self._follow(game, game.apply(TABLE, Resign(seat)), now)
        elif move["type"] == "choose" and beat:
            self._hold(game, beat.answered(seat, game.read_action(move["action"])), now)
        elif move["type"] == "choose":
            self._follow(game, game.apply(seat, game.read_action(move["action"])), now)
        elif move.get("score") or move.get("long"):
            self._armed[seat] = Arm(move.get("score", False), move.get("long", False))
            if beat and seat in beat.asked and self._trips(seat, beat.play):
                self._hold(game, beat.answered(seat, FLAG), now)
        else:
            self._armed.pop(seat, None)

    def tick(self, now: int) -> None:
        beat = self._beat
        if self._game and beat and beat.ends_at is not None and now >= beat.ends_at:
            self._close(self._game, beat, now)

    def _trips(self, seat: int, play: Play | None) -> bool:
        if play is None or (arm := self._armed.get(seat)) is None:
            return False
        return (arm.score and play.points > 0) or (arm.long and play.yards >= _LONG_PLAY)

    def _follow(self, game: QuickCount, events: Sequence[Event], now: int) -> None:
        self._step, self._beat = self._step + 1, None
        for event in events:
            self._last_event = event
            if isinstance(event, e.Discarded | e.Dealt):
                self._turn_began = now
            if isinstance(event, e.Flagged):
                self._armed.pop(event.seat, None)
            elif isinstance(event, e.Dealt):
                self._armed.clear()
        self._armed = {s: arm for s, arm in self._armed.items() if PENALTY in game.view(s).hand}
        if game.phase in ("window", "call"):
            self._hold(game, self._new_beat(game, now), now)

    def _new_beat(self, game: QuickCount, now: int) -> Beat:
        asked, length = game.to_act, self._options.beat_seconds * 1000
        play = self._last_event.play if isinstance(self._last_event, e.Played) else None
        bots = tuple(seat for seat in asked if seat in self._bot_seats)
        flags: dict[int, Action] = {seat: FLAG for seat in asked if self._trips(seat, play)}
        beat, scores = Beat(now, asked, play, bots, answers=flags), bool(play and play.points)
        if (person := next((seat for seat in asked if seat not in bots), None)) is None:
            return beat
        if sum(bool(seat.members) for seat in self._seats) != 1:
            return replace(beat, fixed=True, ends_at=now + length * (2 if scores else 1))
        if person in flags:
            return beat
        if play and (
            PENALTY not in game.view(person).hand or (not scores and person in self._armed)
        ):
            return beat.answered(person, WAIT)
        if scores:
            seconds = self._options.turn_seconds
            return replace(beat, ends_at=now + seconds * 1000) if seconds else beat
        return replace(beat, ends_at=now + length)

    def _hold(self, game: QuickCount, beat: Beat, now: int) -> None:
        self._beat, answers = beat, [beat.answers.get(seat) for seat in beat.asked]
        if not beat.fixed and (None not in answers or any(a not in (None, WAIT) for a in answers)):
            self._close(game, beat, now)

    def _close(self, game: QuickCount, beat: Beat, now: int) -> None:
        self._turn_began += now - beat.opened
        answers = [(seat, beat.answers.get(seat, WAIT)) for seat in beat.asked]
        verdict = [answer for answer in answers if answer[1] != WAIT][:1] or answers
        self._follow(game, [event for move in verdict for event in game.apply(*move)], now)
