"""Nobody taps Snap, and every TV has its own delay."""

import random
from contextlib import suppress

import msgspec
import pytest
from msgspec.structs import replace

from sideline.core import IllegalAction, Record, SidelineError
from sideline.football.broadcast import Broadcast
from sideline.rooms import commands, happenings
from sideline.rooms.snap_decisions import moves
from sideline.rooms.snap_decisions.options import GameClock
from sideline.rooms.snap_decisions.verdict import Verdict
from sideline.rooms.table import Late
from sideline.snap_decisions import PlayCard, SnapDecisions
from tests.support.hands_free import KICKOFF, GameDay, HandsFree, Truth, timed
from tests.support.playing import SUPER_BOWL, pick_move
from tests.support.snap_table import FACTS, LISTING, Couch, any_table, edited, plays

DRIVE = timed("kickoff run catch incomplete loss run catch incomplete run run")
"""The run is snapped at 40 s, the catch at 80 s, and so on. Each is shown 8 s later."""


def deck(effect):
    return f'[[card]]\nname = "Card"\ncopies = 30\n{effect}'


def live(game=DRIVE, mom=20, grandpa=20, *, told=True, **options):
    room = HandsFree("live", game, **options)
    room.act(room.mom, moves.SetDelay(mom))
    room.act(room.grandpa, moves.SetDelay(grandpa))
    if told:
        room.hear(game)
    return room


def retimed(play, name):
    return replace(edited(play, name), snapped_at=play.snapped_at, ended_at=play.ended_at)


def test_calls_lock_at_the_snap_on_tv_and_the_result_follows_the_play():
    room = live()
    room.until(59.9)
    room.call(room.mom, "run", "contain")
    assert (room.football.stage, room.football.next.down) == ("open", "2nd & 10 at the NE 21")
    room.until(60)
    assert (room.football.stage, room.seen.game.legal[:1]) == ("in_air", ())
    room.call(room.grandpa, "run")
    room.until(67.9)
    assert room.shown(room.mom) == ["KICK"]
    room.until(68)
    assert (room.shown(room.mom), room.game.scores) == (["KICK", "RUN, CONTAIN"], (2, 0))
    assert room.view(room.grandpa).game.mine.prediction.offense == "run"


def test_a_slow_feed_sorts_the_calls_by_their_times_and_says_which_counted():
    room = live(told=False)
    for when, call in ((50, "pass"), (58, "run"), (63, "pass"), (105, "run")):
        room.until(when)
        room.call(room.mom, call)
    room.until(130)
    room.hear(DRIVE[:3])
    assert room.game.scores == (2, 0)
    (counted,) = room.seen.counted
    assert (counted.prediction.offense, counted.right) == ("pass", ("offense",))
    assert room.seen.game.mine.prediction.offense == "run"


def test_a_faster_tv_is_told_at_once_and_the_cards_wait_for_the_slower():
    room = live(grandpa=80)
    room.until(50)
    room.call(room.mom, "run")
    room.until(70)
    assert (room.shown(room.mom)[-1], room.seen.counted[0].right) == ("RUN, CONTAIN", ("offense",))
    theirs = room.view(room.grandpa)
    assert (theirs.football.recent, theirs.game.public.sides[0].prediction.offense) == ((), None)
    room.until(119)
    room.call(room.grandpa, "run", "contain")
    assert room.game.scores == (0, 0)
    room.until(128)
    assert room.game.scores == (1, 2)
    assert [(tv.names, tv.delay) for tv in room.seen.watched.tvs] == [
        (("Grandpa",), 80),
        (("Mom",), 20),
    ]


@pytest.mark.parametrize("why", ["empty", "behind"])
def test_a_tv_that_is_empty_or_far_behind_holds_nobody_up_and_is_shown_nothing_early(why):
    room = live(grandpa=100 if why == "empty" else 300)
    if why == "empty":
        room.enter(happenings.Seen(away=[room.grandpa]))
    room.until(50)
    room.call(room.mom, "run")
    room.until(70)
    assert room.game.scores == (1, 0)
    room.enter(happenings.Seen(here=[room.grandpa]))
    theirs = room.view(room.grandpa)
    assert (theirs.football.recent, theirs.game.public.sides[0].score) == ((), 0)
    assert ("3 minutes behind" in theirs.football.prompt) == (why == "behind")
    with pytest.raises(Late, match="catching up"):
        room.call(room.grandpa, "run")
    room.until(150 if why == "empty" else 350)
    assert room.view(room.grandpa).game.public.sides[0].score == 1


def test_a_room_rests_while_one_recording_runs_and_another_waits_at_its_snap():
    room = HandsFree("replay", timed("run run run"))
    room.act(room.grandpa, moves.WatchTv())
    room.act(room.mom, moves.MarkSnap())
    end = room.now + 30_000
    assert not all(room.step(end) for _ in range(10))


def test_a_foul_resets_the_calls_before_it_and_a_kick_does_not():
    room = live(timed("kickoff run false_start run run"), 0, 0)
    room.call(room.mom, "run")
    room.until(70)
    room.call(room.mom, "run")
    room.until(81)
    room.call(room.grandpa, "run")
    room.until(130)
    assert room.game.scores == (1, 1)


def test_a_flag_waits_for_the_officials_by_the_gap_to_the_next_snap():
    room = live(timed("kickoff holding run", gap=50), 0, 0)
    room.until(91)
    assert (room.football.stage, room.football.waiting[0].waits_for) == ("open", "result")
    assert (room.football.next, room.shown(room.mom)) == (None, ["KICK"])
    room.until(92)
    assert room.shown(room.mom) == ["KICK", "RUN, STOP"]


def test_a_card_played_after_a_faster_tv_has_shown_the_snap_is_for_the_one_after():
    room = live(grandpa=45, deck=deck('effect = "option"'))
    room.until(55)
    room.call(room.mom, "pass")
    room.until(70)
    room.do(moves.Choose(room.football.snap, PlayCard("Card")))
    room.call(room.mom, "run")
    room.until(95)
    assert (room.paid, room.game.scores) == (["RUN, CONTAIN"], (0, 0))
    room.until(135)
    assert room.game.scores == (1, 0)


def test_a_card_that_waits_for_a_slower_tvs_snap_says_so():
    room = live(grandpa=45, deck=deck('effect = "draw"'))
    room.until(86)
    here, there = (room.view(device) for device in (room.mom, room.grandpa))
    assert (here.football.stage, there.football.stage) == ("open", "in_air")
    assert "on a slower TV" in here.game.mine.hand[0].why_not
    assert "between snaps" in there.game.mine.hand[0].why_not
    room.until(95)
    assert room.seen.game.mine.hand[0].why_not is None


def test_sudden_death_begins_with_the_first_snap_that_no_tv_had_shown():
    room = live(timed("kickoff run run run run"), 0, 50, rules={"pile_size": 1})
    for when, device, call in (
        (30, room.mom, "run"),
        (70, room.mom, "run"),
        (85, room.grandpa, "run"),
    ):
        room.until(when)
        room.call(device, call)
    room.until(110)
    room.call(room.mom, "run")
    room.until(140)
    assert (room.game.public.offense.sudden_death, room.game.scores) == ((0, 1), (0, 0))
    room.until(180)
    assert room.game.scores == (1, 0)


def test_a_snap_with_no_time_is_void_and_the_room_says_why():
    game = [*DRIVE[:2], replace(DRIVE[2], snapped_at=None, ended_at=None), *DRIVE[3:]]
    room = live(game, 0, 0)
    room.until(70)
    room.call(room.mom, "pass")
    room.until(115)
    assert (room.football.recent[0].how, room.game.scores) == ("void", (0, 0))
    assert "The source has no time for the play at Q1 14:00" in room.lines[-1]


def test_a_game_with_no_times_is_paced_by_taps_and_the_lobby_is_told():
    room = Couch.replaying("run run", pace="auto")
    assert (room.seen.paced, room.seen.timed) == ("taps", False)
    room.snap()
    assert room.paid == ["RUN, CONTAIN"]


def test_a_feed_that_turns_out_to_have_no_times_goes_back_to_taps():
    room = live(told=False)
    room.hear(plays("kickoff run run run run run"))
    assert (room.seen.paced, room.football.feed.state) == ("taps", "needs_clock")


@pytest.mark.parametrize(
    ("rows", "said", "score"),
    [
        ([DRIVE[0], retimed(DRIVE[1], "catch"), *DRIVE[2:]], "is PASS, ALLOW, not RUN, CONTAIN", 0),
        ([DRIVE[0], *DRIVE[2:]], "The feed has withdrawn the play at Q1 14:30", 0),
    ],
)
def test_the_feeds_edit_is_made_once_the_tv_has_got_to_when_it_was_made(rows, said, score):
    room = live()
    room.until(50)
    room.call(room.mom, "run")
    room.until(72)
    room.hear(rows)
    room.until(91)
    assert room.game.scores == (1, 0)
    room.until(92)
    assert said in room.lines[-1]
    assert room.game.scores == (score, 0)


def test_a_row_that_comes_late_pays_the_calls_that_were_made_for_it():
    room = live([DRIVE[0], *DRIVE[2:]], 0, 0)
    for when, call in ((30, "run"), (70, "pass")):
        room.until(when)
        room.call(room.mom, call)
    room.until(100)
    room.hear(DRIVE)
    assert (room.paid, room.game.scores) == (["RUN, CONTAIN", "PASS, ALLOW"], (2, 0))


def test_calls_made_in_an_outage_are_paid_when_the_feed_is_back():
    room = live(told=False)
    room.hear("ESPN could not be reached.")
    assert "Keep calling" in room.football.feed.text
    for when, call in ((50, "run"), (90, "pass"), (130, "pass")):
        room.until(when)
        room.call(room.mom, call)
    room.until(155)
    room.hear(DRIVE)
    assert room.game.scores == (3, 0)


def test_the_next_game_is_dealt_by_itself_and_loses_no_snap():
    room = live(timed("kickoff run catch run", gap=15), 0, 0, rules={"pile_size": 1})
    room.call(room.mom, "run", "contain")
    room.until(24)
    assert room.table.phase == "over"
    room.call(room.grandpa, "pass")
    room.until(39)
    assert (room.seen.number, room.game.scores) == (2, (0, 1))


def test_the_host_can_keep_the_deal():
    room = live(mom=0, grandpa=0, rules={"pile_size": 1}, deal_next=False)
    room.call(room.mom, "run", "contain")
    room.until(200)
    assert room.table.phase == "over"


def test_a_bot_calls_every_snap_that_a_person_does_however_slow_the_feed():
    room = live(told=False, bots=["rookie"])
    for when in (50, 90, 130):
        room.until(when)
        room.call(room.mom, "run")
    room.until(155)
    room.hear(DRIVE)
    assert [None in msgspec.structs.astuple(r[2].prediction) for r in room.results().values()] == [
        False
    ] * 3


def test_the_referee_can_still_void_correct_and_undo():
    room = live()
    room.call(room.mom, "run")
    room.until(70)
    room.do(room.controls.void)
    room.until(110)
    assert room.game.scores == (0, 0)
    room.do(room.controls.back)
    assert (room.game.scores, room.shown(room.mom)[-1]) == ((1, 0), "PASS, ALLOW")
    room.do(moves.Correct(room.football.recent[1].snap, Verdict("pass", "stop")))
    room.hear(DRIVE[:-1])
    room.until(150)
    assert room.game.scores == (0, 0)
    with pytest.raises(IllegalAction, match="hands-free"):
        room.do(moves.Snap(room.football.snap))


# Setting a TV


def test_a_live_tv_is_set_by_one_tap_and_one_answer_and_shows_nothing_before():
    room = HandsFree("live", DRIVE)
    room.hear(DRIVE)
    room.until(125.4)
    assert (room.seen.watched.needs, room.football.spot, room.football.score) == (
        "setting",
        None,
        None,
    )
    room.do(moves.MarkSnap())
    assert (room.seen.watched.needs, room.football.spot) == ("naming", None)
    room.until(131)
    room.do(moves.NameSnap(clock=843, down=3))
    assert [tv.delay for tv in room.view(room.grandpa).watched.tvs] == [45]
    assert room.lines[-1] == "TV 1 is set 45 s behind the stadium."
    room.do(moves.Nudge(1))
    assert room.seen.watched.tvs[0].delay == 46


def test_calls_made_while_the_named_play_is_on_its_way_count_for_their_snaps():
    room = HandsFree("live", DRIVE)
    room.until(20.4)
    room.do(moves.MarkSnap())
    room.do(moves.NameSnap(clock=900, down=0))
    for when, call in ((50, "run"), (90, "pass")):
        room.until(when)
        room.call(room.mom, call)
    assert (room.seen.watched.needs, room.seen.game.mine.prediction.offense) == ("feed", "pass")
    room.until(115)
    room.hear(DRIVE[:3])
    assert room.game.scores == (2, 0)


def test_a_tap_at_a_later_snap_sets_a_tv_right_again():
    room = live()
    room.until(104.4)
    room.do(moves.MarkSnap())
    assert room.seen.watched.tvs[0].delay == 24


def test_joining_in_mid_game_pays_nothing_that_is_past():
    room = HandsFree("live", DRIVE, early=-150)
    room.hear(DRIVE)
    room.do(moves.SetDelay(20))
    assert (room.game.history, room.football.next.down) == ((), "2nd & 10 at the NE 24")


def test_a_recording_starts_from_its_clock_and_pauses_with_the_tv():
    room = HandsFree("replay", DRIVE)
    room.do(moves.TvShows(GameClock(1, 840)))
    assert (room.seen.watched.needs, room.seen.watched.tap_at.clock) == ("tap", "Q1 14:00")
    room.call(room.mom, "pass")
    room.wait(500)
    room.do(room.controls.mark_snap)
    room.wait(20)
    room.do(room.controls.pause, room.grandpa)
    room.wait(500)
    assert (room.paid, room.game.scores, room.football.stage) == (["PASS, ALLOW"], (1, 0), "paused")
    room.do(room.controls.pause)
    room.wait(28)
    assert room.paid == ["PASS, ALLOW", "PASS, STOP"]


def test_a_recording_that_is_set_far_on_by_mistake_can_be_set_back():
    game = timed("run " * 20)
    room = HandsFree("replay", game)
    room.do(moves.TvShows(GameClock(1, 450)))
    room.do(moves.MarkSnap())
    room.wait(10)
    assert len(room.paid) == 1
    room.do(moves.TvShows(GameClock(1, 900)))
    room.call(room.mom, "run")
    room.do(moves.MarkSnap())
    room.wait(10)
    assert (list(room.results()), room.game.scores) == (["0"], (1, 0))


def test_a_recording_that_everyone_has_left_waits_where_they_were():
    room = HandsFree("replay", timed("run " * 40))
    room.do(moves.MarkSnap())
    room.wait(10)
    room.enter(happenings.Seen(away=[room.mom, room.grandpa]))
    room.epoch += 86_400_000
    room.enter(happenings.Seen(here=[room.mom]))
    assert (len(room.paid), room.seen.watched.tap_at.clock) == (1, "Q1 14:30")


def test_a_rehearsal_needs_no_tap():
    room = Couch({"type": "rehearsal", "game": SUPER_BOWL}, pace="auto", pace_seconds=10)
    room.act(room.grandpa, moves.SetDelay(30))
    room.wait(55)
    assert "Tap" not in room.football.tv.text
    assert [len(room.view(one).football.recent) for one in (room.mom, room.grandpa)] == [4, 1]


@pytest.mark.parametrize(("how", "most_taps"), [("live", 3), ("whole", 2), ("cut", 6)])
def test_a_family_on_two_tvs_only_watches_and_calls(how, most_taps):
    game = timed("kickoff run catch false_start run punt holding run touchdown extra_point " * 3)
    game = [
        replace(p, snapped_at=(at := p.snapped_at + 200 * (n // 10)), ended_at=at + 5)
        for n, p in enumerate(game)
    ]
    truths = [Truth(play, play.snapped_at, play.ended_at, play.situation.clock) for play in game]
    for tv in GameDay(truths, how, seed=1).play().tally():
        assert tv["taps"] <= most_taps
        assert (tv["early_counted"], tv["late_counted"], tv["too_soon"]) == (21, 0, 0)


def test_a_gap_that_untimed_snaps_fill_is_no_break():
    game = timed("kickoff " + "run " * 24)
    truths = [Truth(play, play.snapped_at, play.ended_at, play.situation.clock) for play in game]
    for place in (3, 4):
        truths[place] = truths[place]._replace(play=replace(game[place], snapped_at=None))
    for tv in GameDay(truths, "cut", seed=1).play().tally():
        assert (tv["early_counted"], tv["too_soon"]) == (22, 0)


def test_the_tap_for_a_two_point_try_is_not_asked_for_at_an_extra_point():
    game = timed("kickoff run touchdown extra_point kickoff two_points kickoff run run")
    game[4:] = [
        replace(p, snapped_at=(at := p.snapped_at + 150), ended_at=at + 5) for p in game[4:]
    ]
    truths = [Truth(play, play.snapped_at, play.ended_at, play.situation.clock) for play in game]
    for tv in GameDay(truths, "cut", seed=1).play().tally():
        assert (tv["early_counted"], tv["too_soon"]) == (5, 0)


# Secrecy


class Evening:
    """Everything happens on two TVs. From `cut` seconds on, the football is `other`'s."""

    NAMES = (*FACTS, *["run", "catch", "incomplete", "loss"] * 3)

    def __init__(self, seed, cut, other):
        chance = random.Random(seed)
        delays = chance.choice([0, 20]), chance.choice([45, 90, 170, 260])
        self.game = timed(" ".join(chance.choices(self.NAMES, k=24)))
        lags = [chance.uniform(6, 100) for _ in self.game]
        self.trouble = {chance.randrange(24): kind for kind in ("outage", "edit", "withdraw")}
        for place, play in enumerate(self.game):
            if play.snapped_at > KICKOFF + cut:
                changed = retimed(play, random.Random(other + place).choice(self.NAMES))
                self.game[place] = replace(changed, yards=changed.yards + other % 2)
        rules = {"pile_size": chance.choice([1, 2, 4]), "last_call": chance.random() < 0.3}
        self.room = room = live(self.game, *delays, told=False, rules=rules, coach_for_all=True)
        self.sent, told = [], 0
        for second in range(-20, cut + delays[1], 2):
            room.until(second)
            while told < 24 and 40 * told + lags[told] <= second:
                self.tell(told := told + 1)
            for device in (room.mom, room.grandpa):
                self.play(
                    device, random.Random(f"{seed} {second} {device}"), second - delays[0] < cut
                )
            self.sent.append(room.state(room.grandpa))

    def tell(self, told):
        rows, trouble = self.game[:told], self.trouble.get(told)
        if trouble == "outage":
            return self.room.hear("ESPN could not be reached.")
        if trouble and told > 2:
            rows[-3:-2] = [retimed(rows[-3], "catch")] if trouble == "edit" else []
        return self.room.hear(rows)

    def play(self, device, chance, before_the_cut):
        """Past the cut, what Mom does with a card would rightly depend on what she has seen."""
        move = chance.random() < 0.3 and pick_move(
            msgspec.to_builtins(self.room.view(device)), chance
        )
        if move and (
            before_the_cut or device != self.room.mom or move["action"]["type"] == "predict"
        ):
            with suppress(SidelineError):
                self.room.act(device, move)


@pytest.mark.parametrize("seed", range(12))
def test_nothing_sent_to_a_tv_depends_on_football_that_it_has_not_reached(seed):
    cut = 319 + 40 * seed
    one, other = Evening(seed, cut, 100), Evening(seed, cut, 201)
    assert one.sent == other.sent
    for evening in (one, other):
        evening.room.hear(evening.game)
        evening.room.wait(120)
    assert one.room.state(one.room.grandpa) != other.room.state(other.room.grandpa)
    room = one.room
    assert (
        room.screens(room.reloaded())
        == room.screens(room.reloaded(from_checkpoint=True))
        == room.screens()
    )


@pytest.mark.parametrize("kind", ["live", "replay", "rehearsal"])
@pytest.mark.parametrize("seed", range(6))
def test_no_order_of_moves_breaks_a_hands_free_room(kind, seed):
    chance = random.Random(seed)
    game = timed(" ".join(chance.choices(Evening.NAMES, k=30)), gap=chance.choice([25, 100]))
    room = HandsFree(kind, game, **any_table(chance))
    devices = [room.mom, room.grandpa, room.device()]

    def anything():
        device, seen = chance.choice(devices), room.view(chance.choice(devices))
        recent = seen.football.recent if seen.football else ()
        snap = chance.choice([play.snap for play in recent] or [1])
        tv_moves = [
            moves.SetDelay(chance.choice([0, 30, 200, 600])),
            moves.WatchTv(chance.choice([None, 1, 2])),
            moves.NameSnap(30 * chance.randrange(30), chance.randrange(4)),
            moves.Nudge(chance.choice([-1, 1])),
            moves.SetBreaks(chance.random() < 0.5),
            moves.Pause(chance.random() < 0.3),
            moves.TvShows(GameClock(1, chance.randrange(900))),
            *[moves.MarkSnap()] * 3,
        ]
        referee = [
            moves.Void(snap),
            moves.Correct(snap, Verdict("run", "stop")),
            room.controls.back,
        ]
        rows = [
            play
            for play in game
            if play.snapped_at < room.moment.wall / 1000 and chance.random() < 0.97
        ]
        chance.choice(
            [
                *[lambda: room.wait(chance.choice([1, 5, 30]))] * 8,
                *[lambda: room.act(device, chance.choice(tv_moves))] * 4,
                *[
                    lambda: room.act(
                        device, pick_move(msgspec.to_builtins(room.view(device)), chance) or {}
                    )
                ]
                * 8,
                *[
                    lambda: room.hear(
                        Broadcast(listing=LISTING, plays=tuple(rows), status="playing")
                    )
                ]
                * 3,
                lambda: room.do(chance.choice(referee) or {}),
                lambda: room.enter(
                    happenings.Seen(**{chance.choice(["here", "here", "away"]): [device]})
                ),
                lambda: (
                    room.start()
                    if chance.random() < 0.8
                    else room.enter(commands.Stop(), room.host)
                ),
                lambda: room.configure(pace=chance.choice(["auto"] * 5 + ["taps"])),
            ]
        )()

    for _ in range(300):
        with suppress(SidelineError):
            anything()
        for _ in range(3):
            if (deadline := room.deadline) is not None and deadline <= room.now:
                room.enter(happenings.Tick())
        assert room.deadline is None or room.deadline > room.now, "a countdown has stuck"
    assert (
        room.screens(room.reloaded())
        == room.screens(room.reloaded(from_checkpoint=True))
        == room.screens()
    )
    for finished in room.table.state.finished:  # The host's TV may not have shown them all.
        record = Record.from_json(room.files[finished.record])
        assert SnapDecisions.replay(record).outcome == finished.outcome
