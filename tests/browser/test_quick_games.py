"""Whole games of Quick Count."""

import json
import re

import pytest
from playwright.sync_api import expect

from sideline.cli import main
from tests.browser.backstage import Hand
from tests.browser.lobby import add_bot, close_sheets, host, join, menu, press, start
from tests.browser.quick_play import FAST, OVER, STILL, against_a_bot, events, play, table_server
from tests.browser.screens import OUTAGE

SHORT_DECK = "penalty = 1\n[run]\n50 = 6\n[pass]\n50 = 4\n[catch]\n50 = 4\n"
HALF_DECK = "penalty = 1\n[run]\n10 = 8\n20 = 4\n[pass]\n20 = 5\n30 = 4\n[catch]\n20 = 5\n30 = 4\n"
HAND = ".qc-cards li"


@pytest.fixture
def server(browser, tmp_path, request):
    with table_server(tmp_path, time_scale=getattr(request, "param", FAST)) as server:
        yield server


def scores_on(page):
    return [int(score) for score in page.locator(".qc .bug strong").all_inner_texts()]


def test_one_click_starts_a_game_against_a_bot_that_is_played_to_its_recap(
    screens, server, inspect, capsys
):
    page = screens.phone()
    press(page, "Play Quick Count now")
    expect(page.locator(".qc-tip")).to_contain_text("exactly 100 yards")
    expect(page.locator(HAND)).to_have_count(3)
    press(page, "How to play")
    expect(page.get_by_role("dialog", name="How to play")).to_contain_text("100 yards")
    close_sheets(page)

    play(page, until=".qc:has(.qc-drive li ~ li) [data-move=pick]")
    inspect(page, "quick-pick")
    press(page, "Deck:")
    expect(page.locator(HAND)).to_have_count(4)
    play(page, until=".qc:has([data-move=discard]) .qc-hint")
    press(page, "Hint")
    expect(page.get_by_role("heading", name="Hint:")).to_be_visible()
    expect(page.locator("[data-hinted][data-move]").first).to_be_visible()
    inspect(page, "quick-hint")

    play(page)
    me = Hand.of(server, page)
    scores = me.view["scene"]["scores"]
    assert scores_on(page) == scores
    inspect(page, "quick-final")

    press(page, "Recap")
    chart = page.get_by_role("list", name="Drive chart")
    expect(chart).to_be_visible()
    touchdowns, kicks = (chart.get_by_text(mark, exact=True).count() for mark in ("TD", "FG"))
    assert 7 * touchdowns + 3 * kicks == sum(scores)
    for quarter, points in enumerate(zip(*me.view["scene"]["by_quarter"], strict=True), 1):
        rows = chart.get_by_role("listitem").filter(has_text=re.compile(f"^Q{quarter}"))
        touchdowns, kicks = (rows.get_by_text(mark, exact=True).count() for mark in ("TD", "FG"))
        assert quarter > 4 or 7 * touchdowns + 3 * kicks == sum(points)
    inspect(page, "quick-drives")
    press(page, "Replay")
    said = page.locator(".qc-replay").get_by_role("status")
    expect(said).to_contain_text("wins the toss")
    press(page, "Next move")
    expect(said).to_contain_text(re.compile("draws|takes"))
    press(page, "Next score")
    expect(said).to_contain_text(re.compile("Touchdown|field goal"))
    inspect(page, "quick-replay")
    press(page, "Decisions")
    expect(page.get_by_text("chance to win").first).to_be_visible()
    inspect(page, "quick-decisions")
    page.get_by_role("button", name="See it").first.click()
    expect(page.locator(".qc-replay")).to_be_visible()
    close_sheets(page)

    with page.expect_download() as download:
        press(page, "Download the record")
    assert download.value.suggested_filename == f"quick-count-{me.code}-1.json"
    path = download.value.path()
    assert json.loads(path.read_text(encoding="utf-8"))["game"] == "quick-count"
    assert main(["replay", str(path)]) == 0
    assert f"{max(scores)}-{min(scores)}" in capsys.readouterr().out

    press(page, "Rematch")
    expect(page.get_by_role("heading", name="Game 2")).to_be_visible()
    expect(page.get_by_role("heading", name="Your turn")).to_be_visible()
    expect(page.locator(".qc-tip")).to_have_count(0)


@pytest.mark.parametrize("server", [STILL], indirect=True, ids=["still"])
def test_two_people_and_two_bots_play_pick_it_up_beside_a_board(screens, server, inspect):
    screens.allow(OUTAGE)
    board, code = host(screens, "Quick Count", None)
    mom = join(screens, code, "Mom")
    add_bot(board, "Pro")
    grandpa = join(screens, code, "<b>Grandpa</b> the Great")
    add_bot(board, "Rookie")
    press(board, "House rules")
    board.get_by_role("switch", name="Pick it up").click()
    close_sheets(board)
    expect(mom.get_by_text("Mom & <b>Grandpa</b> the Great play")).to_be_visible()
    inspect(board, "quick-lobby-board")
    table = Hand.of(server, board)
    table.do("configure", options={"beat_seconds": 1, "deck": HALF_DECK})
    start(board)

    # The clock stands still until the call is in.
    press(grandpa, "Pick it up!")
    expect(mom.get_by_role("heading", name=re.compile("Hand .* a card"))).to_be_visible()
    server.settings["time_scale"] = FAST
    server.restart()
    expect(mom.get_by_role("heading", name=re.compile("Hand .* a card"))).to_be_visible()
    inspect(mom, "quick-give")
    pair = mom.locator(".bug-team b", has_text="Pro Bot & Rookie Bot")
    assert pair.evaluate("(names) => names.scrollWidth <= names.clientWidth")
    play(mom, grandpa, until="[data-move=discard]", answers=[])
    expect(board.locator(".qc-cards")).to_have_count(0)
    inspect(board, "quick-board")
    play(mom, grandpa, answers=[])

    assert events(table, "gave", seat=0, partner=2)
    for page in (mom, grandpa, board):
        expect(page.locator(OVER)).to_be_visible()
        assert scores_on(page) == table.view["scene"]["scores"]
    inspect(board, "quick-final-board")
    inspect(mom, "quick-final-four")
    press(board, "Recap")
    expect(board.get_by_role("list", name="Drive chart")).to_be_visible()
    inspect(board, "quick-drives-board")


def test_pass_and_play_covers_each_hand_until_its_owner_has_the_phone(screens, server, inspect):
    page, _ = host(screens, "Quick Count", "Mom")
    press(page, "Pass and play")
    page.get_by_label("Who else is playing").fill("Grandpa")
    inspect(page, "quick-add-player", scrolls=True)
    press(page, "Add player")
    expect(page.locator("dialog")).to_have_count(0)
    phone = Hand.of(server, page)
    phone.do("configure", options={"deck": SHORT_DECK, "rules": {"score_ends_turn": True}})
    start(page)
    expect(page.locator(".qc-cover")).to_be_visible()
    inspect(page, "quick-cover")

    for _ in range(2):
        turn = phone.view["scene"]["turn"]
        name = ("Mom", "Grandpa")[turn]
        expect(page.get_by_role("heading", name=f"Pass to {name}")).to_be_visible()
        expect(page.locator(HAND)).to_have_count(0)
        press(page, f"I'm {name}")
        expect(page.locator(HAND)).to_have_count(3)
        held = phone.state["views"][turn]["view"]["hand"]["cards"]
        shown = page.locator(f"{HAND} .card-title").all_text_contents()
        assert sorted(shown) == sorted(one["card"]["kind"] for one in held)
        page.reload()
        press(page, f"I'm {name}")
        expect(page.locator(HAND)).to_have_count(3)
        # The cover also falls in mid-turn, while the other player may throw a flag.
        play(page, until=f".qc:has([data-seat='{1 - turn}'][aria-current]) .qc-cover")
    play(page)
    expect(page.get_by_role("heading", name=re.compile("wins!|A draw"))).to_be_visible()


def test_a_game_is_played_by_keyboard_alone_with_everything_moving(screens, server):
    # With no penalty card there is no beat, so whatever has the focus waits for its key.
    deck = SHORT_DECK.replace("penalty = 1", "field_goal = 1")
    mom, page = against_a_bot(server, screens.laptop, motion=True, deck=deck)
    expect(page.get_by_role("heading", name="Your turn")).to_be_visible()
    expect(page.get_by_role("button", name="Deck:")).to_be_focused()
    focus = page.locator(".qc:not(:has([data-chosen])) [data-move]:focus")
    while focus.get_attribute("data-move") != "recap":
        page.keyboard.press("Enter")
    assert events(mom, "played")
    expect(page.get_by_role("log")).to_contain_text(re.compile("wins|draw"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog", name="Recap")).to_be_visible()


def test_resigning_asks_first_and_gives_the_game_away(screens, server):
    _, page = against_a_bot(server, screens.phone, "allpro")
    play(page, until="[data-lane='1'] li")
    menu(page, "Resign")
    press(page, "Resign")
    expect(page.get_by_role("region", name="Result")).to_contain_text("By resignation")
    expect(page.get_by_role("heading", name="wins!")).to_be_visible()
