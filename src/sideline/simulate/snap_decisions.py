"""Snap Decisions between bots, along with the archive's games."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Final

import msgspec

from sideline.core import Bot, SidelineError
from sideline.core.chance import Chance
from sideline.core.settings import Settings
from sideline.football.sources import archive
from sideline.simulate.match import Tallied, ask, read_rules
from sideline.snap_decisions import (
    Deck,
    HouseRules,
    Rule,
    SideAction,
    SnapDecisions,
    TableAction,
    View,
    read_deck,
)
from sideline.snap_decisions.bots import BOTS
from sideline.snap_decisions.driver import play_out, table_actions

__all__ = ["BOTS", "Match", "football", "prepare"]

PLAYS_LEFT: Final = 60
"""A game starts at any play that leaves this many, so that the piles usually end it."""


class _Checked(msgspec.Struct):
    bot: Bot[View, SideAction]

    def choose(self, view: View) -> SideAction:
        action: SideAction = ask(self.bot, view)
        return action


class Match(msgspec.Struct, frozen=True):
    rules: HouseRules
    deck: Deck | None

    def play(self, makers: Sequence[Callable[..., Bot[View, SideAction]]], seed: int) -> Tallied:
        game = SnapDecisions(len(makers), self.rules, self.deck, seed)
        chance = Chance(-seed - 1)
        table = football(chance)
        bots = [_Checked(make(seed=chance.below(2**64))) for make in makers]
        outcome = play_out(game, bots, table).outcome
        assert outcome is not None
        tallies = {"missed_calls": _missed_calls(game)}
        return Tallied(**msgspec.structs.asdict(outcome), tallies=tallies)


def _missed_calls(game: SnapDecisions) -> int:
    """In regulation, where every side is asked."""
    return sum(
        result.prediction.on(half) is None
        for snap in game.history
        if snap.locked and not snap.overtime
        for side, result in enumerate(snap.results)
        for half in game.rules.halves_of(side)
    )


def prepare(
    sides: int, players: int | None, rules: Sequence[str], deck: bytes | None, settings: Settings
) -> Match:
    if players not in (None, sides):
        raise SidelineError(f"Name one bot for each of the {players} sides, not {sides}.")
    house = read_rules(rules, HouseRules)
    house.check_sides(sides)
    return Match(house, None if deck is None else read_deck(deck, settings))


def football(chance: Chance) -> Iterator[TableAction]:
    """The rest of an archived game, from a play picked by chance."""
    listings = archive.listings()
    actions, starts = _broadcast(listings[chance.below(len(listings))].game)
    return iter(actions[starts[chance.below(max(1, len(starts) - PLAYS_LEFT))] :])


@cache
def _broadcast(game: str) -> tuple[list[TableAction], list[int]]:
    """All that the table does in a game, and where each play begins in that."""
    actions = list(table_actions(archive.load(game).plays))
    ends = [place + 1 for place, action in enumerate(actions) if isinstance(action, Rule)]
    return actions, [0, *ends[:-1]]
