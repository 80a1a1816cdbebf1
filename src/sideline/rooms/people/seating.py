"""Deciding who sits where."""

from sideline.core.errors import IllegalAction
from sideline.rooms import commands
from sideline.rooms.people.facts import Member, Request
from sideline.rooms.people.roster import Roster
from sideline.rooms.table import AnyTable, NotAllowed


def sit(roster: Roster, table: AnyTable, device: int, command: commands.Sit) -> None:
    member = own_member(roster, device, command.member)
    if command.half and not table.teams:
        raise IllegalAction("This game is not split into offense and defense.")
    if command.seat is None:
        roster.change(member, place=None, waiting=False)
    elif command.seat == "new":
        _take_new_seat(roster, table, member)
    elif (place := roster.place(command.seat).id) != member.place:
        if table.phase == "lobby" or roster.is_host(device):
            join_seat(roster, table, member, place)
        else:
            _check_may_join(roster, table, member, place)
            request(roster, device, member, place)
    roster.change(roster.member(member.id), half=command.half)


def join_seat(roster: Roster, table: AnyTable, member: Member, place: int) -> None:
    _check_may_join(roster, table, member, place)
    roster.change(member, place=place, has_seen=place, waiting=False)
    roster.change_place(next(one for one in roster.places if one.id == place), bot=None)


def add_bot(roster: Roster, table: AnyTable, _device: int, command: commands.AddBot) -> None:
    if command.bot not in table.bots:
        raise IllegalAction(f"There is no such bot. Choose from {', '.join(table.bots)}.")
    if command.seat is None:
        _need_lobby(table)
        _need_free_seat(roster, table)
        roster.add_place(command.bot)
    elif roster.sitting((place := roster.place(command.seat)).id):
        raise IllegalAction("Someone is in that seat.")
    else:
        roster.change_place(place, bot=command.bot)


def remove_bot(roster: Roster, table: AnyTable, _device: int, command: commands.RemoveBot) -> None:
    _need_lobby(table)
    place = roster.place(command.seat)
    if place.bot is None:
        raise IllegalAction("No bot is in that seat.")
    roster.change_place(place, bot=None)


def name_seat(roster: Roster, _table: AnyTable, device: int, command: commands.NameSeat) -> None:
    place = roster.place(command.seat)
    if not roster.is_host(device) and all(m.device != device for m in roster.sitting(place.id)):
        raise NotAllowed("Only the host or the team itself can name it.")
    roster.change_place(place, name=command.name)


def swap_seats(roster: Roster, table: AnyTable, _device: int, command: commands.SwapSeats) -> None:
    _need_lobby(table)
    one, other = roster.place(command.seat), roster.place(command.other)
    roster.set_places({one: other, other: one}.get(place, place) for place in roster.places)


def make_teams(roster: Roster, table: AnyTable, _device: int, command: commands.MakeTeams) -> None:
    _need_lobby(table)
    if not table.teams:
        raise IllegalAction("In this game everyone has a seat of their own.")
    players = [member for member in roster.members.values() if member.place or member.waiting]
    most = min(len(players), table.seat_counts[-1])
    if not 1 <= command.teams <= most:
        raise IllegalAction(f"The people here make at most {most} teams.")
    bots = [place for place in roster.places if place.bot]
    roster.set_places([])
    teams = [roster.add_place() for _ in range(command.teams)]
    roster.set_places([*roster.places, *bots[: table.seat_counts[-1] - command.teams]])
    for number, member in enumerate(players):
        roster.change(member, place=teams[number % len(teams)], half=None, waiting=False)


def arrange(roster: Roster, table: AnyTable, most: int) -> None:
    """Between games: fit the seats to the table, drop empty ones, and seat whoever is waiting."""
    taken: set[int] = set()
    for member in list(roster.members.values()):
        if not table.teams and member.place in taken:
            roster.change(member, half=None, place=None, waiting=True)
        elif not table.teams:
            roster.change(member, half=None)
        if member.place:
            taken.add(member.place)
    roster.set_places(place for place in roster.places if place.bot or place.id in taken)
    for place in roster.places:
        if place.bot and place.bot not in table.bots:
            roster.change_place(place, bot=next(iter(table.bots)))
    for member in list(roster.members.values()):
        if member.waiting and len(roster.places) < most:
            new = roster.add_place()
            roster.change(member, place=new, has_seen=new, waiting=False)
        else:
            roster.change(member, has_seen=member.place)
    roster.set_requests(asked for asked in roster.requests.values() if not asked.place)


def fill_for_start(roster: Roster, table: AnyTable) -> None:
    """Seat as many of those waiting as still makes a number that can play."""
    arrange(roster, table, most=0)
    seated = len(roster.places)
    wanted = seated + sum(member.waiting for member in roster.members.values())
    counts = table.seat_counts
    fitting = [count for count in counts if seated <= count <= wanted]
    if not fitting:
        takes = f"{counts[0]} to {counts[-1]}" if len(counts) > 2 else " or ".join(map(str, counts))
        advice = "Remove a seat" if seated > counts[-1] else "Add a player or a bot"
        raise IllegalAction(f"This game takes {takes} seats, not {seated}. {advice}.")
    arrange(roster, table, most=fitting[-1])


def own_member(roster: Roster, device: int, member: int) -> Member:
    """A member whom this device may speak for."""
    found = roster.member(member)
    if device != found.device and not roster.is_host(device):
        raise NotAllowed("Only the host can do that for someone else.")
    return found


def request(roster: Roster, device: int, member: Member, place: int | None) -> None:
    """Ask the host. A device has one request at a time, so nobody can bury the host in them."""
    others = [asked for asked in roster.requests.values() if asked.device != device]
    roster.set_requests([*others, Request(roster.take_id(), device, member.id, place)])


def _take_new_seat(roster: Roster, table: AnyTable, member: Member) -> None:
    if member.place is None:
        roster.change(member, waiting=True)
    elif len(roster.sitting(member.place)) > 1:
        _need_lobby(table)
        _need_free_seat(roster, table)
        roster.change(member, place=roster.add_place())


def _check_may_join(roster: Roster, table: AnyTable, member: Member, place: int) -> None:
    if not table.teams and roster.sitting(place):
        raise IllegalAction("That seat is taken.")
    if table.phase == "playing" and member.has_seen not in (None, place):
        raise IllegalAction(f"{member.name} has seen another seat's cards in this game.")


def _need_lobby(table: AnyTable) -> None:
    if table.phase != "lobby":
        raise IllegalAction("Seats are added, removed and moved in the lobby.")


def _need_free_seat(roster: Roster, table: AnyTable) -> None:
    if len(roster.places) >= table.seat_counts[-1]:
        raise IllegalAction(f"All {table.seat_counts[-1]} seats are taken.")
