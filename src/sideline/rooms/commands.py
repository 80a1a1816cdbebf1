"""What a device can ask of its room. A `member` is an id, and a `seat` a place counted from 0."""

from typing import Annotated, Any, Literal

import msgspec

from sideline.rooms.table import GameName, Half

Number = Annotated[int, msgspec.Meta(ge=0, le=1_000_000)]


class _Command(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Join(_Command, frozen=True, tag="join"):
    """Add a person to this device. They get a seat as soon as there is one, unless they watch."""

    name: str
    watch: bool = False
    program: bool = False
    """Not a person: it is sent the library's view, and no league ranks it."""


class Rename(_Command, frozen=True, tag="rename"):
    member: Number
    name: str


class Remove(_Command, frozen=True, tag="remove"):
    """Leave the room or, as the host, put someone out of it."""

    member: Number


class Sit(_Command, frozen=True, tag="sit"):
    """Join a seat, take a new one, or watch. In mid-game, joining one needs the host's approval."""

    member: Number
    seat: Number | Literal["new"] | None
    half: Half | None = None


class TakeOver(_Command, frozen=True, tag="take_over"):
    """Ask to move a member to this device."""

    member: Number


class AskMeFirst(_Command, frozen=True, tag="ask_me_first"):
    """While this device is here, it answers a `take_over` of its members, and not the host."""


class Answer(_Command, frozen=True, tag="answer"):
    """The answer to a request, from whoever is asked. Whoever made it may also withdraw it."""

    request: Number
    allow: bool


class AddBot(_Command, frozen=True, tag="add_bot"):
    """Give a bot a new seat, or one that no person holds."""

    bot: str
    seat: Number | None = None


class RemoveBot(_Command, frozen=True, tag="remove_bot"):
    seat: Number


class NameSeat(_Command, frozen=True, tag="name_seat"):
    seat: Number
    name: str


class SwapSeats(_Command, frozen=True, tag="swap_seats"):
    seat: Number
    other: Number


class MakeTeams(_Command, frozen=True, tag="make_teams"):
    """Deal everyone who wants to play into this many seats."""

    teams: Number


class HandOver(_Command, frozen=True, tag="hand_over"):
    """Make a member's device the host."""

    member: Number


class ClaimHost(_Command, frozen=True, tag="claim_host"):
    """Become the host, when the host is away."""


class SetReferee(_Command, frozen=True, tag="set_referee"):
    member: Number | None


class LockRoom(_Command, frozen=True, tag="lock_room"):
    locked: bool


class ChooseGame(_Command, frozen=True, tag="choose_game"):
    game: GameName


class Configure(_Command, frozen=True, tag="configure"):
    """Replace the named options, and keep the rest."""

    options: dict[str, Any]


class Start(_Command, frozen=True, tag="start"):
    """Start the first game, the next one or a rematch."""


class Stop(_Command, frozen=True, tag="stop"):
    """Go back to the lobby."""


class Act(_Command, frozen=True, tag="act"):
    """One of the game's own moves. `member` may be left out on a device with one member or none."""

    move: dict[str, Any]
    member: Number | None = None


Command = (
    Join
    | Rename
    | Remove
    | Sit
    | TakeOver
    | AskMeFirst
    | Answer
    | AddBot
    | RemoveBot
    | NameSeat
    | SwapSeats
    | MakeTeams
    | HandOver
    | ClaimHost
    | SetReferee
    | LockRoom
    | ChooseGame
    | Configure
    | Start
    | Stop
    | Act
)
