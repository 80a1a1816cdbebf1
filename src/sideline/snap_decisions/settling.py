"""Cards that only show their text. Each lies on the table until settled, while play goes on."""

from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from sideline.core.errors import IllegalAction
from sideline.snap_decisions import moving
from sideline.snap_decisions.actions import MoveCards
from sideline.snap_decisions.events import CardSettled, Moved
from sideline.snap_decisions.snaps import Snaps
from sideline.snap_decisions.state import State
from sideline.snap_decisions.views import Link, Unsettled
from sideline.snap_decisions.wording import LOOT, some_cards


def lay_out(state: State, link: Link) -> None:
    """For the card that has just been added to `card_plays`."""
    state.unsettled += (Unsettled(len(state.card_plays) - 1, link.side, link.card, link.hits),)


def find(state: State, number: int) -> Unsettled:
    for one in state.unsettled:
        if one.number == number:
            return one
    raise IllegalAction("That card is not waiting to be settled.")


def move_cards(state: State, snaps: Snaps, action: MoveCards) -> None:
    one, stock = find(state, action.number), state.stock
    if reason := _why_not(state, snaps, action):
        raise IllegalAction(reason)
    kind, source, to = action.kind, action.source, action.to
    if source is not None:
        picked = stock.pick_some(source, (kind,), action.count)
        moving.move(state, source, to, picked, "referee", one.card)
    elif to is not None:
        stock.draw(to, kind, action.count, "referee", one.card.name)
    moved = (*one.moved, Moved(kind, action.count, source, to, "referee", one.card.name))
    state.unsettled = tuple(replace(u, moved=moved) if u is one else u for u in state.unsettled)
    plays = list(state.card_plays)
    plays[one.number] = replace(plays[one.number], moved=moved)
    state.card_plays = tuple(plays)
    if state.settling is not None:
        state.settling = stock.move


def put_away(
    state: State, by: Literal["referee", "side", "time"], which: Callable[[Unsettled], bool]
) -> None:
    for one in filter(which, state.unsettled):
        state.tell(CardSettled(one.side, one.card, by))
    state.unsettled = tuple(one for one in state.unsettled if not which(one))


def hold_the_count(state: State) -> bool:
    """Whether the count waits for the table. It is a last call in which no card is played."""
    if state.unsettled and state.settling is None:
        state.settling = state.last_call = state.stock.move
        state.finished = frozenset(state.playing)
    return bool(state.unsettled)


def _why_not(state: State, snaps: Snaps, action: MoveCards) -> str | None:
    kind, count, source, to, stock = (
        action.kind,
        action.count,
        action.source,
        action.to,
        state.stock,
    )
    if first := state.pending_card:
        return f"Wait until {first.name} is settled."
    if source == to:
        return "Choose two different places."
    if any(side is not None and side not in state.playing for side in (source, to)):
        return "Cards move only between the table and the sides that are playing."
    if count < 1:
        return "Move at least one card."
    if kind != "action" and None in (source, to):
        taking = count if source is None else 0
        if reason := moving.why_out_of_reach(state, snaps, kind, taking):
            return reason
    if source is None:
        there = len(stock.piles[kind]) + (stock.discards if kind == "action" else 0)
    else:
        there = stock.held(source, (kind,))
    if there < count:
        has = f"only {some_cards(there, kind)}" if there else f"no {LOOT[kind]}"
        return f"{'The pile' if source is None else 'That side'} has {has}."
    return None
