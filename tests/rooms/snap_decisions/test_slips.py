"""Whatever a referee gets wrong can be put right, and the room says what that moved."""

import random

import pytest

from sideline.core import IllegalAction
from sideline.rooms import happenings
from sideline.rooms.snap_decisions import moves
from sideline.rooms.snap_decisions.verdict import Verdict
from sideline.snap_decisions import PlayCard
from sideline.snap_decisions.recap import recap
from tests.support.playing import CALLS
from tests.support.snap_table import Couch, plays

DRIVE = "run incomplete catch loss run catch incomplete run"
OPTIONS = '[[card]]\nname = "Option"\ncopies = 30\neffect = "option"'
TRUTH = {
    "run": ("run", "contain"),
    "loss": ("run", "stop"),
    "catch": ("pass", "allow"),
    "incomplete": ("pass", "stop"),
    "punt": ("punt", None),
}


def correct(couch, back, attempt, ending=None):
    couch.do(moves.Correct(couch.football.recent[back].snap, Verdict(attempt, ending)))


def cards(couch):
    return [(side.score, side.actions) for side in couch.game.public.sides]


def locked(couch):
    couch.predict(couch.mom, "pass", "stop")
    couch.predict(couch.grandpa, "run", "contain")
    couch.snap()
    return couch


@pytest.mark.parametrize("slip", [("dead_ball",), ("kickoff",), ("extra_point", "good")])
@pytest.mark.parametrize("room", [Couch, Couch.live])
def test_a_snap_that_was_called_no_snap_pays_once_it_is_corrected(room, slip):
    couch = locked(room())
    couch.rule(*slip)
    correct(couch, 0, "run", "contain")
    assert (cards(couch), couch.football.waiting) == ([(0, 0), (2, 1)], ())
    assert "Grandpa won 2 players" in couch.lines[-1]


@pytest.mark.parametrize(
    "mend", [lambda c: c.do(c.controls.back), lambda c: correct(c, 0, "run", "contain")]
)
def test_a_void_can_be_undone_or_corrected(mend):
    couch = locked(Couch.replaying(DRIVE))
    couch.do(couch.controls.void)
    assert couch.lines[-1].endswith("Grandpa gave back 2 players and an action card.")
    assert couch.controls.undoes == "voiding the play at Q1 15:00 (1st & 10 at the NE 20)"
    mend(couch)
    assert (cards(couch), couch.football.next.clock) == ([(0, 0), (2, 1)], "Q1 14:30")


def test_undoing_the_final_whistle_brings_back_the_waiting_snap_and_touches_no_other():
    couch = locked(Couch())
    couch.rule("pass", "stop")
    locked(couch).do(couch.controls.final_whistle)
    assert "A waiting snap won nothing. Undo brings back the calls." in couch.lines
    assert (couch.table.phase, couch.controls.undoes) == ("over", "the final whistle")
    couch.do(couch.controls.back)
    assert (couch.table.phase, couch.game.scores, couch.seen.tally) == ("playing", (2, 0), ())
    couch.rule("run", "contain")
    assert couch.game.scores == (2, 2)


def test_undo_after_a_mistyped_clock_undoes_the_jump_and_keeps_the_ruling():
    couch = locked(Couch.replaying(DRIVE))
    couch.tv_shows(1, "12:00")
    assert couch.controls.undoes == "setting the clock to Q1 12:00"
    couch.do(couch.controls.back)
    assert (couch.football.next.clock, couch.game.scores) == ("Q1 14:30", (0, 2))


def test_undo_takes_back_a_kickoff_that_was_released_by_hand_in_an_outage():
    game, couch = plays("extra_point kickoff run run"), Couch.live()
    couch.hear("ESPN could not be reached.")
    couch.rule("kickoff")
    couch.snap()
    couch.rule("run", "contain")
    couch.hear(game)
    couch.do(couch.controls.back)
    assert (couch.paid, cards(couch)) == ([], [(0, 1), (0, 1)])
    couch.do(couch.controls.back)
    assert cards(couch) == [(0, 0), (0, 0)]


def test_a_missed_tap_that_is_noticed_a_result_later_moves_the_calls_to_their_play():
    couch = locked(Couch.replaying(DRIVE))
    assert couch.game.scores == (0, 2)
    couch.do(moves.SkipOne(couch.football.step, before=couch.football.recent[0].snap))
    assert (couch.paid, cards(couch)) == (["PASS, STOP"], [(2, 1), (0, 0)])
    assert couch.football.next.clock == "Q1 14:00"


def test_an_older_correction_moves_action_cards_and_the_recaps_race():
    couch = locked(Couch())
    couch.rule("pass", "stop")
    couch.rule("run", "allow")
    correct(couch, 1, "run", "contain")
    assert cards(couch) == [(0, 0), (2, 1)]
    assert recap(couch.game).race == ((0, 0, 0), (0, 2, 2))


def test_an_older_correction_calls_off_a_sudden_death_that_should_not_have_been():
    couch = Couch(rules={"pile_size": 1})
    couch.predict(couch.mom, "run")
    couch.predict(couch.grandpa, "run")
    couch.rule("run", "allow")
    couch.rule("punt")
    correct(couch, 1, "pass", "allow")
    assert couch.game.public.offense.sudden_death == ()
    assert "Sudden death is off." in couch.lines[-1]


def test_an_older_correction_calls_off_an_overtime_and_names_the_winner():
    couch = Couch(rules={"pile_size": 1})
    couch.predict(couch.mom, "run", "stop")
    couch.predict(couch.grandpa, "pass", "allow")
    couch.rule("run", "allow")
    couch.rule("run", "contain")
    assert couch.game.public.overtime == 1
    correct(couch, 1, "run", "stop")
    assert (couch.game.outcome.winners, couch.game.outcome.overtime) == ((0,), False)
    assert "There is no overtime after all." in couch.lines[-2]


def test_a_correction_says_what_a_card_that_was_played_since_keeps_it_from_moving():
    couch = locked(Couch(deck=OPTIONS))
    couch.rule("pass", "stop")
    couch.do(moves.Choose(couch.football.snap, PlayCard("Option")))
    couch.rule("run", "allow")
    correct(couch, 1, "run", "contain")
    assert couch.game.scores == (0, 2)
    assert "wrongly won has been used or lost, so that stands" in couch.lines[-1]


def test_a_correction_that_moves_nothing_says_so():
    couch = Couch()
    couch.rule("run", "stop")
    correct(couch, 0, "pass", "allow")
    assert couch.lines[-1].endswith("is PASS, ALLOW, not RUN, STOP. No cards move.")


def test_the_referee_can_look_through_every_play_of_the_game():
    couch = Couch.replaying(DRIVE + " run")
    for _ in range(8):
        couch.snap()
    history = couch.ask(couch.mom, "history")
    assert (len(history), history[:6]) == (8, couch.football.recent)
    assert all(play.correctable for play in history)


def test_a_finished_game_can_be_put_right_until_its_record_has_been_served():
    couch = Couch(rules={"pile_size": 2})
    for _ in range(2):
        couch.predict(couch.mom, "run", "stop")
        couch.rule("run", "stop")
    correct(couch, 1, "pass", "allow")
    assert (couch.table.phase, couch.seen.tally) == ("playing", ())
    couch.do(couch.controls.back)
    assert couch.table.phase == "over"
    couch.enter(happenings.RecordServed(1))
    assert (couch.controls.back, couch.controls.void) == (None, None)
    assert not any(play.correctable for play in couch.football.recent)
    for move in (moves.BackOne(couch.football.step), moves.Void(couch.football.recent[0].snap)):
        with pytest.raises(IllegalAction, match="finished game"):
            couch.do(move)


class Afternoon:
    """The same calls and plays for any seed, with or without slips that are put right later."""

    def __init__(self, seed, source, *, slips):
        chance = random.Random(seed)
        self.clumsy, self.slips, self.made = random.Random(seed), slips, 0
        names = chance.choices(["run", "loss", "catch", "incomplete", "punt"], k=14)
        rules = {"pile_size": chance.choice([3, 6, 22])}
        by_hand = source == "referee"
        self.couch = couch = (
            Couch(rules=rules) if by_hand else Couch.replaying(" ".join(names * 2), rules=rules)
        )
        self.mends = []
        for name in names:
            if couch.table.phase == "over":
                self.put_right()
            if couch.table.phase == "over":
                break
            for device in (couch.mom, couch.grandpa):
                calls = [chance.choice(calls) for calls in CALLS.values()]
                if couch.game.public.stage == "open":
                    couch.predict(device, *calls)
            (self.by_hand if by_hand else self.by_taps)(TRUTH[name])
            if self.clumsy.random() < 0.4:
                self.put_right()
        self.put_right()

    def slip(self, *kinds):
        kind = self.clumsy.choice([*kinds, None]) if self.slips else None
        self.made += kind is not None
        return kind

    def put_right(self):
        while self.mends:
            self.couch.do(self.mends.pop(self.clumsy.randrange(len(self.mends))))

    def undo(self):
        self.couch.do(self.couch.controls.back)

    def by_hand(self, truth):
        couch = self.couch
        snap, slip = couch.snap(), self.slip("wrong", "wrong", "back", "whistle")
        wrong = self.clumsy.choice([*TRUTH.values(), ("dead_ball",), ("kickoff",)])
        if slip == "whistle":
            couch.do(couch.controls.final_whistle)
            self.undo()
        elif slip == "back":
            couch.rule(*wrong)
            self.undo()
        couch.rule(*wrong if slip == "wrong" else truth)
        if slip == "wrong":
            self.mends.append(moves.Correct(snap, Verdict(*truth)))

    def by_taps(self, truth):
        couch, slip = self.couch, self.slip("jump", "skip", "double", "void", "correct")
        if slip == "jump":
            couch.tv_shows(1, "2:00")
        elif slip == "skip":
            couch.do(couch.controls.skip)
        elif slip == "double":
            couch.snap(then=self.clumsy.choice([1, 10]))
        if slip in ("jump", "skip", "double"):
            self.undo()
        snap = couch.snap()
        if slip in ("void", "correct"):
            couch.do(moves.Void(snap) if slip == "void" else moves.Correct(snap, Verdict("sack")))
            self.mends.append(moves.Correct(snap, Verdict(*truth)))

    @property
    def player_cards(self):
        game = self.couch.game
        return game.outcome, [
            (game.view(s).mine.offense, game.view(s).mine.defense) for s in (0, 1)
        ]


@pytest.mark.parametrize("source", ["referee", "replay"])
@pytest.mark.parametrize("seed", range(25))
def test_player_cards_end_as_if_there_had_been_no_slip(source, seed):
    clumsy, careful = (Afternoon(seed, source, slips=slips) for slips in (True, False))
    assert clumsy.made
    assert clumsy.player_cards == careful.player_cards
