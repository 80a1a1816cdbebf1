"""A Snap Decisions table as its facts leave it."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from msgspec.structs import replace

from sideline.football.play import Play
from sideline.rooms.log import Logged
from sideline.rooms.snap_decisions.log import facts
from sideline.rooms.snap_decisions.log.calls import Calls
from sideline.rooms.snap_decisions.log.facts import SnapFact
from sideline.rooms.snap_decisions.log.plays import RuledPlay, Tap
from sideline.rooms.snap_decisions.log.tape import Tape
from sideline.rooms.snap_decisions.log.tvs import Tvs
from sideline.rooms.snap_decisions.options import Options
from sideline.rooms.table import FinishedGame
from sideline.snap_decisions import Deck, Predict, SnapDecisions
from sideline.snap_decisions.events import Event

_LINES_KEPT: Final = 10


class DealtGame(NamedTuple):
    game: SnapDecisions
    marks: list[facts.Marked]


class SnapState(Logged[SnapFact]):
    options: Options
    deck: Deck

    def __init__(self) -> None:
        super().__init__()
        self.changes = 0
        """Counts the facts other than calls."""
        self._deck_text: str | None = None

        self.football = facts.FootballChosen()
        self.whole_game: Sequence[Play] | None = None
        """The plays of `football.file`, once it has been read."""
        self.tape = Tape()
        self.feed = facts.FeedState()

        self.plays: tuple[RuledPlay, ...] = ()
        self.taps: tuple[Tap, ...] = ()
        self.passed: frozenset[int] = frozenset()
        self.place = facts.Place()
        self.undos: tuple[facts.Undo, ...] = ()
        self.calls = Calls()
        self.beat = facts.Beat()
        self.tvs = Tvs()

        self.game: SnapDecisions | None = None
        self.dealt: list[DealtGame] = []
        """The present game, after any that a slow TV is still watching."""
        self.events: Sequence[Event] = ()
        """Of its latest move."""
        self.card_timer = facts.CardTimer()
        self.lines: tuple[facts.Said, ...] = ()
        self.last_line = 0
        self.finished: list[FinishedGame] = []
        self.finished_at = 0
        self.is_filed = False
        """The last of `finished` is the present game."""
        self.final = False
        """Its record has been served."""

    def supply(self, plays: Sequence[Play]) -> None:
        self.whole_game, self.changes = plays, self.changes + 1
        if self.football.on_tape:
            self.tape = Tape(plays)

    def evolve(self, fact: SnapFact) -> None:
        match fact:
            case facts.Called():
                self.calls.add(fact)
                return
            case facts.Moved(seat, action):
                assert self.game is not None
                self.events = self.game.apply(seat, action)
                if isinstance(action, Predict):
                    return
            case facts.Place():
                self.place = fact
            case facts.Tapped(taps):
                self.taps = taps
            case facts.Played(keep, plays):
                self.plays = self.plays[:keep] + plays
            case facts.Beat():
                self.beat = fact
            case Tvs():
                self.tvs = fact
            case facts.Passed(rows, again):
                self.passed = self.passed.difference(again).union(rows)
            case facts.Undoable(start, stop, new):
                self.undos = self.undos[start:stop] + new
            case facts.Spliced():
                self.tape.splice(fact)
            case facts.FeedState():
                self.feed = fact
            case facts.FootballChosen():
                self.football, self.whole_game, self.tape = fact, None, Tape()
            case facts.DeckChosen(text, tables):
                self._deck_text, self.deck = text, Deck.from_tables(tables)
            case facts.OptionsChosen(options):
                self.options = replace(options, deck=self._deck_text)
            case _:
                self._evolve_the_games(fact)
        self.changes += 1

    def _evolve_the_games(self, fact: SnapFact) -> None:
        match fact:
            case facts.Said():
                self.lines, self.last_line = (*self.lines, fact)[-_LINES_KEPT:], fact.id
            case facts.CardTimer():
                self.card_timer = fact
            case facts.Marked():
                self.dealt[-1].marks.append(fact)
            case facts.Dealt(setup, seed, since, keep):
                self.game = SnapDecisions.from_setup(setup, int(seed))
                self.dealt = [*self.dealt[len(self.dealt) - keep :], DealtGame(self.game, [])]
                self.calls.forget_before(since)
                self.lines, self.is_filed, self.final = (), False, False
            case facts.Finished(game, at):
                self.finished.append(game)
                self.finished_at, self.is_filed = at, True
            case facts.Reopened():
                self.finished.pop()
                self.is_filed = False
            case facts.MadeFinal():
                self.final = True
            case facts.PutAway():
                self.game, self.dealt, self.lines = None, [], ()
                self.is_filed = self.final = False

    def facts(self) -> Iterator[SnapFact]:
        yield facts.DeckChosen(self._deck_text, self.deck.to_tables())
        yield facts.OptionsChosen(replace(self.options, deck=None))
        yield from (self.football, self.feed, self.place, self.beat, self.tvs, self.card_timer)
        if not self.football.on_tape:
            yield from self.tape.splices()
        yield from (facts.Played(keep, (play,)) for keep, play in enumerate(self.plays))
        yield facts.Tapped(self.taps)
        yield facts.Passed(tuple(sorted(self.passed)))
        yield facts.Undoable(0, 0, self.undos)
        earlier = len(self.finished) - self.is_filed
        yield from map(facts.Finished, self.finished[:earlier])
        yield facts.Said(self.last_line)  # For the count of lines. The next fact clears it.
        yield facts.PutAway()
        for keep, (game, marks) in enumerate(self.dealt):
            yield facts.Dealt(game.setup(), str(game.seed), keep=keep)
            yield from (facts.Moved(*move) for move in game.moves)
            yield from marks
        yield from self.calls
        yield from self.lines
        yield from (facts.Finished(game, self.finished_at) for game in self.finished[earlier:])
        if self.final:
            yield facts.MadeFinal()
