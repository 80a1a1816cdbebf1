"""Action cards: when they may be played, how they are answered, and what they do."""

from typing import Final

from msgspec.structs import replace

from sideline.snap_decisions import moving, settling
from sideline.snap_decisions.actions import Cancel, PlayCard
from sideline.snap_decisions.cards import Card, Half
from sideline.snap_decisions.events import CardCancelled, CardPlayed, CardResolved
from sideline.snap_decisions.snaps import Snaps
from sideline.snap_decisions.state import CardPlay, State
from sideline.snap_decisions.views import Bound, Link, Study

BINDING: Final = ("shutdown", "option", "hail_mary")
"""The effects that wait for the next scored snap."""
IN_THE_AIR: Final = "The ball is in the air. Cards are played between snaps."


def answering(state: State) -> tuple[int, ...]:
    return state.chain[-1].answering if state.chain else ()


def why_not(state: State, snaps: Snaps, side: int, card: Card) -> str | None:
    """Why a card in this side's hand cannot be played now."""
    if state.outcome:
        return "The game is over."
    if side not in state.playing:
        return "Only the tied leaders play in overtime."
    if card.effect == "cancel":
        return None if side in answering(state) else "It answers a card played against you."
    if first := state.pending_card:
        return f"Wait until {first.name} is settled."
    if state.settling is not None:
        return "The count is next."
    if side in state.finished:
        return "You have finished your last call."
    if state.last_call is None and snaps.in_air is not None:
        return IN_THE_AIR
    if state.last_call is not None and card.effect in BINDING:
        return "There is no snap left before the count."
    return moving.why_nothing_moves(state, snaps, side, card)


def ways_to_play(state: State, snaps: Snaps, side: int, card: Card) -> list[PlayCard | Cancel]:
    """For a card that `why_not` has nothing against."""
    if card.effect == "cancel":
        return [Cancel(card.name)]
    if card.target == "one":
        return [PlayCard(card.name, target) for target in moving.victims(state, snaps, side, card)]
    if card.effect == "take":
        return [PlayCard(card.name, pile=half) for half in moving.open_piles(state, snaps, card)]
    return [PlayCard(card.name)]


def play(state: State, snaps: Snaps, side: int, action: PlayCard) -> None:
    card = state.cards[action.card]
    hits: tuple[int, ...] = ()
    if action.target is not None:
        hits = (action.target,)
    elif card.target:
        hits = moving.victims(state, snaps, side, card)
    pile = action.pile
    if card.effect == "return" and len(piles := moving.open_piles(state, snaps, card)) == 1:
        (pile,) = piles
    _push(state, side, card, hits, pile)


def cancel(state: State, side: int, name: str) -> None:
    decline(state, side)
    _push(state, side, state.cards[name], (state.chain[-1].side,), None)


def decline(state: State, side: int) -> None:
    _still_to_answer(state, tuple(other for other in answering(state) if other != side))


def take(state: State, study: Study, name: str) -> None:
    state.stock.hand_over(study.target, study.side, [("action", name)], "card", study.card.name)
    state.study = None


def time_up(state: State) -> None:
    if study := state.study:
        hand = state.hand(study.target)
        take(state, study, hand[state.stock.chance.below(len(hand))])
    else:
        _still_to_answer(state, ())


def settle(state: State, locks: int) -> None:
    """Resolve the chain from the top, until a side has something to say."""
    while state.chain and not state.chain[-1].answering:
        top = _pop(state, cancelled=False)
        if top.card.effect == "cancel":
            under = _pop(state, cancelled=True)
            state.tell(CardCancelled(under.side, under.card, top.side, top.card))
            state.stock.played.append(under.card.name)
        else:
            state.tell(CardResolved(top.side, top.card, top.hits))
            _take_effect(state, top, locks)
        state.stock.played.append(top.card.name)
        # Sides that had not yet answered the card now on top get a whole window of their own.
        state.window = state.stock.move
        if state.chain:
            _still_to_answer(state, tuple(filter(state.hand, answering(state))))


def _push(state: State, side: int, card: Card, hits: tuple[int, ...], pile: Half | None) -> None:
    state.stock.remove(side, "action", card.name)
    # Holding any card earns a window, so a window says nothing of who holds a cancel.
    state.chain += (Link(side, card, hits, tuple(filter(state.hand, hits)), pile),)
    state.window = state.stock.move
    state.tell(CardPlayed(side, card, hits))


def _pop(state: State, cancelled: bool) -> Link:
    link, state.chain = state.chain[-1], state.chain[:-1]
    played = CardPlay(len(state.history), link.side, link.card.name, link.hits, cancelled)
    state.card_plays += (played,)
    return link


def _still_to_answer(state: State, sides: tuple[int, ...]) -> None:
    state.chain = (*state.chain[:-1], replace(state.chain[-1], answering=sides))


def _take_effect(state: State, link: Link, locks: int) -> None:
    card, stock = link.card, state.stock
    if card.effect in BINDING:
        sides = link.hits or (link.side,)
        state.bound += tuple(Bound(side, card, link.side, locks, stock.move) for side in sides)
    elif card.effect == "study":
        if state.hand(link.hits[0]):
            state.study = Study(link.side, link.hits[0], card)
    elif card.effect == "text":
        settling.lay_out(state, link)
    else:
        moving.take_effect(state, link)
