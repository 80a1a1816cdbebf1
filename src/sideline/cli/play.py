"""`sideline play`: either game in the terminal, against bots."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cyclopts import App

from sideline.cli.arguments import comma_separated, deck_bytes
from sideline.cli.terminal import sitting
from sideline.cli.terminal.screen import Left, Screen
from sideline.core import SidelineError
from sideline.core.chance import Chance, fresh_seed
from sideline.core.settings import Settings

play = App(name="play", help="Play in the terminal, against bots.")


@play.command
def quick_count(
    *,
    bots: str = "rookie",
    players: int | None = None,
    rules: str = "",
    deck: Path | None = None,
    name: str = "Player 1",
    seed: int | None = None,
    save: Path | None = None,
) -> None:
    """Race a bot to exactly 100 yards.

    Parameters
    ----------
    bots
        random, rookie, pro, allpro or module:Class. Name three, with commas, for a game of four:
        the second is your partner.
    players
        2 or 4. With 4, one bot's name fills all three seats.
    rules
        House rules, with commas: must_play, no_put_back, score_ends_turn,
        immediate_penalty_only, pick_it_up, kickoffs, extra_points.
    deck
        A TOML deck to play with.
    name
        What to call you.
    seed
        The same seed deals the same cards.
    save
        A new file for the game's record, which `sideline replay` reads.
    """
    from sideline.cli.terminal import quick_count as terminal
    from sideline.quick_count import HouseRules, QuickCount, read_deck
    from sideline.quick_count.bots import BOTS
    from sideline.simulate.match import read_rules

    settings, kinds = Settings.load(), comma_separated(bots)
    if players == 4 and len(kinds) == 1:
        kinds *= 3
    seats = len(kinds) + 1
    if seats not in (2, 4) or players not in (None, seats):
        raise SidelineError("Quick Count is for 2 players with one bot, or 4 with three.")
    cards = read_deck(deck_bytes(deck, settings), settings, players=seats) if deck else None
    game = QuickCount(seats, read_rules(comma_separated(rules), HouseRules), cards, seed)
    others = sitting.seat_bots(kinds, BOTS, game.seed)
    names = sitting.seat_names(name, kinds, settings)
    with _seated() as screen, sitting.saving(screen, game, names, save):
        terminal.play(screen, game, others, names)


@play.command
def snap_decisions(
    game: str | None = None,
    *,
    bots: str = "rookie,pro",
    rules: str = "",
    deck: Path | None = None,
    name: str = "Player 1",
    seed: int | None = None,
    save: Path | None = None,
    data: str | None = None,
) -> None:
    """Predict each snap of a real football game.

    Parameters
    ----------
    game
        A game's id from `sideline games`. By default, a Super Bowl picked at random.
    bots
        The other sides, with commas: rookie, pro, allpro or module:Class.
    rules
        House rules, with commas: hidden_predictions, sack_is_pass, any_fumble_stops,
        field_goals_count, last_call, party, standing_calls, pile_size=N, length=quarter.
    deck
        A TOML action deck to play with.
    name
        What to call you.
    seed
        The same seed deals the same cards.
    save
        A new file for the game's record, which `sideline replay` reads.
    data
        The data folder.
    """
    from sideline.cli.terminal import snap_decisions as terminal
    from sideline.football.catalog import Catalog
    from sideline.football.sources import archive
    from sideline.simulate.match import read_rules
    from sideline.snap_decisions import HouseRules, SnapDecisions, read_deck, table_actions
    from sideline.snap_decisions.bots import BOTS

    settings, kinds = Settings.load(data=data), comma_separated(bots)
    cards = read_deck(deck_bytes(deck, settings), settings) if deck else None
    seed = fresh_seed() if seed is None else seed
    house_rules = read_rules(comma_separated(rules), HouseRules)
    dealt = SnapDecisions(len(kinds) + 1, house_rules, cards, seed)
    names, others = sitting.seat_names(name, kinds, settings), sitting.seat_bots(kinds, BOTS, seed)
    chance = Chance(seed - 1)
    broadcast = Catalog(settings).load(game or archive.a_super_bowl(chance).game)
    listing, table = broadcast.listing, table_actions(broadcast.plays)
    wins: Counter[int] = Counter()
    with _seated() as screen:
        screen.heading(f"{listing.away.name} at {listing.home.name}")
        screen.say(", ".join(filter(None, (listing.round, listing.date))))
        screen.say(terminal.HOW_TO_PLAY, "dim")
        while True:
            with sitting.saving(screen, dealt, names, sitting.unused(save) if wins else save):
                terminal.play(screen, dealt, others, names, table)
            wins.update(dealt.outcome.winners if dealt.outcome else ())
            tally = ", ".join(f"{names[side]} {count}" for side, count in wins.most_common())
            screen.say(f"Wins today: {tally}.")
            if dealt.public.football_over or not screen.confirm("Deal again from the next snap?"):
                return
            dealt = dealt.next_game(chance.below(2**64))


@contextmanager
def _seated() -> Iterator[Screen]:
    screen = Screen()
    try:
        yield screen
    except Left:
        screen.say("You have left the game.")
    except KeyboardInterrupt:
        screen.show("")
        raise
