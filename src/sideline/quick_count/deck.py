"""A deck: how many there are of each card. Decks are read from TOML."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Final, cast

import msgspec

from sideline.core import BadDeck
from sideline.core.decks import Mistake, Reading, Row, check_deck_size, read_deck_file
from sideline.core.settings import Settings
from sideline.quick_count.cards import KINDS, Card, Kind, card_of
from sideline.quick_count.rules import GOAL_LINE, HAND_SIZE

WITH_YARDS: Final = ("run", "pass", "catch")
_SPELLINGS = {
    **{kind.replace("_", ""): kind for kind in KINDS},
    **{"runs": "run", "passes": "pass", "catches": "catch"},
    **{"fieldgoals": "field_goal", "penalties": "penalty"},
}


class Entry(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    kind: Kind
    yards: int
    copies: int


class Deck(msgspec.Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    entries: tuple[Entry, ...]

    def __len__(self) -> int:
        return sum(entry.copies for entry in self.entries)

    def cards(self) -> list[Card]:
        cards: list[Card] = []
        for entry in self.entries:
            cards += [card_of(entry.kind, entry.yards)] * entry.copies
        return cards

    def check(self, players: int = 2) -> None:
        """Raise `BadDeck` unless that many can play a game with these cards."""
        for entry in self.entries:
            for mistake in _out_of_range(entry):
                raise BadDeck(mistake.message)
        # The hands, the card turned up, a pick, and the refill after a pass.
        least = players * HAND_SIZE + 4
        if len(self) < least:
            raise BadDeck(
                f"The deck has {len(self)} cards, and {players} players need at least {least} "
                "to deal and refill."
            )
        if not self._makes_a_touchdown():
            raise BadDeck(
                f"No runs and matched passes in the deck add up to exactly {GOAL_LINE} yards, "
                "so nobody could score a touchdown."
            )

    def _makes_a_touchdown(self) -> bool:
        copies: Counter[tuple[str, int]] = Counter()
        for entry in self.entries:
            copies[entry.kind, entry.yards] += entry.copies
        reachable = 1  # Bit n is set when some plays add up to n yards.
        for (kind, yards), count in copies.items():
            if kind in ("run", "pass"):
                plays = count if kind == "run" else min(count, copies["catch", yards])
                for _ in range(min(plays, GOAL_LINE // yards)):
                    reachable |= reachable << yards
        return bool(reachable >> GOAL_LINE & 1)


@lru_cache(maxsize=32)
def copies_in(deck: Deck) -> dict[Card, int]:
    return dict(Counter(deck.cards()))


def default_deck_text() -> str:
    """The default deck's TOML, as a start for one's own."""
    return files(__package__).joinpath("default_deck.toml").read_text(encoding="utf-8")


@cache
def default_deck() -> Deck:
    return read_deck(default_deck_text())


def read_deck(data: bytes | str, settings: Settings | None = None, *, players: int = 2) -> Deck:
    """The deck in a TOML file's contents. A `BadDeck` names the entry and the cause."""
    settings = settings or Settings()
    readings = read_rows(rows_in(read_deck_file(data, settings)))
    found = [(reading.checked(), reading.copies) for reading in readings]
    # One order for all files, so that the same cards and seed give the same game.
    found.sort(key=lambda pair: (KINDS.index(pair[0].kind), pair[0].yards))
    check_deck_size(sum(copies for _, copies in found), settings)
    deck = Deck(tuple(Entry(card.kind, card.yards, copies) for card, copies in found if copies))
    deck.check(players)
    return deck


def rows_in(tables: dict[str, Any]) -> list[Row]:
    """A file's lines, each with its `kind`, its `copies` and perhaps its `yards`."""
    return [row for name, value in tables.items() for row in _rows_under(name, value)]


def tables_of(rows: Sequence[Row]) -> dict[str, Any]:
    """The file for rows that have no mistakes."""
    tables: dict[str, Any] = {}
    for row in sorted(rows, key=lambda row: (KINDS.index(row["kind"]), row.get("yards"))):
        if "yards" in row:
            tables.setdefault(row["kind"], {})[str(row["yards"])] = row["copies"]
        else:
            tables[row["kind"]] = row["copies"]
    return tables


def read_rows(rows: Sequence[Row]) -> list[Reading[Card]]:
    """Each row's card, with all of its mistakes."""
    readings = []
    copies: dict[Card, int] = {}
    for reading in map(_read_row, rows):
        if (card := reading.card) in copies:
            reason = f"The {card} is in the deck already. Give that one more copies instead."
            twice = Mistake("kind", reason, f"The deck gives the {card} twice.")
            reading = msgspec.structs.replace(reading, mistakes=(*reading.mistakes, twice))
        elif card:
            copies[card] = reading.copies
        readings.append(reading)
    return [_with_note(reading, copies) for reading in readings]


def _with_note(reading: Reading[Card], copies: dict[Card, int]) -> Reading[Card]:
    mate = reading.card.mate if reading.card and reading.copies else None
    if mate is None or copies.get(mate):
        return reading
    note = f"The deck has no {mate}, so this card can never be played."
    return msgspec.structs.replace(reading, note=note)


def _rows_under(name: str, value: Any) -> Iterator[Row]:
    kind = _kind_named(name)
    if kind and kind not in WITH_YARDS:
        is_table = isinstance(value, dict) and list(value) == ["copies"]
        yield {"kind": name, "copies": value["copies"] if is_table else value}
    elif not isinstance(value, dict) or not (kind or value):
        yield {"kind": name, "copies": value}
    else:
        for key, copies in value.items():
            # In TOML, a line after the last table belongs to that table. People add lines there.
            if kind and _kind_named(key):
                yield from _rows_under(key, copies)
            elif isinstance(copies, dict) and copies:
                # TOML reads 7.5 as the key 5 in the table 7.
                fraction, copies = next(iter(copies.items()))
                yield {"kind": name, "yards": f"{key}.{fraction}", "copies": copies}
            else:
                yield {"kind": name, "yards": key, "copies": copies}


def _read_row(row: Row) -> Reading[Card]:
    name, given = row.get("kind", ""), row.get("copies", "")
    kind, yards, copies = _kind_named(name), 0, _whole(given)
    if kind is None:
        return Reading(row, None, max(copies or 0, 0), (_no_kind(name),))
    where, mistakes = name, []
    tidy: Row = {"kind": kind}
    if kind in WITH_YARDS:
        tidy["yards"] = written = row.get("yards", "").strip()
        where = f"[{name}] {written}"
        if re.fullmatch(r"-?[0-9]{1,9}", written):
            tidy["yards"] = yards = int(written)
        elif "yards" in row:
            cause = "must begin with a whole number of yards, as in 10 = 4"
            mistakes.append(_mistake("yards", "Give its yards as a whole number.", where, cause))
        else:
            cause = f"must be a table: [{kind}], then lines of yards = copies"
            mistakes.append(_mistake("yards", "Say how many yards it is for.", name, cause))
    has_length = not mistakes
    if copies is None:
        cause = f"needs a whole number of copies, not {str(given)[:40]!r}"
        mistakes.append(_mistake("copies", "Give its copies as a whole number.", where, cause))
    found = _out_of_range(Entry(kind, yards, copies or 0))
    mistakes += [mistake for mistake in found if has_length or mistake.key != "yards"]
    card = None if any(mistake.key == "yards" for mistake in mistakes) else card_of(kind, yards)
    tidy["copies"] = given if copies is None else copies
    return Reading(tidy, card, max(copies or 0, 0), tuple(mistakes))


def _kind_named(name: str) -> Kind | None:
    return cast("Kind | None", _SPELLINGS.get(re.sub(r"[\s_-]", "", name)))


def _whole(value: Any) -> int | None:
    try:
        return msgspec.convert(
            value.strip() if isinstance(value, str) else value, int, strict=False
        )
    except msgspec.ValidationError:
        return None


def _out_of_range(entry: Entry) -> Iterator[Mistake]:
    has_yards = entry.kind in WITH_YARDS
    where = f"[{entry.kind}] {entry.yards}" if has_yards else entry.kind
    if entry.kind not in KINDS:
        yield _no_kind(where)
    if has_yards and not 1 <= entry.yards <= GOAL_LINE:
        span = f"for 1 to {GOAL_LINE} yards"
        yield _mistake("yards", f"A card must be {span}.", where, f"must be {span}")
    if entry.yards and not has_yards:
        yield _mistake("yards", "This card has no yards.", where, "cannot have yards")
    if entry.copies < 0:
        cause = f"cannot have {entry.copies} copies"
        yield _mistake("copies", f"It {cause}.", where, cause)


def _no_kind(name: str) -> Mistake:
    reason = f"The game has no “{name[:40]}” card. Choose its kind."
    return _mistake("kind", reason, name, f"is no kind of card. Use {', '.join(KINDS)}")


def _mistake(key: str, reason: str, where: str, cause: str) -> Mistake:
    return Mistake(key, reason, f"The deck's entry {where!r} {cause}.")
