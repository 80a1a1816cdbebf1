"""Playing Snap Decisions on a screen, as people do."""

import re

from playwright.sync_api import expect

from tests.browser.lobby import press


def call(page, *calls):
    """Tap prediction cards, and wait until the table has them."""
    for name in filter(None, calls):
        page.locator(f"[data-call={name}]").click()
        expect(page.locator(".strip .mine .side-calls")).to_contain_text(name)


def snap(page):
    press(page, "Snap", exact=True)
    expect(page.locator(".snap")).to_have_attribute("data-stage", "in_air")


def show(page, *others):
    """Tap Show, and wait until every page has the result."""
    press(page, "Show", exact=True)
    for each in (page, *others):
        expect(each.locator(".snap")).not_to_have_attribute("data-stage", "in_air")


def play_card(page, card, target):
    press(page, "Your action cards")
    page.get_by_role("dialog").get_by_role("button", name=card).click()
    page.get_by_role("button", name=f"Play on {target}").click()


def expect_scores(page, *scores):
    said = ["1 card" if score == 1 else f"{score} cards" for score in scores]
    expect(page.locator("main .side-score")).to_have_text(said)


def expect_down(page, clock, down):
    expect(page.locator(".bug")).to_contain_text(re.compile(f"{clock}.*{down}"))
