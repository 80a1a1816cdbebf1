"""Quick Count with kickoffs and extra points."""

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import Hand
from tests.browser.lobby import add_bot, close_sheets, host, join, menu, press, start
from tests.browser.quick_play import events, play, table_server

DECK = "penalty = 1\n[run]\n20 = 6\n40 = 5\n[pass]\n20 = 3\n40 = 2\n[catch]\n20 = 3\n40 = 2\n"
TRYING = ".qc:has([data-move=try] ~ [data-move=try])"


@pytest.fixture
def server(browser, tmp_path):
    with table_server(tmp_path) as server:
        yield server


def test_a_game_with_kickoffs_and_extra_points_from_the_lobby_to_its_replay(
    screens, server, inspect
):
    board, code = host(screens, "Quick Count", None)
    mom = join(screens, code, "Mom")
    add_bot(board, "Rookie")
    press(board, "House rules")
    for rule in ("Kickoffs", "Extra points"):
        board.get_by_role("switch", name=rule).click()
        expect(mom.locator(".chip", has_text=rule)).to_be_visible()
    close_sheets(board)
    table = Hand.of(server, board)
    table.do("configure", options={"deck": DECK})
    start(board)

    expect(mom.locator(".qc-tip")).to_contain_text("return starts the drive: exactly 60 to go")
    expect(board.locator("[data-lane='0'] .qc-turned")).to_contain_text("40-yard run")
    expect(board.locator("[data-lane='1']")).to_contain_text("Kickoff to come")

    play(mom, until=TRYING)
    assert table.view["scene"]["scores"] == [6, 0]
    expect(mom.get_by_role("region", name="Now")).to_contain_text("any run or a 20-yard catch")
    expect(board.get_by_role("heading", name="Mom's try")).to_be_visible()
    press(mom, "Hint")
    expect(mom.locator("[data-hinted][data-move=try]")).to_be_visible()
    mom.reload()
    expect(mom.locator(TRYING)).to_be_visible()
    inspect(mom, "quick-try")
    press(mom, "Go for 2 64%")
    for page in (mom, board):
        expect(page.locator(".qc-turned")).to_contain_text("No good20-yard pass")
    assert [tried["points"] for tried in events(table, "tried", seat=0, good=False)] == [2]
    inspect(mom, "quick-tried")
    press(mom, "How to play")
    expect(mom.get_by_role("dialog")).to_contain_text("worth 6 and a try")
    expect(mom.get_by_role("heading", name="Return the kickoff")).to_be_visible()
    inspect(mom, "learn/how-to-kicking")
    close_sheets(mom)
    menu(mom, "Glossary")
    mom.get_by_label("Look up a word").fill("touchback")
    expect(mom.get_by_role("definition")).to_contain_text("it goes on the pile")
    press(mom, "Close")
    close_sheets(mom)

    play(mom)
    press(mom, "Recap")
    chart = mom.get_by_role("list", name="Drive chart")
    expect(mom.get_by_role("table", name="Totals")).to_contain_text("Return yards")
    scored = [int(chip.split()[1]) for chip in chart.locator(".chip").all_inner_texts()]
    assert sum(scored) == sum(table.view["scene"]["scores"])
    inspect(mom, "quick-drives-kicking")
    press(mom, "Replay")
    expect(mom.locator(".qc-replay .qc-turned")).to_contain_text("Kickoff return")
