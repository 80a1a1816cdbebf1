"""The numbers in the rules, and the house rules that a table may agree on."""

from typing import Final

import msgspec

HAND_SIZE: Final = 3
GOAL_LINE: Final = 100
FIELD_GOAL_RANGE: Final = 70
KICKABLE: Final = GOAL_LINE - FIELD_GOAL_RANGE
"""The most yards that a drive may still need when it kicks."""
TOUCHDOWN_POINTS: Final = 7
POINTS_BEFORE_A_TRY: Final = 6
"""A touchdown under `extra_points`."""
FIELD_GOAL_POINTS: Final = 3
QUARTERS: Final = 4
IDLE_TURNS: Final = 4
"""This many turns without a draw from the deck close the pile for one pick."""


class HouseRules(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """All are off unless chosen."""

    must_play: bool = False
    no_put_back: bool = False
    score_ends_turn: bool = False
    immediate_penalty_only: bool = False
    pick_it_up: bool = False
    kickoffs: bool = False
    extra_points: bool = False


HOUSE_RULES: Final = {
    "must_play": "No discarding while you hold a run or pass that fits.",
    "no_put_back": "A card taken from the pile can't be discarded in the same turn.",
    "score_ends_turn": "After a score, refill and discard. No new drive until the next turn.",
    "immediate_penalty_only": "The penalty card works only straight after the play.",
    "pick_it_up": "With four players, you may ask your partner to pick up the face-up card.",
    "kickoffs": "To open a half, and after you score, the deck's top card starts your drive.",
    "extra_points": "A touchdown is 6. Then kick for 1 or go for 2, on the deck's top card.",
}
"""A sentence on each, for menus."""


def side_of(seat: int) -> int:
    """Seats 0 and 2 are side 0. Seats 1 and 3 are side 1."""
    return seat % 2


def partner_of(seat: int) -> int:
    """The seat opposite, in a game of four."""
    return (seat + 2) % 4
