"""Action cards that move other cards: what they can reach, and what they move."""

from typing import Final

from sideline.snap_decisions.cards import HALVES, LOOT_KINDS, Card, CardKind, Half
from sideline.snap_decisions.events import Cause
from sideline.snap_decisions.payout import trailing_first
from sideline.snap_decisions.snaps import Snaps
from sideline.snap_decisions.state import State
from sideline.snap_decisions.stock import Picked
from sideline.snap_decisions.views import Link
from sideline.snap_decisions.wording import LOOT, some

_NEEDS_NOTHING: Final = ("shutdown", "give", "text")
"""The effects that hit a side whatever it holds."""


def why_out_of_reach(state: State, snaps: Snaps, half: Half, taking: int = 0) -> str | None:
    """Why no card may go back to a pile or, if `taking` some, leave it."""
    pile, left = f"The {half[:-1]}ive pile", len(state.stock.piles[half])
    if taking and not left:
        return f"{pile} is empty."
    if state.sudden_death[half]:
        return f"{pile} is in sudden death."
    # A card played after a lock must not change what that snap pays.
    if snaps.waiting and state.last_call is None:
        owed = sum(p.on(half) is not None for lock in snaps.waiting for p in lock.predictions)
        owed += sum(bound.card.effect == "hail_mary" for bound in state.bound)
        if owed and left - taking < owed:
            return f"{pile} is kept for a snap that is waiting for its result."
    return None


def piles_for(state: State, snaps: Snaps, card: Card) -> dict[Half, str | None]:
    """The piles that a card would touch, each with why it cannot."""
    if card.effect == "take":
        return {half: why_out_of_reach(state, snaps, half, int(card.count)) for half in HALVES}
    halves = (h for h in HALVES if card.effect == "return" and card.what in (h, "player"))
    return {half: why_out_of_reach(state, snaps, half) for half in halves}


def open_piles(state: State, snaps: Snaps, card: Card) -> tuple[Half, ...]:
    return tuple(half for half, why in piles_for(state, snaps, card).items() if not why)


def victims(state: State, snaps: Snaps, side: int, card: Card) -> tuple[int, ...]:
    """The other sides that have something for this card to hit."""
    others = (other for other in state.playing if other != side)
    if card.effect in _NEEDS_NOTHING:
        return tuple(others)
    kinds = _wanted(state, snaps, card)
    return tuple(other for other in others if state.stock.held(other, kinds))


def why_nothing_moves(state: State, snaps: Snaps, side: int, card: Card) -> str | None:
    piles = piles_for(state, snaps, card)
    if piles and all(piles.values()):
        return " ".join(filter(None, piles.values()))
    if card.target and not victims(state, snaps, side, card):
        kinds = _wanted(state, snaps, card)
        return f"No other side has {some(1, LOOT['player' if kinds[1:] else kinds[0]])}."
    if card.effect == "draw" and not (state.stock.piles["action"] or state.stock.discards):
        return "There are no action cards left to draw."
    own = card.what if card.effect == "give" else card.offer
    # The card itself will have left the hand.
    if own and card.count != "all" and state.stock.held(side, LOOT_KINDS[own]) <= (own == "action"):
        return f"You have no {'other ' * (own == 'action')}{LOOT[own]} to {card.effect}."
    return None


def take_effect(state: State, link: Link) -> None:
    card, stock = link.card, state.stock
    kinds = LOOT_KINDS[link.pile or card.what or "action"]
    match card.effect:
        case "take" | "draw":
            stock.draw(link.side, kinds[0], int(card.count), "card", card.name)
        case "swap":
            _swap(state, link)
        case "give":
            for to in trailing_first(state, link.hits):
                given = stock.pick_some(link.side, kinds, int(card.count))
                move(state, link.side, to, given, "give", card)
        case "return":
            for side in link.hits:
                move(
                    state, side, None, stock.pick_some(side, kinds, int(card.count)), "return", card
                )
        case _:
            thief = link.side if card.effect == "steal" else None
            for victim in link.hits:
                for _ in range(int(card.count)):
                    stock.hand_over(
                        victim, thief, stock.pick_some(victim, kinds), "card", card.name
                    )


def move(
    state: State, source: int, to: int | None, cards: list[Picked], cause: Cause, card: Card
) -> None:
    # Once the count is due, a player that goes back does not start the game again.
    state.piles_ran_out |= state.last_call is not None and not state.stock.players_left
    state.stock.hand_over(source, to, cards, cause, card.name)


def _wanted(state: State, snaps: Snaps, card: Card) -> tuple[CardKind, ...]:
    if card.effect == "return":
        return open_piles(state, snaps, card)
    return LOOT_KINDS[card.what or "action"]


def _swap(state: State, link: Link) -> None:
    card, stock, (side, rival) = link.card, state.stock, (link.side, *link.hits)
    offered, wanted = LOOT_KINDS[card.offer or "action"], LOOT_KINDS[card.what or "action"]
    out, back = card.trade(stock.held(side, offered), stock.held(rival, wanted))
    # Both are picked first, so that no card comes straight back.
    mine, theirs = stock.pick_some(side, offered, out), stock.pick_some(rival, wanted, back)
    move(state, side, rival, mine, "swap", card)
    move(state, rival, side, theirs, "swap", card)
