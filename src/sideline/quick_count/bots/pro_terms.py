"""The things that a good player looks for, as the terms that `pro` weighs.

Yards are counted in tens. A change here needs new weights: see tools/tune_pro.py.
"""

from collections.abc import Iterator
from typing import NamedTuple

from sideline.quick_count.bots.hands import Reading, read_hand
from sideline.quick_count.bots.prospects import Prospect, Step, penalty_risk, prospects
from sideline.quick_count.cards import Card
from sideline.quick_count.rules import GOAL_LINE, KICKABLE, QUARTERS
from sideline.quick_count.views import View

Terms = Iterator[tuple[str, float]]

_CLOSING_CARDS = 16
"""With fewer deck cards than this left in a half, a drive may not get home."""
_STEPS = {step: step.name.lower() for step in Step}
_STEPS |= {Step.CALLED: "took", Step.DID_NOT_CALL: "drew"}  # A call is a pick, made early.
_MARKS = [f"{min(35, yards + -yards % 5)}_to_go" for yards in range(GOAL_LINE + 1)]
"""Near the goal line, some distances are much easier to finish than others."""


class _Table(NamedTuple):
    view: View
    chances: dict[Card, float]
    """That an unseen card is this one."""
    flag_risk: float
    time: float
    """From 1, down to 0 when the half's last card is gone."""


def weigh(view: View) -> list[Terms]:
    """For each of `view.legal`, what counts for or against it, and how much of each there is."""
    unseen = view.unseen()
    total = sum(unseen.values()) or 1
    chances = {card: copies / total for card, copies in unseen.items()}
    time = 1.0 if view.quarter % 2 else min(1.0, view.deck_left / _CLOSING_CARDS) ** 0.5
    table = _Table(view, chances, penalty_risk(view, unseen), time)
    return [_terms(table, prospect) for prospect in prospects(view)]


def _terms(table: _Table, prospect: Prospect) -> Terms:
    hand = read_hand(prospect.hand, prospect.needed)
    yield _STEPS[prospect.step], 1
    if prospect.step is Step.DID_NOT_CALL:
        yield "cards_drawn", 1
    yield from _score_and_clock(table, prospect)
    yield from _drive(table, prospect, hand)
    yield from _lone_cards(table, prospect, hand)
    if hand.penalty or hand.field_goal:
        yield from _special_cards(table, prospect, hand)
    if prospect.step is Step.DISCARDED and prospect.offered is not None:
        yield from _offer(table, prospect.offered, prospect.their_needed)


def _score_and_clock(table: _Table, prospect: Prospect) -> Terms:
    view, _, flag_risk, time = table
    ahead = (prospect.lead > 0) - (prospect.lead < 0)
    yield "points", prospect.lead
    if view.quarter > QUARTERS:
        yield "overtime_score", ahead
    elif view.quarter == QUARTERS:
        yield "late_lead", ahead * (1 - time)
        yield "late_cushion", max(-8, min(8, prospect.lead)) * (1 - time)
        yield "clock_burned_ahead", prospect.draws * ((view.lead > 0) - (view.lead < 0))
    if prospect.draws:
        yield "cards_drawn", min(prospect.draws, view.deck_left)
        yield "cards_drawn_near_goal", prospect.draws * (prospect.needed <= 20)
        yield "yards_gained", prospect.gained / 10
        yield "points_at_risk", prospect.points * flag_risk
    if prospect.step in (Step.FLAGGED, Step.FLAGGED_LATE):
        lost = prospect.their_needed - (GOAL_LINE - view.drives[1 - view.side].yards)
        yield "their_yards_lost", lost / 10 * time
        yield "leaves_them_odd_yards", prospect.their_needed % 10 > 0


def _drive(table: _Table, prospect: Prospect, hand: Reading) -> Terms:
    needed, time = prospect.needed, table.time
    rest, turn_is_over = needed - hand.ready, prospect.step is Step.DISCARDED
    use = time if turn_is_over else 1.0
    yield "yards", (GOAL_LINE - needed) / 10 * time
    yield _MARKS[needed], time
    if needed % 10:
        yield "odd_with_a_run_for_it" if hand.has_odd_run else "odd_yards", time
    if hand.touchdown:
        yield "touchdown_held_over" if turn_is_over else "touchdown_ready", use
    else:
        finish = sum([table.chances.get(card, 0) for card in hand.finishers]) * use
        yield "finishing_draws", finish
        yield "finishing_draws_now", finish * prospect.draws
        yield "any_finishing_draw", finish**0.5
    if hand.ready:
        yield "yards_held_over" if turn_is_over else "yards_ready", hand.ready / 10 * use
        yield "runs_held_over" if turn_is_over else "runs_ready", len(hand.runs) * time
        yield "passes_ready", len(hand.passes) * (not turn_is_over)
        yield "runs_near_goal", len(hand.runs) * (needed <= KICKABLE) * time
        yield "plays_leave_odd_yards", (rest % 10 > 0) * use
        yield "plays_leave_a_short_run", (0 < rest < 10) * use


def _lone_cards(table: _Table, prospect: Prospect, hand: Reading) -> Terms:
    needed, time = prospect.needed, table.time
    for mate in hand.wanted:
        chance, left = table.chances.get(mate, 0) ** 0.5 * time, needed - mate.yards
        yield "lone_cards", time
        yield "mate_chance", chance
        yield "mate_yards" if left >= hand.ready else "mate_too_long", chance * mate.yards / 10
        yield "mate_near_goal", chance * (left <= 20)
        yield "mate_leaves_a_short_run", chance * (0 < left < 10)
    if hand.spares:
        yield "spare_cards", len(hand.spares) * time
        yield "spare_yards", sum(hand.spares) / 10 * time
    if hand.too_long:
        kept = [card for card in prospect.hand if card.yards > needed]
        mates = sum([table.chances.get(card.mate, 0) * card.yards for card in kept if card.mate])
        yield "cards_for_next_drive", len(kept) * time
        yield "yards_for_next_drive", sum([card.yards for card in kept]) / 10 * time
        yield "mates_for_next_drive", mates / 10 * time
        yield "pair_for_next_drive", any(card.mate in kept for card in kept) * time


def _special_cards(table: _Table, prospect: Prospect, hand: Reading) -> Terms:
    time, turn_is_over = table.time, prospect.step is Step.DISCARDED
    if hand.penalty:
        yield "penalty_card", time
        yield "penalty_card_as_they_close", (GOAL_LINE - prospect.their_needed) / 100 * time
    if hand.field_goal:
        yield "field_goal_card", time
        yield "field_goal_card_in_overtime", table.view.overtime
        if prospect.needed - hand.ready <= KICKABLE:
            yield "kick_held_over" if turn_is_over else "kick_ready", time
            yield "kick_late", (1 - time) * (time > 0 or not turn_is_over)


def _offer(table: _Table, card: Card, needed: int) -> Terms:
    """What a discard could do for the next player."""
    view, chances, _, time = table
    theirs = read_hand(tuple(sorted(view.known[(view.turn + 1) % view.players])), needed)
    tens = card.yards / 10 * time
    if card.kind == "penalty":
        yield "offers_the_penalty_card", time
    elif card.kind == "field_goal":
        yield "offers_a_kick", needed <= KICKABLE
        yield "offers_a_late_kick", (needed <= KICKABLE) * (1 - time)
    elif card in theirs.finishers:
        yield "offers_a_touchdown", 1
    elif card.yards <= needed:
        if card.mate is None:
            yield "offers_run_yards", tens
        elif card in theirs.wanted:
            yield "offers_a_known_mate", tens
        else:
            held = chances.get(card.mate, 0) ** 0.5
            yield "offers_a_likely_mate", held * time
            yield "offers_likely_yards", held * tens
            yield "offers_a_likely_finish", held * (card.yards == needed)
            yield "offers_a_likely_short_run", held * (0 < needed - card.yards < 10) * time
