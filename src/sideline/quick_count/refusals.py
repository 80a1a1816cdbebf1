"""Why something can't be done, in words for the player. The game alone decides what is legal."""

from sideline.quick_count.actions import (
    FLAG,
    KICK,
    Action,
    Call,
    Discard,
    Flag,
    Give,
    Kick,
    Pass,
    Pick,
    Resign,
    Run,
    Try,
    Wait,
)
from sideline.quick_count.cards import FIELD_GOAL, PENALTY, Card
from sideline.quick_count.rules import FIELD_GOAL_RANGE, GOAL_LINE, HAND_SIZE, IDLE_TURNS
from sideline.quick_count.views import View

_FIRST = {
    "call": 'Call "pick it up" or let it go.',
    "give": "Hand your partner a card first.",
    "pick": "Pick a card from the deck or the pile first.",
    "try": "Kick the extra point or go for two first.",
    "window": "Only the penalty card can be played now.",
}


def play_of(card: Card) -> Action:
    """The action that plays a card. Either half of a pass plays both."""
    if card.kind == "run":
        return Run(card.yards)
    if card.kind in ("pass", "catch"):
        return Pass(card.yards)
    return KICK if card.kind == "field_goal" else FLAG


def why_not_play(view: View, card: Card) -> str | None:
    """Why a card can't be played now, or `None` if it can."""
    return why_not(view, play_of(card))


def why_not(view: View, action: Action) -> str | None:
    """Why an action is not among `view.legal`, or `None` if it is."""
    if action in view.legal:
        return None
    if view.outcome is not None:
        return "The game is over."
    if isinstance(action, Resign):
        return "Resigning is the table's action: apply it with the seat TABLE."
    if not view.legal:
        return _why_wait(view)
    if isinstance(action, Flag) and view.phase == "window":
        return "You don't hold the penalty card."
    if isinstance(action, Pick) and view.phase == "pick":
        if not view.deck_left:
            return "The kickoff took the deck's last card, so take the top of the pile."
        if not view.pile:
            return "The pile is empty, so draw from the deck."
        return f"No card has left the deck for {IDLE_TURNS} turns, so you must draw from it."
    if view.phase == "try" and not view.deck_left:
        return "The deck is out, so there is no going for two. Kick the extra point."
    if isinstance(action, Give) and view.phase == "give":
        return _not_held(action.card)
    return _why_not_in_play(view, action) if view.phase == "play" else _FIRST[view.phase]


def _why_wait(view: View) -> str:
    if view.seat is None:
        return "You are watching this game."
    if view.seat in view.to_act:
        return "You have let this play stand."
    if view.seat != view.turn:
        return "It isn't your turn."
    if view.phase == "call":
        return 'Your partner may call "pick it up" first.'
    return "The other side has a moment to play the penalty card."


def _why_not_in_play(view: View, action: Action) -> str:
    match action:
        case Pick():
            if len(view.hand) > HAND_SIZE:
                return "You hold four cards, so there is no pick. Play or discard."
            return "There is one pick a turn. Play or discard."
        case Call() | Give():
            if view.rules.pick_it_up:
                return '"Pick it up" is called by your partner, as your turn starts.'
            return 'This game is played without "pick it up".'
        case Try():
            if view.rules.extra_points:
                return "A try comes straight after your touchdown."
            return "This game is played without extra points."
        case Wait():
            return "Discard a card to end your turn."
        case Discard(card):
            return _why_not_discard(view, card)
        case _ if view.must_discard:
            return "House rule: a score ends your turn. Discard a card."
        case Run() | Pass():
            return _why_no_gain(view, action)
        case Kick():
            if FIELD_GOAL not in view.hand:
                return _not_held(FIELD_GOAL)
            yards = GOAL_LINE - view.needed
            return f"A field goal needs a drive of {FIELD_GOAL_RANGE} yards, and yours has {yards}."
    if PENALTY not in view.hand:
        return _not_held(PENALTY)
    if view.rules.immediate_penalty_only:
        return "House rule: the penalty card works only straight after the other side's play."
    if [play.kind for play in view.drives[1 - view.side].plays] == ["return"]:
        return "The penalty card can't cancel a kickoff return."
    return "The other side has no play to cancel."


def _why_not_discard(view: View, card: Card) -> str:
    if card not in view.hand:
        return _not_held(card)
    if any(isinstance(action, Discard) for action in view.legal):
        return "House rule: you can't put back the card that you took from the pile."
    return "House rule: your run or pass fits, so it must be played."


def _why_no_gain(view: View, action: Run | Pass) -> str:
    yards = action.yards
    kinds = ("run",) if isinstance(action, Run) else ("pass", "catch")
    held = {card.kind for card in view.hand if card.yards == yards}
    missing = [kind for kind in kinds if kind not in held]
    if len(missing) == len(kinds):
        return f"You don't hold the {yards}-yard {' and '.join(kinds)}."
    if yards > view.needed:
        return f"That is too long: you need exactly {view.needed} for a touchdown."
    return f"It needs the matching {yards}-yard {missing[0]}."


def _not_held(card: Card) -> str:
    return f"You don't hold the {card}."
