"""A league: its players, the devices that may read it, and the rooms that have played for it."""

from typing import Any, Final

import msgspec

from sideline.core.errors import IllegalAction, LimitExceeded, MalformedAction, SidelineError
from sideline.core.names import clean_name, name_key
from sideline.core.settings import Settings, variable

MOST_KEYS: Final = 20
"""For one player. The oldest gives way, since every change of address makes a new one."""
MOST_KNOCKS: Final = 10
KNOCK_LASTS: Final = 10 * 60_000


class NotAMember(SidelineError):
    def __init__(self) -> None:
        super().__init__("This device is not in that league. Pick your name to ask a member.")


class NotTheOrganiser(IllegalAction):
    pass


class Player(msgspec.Struct):
    name: str
    organiser: bool = False


class Knock(msgspec.Struct, frozen=True):
    """A device that says it is a player's, and waits for a member to agree."""

    id: int
    digest: str
    player: int
    wall: int


class Meeting(msgspec.Struct):
    """A room's part in the league. Room codes are used again, so it has a name of its own."""

    code: str
    opened: int
    players: dict[int, int | None] = {}
    """For each of the room's members. `None` is a player who has been removed."""
    invited: list[int] = []
    """The room's devices that were there when the league began, until each has its key."""
    games: dict[str, str] = {}
    """The start of each counted record's digest, by the result's key."""
    length: int = 0
    """Of the room's log when it was last counted."""


class Season(msgspec.Struct, frozen=True):
    name: str
    since: int


class League(msgspec.Struct, kw_only=True):
    id: str
    name: str
    seasons: list[Season]
    players: dict[int, Player] = {}
    keys: dict[str, int | None] = {}
    """Each token's player, by its digest. One with no player is an organiser's."""
    knocks: list[Knock] = []
    meetings: dict[str, Meeting] = {}
    """The current one is last."""
    game: str = "snap-decisions"
    options: dict[str, Any] = {}
    """With `game`, what its next room opens with."""
    last_id: int = 0

    # Devices

    def holder(self, digest: str) -> int | None:
        if digest not in self.keys:
            raise NotAMember
        return self.keys[digest]

    def is_organiser(self, digest: str) -> bool:
        player = self.holder(digest)
        return player is None or self.players[player].organiser

    def give_key(self, digest: str, player: int | None) -> None:
        self.keys[digest] = player
        for old in [one for one, held in self.keys.items() if held == player][:-MOST_KEYS]:
            del self.keys[old]

    def waiting(self, wall: int) -> list[Knock]:
        fresh = (knock for knock in self.knocks if abs(wall - knock.wall) < KNOCK_LASTS)
        return [knock for knock in fresh if knock.player in self.players]

    def knock(self, digest: str, player: int, wall: int) -> None:
        """One at a time for a player, so that a member knows which device they are letting in."""
        self.player(player)
        self.knocks = [knock for knock in self.waiting(wall) if knock.player != player]
        if len(self.knocks) >= MOST_KNOCKS:
            raise LimitExceeded(f"{MOST_KNOCKS} people are waiting to be let in. Try again soon.")
        self.knocks.append(Knock(self._take_id(), digest, player, wall))

    def withdraw(self, digest: str) -> None:
        self.knocks = [knock for knock in self.knocks if knock.digest != digest]

    def answer(self, id: int, allow: bool, wall: int) -> None:
        knock = next((knock for knock in self.waiting(wall) if knock.id == id), None)
        if knock is None:
            raise IllegalAction("That request has been answered or withdrawn, or has run out.")
        self.knocks.remove(knock)
        if allow:
            self.give_key(knock.digest, knock.player)

    # Players

    def player(self, id: int) -> Player:
        if id not in self.players:
            raise IllegalAction("That player is not in the league.")
        return self.players[id]

    def named(self, name: str) -> int | None:
        key = name_key(name)
        return next((id for id, one in self.players.items() if name_key(one.name) == key), None)

    def player_called(self, name: str, settings: Settings, *, vouched: bool) -> int | None:
        """A name alone never passes for a player who has a device. A full league has no room."""
        found = self.named(name)
        if found is not None and not vouched and found in self.keys.values():
            return self.player_called(f"{name} (guest)", settings, vouched=False)
        if found is None and len(self.players) < settings.max_league_players:
            self.players[found := self._take_id()] = Player(name)
        return found

    def credit(self, meeting: Meeting, member: int, player: int | None) -> None:
        """A guest who turns out to be a player leaves no second name behind."""
        was, meeting.players[member] = meeting.players.get(member), player
        known = [self.keys.values(), *(one.players.values() for one in self.meetings.values())]
        if was is not None and all(was not in players for players in known):
            del self.players[was]

    def rename(self, id: int, typed: str, settings: Settings) -> None:
        name = need_name(typed, settings)
        if self.named(name) not in (None, id):
            raise IllegalAction(f"{name} is in the league already. Merge the two if they are one.")
        self.player(id).name = name

    def merge(self, id: int, into: int) -> None:
        if self.player(id) is self.player(into):
            raise IllegalAction("Choose two different players to merge.")
        self.players[into].organiser |= self.players[id].organiser
        self.keys = {digest: into if held == id else held for digest, held in self.keys.items()}
        self._replace(id, into)

    def remove(self, id: int) -> None:
        if self.player(id).organiser:
            raise IllegalAction("The organiser cannot be removed.")
        self.keys = {digest: held for digest, held in self.keys.items() if held != id}
        self._replace(id, None)

    def _replace(self, id: int, by: int | None) -> None:
        del self.players[id]
        for meeting in self.meetings.values():
            meeting.players = {m: by if held == id else held for m, held in meeting.players.items()}

    def _take_id(self) -> int:
        self.last_id += 1
        return self.last_id

    # Seasons and rooms

    def start_a_season(self, wall: int) -> None:
        if len(self.seasons) >= _MOST_SEASONS:
            raise LimitExceeded(f"A league has at most {_MOST_SEASONS} seasons.")
        self.seasons.append(Season(f"Season {len(self.seasons) + 1}", wall))

    @property
    def current(self) -> str | None:
        return next(reversed(self.meetings), None)

    @property
    def games(self) -> int:
        return sum(len(meeting.games) for meeting in self.meetings.values())

    def meet(self, name: str, meeting: Meeting, settings: Settings) -> None:
        if max(self.games, len(self.meetings)) >= settings.max_league_games:
            raise LimitExceeded(
                f"This league has its limit of {settings.max_league_games:,} games "
                f"({variable('max_league_games')}). Start another."
            )
        self.meetings[name] = meeting


_MOST_SEASONS: Final = 100


def need_name(typed: str, settings: Settings) -> str:
    if not (name := clean_name(typed, settings)):
        raise MalformedAction("Type a name first.")
    return name
