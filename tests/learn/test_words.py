"""No lesson uses a football word before it has taught it, or made it a button."""

import re

import pytest

from sideline import learn
from sideline.learn.lessons import written_lessons

BOOK = learn.handbook()
LESSONS = {lesson.id: lesson for lesson in written_lessons()}
SHOTS = [shot for lesson in LESSONS.values() for page in lesson.pages for shot in page.shots]
WORDS = {word.lower(): term for term in BOOK.terms for word in (term.term, *term.also)}
ANY_WORD = re.compile(
    rf"(?:\b|(?=&))(?:{'|'.join(sorted(WORDS, key=len, reverse=True))})\b", re.IGNORECASE
)


def terms(*texts):
    found = ANY_WORD.findall(re.sub(r"& \d+", "& 10", re.sub(r"\{.*?\}", "", " | ".join(texts))))
    return {WORDS[word.lower()].term for word in found}


def buttons(*texts):
    return {term for term in terms(*texts) if not WORDS[term.lower()].everyday}


def drawn(figure):
    """The words on a diagram."""
    field = figure.field
    return [
        "1st & 10" if field and field.down else "",
        field.banner if field else "",
        "Stop, contain, allow" if field and field.glow == "calls" else "",
        BOOK.plays[figure.play].ruling if getattr(figure, "ruled", False) else "",
    ]


def too_soon(lessons):
    known, faults = set(), []

    def meet(place, *texts):
        faults.extend(f"{place}: {term}" for term in sorted(terms(*texts) - known))
        known.update(terms(*texts))

    for lesson in lessons:
        for page in lesson.pages:
            known |= {*page.teaches, *buttons(page.text)}
            meet(page.title, page.text)
            for shot in page.shots:
                named = shot.label if page.mode in ("explore", "odds") else ""
                known |= {*shot.teaches, *buttons(named, shot.text, shot.note)}
                meet(f"{page.title}, {shot.label}", shot.label, shot.text, shot.note, *drawn(shot))
            meet(page.title, page.title)
        # A button in a question's explanation comes too late to help with the answer.
        for question in lesson.questions:
            meet(question.ask, question.ask, *question.choices, question.why, *drawn(question))
    return faults


@pytest.mark.parametrize(
    "way", [list(LESSONS), ["field", "downs", "calling"]], ids=["all", "short"]
)
def test_each_glossary_term_is_taught_or_linked_where_it_first_appears(way):
    assert too_soon([LESSONS[name] for name in way]) == []


def test_a_lesson_taken_out_of_turn_is_caught():
    faults = too_soon([LESSONS["mistakes"]])
    assert "A false start on 1st & 10. What comes next?: down and distance" in faults
    assert "Yellow flags, Holding: defense" in faults


def test_what_a_page_claims_to_teach_is_a_term_in_its_words():
    for lesson in LESSONS.values():
        for page in lesson.pages:
            assert set(page.teaches) <= terms(page.text), page.title
    for shot in SHOTS:
        assert set(shot.teaches) <= terms(shot.label, shot.text), shot.label


def test_the_glossary_has_every_name_and_letter_that_a_diagram_shows():
    lineups = [shot.lineup or BOOK.plays[shot.play] for shot in SHOTS if not shot.field]
    roles = {
        role
        for lineup in lineups
        for name in (lineup.offense, lineup.defense)
        for role in BOOK.formations[name].spots
    }
    letters = {letters for term in BOOK.terms for letters in term.letters}
    assert {BOOK.roles[role].label for role in roles if role in BOOK.roles} <= letters
    assert [shot.label for shot in SHOTS if shot.lineup and not terms(shot.label)] == []
    assert [shot.label for shot in SHOTS if shot.tendency and not terms(shot.label)] == [
        "Behind, late"
    ]


def test_to_rush_is_to_charge_the_passer():
    assert WORDS["rush"].meaning.startswith("To charge at the passer")


def test_a_scramble_and_a_sack_are_told_apart_by_more_than_the_missing_throw():
    questions = [question for lesson in LESSONS.values() for question in lesson.questions]
    (scramble,) = [question.why for question in questions if "scramble" in question.ask]
    (sack,) = [question.why for question in questions if "sacked" in question.ask]
    assert "past the line" in scramble
    assert "behind the line" in sack


def test_a_ball_ends_in_the_end_zone_painted_score_only_when_it_scores():
    fields = [shot.field for shot in SHOTS if shot.field]
    assert {field.banner for field in fields if 100 <= field.ball <= 110} == {
        "Touchdown",
        "6 points",
    }
