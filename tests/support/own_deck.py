"""A Snap Decisions deck with the effects that the standard one lacks."""

from sideline.snap_decisions import read_deck

CARDS = {
    "Juke": 'effect = "cancel"',
    "Pick": 'effect = "steal"; what = "player"',
    "Scout": 'effect = "study"',
    "Trade": 'effect = "swap"; what = "offense"; offer = "action"; count = 2',
    "Blockbuster": 'effect = "swap"; what = "player"; count = "all"',
    "New Playbook": 'effect = "swap"; what = "action"; count = "all"',
    "Waivers": 'effect = "give"; what = "player"; target = "all"',
    "Tip": 'effect = "give"; what = "action"',
    "Injury": 'effect = "return"; what = "offense"; count = 2',
    "Flu": 'effect = "return"; what = "player"; target = "all"',
    "Dance Off": 'effect = "text"; text = "The best dancer takes a player from the worst."',
    "Dare": 'effect = "text"; text = "Name the quarterback, or pay a player."; target = "one"',
    "Mascot": 'effect = "text"; text = "Draw a card if you wear the colors."; target = "none"',
}


def deck_text(*names, copies=4):
    entries = (f'[[card]]; name = "{n}"; copies = {copies}; {CARDS[n]}; ' for n in names or CARDS)
    return "".join(entries).replace("; ", "\n")


OWN_DECK = read_deck(deck_text())
