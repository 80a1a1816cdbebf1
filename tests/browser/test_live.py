"""Live play in a real browser, against the stand-in for ESPN."""

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import SUPER_BOWL, Hand
from tests.browser.lobby import close_sheets, press, start
from tests.browser.screens import Screens, check
from tests.support.espn import EVENT, StandIn
from tests.support.server import SeededServer

LIVE = {"source": {"type": "live", "game": EVENT}, "reveal_seconds": 60}


@pytest.fixture
def stand_in():
    with StandIn() as stand_in:
        yield stand_in


@pytest.fixture
def server(browser, tmp_path, stand_in):
    """So slow that no countdown ends by itself."""
    addresses = {"espn_url": stand_in.url, "nflverse_url": stand_in.url}
    with SeededServer(
        tmp_path, offline=False, poll_seconds=0.1, time_scale=12, **addresses
    ) as server:
        yield server


def family(server, screens, **options):
    mom = Hand.host(server, **options)
    mom.invite("Grandpa")
    mom.do("start")
    return mom, mom.open(screens.phone), screens.board(f"/board/{mom.code}")


def last_play(page):
    return page.get_by_role("region", name="Last play")


def test_nothing_is_revealed_early_when_the_feed_is_ahead(screens, server, stand_in):
    stand_in.telling.tell(2)
    mom = Hand.host(server, reveal_seconds=60)
    mom.invite("Grandpa")
    phone = mom.open(screens.phone)
    press(phone, "Pick a real game")
    phone.get_by_role("dialog").get_by_text("Live", exact=True).click()
    phone.locator(f"[data-game='{EVENT}']", has_text="On now").click()
    expect(phone.locator("dialog[open]")).to_have_count(0)
    start(phone)
    board, frames = screens.board(), []
    board.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    board.goto(f"/board/{mom.code}")
    expect(board.get_by_text("Q1 15:00")).to_be_visible()

    before = mom.view
    stand_in.telling.tell(999)
    stand_in.wait_for_a_poll()
    assert mom.view == before

    press(phone, "No snap")
    expect(last_play(board)).to_contain_text("Kick")
    press(phone, "Snap", exact=True)
    expect(board.locator("[data-stage=in_air]")).to_be_visible()
    check(board, "live/in-air-board")
    first = "Receiver"  # The first snap is a pass, and a kickoff names no receiver.
    assert first not in "".join(frames)
    assert "Q2" not in "".join(frames)
    expect(last_play(phone)).to_contain_text("Kick")

    press(phone, "Show")
    for page in (phone, board):
        expect(last_play(page)).to_contain_text(first)
    assert first in "".join(frames)
    assert mom.view["football"]["score"] == {"away": 0, "home": 0}


def test_the_board_says_when_the_feed_fails_and_the_referee_takes_over(screens, server, stand_in):
    stand_in.telling.tell(1)
    mom, phone, board = family(server, screens, **LIVE)
    expect(board.get_by_text("Q1 15:00")).to_be_visible()
    stand_in.down = "500"
    trouble = board.get_by_text("ESPN answered with error 500")
    expect(trouble).to_be_visible()
    check(board, "live/down-board")

    press(phone, "Snap", exact=True)
    pad = phone.get_by_role("group", name="Referee's buttons")
    expect(pad).to_be_visible()
    check(phone, "live/down-phone")
    pad.get_by_role("button", name="Run").click()
    pad.get_by_role("button", name="Allow").click()
    expect(last_play(board)).to_contain_text("ALLOW")

    stand_in.telling.tell(2)
    stand_in.down = None
    expect(trouble).to_have_count(0)
    press(phone, "1 correction offered")
    expect(phone.get_by_text("as PASS, CONTAIN, not RUN, ALLOW")).to_be_visible()
    check(phone, "live/offer-phone")
    press(phone, "Accept")
    close_sheets(phone)
    expect(last_play(board)).to_contain_text("Corrected")
    assert [called["how"] for called in mom.view["football"]["recent"]] == ["paid", "no_snap"]


def test_a_room_joins_in_mid_game_by_the_tvs_clock(screens, server, stand_in):
    stand_in.telling.tell(120)
    mom, phone, board = family(server, screens, **LIVE)
    expect(board.get_by_text("enters the clock")).to_be_visible()
    check(phone, "live/needs-clock-phone")
    assert mom.view["football"]["score"] is None
    press(phone, "My TV shows")
    phone.get_by_role("dialog").get_by_text("Q2", exact=True).click()
    phone.get_by_label("Minutes").fill("7")
    phone.get_by_label("Seconds").fill("41")
    press(phone, "Go there")
    expect(board.get_by_text("Q2 7:").first).to_be_visible()
    assert mom.view["football"]["score"] == {"away": 7, "home": 0}


@pytest.mark.parametrize("lead", [40, -20])
def test_a_rehearsal_needs_no_network(browser, tmp_path, lead):
    source = {"type": "rehearsal", "game": SUPER_BOWL, "lead": lead}
    with SeededServer(tmp_path, time_scale=0.1) as server:
        screens = Screens(browser, server.url)
        mom = Hand.host(server, source=source)
        mom.invite("Grandpa")
        phone = mom.open(screens.phone)
        start(phone)
        tv = phone.get_by_role("group", name="Pretend TV")
        expect(tv).to_contain_text("Q1")
        press(phone, "Snap", exact=True)
        expect(last_play(phone)).to_contain_text("PASS, CONTAIN")
        press(phone, "Pause")
        expect(phone.get_by_role("button", name="Resume")).to_be_visible()
        check(phone, f"live/rehearsal{lead}-phone")
        assert not screens.close()
