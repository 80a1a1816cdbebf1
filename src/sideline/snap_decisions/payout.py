"""Paying a ruled snap: the piles, sudden death, action cards and kicks."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from sideline.football.ruling import Ruling
from sideline.football.tendency import Tendency
from sideline.snap_decisions.cards import HALVES, Call, Card, CardKind, Half
from sideline.snap_decisions.events import KnockedOut, Paid, SuddenDeath
from sideline.snap_decisions.snaps import Due, LockedSnap
from sideline.snap_decisions.state import State
from sideline.snap_decisions.views import Bound, Result, RuledSnap

Winnings = Counter[tuple[int, CardKind]]


def called(ruling: Ruling, half: Half) -> Call | None:
    return ruling.offense if half == "offense" else ruling.defense


def judge(state: State, result: Result, ruling: Ruling) -> tuple[Half, ...]:
    """The halves that a side got right, given its prediction and the cards spent on it."""
    effects = {state.cards[name].effect for name in result.cards}

    def is_right(half: Half) -> bool:
        guess = half if result.doubles is None else "offense"
        call, truth = result.prediction.on(guess), called(ruling, guess)
        if call is None or truth is None or called(ruling, half) is None:
            return False
        if half in result.face_down:
            return call == truth
        if "shutdown" in effects or (guess != half and not result.doubles):
            return False
        return call == truth or (guess == "offense" and "option" in effects)

    return tuple(filter(is_right, HALVES))


def both_right(result: Result) -> bool:
    """Face-down calls neither earn action cards nor gain from them."""
    return len(result.right) == len(HALVES) and not result.face_down


def hail_marys(state: State, result: Result) -> list[str]:
    """The cards that earn this side one more from each pile."""
    spent = result.cards if both_right(result) else ()
    return [name for name in spent if state.cards[name].effect == "hail_mary"]


def trailing_first(state: State, sides: Iterable[int]) -> list[int]:
    return sorted(sides, key=state.score)


def pay(state: State, due: Due) -> None:
    ruling, lock = due.ruling, due.lock
    state.tell(Paid(due.snap))
    won: Winnings = Counter()
    results = _judge_all(state, lock, ruling) if lock else {}
    if lock and ruling.scored:
        for half in HALVES:
            _pay_half(state, half, lock, results, won)
        _pay_for_both(state, due.snap, results, won)
    if ruling.kick:
        for side in state.playing:
            won[side, "action"] += state.stock.draw_for(due.snap, side, "kick")
    state.history += (
        RuledSnap(
            snap=due.snap,
            play=due.play,
            ruling=ruling,
            situation=(lock and lock.situation) or due.play.situation,
            tendency=lock.tendency if lock else Tendency(),
            locked=lock is not None,
            overtime=state.overtime,
            results=tuple(_result(results, won, side) for side in range(state.sides)),
            scores=state.scores,
        ),
    )
    if state.overtime and lock and ruling.scored:
        state.overtime_snaps_left -= 1


def _judge_all(state: State, lock: LockedSnap, ruling: Ruling) -> dict[int, Result]:
    spent = _spend_bound(state, lock, ruling)
    results = {}
    for side in state.playing:
        result = Result(
            prediction=lock.predictions[side],
            face_down=tuple(half for half in HALVES if side in lock.face_down[half]),
            cards=tuple(bound.card.name for bound in spent if bound.side == side),
            doubles=_doubles(state, side) if side in state.rules.beginners else None,
        )
        results[side] = replace(result, right=judge(state, result, ruling))
    return results


def _doubles(state: State, side: int) -> bool:
    return sum("offense" in past.results[side].right for past in state.history) % 2 == 0


def _spend_bound(state: State, lock: LockedSnap, ruling: Ruling) -> list[Bound]:
    def binds(bound: Bound) -> bool:
        serial, seen, _ = lock.timing
        return serial > bound.after and seen >= bound.move and _has_its_half(bound.card, ruling)

    spent = list(filter(binds, state.bound))
    state.bound = tuple(bound for bound in state.bound if not binds(bound))
    return spent


def _has_its_half(card: Card, ruling: Ruling) -> bool:
    if card.effect == "option":
        return ruling.offense is not None
    if card.effect == "hail_mary":
        return ruling.offense is not None and ruling.defense is not None
    return ruling.scored


def _pay_half(
    state: State, half: Half, lock: LockedSnap, results: dict[int, Result], won: Winnings
) -> None:
    right = tuple(side for side, result in results.items() if half in result.right)
    left = len(state.stock.piles[half])
    if contest := state.sudden_death[half]:
        # A snap locked before sudden death began had these guesses face up.
        if set(contest) <= set(lock.face_down[half]):
            _knock_out(state, half, tuple(side for side in contest if side in right), won)
    elif 0 < left < len(right):
        state.sudden_death = state.sudden_death | {half: right}
        state.tell(SuddenDeath(half, right, left))
    else:
        for side in right:
            won[side, half] += state.stock.draw(side, half, 1, "prediction")


def _knock_out(state: State, half: Half, right: tuple[int, ...], won: Winnings) -> None:
    if not right:
        return
    if out := tuple(side for side in state.sudden_death[half] if side not in right):
        state.tell(KnockedOut(half, out))
    state.sudden_death = state.sudden_death | {half: right if len(right) > 1 else ()}
    if len(right) == 1:
        pile = len(state.stock.piles[half])
        won[right[0], half] += state.stock.draw(right[0], half, pile, "sudden_death")


def _pay_for_both(state: State, snap: int, results: dict[int, Result], won: Winnings) -> None:
    sides = [side for side, result in results.items() if both_right(result)]
    for side in sides:
        won[side, "action"] += state.stock.draw_for(snap, side, "prediction")
    for side in trailing_first(state, sides):
        for card in hail_marys(state, results[side]):
            for half in HALVES:
                if not state.sudden_death[half]:
                    won[side, half] += state.stock.draw(side, half, 1, "card", card)


def _result(results: dict[int, Result], won: Winnings, side: int) -> Result:
    return replace(
        results.get(side) or Result(),
        offense=won[side, "offense"],
        defense=won[side, "defense"],
        actions=won[side, "action"],
    )
