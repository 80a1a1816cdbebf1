"""The games that Quick Count's bots are trained on."""

from random import Random
from typing import NamedTuple

from sideline.quick_count import Deck, HouseRules, default_deck, read_deck

TRAINING_SEEDS = 10**12
"""Where training's seeds start. No reported match uses them."""

OTHER_DECKS = [
    read_deck(f"field_goal = {kicks}\npenalty = {flags}\nrun = {runs}\npass = {air}\ncatch = {air}")
    for kicks, flags, runs, air in [
        (2, 2, "{5 = 20, 10 = 10, 15 = 4, 20 = 2}", "{10 = 12, 20 = 10, 30 = 6, 40 = 3}"),
        (1, 1, "{5 = 6, 10 = 6, 20 = 2}", "{15 = 4, 25 = 4, 50 = 2}"),
        (2, 3, "{1 = 3, 2 = 3, 3 = 3, 5 = 4, 8 = 3, 12 = 2}", "{7 = 4, 10 = 5, 18 = 4, 35 = 3}"),
        (0, 0, "{10 = 12, 20 = 4, 30 = 2}", "{10 = 6, 20 = 6, 40 = 3}"),
    ]
]


class Setup(NamedTuple):
    """The arguments of `QuickCount`."""

    players: int
    rules: HouseRules
    deck: Deck
    seed: int


def any_setup(random: Random) -> Setup:
    """Mostly the plain game for two, with enough of every other table to learn it too."""
    players = 4 if random.random() < 0.2 else 2
    varied = random.random() < 0.15
    rules = HouseRules(
        must_play=varied and random.random() < 0.4,
        no_put_back=varied and random.random() < 0.4,
        score_ends_turn=varied and random.random() < 0.4,
        immediate_penalty_only=varied and random.random() < 0.4,
        pick_it_up=players == 4 and random.random() < 0.5,
    )
    deck = random.choice(OTHER_DECKS) if random.random() < 0.08 else default_deck()
    return Setup(players, rules, deck, TRAINING_SEEDS + random.getrandbits(60))
