"""The deck editor's routes, and the deck that a room shows to anyone in it."""

from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sideline import quick_count, snap_decisions
from sideline.quick_count.cards import KINDS
from sideline.snap_decisions.cards import Effect
from tests.support.client import Device, call
from tests.support.server import Server

SNAP, QUICK = "snap-decisions", "quick-count"
GAMES = {SNAP: snap_decisions, QUICK: quick_count}
RUNS = {"kind": "run", "yards": "10", "copies": "20"}
JUKE = {"name": "Juke", "effect": "cancel"}


def form_of(server, game):
    return call(server, "GET", f"/api/decks/{game}").json()


def check(server, game, *rows):
    answer = call(server, "POST", f"/api/decks/{game}/check", json={"rows": rows})
    assert answer.status_code == 200, answer.text
    return answer.json()


def take_in(server, game, file):
    return call(server, "POST", f"/api/decks/{game}/import", content=file)


def places(proof):
    return [[mistake["key"] for mistake in card["mistakes"]] for card in proof["cards"]]


def cards_in_play(server, device):
    return call(server, "GET", f"/api/rooms/{device.code}/ask/cards", token=device.token).json()


@pytest.mark.parametrize("game, size", [(SNAP, 46), (QUICK, 54)])
def test_the_standard_rows_are_written_as_the_standard_deck(server, game, size):
    rows = form_of(server, game)["standard"]
    proof = check(server, game, *rows)
    assert (proof["playable"], proof["size"], proof["notes"]) == (True, size, [])
    assert GAMES[game].read_deck(proof["text"]) == GAMES[game].default_deck()
    again = take_in(server, game, proof["text"].encode()).json()["rows"]
    assert sorted(map(str, again)) == sorted(map(str, rows))


@pytest.mark.parametrize("game, sorts", [(SNAP, get_args(Effect)), (QUICK, KINDS)])
def test_the_form_offers_every_sort_of_card_and_only_answers_that_are_read(server, game, sorts):
    form = form_of(server, game)
    (sort,) = (field for field in form["fields"] if field["key"] == form["sorted_by"])
    assert [option["value"] for option in sort["options"]] == list(sorts)
    for name in sorts:
        fields = [f for f in form["fields"] if f is not sort and name in (f["only"] or [name])]
        row = {sort["key"]: name} | {field["key"]: field["start"] or "5" for field in fields}
        assert len(row) == len(fields) + 1
        answers = [(f["key"], option["value"]) for f in fields for option in f["options"]]
        answers += [
            (f["key"], str(f[end])) for f in fields if f["most"] for end in ("least", "most")
        ]
        for key, value in [*answers, ("copies", "0")]:
            assert places(check(server, game, row | {key: value})) == [[]], (name, key, value)


def test_every_mistake_in_an_action_deck_is_found_at_its_card_and_key(server):
    proof = check(
        server,
        SNAP,
        JUKE,
        {"name": "", "effect": "steal", "count": "11", "copies": "two"},
        {"name": "JUKE", "effect": "cancel", "colour": "red"},
        {"name": "Trick", "effect": "teleport"},
        {"name": "x" * 33, "effect": "text"},
    )
    assert places(proof) == [
        [],
        ["name", "what", "count", "copies"],
        ["colour", "name"],
        ["effect"],
        ["name", "text"],
    ]
    assert [bool(card["card"]) for card in proof["cards"]] == [True, True, True, False, True]
    assert proof["cards"][4]["mistakes"][0]["reason"] == "Its name has 33 characters, and 32 fit."
    assert (proof["playable"], proof["text"]) == (False, None)


def test_every_mistake_in_a_quick_count_deck_is_found_at_its_card_and_key(server):
    wrong = [{}, {"yards": "101", "copies": "-1"}, {"yards": ""}, {"kind": "sprint"}]
    proof = check(server, QUICK, RUNS, *(RUNS | change for change in wrong))
    assert places(proof) == [[], ["kind"], ["yards", "copies"], ["yards"], ["kind"]]
    assert proof["cards"][2]["mistakes"][0]["reason"] == "A card must be for 1 to 100 yards."


@pytest.mark.parametrize(
    "game, rows, cause",
    [
        (QUICK, [RUNS | {"yards": "30"}], "exactly 100 yards"),
        (QUICK, [RUNS | {"copies": "9"}], "need at least 10"),
        (QUICK, [], "no cards yet"),
        (SNAP, [JUKE | {"copies": "0"}], "every entry has 0 copies"),
        (SNAP, [JUKE | {"copies": "1001"}], "over the limit of 1,000"),
    ],
)
def test_good_cards_may_still_make_a_deck_that_cannot_be_played(server, game, rows, cause):
    proof = check(server, game, *rows)
    (mistake,) = proof["mistakes"]
    assert cause in mistake and not proof["playable"]


def test_what_is_allowed_but_odd_gets_a_note(server):
    proof = check(
        server, QUICK, RUNS | {"copies": "10"}, {"kind": "pass", "yards": "15", "copies": "2"}
    )
    assert proof["playable"]
    assert [card["note"][:30] for card in proof["cards"]] == ["", "The deck has no 15-yard catch,"]
    assert proof["notes"][0].startswith("Only two can play")


def test_text_is_written_so_that_it_reads_back_as_typed(server):
    name, text = '"Hi" \\ <b>é🏈', "a = 1 # ''' [[card]] “so”"
    proof = check(server, SNAP, {"name": name, "effect": "text", "text": text})
    ((card, _),) = snap_decisions.read_deck(proof["text"]).entries
    assert (card.name, card.text) == (name, text)
    assert proof["text"].startswith("[[card]]\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_taken_in_as_bytes_and_tidied(server, encoding):
    file = '[[Card]]\r\nName = "Olé"\r\nEffect = "Hail Mary"\r\ncopies = 2.0\r\n'
    rows = take_in(server, SNAP, file.encode(encoding)).json()["rows"]
    assert rows == [{"name": "Olé", "effect": "hail_mary", "copies": "2"}]


@pytest.mark.parametrize(
    "file",
    [
        '```toml\n[[card]]\nname = "Gran’s"\neffect = "cancel"\n```',
        '[[card]]\nname\xa0= "Gran’s"\neffect = "Cancel."',
        "[[card]]\nname = “Gran’s”\neffect = “cancel”",
    ],
)
def test_mending_a_file_leaves_its_cards_words_alone(server, file):
    rows = take_in(server, SNAP, file.encode()).json()["rows"]
    assert rows == [{"name": "Gran’s", "effect": "cancel", "copies": "1"}]


def test_a_file_with_mistakes_is_taken_in_whole_to_be_put_right(server):
    file = b'[[card]]\nname = "Trick"\neffect = "teleport"\ntext = "Go!"\ncopies = 3\n'
    assert take_in(server, SNAP, file).json()["rows"] == [
        {"name": "Trick", "effect": "teleport", "text": "Go!", "copies": "3"}
    ]
    assert take_in(server, QUICK, b"[Runs]\n7.5 = 2\n5 = 'x'\n[sprint]\n5 = 4").json()["rows"] == [
        {"kind": "run", "yards": "7.5", "copies": "2"},
        {"kind": "run", "yards": "5", "copies": "x"},
        {"kind": "sprint", "yards": "5", "copies": "4"},
    ]


@pytest.mark.parametrize(
    "game, file, kind, cause",
    [
        (SNAP, b"name = ", "illegal", "not valid TOML"),
        (QUICK, b"", "illegal", "no cards"),
        (SNAP, quick_count.default_deck_text().encode(), "illegal", "is a Quick Count deck"),
        (QUICK, snap_decisions.default_deck_text().encode(), "illegal", "is a Snap Decisions deck"),
        (QUICK, b"#" * 65_537, "limit", "SIDELINE_MAX_DECK_BYTES"),
        (SNAP, b"card = [" + b"{}," * 1001 + b"]", "limit", "SIDELINE_MAX_DECK_CARDS"),
        (QUICK, b"a." * 6000 + b"a = 1", "limit", "over 20 parts"),
    ],
    ids=["toml", "empty", "quick", "snap", "bytes", "rows", "key"],
)
def test_a_file_that_is_no_deck_is_refused_with_the_cause(server, game, file, kind, cause):
    answer = take_in(server, game, file)
    assert (answer.status_code, answer.json()["kind"]) == (400, kind)
    assert cause in answer.json()["error"]


@pytest.mark.parametrize("rows", [[{}] * 1001, [{"text": "x" * 65_537}], [{"x" * 65_537: ""}]])
def test_a_draft_past_a_limit_is_refused(server, rows):
    answer = call(server, "POST", f"/api/decks/{SNAP}/check", json={"rows": rows})
    assert (answer.status_code, answer.json()["kind"]) == (400, "limit")


def test_an_address_may_have_only_so_many_decks_read(tmp_path):
    with Server(tmp_path, max_messages_per_second=1) as server:
        for route in ("check", "import"):
            path = f"/api/decks/{QUICK}/{route}"
            answers = (call(server, "POST", path, json={"rows": []}) for _ in range(50))
            assert any(answer.status_code == 429 for answer in answers)


KEY = st.sampled_from(
    ["name", "effect", "what", "offer", "target", "count", "text", "copies", "kind", "yards"]
)
WORD = st.sampled_from(
    [*get_args(Effect), *KINDS, "all", "action", "0", "10", "-1", "9" * 4300, "nan"]
)
CHANGES = st.dictionaries(KEY, WORD | st.text(max_size=8), max_size=3)


@pytest.mark.parametrize("game, row", [(SNAP, JUKE), (QUICK, RUNS)])
@settings(max_examples=60)
@given(st.lists(CHANGES, max_size=2))
def test_any_draft_is_playable_or_says_why_not(server, game, row, changes):
    proof = check(server, game, *(row | change for change in changes))
    assert proof["playable"] != bool(proof["mistakes"] or any(places(proof)))
    if proof["playable"]:
        GAMES[game].read_deck(proof["text"])


@pytest.mark.parametrize("game, size", [(SNAP, 46), (QUICK, 54)])
def test_a_watcher_is_told_the_same_cards_however_they_were_dealt(server, game, size):
    host = Device.host(server, game, name="Mom")
    Device.guest(server, host.code, "Grandpa")
    board = Device.guest(server, host.code)
    before = cards_in_play(server, board)
    assert sum(stack["copies"] for stack in before["stacks"]) == size
    host.do("start")
    assert cards_in_play(server, board) == cards_in_play(server, host) == before


def test_a_deck_chosen_in_mid_game_is_not_shown_as_the_one_in_play(server):
    host = Device.host(server, SNAP, name="Mom")
    guest = Device.guest(server, host.code, "Grandpa")
    host.do("start")
    host.do("configure", options={"deck": check(server, SNAP, JUKE)["text"]})
    shown = cards_in_play(server, guest)
    assert (len(shown["stacks"]), shown["replaced"]) == (15, True)
    host.do("stop")
    shown = cards_in_play(server, guest)
    assert (len(shown["stacks"]), shown["replaced"]) == (1, False)
