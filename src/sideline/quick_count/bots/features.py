"""A prospect as the numbers that the fitted evaluation reads.

Lengths are sorted into bands, and whether a card fits or finishes is worked out exactly, so the
same numbers serve any deck. Rows are packed floats, since joining cached bytes is far cheaper
than building arrays. A change here needs the same in tools/allpro_training, and a new fit.
"""

from array import array
from collections.abc import Iterable
from functools import lru_cache
from math import sqrt
from struct import Struct

from sideline.quick_count.bots.hands import Reading, read_hand
from sideline.quick_count.bots.prospects import Prospect, Step, penalty_risk, prospects
from sideline.quick_count.bots.tells import Whereabouts, pass_band, whereabouts
from sideline.quick_count.cards import PENALTY, Card
from sideline.quick_count.deck import Deck
from sideline.quick_count.rules import (
    IDLE_TURNS,
    KICKABLE,
    QUARTERS,
    HouseRules,
    partner_of,
)
from sideline.quick_count.views import View

LEAD, SPREAD = 0, 1
"""Columns that the evaluation uses as they are: the lead in touchdowns, and how far it may yet
swing."""

_CACHED = 2**13
_STEPS = [array("f", [step == other for other in Step]).tobytes() for step in Step]
_SUPPLY = Struct("10f")
_CHANCES = Struct("24f")


def rows_for(view: View) -> list[bytes]:
    """A row for each of `view.legal`."""
    assert view.seat is not None
    unseen = view.unseen()
    total = sum(unseen.values()) or 1
    where = whereabouts(view, unseen)
    known, players = view.known, view.players
    rival = (view.seat + 1) % players
    if view.phase == "call":
        rival = (view.turn + 1) % players
    theirs = tuple(sorted(known[rival]))
    flag_risk = penalty_risk(view, unseen)
    if flag_risk < 1 and (flags := unseen.get(PENALTY)):
        flag_risk = min(1.0, flag_risk * where.held[PENALTY] * total / flags)
    shared = _supply(view.deck, where.drawn) + _table(
        view.rules, players, min(view.idle_turns, IDLE_TURNS + 1), view.must_discard
    )
    rows = []
    for prospect in prospects(view):
        reading, hand = _hand(prospect.hand, prospect.needed)
        their_reading, their_side = _their_side(theirs, prospect.their_needed)
        if prospect.step >= Step.DID_NOT_CALL:
            partner = tuple(sorted(known[partner_of(view.seat)]))
            offer = _offer(prospect.offered, partner, prospect.needed)
        else:
            offer = _offer(prospect.offered, theirs, prospect.their_needed)
        left = max(0, view.deck_left - prospect.draws)
        rows.append(
            _clock(view.quarter, left, view.deck, prospect.lead)
            + _STEPS[prospect.step]
            + hand
            + their_side
            + offer
            + shared
            + _chances(view, prospect, reading, their_reading, where, total, flag_risk)
        )
    return rows


def _chances(
    view: View,
    prospect: Prospect,
    reading: Reading,
    theirs: Reading,
    where: Whereabouts,
    unseen: int,
    flag_risk: float,
) -> bytes:
    """All that depends on the cards still unseen, and on the penalty card."""
    drawn, held = where
    mates = [0.0, 0.0, 0.0, 0.0]
    for card in reading.wanted:
        mates[pass_band(card.yards)] += drawn.get(card, 0) * 8
    finish = their_finish = mate_drawn = mate_held = 0.0
    for card in reading.finishers:
        finish += drawn.get(card, 0)
    for card in theirs.finishers:
        their_finish += drawn.get(card, 0)
    offered = prospect.offered
    gain = 0
    if offered is not None and (mate := offered.mate):
        mate_drawn, mate_held = drawn.get(mate, 0), held.get(mate, 0)
        gain = offered.yards
    fits = gain <= prospect.their_needed
    side = view.side
    if prospect.step is Step.PLAYED:
        yards, points = prospect.gained, prospect.points
    elif (own := view.latest[side]) and not view.rules.immediate_penalty_only:
        yards, points = own.play.yards, own.play.points
    else:
        yards = points = 0
    their_yards = their_points = 0
    if reading.penalty and (latest := view.latest[1 - side]):
        their_yards, their_points = latest.play.yards, latest.play.points
    return _CHANCES.pack(
        *mates,
        finish * 4,
        their_finish * 4,
        mate_held * 8,
        mate_held * gain / 3,
        flag_risk,
        flag_risk * yards / 20,
        flag_risk * points / 4,
        their_yards / 20,
        their_points / 7,
        min(prospect.draws, view.deck_left),
        prospect.points > 0,
        offered is not None and offered == view.taken,
        min(1.0, 4 / unseen),
        view.starter % 2 == side,
        mate_drawn * 8,
        mate_drawn * gain / 3,
        fits and mate_held * gain / 3,
        fits and mate_drawn * gain / 3,
        gain == prospect.their_needed and mate_held * 8,
        gain == prospect.their_needed and mate_drawn * 8,
    )


def _pack(numbers: Iterable[float]) -> bytes:
    return array("f", numbers).tobytes()


def _run_band(yards: int) -> int:
    return min(3, max(0, (yards - 3) // 5))


def _tally(bands: Iterable[int], size: int) -> list[float]:
    counts = [0.0] * size
    for band in bands:
        counts[band] += 1
    return counts


@lru_cache(maxsize=512)
def _band(card: Card) -> int:
    """One of ten: four of runs, four of passes and catches, the field goal and the penalty."""
    if card.kind == "run":
        return _run_band(card.yards)
    if card.yards:
        return 4 + pass_band(card.yards)
    return 9 if card.kind == "penalty" else 8


@lru_cache(maxsize=32)
def _bands(deck: Deck) -> tuple[int, ...]:
    return tuple(_band(card) for card in dict.fromkeys(deck.cards()))


def _supply(deck: Deck, drawn: dict[Card, float]) -> bytes:
    shares = [0.0] * 10
    for band, chance in zip(_bands(deck), drawn.values(), strict=True):
        shares[band] += chance * 4
    return _SUPPLY.pack(*shares)


@lru_cache(maxsize=512)
def _table(rules: HouseRules, players: int, idle_turns: int, must_discard: bool) -> bytes:
    return _pack(
        [
            players == 4,
            rules.must_play,
            rules.no_put_back,
            rules.score_ends_turn,
            rules.immediate_penalty_only,
            rules.pick_it_up,
            idle_turns / IDLE_TURNS,
            idle_turns >= IDLE_TURNS,
            must_discard,
        ]
    )


@lru_cache(maxsize=_CACHED)
def _clock(quarter: int, left: int, deck: Deck, lead: int) -> bytes:
    overtime, closing = quarter > QUARTERS, quarter % 2 == 0
    half_left = (left + (0 if closing else 0.7 * len(deck))) / 85
    game_left = half_left + (1.55 * len(deck) / 85 if quarter <= 2 else 0)
    spread = 0.45 if overtime else 0.12 + 0.55 * sqrt(game_left)
    deciding = quarter == QUARTERS
    return _pack(
        [
            lead / 7,
            spread,
            min(half_left, 1.5),
            overtime,
            closing,
            quarter in (3, 4),
            deciding,
            not closing and max(0, 1 - left / 8),
            *(closing and max(0, 1 - left / cards) for cards in (1, 2, 3, 5, 8, 13, 21)),
            *(deciding and lead > points for points in (-8, -7, -4, -3, -1, 0, 2, 3, 6, 7)),
        ]
    )


def _distance(needed: int) -> list[float]:
    band = (needed - 1) // 5
    return [needed / 50 - 1, needed % 10 > 0, needed <= KICKABLE, *_tally([band], 20)]


@lru_cache(maxsize=_CACHED)
def _hand(hand: tuple[Card, ...], needed: int) -> tuple[Reading, bytes]:
    reading = read_hand(hand, needed)
    rest = needed - reading.ready
    return reading, _pack(
        [
            *_distance(needed),
            *_tally(map(_run_band, reading.runs), 4),
            *_tally(map(pass_band, reading.passes), 4),
            *_tally((pass_band(card.yards) for card in reading.wanted), 4),
            *_tally(map(pass_band, reading.spares), 4),
            *_tally([min(9, (rest + 4) // 5)], 10),
            reading.ready / 20,
            rest % 10 > 0,
            reading.too_long,
            sum(card.yards for card in hand if card.yards > needed) / 40,
            sum(card.yards > needed and card.mate in hand for card in hand) / 2,
            reading.has_odd_run,
            reading.field_goal,
            reading.field_goal and rest <= KICKABLE,
            reading.penalty,
            len(hand) - 3,
        ]
    )


@lru_cache(maxsize=_CACHED)
def _their_side(known: tuple[Card, ...], needed: int) -> tuple[Reading, bytes]:
    reading = read_hand(known, needed)
    return reading, _pack(
        [
            *_distance(needed),
            *_tally((pass_band(card.yards) for card in reading.wanted), 4),
            reading.ready / 20,
            reading.touchdown,
            reading.has_odd_run,
            reading.field_goal,
            len(known) / 2,
        ]
    )


@lru_cache(maxsize=_CACHED)
def _offer(card: Card | None, known: tuple[Card, ...], needed: int) -> bytes:
    """What a card would do for whoever gets it, as far as their hand is known."""
    if card is None:
        return _pack([0] * 18)
    reading = read_hand(known, needed)
    fits = 0 < card.yards <= needed
    is_run = card.kind == "run"
    return _pack(
        [
            *_tally([_band(card)], 10),
            card.yards > needed,
            fits and is_run and card.yards / 10,
            fits and not is_run and card.yards / 20,
            card in reading.wanted and card.yards / 20,
            card in reading.finishers,
            card.yards == needed,
            fits and card.yards % 10 > 0 and (needed - card.yards) % 10 == 0,
            card.kind == "field_goal" and needed <= KICKABLE,
        ]
    )
