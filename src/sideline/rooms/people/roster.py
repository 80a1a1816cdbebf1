"""Who is in a room: devices, the people on them, and their seats."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from typing import Any, Self

from msgspec.structs import replace

from sideline.core.errors import IllegalAction
from sideline.rooms.log import Logged
from sideline.rooms.people import facts
from sideline.rooms.people.facts import Device, Member, Place, Request, Roles, RoomFact
from sideline.rooms.table import Actor, Company, GameName, Half, NotAllowed, Seat


class Roster(Logged[RoomFact]):
    def __init__(self) -> None:
        super().__init__()
        self.game: GameName | None = None
        self.devices: dict[int, Device] = {}
        self.members: dict[int, Member] = {}
        self.places: tuple[Place, ...] = ()
        self.requests: dict[int, Request] = {}
        self.roles = facts.Roles(host=None, referee=None, locked=False)
        self.plays_for: facts.PlaysFor | None = None
        self._last_id = 0

    def evolve(self, fact: RoomFact) -> None:
        match fact:
            case Device():
                self.devices[fact.id] = fact
            case Member():
                self.members[fact.id] = fact
            case facts.Gone(id):
                self.devices.pop(id, None)
                self.members.pop(id, None)
            case facts.Places(places):
                self.places = places
            case facts.Requests(requests):
                self.requests = {request.id: request for request in requests}
            case facts.Roles():
                self.roles = fact
            case facts.IdTaken(id):
                self._last_id = id
            case facts.GameChosen(game):
                self.game = game
            case facts.PlaysFor():
                self.plays_for = fact if fact.league else None

    def facts(self) -> Iterator[RoomFact]:
        yield from self.devices.values()
        yield from self.members.values()
        yield facts.Places(self.places)
        yield facts.Requests(tuple(self.requests.values()))
        yield self.roles
        yield facts.IdTaken(self._last_id)
        if self.plays_for:
            yield self.plays_for
        if self.game:
            yield facts.GameChosen(self.game)

    def draft(self) -> Self:
        """A copy to try a command on, so that a refusal leaves no trace."""
        twin = copy(self)
        twin.devices, twin.members, twin._noted = dict(self.devices), dict(self.members), []
        return twin

    # Changing

    def take_id(self) -> int:
        self.note(facts.IdTaken(self._last_id + 1))
        return self._last_id

    def change(self, one: Device | Member | Roles, **changes: Any) -> None:
        if (changed := replace(one, **changes)) != one:
            self.note(changed)

    def set_places(self, places: Iterable[Place]) -> None:
        if (places := tuple(places)) != self.places:
            self.note(facts.Places(places))

    def change_place(self, place: Place, **changes: Any) -> None:
        self.set_places(replace(one, **changes) if one == place else one for one in self.places)

    def add_place(self, bot: str | None = None) -> int:
        self.set_places([*self.places, Place(self.take_id(), bot=bot)])
        return self.places[-1].id

    def set_requests(self, requests: Iterable[Request]) -> None:
        if (requests := tuple(requests)) != tuple(self.requests.values()):
            self.note(facts.Requests(requests))

    # Looking up

    def device(self, device: int | None) -> Device:
        if device is None or device not in self.devices:
            raise NotAllowed("This device is no longer in the room.")
        return self.devices[device]

    def member(self, member: int) -> Member:
        if member not in self.members:
            raise IllegalAction("That person is not in the room.")
        return self.members[member]

    def place(self, seat: int) -> Place:
        if seat >= len(self.places):
            raise IllegalAction("There is no such seat.")
        return self.places[seat]

    def seat_of(self, place: int | None) -> int | None:
        return next((seat for seat, one in enumerate(self.places) if one.id == place), None)

    def on(self, device: int) -> list[Member]:
        return [member for member in self.members.values() if member.device == device]

    def sitting(self, place: int) -> list[Member]:
        return [member for member in self.members.values() if member.place == place]

    def is_host(self, device: int | None) -> bool:
        return device == self.roles.host

    def is_here(self, device: int | None) -> bool:
        return device in self.devices and self.devices[device].here

    def company(self, bots: Mapping[str, str]) -> Company:
        teams: dict[int | None, list[Member]] = {}
        names: dict[int, tuple[str, ...]] = dict.fromkeys(self.devices, ())
        for member in self.members.values():
            teams.setdefault(member.place, []).append(member)
            names[member.device] += (member.name,)
        titles: Counter[str] = Counter()
        seats = []
        for place in self.places:
            team = teams.get(place.id, [])
            name = _bot_name(bots.get(place.bot, place.bot), titles) if place.bot else ""
            seats.append(
                Seat(
                    id=place.id,
                    name=place.name or name or _team_name(team),
                    members=tuple(member.id for member in team),
                    bot=place.bot,
                    away=bool(team) and not any(self.is_here(member.device) for member in team),
                    programs=tuple(member.id for member in team if member.program),
                )
            )
        people = (member for member in self.members.values() if not member.program)
        seated = frozenset(member.device for member in people if member.place)
        return Company(tuple(seats), names, frozenset(filter(self.is_here, self.devices)), seated)

    def actors(self, device: int) -> dict[int | None, Actor]:
        """What a device acts as: each of its members, and under `None` the device itself."""
        members, host = self.on(device), self.is_host(device)
        referee = host or any(member.id == self.roles.referee for member in members)
        watcher = Actor(device=device, host=host, referee=referee)
        actors: dict[int | None, Actor] = {None: watcher}
        for member in members:
            actors[member.id] = watcher
            if member.place is not None:
                seat, half = self.seat_of(member.place), self._half(member, member.place)
                actors[member.id] = replace(
                    watcher, member=member.id, seat=seat, half=half, program=member.program
                )
        return actors

    def _half(self, member: Member, place: int) -> Half | None:
        """A half binds only while a teammate who is here has the other one."""
        covered = member.half and any(
            mate.half != member.half and self.is_here(mate.device) for mate in self.sitting(place)
        )
        return member.half if covered else None


def _bot_name(title: str, counted: Counter[str]) -> str:
    counted[title] += 1
    return f"{title} Bot" if counted[title] == 1 else f"{title} Bot {counted[title]}"


def _team_name(team: list[Member]) -> str:
    if len(team) > 3:
        return f"{team[0].name} & {len(team) - 1} more"
    return " & ".join(member.name for member in team) or "Stand-in Bot"
