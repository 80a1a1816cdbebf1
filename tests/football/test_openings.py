from collections import Counter

from sideline.football.openings import ONE_SCORE, openings
from sideline.football.sources import archive
from sideline.rooms.snap_decisions.log.tape import Tape
from sideline.rooms.snap_decisions.options import GameClock


def test_every_game_is_offered_whole_and_there_are_plenty_of_finishes():
    kinds = Counter(opening.kind for opening in openings())
    assert kinds["game"] == len(archive.listings())
    assert min(kinds["quarter"], kinds["drive"]) >= 15
    assert len({opening.id for opening in openings()}) == len(openings())


def test_a_finish_starts_close_and_its_introduction_gives_the_score_as_it_stood():
    for opening in (one for one in openings() if one.kind != "game"):
        plays = archive.load(opening.game).plays[: opening.end]
        start = Tape(plays).find(GameClock(opening.period, opening.clock), growing=False)
        shown = [play for play in plays[start:] if play.takes_lock]
        at = shown[0].situation
        assert len(shown) >= 8, opening
        if opening.kind == "drive":
            assert 0 <= at.defense_score - at.offense_score <= ONE_SCORE, opening
            assert f"{at.offense_score} to {at.defense_score}" in opening.intro, opening
            assert {play.situation.offense for play in shown} == {at.offense}, opening


def test_being_offered_does_not_tell_how_a_drive_ends():
    drives = [one for one in openings() if one.kind == "drive"]
    last = [archive.load(one.game).plays[one.end - 1] for one in drives]
    assert {bool(play.offense_points) for play in last} == {True, False}
