"""Every kind of button, tapped twice, does its one thing once."""

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import REPLAY, STEAL, Hand, deck
from tests.browser.lobby import close_sheets, press
from tests.browser.quick_play import STILL, against_a_bot, events, host_table, table_server, watch
from tests.browser.thumbs import double_tap, tap_late

RUNS = "[run]\n5 = 60\n"
STOPPED = pytest.mark.parametrize("server", [{"time_scale": STILL}], indirect=True, ids=["still"])


@pytest.fixture
def server(browser, tmp_path, request):
    with table_server(tmp_path, **getattr(request, "param", {})) as server:
        yield server


def twice(page, name, **options):
    within = page.locator("dialog[open], body:not(:has(dialog[open]))").last
    double_tap(within.get_by_role("button", name=name, **options).first)


def settled(page):
    """Wait until the table has answered all that the page has sent."""
    expect(page.locator("[data-chosen], [data-held]")).to_have_count(0)


@STOPPED
def test_in_the_lobby(screens, server):
    mom = host_table(server)
    page = mom.open(screens.phone)
    twice(page, "Add a bot")
    expect(page.get_by_role("dialog")).to_have_count(1)
    twice(page, "Rookie")
    twice(page, "House rules")
    switch = page.get_by_role("switch", name="Must play")
    double_tap(switch)
    expect(switch).to_be_checked()
    twice(page, "Close")
    expect(page.get_by_role("dialog")).to_have_count(0)
    twice(page, "Start the game")
    settled(page)
    assert [seat["bot"] for seat in mom.state["room"]["seats"]] == [None, "rookie"]
    assert mom.view["options"]["rules"]["must_play"]
    assert not events(mom, "drew", seat=0)


def test_picking_playing_and_discarding(screens, server):
    mom, page = against_a_bot(server, screens.phone, deck=RUNS)
    for move in ("pick", "run", "discard"):
        control = page.locator(f"[data-move={move}]").first
        expect(control).to_be_visible()
        settled(page)
        double_tap(control)
    watch(page, lambda: events(mom, "discarded", seat=0))
    assert [one["play"]["seat"] for one in events(mom, "played")].count(0) == 1
    assert len(events(mom, "discarded", seat=0)) == 1


@STOPPED
def test_giving_a_card(screens, server):
    mom = host_table(server, deck=RUNS, rules={"pick_it_up": True})
    seats = [mom, *(mom.invite(name) for name in ("Grandpa", "Dad", "Grandma"))]
    mom.do("start")
    seats[2].act("choose", step=mom.view["pace"]["step"], action={"type": "call"})
    page = seats[0].open(screens.phone)
    double_tap(page.locator("[data-move=give]").first)
    settled(page)
    assert (len(events(mom, "gave")), events(mom, "played")) == (1, [])


def test_the_last_discard_and_a_guests_recap(screens, server):
    mom = host_table(server, deck="[run]\n50 = 10\n", beat_seconds=1)
    grandpa = mom.invite("Grandpa")
    mom.do("start")
    pages = [device.open(screens.phone) for device in (mom, grandpa)]
    while mom.state["room"]["phase"] == "playing":
        view = mom.view
        scene, step = view["scene"], view["pace"]["step"]
        device, page = (mom, grandpa)[scene["turn"]], pages[scene["turn"]]
        legal = device.view["hand"]["legal"]
        if scene["phase"] == "window":
            continue
        if scene["quarter"] < 4 or scene["deck_left"] or scene["phase"] != "play":
            # One touchdown keeps the game out of overtime.
            runs = [one for one in legal if one["type"] == "run" and not any(scene["scores"])]
            plain = [one for one in legal if one.get("source") != "pile" and one["type"] != "run"]
            device.act("choose", step=step, action=(runs or plain)[0])
            continue
        # Whoever discards last is the host, so that Rematch appears under their thumb.
        mom.do("hand_over", member=device.state["you"]["members"][0])
        expect(page.locator(f"[data-step='{step}']")).to_be_visible()
        page.locator("[data-move=discard]").last.click()
        twice(page, "Discard anyway")
        expect(page.locator(".qc-finish")).to_be_visible()
    settled(page)
    assert mom.view["pace"]["game"] == 1

    guest = pages[1 - pages.index(page)]
    press(guest, "Recap")
    twice(page, "Rematch")
    expect(guest.get_by_role("dialog", name="Recap")).to_contain_text("The next game has begun")
    expect(guest.get_by_role("list", name="Drive chart")).to_be_visible()


@STOPPED
def test_a_late_flag_does_not_arm_the_card(screens, server):
    mom = host_table(server, deck="penalty = 100\n[run]\n5 = 100\n")
    grandpa = mom.invite("Grandpa")
    mom.do("start")
    for wanted in ("pick", "run"):
        action = next(one for one in mom.view["hand"]["legal"] if one["type"] == wanted)
        mom.act("choose", step=mom.view["pace"]["step"], action=action)
    page = grandpa.open(screens.phone)
    screens.allow("WebSocket|net::ERR_")

    def the_beat_ends():
        server.settings["time_scale"] = 0.1
        server.restart()

    tap_late(page.get_by_role("button", name="Throw the flag"), the_beat_ends)
    settled(page)
    assert grandpa.view["hand"]["armed"] == {"type": "arm", "score": False, "long": False}


@STOPPED
def test_calls_snaps_results_and_cards(screens, server):
    mom = Hand.host(server, **REPLAY, deck=deck(Interception=STEAL))
    grandpa = mom.invite("Grandpa")
    mom.do("start")
    page = mom.open(screens.phone)
    twice(page, "No snap")
    for name in ("pass", "contain"):
        double_tap(page.locator(f"[data-call={name}]"))
        expect(page.locator(f"[data-call={name}]")).to_have_attribute("aria-pressed", "true")
    grandpa.predict("pass", "stop")
    twice(page, "Snap", exact=True)
    settled(page)
    assert mom.view["football"]["stage"] == "in_air"
    twice(page, "Show", exact=True)
    settled(page)
    assert mom.view["football"]["stage"] != "in_air"
    twice(page, "Your action cards")
    twice(page, "Interception")
    twice(page, "Play on Grandpa")
    settled(page)
    assert [held["copies"] for held in mom.view["game"]["mine"]["hand"]] == [1]


@STOPPED
def test_a_ruling_makes_no_call(screens, server):
    mom = Hand.host(server)
    mom.invite("Grandpa")
    mom.do("start")
    page = mom.open(screens.phone)
    twice(page, "Snap", exact=True)
    double_tap(page.locator(".pad").get_by_role("button", name="Run"))
    double_tap(page.locator(".pad").get_by_role("button", name="Contain"))
    settled(page)
    expect(page.locator("[data-call]")).not_to_have_count(0)
    expect(page.locator("[data-call][aria-pressed=true]")).to_have_count(0)
    assert len(mom.view["football"]["recent"]) == 1


def test_in_a_lesson_and_a_drill(screens):
    page = screens.phone("/learn#lesson/field")
    steps = page.get_by_role("img", name="Step ")
    expect(steps).to_be_visible()
    while not page.locator(".answer").count():
        before = int(steps.get_attribute("aria-label").split()[1])
        double_tap(page.locator(".learn-foot .primary"))
        assert int(steps.get_attribute("aria-label").split()[1]) <= before + 1
    double_tap(page.locator(".answer").first)
    twice(page, "Next", exact=True)
    page.reload()
    expect(page.get_by_text("Question 2 of")).to_be_visible()
    expect(page.locator(".verdict")).to_have_count(0)
    press(page, "Previous")
    expect(page.locator(".verdict")).to_be_visible()

    page.goto("/learn#drill/rule")
    for half in ("offense", "defense"):
        double_tap(page.locator(f".{half}-calls button").first)
    twice(page, "Check")
    expect(page.locator(".verdict")).to_contain_text("You said")
    close_sheets(page)
