"""A real play runs on the field of a phone and of the board, and its result waits its turn."""

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import MID_DRIVE, Hand
from tests.browser.lobby import press
from tests.browser.screens import FETCHED, RESTYLED
from tests.browser.snap import call
from tests.support.server import SeededServer

PIXELS = "canvas => canvas.toDataURL()"
# What the page looked like on the first frame of the play, however slow the machine.
WHILE_RUNNING = """() => void (window.running = new Promise((seen) => {
  const look = () => {
    if (!document.querySelector("[data-shows=play]")) return requestAnimationFrame(look);
    const part = (name) => document.querySelector(name);
    const height = (name) => part(name).offsetHeight;
    seen({
      field: height(".stage"),
      others: [".calls", ".ruling", ".bug", ".strip"].map(height),
      cards: part(".calls").getBoundingClientRect().top,
      bug: part(".bug").innerText,
      piles: [...document.querySelectorAll(".calls > :not([data-call])")]
        .map((pile) => pile.textContent),
      scores: [...document.querySelectorAll(".side-score")].map((score) => score.textContent),
    });
  };
  look();
}))"""


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    with SeededServer(tmp_path_factory.mktemp("stage")) as server:
        yield server


def table(server, **options):
    mom = Hand.host(server, **MID_DRIVE | options)
    mom.invite("Grandpa")
    mom.do("start")
    return mom


def shows(page, what):
    expect(page.locator(".stage canvas")).to_have_attribute("data-shows", what)


def test_the_players_are_fetched_only_after_a_phones_first_call(screens, server):
    page = table(server).open(screens.phone)
    expect(page.locator(".stage .field")).to_be_visible()
    page.evaluate(RESTYLED)
    assert page.evaluate(FETCHED) <= 70_000
    fetched = page.evaluate("performance.getEntries().map((entry) => entry.name).join()")
    assert "/football/stage/" not in fetched
    call(page, "run")
    shows(page, "lineup")


def test_the_players_arrive_without_drawing_the_rest_of_the_table_afresh(screens, server):
    page = table(server).open(screens.phone)
    expect(page.locator(".stage .field")).to_be_visible()
    parts = [page.locator(name).element_handle() for name in (".strip", ".ruling")]
    call(page, "run")
    shows(page, "lineup")
    assert [part.evaluate("part => part.isConnected") for part in parts] == [True, True]


def test_with_no_tv_the_field_is_largest_and_the_result_waits_for_the_whistle(
    screens, server, inspect
):
    mom = table(server, pace="timer", pace_seconds=120)
    page = mom.open(screens.phone, motion=True)
    call(page, "pass", "allow")
    shows(page, "lineup")
    inspect(page, "stage/no-tv")
    bug, scores = page.locator(".bug").inner_text(), page.locator(".side-score").all_text_contents()
    cards = page.locator(".calls").bounding_box()["y"]
    piles = page.locator(".calls > :not([data-call])").all_text_contents()
    page.evaluate(WHILE_RUNNING)
    mom.control("snap")
    running = page.evaluate("running")
    assert running["field"] > max(running["others"])
    assert (running["bug"], running["scores"], running["others"][1]) == (bug, scores, 0)
    assert running["piles"] == piles
    assert running["cards"] == pytest.approx(cards, abs=1)
    expect(page.get_by_text("Reconstructed from")).to_be_visible()
    expect(page.locator(".ruling[data-snap]")).to_be_visible()
    assert page.locator(".bug").inner_text() != bug
    expect(page.locator(".calls > :not([data-call])")).not_to_have_text(piles)
    shows(page, "lineup")
    inspect(page, "stage/no-tv-result")

    page.evaluate(WHILE_RUNNING)
    press(page, "Watch the play again")
    assert page.evaluate("running")["others"][1] > 0
    expect(page.get_by_text("Reconstructed from")).to_have_count(0)


def test_beside_a_tv_the_field_stays_small_and_the_result_comes_at_once(screens, server):
    mom = table(server)
    page = mom.open(screens.phone, motion=True)
    board = screens.board(f"/board/{mom.code}", motion=True)
    call(page, "run")
    for each in (page, board):
        shows(each, "lineup")
    lined_up = board.locator("canvas").evaluate(PIXELS)
    page.evaluate(WHILE_RUNNING)
    mom.run_play()
    running = page.evaluate("running")
    assert running["field"] < 100
    assert running["others"][1] > 0
    expect(board.get_by_role("button", name="Watch the play again")).to_be_visible()
    shows(board, "lineup")
    assert board.locator("canvas").evaluate(PIXELS) != lined_up


def test_reduced_motion_gets_a_still_diagram(screens):
    page = screens.phone("/learn#drill/rule")
    shows(page, "result")
    still = page.locator("canvas").evaluate(PIXELS)
    press(page, "Watch the play again")
    page.evaluate(RESTYLED)
    shows(page, "result")
    assert page.locator("canvas").evaluate(PIXELS) == still

    moving = screens.phone("/learn#drill/rule", motion=True)
    shows(moving, "result")
    ended = moving.locator("canvas").evaluate(PIXELS)
    again = f"""async (button) => {{
      button.click();
      await new Promise(requestAnimationFrame);
      return ({PIXELS})(document.querySelector("canvas"));
    }}"""
    assert moving.get_by_label("Watch the play again").evaluate(again) != ended
