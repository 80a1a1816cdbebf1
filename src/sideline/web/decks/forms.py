"""The questions that the editor asks about a card. Their answers come from the deck readers."""

from typing import Final, Literal, get_args

import msgspec

from sideline.quick_count.cards import KINDS
from sideline.quick_count.deck import WITH_YARDS
from sideline.quick_count.rules import GOAL_LINE
from sideline.snap_decisions.cards import Effect
from sideline.snap_decisions.deck import KEYS, MAX_COUNT, choices


class Option(msgspec.Struct, frozen=True):
    value: str
    title: str
    hint: str = ""


class Field(msgspec.Struct, frozen=True, kw_only=True):
    key: str
    label: str
    type: Literal["line", "sentence", "number", "choice"]
    hint: str = ""
    only: tuple[str, ...] = ()
    """The sorts of card that have it. With none, every sort does."""
    start: str = ""
    """A new card's answer."""
    options: tuple[Option, ...] = ()
    """For a number, the words that may stand in for one."""
    least: int = 0
    most: int | None = None
    step: int = 1


_COPIES: Final = Field(key="copies", label="Copies in the deck", type="number", start="1")

_EFFECTS: Final[dict[Effect, tuple[str, str]]] = {
    "cancel": ("Cancel", "Stops a card that hits you."),
    "steal": ("Steal", "Takes cards from a rival, unseen."),
    "study": ("Look and take", "Shows you a rival's action cards, and you take one."),
    "discard": ("Discard", "Makes a rival lose action cards, at random."),
    "shutdown": ("Shut down", "A rival wins nothing on the next scored snap."),
    "option": ("Can't miss", "Your run or pass call wins on the next scored snap."),
    "hail_mary": ("Bonus", "Extra players, if both of your next calls are right."),
    "take": ("Take players", "Takes players from the pile of your choice."),
    "draw": ("Draw", "Draws more action cards."),
    "swap": ("Swap", "Trades cards with a rival."),
    "give": ("Give", "Hands some of your cards to a rival."),
    "return": ("Put back", "Sends a rival's players back to the piles."),
    "text": (
        "Just its text",
        "For any other card. The table settles it, and the referee moves cards.",
    ),
}
_LOOT: Final = {
    "offense": "Offensive players",
    "defense": "Defensive players",
    "player": "Any players",
    "action": "Action cards",
}
_TARGETS: Final = {"one": "One rival", "all": "Every rival", "none": "Nobody"}


def _effect_field(effect: Effect, key: str) -> Field:
    if key == "count":
        words = (Option("all", "All of them"),) if effect == "swap" else ()
        return Field(
            key=key,
            label="How many cards it moves",
            type="number",
            only=(effect,),
            start="1",
            options=words,
            least=1,
            most=MAX_COUNT,
        )
    label, titles = {
        "what": ("You get" if effect == "swap" else "Which cards", _LOOT),
        "offer": ("You hand over", _LOOT),
        "target": ("Who gets them" if effect == "give" else "Whom it hits", _TARGETS),
    }[key]
    options = tuple(Option(word, titles[word]) for word in choices(effect, key))
    hint = "Whoever it hits may cancel it." if (effect, key) == ("text", "target") else ""
    start = options[0].value
    return Field(
        key=key, label=label, type="choice", hint=hint, only=(effect,), start=start, options=options
    )


SNAP_DECISIONS: Final = (
    Field(key="name", label="Name", type="line"),
    Field(
        key="effect",
        label="What it does",
        type="choice",
        start="steal",
        options=tuple(Option(effect, *_EFFECTS[effect]) for effect in get_args(Effect)),
    ),
    *(_effect_field(effect, key) for effect, keys in KEYS.items() for key in keys),
    Field(key="text", label="What it says", type="sentence", only=("text",)),
    Field(
        key="text",
        label="What it says",
        type="sentence",
        hint="Leave it empty for Sideline's words. Yours change what it says, not what it does.",
        only=tuple(effect for effect in KEYS if effect != "text"),
    ),
    _COPIES,
)

QUICK_COUNT: Final = (
    Field(
        key="kind",
        label="Kind of card",
        type="choice",
        start="run",
        options=tuple(Option(kind, kind.replace("_", " ").capitalize()) for kind in KINDS),
    ),
    Field(
        key="yards", label="Yards", type="number", only=WITH_YARDS, least=1, most=GOAL_LINE, step=5
    ),
    _COPIES,
)
