"""The people of a format-1 room."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, Protocol

from msgspec.structs import replace

from sideline.rooms.people import facts
from sideline.rooms.people.facts import Device, Member, Place, Request, RoomFact
from sideline.rooms.table import Seat


class OldTable(Protocol):
    teams: bool
    bots: tuple[str, ...]

    @property
    def in_lobby(self) -> bool: ...

    @property
    def seat_counts(self) -> tuple[int, ...]: ...


class People:
    def __init__(self) -> None:
        self._devices: dict[int, Device] = {}
        self._members: dict[int, Member] = {}
        self._places: dict[int, Place] = {}
        self._requests: list[Request] = []
        self._roles = facts.Roles(host=None, referee=None, locked=False)
        self._last_id = 0

    def facts(self) -> Iterator[RoomFact]:
        yield from self._devices.values()
        yield from self._members.values()
        yield self._roles
        yield facts.Places(tuple(self._places.values()))
        yield facts.Requests(tuple(self._requests))
        yield facts.IdTaken(self._last_id)

    def seat(self, device: int, member: int | None) -> int:
        """Of whoever made a move. It matters only for a player's."""
        mine = self._on(device) if member is None else [self._members[member]]
        return list(self._places).index(mine[0].place) if mine and mine[0].place else -1

    def seats(self) -> tuple[Seat, ...]:
        bots: Counter[str] = Counter()
        seats = []
        for place in self._places.values():
            team = self._sitting(place.id)
            name = " & ".join(member.name for member in team) or "Stand-in Bot"
            if place.bot:
                bots[place.bot] += 1
                name = "All-Pro Bot" if place.bot == "allpro" else f"{place.bot.title()} Bot"
                name += f" {bots[place.bot]}" * (bots[place.bot] > 1)
            elif len(team) > 3:
                name = f"{team[0].name} & {len(team) - 1} more"
            away = bool(team) and not any(self._devices[member.device].here for member in team)
            ids = tuple(member.id for member in team)
            seats.append(
                Seat(id=place.id, name=place.name or name, members=ids, bot=place.bot, away=away)
            )
        return tuple(seats)

    def obey(self, event: dict[str, Any], device: int, table: OldTable) -> None:
        is_host, places = device == self._roles.host, list(self._places)
        match event:
            case {"type": "admit", "digest": digest}:
                id = self._id()
                self._devices[id] = Device(id, digest, here=True, confirmed=True)
                self._roles = replace(self._roles, host=self._roles.host or id)
            case {"type": "seen" | "roll_call"}:
                self._devices = {id: _seen(one, event) for id, one in self._devices.items()}
            case {"type": "join", "name": name}:
                id = self._id()
                self._members[id] = Member(id, name, device, waiting=not event.get("watch"))
            case {"type": "rename", "member": member, "name": name}:
                self._change(member, name=name)
            case {"type": "remove", "member": member}:
                self._remove(self._members.pop(member), device)
            case {"type": "take_over", "member": member} if is_host:
                self._move(member, device)
            case {"type": "take_over", "member": member}:
                self._ask(device, member, None)
            case {"type": "answer", "request": request, "allow": allow}:
                self._requests.remove(asked := next(r for r in self._requests if r.id == request))
                if allow and asked.place:
                    self._join(asked.member, asked.place)
                elif allow:
                    self._move(asked.member, asked.device)
            case {"type": "hand_over", "member": member}:
                self._roles = replace(self._roles, host=self._members[member].device)
            case {"type": "claim_host"}:
                self._roles = replace(self._roles, host=device)
            case {"type": "set_referee", "member": member}:
                self._roles = replace(self._roles, referee=member)
            case {"type": "lock_room", "locked": locked}:
                self._roles = replace(self._roles, locked=locked)
            case {"type": "sit", "member": member, "seat": seat}:
                self._sit(self._members[member], seat, device, at_once=table.in_lobby or is_host)
                self._change(member, half=event.get("half"))
            case {"type": "add_bot", "bot": bot} if event.get("seat") is None:
                self._add_place(bot)
            case {"type": "add_bot" | "remove_bot", "seat": seat}:
                self._change_place(places[seat], bot=event.get("bot"))
            case {"type": "name_seat", "seat": seat, "name": name}:
                self._change_place(places[seat], name=name)
            case {"type": "swap_seats", "seat": seat, "other": other}:
                places[seat], places[other] = places[other], places[seat]
                self._places = {id: self._places[id] for id in places}
            case {"type": "make_teams", "teams": teams}:
                self._make_teams(teams, table.seat_counts[-1])
            case _:
                raise ValueError(f"Format 1 has no {event['type']!r}")

    def arrange(self, table: OldTable, most: int) -> None:
        taken: set[int | None] = set()
        for member in list(self._members.values()):
            if not table.teams:
                self._change(member.id, half=None)
                if member.place and member.place in taken:
                    self._change(member.id, place=None, waiting=True)
            taken.add(member.place)
        self._places = {id: p for id, p in self._places.items() if p.bot or id in taken}
        for place in list(self._places.values()):
            if place.bot and place.bot not in table.bots:
                self._change_place(place.id, bot=table.bots[0])
        for id in self._members:
            if self._members[id].waiting and len(self._places) < most:
                self._change(id, place=self._add_place(), waiting=False)
            self._change(id, has_seen=self._members[id].place)
        self._requests = [asked for asked in self._requests if not asked.place]

    def fill_for_start(self, table: OldTable) -> None:
        self.arrange(table, 0)
        wanted = len(self._places) + sum(member.waiting for member in self._members.values())
        self.arrange(table, max(count for count in table.seat_counts if count <= wanted))

    def _id(self) -> int:
        self._last_id += 1
        return self._last_id

    def _on(self, device: int) -> list[Member]:
        return [member for member in self._members.values() if member.device == device]

    def _sitting(self, place: int) -> list[Member]:
        return [member for member in self._members.values() if member.place == place]

    def _change(self, member: int, **changes: Any) -> None:
        self._members[member] = replace(self._members[member], **changes)

    def _change_place(self, place: int, **changes: Any) -> None:
        self._places[place] = replace(self._places[place], **changes)

    def _add_place(self, bot: str | None = None) -> int:
        id = self._id()
        self._places[id] = Place(id, bot=bot)
        return id

    def _join(self, member: int, place: int) -> None:
        self._change(member, place=place, has_seen=place, waiting=False)
        self._change_place(place, bot=None)

    def _ask(self, device: int, member: int, place: int | None) -> None:
        others = [asked for asked in self._requests if asked.device != device]
        self._requests = [*others, Request(self._id(), device, member, place)]

    def _sit(self, member: Member, seat: Any, device: int, *, at_once: bool) -> None:
        if seat is None or (seat == "new" and member.place is None):
            self._change(member.id, place=None, waiting=seat == "new")
        elif seat == "new":
            if member.place and len(self._sitting(member.place)) > 1:
                self._change(member.id, place=self._add_place())
        elif (place := list(self._places)[seat]) != member.place and at_once:
            self._join(member.id, place)
        elif place != member.place:
            self._ask(device, member.id, place)

    def _move(self, member: int, device: int) -> None:
        old = self._members[member].device
        self._change(member, device=device)
        if old == self._roles.host and not self._on(old):
            self._roles = replace(self._roles, host=device)

    def _remove(self, member: Member, device: int) -> None:
        if self._roles.referee == member.id:
            self._roles = replace(self._roles, referee=None)
        if member.device != device and not self._on(member.device):
            del self._devices[member.device]
        kept = (asked for asked in self._requests if asked.member != member.id)
        self._requests = [asked for asked in kept if asked.device in self._devices]

    def _make_teams(self, teams: int, most: int) -> None:
        bots = [place for place in self._places.values() if place.bot][: most - teams]
        self._places = {}
        places = [self._add_place() for _ in range(teams)]
        self._places |= {place.id: place for place in bots}
        players = [member for member in self._members.values() if member.place or member.waiting]
        for number, member in enumerate(players):
            self._change(member.id, place=places[number % teams], half=None, waiting=False)


def _seen(device: Device, event: dict[str, Any]) -> Device:
    if event["type"] == "roll_call":
        return replace(device, confirmed=not device.here)
    if device.id in (here := event.get("here", ())) or device.id in event.get("away", ()):
        device = replace(device, here=device.id in here, confirmed=True)
    return replace(device, confirmed=False) if device.id in event.get("missed", ()) else device
