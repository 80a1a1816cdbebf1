"""Each game and a lesson, from start to finish, in the engine that every iPhone uses."""

import re

import pytest

from sideline import learn
from tests.browser.backstage import SUPER_BOWL, Hand, rulings
from tests.browser.quick_play import host_table, table_server
from tests.support.server import SeededServer
from tests.webkit.webkit import THE_GOLD_BUTTON

pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")

# With no penalty card there is no beat, so the game waits for every tap however slow.
SHORT_DECK = "field_goal = 1\n[run]\n50 = 6\n[pass]\n50 = 3\n[catch]\n50 = 3\n"
WHOLE_GAME = 240


def join(phone, server, host):
    phone.driver.get(f"{server.url}/{host.code}")
    phone.fill("Your name", "Grandpa")
    phone.tap("^Join the game", until="Line-up")


def test_quick_count_is_played_to_its_recap(phone, tmp_path):
    with table_server(tmp_path) as server:
        board = host_table(server, None, deck=SHORT_DECK)
        join(phone, server, board)
        board.do("add_bot", bot="rookie")
        board.do("start")
        phone.tap("^Deck:", until="Play or discard|Discard a card")
        phone.check("quick-count")
        phone.tap("^Score!", "^Play:", "^Deck:", "^Discard", until="Recap", seconds=WHOLE_GAME)
        outcome = board.view["scene"]["outcome"]
        assert outcome["scores"][0] > 0
        phone.expect("You win" if outcome["winners"] == [0] else "Rookie Bot wins|A draw")
        phone.tap("^Recap", until="Touchdowns")
        phone.check("quick-count-drives")
        phone.tap("^Replay", until="wins the toss")
        phone.check("quick-count-replay")
        assert not phone.errors()


def test_snap_decisions_is_called_and_played_to_its_recap(phone, tmp_path):
    with SeededServer(tmp_path, time_scale=0.05, away_seconds=3600) as server:
        board = Hand.host(server, None, source={"type": "replay", "game": SUPER_BOWL})
        join(phone, server, board)
        board.do("add_bot", bot="rookie")
        board.do("start")
        board.control("no_snap")
        first = rulings()[0]
        phone.select(f"^{first.offense}")
        phone.select(f"^{first.defense}")
        phone.check("snap-decisions")
        phone.tap("^Snap$", until="Locked|You won")
        phone.tap("^Show$", until="You won")
        phone.check("snap-decisions-result")
        board.do("configure", options={"pace": "timer", "pace_seconds": 3, "reveal_seconds": 0})
        phone.tap(until="Recap", seconds=WHOLE_GAME)
        phone.check("snap-decisions-final")
        assert board.state["room"]["phase"] == "over"
        phone.tap("^Recap", until="Recap[^]*Recap")
        assert not phone.errors()


def test_a_lesson_is_read_and_its_questions_answered(phone, tmp_path):
    lesson = next(lesson for lesson in learn.course().lessons if lesson.id == "downs")
    with SeededServer(tmp_path) as server:
        phone.driver.get(f"{server.url}/learn#lesson/{lesson.id}")
        phone.expect(re.escape(lesson.pages[0].title))
        phone.check("lesson")
        phone.tap(THE_GOLD_BUTTON, until="Question 1 of")
        phone.check("lesson-question")
        for number, question in enumerate(lesson.questions, 1):
            phone.tap(THE_GOLD_BUTTON, until=f"Question {number} of")
            phone.tap(f"^{re.escape(question.answer)}$", until=r"\(right\)")
        phone.tap(THE_GOLD_BUTTON, until="Lesson done")
        assert not phone.errors()


def test_an_error_on_the_page_does_not_go_unnoticed(phone, tmp_path):
    with SeededServer(tmp_path) as server:
        phone.driver.get(server.url)
        phone.run("document.body.setAttribute('style', 'color: red')")
        assert phone.until(phone.errors, "the policy to be enforced") == ["blocked inline"]
