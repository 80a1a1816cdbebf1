"""The deck is the clock: dealing, drawing, and the ends of quarters, halves and games."""

from collections.abc import Iterator
from contextlib import contextmanager

from sideline.core import Outcome
from sideline.quick_count.cards import Card, Drive
from sideline.quick_count.events import Dealt, Drew, Ended, LastTurn, QuarterEnded
from sideline.quick_count.outcomes import by_score
from sideline.quick_count.rules import HAND_SIZE, QUARTERS
from sideline.quick_count.state import State


def toss_and_deal(state: State) -> None:
    deal(state, state.chance.below(state.players))


def deal(state: State, starter: int) -> None:
    """Gather every card and begin a half."""
    state.deck = deck = state.full_deck.cards()
    state.chance.shuffle(deck)
    seats = range(state.players)
    state.hands = [[deck.pop() for _ in range(HAND_SIZE)] for _ in seats]
    state.shown = [[] for _ in seats]
    state.confided = [[] for _ in seats]
    state.pile = [deck.pop()]
    state.drives = [Drive(), Drive()]
    state.kickoff_due = (0, 1) if state.rules.kickoffs else ()
    state.starter = starter
    state.idle_turns = 0
    _begin_quarter(state)
    state.events.append(Dealt(state.quarter, starter, state.pile[0]))


def draw(state: State, seat: int, count: int) -> None:
    """Draw as many of these cards as the half has left."""
    deck = state.deck
    drawn = 0
    while count and deck:
        state.hands[seat].append(deck.pop())
        count -= 1
        drawn += 1
    if drawn:
        state.idle_turns = 0
        state.events.append(Drew(seat, drawn))
        if not deck:
            _run_out(state)
            draw(state, seat, count)


@contextmanager
def turning_up(state: State) -> Iterator[Card]:
    """The deck's top card. Once it has been played out, it runs the clock as a draw does."""
    yield state.deck.pop()
    state.idle_turns = 0
    if not state.deck:
        _run_out(state)


def end_half(state: State) -> None:
    """Deal the next half, deal overtime, or finish the game."""
    state.events.append(QuarterEnded(state.quarter, tuple(state.scores)))
    if state.quarter % QUARTERS:
        deal(state, (state.starter + 1) % state.players)
    elif state.quarter == QUARTERS and state.scores[0] == state.scores[1]:
        toss_and_deal(state)
    else:
        finish(state, by_score(state.players, state.scores, state.quarter))


def finish(state: State, outcome: Outcome) -> None:
    state.outcome = outcome
    state.phase, state.to_act, state.legal = "over", (), ()
    state.events.append(Ended(outcome))


def _begin_quarter(state: State) -> None:
    state.quarter += 1
    state.set_aside = []
    state.latest = [None, None]
    for points in state.by_quarter:
        points.append(0)


def _run_out(state: State) -> None:
    """The deck's last card ends a first or third quarter at once, and others with the turn."""
    if state.quarter % 2:
        state.events.append(QuarterEnded(state.quarter, tuple(state.scores)))
        state.deck = state.pile + state.set_aside
        state.chance.shuffle(state.deck)
        state.pile = []
        _begin_quarter(state)
    if not state.deck:
        state.events.append(LastTurn(state.quarter))
