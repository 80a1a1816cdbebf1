"""The action deck, read from TOML. Every error names its entry."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any, Final, Literal, Self, get_args

import msgspec

from sideline.core.decks import Mistake, Reading, Row, check_deck_size, read_deck_file
from sideline.core.errors import BadDeck
from sideline.core.settings import Settings
from sideline.core.text import one_line
from sideline.snap_decisions.cards import Card, Effect, Loot
from sideline.snap_decisions.wording import some

MAX_NAME: Final = 32
MAX_TEXT: Final = 200
MAX_COUNT: Final = 10

_ALWAYS: Final = ("name", "effect", "copies", "text")
KEYS: Final[dict[Effect, tuple[str, ...]]] = {
    "cancel": (),
    "steal": ("what", "target", "count"),
    "study": (),
    "discard": ("target", "count"),
    "shutdown": ("target",),
    "option": (),
    "hail_mary": (),
    "take": ("count",),
    "draw": ("count",),
    "swap": ("what", "offer", "count"),
    "give": ("what", "target", "count"),
    "return": ("what", "target", "count"),
    "text": ("target",),
}
"""The keys that each effect has besides those of every card."""
_HITS: Final = ("steal", "study", "discard", "shutdown", "swap", "give", "return", "text")
_LOOT: Final = {
    "offense": "offensive player",
    "defense": "defensive player",
    "player": "player",
    "action": "action card",
}
_ASKED: Final = {
    "effect": "Choose what it does, or let it just show its text.",
    "what": "Choose which cards it moves.",
    "offer": "Choose which cards you hand over.",
    "target": "Choose whom it hits.",
    "count": "The cards that it moves must be",
    "copies": "Its copies must be",
}


def choices(effect: Effect, key: str) -> tuple[str, ...]:
    """The words for an effect's `what`, `offer` or `target`. The first target is the default."""
    if key == "target":
        return ("all", "one", "none") if effect == "text" else ("one", "all")
    return tuple(loot for loot in get_args(Loot) if (effect, loot) != ("return", "action"))


class Deck(msgspec.Struct, frozen=True):
    """Each kind of action card, with its number of copies for four sides."""

    entries: tuple[tuple[Card, int], ...]

    @property
    def size(self) -> int:
        return sum(copies for _, copies in self.entries)

    @classmethod
    def from_tables(cls, tables: dict[str, Any]) -> Self:
        """A deck from plain data in the shape of the TOML file."""
        readings = read_rows(rows_in(tables))
        deck = cls(tuple((reading.checked(), reading.copies) for reading in readings))
        if not deck.size:
            raise BadDeck("The deck has no cards: every entry has 0 copies.")
        return deck

    def to_tables(self) -> dict[str, Any]:
        return {
            "card": [
                {"copies": copies}
                | {
                    key: getattr(card, key) or "none"
                    for key in ("name", "effect", "text", *KEYS[card.effect])
                }
                for card, copies in self.entries
            ]
        }


def read_deck(data: bytes | str, settings: Settings | None = None) -> Deck:
    """The deck in a TOML file's contents."""
    settings = settings or Settings()
    deck = Deck.from_tables(read_deck_file(data, settings))
    check_deck_size(deck.size, settings)
    return deck


def default_deck_text() -> str:
    """The default deck's TOML, as a start for one's own."""
    return files(__package__).joinpath("default_deck.toml").read_text(encoding="utf-8")


@cache
def default_deck() -> Deck:
    return read_deck(default_deck_text())


def rows_in(tables: dict[str, Any]) -> list[Row]:
    """A file's `[[card]]` entries."""
    for key in tables:
        if key != "card":
            raise BadDeck(f"The deck has {key!r}, but may hold only [[card]] entries.")
    listed = tables.get("card")
    listed = [listed] if isinstance(listed, dict) else listed
    if not isinstance(listed, list) or not listed:
        raise BadDeck("The deck has no cards. Start each with a line that says [[card]].")
    for number, row in enumerate(listed, 1):
        if not isinstance(row, dict):
            raise BadDeck(
                f"Card {number}: it should be a [[card]] table with a name and an effect."
            )
    return listed


def tables_of(rows: Sequence[Row]) -> dict[str, Any]:
    """The file for rows that have no mistakes."""
    return {"card": list(rows)}


def read_rows(rows: Sequence[Row]) -> list[Reading[Card]]:
    """Each row's card, with all of its mistakes."""
    names: set[str] = set()
    return [_Entry(number, row).read(names) for number, row in enumerate(rows, 1)]


class _Entry:
    """Reads on past a mistake, with a stand-in for the value, so that all of them are found."""

    def __init__(self, number: int, row: Row) -> None:
        self.label = f"Card {number}"
        self.row = row
        self.tidy: Row = {}
        self.mistakes: list[Mistake] = []

    def wrong(self, key: str, cause: str, reason: str = "") -> None:
        reason = reason or f"{cause[0].upper()}{cause[1:]}."
        self.mistakes.append(Mistake(key, reason, f"{self.label}: {cause}."))
        self.tidy[key] = self.row.get(key, "")

    def is_wrong(self, key: str) -> bool:
        return any(mistake.key == key for mistake in self.mistakes)

    def read(self, earlier: set[str]) -> Reading[Card]:
        name = self.words("name", MAX_NAME)
        if not name and not self.mistakes:
            self.wrong("name", "it has no name", "Give it a name.")
        self.label += f" ({name})"
        effect = self.choice("effect", get_args(Effect))
        card = None if self.is_wrong("effect") else self.card(name, effect)
        copies = self.number("copies", 0)
        if name and name.casefold() in earlier:
            cause = "an earlier card has this name. Give one entry more copies instead"
            reason = "Another card has this name. Rename it, or give that one more copies."
            self.wrong("name", cause, reason)
        earlier.add(name.casefold())
        return Reading(self.tidy if card else self.row | self.tidy, card, copies, (*self.mistakes,))

    def card(self, name: str, effect: Effect) -> Card:
        allowed = _ALWAYS + KEYS[effect]
        if strays := [key for key in self.row if key not in allowed]:
            cause = f"{strays[0]!r} is not one of this effect's keys: {', '.join(allowed)}"
            self.wrong(strays[0], cause, f"This sort of card has no use for “{strays[0][:40]}”.")
        targets, loot = choices(effect, "target"), choices(effect, "what")
        target: Any = "one" if effect in _HITS else "none"
        if "target" in allowed:
            target = self.choice("target", targets, targets[0])
        what = self.choice("what", loot) if "what" in allowed else None
        card = Card(
            name=name,
            effect=effect,
            text="",
            target=None if target == "none" else target,
            what=what,
            count=self.count(effect) if "count" in allowed else 1,
            offer=self.choice("offer", loot, what) if "offer" in allowed else None,
        )
        usual = _explain(card)
        text = self.words("text", MAX_TEXT) or usual
        if not text and not self.is_wrong("text"):
            reason = "Type what the card says, since that is all it does."
            self.wrong("text", "it has no text, which is all that this effect shows", reason)
        elif text == usual and not self.is_wrong("text"):
            del self.tidy["text"]
        self.tidy |= {key: self.row[key] for key in strays}
        return msgspec.structs.replace(card, text=text)

    def count(self, effect: Effect) -> int | Literal["all"]:
        if effect == "swap" and str(self.row.get("count")).strip().lower() == "all":
            self.tidy["count"] = "all"
            return "all"
        return self.number("count", 1, MAX_COUNT)

    def words(self, key: str, longest: int) -> str:
        value = self.row.get(key, "")
        if not isinstance(value, str):
            self.wrong(key, f"its {key} should be text in quotes, not {value!r}")
            return ""
        self.tidy[key] = value = one_line(unicodedata.normalize("NFC", value))
        if len(value) > longest:
            reason = f"Its {key} has {len(value):,} characters, and {longest} fit."
            self.wrong(key, f"its {key} is over {longest} characters long", reason)
        return value[:longest]

    def choice(self, key: str, choices: Sequence[str], default: str | None = None) -> Any:
        value = self.row.get(key, default)
        typed = unicodedata.normalize("NFKC", str(value)).strip().removesuffix(".")
        word = re.sub(r"[\s-]+", "_", typed.lower())
        if word in choices:
            self.tidy[key] = word
            return word
        found = f"it has no {key}" if value is None else f"its {key} is {value!r}"
        unknown = f"Sideline does not know “{str(value)[:40]}”. " if value else ""
        self.wrong(key, f"{found}; choose from {', '.join(choices)}", unknown + _ASKED[key])
        return choices[0]

    def number(self, key: str, least: int, most: int | None = None) -> int:
        given = self.row.get(key, 1)
        try:
            value = msgspec.convert(
                given.strip() if isinstance(given, str) else given, int, strict=False
            )
        except msgspec.ValidationError:
            value = least - 1
        if value < least or (most is not None and value > most):
            span = f"{least} or more" if most is None else f"from {least} to {most}"
            cause = f"its {key} should be a whole number, {span}, not {given!r}"
            self.wrong(key, cause, f"{_ASKED[key]} a whole number, {span}.")
            return least
        self.tidy[key] = value
        return value


def _explain(card: Card) -> str:
    whom = "every rival" if card.target == "all" else "a rival"

    def cards(thing: str, whose: str = "their") -> str:
        return f"all {whose} {thing}s" if card.count == "all" else some(card.count, thing)

    loot = cards(_LOOT[card.what or "player"])
    pile = "the piles" if card.what == "player" and card.count != 1 else "the pile"
    texts: dict[Effect, str] = {
        "cancel": "Dodge a card that hits you, cancelling it.",
        "steal": f"Rob {whom} of {loot}.",
        "study": "See a rival's action cards, and keep your favorite.",
        "discard": f"Make {whom} drop {cards('random action card')}.",
        "shutdown": f"Next scored snap: {whom}'s calls win nothing.",
        "option": "Next scored snap: run or pass, your call wins.",
        "hail_mary": "Next scored snap: get both calls right for an extra player from each pile.",
        "take": f"Sign {cards('player')} from the pile of your choice.",
        "draw": f"Draw {cards('action card')}.",
        "swap": f"Trade a rival {cards(_LOOT[card.offer or 'player'], 'your')} for {loot}.",
        "give": f"Give {whom} {loot}.",
        "return": f"Make {whom} put {loot} back in {pile}.",
        "text": "",
    }
    return texts[card.effect]
