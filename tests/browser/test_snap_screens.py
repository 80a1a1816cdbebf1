"""Every screen of Snap Decisions: it fits, can be tapped, and passes axe."""

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import CANCEL, REPLAY, STEAL, SUPER_BOWL, Hand, deck, rulings
from tests.browser.lobby import close_sheets, menu, press
from tests.support.server import SeededServer


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    """So slow that no countdown ends by itself."""
    with SeededServer(
        tmp_path_factory.mktemp("screens"), time_scale=12, away_seconds=3600
    ) as server:
        yield server


def family(server, names=("Mom", "Grandpa", "Player 3", "Player 4"), **options):
    mom = Hand.host(server, names[0], **options)
    others = [mom.invite(name) for name in names[1:]]
    mom.do("start")
    return mom, *others


def watch(screens, inspect, mom):
    """The host's phone, and a check of both it and the board."""
    phone, board = mom.open(screens.phone), screens.board(f"/board/{mom.code}")

    def both(name, shown):
        for page, device in ((phone, "phone"), (board, "board")):
            expect(page.locator(shown).first).to_be_visible()
            inspect(page, f"snap/{name}-{device}")

    return phone, both


def test_a_beginner_is_asked_only_for_run_or_pass(screens, server):
    mom, kid = family(server, ("Mom", "Kid"), rules={"beginners": [1], "pile_size": 1})
    hers, theirs = mom.open(screens.phone), kid.open(screens.phone)
    expect(hers.get_by_label("Last play")).to_contain_text("how the defense will fare")
    expect(theirs.get_by_label("Last play")).to_contain_text("what the offense will do.")
    mom.predict("run", "stop")
    kid.predict("run")
    mom.act("rule", step=mom.view["football"]["step"], verdict={"attempt": "run", "ending": "stop"})
    expect(hers.locator(".notice.hot")).to_contain_text("Your offense and defense calls go face")
    expect(theirs.locator(".notice.hot")).to_contain_text("Your run-or-pass call goes face down")


def test_a_beginners_empty_hand_says_how_they_win_a_card(screens, server):
    _, kid = family(server, ("Mom", "Kid"), rules={"beginners": [1]})
    page = kid.open(screens.phone)
    press(page, "Your action cards: 0")
    expect(page.get_by_role("dialog")).to_contain_text("Every other right call wins one")


def test_the_hands_label_is_in_the_middle_of_its_card(screens, server):
    mom, _ = family(server, ("Mom", "Kid"))
    hand = mom.open(screens.phone).get_by_role("button", name="Your action cards")
    card, label = hand.bounding_box(), hand.locator("small").bounding_box()
    assert label["x"] + label["width"] / 2 == pytest.approx(card["x"] + card["width"] / 2, abs=1)


def test_the_table_of_a_replay_and_its_sheets(screens, server, inspect):
    mom, grandpa, third, _ = family(server, **REPLAY)
    for ruling in rulings()[:6]:
        mom.predict(ruling.offense, ruling.defense)
        grandpa.predict("pass", ruling.defense)
        third.predict("run", "stop")
        mom.run_play()
    mom.predict("pass", "contain")
    grandpa.predict("run", "allow")
    phone, both = watch(screens, inspect, mom)
    both("open", ".narration button")

    def sheet(name, shown):
        expect(phone.get_by_role("dialog").last.locator(shown).first).to_be_visible()
        inspect(phone, f"snap/{name}")

    press(phone, "Your action cards")
    sheet("hand", ".spread")
    phone.locator(".spread .card").first.click()
    sheet("card", ".held")
    close_sheets(phone)
    menu(phone, "Your players")
    sheet("players", ".spread")
    close_sheets(phone)
    phone.get_by_title("Standings").click()
    sheet("standings", ".side")
    close_sheets(phone)
    mom.control("snap")
    both("locked", "[data-stage=in_air]")
    press(phone, "Referee")
    sheet("referee", ".plays")
    press(phone, "My TV shows")
    sheet("clock", ".scoreboard")
    watcher = mom.invite("Neighbor").open(screens.phone)
    expect(watcher.locator(".watching")).to_be_visible()
    inspect(watcher, "snap/watching")


def test_the_fullest_table_and_the_end(screens, server, inspect):
    """The longest names, the coach, sudden death and a steal, all at once."""
    names = ("Mom", "Grandpa and the children", "W" * 24, "おばあちゃん")
    cards = deck(Interception=STEAL, Juke=CANCEL)
    rules = {"pile_size": 25, "hidden_predictions": True}
    mom, grandpa, *_ = family(server, names, **REPLAY, deck=cards, rules=rules, coach_for_all=True)
    for ruling in rulings()[:15]:
        for hand in (mom, grandpa):
            hand.predict(ruling.offense, ruling.defense)
        mom.run_play()
    grandpa.predict("run")
    _, both = watch(screens, inspect, mom)
    both("sudden-death", ".notice.hot")
    grandpa.choose("play_card", card="Interception", target=0)
    both("steal", ".showdown")
    mom.choose("decline")
    mom.act("final_whistle")
    both("end", ".finish:not(.ended *), .recap")


def test_a_hand_laid_open_the_last_call_and_overtime(screens, server, inspect):
    cards = deck(Film_Study='effect = "study"')
    rules = {"last_call": True, "pile_size": 2}
    mom, grandpa = family(server, ("Mom", "Grandpa"), **REPLAY, deck=cards, rules=rules)
    mom.control("no_snap")
    mom.choose("play_card", card="Film Study", target=1)
    grandpa.choose("decline")
    phone, both = watch(screens, inspect, mom)
    both("study", ".showdown")
    press(phone, "Pick a card")
    expect(phone.locator(".spread")).to_be_visible()
    inspect(phone, "snap/pick")
    press(phone, "Take Film Study")
    expect(phone.locator(".showdown")).to_have_count(0)
    for hand in (mom, grandpa):
        hand.predict("pass", "contain")
    mom.run_play()
    both("last-call", "text=Last call!")
    for hand in (mom, grandpa):
        hand.choose("decline")
    both("overtime", ".notice.hot")


def test_a_long_ruling_near_the_goal_line_leaves_room_for_the_rest(screens, server, inspect):
    source = REPLAY["source"] | {"start": {"period": 4, "clock": 26}}
    mom, *_ = family(server, **REPLAY | {"source": source}, coach_for_all=True)
    mom.predict("pass", "stop")
    mom.run_play()
    phone, both = watch(screens, inspect, mom)
    both("wordy", ".wordy")
    expect(phone.locator(".bug-team strong")).to_have_text(["28", "24"])


def test_the_referees_table(screens, server, inspect):
    mom, *_ = family(server)
    phone, both = watch(screens, inspect, mom)
    both("refereed", ".snap")
    press(phone, "Snap", exact=True)
    expect(phone.get_by_text("What was the play?")).to_be_visible()
    inspect(phone, "snap/attempt")
    press(phone, "Pass")
    inspect(phone, "snap/ending")
    press(phone, "Allow")
    press(phone, "Referee")
    phone.get_by_role("button", name="Down and distance").click()
    inspect(phone, "snap/down")


def test_a_party_of_fifty_rehearses(screens, server, inspect):
    source = {"type": "rehearsal", "game": SUPER_BOWL}
    mom = Hand.host(server, source=source, rules={"party": True}, coach_for_all=True)
    for number in range(2, 51):
        mom.invite(f"Player {number}")
    board = screens.board(f"/board/{mom.code}")
    expect(board.get_by_text("Player 50")).to_be_visible()
    inspect(board, "snap/party-lobby")
    board.close()
    mom.do("start")
    _, both = watch(screens, inspect, mom)
    both("party", ".pretend-tv")
