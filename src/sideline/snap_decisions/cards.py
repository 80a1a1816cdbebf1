"""The three kinds of card: predictions, players and actions."""

from typing import Final, Literal

import msgspec

from sideline.football.ruling import DefenseCall, OffenseCall

Half = Literal["offense", "defense"]
Call = Literal["run", "pass", "stop", "contain", "allow"]
CardKind = Literal["offense", "defense", "action"]
Loot = Literal["offense", "defense", "player", "action"]
Effect = Literal[
    "cancel",
    "steal",
    "study",
    "discard",
    "shutdown",
    "option",
    "hail_mary",
    "take",
    "draw",
    "swap",
    "give",
    "return",
    "text",
]

HALVES: Final[tuple[Half, Half]] = ("offense", "defense")
LOOT_KINDS: Final[dict[Loot, tuple[CardKind, ...]]] = {
    "offense": ("offense",),
    "defense": ("defense",),
    "player": HALVES,
    "action": ("action",),
}
CALLS: Final[dict[Half, tuple[Call, ...]]] = {
    "offense": ("run", "pass"),
    "defense": ("stop", "contain", "allow"),
}
HALF_OF: Final[dict[Call, Half]] = {call: half for half in HALVES for call in CALLS[half]}

POSITIONS: Final[dict[Half, tuple[str, ...]]] = {
    "offense": (
        "quarterback",
        "running_back",
        "split_end",
        "flanker",
        "slot_receiver",
        "tight_end",
        "left_tackle",
        "left_guard",
        "center",
        "right_guard",
        "right_tackle",
        "fullback",
        "h_back",
        "wingback",
        "power_back",
        "third_down_back",
        "dual_threat_quarterback",
        "wildcat_back",
        "deep_threat",
        "possession_receiver",
        "blocking_tight_end",
        "extra_lineman",
    ),
    "defense": (
        "left_end",
        "right_end",
        "defensive_tackle",
        "nose_tackle",
        "middle_linebacker",
        "strong_side_linebacker",
        "weak_side_linebacker",
        "left_cornerback",
        "right_cornerback",
        "free_safety",
        "strong_safety",
        "nickelback",
        "dimeback",
        "edge_rusher",
        "inside_linebacker",
        "outside_linebacker",
        "three_technique",
        "five_technique",
        "box_safety",
        "press_corner",
        "spy",
        "goal_line_tackle",
    ),
}
"""A player card is one of these. A larger pile repeats them. Records depend on their order."""


class Prediction(msgspec.Struct, frozen=True):
    """A side's two calls for one snap. `None` is a call that is missing."""

    offense: OffenseCall | None = None
    defense: DefenseCall | None = None

    def on(self, half: Half) -> Call | None:
        return self.offense if half == "offense" else self.defense

    def calling(self, call: Call) -> "Prediction":
        return msgspec.structs.replace(self, **{HALF_OF[call]: call})


class Card(msgspec.Struct, frozen=True, kw_only=True):
    """An action card. Its name is its identity within a deck."""

    name: str
    effect: Effect
    text: str
    """What it does, in a sentence."""
    target: Literal["one", "all"] | None = None
    """Whom it hits: a side that its player picks, every other side, or nobody."""
    what: Loot | None = None
    """What it moves. A "player" is from either half."""
    count: int | Literal["all"] = 1
    """Only a swap may be of all."""
    offer: Loot | None = None
    """What a swap hands over for `what`."""

    def trade(self, mine: int, theirs: int) -> tuple[int, int]:
        """How many cards a swap takes from each side, when they have this many."""
        if self.count == "all":
            return mine, theirs
        each = min(self.count, mine, theirs)
        return each, each
