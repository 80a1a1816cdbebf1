"""Nobody gets stuck, and nobody loses a seat without a word."""

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import REPLAY, Hand
from tests.browser.lobby import close_sheets, menu, press
from tests.browser.snap import call
from tests.browser.thumbs import double_tap
from tests.support.server import SeededServer


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    with SeededServer(
        tmp_path_factory.mktemp("people"), time_scale=100, away_seconds=3600
    ) as server:
        yield server


@pytest.fixture
def mom(server):
    return Hand.host(server, **REPLAY)


def member(device, name):
    return next(one for one in device.state["room"]["members"] if one["name"] == name)


def at_the_table(device, screens):
    page = device.open(screens.phone)
    expect(page.get_by_role("button", name="Menu")).to_be_visible()
    while not device.state["you"]["asked_first"]:
        page.wait_for_timeout(20)
    return page


def test_a_host_who_leaves_leaves_a_host_behind(screens, mom):
    grandpa = mom.invite("Grandpa")
    mom.do("start")
    page = at_the_table(mom, screens)
    menu(page, "People")
    for name in ("Mom", "Leave the room"):
        press(page, name)
    expect(page.get_by_role("dialog").last).to_contain_text("Grandpa becomes the host")
    press(page, "Leave", exact=True)
    expect(page.get_by_label("Room code")).to_be_visible()
    assert grandpa.state["you"]["host"]
    assert "no_snap" in grandpa.view["controls"]


def test_two_people_on_a_dead_phone_both_get_back(screens, mom):
    dead = mom.invite("Grandpa")
    dead.do("join", name="Grandma")
    mom.do("start")
    hosts, new = at_the_table(mom, screens), screens.phone(f"/{mom.code}")
    new.get_by_label("Your name").fill(" grandpa")
    press(new, "Join the game")
    press(new, "That's me")
    press(hosts, "No", exact=True)
    expect(new.get_by_role("alert")).to_contain_text("That wasn't allowed")
    press(new, "Join the game")
    press(new, "That's me")
    press(hosts, "Allow", exact=True)
    menu(new, "People")
    press(new, "Move someone to this phone")
    press(new, "Grandma")
    expect(hosts.locator(".alert")).to_contain_text("Move Grandma to Grandpa's phone?")
    hosts.locator(".alert").get_by_role("button", name="Allow").click()

    press(new, "pass to Grandma")
    call(new, "run")
    new.reload()
    expect(new.locator(".holder")).to_have_text("Grandma")
    assert dead.state["you"]["members"] == []


def test_the_host_cannot_take_a_player_who_is_here_unless_they_agree(screens, mom):
    grandpa, dad = mom.invite("Grandpa"), mom.invite("Dad")
    mom.do("start")
    his, other = at_the_table(grandpa, screens), at_the_table(dad, screens)
    for answer, kept in (("No", 1), ("Allow", 0)):
        mom.do("take_over", member=member(mom, "Grandpa")["id"])
        expect(his.locator(".alert")).to_contain_text("Move Grandpa to Mom's phone?")
        his.locator(".alert").get_by_role("button", name=answer).click()
        expect(his.locator(".alert")).to_have_count(0)
        assert len(grandpa.state["you"]["members"]) == kept
    expect(other.get_by_role("alert")).to_contain_text("Grandpa has moved to the host's screen")


def test_a_double_tap_on_allow_approves_one_request(screens, server, mom):
    mom.invite("Grandpa")
    hosts = at_the_table(mom, screens)
    for name in ("Grandpa", "Mom"):
        spare = mom.invite(f"Not {name}", watch=True)
        spare.do("take_over", member=member(mom, name)["id"])
    double_tap(hosts.locator(".alert").get_by_role("button", name="Allow"))
    expect(hosts.locator(".alert")).to_contain_text("Move Mom")
    assert len(mom.state["room"]["requests"]) == 1


def test_giving_up_a_seat_in_mid_game_is_asked_about_first(screens, mom):
    grandpa = mom.invite("Grandpa")
    mom.do("start")
    page = at_the_table(grandpa, screens)
    menu(page, "People")
    for name in ("Grandpa", "Watch"):
        press(page, name)
    expect(page.get_by_role("dialog").last).to_contain_text("A bot will play Grandpa's cards")
    assert member(mom, "Grandpa")["seat"] == 1
    press(page, "Just watch")
    close_sheets(page)
    expect(page.locator(".watching")).to_be_visible()
