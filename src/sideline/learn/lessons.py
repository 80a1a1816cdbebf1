"""The lessons, with each tendency that they quote filled in from real plays."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Annotated, Literal

import msgspec
from msgspec.structs import replace

from sideline.learn.diagrams import Content, FieldShot, Lineup
from sideline.learn.reference import CONTENT, read_content
from sideline.learn.snaps import archived_snaps
from sideline.learn.tendencies import Shares, archive_tendencies

_QUOTE = re.compile(r"\{(\w+)\.([\w-]+)\}")
"""Such as {pass.third-long}."""


class Figure(Content, frozen=True, kw_only=True):
    """Something that may have a diagram: one of these three."""

    field: FieldShot | None = None
    lineup: Lineup | None = None
    play: str | None = None


class Shot(Figure, frozen=True):
    """One thing to tap on a page, and what it shows."""

    label: str
    text: str
    note: str = ""
    """Small print, such as how college football differs."""
    tendency: str | None = None
    ruled: bool = False
    """The play ends with its Snap Decisions ruling."""
    teaches: tuple[str, ...] = ()
    """The everyday terms that it explains, which are buttons here as they are not elsewhere."""

    def __post_init__(self) -> None:
        if [self.field, self.lineup, self.play].count(None) != 2:
            raise ValueError(f"{self.label!r} needs exactly one diagram")


class Page(Content, frozen=True):
    title: str
    mode: Literal["explore", "story", "drag", "odds"]
    shots: Annotated[tuple[Shot, ...], msgspec.Meta(min_length=1)]
    text: str = ""
    window: tuple[int, int] | None = None
    """The stretch of the field to show. By default it follows each shot."""
    teaches: tuple[str, ...] = ()


class Question(Figure, frozen=True):
    ask: str
    choices: tuple[str, ...]
    answer: str
    why: str
    described: str = ""
    """The players' diagram in words, for someone who cannot see it."""

    def __post_init__(self) -> None:
        if (self.lineup or self.play) and not self.described:
            raise ValueError(f"{self.ask!r} needs its diagram described")
        if self.choices.count(self.answer) != 1:
            raise ValueError(f"{self.answer!r} must be among the choices once")


class Lesson(Content, frozen=True):
    id: str
    title: str
    blurb: str
    picture: str
    """A position's id."""
    pages: tuple[Page, ...]
    questions: tuple[Question, ...]


class Course(msgspec.Struct, frozen=True):
    lessons: tuple[Lesson, ...]
    tendencies: dict[str, Shares]


def written_lessons() -> tuple[Lesson, ...]:
    found = [file for file in (CONTENT / "lessons").iterdir() if file.name.endswith(".toml")]
    return tuple(read_content(file, Lesson) for file in sorted(found, key=lambda file: file.name))


def quoting(lesson: Lesson, tendencies: Mapping[str, Shares], source: str) -> Lesson:
    """The lesson with its figures filled in, each shot's with a note of what was counted."""

    def fill(text: str) -> str:
        return _QUOTE.sub(lambda quote: f"{tendencies[quote[2]].share[quote[1]]:.0%}", text)

    def sourced(shot: Shot) -> Shot:
        kinds = [shot.tendency] if shot.tendency else [k for _, k in _QUOTE.findall(shot.text)]
        counted = f"From {tendencies[kinds[0]].snaps:,} snaps in {source}." if kinds else ""
        return replace(shot, text=fill(shot.text), note=f"{shot.note} {counted}".strip())

    def filled(page: Page) -> Page:
        return replace(page, text=fill(page.text), shots=tuple(map(sourced, page.shots)))

    return replace(
        lesson,
        pages=tuple(map(filled, lesson.pages)),
        questions=tuple(replace(question, why=fill(question.why)) for question in lesson.questions),
    )


@cache
def course() -> Course:
    tendencies = archive_tendencies()
    seasons = [snap.listing.season for snap in archived_snaps()]
    source = f"NFL playoffs, {seasons[0]}–{seasons[-1]}"
    lessons = tuple(quoting(lesson, tendencies, source) for lesson in written_lessons())
    return Course(lessons, tendencies)
