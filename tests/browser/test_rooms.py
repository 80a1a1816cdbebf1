"""Coming, going and coming back."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import CANCEL, REPLAY, STEAL, Hand, deck
from tests.browser.lobby import close_sheets, host, join, menu, press, start
from tests.browser.screens import FETCHED, LAN_NAME, OUTAGE
from tests.browser.snap import call, expect_scores, play_card, show, snap
from tests.browser.wifi import Wifi
from tests.support.server import SeededServer


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    """So slow that no countdown ends by itself."""
    with SeededServer(tmp_path_factory.mktemp("rooms"), time_scale=100) as server:
        yield server


def under_way(server, guest="Grandpa", **options):
    mom = Hand.host(server, **REPLAY, **options)
    grandpa = mom.invite(guest)
    mom.do("start")
    mom.control("no_snap")
    return mom, grandpa


def test_a_phone_with_no_secure_context_joins_by_code_and_plays(screens, server):
    mom = Hand.host(server, **REPLAY)
    phone = screens.phone(f"http://{LAN_NAME}:{server.port}/")
    assert not phone.evaluate("isSecureContext")
    phone.get_by_label("Room code").fill(mom.code.lower())
    press(phone, "Join", exact=True)
    join(screens, mom.code, "Grandpa", phone)
    mom.do("start")
    call(phone, "pass", "contain")
    phone.reload()
    expect(phone.locator("[data-call=pass]")).to_have_attribute("aria-pressed", "true")
    phone.goto(f"http://{LAN_NAME}:{server.port}/")
    phone.get_by_role("link", name=f"Rejoin {mom.code}").click()
    expect(phone.locator(".strip .mine")).to_contain_text("Grandpa")


def test_a_wrong_code_and_a_taken_name_are_explained(screens, server):
    screens.allow("404")
    mom = Hand.host(server)
    phone = screens.phone()
    phone.get_by_label("Room code").fill("1111")
    press(phone, "Join", exact=True)
    expect(phone.get_by_role("alert")).to_contain_text("room")
    phone.goto(f"/{mom.code}")
    phone.get_by_label("Your name").fill("mom")
    press(phone, "Join the game")
    expect(phone.get_by_role("dialog")).to_contain_text("Mom is already in this room")
    press(phone, "Choose another name")
    expect(phone.get_by_label("Your name")).to_have_value("mom")
    phone.get_by_label("Your name").fill("M" * 100)
    press(phone, "Join the game")
    expect(phone.get_by_role("alert")).to_have_text(re.compile(r"at most \d+ characters\.$"))
    for typed in ("    ", ".."):
        phone.goto("/")
        phone.get_by_label("Room code").fill(typed)
        press(phone, "Join", exact=True)
        expect(phone.get_by_role("alert")).to_contain_text("four letters")


@pytest.mark.parametrize("downloads", [0, 8])
def test_a_tap_made_while_the_wifi_is_silent_counts_when_it_returns(screens, server, downloads):
    screens.allow(OUTAGE)
    mom = Hand.host(server, **REPLAY)
    with Wifi(server) as wifi:
        phone = join(screens, mom.code, "Grandpa", screens.phone(f"{wifi.url}/{mom.code}"))
        mom.do("start")
        call(phone, "pass")
        wifi.down()
        for number in range(downloads):  # Each dies with the network, and keeps its connection.
            phone.evaluate(f"void fetch('/healthz?{number}')")
        phone.locator("[data-call=stop]").click()
        expect(phone.locator("[data-call=stop]")).to_have_attribute("aria-pressed", "true")
        expect(phone.get_by_text("Reconnecting")).to_be_visible()
        mom.predict("run")
        wifi.up()
        expect(phone.get_by_text("Reconnecting")).to_have_count(0)
        expect(phone.locator(".strip .call:not(.missing)")).to_have_text(["run", "pass", "stop"])
        phone.close()


def test_a_seat_moves_to_a_new_phone_once_the_host_allows_it(screens, server):
    mom, grandpa = under_way(server)
    grandpa.predict("pass", "contain")
    mom.run_play()
    hosts = mom.open(screens.phone)
    new = screens.phone(f"/{mom.code}")
    # A sheet makes the page under it inert, and the host must still be able to answer.
    press(hosts, "Menu")
    for answer in ("No", "Allow"):
        press(new, "Get my seat back")
        press(new, "Grandpa")
        expect(new.get_by_text("Waiting for the host")).to_be_visible()
        hosts.locator(".alert").get_by_role("button", name=answer).click()
        expect(new.get_by_text("Waiting for the host")).to_have_count(0)
    expect(new.get_by_role("button", name="Your action cards: 2")).to_be_visible()
    expect_scores(new, 0, 2)
    expect(grandpa.open(screens.phone).get_by_label("Your name")).to_be_visible()


def test_a_latecomer_watches_and_then_joins_a_team(screens, server):
    mom, _ = under_way(server)
    hosts = mom.open(screens.phone)
    late = join(screens, mom.code, "Neighbor")
    expect(late.locator(".watching")).to_be_visible()
    expect(late.locator(".calls")).to_have_count(0)
    press(late, "Join a team")
    late.get_by_label("Plays for").get_by_role("button", name="Grandpa").click()
    expect(hosts.locator(".alert")).to_contain_text("Let Neighbor join Grandpa?")
    hosts.locator(".alert").get_by_role("button", name="Allow").click()
    press(late, "Defense")
    expect(late.locator("[data-call=run]")).to_have_attribute("aria-disabled", "true")
    close_sheets(late)
    late.locator("[data-call=run]").click(force=True)
    expect(late.get_by_role("alert")).to_contain_text("Your teammates call the offense")
    bug = late.locator(".bug").bounding_box()
    assert late.get_by_role("alert").bounding_box()["y"] >= bug["y"] + bug["height"]
    call(late, "stop")
    expect(hosts.locator("[data-side='1']")).to_contain_text("stop")


def test_two_people_share_one_phone(screens, server):
    mom = Hand.host(server, **REPLAY, deck=deck(Interception=STEAL))
    phone = mom.open(screens.phone)
    press(phone, "People")
    phone.get_by_label("No phone?").fill("Grandpa")
    press(phone, "Add", exact=True)
    expect(phone.get_by_role("dialog")).to_have_count(0)
    start(phone)
    press(phone, "No snap")
    call(phone, "pass", "stop")
    press(phone, "pass to Grandpa")
    call(phone, "pass", "contain")
    snap(phone)
    show(phone)
    expect_scores(phone, 1, 2)
    play_card(phone, "Interception", "Mom")
    phone.locator(".showdown").get_by_role("button", name="Pass to Mom").click()
    expect(phone.locator(".showdown")).to_contain_text("Interception on you")
    decline = {"type": "choose", "snap": 0, "action": {"type": "decline"}}
    mom.do("act", move=decline, member=mom.state["you"]["members"][0])
    expect_scores(phone, 0, 3)


def test_the_host_makes_teams_locks_the_room_removes_someone_and_hands_over(screens, server):
    screens.allow("403")
    mom, code = host(screens, "Snap Decisions", "Mom")
    table = Hand.of(server, mom)
    grandpa, gone = [table.invite(name).open(screens.phone) for name in ("Grandpa", "Player 3")]
    for name in ("Player 4", "Player 5"):
        table.invite(name)
    expect(mom.get_by_role("button", name="Party mode")).to_be_visible()
    press(mom, "Make teams")
    mom.get_by_role("button", name="2 teams").click()
    expect(grandpa.locator(".seat:has(.jersey:not(.open))")).to_have_count(2)

    press(mom, "People")
    mom.get_by_role("switch", name="Lock the room").click()
    expect(mom.get_by_role("switch", name="Lock the room")).to_be_checked()
    expect(screens.phone(f"/{code}").get_by_text("Ask the host to unlock it")).to_be_visible()

    press(mom, "Player 3")
    press(mom, "Remove")
    press(mom, "Remove")
    expect(gone.get_by_text("Out of bounds")).to_be_visible()
    for button in ("Grandpa", "Make host", "Hand over"):
        press(mom, button)
    start(grandpa)
    menu(mom, "People")
    expect(mom.get_by_role("dialog", name="People")).to_be_visible()
    expect(mom.get_by_role("switch")).to_have_count(0)


def test_names_stay_text(screens, server):
    name = "<img src=x onerror=a()>&"
    cards = deck(**{"<b>Juke</b>": CANCEL})
    mom, guest = under_way(server, name, deck=cards)
    phone, board = guest.open(screens.phone), screens.board(f"/board/{mom.code}")
    guest.predict("pass", "contain")
    mom.run_play()
    expect(board.get_by_label("Last play")).to_contain_text(name)
    press(phone, "Your action cards")
    expect(phone.get_by_role("dialog")).to_contain_text("<b>Juke</b>")
    mom.act("final_whistle")
    expect(board.locator(".winner")).to_have_text(f"{name} for the win!")
    mom.do("stop")
    for page in (phone, board):
        expect(page.locator(".seat b").nth(1)).to_have_text(name)
        expect(page.locator("img:not(.qr)")).to_have_count(0)


def test_a_new_phone_fetches_70_kb_or_less_before_its_first_call(screens, server):
    mom = Hand.host(server, **REPLAY)
    phone = join(screens, mom.code, "Grandpa")
    mom.do("start")
    expect(phone.locator("[data-call=pass]")).to_be_enabled()
    assert 10_000 < phone.evaluate(FETCHED) <= 70_000
    call(phone, "pass")


def test_tapping_again_while_a_sheet_loads_opens_it_once(screens, server):
    phone, held = Hand.host(server).open(screens.phone), []
    phone.route("**/room/menu.js", lambda route: held.append(route))
    with phone.expect_request("**/room/menu.js"):
        press(phone, "Menu")
    press(phone, "Menu")
    held[0].continue_()
    expect(phone.get_by_role("dialog", name="Menu").last).to_be_visible()
    assert phone.locator("dialog").count() == 1
