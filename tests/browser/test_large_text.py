"""At 200% text, what a small phone must show without scrolling."""

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import MID_DRIVE, REPLAY, Hand, deck
from tests.browser.lobby import press
from tests.browser.screens import size_text
from tests.support.server import SeededServer

UNCOVERED = """(part) => {
  const { left, right, top, bottom } = part.getBoundingClientRect();
  const hit = (y) => part.contains(document.elementFromPoint((left + right) / 2, y));
  return hit(top + 2) && hit(bottom - 2);
}"""


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    """So slow that no countdown ends by itself."""
    with SeededServer(
        tmp_path_factory.mktemp("large"), time_scale=100, away_seconds=3600
    ) as server:
        yield server


def with_large_text(hand, screens):
    page = hand.open(screens.phone)
    size_text(page.context.new_cdp_session(page), 200)
    expect(page.locator("html")).to_have_css("font-size", "32px")
    return page


def expect_in_sight(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)
        part.page.wait_for_function(UNCOVERED, arg=part.element_handle())


def test_a_plays_verdict_is_in_sight_with_the_calls(screens, server):
    mom = Hand.host(server, **MID_DRIVE)
    grandpa = mom.invite("Grandpa")
    mom.do("start")
    grandpa.predict("run", "stop")
    mom.run_play()
    page = with_large_text(grandpa, screens)
    expect_in_sight(*map(page.locator, (".verdict", ".payout", "[data-call=allow]")))


def test_a_text_card_is_played_and_settled_without_scrolling(screens, server):
    text = "Name the quarterback, or hand me a player."
    quiz = deck(Pop_Quiz=f'effect = "text"\ntarget = "none"\ntext = "{text}"')
    mom = Hand.host(server, **REPLAY, deck=quiz)
    mom.invite("Grandpa")
    mom.do("start")
    mom.control("no_snap")
    page = with_large_text(mom, screens)
    press(page, "Your action cards: 1")
    press(page, "Pop Quiz")
    expect_in_sight(page.get_by_role("button", name="Play it"))
    press(page, "Play it")
    expect_in_sight(page.get_by_role("button", name="Settle", exact=True))
