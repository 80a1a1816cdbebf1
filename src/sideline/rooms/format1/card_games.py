"""The Snap Decisions card games of a format-1 room."""

from collections.abc import Sequence
from typing import Any, Final

from sideline.core.game import TABLE
from sideline.football.play import Play, Situation
from sideline.football.tendency import Tendency
from sideline.rooms.format1.football import rule
from sideline.rooms.log import Files
from sideline.rooms.snap_decisions.log.facts import CardTimer, Said
from sideline.rooms.snap_decisions.log.notices import Code, Notice
from sideline.rooms.snap_decisions.views import Countdown
from sideline.rooms.table import FinishedGame, Seat, file_game
from sideline.snap_decisions import Deck, HouseRules, SnapDecisions, actions, events

_SECONDS: Final = {"answer": 8, "study": 15, "last_call": 15}
_TOLD: Final = (
    events.CardPlayed,
    events.CardCancelled,
    events.SuddenDeath,
    events.KnockedOut,
    events.Overtime,
    events.GameOver,
    events.PredictionsReset,
    events.Rewound,
    events.Reshuffled,
    events.LastCall,
    events.Whistled,
)
_MOST_MOVES_TOLD: Final = 4


class CardGames:
    def __init__(self) -> None:
        self.game: SnapDecisions | None = None
        self.seats: tuple[Seat, ...] = ()
        self.rules = HouseRules()
        self.lines: list[Said] = []
        self.last_line = self.last_number = 0
        self.timer = CardTimer()
        self.whistled = False
        self.earlier: list[FinishedGame] = []
        self.filed: FinishedGame | None = None
        self._filed_at: object = None
        self._lined_up: tuple[Situation, Tendency] | None = None

    def number(self) -> int:
        """Snaps and steps were numbered from one count."""
        self.last_number += 1
        return self.last_number

    def file(self, files: Files, wall: int) -> None:
        if self.game is None or self.game.outcome is None:
            self.filed = self._filed_at = None
        elif self._filed_at != (at := (len(self.game.moves), self.seats, self.game.seed)):
            wall = self.filed.wall if self.filed else wall
            self.filed, self._filed_at = file_game(self.game, self.seats, files, wall), at

    @property
    def playing(self) -> bool:
        return self.game is not None and self.game.outcome is None

    @property
    def takes_football(self) -> bool:
        return self.playing and not self.whistled

    @property
    def waiting(self) -> tuple[int, ...]:
        return self.game.waiting if self.game and self.takes_football else ()

    def deal(
        self, seats: tuple[Seat, ...], rules: HouseRules, deck: Deck, seed: int, carry: bool
    ) -> None:
        if carry and self.game and self.game.outcome:
            places = {seat.id: place for place, seat in enumerate(self.seats)}
            game = self.game.next_game(seed, [places.get(seat.id) for seat in seats], rules, deck)
        else:
            game = SnapDecisions(len(seats), rules, deck, seed)
        self.put_away()
        self.game, self.seats, self.rules = game, seats, rules

    def put_away(self) -> None:
        self.earlier += [self.filed] if self.filed else []
        self.game = self.filed = self._filed_at = self._lined_up = None
        self.timer, self.whistled, self.lines = CardTimer(), False, []

    def say(self, code: Code, at: Situation | None = None, **more: Any) -> None:
        self._add_line(Notice(code, at, **more), None)

    def _add_line(self, notice: Notice | None, event: events.Event | None) -> None:
        self.last_line += 1
        self.lines = [*self.lines[-9:], Said(self.last_line, notice, event)]

    def apply(self, seat: int, action: actions.Action) -> None:
        assert self.game is not None
        self._tell(self.game.apply(seat, action))

    def send(self, action: actions.TableAction) -> None:
        self.apply(TABLE, action)
        self._lined_up = None

    def keep_time(self, now: int) -> None:
        timer = self.game.timer if self.game and self.playing else None
        if timer is None:
            self.timer = CardTimer()
        elif timer.key != self.timer.key:
            length = _SECONDS[timer.kind] * 1000
            self.timer = CardTimer(timer.key, Countdown(now + length, length))

    def tick(self, now: int) -> None:
        if self.timer.countdown and self.timer.countdown.ends_at <= now:
            self.timer = CardTimer()
            self.send(actions.TimeUp())

    def can_change(self, snap: int) -> bool:
        game = self.game
        return bool(
            game and snap in game.ruled[max(len(game.history) - 1, 0) if game.outcome else 0 :]
        )

    def line_up(self, situation: Situation, tendency: Tendency) -> None:
        if self.takes_football and self._lined_up != (situation, tendency):
            self.send(actions.LineUp(situation, tendency))
            self._lined_up = situation, tendency

    def unlock(self, snap: int) -> None:
        if self.waiting[-1:] == (snap,):
            self.send(actions.Unlock())
        else:
            self.void_waiting(snap)

    def void_waiting(self, snap: int) -> None:
        if snap in self.waiting:
            self.send(actions.Void(snap))

    def rule(self, snap: int, play: Play) -> bool:
        if told := self.takes_football:
            self.send(actions.Rule(snap, _rulable(play), rule(play, self.rules)))
        return told

    def correct(self, snap: int, play: Play) -> None:
        self.send(actions.Correct(snap, _rulable(play), rule(play, self.rules)))

    def _tell(self, happened: Sequence[events.Event]) -> None:
        moves = 0
        for event in happened:
            moved = isinstance(event, events.Moved) and event.cause not in ("prediction", "kick")
            moves += moved
            if isinstance(event, _TOLD) or (moved and moves <= _MOST_MOVES_TOLD):
                self._add_line(None, event)


def _rulable(play: Play) -> Play:
    return Play(kind="dead_ball") if play.kind == "unreadable" else play
