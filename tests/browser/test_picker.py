"""Choosing the football, with stand-ins for nflverse and ESPN."""

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import SUPER_BOWL, Hand
from tests.browser.lobby import press
from tests.support.client import PATIENCE
from tests.support.espn import StandIn
from tests.support.espn_rows import EVENT
from tests.support.seasons import Nflverse, rows
from tests.support.server import SeededServer


@pytest.fixture(scope="module")
def nflverse():
    with Nflverse() as stand_in:
        yield stand_in


@pytest.fixture(scope="module")
def espn():
    with StandIn() as espn:
        espn.telling.tell(20)
        yield espn


@pytest.fixture(scope="module")
def server(browser, nflverse, espn, tmp_path_factory):
    settings = {"nflverse_url": nflverse.url, "espn_url": espn.url, "offline": False}
    folder = tmp_path_factory.mktemp("picker")
    with SeededServer(
        folder, feed_timeout_seconds=PATIENCE, max_feed_bytes=10**6, **settings
    ) as server:
        yield server


@pytest.fixture
def mom(server):
    return Hand.host(server)


@pytest.fixture
def picker(screens, mom):
    phone = mom.open(screens.phone)
    press(phone, "Pick a real game")
    expect(phone.locator(".fixture").first).to_be_visible()
    return phone


def chosen(phone, mom):
    expect(phone.get_by_role("dialog")).to_have_count(0)
    return mom.view["options"]["source"]


def test_a_season_fails_then_downloads_with_its_progress_shown(picker, mom, nflverse, inspect):
    picker.get_by_label("Season", exact=True).select_option("2021")
    nflverse.fault = "cut"
    press(picker, "Get every 2021 game")
    expect(picker.locator(".notice.bad")).to_have_text(
        "The 2021 season could not be downloaded: the connection was lost. "
        "Check the internet connection, and try again."
    )
    nflverse.fault = None
    nflverse.go.clear()
    press(picker, "Get every 2021 game")
    expect(picker.get_by_role("progressbar")).to_be_visible()
    inspect(picker, "room/downloading", scrolls=True)
    press(picker, "Close")
    press(picker, "Pick a real game")
    expect(picker.get_by_role("progressbar")).to_be_visible()
    picker.get_by_label("Season", exact=True).select_option("2021")
    nflverse.go.set()
    expect(picker.locator(".fixture")).to_have_count(2)
    picker.locator("[data-game='2021_02_GB_CHI']").click()
    assert chosen(picker, mom)["game"] == "2021_02_GB_CHI"
    expect(picker.locator(".matchup b")).to_have_text(["GB", "CHI"])


def test_todays_games_are_listed_with_the_one_on_now_first(picker, mom, inspect):
    press(picker, "Live")
    expect(picker.locator(".fixture > small")).to_contain_text(["On now", "Starts", "Finished"])
    inspect(picker, "room/live", scrolls=True)
    picker.locator(".fixture").first.click()
    assert chosen(picker, mom) == {"type": "live", "game": EVENT, "league": "nfl"}


def test_a_rehearsal_is_chosen_from_the_games_on_hand(picker, mom):
    press(picker, "Rehearse")
    picker.get_by_label("Season", exact=True).select_option("2015")
    press(picker, "Earlier season")
    picker.locator(f"[data-game='{SUPER_BOWL}']").click()
    assert chosen(picker, mom)["type"] == "rehearsal"
    expect(picker.get_by_text("pretend TV")).to_be_visible()


def test_a_recent_super_bowl_is_one_tap_away(picker, mom, nflverse, inspect):
    nflverse.more = rows(game_id="2023_22_SF_KC", away_team="SF", home_team="KC", posteam="SF")
    inspect(picker, "room/super-bowls", scrolls=True)
    picker.locator(".fixture", has_text="Super Bowl LVIII").click()
    assert chosen(picker, mom)["game"] == "2023_22_SF_KC"


def test_games_of_every_season_are_found_by_team(picker, inspect):
    search = picker.get_by_label("Search by team")
    search.fill("eagles vs KC")
    expect(picker.locator(".fixture > small")).to_contain_text(["Bowl LIX", "Bowl LVII"])
    inspect(picker, "room/search", scrolls=True)
    search.fill("Seattle 2013")
    expect(picker.locator(".fixture")).to_have_count(3)
    search.fill("Narnia")
    expect(picker.get_by_text("No games found.")).to_be_visible()


def test_a_past_week_is_listed_and_a_failure_names_no_setting(picker, espn, inspect, screens):
    screens.allow("status of 400")
    press(picker, "Live")
    expect(picker.locator(".fixture")).to_have_count(3)
    picker.get_by_label("When").select_option("2023")
    expect(picker.locator(".fixture")).to_have_count(3)
    inspect(picker, "room/past-week", scrolls=True)
    espn.coming.append(b" " * 2 * 10**6)
    picker.get_by_label("Week", exact=True).select_option(label="Wild Card")
    expect(picker.locator(".notice.bad")).to_have_text(
        "ESPN's reply is over the limit of 1,000,000 bytes."
    )
    assert espn.requests[-1] == "/nfl/scoreboard?dates=2023&seasontype=3&week=1"
