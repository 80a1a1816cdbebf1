"""Phones that set their own TVs and play with no Snap tap, in a real browser."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import Hand
from tests.browser.lobby import close_sheets, press, start
from tests.browser.screens import LAN_NAME
from tests.browser.snap import call
from tests.support.espn import EVENT, StandIn, Telling
from tests.support.server import SeededServer

FAST = 0.04


@pytest.fixture
def stand_in():
    with StandIn(Telling(kickoff=round(time.time()) - 900)) as stand_in:
        yield stand_in


@pytest.fixture
def server(browser, tmp_path, stand_in, request):
    addresses = {"espn_url": stand_in.url, "nflverse_url": stand_in.url}
    pace = {"poll_seconds": 0.1, "time_scale": getattr(request, "param", 1)}
    with SeededServer(
        tmp_path, offline=False, max_messages_per_second=200, **addresses, **pace
    ) as server:
        yield server


def two_phones(screens, server, **options):
    mom = Hand.host(server, **options)
    grandpa = mom.invite("Grandpa")
    return mom, mom.open(screens.phone), grandpa.open(screens.phone)


def pause_between_snaps(page):
    while True:
        press(page, "Pause")
        expect(page.get_by_role("button", name="Resume")).to_be_visible()
        if page.locator(".snap").get_attribute("data-stage") != "in_air":
            return
        press(page, "Resume")


def test_live_tvs_are_set_from_the_screens_and_each_sees_its_own_play(
    screens, server, stand_in, inspect
):
    telling = stand_in.telling
    telling.tell_until(time.time())
    mom, here, there = two_phones(screens, server)
    press(here, "Pick a real game")
    here.get_by_role("dialog").get_by_text("Live", exact=True).click()
    here.locator(f"[data-game='{EVENT}']", has_text="On now").click()
    expect(here.locator(".options")).to_contain_text("hands-free")
    inspect(here, "hands-free/lobby", scrolls=True)
    start(here)
    expect(here.locator(".bug")).not_to_contain_text("Q1")
    inspect(here, "hands-free/unset")

    press(there, "My TV")
    inspect(there, "hands-free/sheet-unset")
    press(there, "I'm watching somewhere else")
    told = [
        play
        for play in telling.finished().plays
        if play.situation.down and play.snapped_at < time.time()
    ]
    for page, play in ((here, told[-2]), (there, told[-4])):
        at = play.situation
        press(page, "Tap at the snap")
        press(page, ("1st", "2nd", "3rd", "4th")[at.down - 1])
        page.get_by_label("Game clock").fill(f"{at.clock // 60}{at.clock % 60:02}")
        if page is here:
            inspect(page, "hands-free/naming")
        press(page, "Set my TV")
        expect(page.get_by_role("button", name="My TV")).to_contain_text("s behind")
    clocks = [page.locator(".bug").inner_text() for page in (here, there)]
    assert clocks[0] != clocks[1]
    press(here, "My TV")
    expect(here.locator(".tvs li")).to_have_count(2)
    inspect(here, "hands-free/sheet")
    delay = mom.view["watched"]["tvs"][0]["delay"]
    press(here, "1 s later")
    expect(here.locator(".tvs li").first).to_contain_text(f"{delay + 1} s behind")


@pytest.mark.parametrize("server", [FAST], indirect=True)
def test_two_phones_play_a_quarter_of_a_recording_with_no_snap_tap(
    screens, server, stand_in, inspect
):
    stand_in.telling.tell(999)
    source = {"type": "replay", "game": EVENT, "espn": "nfl"}
    mom, here, there = two_phones(
        screens, server, source=source, pace="auto", rules={"pile_size": 200}
    )
    board = screens.board(f"/board/{mom.code}")
    expect(here.get_by_role("link", name="Find it on YouTube")).to_be_visible()
    start(here)
    press(there, "My TV")
    press(there, "I'm watching somewhere else")
    expect(there.locator("dialog[open]")).to_have_count(0)
    inspect(here, "hands-free/cued")
    inspect(board, "hands-free/cued-board")
    for page in (here, there):
        call(page, "pass")
    for page in (here, there):
        press(page, "Tap at the kick")
        expect(page.get_by_role("button", name="Tap at the kick")).to_have_count(0)
    while "Q2" not in there.locator(".bug").inner_text():
        for page in (here, there):
            page.keyboard.press("p")
            page.keyboard.press("c")
            assert page.get_by_role("button", name="Snap", exact=True).count() == 0
        there.wait_for_timeout(150)
    for page in (here, there):
        pause_between_snaps(page)
    assert all(side["score"] > 10 for side in mom.view["game"]["public"]["sides"])
    expect(there.locator(".snap")).to_have_attribute("data-stage", "paused")
    inspect(there, "hands-free/result")
    inspect(board, "hands-free/board")
    press(there, "My TV")
    inspect(there, "hands-free/sheet-recording")
    close_sheets(there)


def test_calls_are_taken_while_the_result_of_a_game_is_up(screens, server, inspect):
    mom, here, _ = two_phones(
        screens, server, deal_next=True, rules={"pile_size": 1, "hidden_predictions": True}
    )
    mom.do("start")
    mom.predict("run", "stop")
    mom.act("rule", step=mom.view["football"]["step"], verdict={"attempt": "run", "ending": "stop"})
    expect(here.get_by_label("Last play")).to_contain_text("Turned up: Mom RUN, STOP")
    press(here, "pass", exact=True)
    expect(here.get_by_role("heading", name="Game 2")).to_be_visible()
    expect(here.get_by_label("Last play")).to_contain_text("Mom won with 2 cards.")
    expect(here.locator("[data-call=pass]")).to_have_attribute("aria-pressed", "true")


def test_a_phone_with_no_wake_lock_plays_a_silent_clip_from_its_first_tap(screens, server):
    mom = Hand.host(server)
    page = screens.phone(f"http://{LAN_NAME}:{server.port}/{mom.code}")
    assert not page.evaluate("'wakeLock' in navigator")
    page.get_by_label("Your name").click()
    clip = page.locator("video.awake")
    expect(clip).to_have_js_property("paused", False)
    expect(clip).to_have_js_property("readyState", 4)
    facts = "(v) => [v.muted, v.loop, v.videoWidth > 0, v.captureStream().getAudioTracks().length]"
    assert clip.evaluate(facts) == [False, False, True, 1]
