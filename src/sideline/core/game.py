"""The one interface that rooms, bots, the terminal and the simulator play through."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, Final, Generic, Protocol, Self, TypeVar

import msgspec

from sideline.core.errors import BadRecord, MalformedAction, SidelineError
from sideline.core.records import Record

TABLE: Final = -1
"""The seat of what no player chooses: a football play, or time running out."""

Action = TypeVar("Action")
View = TypeVar("View")
Event = TypeVar("Event")
Seen = TypeVar("Seen", contravariant=True)
Chosen = TypeVar("Chosen", covariant=True)


class Outcome(msgspec.Struct, frozen=True):
    winners: tuple[int, ...]
    """The seats that won: partners, or sides that share the win. None of them in a draw."""
    scores: tuple[int, ...]
    """One a side."""
    reason: str
    summary: str
    overtime: bool = False

    def __str__(self) -> str:
        return self.summary


class Bot(Protocol[Seen, Chosen]):
    """Anything that picks one of `view.legal`. It is given a view and nothing else."""

    def choose(self, view: Seen) -> Chosen: ...


def bot_title(name: str) -> str:
    return "All-Pro" if name == "allpro" else name.title()


class Game(ABC, Generic[Action, View, Event]):
    """Pure rules: no I/O, no clock and no chance but the seed's.

    Events are public: they say only what a spectator sees. Secrets leave by `view` alone.
    """

    __slots__ = ()

    name: ClassVar[str]
    action_type: ClassVar[Any]
    """The tagged union of every action, the table's too."""

    seed: int
    moves: list[tuple[int, Action]]
    """Every accepted action, with its seat."""
    outcome: Outcome | None

    @property
    @abstractmethod
    def seats(self) -> int: ...

    @property
    @abstractmethod
    def to_act(self) -> tuple[int, ...]:
        """The seats that the game is waiting for."""

    @abstractmethod
    def legal_actions(self, seat: int) -> Sequence[Action]:
        """Exactly the actions that `apply` accepts from a player's seat."""

    @abstractmethod
    def apply(self, seat: int, action: Action) -> Sequence[Event]:
        """Play an action, or raise `IllegalAction` or `MalformedAction` and change nothing."""

    @abstractmethod
    def view(self, seat: int | None) -> View:
        """What a seat may know. A spectator is the seat `None`."""

    @abstractmethod
    def redeal(self, seat: int | None, seed: int) -> Self:
        """A copy in which all that `seat` cannot know has been dealt again."""

    @abstractmethod
    def setup(self) -> dict[str, Any]:
        """What `from_setup` needs to deal this game again, as plain data."""

    @classmethod
    @abstractmethod
    def from_setup(cls, setup: dict[str, Any], seed: int) -> Self: ...

    @classmethod
    def read_action(cls, data: object) -> Action:
        """An action from its JSON form."""
        try:
            action: Action = msgspec.convert(data, cls.action_type)
        except msgspec.ValidationError as error:
            raise MalformedAction(f"That is not an action of {cls.name}: {error}") from None
        return action

    def record(self) -> Record:
        return Record(
            game=self.name,
            setup=_plain(self.setup()),
            seed=str(self.seed),
            moves=_plain(self.moves),
            outcome=_plain(self.outcome),
        )

    @classmethod
    def replay(cls, record: Record) -> Self:
        """The game that a record describes, with every move checked."""
        *_, (game, _events) = cls.step_through(record)
        return game

    @classmethod
    def step_through(cls, record: Record) -> Iterator[tuple[Self, Sequence[Event]]]:
        """One game, yielded as dealt and again after each move, with that move's events."""
        if record.game != cls.name:
            raise BadRecord(f"This is a record of {record.game!r}, not of {cls.name}.")
        try:
            game = cls.from_setup(record.setup, int(record.seed))
        except (SidelineError, ValueError) as error:
            raise BadRecord(f"The record's setup or seed is damaged: {error}") from None
        yield game, ()
        for number, move in enumerate(record.moves, 1):
            try:
                seat, action = msgspec.convert(move, tuple[int, Any])
                events = game.apply(seat, cls.read_action(action))
            except (SidelineError, msgspec.ValidationError) as error:
                shown = msgspec.json.encode(move).decode()[:120]
                raise BadRecord(f"Action {number}, {shown}, is refused: {error}") from None
            yield game, events
        _check_ending(record, game.outcome)


def _check_ending(record: Record, outcome: Outcome | None) -> None:
    if record.outcome is None:
        return
    last = len(record.moves)
    if outcome is None:
        raise BadRecord(f"The record stops at action {last}, before the game's end.")
    ending = _plain(outcome)
    if any(record.outcome.get(key) != ending[key] for key in ("winners", "scores")):
        raise BadRecord(f"Action {last} ends the game as '{outcome}', not as the record says.")


def _plain(value: object) -> Any:
    """A value as it would come back from JSON, so that a record equals its saved copy."""
    return msgspec.json.decode(msgspec.json.encode(value))
