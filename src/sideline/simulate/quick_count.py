"""How the simulator plays one game of Quick Count."""

from collections.abc import Sequence
from hashlib import shake_256

import msgspec

from sideline.core import SidelineError
from sideline.core.settings import Settings
from sideline.quick_count import Deck, Event, HouseRules, QuickCount, default_deck, read_deck, recap
from sideline.quick_count.bots import BOTS
from sideline.simulate.match import Maker, Tallied, ask, read_rules

__all__ = ["BOTS", "prepare"]


class QuickCountMatch(msgspec.Struct, frozen=True):
    players: int
    rules: HouseRules
    deck: Deck

    def play(self, makers: Sequence[Maker], seed: int) -> Tallied:
        game = QuickCount(self.players, self.rules, self.deck, seed)
        bots = [makers[seat % 2](seed=_bot_seed(seed, seat)) for seat in range(self.players)]
        first = game.turn
        events: list[Event] = list(game.opening)
        while game.outcome is None:
            seat = game.to_act[0]
            events += game.apply(seat, ask(bots[seat], game.view(seat)))
        counted = ["touchdowns", "field_goals"]
        counted += ["extra_points", "two_point_tries"] * self.rules.extra_points
        counted += ["return_yards"] * self.rules.kickoffs
        totals = recap(events).totals
        tallies = {name: sum(getattr(side, name) for side in totals) for name in counted}
        tallies["first_player_wins"] = int(first in game.outcome.winners)
        return Tallied(**msgspec.structs.asdict(game.outcome), tallies=tallies)


def prepare(
    sides: int, players: int | None, rules: Sequence[str], deck: bytes | None, settings: Settings
) -> QuickCountMatch:
    if sides != 2:
        raise SidelineError(
            f"Quick Count has two sides, so name two bots, not {sides}. "
            "With --players 4, each plays both seats of its side."
        )
    house_rules = read_rules(rules, HouseRules)
    if players is None:
        players = 4 if house_rules.pick_it_up else 2
    cards = default_deck() if deck is None else read_deck(deck, settings)
    QuickCount(players, house_rules, cards, seed=0)  # Refuse a bad table before any work starts.
    return QuickCountMatch(players, house_rules, cards)


def _bot_seed(seed: int, seat: int) -> int:
    """A seed from which a bot can't work back to the deal."""
    return int.from_bytes(shake_256(f"bot {seat}:{seed}".encode()).digest(8))
