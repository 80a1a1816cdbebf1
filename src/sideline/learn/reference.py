"""What can be looked up at any time: positions, the glossary, formations and plays."""

import tomllib
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Literal, TypeVar

import msgspec

from sideline.learn.diagrams import Animation, Content, Formation, Lineup, Route, Script, animate

CONTENT = files("sideline.learn") / "content"

T = TypeVar("T")


class Position(Content, frozen=True):
    id: str
    name: str
    unit: Literal["offense", "defense", "special"]
    """The offense and the defense are the 44 player cards."""
    place: str
    job: str
    lineup: Lineup


class Role(Content, frozen=True):
    label: str
    position: str


class Term(Content, frozen=True):
    term: str
    meaning: str
    also: tuple[str, ...] = ()
    everyday: bool = False
    play: str | None = None
    letters: tuple[str, ...] = ()
    """What a diagram writes on such a player."""
    under: dict[str, str] = msgspec.field(default_factory=dict)
    """Its meaning at a table that has a house rule, by the rule's name."""


class Handbook(msgspec.Struct, frozen=True, kw_only=True):
    positions: tuple[Position, ...]
    roles: dict[str, Role]
    terms: tuple[Term, ...]
    formations: dict[str, Formation]
    plays: dict[str, Animation]


class _Roster(Content, frozen=True):
    roles: dict[str, Role]
    positions: tuple[Position, ...]


class _Glossary(Content, frozen=True):
    terms: tuple[Term, ...]


class _Playbook(Content, frozen=True):
    schemes: dict[str, dict[str, Route]]
    plays: dict[str, Script]


def read_content(file: Traversable, kind: type[T]) -> T:
    try:
        return msgspec.convert(tomllib.loads(file.read_text(encoding="utf-8")), kind)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise ValueError(f"{file.name}: {error}") from None


@cache
def handbook() -> Handbook:
    roster = read_content(CONTENT / "positions.toml", _Roster)
    formations = read_content(CONTENT / "formations.toml", dict[str, Formation])
    playbook = read_content(CONTENT / "plays.toml", _Playbook)
    return Handbook(
        positions=roster.positions,
        roles=roster.roles,
        terms=read_content(CONTENT / "glossary.toml", _Glossary).terms,
        formations=formations,
        plays={
            name: animate(script, formations, playbook.schemes)
            for name, script in playbook.plays.items()
        },
    )
