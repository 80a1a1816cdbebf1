"""Snap Decisions at the keyboard: one person as side 0, and bots as the rest."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from rich.text import Text

from sideline.cli.terminal import snap_board, snap_settling
from sideline.cli.terminal.screen import Mistyped, Screen, numbered, plain
from sideline.core import TABLE, Bot
from sideline.football.coach import why
from sideline.simulate.match import ask
from sideline.snap_decisions import (
    Cancel,
    Decline,
    Held,
    Mine,
    PlayCard,
    Predict,
    SideAction,
    SnapDecisions,
    TableAction,
    Take,
    View,
    Whistle,
)
from sideline.snap_decisions.cards import HALF_OF, HALVES, Call
from sideline.snap_decisions.chances import chances
from sideline.snap_decisions.driver import Patience, next_to_act
from sideline.snap_decisions.views import Unsettled

HOW_TO_PLAY: Final = (
    "Call each snap: run or pass, and then stop (no gain), contain (a gain) or allow (a first down "
    'or a score). Type both, such as "pass stop" or just "ps". Type a card\'s number to play it, '
    "h for the coach's odds, or q to leave."
)
_INITIALS: Final[dict[str, Call]] = {call[0]: call for call in HALF_OF}


def play(
    screen: Screen,
    game: SnapDecisions,
    bots: Sequence[Bot[View, SideAction]],
    names: Sequence[str],
    table: Iterator[TableAction],
) -> None:
    player, patience = _Player(screen, names), Patience()
    chosen: Sequence[SideAction | TableAction] | None
    while game.outcome is None:
        if cards := player.to_settle(game):
            for card in cards:
                snap_settling.settle(screen, game, card, names)
                player.report(game)
            continue
        seat, chosen = next_to_act(game, last=0, passed=patience.passed), None
        if seat != TABLE:
            view = game.view(seat)
            chosen = patience.allow(view, ask(bots[seat - 1], view)) if seat else player.ask(view)
        if chosen is None:
            seat, chosen, patience = TABLE, [next(table, Whistle())], Patience()
        for action in chosen:
            snap_board.tell(screen, game, game.apply(seat, action), names)
            player.report(game)
    snap_board.show_recap(screen, game, names)


def read_calls(answer: str) -> list[Call]:
    """An offensive and a defensive call, as words or initials, in either order."""
    words = re.findall(r"\w+", answer)
    if len(words) == 1 and len(words[0]) == 2:
        words = list(words[0])
    calls = [call for word in words if (call := _INITIALS.get(word[0])) and call.startswith(word)]
    if len(words) != len(HALVES) or {HALF_OF[call] for call in calls} != set(HALVES):
        raise Mistyped('Type run or pass, and then stop, contain or allow: "pass stop", or "ps".')
    return calls


class _Player:
    def __init__(self, screen: Screen, names: Sequence[str]) -> None:
        self.screen, self.names = screen, names
        self._left: set[int] = set()
        """The text cards that the player has been asked about."""

    def to_settle(self, game: SnapDecisions) -> list[Unsettled]:
        """Each text card as it is laid out, again when asked for, and again before the count."""
        if game.timer and game.timer.kind == "settle":
            self._left.clear()
        cards = [one for one in game.public.unsettled if one.number not in self._left]
        self._left.update(one.number for one in cards)
        return cards

    def report(self, game: SnapDecisions) -> None:
        """Name the action cards that came and went, which the public story does not."""
        view = game.view(0)
        for change in view.mine.changes if view.mine and not game.outcome else ():
            if change.move == view.public.move and change.kind == "action":
                self.screen.say(f"You {'get' if change.won else 'lose'} {change.name}.", "cyan")

    def ask(self, view: View) -> Sequence[SideAction] | None:
        """What the player does next. `None` lets a kick go by with no call."""
        mine = view.mine
        assert mine is not None
        if mine.studying:
            labels = [f"{card.name}: {card.text}" for card in mine.studying]
            return [Take(mine.studying[self.screen.choose("Take", labels)].name)]
        if view.public.chain:
            return [self._answer(view)]
        self.screen.show("", snap_board.table(view.public, self.names, self.screen.console.width))
        self.screen.menu([_label(held) for held in mine.hand])
        if Decline() in view.legal:
            question = "Last call: a card's number, or Enter when done"
        elif _is_a_kick(view):
            question = "They line up to kick. Your calls, or Enter to watch"
        else:
            question = "Your calls" + (" (face down)" if mine.face_down else "")
        chosen = self.screen.ask(question, lambda answer: _read(answer, view, mine))
        if chosen == []:
            self._left.clear()
        return self._aim(chosen, view) if isinstance(chosen, str) else chosen

    def _answer(self, view: View) -> SideAction:
        top = view.public.chain[-1].card
        cancels = [action for action in view.legal if isinstance(action, Cancel)]
        if not cancels:
            return Decline()
        labels = [*(f"Cancel it with {cancel.card}" for cancel in cancels), "Let it stand"]
        self.screen.say(f"{top.name}: {top.text}", "dim")
        choices: list[SideAction] = [*cancels, Decline()]
        return choices[self.screen.choose("Your answer", labels)]

    def _aim(self, card: str, view: View) -> Sequence[SideAction]:
        ways = [way for way in view.legal if isinstance(way, PlayCard) and way.card == card]
        if len(ways) == 1:
            return ways
        labels = [
            f"The {way.pile} pile"
            if way.target is None
            else f"{self.names[way.target]}, with {view.public.sides[way.target].score}"
            for way in ways
        ]
        place = self.screen.choose(f"Play {card} on", [*labels, "Keep the card"])
        return ways[place : place + 1]


def _is_a_kick(view: View) -> bool:
    situation = view.public.situation
    return situation is not None and situation.formation in ("punt", "field_goal")


def _label(held: Held) -> Text:
    copies = f" x{held.copies}" if held.copies > 1 else ""
    words = f"{held.card.name}{copies}: {held.card.text}"
    return plain(f"{words} (Not now.)", "dim") if held.why_not else plain(words)


def _read(answer: str, view: View, mine: Mine) -> str | list[SideAction] | None:
    """The name of a card to play, the actions that finish the turn, or none to settle a card."""
    if answer == "m" and view.public.unsettled:
        return []
    if answer in ("?", "help"):
        raise Mistyped(HOW_TO_PLAY)
    if answer[:1].isdigit():
        if not mine.hand:
            raise Mistyped("You have no action cards.")
        held = mine.hand[numbered(answer, len(mine.hand))]
        if held.why_not:
            raise Mistyped(f"{held.card.name} cannot be played now. {held.why_not}")
        return held.card.name
    if Decline() in view.legal:
        if answer not in ("", "done"):
            raise Mistyped("Type a card's number, or press Enter.")
        return [Decline()]
    if not answer and _is_a_kick(view):
        return None
    if answer in ("h", "hint") and (situation := view.public.situation):
        odds = chances(situation, view.public.tendency)
        listed = ", ".join(f"{call} {chance:.0%}" for call, chance in odds.items())
        raise Mistyped(f"The coach: {listed}. {why(situation, view.public.tendency)}")
    return [Predict(call) for call in read_calls(answer)]
