"""Whole games, live and rehearsed, against the same plays once they are finished."""

import gzip
import json
from itertools import takewhile

import pytest

from sideline.football.ruling import Ruling, rule
from sideline.football.sources import archive
from sideline.football.sources.espn import read_summary
from tests.support.espn import Telling
from tests.support.playing import SUPER_BOWL
from tests.support.snap_table import Couch

ONE_LONG_GAME = {"pile_size": 1000}


def ruling_of(play):
    return Ruling() if play.kind == "unreadable" else rule(play)


def scored(plays):
    return [str(ruling) for play in plays if (ruling := ruling_of(play)).scored]


def kicks(plays):
    return sum(ruling_of(play).kick for play in plays)


def tidy_up(couch):
    """What a referee does between plays."""
    couch.answer_offers()
    while couch.controls.show or couch.controls.rule == "needed":
        if couch.controls.show:
            couch.do(couch.controls.show)
        else:
            couch.rule("field_goal", "missed")
        couch.answer_offers()


def follow(finished, report_after, lead):
    """Tap for each play while the feed, as `report_after` gives it, is `lead` plays ahead."""
    couch = Couch.live(rules=ONE_LONG_GAME)
    couch.epoch = round(1000 * (finished[0].snapped_at or 0))
    for place in range(-abs(lead), len(finished) + abs(lead) + 1):
        couch.hear(report_after(max(0, min(place + lead, len(finished)))))
        tidy_up(couch)
        if 0 <= place < len(finished) and finished[place].takes_lock:
            couch.predict(couch.mom, "pass", "allow")
            couch.snap(then=30)
            tidy_up(couch)
    for _ in takewhile(lambda play: not play.takes_lock, reversed(finished)):
        couch.no_snap()
    assert couch.table.phase == "over"
    assert couch.paid == scored(finished)
    assert sum(past.ruling.kick for past in couch.game.history) == kicks(finished)
    assert couch.game.scores[0] == sum(("PASS" in one) + ("ALLOW" in one) for one in couch.paid)
    assert couch.screens(couch.reloaded()) == couch.screens()
    return couch


@pytest.mark.parametrize(("seed", "game", "lead"), [(1, SUPER_BOWL, 2), (2, "2017020500", -1)])
def test_a_game_with_every_fault_in_its_rows_is_ruled_as_its_finished_file(seed, game, lead):
    telling = Telling.faulty(seed, game)
    finished = telling.finished().plays

    def report_after(plays):
        telling.told = sum("-try" not in play.id for play in finished[:plays])
        return read_summary(telling.json())

    couch = follow(finished, report_after, lead)
    assert any(play.corrected for play in couch.table.state.plays)


def revealed(capture):
    """A real finished summary, as it would have stood after some of its plays."""
    summary = json.loads(gzip.decompress(capture.read_bytes()))
    summary = summary.get("gamepackageJSON", summary)
    rows = [row for drive in summary["drives"]["previous"] for row in drive["plays"]]
    finished = read_summary(json.dumps(summary))
    summary["header"]["competitions"][0]["status"] = {"type": {"state": "in"}}

    def report_after(plays):
        if plays == len(finished.plays):
            return finished
        ids = {play.id for play in finished.plays[:plays]}
        drives = {"previous": [{"plays": [row for row in rows if row["id"] in ids]}]}
        return read_summary(json.dumps({"header": summary["header"], "drives": drives}))

    return finished.plays, report_after


@pytest.mark.parametrize(("league", "lead"), [("nfl", -1), ("college", 2)])
def test_a_real_capture_told_row_by_row_is_ruled_as_its_finished_file(real_data, league, lead):
    follow(*revealed(max((real_data / "espn" / league).iterdir())), lead)


def test_real_captures_of_games_under_way_can_be_joined(real_data):
    for capture in sorted((real_data / "espn" / "live").iterdir()):
        found = read_summary(gzip.decompress(capture.read_bytes()))
        couch = Couch.live(None)
        couch.hear(found)
        assert couch.football.feed.state == ("needs_clock" if found.plays else "pregame")
        if found.plays:
            couch.tv_shows(1, "15:00")
            couch.snap()
            tidy_up(couch)
            assert couch.paid == scored(found.plays)[:1]


@pytest.mark.parametrize("lead", [40, -20])
def test_a_rehearsal_followed_by_its_pretend_tv_pays_every_snap_and_shows_none_early(lead):
    couch = Couch({"type": "rehearsal", "game": SUPER_BOWL, "lead": lead}, rules=ONE_LONG_GAME)
    played, seen, states, was = archive.load(SUPER_BOWL).plays, 0, set(), "lined_up"
    while couch.step():
        tv = couch.football.tv
        if was == "lined_up" and tv.state != was:
            seen += 1
            couch.do(couch.controls.snap if tv.state == "snapped" else couch.controls.no_snap)
        if couch.controls.show and couch.football.waiting[0].waits_for == "show":
            couch.do(couch.controls.show)
        assert len(couch.game.ruled) <= seen
        states.add(couch.football.feed.state)
        was = tv.state
    assert (couch.paid, couch.table.phase) == (scored(played), "over")
    assert ("behind" in states, "drifting" in states) == (lead < 0, False)


def test_a_rehearsal_can_be_paused():
    couch = Couch({"type": "rehearsal", "game": SUPER_BOWL})
    couch.wait(19)
    couch.do(couch.controls.pause)
    couch.wait(600)
    assert couch.football.tv.state == "lined_up"
    couch.do(couch.controls.pause)
    couch.wait(1)
    assert couch.football.tv.text == "A kick. Tap No snap."
