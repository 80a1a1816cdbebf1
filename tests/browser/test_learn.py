"""Learning Mode, as someone new to football goes through it on a phone."""

import re

import pytest
from playwright.sync_api import expect

from sideline import learn
from tests.browser.lobby import close_sheets, press
from tests.browser.screens import OUTAGE
from tests.support.server import SeededServer

LESSONS = {lesson.id: lesson for lesson in learn.course().lessons}


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    with SeededServer(tmp_path_factory.mktemp("learn")) as server:
        yield server


def onward(page):
    page.locator(".learn-foot .primary").click()


def tab_to(page, text):
    """Press Tab until the focus is on that control, and then Enter."""
    for _ in range(30):
        page.keyboard.press("Tab")
        if page.locator("a:focus, button:focus").filter(has_text=text).count():
            return page.keyboard.press("Enter")
    raise AssertionError(f"Tab never reaches {text!r}")


def serve_exercises(page, drill, kinds):
    """Have the server deal these kinds whenever none is asked for. Returns all that it dealt."""
    dealt, unasked = [], iter(kinds)

    def deal(route):
        url = route.request.url
        reply = route.fetch(url=f"{url}{'' if '?' in url else f'?kind={next(unasked)}'}&seed=1")
        dealt.append(reply.json())
        route.fulfill(response=reply)

    page.route(f"**/api/learn/drills/{drill}*", deal)
    return dealt


def answer(page, offense, defense):
    for half, call in (("The offense", offense), ("The defense", defense)):
        page.get_by_role("group", name=half).get_by_role("button", name=call).click()
    onward(page)


def test_every_lesson_is_completed_and_remembered(screens, inspect):
    page = screens.phone("/learn")
    expect(page.get_by_text("short lessons")).to_be_visible()
    inspect(page, "learn/home", scrolls=True)
    page.get_by_role("link", name="Start").click()
    for lesson in LESSONS.values():
        expect(page.get_by_role("heading", level=1)).to_have_text(lesson.title)
        for number, taught in enumerate(lesson.pages):
            expect(page.get_by_role("heading", name=taught.title, level=2)).to_be_focused()
            inspect(page, f"learn/{lesson.id}-{number}")
            for shot in taught.shots:
                expect(page.locator(".told").first).to_contain_text(shot.text)
                if shot.lineup or shot.play:
                    assert page.locator(".attacker").count() == 11
                    assert page.locator(".defender").count() == 11
                onward(page)
        for number, question in enumerate(lesson.questions):
            press(page, question.answer, exact=True)
            expect(page.locator(".verdict.right")).to_contain_text(question.why)
            if question.field or question.lineup or question.play or lesson.id == "downs":
                inspect(page, f"learn/{lesson.id}-question-{number}")
            onward(page)
        all_right = f"{len(lesson.questions)} of {len(lesson.questions)} right"
        expect(page.get_by_role("img", name=all_right)).to_be_visible()
        if lesson.id in ("downs", "calling"):
            inspect(page, f"learn/{lesson.id}-done")
        if lesson.id != list(LESSONS)[-1]:
            onward(page)
    expect(page.get_by_role("link", name="Play a game")).to_have_attribute("href", "/")
    page.goto("/learn")
    expect(page.get_by_text(f"{len(LESSONS)} of {len(LESSONS)} lessons done")).to_be_visible()
    press(page, "Start over")
    press(page, "Forget them")
    page.reload()
    expect(page.get_by_text("short lessons")).to_be_visible()


def test_the_short_way_through_by_keyboard_alone_with_wrong_answers(screens):
    page = screens.laptop("/learn#lesson/downs")
    for name, way_out in (("downs", "In a hurry?"), ("calling", "How to play")):
        lesson = LESSONS[name]
        for taught in lesson.pages:
            expect(page.get_by_role("heading", name=taught.title, level=2)).to_be_focused()
            tab_to(page, page.locator(".learn-foot .primary").text_content())
            for _ in taught.shots[1:]:
                page.keyboard.press("Enter")
        for question in lesson.questions:
            expect(page.get_by_role("heading", name=question.ask)).to_be_focused()
            wrong = next(choice for choice in question.choices if choice != question.answer)
            tab_to(page, re.compile(f"^{wrong}$"))
            expect(page.locator(".verdict.wrong")).to_be_focused()
            expect(page.locator(".answer.right")).to_contain_text(question.answer)
            tab_to(page, re.compile("^(Next|Finish)$"))
        expect(page.get_by_role("img", name=f"0 of {len(lesson.questions)} right")).to_be_visible()
        tab_to(page, way_out)
    expect(page.get_by_role("dialog")).to_contain_text("Call the snap")


def test_diagrams_answer_to_touch(screens):
    page = screens.phone("/learn#lesson/field")
    slider = page.get_by_role("slider")
    box = slider.bounding_box()
    slider.tap(position={"x": box["width"] * 0.85, "y": box["height"] - 20})
    expect(page.locator(".told").first).to_contain_text("This is the red zone")
    slider.press("End")
    expect(page.locator(".told").first).to_contain_text("Touchdown!")

    page.goto("/learn#lesson/offense")
    page.locator('[data-role="LT"]').tap()
    expect(page.locator(".met")).to_contain_text("blind side")
    for _ in LESSONS["offense"].pages[0].shots:
        onward(page)
    expect(page.locator(".token.star")).to_have_text("?")
    press(page, LESSONS["offense"].questions[0].choices[0])
    expect(page.locator(".token.star")).to_have_text("RB")


def test_the_keyboard_reaches_every_player_in_a_diagram(screens):
    page = screens.laptop("/learn#lesson/offense")
    page.get_by_role("img", name="arrow keys").focus()
    met = set()
    for _ in range(22):
        page.keyboard.press("ArrowRight")
        met.add(page.locator(".token.star").get_attribute("data-role"))
        expect(page.locator(".met")).to_be_visible()
    assert len(met) == 22


def test_a_play_runs_by_itself_unless_motion_is_unwanted(screens):
    def runner(page):
        return page.locator('[data-role="RB"]').get_attribute("transform")

    still = screens.phone("/learn#lesson/plays")
    expect(still.get_by_role("button", name="Run the play")).to_be_visible()
    expect(still.locator(".film.ended")).to_have_count(0)
    moving = screens.phone("/learn#lesson/plays", motion=True)
    expect(moving.locator(".film.ended")).to_be_visible()
    assert runner(moving) != runner(still)
    still.get_by_role("slider").press("End")
    expect(still.locator(".film.ended")).to_be_visible()
    assert runner(moving) == runner(still)


def test_a_plays_ruling_is_shown_once_it_has_ended(screens):
    page = screens.phone("/learn#lesson/calling")
    for _ in LESSONS["calling"].pages[0].shots:
        onward(page)
    press(page, "Both")
    expect(page.get_by_text("Ruling: Pass")).to_be_hidden()
    page.get_by_role("slider").press("End")
    expect(page.get_by_text("Ruling: Pass")).to_be_visible()


def test_the_passer_and_the_receiver_stay_in_view_on_a_deep_pass(screens):
    page = screens.phone("/learn#glossary")
    press(page, "Watch: flea flicker")
    page.get_by_role("slider").fill("3.6")
    frame = page.locator(".overhead").bounding_box()
    for role in ("QB", "X"):
        player = page.locator(f'[data-role="{role}"]').bounding_box()
        assert 0 < player["y"] - frame["y"] < frame["height"] - player["height"]


def test_the_ruling_drill_returns_to_a_missed_kind_until_it_is_learned(screens, inspect):
    page = screens.phone("/learn")
    others = ["run-stop", "incomplete", "scramble", "penalty", "clock", "turnover", "pass-allow"]
    dealt = serve_exercises(page, "rule", ["sack", *others, *others])
    page.get_by_role("link", name="What was that play?").click()
    expect(page.locator(".caption")).to_contain_text("sacked")
    inspect(page, "learn/rule")
    answer(page, "Pass", "Stop")
    expect(page.locator(".verdict")).to_contain_text("neither a run nor a pass")
    inspect(page, "learn/rule-verdict")
    for number in range(2, 10):
        onward(page)
        if number == 7:
            expect(page.get_by_role("heading", name="5 of 6 right")).to_be_visible()
            expect(page.get_by_role("listitem")).to_have_text(["Sacks"])
            inspect(page, "learn/rule-done")
            page.reload()
        expect(page.get_by_role("group", name="The offense")).to_be_visible()
        expect(page.get_by_text("Another try")).to_have_count(int(dealt[-1]["kind"] == "sack"))
        answer(page, dealt[-1]["offense"] or "neither", dealt[-1]["defense"])
        expect(page.locator(".verdict.right")).to_contain_text(dealt[-1]["explanation"])
    assert [place for place, each in enumerate(dealt) if each["kind"] == "sack"] == [0, 2, 7]
    page.get_by_role("link", name="All lessons").click()
    expect(page.get_by_text("8 of 9 right so far")).to_be_visible()
    assert "sack" not in page.evaluate("localStorage.getItem('sideline.learn.drill.rule')")


def test_the_calling_drill_hides_the_result_and_mixes_new_kinds_with_missed_ones(screens, inspect):
    page = screens.phone("/learn")
    dealt = serve_exercises(page, "call", ["third-long", "first", "second-long", "fourth"])
    page.get_by_role("link", name="Call the next snap").click()
    for number in range(6):
        expect(page.get_by_role("group", name="The offense")).to_be_visible()
        exercise = dealt[-1]
        expect(page.locator(".caption")).to_contain_text(exercise["down"])
        assert exercise["action"] not in page.locator("main").text_content()
        expect(page.locator(".stage canvas")).to_have_attribute("data-shows", "lineup")
        if number == 0:
            inspect(page, "learn/call")
        calls = sorted(("stop", "contain", "allow"), key=exercise["odds"].get)
        answer(page, "run", next(call for call in calls if call != exercise["defense"]))
        expect(page.locator(".verdict")).to_contain_text(exercise["advice"])
        if number == 0:
            inspect(page, "learn/call-verdict", scrolls=True)
        onward(page)
    expect(page.get_by_role("heading", name="0 of 6 right")).to_be_visible()
    kinds = [exercise["kind"] for exercise in dealt]
    assert kinds == ["third-long", "first", "third-long", "second-long", "first", "fourth"]


def test_every_position_has_a_picture_of_its_own_and_a_sheet(screens, inspect):
    page = screens.phone("/learn#positions")
    positions = learn.handbook().positions
    expect(page.locator(".card")).to_have_count(len(positions))
    drawn = page.locator(".portrait").evaluate_all(
        "all => all.map(one => one.innerHTML.match(/ d=.*?>/g).join())"
    )
    assert len(set(drawn)) == len(positions)
    inspect(page, "learn/positions", scrolls=True)
    press(page, "Free safety")
    expect(page.get_by_role("dialog")).to_contain_text("Deepest of all")
    expect(page.locator(".token.star")).to_have_attribute("data-role", "FS")
    inspect(page, "learn/position", scrolls=True)


def test_the_glossary_is_searched_and_its_words_are_found_in_sentences(screens, inspect):
    page = screens.phone("/learn#glossary")
    search = page.get_by_label("Look up a word")
    search.fill(" Play-Action")
    expect(page.get_by_role("term")).to_have_text(["Play action"])
    inspect(page, "learn/glossary")
    press(page, "Watch")
    expect(page.get_by_role("dialog").locator(".token")).to_have_count(22)
    inspect(page, "learn/term")
    close_sheets(page)
    search.fill("<b>(")
    expect(page.get_by_text("No word matches that.")).to_be_visible()

    sentence = "J. Sacks runs on 1st & Goal and is sacked. A sack in the end zone: STOP."
    linked = page.evaluate(
        """async (text) => {
          const { splitTerms } = await import("/static/learn/handbook/glossary.js");
          const handbook = await (await fetch("/api/learn/handbook")).json();
          return splitTerms(handbook, text).map(({ words, term }) => term ? `[${words}]` : words);
        }""",
        sentence,
    )
    assert "".join(linked) == (
        "J. Sacks runs on 1st [& Goal] and is [sacked]. A sack in the [end zone]: [STOP]."
    )


def test_damaged_progress_costs_only_itself(screens):
    page = screens.phone("/learn")
    stored = {
        "lesson.field": "2",
        "lesson.downs": "{not json",
        "lesson.scoring": '"many"',
        "drill.rule": '{"played": 3, "right": 9, "reviews": [null, {"kind": "x", "name": "X"}]}',
        "drill.call": "7",
    }
    for name, text in stored.items():
        page.evaluate("([k, v]) => localStorage.setItem(`sideline.learn.${k}`, v)", [name, text])
    page.reload()
    expect(page.get_by_text(f"1 of {len(LESSONS)} lessons done")).to_be_visible()
    screens.allow("status of 400")
    page.get_by_role("link", name="3 of 3 right so far").click()
    expect(page.get_by_role("group", name="The offense")).to_be_visible()
    assert '"reviews":[]' in page.evaluate("localStorage.getItem('sideline.learn.drill.rule')")


def test_a_drill_says_when_the_wifi_drops_and_carries_on_after(screens):
    screens.allow(OUTAGE)
    page = screens.phone("/learn#drill/rule")
    answer(page, "Run", "Stop")
    page.context.set_offline(True)
    onward(page)
    expect(page.locator("main").get_by_role("alert")).to_contain_text("Check the Wi-Fi")
    page.context.set_offline(False)
    press(page, "Try again")
    expect(page.get_by_role("group", name="The offense")).to_be_visible()
    expect(page.get_by_role("img", name="Step 2 of 6")).to_be_visible()


def test_the_glossary_finds_what_a_newcomer_hears(screens):
    page = screens.phone("/learn#glossary")
    heard = {
        "linebacker": "Linebacker",
        "tight end": "Tight end",
        "lineman": "Lineman",
        "QB": "Quarterback",
        "1st & 10": "Down and distance",
        "2nd and 7": "Down and distance",
        "3rd and long": "Third and long",
        "I formation": "I formation",
        "rush": "Rush",
    }
    for words, term in heard.items():
        page.get_by_label("Look up a word").fill(words)
        expect(page.get_by_role("term").first).to_have_text(term)


def test_a_word_is_a_button_where_it_is_taught_and_no_ruling_comes_before_its_lesson(screens):
    page = screens.phone("/learn#lesson/downs")
    expect(page.locator(".told").first.get_by_role("button")).to_have_text(
        ["down", "yellow line", "1st & 10"]
    )
    page.goto("/learn#lesson/plays")
    page.get_by_role("slider").press("End")
    expect(page.locator(".film.ended")).not_to_contain_text("Ruling")
