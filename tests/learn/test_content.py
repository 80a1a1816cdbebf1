"""The lessons, the positions and the glossary."""

import re
from collections import Counter
from pathlib import Path

import pytest

from sideline import learn
from sideline.football.narration.fouls import flagged
from sideline.football.ruling import rule
from sideline.learn.lessons import quoting, written_lessons
from sideline.learn.reference import read_content
from sideline.learn.snaps import archived_snaps
from sideline.learn.tendencies import Shares
from sideline.snap_decisions.cards import POSITIONS

BOOK = learn.handbook()
LESSONS = {lesson.id: lesson for lesson in written_lessons()}
LESSON = """
id = "spike"
title = "The spike"
blurb = "Stopping the clock"
picture = "quarterback"

[[pages]]
title = "No time"
mode = "explore"
shots = [{ label = "Spike", text = "They pass {pass.first} of the time.", field = { ball = 60 } }]

[[questions]]
ask = "Run or pass?"
choices = ["Run", "Pass"]
answer = "Pass"
why = "Only {run.first} are runs."
"""


def shots(lesson):
    return [shot for page in lesson.pages for shot in page.shots]


def read(tmp_path, text):
    file = tmp_path / "spike.toml"
    file.write_text(text, encoding="utf-8")
    return read_content(file, learn.Lesson)


def test_the_nine_lessons_come_in_order_and_end_in_explained_questions():
    nine = "field downs scoring offense defense plays formations mistakes calling"
    assert " ".join(LESSONS).startswith(nine)
    assert all(len(LESSONS[name].questions) >= 3 for name in nine.split())
    for lesson in LESSONS.values():
        assert all(question.why for question in lesson.questions)
        assert lesson.picture in {position.id for position in BOOK.positions}


def test_the_common_plays_and_formations_are_all_taught():
    plays = "inside-run sweep draw sneak scramble screen slant deep-pass play-action flea-flicker"
    assert {shot.play for shot in shots(LESSONS["plays"])} == {*plays.split(), "blitz"}
    lineups = [shot.lineup for shot in shots(LESSONS["formations"])]
    shown = {name for lineup in lineups for name in (lineup.offense, lineup.defense)}
    assert shown >= {"i-formation", "singleback", "shotgun", "pistol", "empty", "goal-line"}
    assert shown >= {"4-3", "3-4", "nickel", "dime"}


def test_no_lesson_types_in_a_percentage_or_leaves_one_unfilled():
    assert "%" not in repr(written_lessons())
    filled = repr(learn.course().lessons)
    assert re.search(r"teams pass \d\d% of the time", filled)
    assert "{" not in filled


def test_a_quoted_figure_comes_from_the_count_and_says_so(tmp_path):
    counted = {"first": Shares("1st down", 1200, {"run": 0.25, "pass": 0.75})}
    lesson = quoting(read(tmp_path, LESSON), counted, "school games")
    assert shots(lesson)[0].text == "They pass 75% of the time."
    assert shots(lesson)[0].note == "From 1,200 snaps in school games."
    assert lesson.questions[0].why == "Only 25% are runs."


def test_the_manuals_example_is_a_lesson(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "learning.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    deep, _ = shots(quoting(read(tmp_path, example), learn.course().tendencies, "the archive"))
    assert re.search(r"pass \d\d% of", deep.text)
    assert deep.play in BOOK.plays


def test_what_the_lessons_say_in_words_holds_in_the_archive():
    share = {kind: counted.share for kind, counted in learn.course().tendencies.items()}
    assert 0.4 < share["first"]["run"] < 0.6, "anything goes"
    assert share["second-short"]["run"] > 0.5, "a run will often do"
    assert share["second-long"]["pass"] > 0.5, "lean toward a pass"
    assert share["third-short"]["contain"] < 0.1, "hardly room for contain"
    assert share["third-long"]["pass"] > 0.8, "they nearly always throw"
    assert share["trailing-late"]["pass"] > 0.5 > share["leading-late"]["pass"]
    assert share["under-center"]["run"] > 0.5 > share["shotgun"]["run"]
    rulings = [rule(snap.play) for snap in archived_snaps() if snap.play.situation.down == 1]
    runs = Counter(ruling.defense for ruling in rulings if ruling.offense == "run")
    assert runs["contain"] > runs.total() / 2, "a run is usually contained"


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("blurb", "blub", "unknown field `blub`"),
        ('answer = "Pass"', 'answer = "Punt"', "'Punt' must be among the choices"),
        (", field = { ball = 60 }", "", "'Spike' needs exactly one diagram"),
        ("ball = 60", "ball = 160", "<= 112"),
        ("why =", 'play = "slant"\nwhy =', "needs its diagram described"),
        ('"No time"', '"No time', "line 8"),
    ],
)
def test_a_mistake_in_a_lesson_is_named_with_its_file(tmp_path, right, wrong, cause):
    with pytest.raises(ValueError, match=f"^spike.toml: .*{re.escape(cause)}"):
        read(tmp_path, LESSON.replace(right, wrong))


@pytest.mark.parametrize("half", ["offense", "defense"])
def test_each_player_card_is_a_position_shown_on_its_own_side(half):
    positions = [position for position in BOOK.positions if position.unit == half]
    assert sorted(position.id for position in positions) == sorted(POSITIONS[half])
    assert len({position.job for position in positions}) == 22
    for position in positions:
        (role,) = position.lineup.focus
        assert role in BOOK.formations[getattr(position.lineup, half)].spots


def test_every_player_who_can_be_tapped_in_a_lesson_has_a_position():
    known = {position.id for position in BOOK.positions}
    lineups = [shot.lineup for lesson in LESSONS.values() for shot in shots(lesson) if shot.lineup]
    for name in {name for lineup in lineups for name in (lineup.offense, lineup.defense)}:
        assert {BOOK.roles[role].position for role in BOOK.formations[name].spots} <= known


def test_the_glossary_is_in_order_and_each_word_leads_to_one_term():
    terms = [term.term.lower() for term in BOOK.terms]
    assert terms == sorted(terms)
    words = [word.lower() for term in BOOK.terms for word in (term.term, *term.also)]
    assert len(words) == len(set(words))
    # The browser joins them into one regular expression.
    assert all(re.fullmatch(r"[a-z0-9 &-]+", word) for word in words)


def test_the_narration_of_every_common_foul_leads_to_the_glossary():
    words = [word for term in BOOK.terms if not term.everyday for word in (term.term, *term.also)]
    plays = [snap.play for snap in archived_snaps()]
    fouls = Counter(flagged(play, [foul]) for play in plays for foul in play.fouls)
    common = [name for name, times in fouls.items() if times >= 3]
    assert len(common) > 10
    assert [name for name in common if not any(word in name for word in words)] == []
