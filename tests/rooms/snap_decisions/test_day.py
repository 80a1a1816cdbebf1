"""Cards, bots, teams, the coach and the day's games, as the football goes on."""

import pytest

from sideline.core import BadDeck, IllegalAction, SidelineError
from sideline.football.ruling import rule
from sideline.football.sources import archive
from sideline.rooms import commands
from sideline.rooms.snap_decisions import moves
from sideline.rooms.table import NotAllowed
from sideline.snap_decisions import PlayCard, SnapDecisions, default_deck_text
from tests.support.snap_table import Couch, plays

STEALS = '[[card]]\nname = "Steal"\ncopies = 20\neffect = "steal"\nwhat = "offense"'


def deck_of(name):
    """The standard deck's file, cut down to one card."""
    cards = default_deck_text().split("[[card]]")
    return "[[card]]" + next(card for card in cards[1:] if f'name = "{name}"' in card)


def with_a_steal_pending():
    couch = Couch.replaying("kickoff run catch run", deck=STEALS)
    couch.predict(couch.mom, "run")
    couch.snap()
    couch.do(moves.Choose(couch.football.snap, PlayCard("Steal", target=0)), couch.grandpa)
    return couch


def test_a_card_that_nobody_answers_stands_after_eight_seconds():
    couch = with_a_steal_pending()
    assert couch.seen.card_timer.ends_at == couch.now + 8000
    couch.wait(7.999)
    assert couch.game.scores == (1, 0)
    couch.wait(0.001)
    assert (couch.game.scores, couch.seen.card_timer) == ((0, 1), None)


def test_a_pending_card_never_holds_up_a_snap_and_is_settled_before_it_is_paid():
    couch = with_a_steal_pending()
    couch.predict(couch.mom, "pass")
    couch.snap(then=7)
    assert (couch.football.stage, couch.seen.card_timer) == ("in_air", None)
    couch.wait(1)
    assert str(couch.football.recent[0].ruling) == "PASS, ALLOW"
    assert (couch.football.stage, couch.game.scores) == ("open", (1, 0))
    couch.wait(8)
    assert couch.game.scores == (1, 1)
    assert couch.football.recent[0].offense == (0,)


def test_a_card_played_after_seeing_a_play_cannot_affect_it():
    couch = Couch.live(deck=deck_of("Option Play"))
    game = plays("kickoff run run")
    couch.hear(game[:1])
    couch.predict(couch.mom, "pass")
    couch.snap()
    couch.do(moves.Choose(couch.football.snap, PlayCard("Option Play")))
    couch.hear(game[:2])
    assert (couch.paid, couch.game.scores) == (["RUN, CONTAIN"], (0, 0))
    couch.predict(couch.mom, "pass")
    couch.snap()
    couch.hear(game)
    assert couch.game.scores == (1, 0)


def test_games_follow_without_missing_a_play_and_wins_are_tallied():
    couch = Couch.replaying("run catch run", rules={"pile_size": 1})
    for device, calls in ((couch.mom, ("run", "contain")), (couch.grandpa, ("pass", "allow"))):
        couch.predict(device, *calls)
        couch.snap()
        couch.start()
    assert (couch.seen.number, couch.football.next.clock) == (3, "Q1 14:00")
    tally = [(row.name, row.games, row.wins, row.cards) for row in couch.seen.tally]
    assert tally == [("Mom", 2, 1, 2), ("Grandpa", 2, 1, 2)]


def test_a_new_game_inherits_the_unruled_snaps():
    couch = Couch.live(rules={"pile_size": 1})
    couch.predict(couch.mom, "run", "contain")
    couch.snap()
    couch.predict(couch.grandpa, "pass")
    couch.snap()
    couch.hear(plays("run catch"))
    assert couch.game.outcome.winners == (0,)
    couch.start()
    assert couch.game.scores == (0, 1)


def test_taps_between_games_keep_the_room_in_step():
    couch = Couch.replaying("run catch loss run", rules={"pile_size": 1})
    couch.predict(couch.mom, "run", "contain")
    couch.snap()
    couch.snap()
    couch.start()
    couch.snap()
    assert couch.paid == ["RUN, CONTAIN", "RUN, STOP"]


def test_house_rules_and_a_deck_take_effect_from_the_next_game():
    couch = Couch()
    couch.configure(rules={"sack_is_pass": True}, deck=STEALS)
    couch.rule("sack")
    assert couch.paid == ["STOP"]
    assert (couch.seen.options.own_deck, couch.seen.options.deck_size) == (True, 20)
    couch.enter(commands.Stop(), couch.host)
    couch.start()
    couch.rule("sack")
    assert (couch.paid, couch.game.public.deck) == (["PASS, STOP"], 20)


def test_an_empty_deck_file_is_refused_and_the_deck_stays():
    couch = Couch()
    couch.configure(deck=STEALS)
    with pytest.raises(BadDeck, match="has no cards"):
        couch.configure(deck="")
    assert couch.seen.options.deck_size == 20


def test_a_finished_game_has_a_record_that_replays_and_a_recap():
    couch = Couch.replaying("kickoff run")
    with pytest.raises(SidelineError, match="No game has been finished"):
        couch.record(None)
    couch.predict(couch.grandpa, "run")
    couch.snap()
    record = couch.record(1)
    assert list(record.names) == ["Mom", "Grandpa"]
    assert SnapDecisions.replay(record).outcome == couch.game.outcome
    assert couch.ask(couch.mom, "recap").names == ["Mom", "Grandpa"]
    with pytest.raises(SidelineError, match="no 'hint'"):
        couch.ask(couch.mom, "hint")


def test_a_teammate_given_one_half_predicts_only_that_half():
    couch = Couch()
    couch.enter(commands.Stop(), couch.host)
    teammate = couch.join("Player 3", watch=True)
    couch.enter(commands.Sit(couch.member("Player 3"), 0, "defense"), couch.host)
    couch.start()
    assert {action.call for action in couch.view(teammate).game.legal} == {
        "stop",
        "contain",
        "allow",
    }
    with pytest.raises(NotAllowed, match="the defense"):
        couch.predict(teammate, "run")
    couch.predict(teammate, "stop")
    assert couch.seen.game.mine.prediction.defense == "stop"


def test_a_watcher_cannot_predict_and_nobody_taps_in_the_lobby():
    couch = Couch()
    with pytest.raises(NotAllowed, match="watching"):
        couch.predict(couch.join("Player 3", watch=True), "run")
    couch.enter(commands.Stop(), couch.host)
    with pytest.raises(IllegalAction, match="not started"):
        couch.do(moves.Snap(1))


@pytest.mark.parametrize("bot", ["rookie", "pro", "allpro"])
@pytest.mark.parametrize("source", [Couch, lambda **more: Couch.replaying("run run", **more)])
def test_a_bot_calls_both_halves_within_a_second(bot, source):
    couch = source(bots=[bot])
    couch.wait(1)
    prediction = couch.game.public.sides[2].prediction
    assert None not in (prediction.offense, prediction.defense)
    assert couch.table.next_bot is None


def test_a_bot_stands_in_for_a_side_that_everyone_has_left():
    couch = Couch()
    couch.enter(commands.Remove(couch.member("Grandpa")), couch.host)
    couch.wait(1)
    assert couch.game.public.sides[1].prediction.offense is not None


def test_the_coach_speaks_only_to_those_chosen_and_only_before_the_snap():
    couch = Couch.replaying("run run")
    assert couch.view(couch.grandpa).coach is None
    couch.configure(coach_for=[couch.member("Grandpa")])
    advice = couch.view(couch.grandpa).coach
    assert advice.run + advice.pass_ == pytest.approx(1, abs=0.002)
    assert advice.stop + advice.contain + advice.allow == pytest.approx(1, abs=0.002)
    assert advice.why.endswith(".")
    assert couch.seen.coach is None
    couch.configure(coach_for_all=True)
    assert couch.seen.coach == advice
    couch.snap(then=1)
    assert couch.seen.coach is None


def test_the_coach_uses_what_the_referee_enters():
    couch = Couch(coach_for_all=True)
    couch.do(moves.SetDown(3, 1))
    short = couch.seen.coach.pass_
    couch.do(moves.SetDown(3, 12))
    assert couch.seen.coach.pass_ > short + 0.3


@pytest.mark.slow
def test_every_archived_game_plays_through_to_its_final_score():
    for listing in archive.listings():
        couch = Couch({"type": "replay", "game": listing.game}, pace="timer")
        while couch.table.phase == "playing":
            couch.wait(80)  # Fewer plays than a screen lists, so that each one is drawn.
            assert all(called.narration for called in couch.football.recent)
        played = archive.load(listing.game).plays
        assert couch.paid == [str(ruling) for ruling in map(rule, played) if ruling.scored]
        final = {listing.away.code: 0, listing.home.code: 0}
        for play in played:
            final[play.situation.offense] += play.offense_points
            final[play.situation.defense] += play.defense_points
        assert [couch.football.score.away, couch.football.score.home] == list(final.values())


def test_pause_stops_the_clock_for_answering_a_card():
    couch = with_a_steal_pending()
    couch.configure(pace="timer")
    couch.do(couch.controls.pause)
    couch.wait(600)
    assert (couch.game.scores, couch.seen.card_timer) == ((1, 0), None)
    couch.do(couch.controls.pause)
    couch.wait(8)
    assert couch.game.scores == (0, 1)
