"""Quick Count's moves as a menu shows them, and as a person may type them."""

import re
from typing import Final

from sideline.cli.terminal.screen import Mistyped, numbered
from sideline.quick_count import (
    Action,
    Call,
    Card,
    Discard,
    Flag,
    Give,
    Pass,
    Pick,
    Run,
    Try,
    View,
    Wait,
    play_of,
    why_not,
)
from sideline.quick_count.cards import Kind
from sideline.quick_count.wording import what_it_takes

_KINDS: Final[dict[str, Kind]] = {
    **dict.fromkeys(("r", "run"), "run"),
    **dict.fromkeys(("p", "pass"), "pass"),
    **dict.fromkeys(("c", "catch"), "catch"),
    **dict.fromkeys(("k", "kick", "fg", "field", "goal"), "field_goal"),
    **dict.fromkeys(("f", "flag", "penalty"), "penalty"),
}
_FILLER: Final = ("a", "the", "for", "from", "yard", "yards", "card", "play")
_EXAMPLES: Final = {
    "pick": "deck or pile",
    "play": 'a move such as "run 5" or "discard pass 10"',
    "try": "kick or two",
    "window": "y or n",
    "call": "y or n",
    "give": 'a card such as "run 5"',
}


def label(action: Action, view: View) -> str:
    latest = view.latest[1 - view.side]
    match action:
        case Pick("pile"):
            return f"Take the {view.top} from the pile"
        case Call():
            return f'Call "pick it up" for the {view.top}'
        case Flag() if latest:
            play = latest.play
            what = "touchdown" if play.is_touchdown else play
            return f"Cancel their {what} with the penalty card"
        case Try() if view.deck_left:
            return f"{str(action).capitalize()} ({what_it_takes(action, view.deck).lower()})"
        case Run(yards) | Pass(yards) if yards == view.needed:
            return f"{str(action).capitalize()}: touchdown!"
    return str(action).capitalize()


def read_move(answer: str, view: View) -> Action:
    """A legal move, by its number or in words. The numbers shift from turn to turn; words don't."""
    if answer.rstrip(".)").isdigit():
        return view.legal[numbered(answer, len(view.legal))]
    words = [word for word in re.findall(r"[^\W\d]+|\d+", answer) if word not in _FILLER]
    action = _meant(words, view)
    if action is None:
        raise Mistyped(f"Type a number from the list, {_EXAMPLES[view.phase]}, or q to leave.")
    if reason := why_not(view, action):
        raise Mistyped(reason)
    return action


def _meant(words: list[str], view: View) -> Action | None:
    match view.phase, words:
        case "window" | "call", [] | ["n" | "no"]:
            return Wait()
        case "window" | "call", ["y" | "yes"]:
            return Flag() if view.phase == "window" else Call()
        case ("try", ["k" | "kick" | "one"]) | (_, ["extra", "point"] | ["kick", "extra", "point"]):
            return Try(1)
        case ("try", ["t" | "g" | "go"]) | (_, ["two"] | ["go", "two" | "2"]):
            return Try(2)
        case ("pick", ["d"]) | (_, ["deck"] | ["draw"] | ["draw", "deck"]):
            return Pick("deck")
        case ("pick", ["p"]) | (_, ["pile"] | ["take"] | ["take", "pile"]):
            return Pick("pile")
        case ("give", ["give", *named]) | ("give", named):
            card = _card(named, view)
            return Give(card) if card else None
        case _, ["d" | "discard", *named]:
            card = _card(named, view)
            return Discard(card) if card else None
    card = _card(words, view)
    return play_of(card) if card else None


def _card(words: list[str], view: View) -> Card | None:
    """The yards may be left out when the hand has only one such card."""
    yards = [int(word) for word in words if word.isdecimal() and len(word) <= 3]
    kinds = [_KINDS[word] for word in words if word in _KINDS]
    if len(set(kinds)) != 1 or len(yards) > 1 or len(kinds) + len(yards) < len(words):
        return None
    if yards or kinds[0] in ("field_goal", "penalty"):
        return Card(kinds[0], *yards)
    held = {card for card in view.hand if card.kind == kinds[0]}
    return held.pop() if len(held) == 1 else None
