"""A card that only shows its text, from the hand to the recap."""

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import REPLAY, Hand, deck
from tests.browser.lobby import press
from tests.browser.snap import expect_scores, play_card
from tests.support.server import SeededServer

TEXT = "Name the <b>quarterback</b> on the field, or pay two players to whoever played this."


@pytest.fixture
def server(browser, tmp_path):
    """So slow that no countdown ends by itself."""
    with SeededServer(tmp_path, time_scale=100, away_seconds=3600) as server:
        yield server


def test_the_host_moves_cards_for_it_in_plain_view(screens, server, inspect):
    quiz = deck(Pop_Quiz=f'effect = "text"\ntarget = "one"\ntext = "{TEXT}"')
    mom = Hand.host(server, **REPLAY, deck=quiz)
    grandpa = mom.invite("Grandpa")
    mom.do("start")
    mom.control("no_snap")
    host, guest = mom.open(screens.phone), grandpa.open(screens.phone)
    board = screens.board(f"/board/{mom.code}")
    play_card(guest, "Pop Quiz", "Mom")
    expect(host.locator(".showdown")).to_contain_text(TEXT)
    mom.choose("decline")
    expect(host.locator(".unsettled")).to_contain_text("Pop Quiz")
    inspect(host, "text-card-table")

    press(guest, "Read it")
    press(host, "Settle", exact=True)
    host.get_by_role("group", name="From").get_by_role("button", name="pile").click()
    host.get_by_role("group", name="To").get_by_role("button", name="Grandpa").click()
    press(host, "One more")
    press(host, "Move 2 offensive players from the pile to Grandpa")
    for seen in (
        host.get_by_role("dialog"),
        guest.get_by_role("dialog"),
        board.locator(".unsettled"),
    ):
        expect(seen).to_contain_text(TEXT)
        expect(seen).to_contain_text("2 offensive players from the pile to Grandpa.")
    expect(guest.get_by_role("group", name="From")).to_have_count(0)
    expect_scores(host, 0, 2)
    inspect(host, "text-card-referee", scrolls=True)
    inspect(board, "text-card-board")

    mom.run_play()
    mom.control("final_whistle")
    expect(board.locator(".showdown")).to_contain_text("The count waits for the table.")
    press(host, "It's settled")
    expect(guest.get_by_role("dialog")).to_have_count(0)
    expect(board.locator(".finish")).to_contain_text("Grandpa")
    expect(board.locator(".recap-cards")).to_contain_text("the referee moved 2 offensive players")
