"""Whole games of Snap Decisions, played by tapping."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import CANCEL, REPLAY, STEAL, SUPER_BOWL, Hand, deck, rulings
from tests.browser.lobby import close_sheets, host, join, menu, press, start
from tests.browser.screens import OUTAGE
from tests.browser.snap import call, expect_down, expect_scores, play_card, show, snap
from tests.support.server import SeededServer

NAMES = ("Mom", "Grandpa", "Player 3")


@pytest.fixture
def server(browser, tmp_path):
    """So slow that no countdown ends by itself."""
    with SeededServer(tmp_path, time_scale=100) as server:
        yield server


def holders(server, phones, card):
    hands = [Hand.of(server, phone).view["game"]["mine"]["hand"] for phone in phones]
    return [side for side, hand in enumerate(hands) if card in [h["card"]["name"] for h in hand]]


def let_it_stand(server, board, phone):
    """In place of the window's running out, which takes too long on this server."""
    if Hand.of(server, board).view["game"]["public"]["chain"]:
        Hand.of(server, phone).choose("decline")
    expect(board.locator(".showdown")).to_have_count(0)


def test_a_board_and_three_phones_play_through_a_steal_a_cancel_and_a_restart(screens, server):
    board, code = host(screens, "Snap Decisions", None)
    press(board, "Pick a real game")
    board.get_by_label("Season", exact=True).select_option("2014")
    board.locator(f"[data-game='{SUPER_BOWL}']").click()
    expect(board.get_by_role("dialog")).to_have_count(0)
    press(board, "House rules")
    board.get_by_role("button", name="12", exact=True).click()
    # All six cards are soon dealt, two to a side, so one side has a steal and another a cancel.
    cards = deck(3, Interception=STEAL, Juke=CANCEL).encode("utf-16")
    press(board, "Standard deck")
    board.get_by_label("Import a file").set_input_files(
        {"name": "deck.toml", "mimeType": "text/plain", "buffer": cards}
    )
    press(board, "Use this deck")
    expect(board.get_by_text("Own deck of 6")).to_be_visible()
    phones = mom, grandpa, _ = [join(screens, code, name) for name in NAMES]
    start(board)

    press(grandpa, "No snap")
    expect_down(mom, "Q1 14:57", "1st & 10")
    first, *later = rulings()
    for phone in phones:
        call(phone, first.offense, first.defense)
    snap(grandpa)
    show(grandpa, board, *phones)
    expect_scores(board, 2, 2, 2)
    expect(mom.get_by_label("Last play")).to_contain_text("You won 2 players, 1 action card")

    thief, victim = next(
        (thief, victim)
        for thief in holders(server, phones, "Interception")
        for victim in holders(server, phones, "Juke")
        if thief != victim
    )
    play_card(phones[thief], "Interception", NAMES[victim])
    expect(board.locator(".showdown")).to_contain_text(f"Interception on {NAMES[victim]}")
    for page in (board, phones[victim]):
        expect(page.get_by_label("Last play").locator(".verdict")).to_be_visible()
    press(phones[victim], "Cancel with Juke")
    expect(board.locator(".showdown")).to_contain_text(f"{NAMES[victim]} played Juke")
    let_it_stand(server, board, phones[thief])
    expect_scores(board, 2, 2, 2)

    thief = holders(server, phones, "Interception")[0]
    victim = (thief + 1) % 3
    play_card(phones[thief], "Interception", NAMES[victim])
    scores = [2 + (side == thief) - (side == victim) for side in range(3)]
    expect(phones[thief].locator(".showdown, .news").last).to_contain_text(
        re.compile("You played Interception|You took the")
    )
    let_it_stand(server, board, phones[victim])
    expect_scores(board, *scores)

    screens.allow(OUTAGE)
    call(mom, later[0].offense)
    server.kill()
    expect(mom.get_by_text("Reconnecting")).to_be_visible()
    mom.locator(f"[data-call={later[0].defense}]").click()
    server.start()
    for page in (board, *phones):
        expect(page.get_by_text("Reconnecting")).to_have_count(0)
        expect_scores(page, *scores)
    expect(board.locator("[data-side='0'] .call")).to_have_text(
        [later[0].offense, later[0].defense]
    )

    for ruling in later[:11]:
        call(mom, ruling.offense, ruling.defense)
        snap(mom)
        show(mom)
    expect(mom.get_by_role("heading", name="You win!")).to_be_visible()
    for page in (board, grandpa):
        expect(page.get_by_role("heading", name="Mom for the win!")).to_be_visible()
    expect(board.locator(".podium strong").first).to_have_text(str(scores[0] + 18))

    with mom.expect_download() as download:
        press(mom, "Download the record")
    assert json.loads(download.value.path().read_bytes())["names"] == list(NAMES)
    press(board, "Next game")
    expect(mom.get_by_role("heading", name="Game 2")).to_be_visible()
    expect_scores(mom, 0, 0, 0)


def test_phones_alone_play_to_a_winner_by_the_referees_buttons(screens, server):
    mom, code = host(screens, "Snap Decisions", "Mom")
    grandpa = join(screens, code, "Grandpa")
    Hand.of(server, mom).do("configure", options={"rules": {"pile_size": 4}})
    start(mom)

    def referee(*taps):
        snap(grandpa)
        expect(grandpa.locator(".prompt")).to_contain_text("The referee is ruling")
        for tap in taps:
            mom.get_by_label("Referee's buttons").get_by_role("button", name=tap).first.click()
        expect(grandpa.locator(".snap")).not_to_have_attribute("data-stage", "in_air")

    # The rule sheet's own example.
    call(mom, "pass", "stop")
    call(grandpa, "run", "contain")
    expect(mom.locator("[data-side='1'] .call")).to_have_text(["run", "contain"])
    referee("Pass", "Stop")
    expect_scores(grandpa, 2, 0)

    press(mom, "Referee")
    mom.get_by_role("button", name="Correct").click()
    press(mom, "Run")
    press(mom, "Stop")
    expect_scores(grandpa, 1, 1)
    expect(grandpa.get_by_label("Last play")).to_contain_text("Corrected")

    # Snap is tapped by mistake, and then the referee's thumb bounces on Run.
    snap(grandpa)
    mom.get_by_role("button", name="Run", exact=True).dblclick()
    expect(mom.get_by_text("Run: how did it end?")).to_be_visible()
    press(mom, "Stray tap")
    expect(grandpa.locator(".snap")).to_have_attribute("data-stage", "open")
    expect_scores(grandpa, 1, 1)

    referee("Punt", "It stands")
    expect(grandpa.get_by_role("button", name="Your action cards: 1")).to_be_visible()
    for _ in range(3):
        call(grandpa, "pass", "allow")
        referee("Pass", "Touchdown")
    expect(grandpa.get_by_role("heading", name="You win!")).to_be_visible()
    expect(mom.locator(".podium li")).to_have_text(["Grandpa7", "Mom1"])
    press(grandpa, "invite")
    expect(grandpa.get_by_alt_text("QR code to join")).to_be_visible()


def test_a_missed_tap_and_a_doubled_one_are_put_right(screens, server):
    table = Hand.host(server, **REPLAY)
    grandpa = table.invite("Grandpa").open(screens.phone)
    mom = table.open(screens.phone)
    start(mom)

    # Snap must not slide under a thumb that was on its way to No snap.
    place = grandpa.get_by_role("button", name="Snap", exact=True).bounding_box()
    press(mom, "No snap")
    expect_down(grandpa, "Q1 14:57", "1st & 10")
    assert grandpa.get_by_role("button", name="Snap", exact=True).bounding_box() == place

    # Both tap for one snap, one of them twice: it counts once.
    call(grandpa, "pass", "contain")
    mom.get_by_role("button", name="Snap", exact=True).dblclick()
    grandpa.locator(".snap-bar .big").click(force=True)
    show(mom, grandpa)
    expect_scores(grandpa, 0, 2)
    expect_down(grandpa, "Q1 14:15", "2nd & 8")

    # A second tap for that same play comes much later, and takes a play that is still to come.
    snap(grandpa)
    show(grandpa, mom)
    expect_down(grandpa, "Q1 13:47", "3rd & 2")
    press(mom, "Referee")
    mom.get_by_role("button", name="Back one").click()
    expect_down(grandpa, "Q1 14:15", "2nd & 8")

    # Nobody taps for the 2nd & 8, and the TV moves on.
    press(mom, "Referee")
    mom.get_by_role("button", name="Skip one").click()
    expect_down(grandpa, "Q1 13:47", "3rd & 2")
    call(mom, "pass", "allow")
    snap(mom)
    show(mom, grandpa)
    expect_scores(grandpa, 2, 2)
    expect_down(grandpa, "Q1 13:15", "1st & 10")

    press(mom, "Referee")
    mom.get_by_role("button", name="My TV shows").click()
    press(mom, "Q2")
    mom.get_by_label("Minutes").fill("13")
    mom.get_by_label("Seconds").fill("30")
    press(mom, "Go there")
    expect_down(grandpa, "Q2 13:30", "1st & 10")
    expect_scores(grandpa, 2, 2)


def test_the_coach_speaks_to_chosen_newcomers_alone(screens, server):
    table = Hand.host(server, **REPLAY)
    grandpa = table.invite("Grandpa").open(screens.phone)
    mom = table.open(screens.phone)
    start(mom)
    press(mom, "No snap")
    menu(mom, "Game settings")
    mom.get_by_role("button", name="Coach").click()
    mom.get_by_role("switch", name="Grandpa").click()
    expect(grandpa.locator("[data-call] .card-text")).to_have_text([re.compile(r"\d+%")] * 5)
    expect(grandpa.locator(".coach")).to_contain_text(Hand.of(server, grandpa).view["coach"]["why"])
    expect(mom.get_by_role("switch", name="Grandpa")).to_be_checked()
    expect(mom.locator(".calls")).not_to_contain_text("%")


# A quick key comes after Escape has hidden a sheet, and before the browser says that it has.
CLOSE_AND_TYPE = """(sheet, key) => {
  sheet.close();
  document.dispatchEvent(new KeyboardEvent("keydown", { key }));
}"""


def test_a_game_is_played_by_keyboard_alone(screens):
    page = screens.laptop()

    def reach(name):
        """Tab to a control, and press Enter."""
        target = page.get_by_role("button", name=re.compile(f"^{name}")).last
        expect(target).to_be_visible()
        for _ in range(40):
            if target.evaluate("(target) => target === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {name}")

    reach("Host a room of Snap")
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type("Mom\n")
    reach("Add a bot")
    reach("Rookie")
    expect(page.get_by_text("Rookie Bot")).to_be_visible()
    reach("Start the game")
    for name in ("Run", "Allow", "Snap$"):
        reach(name)
    expect(page.get_by_text("What was the play?")).to_be_visible()
    reach("Run$")
    reach("Allow")
    expect(page.get_by_role("log")).to_contain_text("You won 2 players")
    page.evaluate("document.activeElement.blur()")
    page.keyboard.type("pC")
    expect(page.locator(".strip .mine .call")).to_have_text(["pass", "contain"])
    reach("Menu")
    expect(page.get_by_role("dialog", name="Menu")).to_be_visible()
    page.keyboard.type("r")
    close_sheets(page)
    page.keyboard.type("s")
    expect(page.locator(".strip .mine .call")).to_have_text(["pass", "stop"])
    reach("Menu")
    page.get_by_role("dialog", name="Menu").evaluate(CLOSE_AND_TYPE, "a")
    expect(page.locator(".strip .mine .call")).to_have_text(["pass", "allow"])
    for name in ("Referee$", "Final whistle", "Blow the whistle"):
        reach(name)
    expect(page.locator(".winner")).to_contain_text("win")
