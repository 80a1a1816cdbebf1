"""What a device is told of the people in its room."""

from sideline.rooms.people.membership import answerer, may_claim_host
from sideline.rooms.people.roster import Roster
from sideline.rooms.protocol import LeagueSign, MemberView, RequestView, RoomView, You
from sideline.rooms.table import AnyTable, Phase


def room_view(code: str, roster: Roster, table: AnyTable, phase: Phase) -> RoomView:
    plays_for = roster.plays_for
    return RoomView(
        league=LeagueSign(plays_for.league, plays_for.name) if plays_for else None,
        code=code,
        game=table.game,
        phase=phase,
        members=[
            MemberView(
                id=member.id,
                name=member.name,
                seat=roster.seat_of(member.place),
                half=member.half,
                waiting=member.waiting,
                here=roster.is_here(member.device),
                host=roster.is_host(member.device),
                device=member.device,
                program=member.program,
            )
            for member in roster.members.values()
        ],
        seats=table.company.seats,
        seat_counts=table.seat_counts,
        teams=table.teams,
        bots=tuple(table.bots),
        referee=roster.roles.referee,
        host_here=roster.is_here(roster.roles.host),
        locked=roster.roles.locked,
        requests=[
            RequestView(
                asked.id,
                asked.member,
                roster.seat_of(asked.place),
                asked.device,
                needs_member=not roster.is_host(answerer(roster, asked)),
            )
            for asked in roster.requests.values()
        ],
    )


def you(roster: Roster, table: AnyTable, device: int) -> You:
    return You(
        members=[member.id for member in roster.on(device)],
        host=roster.is_host(device),
        may_claim_host=may_claim_host(roster, table, device),
        requests=[asked.id for asked in roster.requests.values() if asked.device == device],
        asked_first=roster.device(device).asked_first,
    )
