"""A shared phone never shows one player's hand to another."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import chromium
from tests.browser.lobby import press
from tests.browser.quick_play import STILL, events, host_table, table_server
from tests.browser.thumbs import tap_late

HAND = ".qc-cards li"
RUNS = "[run]\n5 = 60\n"
RESTORED = """addEventListener("pageshow", ({ persisted }) => {
  if (persisted) window.restoredWith = document.querySelectorAll(".qc-cards li").length;
})"""


@pytest.fixture(scope="module")
def browser():
    with chromium(ignore_default_args=["--disable-back-forward-cache"]) as browser:
        yield browser


@pytest.fixture
def server(browser, tmp_path):
    with table_server(tmp_path, time_scale=STILL) as server:
        yield server


def shared(server, screens, deck, bots=0):
    """Mom wins the toss, and has the phone with her cards showing."""
    phone = host_table(server, deck=deck)
    phone.do("join", name="Grandpa")
    for _ in range(bots):
        phone.do("add_bot", bot="rookie")
    phone.do("start")
    page = phone.open(screens.phone)
    press(page, "I'm Mom")
    expect(page.locator(HAND)).to_have_count(3)
    return phone, page


def test_back_brings_the_page_back_covered(screens, server):
    screens.allow("WebSocket|Back-Forward")
    _, page = shared(server, screens, RUNS)
    page.evaluate(RESTORED)
    page.goto("/learn")
    page.evaluate("history.back()")
    page.wait_for_url(lambda url: "learn" not in url, wait_until="commit")
    # A page that the browser chose to load afresh has no such mark, and starts covered.
    assert page.evaluate("window.restoredWith ?? 0") == 0
    assert page.evaluate("document.querySelectorAll('.qc-cards li').length") == 0


def test_a_rematch_is_dealt_covered(screens, server):
    phone, page = shared(server, screens, RUNS)
    grandpa = phone.state["you"]["members"][1]
    phone.do("act", move={"type": "resign", "game": 1}, member=grandpa)
    press(page, "Rematch")
    expect(page.get_by_role("heading", name="Pass to")).to_be_visible()
    expect(page.locator(HAND)).to_have_count(0)


def test_a_hand_is_covered_while_the_bots_play(screens, server):
    _, page = shared(server, screens, RUNS, bots=2)
    press(page, "Deck:")
    page.locator("[data-move=discard]").first.click()
    press(page, "I'm Grandpa")
    press(page, "Deck:")
    page.locator("[data-move=discard]").first.click()
    expect(page.get_by_role("heading", name="Rookie Bot's turn")).to_be_visible()
    expect(page.locator(HAND)).to_have_count(0)


def test_the_flag_button_shows_no_hand_and_tells_nothing_and_a_late_tap_costs_no_card(
    screens, server
):
    screens.allow("WebSocket|net::ERR_")
    phone, page = shared(server, screens, "penalty = 1\n[run]\n5 = 199\n")
    held = phone.state["views"][1]["view"]["hand"]["cards"]
    assert all(one["card"]["kind"] == "run" for one in held)
    press(page, "Deck:")
    page.locator("[data-move=run]").first.click()
    flag = page.get_by_role("button", name="Grandpa: flag!")
    flag.click()
    expect(flag).to_have_attribute("aria-pressed", "true")
    expect(page.locator(HAND)).to_have_count(0)
    expect(page.get_by_role("alert")).to_be_empty()

    def the_beat_ends():
        server.settings["time_scale"] = 0.1
        server.restart()

    tap_late(flag, the_beat_ends)
    expect(page.get_by_role("button", name="I'm Mom")).to_be_visible()
    assert not events(phone, "discarded")
