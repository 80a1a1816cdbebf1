"""Events in plain English, for the terminal and the browser's play-by-play."""

from collections.abc import Sequence

from sideline.core import Outcome
from sideline.quick_count import events as e
from sideline.quick_count.actions import EXTRA_POINT, Try
from sideline.quick_count.cards import Card, Play
from sideline.quick_count.deck import Deck, copies_in
from sideline.quick_count.rules import GOAL_LINE, QUARTERS
from sideline.quick_count.tries import good_cards

_ORDINALS = ("first", "second", "third", "fourth")


def a(thing: Card | Play) -> str:
    """A card or play with its article: "a 5-yard run", "an 8-yard run", "the penalty card"."""
    if isinstance(thing, Card) and not thing.yards:
        return f"the {thing}"
    vowel = thing.yards in (11, 18) or str(thing.yards).startswith("8")
    return f"{'an' if vowel else 'a'} {thing}"


def quarter_name(quarter: int) -> str:
    """For a score bug: "Q1" to "Q4", then "OT", "OT2", "OT3" and "OT4"."""
    if quarter <= QUARTERS:
        return f"Q{quarter}"
    return "OT" if quarter == QUARTERS + 1 else f"OT{quarter - QUARTERS}"


def side_name(side: int, names: Sequence[str]) -> str:
    return " and ".join(names[side::2])


def describe(event: e.Event, names: Sequence[str]) -> str:
    """One line on an event. `names` has a name for each seat."""
    match event:
        case e.Dealt(quarter, starter, card):
            if quarter % QUARTERS != 1:
                return f"A fresh deal. {names[starter]} starts, with {a(card)} turned up."
            prefix = "Overtime: the first score wins. " if quarter > QUARTERS else ""
            return f"{prefix}{names[starter]} wins the toss and starts, with {a(card)} turned up."
        case e.Took(seat, card):
            return f"{names[seat]} takes {a(card)} from the pile."
        case e.Drew(seat, count):
            return f"{names[seat]} draws {'a card' if count == 1 else f'{count} cards'}."
        case e.Played(play):
            return _describe_play(play, names[play.seat])
        case e.Flagged(seat, play):
            return _describe_flag(play, names[seat], names[play.seat])
        case e.Discarded(seat, card):
            return f"{names[seat]} discards {a(card)}."
        case e.Called(seat):
            return f'{names[seat]} calls "Pick it up!"'
        case e.Gave(seat, partner):
            return f"{names[seat]} hands {names[partner]} a card, face down."
        case e.Returned(play):
            returns = f"{names[play.seat]} returns the kickoff {_yards(play)}"
            return f"{returns}. {GOAL_LINE - play.yards} to go."
        case e.Touchback(seat, card):
            return f"{names[seat]} turns up {a(card)}: a touchback. It goes on the pile."
        case e.Tried():
            return _describe_try(event, names[event.seat])
        case e.LastTurn(quarter):
            period = {4: "the fourth quarter", 8: "overtime"}.get(quarter, "the half")
            return f"The deck is out. This is the last turn of {period}."
        case e.QuarterEnded(quarter, scores):
            return _describe_break(quarter, scores, names)
        case e.Resigned(seat):
            return f"{names[seat]} resigns."
        case e.Ended(outcome):
            return describe_outcome(outcome, names)


def describe_outcome(outcome: Outcome, names: Sequence[str]) -> str:
    result = f"{max(outcome.scores)}-{min(outcome.scores)}"
    if not outcome.winners:
        return f"Nobody scored in four quarters of overtime. It's a draw, {result}."
    win = f"{side_name(outcome.winners[0], names)} {'wins' if len(names) == 2 else 'win'}"
    if outcome.reason == "resignation":
        return f"{win} by resignation."
    return f"{win} {result}{' in overtime' if outcome.overtime else ''}."


def what_it_takes(attempt: Try, deck: Deck) -> str:
    """The cards that decide a try, as in "Good on any run or a 10-yard catch"."""
    good = good_cards(attempt, deck)
    if attempt == EXTRA_POINT:
        misses = [card for card in copies_in(deck) if card not in good]
        longest = [card for card in misses if card.yards]
        things = [a(card) for card in misses if not card.yards] + [a(card) for card in longest[:1]]
        things += [card.kind for card in longest[1:]]
        return f"Misses on {' or '.join(things)}" if things else "Never misses"
    things = ["any run"] if any(card.kind == "run" for card in good) else []
    return f"Good on {' or '.join(things + [a(card) for card in good if card.kind == 'catch'])}"


def _yards(play: Play) -> str:
    return "1 yard" if play.yards == 1 else f"{play.yards} yards"


def _describe_try(tried: e.Tried, name: str) -> str:
    if tried.card is None:
        return f"{name} kicks the extra point. With the deck out, it's good."
    did = "kicks for 1" if tried.points == 1 else "goes for 2"
    return f"{name} {did} and turns up {a(tried.card)}. {'Good!' if tried.good else 'No good.'}"


def _describe_play(play: Play, name: str) -> str:
    if play.kind == "field_goal":
        return f"{name} kicks a field goal. It's good, for {play.points} points."
    yards = _yards(play)
    did = f"{name} runs for {yards}" if play.kind == "run" else f"{name} completes {a(play)}"
    if play.points:
        return f"{did}. Touchdown!"
    return f"{did}. {GOAL_LINE - play.start - play.yards} to go."


def _describe_flag(play: Play, name: str, offender: str) -> str:
    what = "touchdown" if play.is_touchdown else str(play)
    points = f"The {play.points} points come off, with " if play.points else "That leaves "
    return f"Flag! {name} cancels {offender}'s {what}. {points}{GOAL_LINE - play.start} to go."


def _describe_break(quarter: int, scores: tuple[int, ...], names: Sequence[str]) -> str:
    if quarter == 2:
        what = "Halftime"
    else:
        period = "overtime quarter" if quarter > QUARTERS else "quarter"
        what = f"End of the {_ORDINALS[(quarter - 1) % QUARTERS]} {period}"
    ahead, behind = max(scores), min(scores)
    if ahead == behind:
        standing = f"it's tied {ahead}-{behind}"
    elif quarter >= QUARTERS:
        return f"{what}."  # The next line gives the result.
    else:
        leads = "leads" if len(names) == 2 else "lead"
        standing = f"{side_name(scores.index(ahead), names)} {leads} {ahead}-{behind}"
    return f"{what}: {standing}.{' The used cards are shuffled.' if quarter % 2 else ''}"
