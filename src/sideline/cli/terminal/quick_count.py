"""Quick Count at the keyboard: one person in seat 0, and bots in the rest."""

from collections.abc import Iterable, Sequence
from typing import Final

from rich.console import Group
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from sideline.cli.terminal.quick_moves import label, read_move
from sideline.cli.terminal.screen import Mistyped, Screen, field, plain
from sideline.core import Bot, Record
from sideline.quick_count import (
    Action,
    Card,
    Discard,
    Event,
    QuickCount,
    View,
    describe,
    events,
    quarter_name,
    touchdown_in_hand,
)
from sideline.quick_count.rules import GOAL_LINE
from sideline.quick_count.wording import side_name
from sideline.simulate.match import ask

HOW_TO_PLAY: Final = (
    "Drive exactly 100 yards for a touchdown. Each turn, pick a card, play any runs or matching "
    "pass and catch, then discard. Type a number from the list, or words such as deck, pile, "
    '"run 5" or "discard pass 10". Type h for a hint, or q to leave.'
)
_COLORS: Final = {
    "run": "black on green",
    "pass": "white on blue",
    "catch": "black on cyan",
    "field_goal": "white on magenta",
    "penalty": "black on yellow",
}
_QUESTIONS: Final = {
    "pick": "Your pick",
    "play": "Your move",
    "try": "Kick, or go for two?",
    "window": "Throw the flag? (y/N)",
    "call": "Call it? (y/N)",
    "give": "Hand your partner",
}


def play(
    screen: Screen, game: QuickCount, bots: Sequence[Bot[View, Action]], names: Sequence[str]
) -> None:
    screen.heading("Quick Count")
    screen.say(HOW_TO_PLAY, "dim")
    tell(screen, game.opening, names)
    while game.outcome is None:
        seat = game.to_act[0]
        view = game.view(seat)
        action = ask(bots[seat - 1], view) if seat else _prompt(screen, view, names)
        tell(screen, game.apply(seat, action), names)
    screen.show(_by_quarter(game.view(None), names))


def replay(screen: Screen, record: Record, names: Sequence[str]) -> None:
    for game, happened in QuickCount.step_through(record):
        tell(screen, happened if game.moves else game.opening, names)
    screen.show(_by_quarter(game.view(None), names))


def tell(screen: Screen, happened: Iterable[Event], names: Sequence[str]) -> None:
    for event in happened:
        line = describe(event, names)
        match event:
            case events.QuarterEnded():
                screen.show("")
                screen.say(line, "bold underline")
            case events.Ended():
                screen.heading(line)
            case events.Played(made):
                screen.say(line, "bold green" if made.points else "")
            case events.Tried():
                screen.say(line, "bold green" if event.good else "bold")
            case events.Returned() | events.Touchback():
                screen.say(line)
            case events.Flagged() | events.LastTurn():
                screen.say(line, "bold yellow")
            case _:
                screen.say(line, "dim")


def _prompt(screen: Screen, view: View, names: Sequence[str]) -> Action:
    if view.phase == "window" and len(view.legal) == 1:
        return view.legal[0]

    def read(answer: str) -> Action:
        if answer in ("h", "hint"):
            raise Mistyped(_hint(view))
        if answer in ("?", "help"):
            raise Mistyped(HOW_TO_PLAY)
        return read_move(answer, view)

    if view.phase != "window":
        screen.show(_table(view, names, screen.console.width))
    while True:
        screen.menu([label(action, view) for action in view.legal])
        action = screen.ask(_QUESTIONS[view.phase], read)
        wasteful = isinstance(action, Discard) and touchdown_in_hand(view)
        if not wasteful or screen.confirm("You have a touchdown in hand. Discard anyway?"):
            return action


def _hint(view: View) -> str:
    from sideline.quick_count.advice import hint

    advice = hint(view)
    return f"Hint: {label(advice.action, view)}. {advice.reason}".replace("!.", "!")


def _cards(cards: Iterable[Card]) -> Text:
    def face(card: Card) -> Text:
        words = f"{card.kind.replace('_', ' ').upper()} {card.yards or ''}".strip()
        return Text(f"[{words}]", _COLORS[card.kind])

    return Text(" ").join(map(face, cards))


def _table(view: View, names: Sequence[str], width: int) -> Panel:
    drives = Table.grid(padding=(0, 2))
    drives.add_column(max_width=24, no_wrap=True)
    drives.add_column(justify="right", style="bold")
    for side, drive in enumerate(view.drives):
        drives.add_row(
            plain(side_name(side, names)),
            str(view.scores[side]),
            field(drive.yards, 41 if width >= 80 else 11, color=("green", "red")[side]),
            f"{GOAL_LINE - drive.yards:>3} to go",
        )
    pile = _cards([view.top]) if view.top else Text("empty", "dim")
    return Panel(
        Group(
            drives,
            "",
            Text.assemble("Pile  ", pile),
            Text.assemble("Hand  ", _cards(sorted(view.hand))),
        ),
        title=Text(f"{quarter_name(view.quarter)}, {view.deck_left} in the deck", "bold"),
        border_style="green",
        expand=False,
    )


def _by_quarter(view: View, names: Sequence[str]) -> Table:
    table = Table("", border_style="green")
    for quarter in range(1, view.quarter + 1):
        table.add_column(quarter_name(quarter), justify="right")
    table.add_column("Total", justify="right", style="bold")
    for side, points in enumerate(view.by_quarter):
        table.add_row(plain(side_name(side, names)), *map(str, points), str(view.scores[side]))
    return table
