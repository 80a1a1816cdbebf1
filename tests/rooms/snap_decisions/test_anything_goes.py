"""Seeded rooms in which everyone, and the feed, does anything at any time."""

import random
from contextlib import suppress
from functools import partial
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from sideline.core import IllegalAction, SidelineError
from sideline.football.broadcast import Broadcast
from sideline.rooms import commands
from sideline.rooms.snap_decisions import moves
from sideline.rooms.snap_decisions.options import GameClock
from sideline.rooms.snap_decisions.scorebook import Scorebook
from sideline.rooms.snap_decisions.verdict import ENDINGS, Verdict
from sideline.snap_decisions import MoveCards, Settle, SnapDecisions
from sideline.snap_decisions.stock import KINDS
from tests.support.own_deck import deck_text
from tests.support.playing import pick_move
from tests.support.snap_table import FACTS, LISTING, Couch, any_table, edited, plays

NAMES = [*FACTS, "run", "catch", "incomplete"]
SOURCES = ("referee", "taps", "timer", "live", "rehearsal")


class Chaos:
    def __init__(self, source, seed, **options):
        self.chance = chance = random.Random(seed)
        self.plays = plays(" ".join(chance.choices(NAMES, k=30)))
        self.told = 0
        self.couch = Couch(
            *self.source(source),
            pace="timer" if source == "timer" else "taps",
            coach_for_all=True,
            **any_table(chance) | options,
        )

    def step(self):
        """A refusal changes no screen, and a button that is offered is never refused."""
        couch, chance = self.couch, self.chance
        before, roll = couch.screens(), chance.random()
        if couch.table.phase == "lobby" or (couch.table.phase == "over" and roll < 0.2):
            attempt = couch.start
        elif roll < 0.4:
            return self.press()
        elif roll < 0.55:
            return self.play()
        elif roll < 0.7:
            return couch.wait(chance.choice([0.5, 2, 4, 9, 25]))
        elif roll < 0.8:
            return self.feed()
        elif roll < 0.81:
            return couch.enter(commands.Stop(), couch.host)
        elif roll < 0.815:
            return self.change_source()
        else:
            attempt = partial(couch.do, self.any_move())
        try:
            attempt()
        except SidelineError:
            assert couch.screens() == before
        return None

    def change_source(self):
        with suppress(IllegalAction):  # In a last call, the count comes first.
            self.couch.choose(*self.source(self.chance.choice(SOURCES)))

    def source(self, name):
        kind = "replay" if name in ("taps", "timer") else name
        if kind == "referee":
            return {"type": kind}, None
        told = () if kind == "live" else tuple(self.plays)
        return {"type": kind, "game": "1"}, Broadcast(listing=LISTING, plays=told)

    def press(self):
        couch, football = self.couch, self.couch.football
        names = ["snap"] * 8 + ["show"] * 4 + ["no_snap", "pause", "back", "skip", "void"]
        offered = [getattr(couch.controls, name) for name in names]
        offered += [
            moves.AnswerOffer(one.id, self.chance.random() < 0.7) for one in football.offers
        ]
        for called in football.recent:
            if called.correctable:
                offered.append(moves.Correct(called.snap, self.verdict()))
        if couch.controls.rule:
            times = 20 if couch.controls.rule == "needed" else 1
            offered += [moves.RuleByHand(football.step, self.verdict())] * times
        if not any(offered):
            return
        try:
            couch.do(self.chance.choice([move for move in offered if move]))
        except SidelineError as refusal:
            # Neither can be known beforehand without giving the next play away.
            assert "has a snap" in str(refusal) or "already waiting" in str(refusal)

    def play(self):
        for device in (self.couch.mom, self.couch.grandpa) * 2:
            if move := pick_move(msgspec.to_builtins(self.couch.view(device)), self.chance):
                self.couch.do(move, device)

    def feed(self):
        chance = self.chance
        self.told += chance.choice([0, 1, 1, 2])
        rows = self.plays[: self.told]
        if chance.random() < 0.1:
            return self.couch.hear("ESPN could not be reached.")
        for _ in range(chance.choice([0, 0, 1, 2]) if len(rows) > 2 else 0):
            place = chance.randrange(len(rows))
            row = rows.pop(place)
            if changed := chance.choice(
                [None, row, edited(row, chance.choice(NAMES)), replace(row, id="new")]
            ):
                rows.insert(max(0, place - chance.choice([0, 0, 1, 3])), changed)
        return self.couch.hear(rows, "final" if self.told >= len(self.plays) else "playing")

    def verdict(self):
        attempt = self.chance.choice([*ENDINGS, "run", "pass", "run", "pass"])
        return Verdict(attempt, self.chance.choice(ENDINGS[attempt]))

    def any_move(self):
        chance, football = self.chance, self.couch.football
        if (lying := self.couch.game.public.unsettled) and chance.random() < 0.6:
            card, ends = chance.choice(lying), chance.sample([None, 0, 1, 2], 2)
            move = MoveCards(card.number, chance.choice(KINDS), *ends)
            return moves.SettleCard(
                len(card.moved), chance.choice([move, move, Settle(card.number)])
            )
        known = [one.snap for one in (*football.waiting, *football.recent)]
        snap = chance.choice([*known, *known, football.snap, chance.randrange(200)])
        step = chance.choice([football.step, football.step, snap])
        clock = (football.spot and football.spot.situation.clock) or 900
        return chance.choice(
            [
                moves.Snap(snap),
                moves.NoSnap(step),
                moves.Show(snap),
                moves.Pause(chance.random() < 0.3),
                moves.RuleByHand(step, Verdict(self.verdict().attempt, self.verdict().ending)),
                moves.Correct(snap, self.verdict()),
                moves.BackOne(step),
                moves.SkipOne(step, snap),
                moves.Drop(snap),
                moves.Void(snap),
                moves.TvShows(GameClock(1, max(0, min(900, clock + chance.randrange(-90, 150))))),
                moves.SetDown(chance.randint(1, 4), 10),
                moves.AnswerOffer(chance.randrange(9), True),
                moves.FinalWhistle() if chance.random() < 0.2 else moves.Snap(snap),
            ]
        )


def run(source, seed, steps=250, **options):
    chaos = Chaos(source, seed, **options)
    couch = chaos.couch
    for _ in range(steps):
        chaos.step()
        book = Scorebook(couch.table.state)
        rows = [play.row for play in book.plays if play.row is not None]
        assert len(rows) == len(set(rows)), "a play was used twice"
        deadline = couch.deadline
        assert deadline is None or deadline > couch.now, "a countdown has stuck"
        if couch.table.phase == "playing" and not couch.game.public.football_over:
            assert set(couch.game.waiting) <= {lock.snap for lock in book.locks}
    assert couch.screens(couch.reloaded()) == couch.screens()
    assert couch.screens(couch.reloaded(from_checkpoint=True)) == couch.screens()
    for number, finished in enumerate(couch.table.state.finished, 1):
        assert SnapDecisions.replay(couch.record(number)).outcome == finished.outcome


@pytest.mark.parametrize("source", SOURCES)
@pytest.mark.parametrize("seed", range(6))
def test_no_order_of_moves_breaks_a_room_and_its_log_gives_the_same_screens(source, seed):
    run(source, seed)


@pytest.mark.parametrize("source", SOURCES)
def test_nor_does_a_deck_of_swaps_gifts_returns_and_text_cards(source):
    run(source, seed=1, deck=deck_text())


@pytest.mark.parametrize("junk", [None, -1, 10**30, 1.5, "", "x" * 999, [], {}, {"type": "snap"}])
def test_garbage_in_any_field_of_any_move_changes_nothing(junk):
    couch = Couch.replaying("run run run")
    couch.snap(then=4)
    before = couch.screens()
    for kind in get_args(moves.Move):
        fields = [field.name for field in msgspec.structs.fields(kind) if field.required]
        with pytest.raises(SidelineError):
            couch.do({"type": kind.__struct_config__.tag} | dict.fromkeys(fields or ["x"], junk))
    assert couch.screens() == before


@pytest.mark.parametrize("source", ["taps", "timer", "live"])
@pytest.mark.parametrize("snaps", range(6))
def test_no_screen_depends_on_a_play_that_has_not_been_shown(source, snaps):
    past = plays("run catch punt incomplete loss run run run")

    def screens_with(next_play, later):
        game = [*past[:snaps], edited(past[snaps], next_play), *plays(later)]
        if source == "live":
            couch = Couch.live(game[:1], coach_for_all=True)
            couch.hear(game)
        else:
            broadcast = Broadcast(listing=LISTING, plays=tuple(game))
            replay = {"type": "replay", "game": "1"}
            couch = Couch(replay, broadcast, pace=source, coach_for_all=True)
        couch.device()
        for _ in range(snaps):
            couch.snap()
        seen = couch.screens()
        couch.snap(then=1.4)
        return seen + couch.screens()

    expected = screens_with("run", "run run")
    for next_play in ("touchdown", "holding", "reviewed", "punt", "unreadable"):
        assert screens_with(next_play, "extra_point kickoff catch") == expected
    assert screens_with("catch", "") == expected
