"""Why a good action is good, in a sentence that a newcomer can follow."""

from sideline.quick_count.actions import (
    CALL,
    EXTRA_POINT,
    FLAG,
    Action,
    Discard,
    Flag,
    Give,
    Kick,
    Pass,
    Pick,
    Run,
    Try,
)
from sideline.quick_count.cards import Card, Play
from sideline.quick_count.choices import gains_in, plays_for, touchdown_in_hand
from sideline.quick_count.rules import GOAL_LINE, QUARTERS
from sideline.quick_count.tries import chance_of
from sideline.quick_count.views import View

_LATE_CARDS = 12


def reason_for(view: View, action: Action) -> str:
    """What speaks for one of `view.legal`. It tells only what the view does."""
    match action:
        case Pick("deck"):
            return _why_draw(view)
        case Pick():
            return _why_take(view, view.pile[-1])
        case Run() | Pass():
            return _why_gain(view, action)
        case Kick():
            return _why_kick(view)
        case Try():
            return _why_try(view, action)
        case Flag():
            return _why_flag(_their_play(view))
        case Discard(card):
            return _why_discard(view, card)
        case Give(card) if card == view.taken:
            return "It's the card that your partner called for."
        case Give():
            return "You can make better use of your other cards, and your partner skips a pick."
    if view.phase == "call":
        if action == CALL:
            return _why_take(view, view.pile[-1])
        return f"The {view.top} isn't worth spending your side's pick on."
    if FLAG in view.legal:
        return "Keep the penalty card for a play that hurts them more to lose."
    return "You have no card to play now."


def _their_play(view: View) -> Play:
    latest = view.latest[1 - view.side]
    assert latest is not None
    return latest.play


def _is_late(view: View) -> bool:
    return view.quarter % 2 == 0 and view.deck_left <= _LATE_CARDS


def _why_draw(view: View) -> str:
    top = view.top
    if top is None:
        return "The pile is empty."
    if len(view.legal) == 1:
        return "The deck has stood still for four turns, so you must draw from it."
    if top.yards > view.needed:
        return f"The {top} is too long for the {view.needed} yards that you need."
    if top.mate and top.mate not in view.hand:
        return f"You don't hold the {top.mate} to go with the {top}."
    if _is_late(view) and view.lead > 0:
        return "You're ahead, and every card drawn runs down the clock."
    return f"A fresh card is likely to do more for you than the {top}."


def _why_take(view: View, top: Card) -> str:
    hand, needed = (*view.hand, top), view.needed
    if plays_for(hand, needed) and not plays_for(view.hand, needed):
        return f"The {top} gives you exactly the {needed} yards for a touchdown."
    if not view.deck_left:
        return "The kickoff took the deck's last card, so the pile is all that is left."
    if top.kind == "penalty":
        return "The penalty card can wipe out one of their scores."
    if top.kind == "field_goal":
        return "The field goal card is worth 3 points once a drive reaches 70 yards."
    if len(gains_in(hand)) > len(gains_in(view.hand)):
        if top.yards > needed:
            return f"It gives you {top.yards} yards to open your next drive with."
        if top.mate:
            return f"It matches your {top.mate}, for {top.yards} yards."
        return f"A run needs no match: it's {top.yards} sure yards."
    if _is_late(view):
        return "Taking from the pile leaves the deck alone, and so stops the clock."
    if top.mate and (mates := view.unseen().get(top.mate, 0)):
        return f"The {top} is worth holding: {_still_out(mates)}."
    return "It does more for you than the deck is likely to."


def _why_gain(view: View, gain: Run | Pass) -> str:
    left = view.needed - gain.yards
    if not left:
        return f"It's exactly the {gain.yards} yards that you need. Touchdown!"
    if gain in touchdown_in_hand(view):
        return f"It leaves {left} to go, and you hold the cards for exactly that."
    if view.needed % 10 and not left % 10:
        return f"It leaves an even {left} to go, which more cards can finish."
    if not view.deck_left:
        return f"It gains {gain.yards} yards, and leaves {left} to go."
    cards = "a fresh card" if isinstance(gain, Run) else "two fresh cards"
    return f"It gains {gain.yards} yards, leaves {left} to go, and draws you {cards}."


def _why_kick(view: View) -> str:
    if view.overtime:
        return "In overtime, the first score wins."
    if _is_late(view):
        lead = " and the lead" if -3 < view.lead <= 0 else ""
        return f"Time is running out on this drive, so take the 3 points{lead}."
    return f"Exactly {view.needed} yards may be slow to come. Take 3 points and start afresh."


def _why_try(view: View, attempt: Try) -> str:
    if not view.deck_left:
        return "With the deck out, the kick can't miss."
    odds = f"{chance_of(attempt, view.deck, view.unseen()):.0%} of the unseen cards make it good"
    lead, worth = view.lead + attempt.points, "One point" if attempt == EXTRA_POINT else "Two"
    if view.quarter == QUARTERS and lead == 0:
        return f"{worth} would tie the game, and {odds}."
    if view.quarter == QUARTERS and view.lead <= 0 < lead:
        return f"{worth} would put you ahead, and {odds}."
    if attempt == EXTRA_POINT:
        return f"It's the safer point: {odds}."
    return f"It's worth twice the kick, and {odds}."


def _why_flag(play: Play) -> str:
    if play.points:
        return f"It takes their {play.points} points off the board."
    return f"It costs them {play.yards} yards, and puts them {GOAL_LINE - play.start} from a score."


def _why_discard(view: View, card: Card) -> str:
    reason = _why_spare(view, card)
    playable = [action for action in view.legal if isinstance(action, Run | Pass)]
    kept = list(view.hand)
    kept.remove(card)
    held = [gain for gain in gains_in(tuple(kept)) if gain in playable]
    if not held or not view.deck_left:
        return reason
    if view.awaits_kickoff(view.side):
        return f"{reason} Leaving your drive empty earns a kickoff return next turn."
    left = view.needed - held[0].yards
    if left % 10:
        return f"{reason} Playing your {held[0].yards} now would leave an awkward {left} to go."
    return f"{reason} Your {held[0].yards}-yard play can wait for a better moment."


def _why_spare(view: View, card: Card) -> str:
    if not view.deck_left:
        return "This is the half's last turn, and a discard ends it."
    if card.kind == "field_goal":
        return "A touchdown is worth more than a kick, and you need the room in your hand."
    if card.yards > view.needed:
        return f"It's too long for the {view.needed} yards that you need."
    if card.mate and card.mate not in view.hand:
        mates = view.unseen().get(card.mate, 0)
        if not mates:
            return f"There is no {card.mate} left to draw for it."
        if view.hand.count(card) > 1:
            return "You hold another just like it."
        return f"It has no {card.mate} yet, and your other cards promise more."
    return "It's the card that you can best spare, counting what it could do for them."


def _still_out(mates: int) -> str:
    return "one match for it is still out" if mates == 1 else f"{mates} matches are still out"
