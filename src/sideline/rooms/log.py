"""A room's log holds what was decided. Databases keep it as JSON, so a fact never changes meaning.

A fact carries resolved values, never "the default", and codes, never English. To change one, add
a field whose default is what older facts meant, or add a new fact.
"""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Final, Generic, TypeVar

import msgspec

FORMAT: Final = 2
NO_FACTS: Final = msgspec.Raw(b"[]")
AnyFact = TypeVar("AnyFact")


class Fact(msgspec.Struct, frozen=True, tag=True):
    """Its class's name is its tag in the log."""


class Entry(msgspec.Struct, kw_only=True, omit_defaults=True):
    """The facts of one decision. Those of the room are applied before those of its table."""

    format: int
    at: int
    """The room's clock, in milliseconds."""
    wall: int
    """Unix time, in milliseconds."""
    device: int | None = None
    id: str | None = None
    """Of the command that was obeyed."""
    room: msgspec.Raw = NO_FACTS
    table: msgspec.Raw = NO_FACTS


class Checkpoint(msgspec.Struct, kw_only=True):
    """The fewest entries that give the same room as its log so far."""

    entries: list[Entry]
    obeyed: dict[int, list[str]]
    """The ids of each device's latest commands."""
    files: list[str]
    size: int


class Logged(ABC, Generic[AnyFact]):
    """State that nothing but facts can change."""

    def __init__(self) -> None:
        self._noted: list[AnyFact] = []

    @abstractmethod
    def evolve(self, fact: AnyFact) -> None:
        """Apply a fact. This decides nothing, so it reads no timer, default, deck or ruling."""

    @abstractmethod
    def facts(self) -> Iterator[AnyFact]:
        """Facts that would bring a new one to this state."""

    def note(self, fact: AnyFact) -> None:
        """Apply a fact that has just been decided, and keep it for the log."""
        self.evolve(fact)
        self._noted.append(fact)

    @property
    def has_noted(self) -> bool:
        return bool(self._noted)

    def take_noted(self) -> list[AnyFact]:
        noted, self._noted = self._noted, []
        return noted


class Files:
    """What is too large to log, such as a game's plays. A fact names it by its digest."""

    def __init__(self) -> None:
        self._kept: set[str] = set()
        self._new: dict[str, bytes] = {}

    @property
    def digests(self) -> list[str]:
        return sorted(self._kept)

    def keep(self, body: bytes) -> str:
        digest = hashlib.sha256(body).hexdigest()[:32]
        if digest not in self._kept:
            self._kept.add(digest)
            self._new[digest] = body
        return digest

    def already_has(self, digests: list[str]) -> None:
        self._kept.update(digests)

    def unsaved(self, digest: str) -> bytes | None:
        return self._new.get(digest)

    def take_new(self) -> dict[str, bytes]:
        new, self._new = self._new, {}
        return new


encode = msgspec.json.Encoder().encode
decode_entry = msgspec.json.Decoder(Entry).decode
decode_checkpoint = msgspec.json.Decoder(Checkpoint).decode
