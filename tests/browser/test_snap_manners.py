"""The football comes first at a Snap Decisions table, and nothing that it says is untrue."""

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import CANCEL, REPLAY, STEAL, Hand, deck, rulings
from tests.browser.lobby import close_sheets, menu, press
from tests.browser.thumbs import double_tap
from tests.support.server import SeededServer

FEELING = "() => { window.felt = []; navigator.vibrate = (pattern) => felt.push(pattern); }"


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    """So slow that no countdown ends by itself."""
    settings = {"time_scale": 100, "away_seconds": 3600, "max_messages_per_second": 200}
    with SeededServer(tmp_path_factory.mktemp("manners"), **settings) as server:
        yield server


def two_sides(server, **options):
    mom = Hand.host(server, **REPLAY | options)
    grandpa = mom.invite("Grandpa")
    mom.do("start")
    mom.control("no_snap")
    return mom, grandpa


def all_right(ruling, *hands):
    for hand in hands:
        hand.predict(ruling.offense, ruling.defense)
    hands[0].run_play()


def held(hand):
    return {each["card"]["name"] for each in hand.view["game"]["mine"]["hand"]}


def seated(screens, hand):
    page = hand.open(screens.phone)
    expect(page.locator(".calls")).to_be_visible()
    page.evaluate(FEELING)
    page.locator(".bug").click()
    return page


def test_right_and_wrong_are_felt_until_that_is_turned_off(screens, server):
    mom, _ = two_sides(server)
    page = seated(screens, mom)
    first, second, _, fourth = rulings()[:4]
    all_right(first, mom)
    mom.predict("run" if second.offense == "pass" else "pass")
    mom.run_play()
    mom.run_play()
    expect(page.locator(".bug")).to_contain_text("13:15")
    expect(page.get_by_label("Last play")).not_to_contain_text("No cards")
    assert page.evaluate("felt") == [[60, 70, 60], [300]]
    press(page, "Menu")
    page.get_by_role("switch", name="Buzz").click()
    all_right(fourth, mom)
    expect(page.locator(".payout.won")).to_be_visible()
    assert len(page.evaluate("felt")) == 2


def test_whoever_cannot_cancel_is_told_and_not_asked_and_pay_only_waits(screens, server):
    mom, grandpa = two_sides(server, deck=deck(Interception=STEAL))
    all_right(rulings()[0], mom, grandpa)
    page = seated(screens, mom)
    grandpa.choose("play_card", card="Interception", target=0)
    expect(page.locator(".showdown")).to_contain_text("Grandpa played Interception on you")
    expect(page.locator(".showdown button")).to_have_count(0)
    assert page.evaluate("felt") == [[120]]
    expect(page.locator(".ruling .narration")).to_be_visible()
    expect(page.locator(".stage")).to_be_visible()

    ruling = rulings()[1]
    mom.predict(ruling.offense, ruling.defense)
    mom.control("snap")
    expect(page.locator(".showdown")).to_have_count(0)
    mom.control("show")
    expect(page.locator(".payout")).to_have_text("Paid once the action card is settled")
    mom.choose("decline")
    expect(page.locator(".payout")).to_contain_text("You won 2 players")
    assert page.evaluate("felt") == [[120], [60, 70, 60]]


def test_every_answer_fits_and_letting_it_stand_gives_nothing_away(screens, server, inspect):
    cancels = dict.fromkeys(["Juke", "Stiff_Arm", "Hurdle", "Spin_Move"], CANCEL)
    cards = deck(Interception=STEAL, **cancels)
    mom, grandpa = two_sides(server, deck=cards, rules={"pile_size": 200})
    for ruling in rulings():
        all_right(ruling, mom, grandpa)
        if len(held(mom)) == 5 and "Interception" in held(grandpa):
            break
    page = seated(screens, mom)
    grandpa.choose("play_card", card="Interception", target=0)
    expect(page.locator(".answers button")).to_have_count(2)
    for answer in page.locator(".answers button").all():
        expect(answer).to_be_in_viewport(ratio=1)
    assert page.evaluate("felt") == [[120]]
    inspect(page, "snap/cancel")
    seen = grandpa.view
    double_tap(page.get_by_role("button", name="Let it stand"))
    expect(page.locator(".answers")).to_have_count(0)
    assert grandpa.view == seen


def test_card_news_waits_for_the_play_and_covers_nothing(screens, server):
    mom, grandpa = two_sides(server, deck=deck(Blitz=STEAL))
    all_right(rulings()[0], mom, grandpa)
    page = seated(screens, mom)
    grandpa.choose("play_card", card="Blitz", target=0)
    mom.control("snap")
    mom.choose("decline")
    expect(page.locator("[data-side='0'] .side-score")).to_have_text("1 card")
    assert page.locator(".news, .toasts p").count() == 0
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    mom.control("show")
    expect(page.locator(".snap")).to_have_attribute("data-stage", "open")
    assert page.locator(".news, .toasts p").count() == 0
    page.clock.resume()
    expect(page.locator(".prompt .news")).to_contain_text("You lost the")


def test_only_the_face_down_call_is_said_to_be_so_and_a_side_that_is_out_is_not_asked_to_call(
    screens, server
):
    mom = Hand.host(server, **REPLAY, rules={"pile_size": 3})
    grandpa, third = mom.invite("Grandpa"), mom.invite("Player 3")
    mom.do("start")
    first, second, *later = rulings()
    all_right(first, mom, grandpa)
    for hand in (mom, grandpa):
        hand.predict(second.offense)
    mom.run_play()
    expect(seated(screens, mom).locator(".notice.hot")).to_contain_text(
        "Your offense call goes face down"
    )
    mom.predict(later[0].offense)
    grandpa.predict(later[0].defense)
    mom.run_play()
    out = seated(screens, third)
    expect(out.locator(".notice.hot")).to_contain_text("Overtime")
    expect(out.locator(".prompt")).to_contain_text("Only the tied leaders play overtime.")


@pytest.mark.parametrize("company", [[], ["Grandpa"]], ids=["alone", "in company"])
def test_the_game_waits_for_a_sheet_only_when_nobody_else_would(screens, server, company):
    mom = Hand.host(server, **REPLAY, pace="timer")
    for name in company:
        mom.invite(name)
    mom.do("add_bot", bot="rookie")
    mom.do("start")
    page = seated(screens, mom)
    table = page.locator(".snap")
    menu(page, "Play by play")
    expect(page.get_by_role("dialog", name="Play by play")).to_be_visible()
    expect(table).to_have_attribute("data-stage", "open" if company else "paused")
    close_sheets(page)
    expect(table).to_have_attribute("data-stage", "open")

    press(page, "Pause")
    expect(table).to_have_attribute("data-stage", "paused")
    press(page, "Menu")
    press(page, "Close")
    press(page, "Menu")
    expect(table).to_have_attribute("data-stage", "paused")
    press(page, "Close")
    press(page, "Resume")
    expect(table).to_have_attribute("data-stage", "open")


def test_a_double_tap_on_a_ruling_makes_no_call_and_a_recap_outlasts_the_game(screens, server):
    mom = Hand.host(server)
    grandpa = mom.invite("Grandpa")
    mom.do("start")
    page = seated(screens, mom)
    mom.predict("run")
    double_tap(page.get_by_role("button", name="Snap", exact=True))
    double_tap(page.get_by_role("button", name="Run", exact=True))
    double_tap(page.get_by_role("button", name="Contain Short gain"))
    expect(page.locator(".payout.won")).to_be_visible()
    assert mom.view["game"]["mine"]["prediction"] == {"offense": None, "defense": None}

    mom.act("final_whistle")
    guest = grandpa.open(screens.phone)
    press(guest, "Recap")
    expect(guest.locator(".recap")).to_be_visible()
    mom.do("stop")
    expect(guest.locator(".lobby")).to_be_attached()
    expect(guest.locator(".recap")).to_be_visible()
