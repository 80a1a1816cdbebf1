"""A family's season, from the screens."""

import csv
import re
import subprocess
import sys
from collections import Counter

import pytest
from playwright.sync_api import expect

from sideline.core.records import Record
from sideline.snap_decisions import SnapDecisions
from tests.browser.backstage import REPLAY, Hand, rulings
from tests.browser.lobby import close_sheets, join, menu, press
from tests.browser.screens import LAN_NAME, OUTAGE, check
from tests.support.client import call
from tests.support.seeded import dealing
from tests.support.server import Server

FIRST = rulings()[0]
RIGHT, HALF_RIGHT = (FIRST.offense, FIRST.defense), (FIRST.offense, "stop")


@pytest.fixture
def server(browser, tmp_path):
    settings = {"away_seconds": 3600, "max_messages_per_second": 200}
    with Server(tmp_path, launcher=dealing(1, days_ago=14), **settings) as server:
        yield server


def a_week_later(server, days_ago, *phones):
    # A page left open would reload itself, if the restart cut off code that it was loading.
    for phone in phones:
        phone.goto("about:blank")
    server.launcher = dealing(1, days_ago=days_ago)
    server.restart()


def one_snap(host, calls):
    host.do("configure", options=REPLAY)
    host.do("start")
    host.control("no_snap")
    for device, made in calls.items():
        device.predict(*made)
    host.run_play()
    host.act("final_whistle")


def arrive(server, page, name, address):
    """One tap, and no typing."""
    page.goto(address)
    press(page, "Play today")
    expect(page.locator(".seat.mine")).to_contain_text(name)
    return Hand.of(server, page)


def test_three_game_days_with_restarts_a_new_address_a_guest_and_a_correction(
    screens, server, inspect
):
    screens.allow(f"{OUTAGE}|status of 401")
    mom = Hand.host(server, rules={"length": "game"})
    grandpa = mom.invite("Grandpa")
    one_snap(mom, {mom: RIGHT, grandpa: HALF_RIGHT})
    hers, his = mom.open(screens.phone), grandpa.open(screens.phone)
    menu(hers, "Play for a league")
    hers.get_by_label("Name of a new league").fill("=1+1 <b>Sundays</b>")
    inspect(hers, "league/founding", scrolls=True)
    press(hers, "Start the league")
    his.wait_for_function("() => localStorage['sideline.leagues']")
    rooms = [mom]

    a_week_later(server, 7, hers, his)
    mom, grandpa = arrive(server, hers, "Mom", "/"), arrive(server, his, "Grandpa", "/")
    assert mom.code == grandpa.code != rooms[0].code
    assert mom.view["options"]["rules"]["length"] == "game"
    one_snap(mom, {mom: RIGHT, grandpa: ("run", "stop")})
    snap = mom.view["football"]["recent"][0]["snap"]
    mom.act("correct", snap=snap, verdict={"attempt": "run", "ending": "stop"})
    rooms.append(mom)

    # At a new address no browser has a token, and Grandpa has a new phone besides.
    a_week_later(server, 0, hers, his)
    address = f"http://{LAN_NAME}:{server.port}"
    flags = ["--data", server.settings["data"], "--public-url", address]
    printed = subprocess.check_output([sys.executable, "-m", "sideline", "rescue", *flags])
    link = re.search(r"http\S+", printed.decode())[0]
    hers.goto(link)
    inspect(hers, "league/rescue")
    press(hers, "Use it")
    expect(hers.get_by_role("heading", name="=1+1 <b>Sundays</b>")).to_be_visible()
    league = hers.url
    mom = arrive(server, hers, "Mom", address)
    his = screens.phone(link)
    press(his, "Use it")
    expect(his.get_by_text("That link has been used")).to_be_visible()
    his.goto(f"{league}/room")
    his.get_by_role("link", name="Pick your name").click()
    expect(his.get_by_text("Who are you?")).to_be_visible()
    inspect(his, "league/door", scrolls=True)
    press(his, "Grandpa")
    hers.locator(".alert").get_by_role("button", name="Let in").click()
    press(his, "Play today")
    expect(his.locator(".seat.mine")).to_contain_text("Grandpa")
    grandpa = Hand.of(server, his)
    visitor = Hand.of(server, join(screens, mom.code, "Pops", screens.phone(f"{league}/room")))
    one_snap(mom, {visitor: RIGHT, mom: HALF_RIGHT})
    mom.do("stop")
    mom.do("remove", member=visitor.state["you"]["members"][0])
    one_snap(mom, {grandpa: RIGHT, mom: HALF_RIGHT})
    menu(hers, "Finished games")
    expect(hers.locator(".past-game")).to_have_count(2)
    inspect(hers, "league/room-games", scrolls=True)
    rooms.append(mom)

    hers.goto(league)
    press(hers, "Manage the league")
    inspect(hers, "league/managing", scrolls=True)
    press(hers, "Pops")
    inspect(hers, "league/merging", scrolls=True)
    press(hers, "Merge into Grandpa")
    press(hers, "Merge", exact=True)
    expect(hers.get_by_role("button", name="Pops")).to_have_count(0)
    with hers.expect_download() as saved:
        press(hers, "Export")
    close_sheets(hers)

    games, wins, cards = Counter(), Counter(), Counter()
    for room, count in zip(rooms, (1, 1, 2), strict=True):
        for number in range(1, count + 1):
            path = f"/api/rooms/{room.code}/record?game={number}"
            record = Record.from_json(call(server, "GET", path, room.token).content)
            outcome = SnapDecisions.replay(record).outcome
            sides = zip(record.names, outcome.scores, strict=True)
            best = {name.replace("Pops", "Grandpa"): n for name, n in sorted(sides, key=_score)}
            games.update(best.keys())
            cards.update(best)
            wins.update(record.names[side].replace("Pops", "Grandpa") for side in outcome.winners)
    assert wins == {"Mom": 1, "Grandpa": 3}
    expect(hers.locator(".ranks li")).to_have_text(
        [
            re.compile(f"{name}{games[name]} played · {cards[name]} cards.*{won}wins?$")
            for name, won in wins.most_common()
        ]
    )
    with saved.value.path().open(encoding="utf-8-sig", newline="") as file:
        assert Counter(row["player"] for row in csv.DictReader(file) if row["won"] == "1") == wins

    inspect(hers, "league/standings", scrolls=True)
    stored = {
        "origins": [o for o in hers.context.storage_state()["origins"] if LAN_NAME in o["origin"]]
    }
    tv = screens.board(league, storage_state=stored)
    expect(tv.locator(".ranks li")).to_have_count(2)
    check(tv, "league/tv")
    hers.locator(".ranks button", has_text="Mom").click()
    expect(hers.locator(".weeks li")).to_have_count(3)
    expect(hers.get_by_role("dialog")).to_contain_text("Against Grandpa1–3")
    expect(hers.get_by_role("link", name="Practice")).to_have_attribute(
        "href", "/learn#drill/call/first"
    )
    inspect(hers, "league/player", scrolls=True)
    close_sheets(hers)
    hers.get_by_label("Game day").get_by_role("button").last.click()
    expect(hers.locator(".past-game")).to_have_count(1)
    expect(hers.locator(".ranks small", has_text="played")).to_have_text(
        ["1 played · 2 cards", "1 played · 1 card"]
    )
    hers.reload()
    held = []
    hers.route("**/recap", lambda route: held.append(route))
    with hers.expect_request("**/recap"):
        press(hers, "Recap of game 1")
    expect(hers.locator(".past-game .spinner")).to_be_visible()
    held[0].continue_()
    expect(hers.get_by_role("dialog", name="Recap")).to_contain_text("Grandpa")
    expect(hers.locator(".past-game .spinner")).to_have_count(0)
    check(hers, "league/recap", scrolls=True)


def test_a_request_outlives_a_reload_and_open_pages_learn_of_a_removal_and_a_deletion(
    screens, server
):
    screens.allow("status of 40[14]")
    mom = Hand.host(server, rules={"length": "game"})
    one_snap(mom, {mom: RIGHT, mom.invite("Grandpa"): HALF_RIGHT})
    hers = mom.open(screens.phone)
    menu(hers, "Play for a league")
    hers.get_by_label("Name of a new league").fill("Thanksgiving Cup")
    press(hers, "Start the league")
    hers.wait_for_function("() => localStorage['sideline.leagues']")
    league = "/league/" + mom.state["room"]["league"]["id"]
    hers.goto(league)
    his, knock = screens.phone(league), hers.locator(".alert")
    press(his, "Mom")
    expect(knock).to_contain_text("Is Mom here")
    press(his, "Never mind")
    expect(knock).to_have_count(0)
    press(his, "Grandpa")
    expect(his.get_by_text("Waiting for a member")).to_be_visible()
    his.reload()
    knock.get_by_role("button", name="Let in").click()
    expect(his.locator(".ranks .you")).to_contain_text("Grandpa")

    press(hers, "Manage the league")
    press(hers, "Mom", exact=True)
    expect(hers.get_by_role("button", name="Remove from")).to_have_count(0)
    press(hers, "Merge into Grandpa")
    expect(hers.get_by_text("played against each other")).to_be_visible()
    close_sheets(hers)
    press(hers, "Manage the league")
    press(hers, "Grandpa", exact=True)
    press(hers, "Remove from")
    press(hers, "Remove", exact=True)
    expect(his.get_by_text("no longer in the league")).to_be_visible()

    press(his, "Mom")
    expect(knock).to_be_visible()
    knock.get_by_role("button", name="No").click()
    expect(his.get_by_text("That wasn't allowed")).to_be_visible()
    press(hers, "Delete the league")
    press(hers, "Delete", exact=True)
    hers.wait_for_url("/")
    his.goto(f"{league}/room")
    expect(his.get_by_role("alert").first).to_contain_text("no such league")
    his.goto(f"/{mom.code}/mistyped")
    expect(his).to_have_url("/")


def _score(side):
    return side[1]
