"""A Quick Count table as its facts leave it."""

from collections.abc import Iterator

from msgspec.structs import replace

from sideline.quick_count import Deck, Event, QuickCount
from sideline.rooms.log import Logged
from sideline.rooms.quick_count import facts
from sideline.rooms.quick_count.facts import QuickFact, Timing
from sideline.rooms.quick_count.options import Options
from sideline.rooms.table import FinishedGame


class QuickState(Logged[QuickFact]):
    options: Options
    deck: Deck

    def __init__(self) -> None:
        super().__init__()
        self.game: QuickCount | None = None
        self.events: list[Event] = []
        self.stood_in: list[int] = []
        self.timing = Timing()
        self.finished: list[FinishedGame] = []
        self._deck_text: str | None = None

    def evolve(self, fact: QuickFact) -> None:
        match fact:
            case facts.Moved(seat, action, stood_in):
                assert self.game is not None
                if stood_in:
                    self.stood_in.append(len(self.game.moves))
                self.events += self.game.apply(seat, action)
            case Timing():
                self.timing = fact
            case facts.DeckChosen(text, deck):
                self._deck_text, self.deck = text, deck
            case facts.OptionsChosen(options):
                self.options = replace(options, deck=self._deck_text)
            case facts.Dealt(setup, seed):
                self.game = QuickCount.from_setup(setup, int(seed))
                self.events, self.stood_in = list(self.game.opening), []
            case facts.Finished(game):
                self.finished.append(game)
            case facts.PutAway():
                self.game, self.events = None, []

    def facts(self) -> Iterator[QuickFact]:
        yield facts.DeckChosen(self._deck_text, self.deck)
        yield facts.OptionsChosen(replace(self.options, deck=None))
        yield from map(facts.Finished, self.finished)
        if self.game:
            yield facts.Dealt(self.game.setup(), str(self.game.seed))
            stood_in = set(self.stood_in)
            for number, (seat, action) in enumerate(self.game.moves):
                yield facts.Moved(seat, action, number in stood_in)
        yield self.timing
