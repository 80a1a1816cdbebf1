"""The person at the keyboard as the referee, for a card that only shows its text."""

from collections.abc import Sequence

from sideline.cli.terminal import snap_board
from sideline.cli.terminal.screen import Mistyped, Screen
from sideline.core import TABLE, IllegalAction
from sideline.snap_decisions import MoveCards, Settle, SnapDecisions
from sideline.snap_decisions.stock import KINDS
from sideline.snap_decisions.views import Unsettled
from sideline.snap_decisions.wording import LOOT


def settle(screen: Screen, game: SnapDecisions, card: Unsettled, names: Sequence[str]) -> None:
    """Until it is done with, or left for later."""
    while any(one.number == card.number for one in game.public.unsettled):
        labels = ["Move cards", "It is settled"]
        if game.public.stage != "last_call" or (game.timer and game.timer.kind != "settle"):
            labels.append("Leave it on the table, and type m to come back")
        chosen = screen.choose(f"Settle {card.card.name}", labels)
        if chosen == 2:
            return
        action = Settle(card.number) if chosen else _ask_for_a_move(screen, game, card, names)
        try:
            snap_board.tell(screen, game, game.apply(TABLE, action), names)
        except IllegalAction as error:
            screen.say(str(error), "yellow")


def _ask_for_a_move(
    screen: Screen, game: SnapDecisions, card: Unsettled, names: Sequence[str]
) -> MoveCards:
    kind = KINDS[screen.choose("Move", [f"{LOOT[kind].capitalize()}s" for kind in KINDS])]
    sides = [seat for seat, side in enumerate(game.public.sides) if side.playing]

    def place(question: str, table: str) -> int | None:
        return [*sides, None][screen.choose(question, [*(names[side] for side in sides), table])]

    source = place("From", "The deck" if kind == "action" else "The pile")
    to = place("To", "The discards" if kind == "action" else "The pile")
    return MoveCards(card.number, kind, source, to, screen.ask("How many (Enter for 1)", _count))


def _count(answer: str) -> int:
    if answer and not (answer.isdecimal() and len(answer) <= 4):
        raise Mistyped("Type how many cards to move.")
    return int(answer or 1)
