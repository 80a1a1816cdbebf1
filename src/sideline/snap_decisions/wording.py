"""Events in plain English."""

from collections.abc import Iterable, Sequence
from typing import Final

from sideline.football.narration import words
from sideline.snap_decisions import events
from sideline.snap_decisions.cards import CardKind, Loot

LOOT: Final[dict[Loot, str]] = {
    "offense": "offensive player",
    "defense": "defensive player",
    "player": "player",
    "action": "action card",
}
_MOST_NAMED: Final = 4


def side_names(sides: int) -> list[str]:
    return [f"Side {side + 1}" for side in range(sides)]


def some(count: int, thing: str) -> str:
    if count != 1:
        return f"{count} {thing}s"
    return f"{'an' if thing[0] in 'aeiou' else 'a'} {thing}"


def some_cards(count: int, kind: CardKind) -> str:
    return some(count, LOOT[kind])


def listed(sides: Iterable[int], names: Sequence[str]) -> str:
    named = [names[side] for side in sides]
    if len(named) > _MOST_NAMED:
        return f"{len(named)} sides"
    return words.listed(named)


def announce(
    winners: Sequence[int], scores: Sequence[int], overtime: bool, names: Sequence[str]
) -> str:
    best, second = sorted(scores, reverse=True)[:2]
    if len(winners) > 1:
        return f"{listed(winners, names)} share the win with {best} each"
    return f"{names[winners[0]]} wins {best}-{second}{' in overtime' if overtime else ''}"


def describe(event: events.Event, names: Sequence[str]) -> str | None:
    """A sentence for an event. Routine ones, and the football itself, have none.

    The past tense suits a name whether it is one person's or a team's.
    """
    match event:
        case events.Moved():
            return _moved(event, names)
        case events.CardPlayed(side, card, hits):
            on = f" on {listed(hits, names)}" if hits and card.effect != "cancel" else ""
            return f"{names[side]} played {card.name}{on}."
        case events.CardCancelled(side, card, _, by_card):
            return f"{by_card.name} cancelled {names[side]}'s {card.name}."
        case events.CardResolved(_, card, _) if card.effect == "text":
            return f"{card.name} is for the table to settle: “{card.text}”"
        case events.CardSettled(_, card, by):
            return (
                f"Time ran out to settle {card.name}."
                if by == "time"
                else f"{card.name} is settled."
            )
        case events.SuddenDeath(half, sides, cards):
            prize = "card" if cards == 1 else f"{cards} cards"
            return f"Sudden death for the last {prize} on {half}: {listed(sides, names)}."
        case events.KnockedOut(half, sides):
            return f"Out of sudden death on {half}: {listed(sides, names)}."
        case events.Overtime(number, sides):
            again = "Overtime" if number == 1 else f"Overtime {number}"
            return f"{again} for {listed(sides, names)}: four snaps, and the players go back."
        case events.GameOver(outcome):
            return f"{announce(outcome.winners, outcome.scores, outcome.overtime, names)}."
        case events.Corrected(_, _, ruling, was):
            return f"Correction: {ruling}, not {was}." if ruling != was else None
        case events.CardsReturned(cards):
            return f"{some_cards(cards, 'action').capitalize()} played since went back to hand."
        case events.Stands(what):
            return _STANDS[what]
        case _:
            return _NOTICES.get(type(event))


_NOTICES: Final[dict[type, str]] = {
    events.PredictionsReset: "No play, so predictions reset.",
    events.Unlocked: "That was no snap. Predictions are open again.",
    events.Voided: "That snap is void, and its predictions win nothing.",
    events.Rewound: "The last ruling is taken back, with all that followed it.",
    events.MovesUndone: "The cards that the referee moved since are back where they were.",
    events.Reshuffled: "The spent action cards become a fresh deck.",
    events.LastCall: "Last call for action cards!",
    events.Whistled: "That is the final whistle.",
}
_STANDS: Final = {
    "overtime": "The count before overtime stands, since action cards have been played.",
    "sudden_death": "Sudden death stands as it was, since action cards have been played.",
    "pile_empty": "A player that is due cannot be paid, since that pile is empty.",
    "player_gone": "A player that was wrongly won has changed hands since, and stays where it is.",
    "action_gone": "An action card that was wrongly won has been used or lost, so that stands.",
}


def _moved(event: events.Moved, names: Sequence[str]) -> str:
    cards = some_cards(event.count, event.kind)
    pile = (
        "the pile"
        if event.kind != "action"
        else "the deck"
        if event.source is None
        else "the discards"
    )
    source, to = (pile if side is None else names[side] for side in (event.source, event.to))
    match event.cause:
        case "referee":
            return f"The referee moved {cards} from {source} to {to}."
        case "swap":
            return f"{source} traded {cards} to {to}."
        case "give":
            return f"{source} gave {cards} to {to}."
        case "return":
            return f"{source} put {cards} back in the pile."
    if event.source is not None and event.to is not None:
        return f"{to} stole {cards} from {source}."
    if event.source is not None:
        verb = "gave back" if event.cause == "correction" else "lost"
        return f"{source} {verb} {cards}."
    verb = "drew" if event.kind == "action" else "won"
    how = " in sudden death" if event.cause == "sudden_death" else ""
    if event.card:
        how = f" with {event.card}"
    return f"{to} {verb} {cards}{how}."
