"""Playing alone: Play now, the ladder and the daily challenge."""

import json
import re
from datetime import date

import pytest
from playwright.sync_api import expect

from sideline.football.openings import openings
from sideline.learn.daily import daily
from tests.browser.backstage import Hand
from tests.browser.lobby import close_sheets, menu, press
from tests.browser.snap import call
from tests.support.server import SeededServer

DRIVES = [opening for opening in openings() if opening.kind == "drive"]


@pytest.fixture
def server(browser, tmp_path):
    with SeededServer(tmp_path, time_scale=100, max_messages_per_second=200) as server:
        yield server


def remember(page, name, value):
    page.evaluate(
        "(kept) => localStorage.setItem(...kept)", [f"sideline.{name}", json.dumps(value)]
    )


def test_play_now_starts_at_a_finish_not_yet_seen_and_is_remembered(screens, server, inspect):
    page, unseen = screens.phone(), DRIVES[-1]
    remember(page, "openings", [one.id for one in openings() if one != unseen])
    press(page, "Play Snap Decisions now")
    expect(page.get_by_label("Last play")).to_contain_text(unseen.intro)
    inspect(page, "solo/opening")
    solo = Hand.of(server, page)
    assert [seat["bot"] for seat in solo.state["room"]["seats"]] == [None, "rookie", "rookie"]
    press(page, "How to play")
    expect(page.get_by_role("dialog")).to_contain_text(
        re.compile("every 15 seconds.*never run out")
    )
    close_sheets(page)

    solo.do("configure", options={"reveal_seconds": 0})
    while solo.state["room"]["phase"] == "playing":
        solo.predict("pass", "allow")
        solo.control("snap")
    expect(page.locator(".bug")).to_contain_text("End")
    inspect(page, "solo/over")
    page.wait_for_function(
        "localStorage['sideline.ladder.snap-decisions']?.match(/\"calls\":[1-9]/)"
    )
    page.reload()
    press(page, "Play another")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("Won 1 of 1.*Right calls: "))
    inspect(page, "solo/ladder", scrolls=True)
    page.goto("/")
    expect(page.get_by_label("Play Snap Decisions now")).to_contain_text("Against Pro")
    inspect(page, "solo/home", scrolls=True)
    press(page, "Play Snap Decisions now")
    call(page, "run")
    assert Hand.of(server, page).view["options"]["source"] != solo.view["options"]["source"]


def test_a_loss_ends_a_streak_and_the_ladder_stays_where_it_was(screens, server):
    page = screens.phone()
    remember(
        page, "ladder.quick-count", {"rungs": [{"won": 2, "played": 2}], "streak": 2, "best": 2}
    )
    page.reload()
    press(page, "Play Quick Count now")
    expect(page.locator(".qc")).to_contain_text("Pro Bot")
    menu(page, "Resign")
    press(page, "Resign")
    press(page, "Your ladder")
    expect(page.get_by_role("dialog")).to_contain_text(
        re.compile("Won 2 of 2.*Won 0 of 1Next.*Best streak: 2 wins")
    )


def test_the_daily_challenge_survives_a_reload_and_gives_a_line_to_share(screens, inspect):
    page = screens.phone()
    page.clock.set_fixed_time("2026-03-01T12:00:00")
    page.get_by_role("link", name="Daily challenge").click()
    snaps = daily(date(2026, 3, 1))
    for number, snap in enumerate(snaps):
        expect(page.locator(".caption")).to_contain_text(snap.down)
        for half in ("Run", "Stop"):
            page.get_by_role("button", name=half).first.press("Enter")
        page.get_by_role("button", name="Snap", exact=True).press("Enter")
        expect(page.locator(".verdict")).to_be_visible()
        if number == 0:
            inspect(page, "solo/daily", scrolls=True)
            page.reload()
        else:
            page.locator(".learn-foot .primary").press("Enter")
    mine = sum((snap.offense == "run") + (snap.defense == "stop") for snap in snaps)
    shared = re.compile(rf"^Sideline 2026-03-01: me {mine}, the coach \d+ [⬛🟨🟩]+$")
    expect(page.get_by_label("to share")).to_have_value(shared)
    inspect(page, "solo/daily-done")
    page.goto("/")
    expect(page.get_by_role("link", name="Daily challenge")).to_contain_text(f"You {mine},")


def test_how_to_play_and_the_glossary_follow_the_tables_rules(screens, server):
    mom = Hand.host(server, rules={"sack_is_pass": True, "beginners": [0]}, answer_seconds=30)
    mom.invite("Grandpa")
    mom.do("start")
    page = mom.open(screens.phone)
    expect(page.locator("[data-call]")).to_have_count(2)
    press(page, "How to play")
    expect(page.get_by_role("dialog")).to_contain_text(
        re.compile("the referee says.*A sack is a pass.*A beginner.*30 seconds")
    )
    close_sheets(page)
    menu(page, "Glossary")
    page.get_by_role("searchbox").fill("sack")
    expect(page.get_by_role("dialog").last).to_contain_text("by this table's house rule, a pass")
