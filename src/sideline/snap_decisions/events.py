"""What happened, as a spectator sees it. `type` tags each in JSON."""

from typing import Literal

import msgspec

from sideline.core.game import Outcome
from sideline.football.play import Play, Situation
from sideline.football.ruling import Ruling
from sideline.snap_decisions.cards import Call, Card, CardKind, Half

__all__ = [
    "CardCancelled",
    "CardPlayed",
    "CardResolved",
    "CardSettled",
    "CardsReturned",
    "Cause",
    "Corrected",
    "Declined",
    "Event",
    "GameOver",
    "KnockedOut",
    "LastCall",
    "LinedUp",
    "Locked",
    "Moved",
    "MovesUndone",
    "Overtime",
    "Paid",
    "Predicted",
    "PredictionsReset",
    "Reshuffled",
    "Rewound",
    "Ruled",
    "Stands",
    "SuddenDeath",
    "Unlocked",
    "Voided",
    "Whistled",
]

Cause = Literal[
    "prediction", "kick", "card", "sudden_death", "correction", "swap", "give", "return", "referee"
]


class _Event(msgspec.Struct, frozen=True, tag_field="type"):
    pass


class LinedUp(_Event, frozen=True, tag="lined_up"):
    situation: Situation


class Predicted(_Event, frozen=True, tag="predicted"):
    side: int
    half: Half
    call: Call | None
    """`None` when it is face down."""


class PredictionsReset(_Event, frozen=True, tag="predictions_reset"):
    """A foul killed the play before any action."""


class Locked(_Event, frozen=True, tag="locked"):
    snap: int


class Unlocked(_Event, frozen=True, tag="unlocked"):
    snap: int


class Voided(_Event, frozen=True, tag="voided"):
    snap: int


class Ruled(_Event, frozen=True, tag="ruled"):
    """The cards that it pays follow, once no action card is pending."""

    snap: int
    play: Play
    ruling: Ruling


class Paid(_Event, frozen=True, tag="paid"):
    """A ruled snap is paid now, and joins the game's history. The cards that it moves follow."""

    snap: int


class Corrected(_Event, frozen=True, tag="corrected"):
    snap: int
    play: Play
    ruling: Ruling
    was: Ruling


class Rewound(_Event, frozen=True, tag="rewound"):
    """Every card is back where it was before this snap was paid."""

    snap: int


class CardsReturned(_Event, frozen=True, tag="cards_returned"):
    """The action cards played since a corrected snap are back in their hands."""

    cards: int


class MovesUndone(_Event, frozen=True, tag="moves_undone"):
    """The cards that the referee has moved since a corrected snap are back where they were."""


class Stands(_Event, frozen=True, tag="stands"):
    """Something that a correction could not put right."""

    what: Literal["overtime", "sudden_death", "pile_empty", "player_gone", "action_gone"]


class Moved(_Event, frozen=True, tag="moved"):
    """Cards changed hands. `None` at either end is the table: a pile, the deck or the discards."""

    kind: CardKind
    count: int
    source: int | None
    to: int | None
    cause: Cause
    card: str | None = None
    """The action card that moved them."""


class CardPlayed(_Event, frozen=True, tag="card_played"):
    side: int
    card: Card
    hits: tuple[int, ...]


class Declined(_Event, frozen=True, tag="declined"):
    side: int


class CardCancelled(_Event, frozen=True, tag="card_cancelled"):
    side: int
    card: Card
    by: int
    by_card: Card


class CardResolved(_Event, frozen=True, tag="card_resolved"):
    """The card stands. What it moves follows."""

    side: int
    card: Card
    hits: tuple[int, ...]


class CardSettled(_Event, frozen=True, tag="card_settled"):
    """A card that only shows its text is done with."""

    side: int
    card: Card
    by: Literal["referee", "side", "time"]


class Reshuffled(_Event, frozen=True, tag="reshuffled"):
    cards: int


class SuddenDeath(_Event, frozen=True, tag="sudden_death"):
    half: Half
    sides: tuple[int, ...]
    cards: int


class KnockedOut(_Event, frozen=True, tag="knocked_out"):
    half: Half
    sides: tuple[int, ...]


class LastCall(_Event, frozen=True, tag="last_call"):
    pass


class Overtime(_Event, frozen=True, tag="overtime"):
    number: int
    sides: tuple[int, ...]


class Whistled(_Event, frozen=True, tag="whistled"):
    pass


class GameOver(_Event, frozen=True, tag="game_over"):
    outcome: Outcome


Event = (
    LinedUp
    | Predicted
    | PredictionsReset
    | Locked
    | Unlocked
    | Voided
    | Ruled
    | Paid
    | Corrected
    | Rewound
    | CardsReturned
    | MovesUndone
    | Stands
    | Moved
    | CardPlayed
    | Declined
    | CardCancelled
    | CardResolved
    | CardSettled
    | Reshuffled
    | SuddenDeath
    | KnockedOut
    | LastCall
    | Overtime
    | Whistled
    | GameOver
)
