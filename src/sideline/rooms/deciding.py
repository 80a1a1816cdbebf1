"""What a room makes of each command and happening. This runs once, when it arrives."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec

from sideline.core.chance import fresh_seed
from sideline.core.errors import IllegalAction, MalformedAction, SidelineError
from sideline.rooms import commands, happenings
from sideline.rooms.people import membership, seating
from sideline.rooms.people.facts import GameChosen, PlaysFor
from sideline.rooms.people.roster import Roster
from sideline.rooms.room import Room, decoder
from sideline.rooms.table import Actor, AnyTable, GameName, Late, NotAllowed, Now

Event = commands.Command | happenings.Happening

_PEOPLE_COMMANDS: dict[type, Callable[[Roster, AnyTable, int, Any], None]] = {
    commands.Join: membership.join,
    commands.Rename: membership.rename,
    commands.Remove: membership.remove,
    commands.TakeOver: membership.take_over,
    commands.AskMeFirst: membership.ask_first,
    commands.Answer: membership.answer,
    commands.HandOver: membership.hand_over,
    commands.ClaimHost: membership.claim_host,
    commands.SetReferee: membership.set_referee,
    commands.LockRoom: membership.lock_room,
    commands.Sit: seating.sit,
    commands.AddBot: seating.add_bot,
    commands.RemoveBot: seating.remove_bot,
    commands.NameSeat: seating.name_seat,
    commands.SwapSeats: seating.swap_seats,
    commands.MakeTeams: seating.make_teams,
}
_HOST_ONLY = (
    commands.AddBot,
    commands.RemoveBot,
    commands.SwapSeats,
    commands.MakeTeams,
    commands.HandOver,
    commands.SetReferee,
    commands.LockRoom,
    commands.ChooseGame,
    commands.Configure,
    commands.Start,
    commands.Stop,
)


def decide(
    room: Room, event: Event, now: Now, device: int | None = None, fetched: Any = None
) -> None:
    """Note the facts that follow from an event, or raise a `SidelineError` and note none."""
    match event:
        case commands.Act(move, member):
            actor = room.actor(device, member)
            room.table.act(actor, _read(move, room.table.move_type, "move"), now)
        case happenings.BotMove(seat, move):
            room.table.act(Actor(seat=seat), move, now)
        case happenings.Tick():
            if room.table.wants_next_game(now):
                with suppress(SidelineError):  # Too few are left, so it is up to the host.
                    _start(room, now)
            room.table.tick(now)
        case happenings.Report(report):
            room.table.hear(report, now)
        case happenings.RecordServed(number):
            room.table.make_final(number)
        case _:
            _decide_for_the_room(room, event, now, device, fetched)
            if room.table.phase == "lobby":
                seating.arrange(
                    draft := room.roster.draft(), room.table, room.table.seat_counts[-1]
                )
                room.note(draft.take_noted())
            room.table.notice_company(now)


def options_with(room: Room, device: int | None, changes: dict[str, Any]) -> Any:
    """The options that a `Configure` would lead to."""
    _need_host(room, device)
    options = msgspec.to_builtins(room.table.options) | changes
    return _read(options, room.table.options_type, "set of options")


def _decide_for_the_room(
    room: Room, event: Event, now: Now, device: int | None, fetched: Any
) -> None:
    if isinstance(event, _HOST_ONLY):
        _need_host(room, device)
    draft = room.roster.draft()
    match event:
        case happenings.Open(game):
            _choose(room, game, now)
        case happenings.Admit(digest, as_host, unused):
            membership.admit(draft, digest, as_host=as_host)
            if unused is not None:
                membership.forget(draft, unused)
        case happenings.LeagueChosen(league, name, meeting):
            draft.note(PlaysFor(league, name, meeting))
        case happenings.Seen():
            membership.mark_seen(draft, event)
        case happenings.RollCall():
            membership.call_roll(draft)
        case commands.ChooseGame(game):
            if room.table.phase != "lobby":
                raise IllegalAction("Go back to the lobby to change games.")
            _choose(room, game, now)
        case commands.Configure(changes):
            room.table.configure(options_with(room, device, changes), fetched, now)
        case commands.Start():
            _start(room, now)
        case commands.Stop():
            if room.table.phase == "lobby":
                raise Late("The room is in its lobby already.")
            room.table.stop(now)
        case _:
            _PEOPLE_COMMANDS[type(event)](draft, room.table, draft.device(device).id, event)
    room.note(draft.take_noted())


def _choose(room: Room, game: GameName, now: Now) -> None:
    is_new = not room.has_table(game)
    room.note([GameChosen(game)])
    if is_new:
        room.table.open(now)


def _start(room: Room, now: Now) -> None:
    if room.table.phase == "playing":
        raise Late("The game has started already.")
    seating.fill_for_start(draft := room.roster.draft(), room.table)
    room.table.check_start(len(draft.places))
    room.note(draft.take_noted())
    room.table.start(fresh_seed(), now)


def _need_host(room: Room, device: int | None) -> None:
    if not room.roster.is_host(room.roster.device(device).id):
        raise NotAllowed("Only the host can do that.")


def _read(data: Any, kind: Any, what: str) -> Any:
    try:
        # `convert` would study a union's types afresh for every move.
        return decoder(kind).decode(msgspec.json.encode(data))
    except msgspec.ValidationError as error:
        raise MalformedAction(f"That is not a {what} of this game: {error}.") from None
    except RecursionError:
        raise MalformedAction("That message is nested too deeply.") from None
