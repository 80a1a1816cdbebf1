"""Deciding who comes and goes, and who has which role."""

from sideline.core.errors import IllegalAction
from sideline.core.names import name_key
from sideline.rooms import commands, happenings
from sideline.rooms.people.facts import Device, Gone, Member, Request
from sideline.rooms.people.roster import Roster
from sideline.rooms.people.seating import join_seat, own_member, request
from sideline.rooms.table import AnyTable, NotAllowed

LOCKED = "This room is locked. Ask the host to unlock it, under People in their menu."


def admit(roster: Roster, digest: str, *, as_host: bool = False) -> None:
    if roster.roles.locked and not as_host:
        raise NotAllowed(LOCKED)
    device = Device(roster.take_id(), digest, here=True, confirmed=True)
    roster.note(device)
    roster.change(roster.roles, host=device.id if as_host else roster.roles.host or device.id)


def forget(roster: Roster, device: int) -> None:
    roster.note(Gone(device))
    roster.set_requests(asked for asked in roster.requests.values() if asked.device != device)


def mark_seen(roster: Roster, seen: happenings.Seen) -> None:
    for device in list(roster.devices.values()):
        if device.id in seen.missed:
            roster.change(device, confirmed=False)
        elif device.id in seen.here or device.id in seen.away:
            roster.change(device, here=device.id in seen.here, confirmed=True)


def call_roll(roster: Roster) -> None:
    for device in list(roster.devices.values()):
        roster.change(device, confirmed=not device.here)


def join(roster: Roster, _table: AnyTable, device: int, command: commands.Join) -> None:
    if roster.roles.locked and not roster.is_host(device):
        raise NotAllowed(LOCKED)
    _need_free_name(roster, command.name, None)
    id, waiting = roster.take_id(), not command.watch
    roster.note(Member(id, command.name, device, waiting=waiting, program=command.program))


def rename(roster: Roster, _table: AnyTable, device: int, command: commands.Rename) -> None:
    member = own_member(roster, device, command.member)
    _need_free_name(roster, command.name, member)
    roster.change(member, name=command.name)


def remove(roster: Roster, _table: AnyTable, device: int, command: commands.Remove) -> None:
    member = own_member(roster, device, command.member)
    roster.note(Gone(member.id))
    if roster.roles.referee == member.id:
        roster.change(roster.roles, referee=None)
    if member.device != device and not roster.on(member.device):
        roster.note(Gone(member.device))
    roster.set_requests(
        asked
        for asked in roster.requests.values()
        if asked.member != member.id and asked.device in roster.devices
    )


def take_over(roster: Roster, _table: AnyTable, device: int, command: commands.TakeOver) -> None:
    member = roster.member(command.member)
    if member.device == device:
        raise IllegalAction(f"{member.name} is on this device already.")
    if roster.is_host(device) and not _must_agree(roster, member):
        _move(roster, member, device)
    else:
        request(roster, device, member, None)


def ask_first(roster: Roster, _table: AnyTable, device: int, _: commands.AskMeFirst) -> None:
    roster.change(roster.device(device), asked_first=True)


def _must_agree(roster: Roster, member: Member) -> bool:
    return roster.is_here(member.device) and roster.device(member.device).asked_first


def answerer(roster: Roster, asked: Request) -> int | None:
    """The device whose consent a request needs."""
    member = roster.member(asked.member)
    return member.device if not asked.place and _must_agree(roster, member) else roster.roles.host


def answer(roster: Roster, table: AnyTable, device: int, command: commands.Answer) -> None:
    asked = roster.requests.get(command.request)
    withdrawn = asked is not None and asked.device == device and not command.allow
    if asked and not withdrawn and device != answerer(roster, asked) != roster.roles.host:
        raise NotAllowed(f"{roster.member(asked.member).name} is here, and must agree to that.")
    if not withdrawn and device != (answerer(roster, asked) if asked else roster.roles.host):
        raise NotAllowed("Only the host can answer a request.")
    if asked is None:
        raise IllegalAction("That request has been answered or withdrawn.")
    if command.allow and asked.place:
        join_seat(roster, table, roster.member(asked.member), asked.place)
    elif command.allow:
        _move(roster, roster.member(asked.member), asked.device)
    roster.set_requests(other for other in roster.requests.values() if other != asked)


def hand_over(roster: Roster, _table: AnyTable, _device: int, command: commands.HandOver) -> None:
    roster.change(roster.roles, host=roster.member(command.member).device)


def claim_host(roster: Roster, table: AnyTable, device: int, _: commands.ClaimHost) -> None:
    if not may_claim_host(roster, table, device):
        raise NotAllowed("Only a player can become the host, and only while the host is away.")
    roster.change(roster.roles, host=device)


def may_claim_host(roster: Roster, table: AnyTable, device: int) -> bool:
    """In mid-game, not just anyone who knows the code: the host can give away every seat."""
    if roster.is_here(roster.roles.host):
        return False
    playing = table.phase_for(device) == "playing"
    return any(member.place or not playing for member in roster.on(device))


def set_referee(
    roster: Roster, _table: AnyTable, _device: int, command: commands.SetReferee
) -> None:
    referee = None if command.member is None else roster.member(command.member).id
    roster.change(roster.roles, referee=referee)


def lock_room(roster: Roster, _table: AnyTable, _device: int, command: commands.LockRoom) -> None:
    roster.change(roster.roles, locked=command.locked)


def _move(roster: Roster, member: Member, device: int) -> None:
    roster.change(member, device=device)
    if roster.is_host(member.device) and not roster.on(member.device):
        roster.change(roster.roles, host=device)


def _need_free_name(roster: Roster, name: str, owner: Member | None) -> None:
    for member in roster.members.values():
        if member != owner and name_key(member.name) == name_key(name):
            raise IllegalAction(f"{member.name} is already in this room. Choose another name.")
