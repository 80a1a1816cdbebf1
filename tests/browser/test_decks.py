"""Making a deck on a phone, keeping it, and looking through the one in play."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from sideline import quick_count, snap_decisions
from tests.browser.backstage import CANCEL, REPLAY, Hand, deck
from tests.browser.lobby import host, menu, press
from tests.browser.quick_play import host_table
from tests.browser.screens import OUTAGE, check, clipping
from tests.browser.thumbs import double_tap
from tests.support.server import SeededServer

MARKUP = "<img src=x> & <b>Co"
SHEET_SCROLLS = "(body) => body.scrollHeight > body.clientHeight + 1"


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    with SeededServer(tmp_path_factory.mktemp("decks"), max_messages_per_second=200) as server:
        yield server


def sheet(page, title):
    return page.get_by_role("dialog", name=title)


def row(page, name):
    return page.locator(".deck-row").filter(has=page.get_by_label(f"Edit {name}", exact=True))


def kept(page):
    return json.loads(page.evaluate("localStorage.getItem('sideline.decks')") or "[]")


def pick_file(page, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    page.get_by_label("Import a file").set_input_files(file)


def exported(page):
    with page.expect_download() as download:
        press(page, "Export")
    return download.value.suggested_filename, Path(download.value.path()).read_bytes()


def leave_the_editor(page):
    for still_open in (1, 0):
        press(page, "Close")
        expect(page.locator("dialog[open]")).to_have_count(still_open)


def new_deck(page, game):
    press(page, "Your decks")
    press(page, game, exact=True)
    press(page, "New deck")
    expect(page.locator(".deck-foot")).to_contain_text("ready")
    return page


def test_a_host_types_in_a_card_and_a_guest_finds_it_in_the_deck(screens, server, inspect):
    mom = Hand.host(server, **REPLAY)
    page, guest = mom.open(screens.phone), mom.invite("Grandpa").open(screens.phone)
    press(guest, "Deck", exact=True)
    expect(sheet(guest, "Deck in play")).to_contain_text("The standard deck: 46 cards")
    press(page, "Deck", exact=True)
    press(page, "Change the deck")
    press(page, "New deck")
    page.get_by_label("Deck's name").fill(MARKUP)
    press(page, "Add a card")
    card = sheet(page, "New card")
    card.get_by_label("Name").fill("juke")
    expect(card).to_contain_text("Another card has this name")
    press(page, "Swap")
    press(page, "All of them")
    card.get_by_role("group", name="You get").get_by_text("Action cards").click()
    expect(page.locator(".deck-preview")).to_contain_text("for all their action cards")
    inspect(page, "deck-card", scrolls=True)
    press(page, "Done")

    expect(row(page, "juke")).to_contain_text("Another card has this name")
    expect(page.get_by_role("button", name="Use this deck")).to_have_count(0)
    press(page, "1 mistake")
    expect(row(page, "juke")).to_be_in_viewport()
    inspect(page, "deck-editor", scrolls=True)
    press(page, "Edit juke", exact=True)
    sheet(page, "Edit card").get_by_label("Name").fill(MARKUP)
    press(page, "Done")
    press(page, "Use this deck")
    expect(page.get_by_text("Own deck of 47")).to_be_visible()

    expect(guest.locator(".deck-spread li").last).to_contain_text(MARKUP)
    inspect(guest, "deck-in-play", scrolls=True)
    press(guest, "Keep a copy")
    expect(row(guest, MARKUP)).to_contain_text("for all their action cards")
    press(page, "House rules")
    press(page, "Your own deck: 47 cards")
    expect(page.locator(".deck-box", has_text=MARKUP)).to_contain_text("In play")
    inspect(page, "deck-shelf", scrolls=True)
    for device in (page, guest):
        expect(device.locator("img:not(.qr)")).to_have_count(0)
    press(page, "Use the standard deck")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert not mom.view["options"]["own_deck"]


def test_quick_count_cards_are_counted_exported_and_played(screens, inspect):
    page = new_deck(screens.phone(), "Quick Count")
    page.get_by_label("Copies of 5-yard run", exact=True).fill("9")
    press(page, "Add a card")
    press(page, "Pass", exact=True)
    page.get_by_label("Yards", exact=True).fill("150")
    expect(sheet(page, "New card")).to_contain_text("A card must be for 1 to 100 yards.")
    page.get_by_label("Yards", exact=True).fill("10")
    press(page, "Yards: more")
    expect(sheet(page, "New card")).to_contain_text("no 15-yard catch")
    press(page, "Next card")
    expect(page.get_by_label("Yards", exact=True)).to_have_value("")
    press(page, "Done")
    expect(page.locator(".deck-foot")).to_contain_text("52 cardsKept, and ready")
    inspect(page, "deck-editor-quick", scrolls=True)
    name, file = exported(page)
    copies = {(e.kind, e.yards): e.copies for e in quick_count.read_deck(file).entries}
    assert (name, copies["run", 5], copies["pass", 15]) == ("My deck.toml", 9, 1)

    leave_the_editor(page)
    host(screens, "Quick Count", "Mom", page)
    press(page, "House rules")
    press(page, "Standard deck")
    press(page, "Use My deck")
    expect(page.get_by_text("Own deck of 52")).to_be_visible()
    press(page, "Deck", exact=True)
    expect(page.locator(".deck-spread li").first).to_contain_text("5-yard run×9")
    inspect(page, "deck-in-play-quick", scrolls=True)


def test_a_file_with_a_mistake_is_a_draft_until_it_is_put_right(screens):
    screens.allow("status of 400")
    page, _ = host(screens, "Snap Decisions", "Mom")
    press(page, "House rules")
    press(page, "Standard deck")
    pick_file(page, "film.mp4", b"x" * 5_000_000)
    expect(page.locator(".deck-mistake")).to_contain_text("film.mp4: The deck file is over")
    file = deck(2, Juke=CANCEL, Olé='effect = "dance"\ntext = "Dance for a player."')
    pick_file(page, "Our box.toml", file.encode("utf-16"))
    expect(row(page, "Olé")).to_contain_text("Sideline does not know “dance”")
    page.go_back()
    expect(page.locator(".deck-box").first).to_contain_text("Our boxDraft, with 1 mistake")
    expect(page.get_by_role("button", name="Use Our box")).to_have_count(0)
    press(page, "Edit Our box")
    press(page, "Edit Olé")
    press(page, "Just its text")
    press(page, "Done")
    _, (card, copies) = snap_decisions.read_deck(exported(page)[1]).entries
    assert (card.name, card.effect, card.text, copies) == ("Olé", "text", "Dance for a player.", 2)


@pytest.mark.parametrize("in_a_room", [False, True])
def test_a_reload_and_back_lose_nothing(screens, server, in_a_room):
    page = Hand.host(server).open(screens.phone) if in_a_room else screens.phone()
    for name in ["House rules", "Standard deck"] if in_a_room else ["Your decks"]:
        press(page, name)
    press(page, "New deck")
    press(page, "Add a card")
    sheet(page, "New card").get_by_label("Name").press_sequentially("Flea Fli")
    page.reload()
    expect(sheet(page, "Edit card").get_by_label("Name")).to_have_value("Flea Fli")
    page.go_back()
    expect(page.locator("dialog[open]")).to_have_count(2)
    expect(row(page, "Flea Fli")).to_be_visible()
    expect(page.locator(".deck-foot")).to_contain_text("Use this deck" if in_a_room else "Done")
    leave_the_editor(page)
    page.reload()
    expect(page.get_by_role("button", name="Menu" if in_a_room else "Your decks")).to_be_visible()
    assert page.evaluate("history.state.decks") is None
    assert [len(one["cards"]) for one in kept(page)] == [16]


def test_a_double_tap_does_one_thing_and_deleting_asks_first(screens):
    page = screens.phone()
    press(page, "Your decks")
    double_tap(page.get_by_role("button", name="New deck"))
    double_tap(page.get_by_role("button", name="Add a card"))
    expect(sheet(page, "New card")).to_be_visible()
    assert [len(one["cards"]) for one in kept(page)] == [16]
    double_tap(sheet(page, "New card").get_by_role("button", name="Done"))
    expect(page.locator("dialog[open]")).to_have_count(2)
    # Counting is the exception: each tap is meant.
    double_tap(page.get_by_label("Copies of Juke: more"))
    expect(page.locator(".deck-foot")).to_contain_text("48 cards")

    press(page, "Edit Juke")
    double_tap(page.get_by_role("button", name="Remove"))
    assert len(kept(page)[0]["cards"]) == 15
    press(page, "Remove the card")
    expect(page.locator(".deck-foot")).to_contain_text("43 cards")
    double_tap(page.get_by_role("button", name="Make a copy"))
    expect(page.get_by_label("Deck's name")).to_have_value("My deck 2")
    double_tap(page.get_by_role("button", name="Delete"))
    assert [one["name"] for one in kept(page)] == ["My deck 2", "My deck"]
    double_tap(page.get_by_role("button", name="Delete the deck"))
    expect(page.locator(".deck-box")).to_have_count(1)
    assert [one["name"] for one in kept(page)] == ["My deck"]


def test_changes_are_kept_without_the_server_and_full_storage_is_owned_up_to(screens):
    screens.allow(OUTAGE)
    page = new_deck(screens.phone(), "Snap Decisions")
    page.context.set_offline(True)
    press(page, "Copies of Juke: fewer")
    expect(page.locator(".deck-foot")).to_contain_text("Not checked")
    page.context.set_offline(False)
    expect(page.locator(".deck-foot")).to_contain_text("45 cardsKept, and ready")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    press(page, "Copies of Juke: fewer")
    expect(page.locator(".deck-mistake")).to_contain_text("Export it before you leave")
    assert snap_decisions.read_deck(exported(page)[1]).size == 44


def test_the_board_shows_the_whole_deck_in_mid_game_without_scrolling(screens, server):
    mom = Hand.host(server, **REPLAY)
    mom.invite("Grandpa")
    board = screens.board(f"/board/{mom.code}")
    press(board, "Deck", exact=True)
    expect(board.locator(".deck-spread li")).to_have_count(15)
    check(board, "deck-board")
    assert not board.locator(".sheet-body").evaluate(SHEET_SCROLLS)

    wordy = f'effect = "text"\ntext = "{"Everyone sings a song. " * 8}"'
    cards = {f"The_Very_Longest_Name_of_All_{number}": wordy for number in range(10, 22)}
    mom.do("configure", options={"deck": deck(1, **cards)})
    mom.do("start")
    expect(board.locator("main.table")).to_be_visible()
    menu(board, "The deck")
    expect(sheet(board, "Deck in play")).to_contain_text("1 of 2")
    check(board, "deck-board-wordy")
    assert not board.locator(".sheet-body").evaluate(SHEET_SCROLLS)
    press(board, "More cards")
    expect(board.locator(".deck-spread li").last).to_contain_text("All 21")

    phone = mom.open(screens.phone)
    menu(phone, "The deck")
    expect(phone.locator(".deck-spread li")).to_have_count(12)
    assert clipping(phone, "deck-wordy") == []
    press(phone, "Change the deck")
    press(phone, "Keep a copy")
    expect(phone.locator(".deck-row")).to_have_count(12)


def test_quick_counts_deck_is_shown_but_fixed_while_a_game_is_on(screens, server):
    mom = host_table(server)
    mom.invite("Grandpa")
    mom.do("start")
    board = screens.board(f"/board/{mom.code}")
    menu(board, "The deck")
    expect(board.locator(".deck-spread li")).to_have_count(14)
    check(board, "deck-board-quick")
    assert not board.locator(".sheet-body").evaluate(SHEET_SCROLLS)
    page = mom.open(screens.phone)
    menu(page, "The deck")
    press(page, "Change the deck")
    press(page, "New deck")
    expect(page.get_by_role("button", name="Use this deck")).to_be_disabled()
