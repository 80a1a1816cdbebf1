"""What a room needs from a game, beyond its rules: pacing, options and what each screen shows."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Hashable, Mapping, Sequence
from datetime import date
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Protocol, TypeVar

import msgspec
from msgspec.structs import replace

from sideline.core.days import game_day
from sideline.core.errors import IllegalAction
from sideline.core.game import Game, Outcome
from sideline.core.records import Record
from sideline.core.settings import Settings
from sideline.leagues.protocol import PastGame
from sideline.leagues.results import Calls
from sideline.rooms.log import Files, Logged

GameName = Literal["snap-decisions", "quick-count"]
Half = Literal["offense", "defense"]
Phase = Literal["lobby", "playing", "over"]
Options = TypeVar("Options")
Move = TypeVar("Move")
View = TypeVar("View")
Shown = TypeVar("Shown")


class NotAllowed(IllegalAction):
    """The action belongs to the host, the referee or another seat."""


class Late(IllegalAction):
    """The game moved on before the action arrived."""


class Now(NamedTuple):
    """Both times are in milliseconds."""

    at: int
    """The room's clock, which stands still while the server is down or the room is empty."""
    wall: int
    """Unix time, for what goes on regardless."""
    scale: float = 1
    """Real milliseconds in one of the room's."""


class Actor(msgspec.Struct, frozen=True, kw_only=True):
    """Who is acting or looking. Watchers have neither member nor seat, and bots no device."""

    device: int | None = None
    member: int | None = None
    seat: int | None = None
    half: Half | None = None
    host: bool = False
    referee: bool = False
    """The host is always a referee too."""
    program: bool = False


class Seat(msgspec.Struct, frozen=True, kw_only=True):
    id: int
    """Stays the same from game to game, though the seat's place may change."""
    name: str
    members: tuple[int, ...] = ()
    bot: str | None = None
    away: bool = False
    """It has members, and none of them is connected. With no members and no bot it is vacant."""
    programs: tuple[int, ...] = ()
    """Those of its members that are not people."""

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(member for member in self.members if member not in self.programs)


class Company(msgspec.Struct, frozen=True):
    """Who is at a table."""

    seats: tuple[Seat, ...] = ()
    devices: Mapping[int, tuple[str, ...]] = {}
    """Every device, with the names of the people on it."""
    here: frozenset[int] = frozenset()
    seated: frozenset[int] = frozenset()
    """The devices on which a person has a seat."""


class FinishedGame(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    seats: tuple[Seat, ...]
    outcome: Outcome
    record: str
    """The digest of its file."""
    wall: int
    """When it ended."""
    stood_in: tuple[int, ...] = ()
    """The record's moves that a bot made for a person."""


class Job(msgspec.Struct, frozen=True):
    """Work that needs nothing more from the table. A slow one is pickled to another process."""

    run: Callable[..., Any]
    slow: bool = False
    record: str | None = None
    """The digest of a finished game's `Record`, which is then the argument of `run`."""


class Feed(Hashable, Protocol):
    """News from outside. Rooms that follow equal feeds share one stream of reports."""

    def reports(self, settings: Settings, wanted: Callable[[], object]) -> AsyncIterator[Any]: ...


def shown_options(
    kind: Callable[..., Shown], options: msgspec.Struct, deck_size: int, **more: Any
) -> Shown:
    """The options for a view, with the deck's size in place of its text."""
    chosen = msgspec.structs.asdict(options)
    own_deck = chosen.pop("deck") is not None
    return kind(**chosen | more, own_deck=own_deck, deck_size=deck_size)


class Table(ABC, Generic[Options, Move, View]):
    """One game in one room, from the lobby through every game of the day.

    A table decides, and notes each decision as a fact in its `state`, which is all that a room
    keeps. So its timers, defaults and rulings are free to change. A method that refuses raises a
    `SidelineError` before it notes anything.
    """

    game: ClassVar[GameName]
    bots: ClassVar[Mapping[str, str]]
    """Each bot's title, by its name."""
    teams: ClassVar[bool] = False
    """Whether several people can share a seat."""
    options_type: ClassVar[Any]
    move_type: ClassVar[Any]
    view_type: ClassVar[Any]
    facts_type: ClassVar[Any]
    """A list of the union of its facts."""

    state: Logged[Any]

    def __init__(self, files: Files) -> None:
        self.files = files
        self.company = Company()
        self.today = date.min

    # Deciding

    @classmethod
    @abstractmethod
    def solo(cls, seed: int) -> tuple[dict[str, Any], tuple[str, ...]]:
        """The options and the bots of a one-click game."""

    @abstractmethod
    def open(self, now: Now) -> None:
        """Choose the default options, for a new table."""

    @abstractmethod
    async def fetch(self, options: Options, settings: Settings) -> Any:
        """What changing to `options` needs from outside, or `None`. It changes nothing."""

    @abstractmethod
    def configure(self, options: Options, fetched: Any, now: Now) -> None:
        """Take new options. In mid-game, refuse those that cannot change."""

    @abstractmethod
    def check_start(self, seats: int) -> None:
        """Refuse now, before anyone is seated for it, if `start` could not deal."""

    @abstractmethod
    def start(self, seed: int, now: Now) -> None:
        """Deal the first game, or the next."""

    @abstractmethod
    def stop(self, now: Now) -> None:
        """Go back to the lobby, leaving a game unfinished if need be."""

    @abstractmethod
    def notice_company(self, now: Now) -> None:
        """Names, members, bots or presence changed. Only the lobby adds or removes seats."""

    @abstractmethod
    def act(self, actor: Actor, move: Move, now: Now) -> None:
        """A person's move, or a bot's, which comes with a seat and no member."""

    @abstractmethod
    def deadline(self, now: Now) -> int | None:
        """When `tick` is next due, on the room's clock."""

    @abstractmethod
    def tick(self, now: Now) -> None:
        """Do what is due, so that `deadline` moves on."""

    def wants_next_game(self, now: Now) -> bool:
        """Whether the room is to start it unasked. This is asked before `tick`."""
        return False

    @property
    @abstractmethod
    def next_bot(self) -> tuple[int, int] | None:
        """When a bot next moves, and for which seat."""

    @abstractmethod
    def bot_job(self, seat: int) -> Job:
        """Work that returns that bot's move. The table may have moved on by the time it does."""

    @property
    def feed(self) -> Feed | None:
        return None

    def hear(self, report: Any, now: Now) -> None:
        """Take in what is new in one of the feed's reports."""
        return

    def can_reopen(self, number: int) -> bool:
        """Whether a finished game could still be played on."""
        return False

    def make_final(self, number: int) -> None:
        return

    # Keeping up with the log

    def meet(self, company: Company) -> None:
        self.company = company

    @abstractmethod
    def refresh(self, at: int, today: date) -> None:
        """Facts have been applied, or the company has changed."""

    @property
    def missing_file(self) -> str | None:
        """The digest of a file that the table needs before it can decide or show anything."""
        return None

    def supply(self, file: bytes) -> None:
        return

    # Showing

    @property
    @abstractmethod
    def options(self) -> Options: ...

    @property
    @abstractmethod
    def seat_counts(self) -> tuple[int, ...]:
        """The numbers of seats that can start a game under the present options, ascending."""

    @property
    @abstractmethod
    def phase(self) -> Phase: ...

    def phase_for(self, device: int) -> Phase:
        """As far as this device may know."""
        return self.phase

    def viewpoint(self, actor: Actor) -> Hashable:
        """Actors with the same one are shown the same view."""
        return actor.member, actor.seat, actor.half, actor.referee

    @abstractmethod
    def view(self, actor: Actor) -> View:
        """All that one screen shows, in every phase. It must not depend on the time."""

    @abstractmethod
    def finished(self, actor: Actor) -> Sequence[FinishedGame]:
        """The finished games that this actor may know of, oldest first."""

    @abstractmethod
    def ask(self, actor: Actor, question: str, number: int | None) -> Job:
        """Work that answers a question such as `recap` or `hint`, and changes nothing."""

    def past_games(self, actor: Actor) -> Job:
        games = [
            PastGame(
                str(number),
                self.game,
                [seat.name for seat in game.seats],
                list(game.outcome.scores),
                list(game.outcome.winners),
            )
            for number, game in enumerate(self.finished(actor), 1)
        ]
        return Job(games.copy)

    def of_today(self, games: Sequence[FinishedGame]) -> list[FinishedGame]:
        return [game for game in games if game_day(game.wall) == self.today]

    # For a league

    @property
    @abstractmethod
    def every_finished(self) -> Sequence[FinishedGame]: ...

    @property
    def lasting_options(self) -> dict[str, Any]:
        """Those that next week's room should have too."""
        options: dict[str, Any] = msgspec.to_builtins(self.options)
        return options

    @staticmethod
    @abstractmethod
    def recap(record: Record) -> Any: ...

    @staticmethod
    def calls_in(record: Record) -> tuple[tuple[Calls, ...], ...]:
        """How each side called the football, in a game that has such a thing."""
        return ()

    def finished_game(self, actor: Actor, number: int | None) -> tuple[int, FinishedGame]:
        """By its number, counting from 1, or the latest."""
        games = self.finished(actor)
        if not games:
            raise IllegalAction("No game has been finished in this room yet.")
        if number is not None and not 1 <= number <= len(games):
            raise IllegalAction(f"Game {number} is not among this room's {len(games)} finished.")
        number = number or len(games)
        return number, games[number - 1]


def file_game(
    game: Game[Any, Any, Any], seats: tuple[Seat, ...], files: Files, wall: int
) -> FinishedGame:
    assert game.outcome is not None
    record = replace(game.record(), names=[seat.name for seat in seats])
    digest = files.keep(record.to_json())
    return FinishedGame(seats=seats, outcome=game.outcome, record=digest, wall=wall)


AnyTable = Table[Any, Any, Any]
