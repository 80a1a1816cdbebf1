"""Single moments at a Quick Count table."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import Hand
from tests.browser.lobby import add_bot, close_sheets, host, menu, press, start
from tests.browser.quick_play import (
    STILL,
    against_a_bot,
    events,
    host_table,
    play,
    table_server,
    watch,
)

BOMBS = "[pass]\n100 = 100\n[catch]\n100 = 100\n"
FLAGS = "penalty = 100\n[run]\n100 = 100\n"
# A toast fades, so it is read in the same breath as the tap.
TOLD_ON_A_TAP = "(card) => (card.click(), document.querySelector('[role=alert]').textContent)"
STOPPED = pytest.mark.parametrize("server", [{"time_scale": STILL}], indirect=True, ids=["still"])


@pytest.fixture
def server(browser, tmp_path, request):
    with table_server(tmp_path, **getattr(request, "param", {})) as server:
        yield server


def test_a_pasted_deck_is_played_and_a_touchdown_in_hand_is_not_thrown_away(
    screens, server, inspect
):
    screens.allow("status of 4")
    page, _ = host(screens, "Quick Count", "Mom")
    add_bot(page)
    inspect(page, "quick-lobby", scrolls=True)
    press(page, "House rules")
    page.get_by_role("switch", name="A score ends the turn").click()
    inspect(page, "quick-house-rules", scrolls=True)
    press(page, "Standard deck")
    press(page, "Paste text")
    deck = page.get_by_label("The text of a deck file")
    deck.fill("[run\n5 = 40")
    press(page, "Read it")
    expect(page.locator(".deck-mistake")).to_contain_text("not valid TOML")
    expect(deck).to_have_value("[run\n5 = 40")
    inspect(page, "quick-deck", scrolls=True)
    deck.fill(BOMBS)
    press(page, "Read it")
    press(page, "Use this deck")
    expect(page.get_by_text("Own deck of 200")).to_be_visible()
    expect(page.get_by_text("A score ends the turn")).to_be_visible()
    start(page)

    play(page, until="[data-move=pass]")
    score = page.locator(".bug strong").first
    expect(score).to_have_text("0")
    page.locator("[data-move=discard]").first.click()
    expect(page.get_by_role("dialog", name="You have a touchdown in hand")).to_be_visible()
    inspect(page, "quick-touchdown-in-hand")
    close_sheets(page)
    page.get_by_role("button", name="Score!: 100-yard catch").first.click()
    expect(score).to_have_text("7")
    expect(page.get_by_role("list", name="The drive of Mom").get_by_role("img")).to_have_count(2)

    play(page, until=".qc:not(:has([data-chosen])) [data-move=pass]")
    page.locator("[data-move=discard]").first.click()
    mom = Hand.of(server, page)
    discards = len(events(mom, "discarded", seat=0))
    press(page, "Discard anyway")
    watch(page, lambda: len(events(mom, "discarded", seat=0)) > discards)
    menu(page, "Play by play")
    expect(page.get_by_role("dialog")).to_contain_text("Mom discards")
    expect(page.get_by_role("dialog").get_by_role("table", name="by quarter")).to_be_visible()
    inspect(page, "quick-plays")


def test_the_penalty_card_is_thrown_by_hand_or_armed_in_advance(screens, server, inspect):
    mom, page = against_a_bot(server, screens.phone, deck=FLAGS)
    flags = partial(events, mom, "flagged", seat=0)
    play(page, until=".qc-buttons [data-move=flag]")
    expect(page.get_by_role("heading", name="Flag that touchdown?")).to_be_visible()
    inspect(page, "quick-flag")
    press(page, "Throw the flag")
    menu(page, "Play by play")
    expect(page.get_by_role("dialog", name="Play by play")).to_contain_text("Flag! Mom cancels")
    close_sheets(page)
    assert len(flags()) == 1

    play(page, until=".qc:has([data-move=pick]) [data-tag=Arm]")
    page.get_by_role("button", name="Arm: penalty").first.click()
    page.get_by_role("switch", name="On their next score").click()
    expect(page.get_by_role("switch", name="On their next score")).to_be_checked()
    inspect(page, "quick-arm")
    close_sheets(page)
    expect(page.locator("[data-tag=Armed]").first).to_be_visible()
    # Halftime takes the card away, and with it the arming.
    while len(flags()) == 1:
        play(page, until=".qc:not(:has([data-tag=Armed]))")
        if len(flags()) == 1:
            play(page, until=".qc:has([data-move=pick]) [data-tag=Arm]")
            mom.act("arm", score=True)
            expect(page.locator("[data-tag=Armed]").first).to_be_visible()
    assert flags()[1]["play"]["points"] == 7


@STOPPED
def test_the_waiting_partner_is_asked_to_call_and_the_others_are_told(screens, server, inspect):
    mom = host_table(server, rules={"pick_it_up": True})
    seats = [mom, *(mom.invite(name) for name in ("Grandpa", "Dad", "Grandma"))]
    mom.do("start")
    turn = mom.view["scene"]["turn"]
    caller = seats[(turn + 2) % 4].open(screens.phone)
    expect(caller.get_by_role("timer")).to_be_visible()
    inspect(caller, "quick-call")
    beat = mom.view["pace"]["beat"]
    assert beat["ends_at"] - beat["opened"] == 8000

    active = seats[turn].open(screens.phone)
    expect(active.get_by_role("region", name="Now")).to_contain_text("may call for the")
    card = active.locator(".qc-cards button[aria-disabled]").first
    assert card.evaluate(TOLD_ON_A_TAP) == "Just a moment."
    watcher = mom.invite("Player 5", watch=True).open(screens.phone)
    expect(watcher.get_by_role("region", name="Drives")).to_be_visible()
    expect(watcher.locator(".qc-cards")).to_have_count(0)
    inspect(watcher, "quick-watching")

    top = mom.view["scene"]["top"]
    press(caller, "Pick it up!")
    taken = active.locator(".qc-cards li:has-text('From pile')")
    expect(taken).to_contain_text(top["kind"].replace("_", " "))
    press(watcher, "Ask for a seat")
    press(watcher, "A seat next game")
    expect(watcher.get_by_role("button", name="A seat next game", pressed=True)).to_be_visible()
    assert mom.state["room"]["members"][-1]["waiting"]


@STOPPED
def test_on_a_shared_phone_a_partner_calls_without_seeing_a_hand(screens, server, inspect):
    phone = host_table(server, rules={"pick_it_up": True})
    for name in ("Grandpa", "Dad", "Grandma"):
        phone.do("join", name=name)
    phone.do("start")
    page = phone.open(screens.phone)
    caller = (phone.view["scene"]["turn"] + 2) % 4
    expect(page.get_by_role("button", name="No call")).to_be_visible()
    inspect(page, "quick-shared-call")
    press(page, f"{('Mom', 'Grandpa', 'Dad', 'Grandma')[caller]}: pick it up!")
    expect(page.get_by_role("button", name="show my cards")).to_be_visible()
    expect(page.locator(".qc-cards li")).to_have_count(0)
    assert events(phone, "called", seat=caller)


@pytest.mark.parametrize("server", [{"away_seconds": 4}], indirect=True, ids=["soon-away"])
def test_a_bot_stands_in_for_someone_away_and_finishes_a_turn_that_runs_out(
    screens, server, inspect
):
    mom = host_table(server)
    grandpa = mom.invite("Grandpa")
    mom.do("start")
    page, other = mom.open(screens.phone), grandpa.open(screens.phone)
    expect(other.locator(".qc")).to_be_visible()
    other.close()
    plate = page.locator("[data-seat='1']")
    expect(plate).to_contain_text("away")
    play(page, until="[data-lane='1'] li")
    grandpa.open(screens.phone)
    expect(plate).not_to_contain_text("away")

    discards = len(events(mom, "discarded", seat=0))
    menu(page, "Pace")
    inspect(page, "quick-pace")
    page.get_by_role("group", name="Turn timer").get_by_role("button", name="60 s").click()
    close_sheets(page)
    expect(page.get_by_role("timer")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("Your time ran out")
    watch(page, lambda: len(events(mom, "discarded", seat=0)) > discards)


def test_tips_and_the_penalty_sheet_keep_to_the_house_rules(screens, server):
    deck = "penalty = 100\n[run]\n5 = 100\n"
    mom, page = against_a_bot(server, screens.phone, deck=deck, rules={"must_play": True})
    play(page, until=".qc:has([data-move=pick]) [data-tag=Arm]")
    page.get_by_role("button", name="Arm: penalty").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("pick from the deck or the pile first")
    close_sheets(page)
    play(page, until="[data-move=run]")
    expect(page.locator(".qc-tip")).to_contain_text("You must play it before you discard")

    mom.do("stop")
    mom.do("configure", options={"rules": {"immediate_penalty_only": True}})
    mom.do("start")
    play(page, until=".qc:has([data-move=pick]) [data-tag=Arm]")
    page.get_by_role("button", name="Arm: penalty").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("as it is made")
    expect(page.get_by_role("dialog")).not_to_contain_text("pile first")


def test_a_drives_first_cards_stay_out_of_the_end_zone(screens, server):
    _, page = against_a_bot(server, screens.phone, deck="[run]\n5 = 40\n")
    play(page, until="[data-lane='0'] li")
    on_top = page.locator("[data-lane='0']").evaluate("""(lane) => {
      const { x, y, height } = lane.getBoundingClientRect();
      return [x - 4, x + 4].map((x) => lane.contains(document.elementFromPoint(x, y + height / 2)));
    }""")
    assert on_top == [False, True]


def test_a_phones_first_load_is_60_kb_or_less(screens, server):
    mom = host_table(server)
    mom.do("add_bot", bot="rookie")
    mom.do("start")
    page = mom.open(screens.phone)
    expect(page.locator(".qc-cards")).to_be_visible()
    fetched = page.evaluate("""() => ["navigation", "resource"]
      .flatMap((kind) => performance.getEntriesByType(kind))
      .map((file) => [file.name, file.encodedBodySize])""")
    assert any(name.endswith("quick/table/table.css") and size for name, size in fetched)
    assert sum(size for _, size in fetched) <= 60_000
