import pytest

from sideline.core import BadDeck, LimitExceeded
from sideline.snap_decisions import SnapDecisions, default_deck, read_deck
from tests.support.snap_decisions import Rig

PICK_SIX = """\
[[card]]
name = "Pick Six"
copies = 4
effect = "steal"
what = "offense"
target = "all"
count = 2

[[card]]
name = "Señor Hail Mary"
effect = "hail_mary"
text = "Go deep."
"""


def test_the_default_deck_is_the_one_in_the_rules():
    assert {card.name: copies for card, copies in default_deck().entries} == {
        **dict.fromkeys(["Juke", "Stiff Arm", "Hurdle", "Spin Move"], 3),
        **dict.fromkeys(["Interception", "Forced Fumble"], 5),
        "Strip Sack": 4,
        **dict.fromkeys(["Film Study", "All-Out Blitz", "Crowd Noise", "Draft Day"], 2),
        **dict.fromkeys(["Shutdown Corner", "Option Play", "Hail Mary", "Free Agent"], 3),
    }


def test_a_custom_card_does_what_its_entry_says():
    deck = read_deck(PICK_SIX)
    assert [card.text for card, _ in deck.entries] == [
        "Rob every rival of 2 offensive players.",
        "Go deep.",
    ]
    game = Rig(3, deck=deck).deal(1, 3).deal(2, 1, 1).give(0, "Pick Six")
    game.play(0, "Pick Six")
    assert game.scores == (3, 1, 1)


@pytest.mark.parametrize(
    ("keys", "target", "text"),
    [
        ('effect="swap"; what="action"', "one", "Trade a rival an action card for an action card."),
        (
            'effect="swap"; what="offense"; offer="defense"; count=" All"',
            "one",
            "Trade a rival all your defensive players for all their offensive players.",
        ),
        ('effect="give"; what="player"; target="all"', "all", "Give every rival a player."),
        (
            'effect="return"; what="defense"; count=2',
            "one",
            "Make a rival put 2 defensive players back in the pile.",
        ),
        ('effect="text"; text="Sing."', "all", "Sing."),
        ('effect="text"; text="Sing."; target="none"', None, "Sing."),
    ],
)
def test_cards_that_only_an_own_deck_has_are_worded_and_kept(keys, target, text):
    deck = read_deck('[[card]]\nname="Mine"\n' + keys.replace("; ", "\n"))
    ((card, _),) = deck.entries
    assert (card.target, card.text) == (target, text)
    assert SnapDecisions.replay(SnapDecisions(deck=deck).record()).deck == deck


@pytest.mark.parametrize(
    ("keys", "key"),
    [
        ('effect="text"', "text"),
        ('effect="return"; what="action"', "what"),
        ('effect="give"; what="action"; count="all"', "count"),
        ('effect="give"; what="action"; target="none"', "target"),
        ('effect="swap"; what="action"; target="all"', "target"),
    ],
)
def test_a_key_that_does_not_suit_the_effect_is_refused(keys, key):
    with pytest.raises(BadDeck, match=f"Mine.*{key}"):
        read_deck('[[card]]\nname="Mine"\n' + keys.replace("; ", "\n"))


def test_a_record_keeps_its_deck():
    deck = read_deck(PICK_SIX)
    assert SnapDecisions.replay(SnapDecisions(deck=deck).record()).deck == deck


@pytest.mark.parametrize(
    "saved",
    [
        PICK_SIX.replace("\n", "\r\n").encode("utf-8-sig"),
        PICK_SIX.encode("utf-16"),
        PICK_SIX.encode("cp1252"),
        PICK_SIX.replace("ñ", "n\u0303"),
        PICK_SIX.replace("[[card]]", "[[Card]]").replace("effect", "EFFECT"),
        PICK_SIX.replace('"hail_mary"', '" Hail Mary"').replace('"steal"', '"STEAL"'),
        PICK_SIX.replace("= 4", '= "4"').replace("= 2", "= 2.0"),
        PICK_SIX.replace('"Pick Six"', "“Pick Six”"),
    ],
)
def test_a_deck_reads_the_same_however_it_was_saved(saved):
    assert read_deck(saved) == read_deck(PICK_SIX)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (PICK_SIX, "", "The deck has no cards"),
        (PICK_SIX, "card = [3]", r"Card 1: it should be a \[\[card\]\] table"),
        ("[[card]]", "[[cards]]", "The deck has 'cards'"),
        ('"Pick Six"', "Pick Six", "not valid TOML.*line 2"),
        ('name = "Pick Six"', "", "Card 1: it has no name"),
        ('"Pick Six"', "6", "Card 1: its name should be text"),
        ("Pick Six", "x" * 33, "Card 1: its name is over 32"),
        ("Señor Hail Mary", "pick six", r"Card 2 \(pick six\): an earlier card has this name"),
        ('"steal"', '"rob"', r"Card 1 \(Pick Six\): its effect is 'rob'; choose from cancel,"),
        ('what = "offense"', "", "it has no what; choose from offense,"),
        ("copies = 4", "copys = 4", "'copys' is not one of this effect's keys"),
        ('text = "Go deep."', "count = 2", "Card 2.*'count' is not one of"),
        ("copies = 4", "copies = -1", "copies should be a whole number, 0 or more, not -1"),
        ("copies = 4", "copies = true", "copies should be a whole number"),
        ("count = 2", "count = 2.5", "count should be a whole number, from 1 to 10, not 2.5"),
    ],
)
def test_a_bad_deck_is_refused_with_the_entry_and_the_cause(old, new, message):
    with pytest.raises(BadDeck, match=message):
        read_deck(PICK_SIX.replace(old, new))


def test_a_deck_over_the_card_limit_is_refused():
    with pytest.raises(LimitExceeded, match="1,001 cards"):
        read_deck(PICK_SIX.replace("= 4", "= 1000"))
