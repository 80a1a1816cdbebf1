"""What a side may do, and what the table does to the game. `type` tags each in JSON."""

import msgspec

from sideline.football.play import Play, Situation
from sideline.football.ruling import Ruling
from sideline.football.tendency import Tendency
from sideline.snap_decisions.cards import Call, CardKind, Half, Prediction


class _Action(
    msgspec.Struct, frozen=True, tag_field="type", omit_defaults=True, forbid_unknown_fields=True
):
    pass


class Predict(_Action, frozen=True, tag="predict"):
    """Call one half of the open snap. A later call for the same half replaces it."""

    call: Call


class PlayCard(_Action, frozen=True, tag="play_card"):
    card: str
    target: int | None = None
    """The side to hit, for a card that hits one."""
    pile: Half | None = None
    """The pile to take from, for a card that takes."""


class Cancel(_Action, frozen=True, tag="cancel"):
    """Answer the card on top of the chain with a card that cancels."""

    card: str


class Decline(_Action, frozen=True, tag="decline"):
    """Let the card on top of the chain stand. In a last call: play no more, or wait no more."""


class Take(_Action, frozen=True, tag="take"):
    """Choose from the hand that a card has laid open."""

    card: str


class LineUp(_Action, frozen=True, tag="line_up"):
    """The ball is dead and the next snap is open, with what is known of it."""

    situation: Situation = Situation()
    tendency: Tendency = Tendency()


class Lock(_Action, frozen=True, tag="lock"):
    """The ball is snapped. The predictions wait, under this number, for their play."""

    snap: int
    seen: int | None = None
    """If some side saw the snap sooner: how many moves the game had taken by then. A card that
    resolved later, or a sudden death that began later, does not touch this snap."""


class Unlock(_Action, frozen=True, tag="unlock"):
    """Take back the latest lock. Its predictions are open again."""


class Rule(_Action, frozen=True, tag="rule"):
    """The play of the oldest locked snap, or of a number that was never locked."""

    snap: int
    play: Play
    ruling: Ruling | None = None
    """By default, what `rule` makes of the play. One that is given stands in every version."""


class Void(_Action, frozen=True, tag="void"):
    """A snap's predictions win nothing, whether it is still waiting or was already paid."""

    snap: int


class Correct(_Action, frozen=True, tag="correct"):
    """Rule a snap again. The newest is rewound; for the others, only player cards move."""

    snap: int
    play: Play
    ruling: Ruling | None = None


class Stated(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One snap of a `Restate`."""

    snap: int
    predictions: tuple[Prediction, ...] | None = None
    """One for each side. With none, the play pays no predictions."""
    play: Play | None = None
    """With none, the snap is locked and waiting."""
    ruling: Ruling | None = None
    tendency: Tendency = Tendency()


class Restate(_Action, frozen=True, tag="restate"):
    """Put any slip right: the first `keep` rulings stand, and the football since was `snaps`.

    If no action card has been played since, or only the newest ruling changes, the game is played
    again from there. Otherwise cards move by the difference, and `Stands` tells what could not.
    """

    keep: int
    snaps: tuple[Stated, ...] = ()
    predictions: tuple[Prediction, ...] = ()
    """For the open snap: one for each side, or none."""
    whistled: bool = False


class Rewind(_Action, frozen=True, tag="rewind"):
    """Take back the last ruling and what followed it. Its snap waits for a play again."""


class MoveCards(_Action, frozen=True, tag="move_cards"):
    """Do what one of `Public.unsettled` says. The cards are picked blind, and everyone is told."""

    number: int
    kind: CardKind
    source: int | None
    """A side, or `None` for the top of the pile or deck."""
    to: int | None
    """A side, or `None` for the bottom of the pile or the discards."""
    count: int = 1


class Settle(_Action, frozen=True, tag="settle"):
    """The table is done with one of `Public.unsettled`."""

    number: int


class TimeUp(_Action, frozen=True, tag="time_up"):
    """The countdown that `timer` names has run out."""


class Whistle(_Action, frozen=True, tag="whistle"):
    """The football game is over."""


SideAction = Predict | PlayCard | Cancel | Decline | Take
TableAction = (
    LineUp | Lock | Unlock | Rule | Void | Correct | Restate | Rewind | TimeUp | Whistle
) | (MoveCards | Settle)
Action = SideAction | TableAction
