"""When each ball was snapped, and which of a source's times are believed."""

from datetime import UTC, datetime

import pytest
from msgspec.structs import replace

from sideline.football.feed.rehearsal import Schedule
from sideline.football.sources import archive, read_file
from sideline.football.sources.espn import read_summary
from sideline.football.sources.plays import read_plays
from tests.support import seasons
from tests.support.espn import Telling
from tests.support.play_by_play import row
from tests.support.playing import SUPER_BOWL

KICKOFF = datetime(2021, 9, 11, 23, 58, tzinfo=UTC).timestamp()


def believed(times):
    """Of incomplete passes, between which the game clock runs 30 seconds."""
    rows = [
        row("A.Passer pass incomplete.", 1, 10, 70 - n, play=str(n), clock=900 - 30 * n)
        for n in range(len(times))
    ]
    plays = read_plays(replace(r, snapped_at=time) for r, time in zip(rows, times, strict=True))
    return [play.snapped_at for play in plays]


def read_with(tmp_path, **columns):
    table = [
        cells | {name: values[place] for name, values in columns.items()}
        for place, cells in enumerate(seasons.rows())
    ]
    (game,) = read_file(seasons.write_csv(tmp_path / "game.csv", table))
    return game


@pytest.mark.parametrize(
    "form", ["%Y-%m-%dT%H:%M:%S.000Z", "%Y-%m-%d %H:%M:%S", "%H:%M:%S", "%I:%M:%S %p"]
)
def test_nflverse_gives_times_in_any_form_and_across_midnight(tmp_path, form):
    times = [KICKOFF + 61 * place for place in range(len(seasons.DRIVE))]
    game = read_with(
        tmp_path, time_of_day=[datetime.fromtimestamp(time, UTC).strftime(form) for time in times]
    )
    assert [play.snapped_at for play in game.plays] == times
    assert game.has_times


def test_an_end_is_kept_only_shortly_after_its_snap(tmp_path):
    snaps = [f"20:0{minute}:00" for minute in range(7)] + ["NA"]
    ends = ["20:00:06", "20:00:59", "20:02:55", "", "soon", "20:05:04", "20:06:00", "20:07:05"]
    game = read_with(tmp_path, time_of_day=snaps, end_clock_time=ends)
    lengths = [play.ended_at and play.ended_at - play.snapped_at for play in game.plays]
    assert lengths == [6, None, None, None, None, 4, None, None]


def test_times_cut_to_the_minute_are_not_used(tmp_path):
    game = read_with(tmp_path, time_of_day=[f"2021-09-11 20:0{minute}" for minute in range(8)])
    assert not any(play.snapped_at for play in game.plays)
    assert not game.has_times


@pytest.mark.parametrize("wrong", [1, 1000, 161])
def test_a_time_that_the_rest_of_the_game_contradicts_is_dropped(wrong):
    times = [100, 140, 180, wrong, 260, 300, 340]
    assert believed(times) == [100, 140, 180, None, 260, 300, 340]


def test_a_drive_that_shares_one_stamp_has_no_times():
    assert believed([100] * 6 + [900] * 6) == [None] * 12


def test_espn_gives_each_snap_its_time_as_the_game_goes_on():
    telling = Telling(kickoff=KICKOFF)
    for told in (1, 40, len(telling.rows)):
        telling.tell_until(telling.snap_times[told - 1])
        game = read_summary(telling.json())
        tries = [play for play in game.plays if play.situation.phase == "try"]
        times = [play.snapped_at for play in game.plays if play not in tries]
        assert times == telling.snap_times[:told]
        assert not any(play.snapped_at for play in tries)
        assert game.has_times


def test_only_an_nfl_game_is_taken_to_have_times_before_it_shows_them():
    telling = Telling()
    pregame = read_summary(telling.json())
    assert pregame.has_times
    assert not replace(pregame, listing=replace(pregame.listing, league="college")).has_times
    telling.tell(3)
    assert not read_summary(telling.json()).has_times
    assert not archive.load(SUPER_BOWL).has_times


def test_a_rehearsal_has_the_times_of_its_own_tv_or_none():
    plays = Telling(kickoff=KICKOFF).finished().plays[:2]
    timed = Schedule(plays, 40_000, 0, start=500).plays
    assert [(play.snapped_at, play.ended_at) for play in timed] == [(540, 545), (580, 585)]
    assert [play.snapped_at for play in Schedule(plays, 40_000, 0).plays] == [None, None]


def test_real_nfl_games_have_times_and_college_games_with_shared_stamps_do_not(real_data):
    nfl = [*(real_data / "espn" / "nfl").iterdir(), *(real_data / "nflverse").glob("pbp_*")]
    assert {game.has_times for path in nfl for game in read_file(path)} == {True}
    college = (real_data / "espn" / "college").iterdir()
    assert {game.has_times for path in college for game in read_file(path)} == {False}
