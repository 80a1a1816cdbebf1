"""From the whole state to what a seat may know, and from that back to a state it could be."""

from collections.abc import Sequence

from sideline.quick_count import turns
from sideline.quick_count.actions import WAIT, Action
from sideline.quick_count.cards import Card
from sideline.quick_count.rules import partner_of
from sideline.quick_count.state import State
from sideline.quick_count.views import View

_ASK = {
    "call": turns.ask_for_call,
    "give": turns.ask_for_gift,
    "pick": turns.ask_for_pick,
    "play": turns.ask_for_play,
    "try": turns.ask_for_try,
}


def view_of(state: State, seat: int | None, legal: tuple[Action, ...]) -> View:
    known = state.shown
    if state.rules.pick_it_up and seat is not None:
        known = known.copy()
        known[partner_of(seat)] = state.confided[partner_of(seat)]
    # In the order of View's fields: keywords would double the cost of a view.
    return View(
        seat,
        state.players,
        state.rules,
        state.full_deck,
        state.phase,
        state.turn,
        turns.defenders(state) if state.phase == "window" else state.to_act,
        legal,
        () if seat is None else tuple(state.hands[seat]),
        state.taken if seat == state.turn else None,
        tuple(map(len, state.hands)),
        tuple(map(tuple, known)),
        tuple(state.pile),
        tuple(state.set_aside),
        len(state.deck),
        tuple(state.drives),
        tuple(state.latest),
        tuple(state.scores),
        tuple(map(tuple, state.by_quarter)),
        state.quarter,
        state.starter,
        state.idle_turns,
        state.must_discard,
        state.outcome,
        state.kickoff_due,
    )


def state_behind(view: View, seed: int, unseen: Sequence[Card] | None) -> State:
    """See `QuickCount.imagine`."""
    state = State(view.players, view.rules, view.deck, seed)
    if unseen is None:
        state.deck = view.unseen_cards()
        state.chance.shuffle(state.deck)
    else:
        state.deck = list(unseen)
    state.hands = [list(cards) for cards in view.known]
    state.shown = [list(cards) for cards in view.known]
    state.confided = [list(cards) if view.rules.pick_it_up else [] for cards in view.known]
    if view.seat is not None:
        state.hands[view.seat] = list(view.hand)
    for hand, size in zip(state.hands, view.hand_sizes, strict=True):
        while len(hand) < size:
            hand.append(state.deck.pop())
    state.pile, state.set_aside = list(view.pile), list(view.set_aside)
    state.drives, state.latest = list(view.drives), list(view.latest)
    state.scores = list(view.scores)
    state.by_quarter = [list(points) for points in view.by_quarter]
    state.quarter, state.starter, state.turn = view.quarter, view.starter, view.turn
    state.idle_turns, state.must_discard = view.idle_turns, view.must_discard
    state.taken, state.outcome = view.taken, view.outcome
    state.kickoff_due = view.kickoff_due
    state.phase, state.to_act, state.legal = view.phase, (), ()
    if view.phase == "window":
        state.to_act = tuple(seat for seat in view.to_act if seat != view.seat or view.legal)
        state.legal = (WAIT,)
    elif view.phase != "over":
        _ASK[view.phase](state)
    return state
