"""The steps of a turn: who is asked next, and what they may do."""

from sideline.quick_count.actions import (
    CALL,
    EXTRA_POINT,
    FLAG,
    GO_FOR_TWO,
    KICK,
    PICK_DECK,
    PICK_PILE,
    WAIT,
    Action,
    Give,
)
from sideline.quick_count.cards import Drive, Play
from sideline.quick_count.choices import choices_of
from sideline.quick_count.clock import end_half, turning_up
from sideline.quick_count.events import Returned, Touchback
from sideline.quick_count.rules import (
    FIELD_GOAL_RANGE,
    GOAL_LINE,
    HAND_SIZE,
    IDLE_TURNS,
    partner_of,
)
from sideline.quick_count.state import State


def begin_turn(state: State, seat: int) -> None:
    state.turn = seat
    state.idle_turns += 1
    state.taken = None
    state.must_discard = False
    if (side := seat % 2) in state.kickoff_due:
        state.set_kickoff_due(side, False)
        if not state.drives[side].plays:
            _receive_kickoff(state, seat)
    if state.rules.pick_it_up and state.pile and state.idle_turns <= IDLE_TURNS:
        ask_for_call(state)
    else:
        ask_for_pick(state)


def _receive_kickoff(state: State, seat: int) -> None:
    """There is always a card for it, since no turn begins with the deck empty."""
    with turning_up(state) as card:
        if 0 < card.yards < GOAL_LINE:
            play = Play(seat, "return", card.yards, 0, 0, state.quarter, card)
            # A flag on the score before it would undo the return too, which no flag may.
            state.drives[seat % 2], state.latest[seat % 2] = Drive((play,), card.yards), None
            state.events.append(Returned(play))
        else:
            state.pile.append(card)
            state.events.append(Touchback(seat, card))


def end_last_turn(state: State) -> None:
    end_half(state)
    if state.outcome is None:
        begin_turn(state, state.starter)


def ask_for_call(state: State) -> None:
    state.phase, state.to_act, state.legal = "call", (partner_of(state.turn),), (CALL, WAIT)


def ask_for_gift(state: State) -> None:
    state.phase, state.to_act = "give", (state.turn,)
    state.legal = tuple(Give(card) for card in sorted(set(state.hands[state.turn])))


def ask_for_pick(state: State) -> None:
    if len(state.hands[state.turn]) > HAND_SIZE:
        ask_for_play(state)  # The card that this seat called for was its pick.
        return
    state.phase, state.to_act = "pick", (state.turn,)
    if not state.deck:
        state.legal = (PICK_PILE,)  # The kickoff took the half's last card.
    elif state.pile and state.idle_turns <= IDLE_TURNS:
        state.legal = (PICK_DECK, PICK_PILE)
    else:
        state.legal = (PICK_DECK,)


def ask_for_play(state: State) -> None:
    """Plays and discards are one list of choices."""
    seat, rules = state.turn, state.rules
    hand = state.hands[seat]
    if not hand:
        end_last_turn(state)
        return
    state.phase, state.to_act = "play", (seat,)
    yards = state.drives[seat % 2].yards
    gains, can_kick, can_flag, discards = choices_of(frozenset(hand))
    if rules.no_put_back and state.taken and len(hand) > 1 and hand.count(state.taken) == 1:
        discards = tuple(discard for discard in discards if discard.card != state.taken)
    if state.must_discard:
        state.legal = discards
        return
    while gains and yards + gains[0].yards > GOAL_LINE:
        gains = gains[1:]
    plays: tuple[Action, ...] = gains
    if can_kick and yards >= FIELD_GOAL_RANGE:
        plays += (KICK,)
    if can_flag and state.latest[1 - seat % 2] and not rules.immediate_penalty_only:
        plays += (FLAG,)
    state.legal = plays if gains and rules.must_play else plays + discards


def ask_for_try(state: State) -> None:
    state.phase, state.to_act = "try", (state.turn,)
    state.legal = (EXTRA_POINT, GO_FOR_TWO) if state.deck else (EXTRA_POINT,)


def open_window(state: State) -> None:
    state.phase, state.to_act, state.legal = "window", defenders(state), (WAIT,)


def defenders(state: State) -> tuple[int, ...]:
    after = (state.turn + 1) % state.players
    return (after,) if state.players == 2 else (after, partner_of(after))
