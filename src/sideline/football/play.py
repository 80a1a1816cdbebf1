"""The facts of one play, the same from every source. Rooms and records store these."""

from typing import Literal

import msgspec

Phase = Literal["scrimmage", "kickoff", "try"]
Formation = Literal["under_center", "shotgun", "pistol", "wildcat", "punt", "field_goal"]
Direction = Literal["left", "middle", "right"]
Kind = Literal[
    "run",
    "scramble",
    "kneel",
    "shovel",
    "pass",
    "spike",
    "sack",
    "botched_snap",
    "punt",
    "kickoff",
    "field_goal",
    "extra_point",
    "dead_ball",  # a foul killed the play before any action
    "unstated",  # a live foul, and the source omits what was attempted
    "unreadable",  # goes to the referee, with its text
]


class Situation(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a viewer knows before the snap. Nothing here may give the play away."""

    phase: Phase = "scrimmage"
    offense: str | None = None
    """The team that snaps or kicks the ball."""
    defense: str | None = None
    period: int | None = None
    clock: int | None = None
    """Seconds left in the period."""
    down: int | None = None
    distance: int | None = None
    to_goal: int | None = None
    """Yards from the ball to the end zone that the offense attacks."""
    offense_score: int | None = None
    defense_score: int | None = None
    formation: Formation | None = None
    """Real punts and field goals have that formation, as fakes do. A try has none."""
    no_huddle: bool = False


class Foul(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str = ""
    """In lower case, as the source has it: "defensive pass interference", "false start"."""
    by: Literal["offense", "defense"] | None = None
    """The offense is the team that snapped or kicked the ball."""
    yards: int = 0
    status: Literal["accepted", "declined", "offsetting"] = "accepted"
    player: str = ""
    between_downs: bool = False
    """Walked off after the play, from where it ended, or on the next kick."""


class Players(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Who did what, as the source names them ("T.Brady"). Empty where it does not say."""

    passer: str = ""
    """Also the player who was sacked, or who spiked the ball."""
    receiver: str = ""
    """The target, whether or not the pass was caught."""
    runner: str = ""
    kicker: str = ""
    """Also the punter."""
    returner: str = ""
    """Who fielded a kick."""
    defender: str = ""
    """Who made the interception, the sack or the block."""
    recoverer: str = ""
    """Who last picked up a fumble, a muff or an onside kick."""


class Play(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The results are those that stand, after any review and enforcement.

    The fields from `players` to `overturned` describe the action itself, even one that a foul
    wiped out.
    """

    id: str = ""
    situation: Situation = Situation()
    kind: Kind
    yards: int = 0
    """How far the offense moved the ball, with enforcement."""
    first_down: bool = False
    touchdown: bool = False
    """By the offense, or by the other team after a turnover or a kick."""
    good: bool = False
    """A field goal or a try succeeded."""
    turnover: bool = False
    """An interception or a lost fumble by the offense. Running out of downs is not one."""
    safety: bool = False
    fumble: bool = False
    blocked: bool = False
    wiped_out: bool = False
    """A foul cancelled the action: "No Play"."""
    fouls: tuple[Foul, ...] = ()
    reviewed: bool = False
    offense_points: int = 0
    """Scored on this play. A try is a play of its own."""
    defense_points: int = 0
    text: str = ""
    """The source's own words, kept only for a play that the referee has to rule."""

    players: Players = Players()
    gain: int | None = None
    """The action's own yards, before any enforcement. None where the source does not say."""
    complete: bool = False
    intercepted: bool = False
    direction: Direction | None = None
    depth: Literal["short", "deep"] | None = None
    kick_yards: int | None = None
    """The length of a punt, a kickoff or a field goal attempt."""
    return_yards: int | None = None
    """After a kick or an interception."""
    touchback: bool = False
    fair_catch: bool = False
    out_of_bounds: bool = False
    muff: bool = False
    onside: bool = False
    kept: bool = False
    """The kicking team came away with its own punt or kickoff."""
    fake: bool = False
    """A run or a pass from punt or field goal formation."""
    lateral: bool = False
    nullified_score: bool = False
    """A foul took a touchdown, a field goal or a try off the board."""
    overturned: bool = False
    """A review changed the call on the field. Every other field has the final call."""

    snapped_at: float | None = None
    """When the ball was snapped or kicked in the stadium, in UTC seconds since the epoch. None
    where the source gives no time, or one that cannot be believed."""
    ended_at: float | None = None
    """When the play was over. Few sources say, and it is never given without `snapped_at`."""

    @property
    def takes_lock(self) -> bool:
        """Whether Snap is tapped for it."""
        return self.kind not in ("kickoff", "extra_point", "dead_ball")
