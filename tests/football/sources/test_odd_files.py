"""Files that are too much, and plays that a scorer or a feed has mangled."""

import gzip
import resource
import signal
import subprocess
import sys

import polars as pl
import pytest

from sideline.core.helpers import HelperDied
from sideline.football.narration import narrate
from sideline.football.ruling import rule
from sideline.football.sources import BadSource
from sideline.football.sources.files import read_file
from sideline.football.sources.nflverse import columns, parquet

HEADER = "game_id,play_id,posteam,qtr,down,ydstogo,yardline_100,desc\n"
GAME = "2024_03_BUF_MIA"


def read(tmp_path, *rows):
    """Each row is its start and its text, after its team unless that is Buffalo."""
    whole = enumerate((("BUF", *row)[-3:] for row in rows), 1)
    lines = (f'{GAME},{n},{team},1,{start},"{text}"\n' for n, (team, start, text) in whole)
    (path := tmp_path / "game.csv").write_text(HEADER + "".join(lines))
    (game,) = read_file(path)
    return game.plays


SHORT = "2,6,60", "(8:02) 4-A.Passer pass incomplete short left to 80-B.Catcher."
LONG = "2,6,60", "(8:01) 4-A.Passer pass short left to 80-B.Catcher to BUF 48 for 8 yards."
NEXT = "(7:30) 21-C.Runner up the middle for 1 yard."


@pytest.mark.parametrize(("after", "ruled"), [("1,10,52", "PASS, ALLOW"), ("3,6,60", "PASS, STOP")])
def test_of_a_snap_entered_twice_the_next_down_tells_which_is_true(tmp_path, after, ruled):
    plays = read(tmp_path, SHORT, LONG, (after, NEXT))
    assert [str(rule(play)) for play in plays] == [ruled, "RUN, CONTAIN"]


def test_a_down_played_again_after_offsetting_fouls_is_two_snaps(tmp_path):
    fouls = (
        " Penalty on BUF-70-D.Guard, Offensive Holding, offsetting, enforced at BUF 40 - No Play."
        " Penalty on MIA-25-E.Corner, Defensive Holding, offsetting."
    )
    assert len(read(tmp_path, (SHORT[0], SHORT[1] + fouls), LONG, ("1,10,52", NEXT))) == 3


PUNT = "(8:00) 6-D.Punter punts 40 yards to MIA 20, Center-46-E.Snapper, fair catch by 1-F.Back."
HELD = " PENALTY on BUF-70-D.Guard, Offensive Holding, 10 yards, enforced at BUF 40 - No Play."


@pytest.mark.parametrize(
    ("start", "text", "after", "ruled"),
    [
        (
            "2,6,60",
            "(8:01) 21-C.Runner left end for 60 yards, TOUCHDOWN.",
            ("BUF", ",,15", "2-G.Kicker extra point is GOOD, Center-46-E.Snapper."),
            "RUN, ALLOW",
        ),
        (
            "2,6,60",
            "(8:01) 4-A.Passer pass deep left INTERCEPTED by 25-E.Corner at MIA 30.",
            ("MIA", "1,10,70", NEXT),
            "PASS, STOP",
        ),
        ("4,6,60", PUNT, ("MIA", "1,10,80", NEXT), "KICK"),
        ("4,9,60", LONG[1], ("MIA", "1,10,48", NEXT), "PASS, CONTAIN"),
        ("2,6,60", LONG[1] + HELD, ("BUF", "2,16,70", NEXT), "PASS, STOP"),
    ],
)
def test_a_score_a_turnover_a_kick_or_a_foul_entered_twice_is_one_play(
    tmp_path, start, text, after, ruled
):
    again = text.replace(") ", ") (Shotgun) ", 1)
    *plays, _ = read(tmp_path, (start, text), (start, again), after)
    assert [str(rule(play)) for play in plays] == [ruled]


@pytest.mark.parametrize(
    "first",
    [
        "(8:02) PENALTY on BUF, Delay of Game, declined.",
        "(8:09) 21-C.Runner left end to BUF 43 for 3 yards. FUMBLES, RECOVERED by MIA-25-E.Corner "
        "at BUF 43. 25-E.Corner to BUF 40 for 3 yards. FUMBLES, RECOVERED by BUF-70-D.Guard at "
        "BUF 40.",
    ],
)
def test_a_declined_delay_or_a_ball_won_back_leaves_another_snap_on_the_same_spot(tmp_path, first):
    rows = ("1,10,60", first), ("1,10,60", LONG[1]), ("2,2,52", NEXT)
    assert len(read(tmp_path, *rows)) == 3


def test_a_foul_that_takes_back_just_the_gain_is_not_a_copy_of_the_next(tmp_path):
    run = "(8:20) 21-C.Runner left end to MIA 48 for 12 yards."
    taken_back = run + HELD.replace("BUF 40 - No Play", "50")
    rows = ("1,10,60", taken_back), ("1,10,60", SHORT[1] + HELD), ("1,20,70", NEXT)
    assert len(read(tmp_path, *rows)) == 3


def test_a_strange_code_that_has_the_ball_is_the_team_that_never_does(tmp_path):
    (path := tmp_path / "game.csv").write_text(
        HEADER.replace("posteam", "posteam,defteam")
        + f"{GAME},1,MIA,BUF,1,4,6,60,{PUNT.split(',')[0].replace('MIA', 'WNY')}.\n"
        + f"{GAME},2,WNY,BUF,1,1,10,80,{NEXT}\n"
    )
    (game,) = read_file(path)
    assert [play.situation.offense for play in game.plays] == ["MIA", "BUF"]


@pytest.mark.parametrize(("posteam", "start"), [("BUF", ",,65"), ("MIA", ",,35")])
def test_a_kickoff_is_the_kickers_whichever_team_the_file_names(tmp_path, posteam, start):
    text = "2-G.Kicker kicks 65 yards from BUF 35 to MIA 0. 1-F.Back for 100 yards, TOUCHDOWN."
    kickoff, after = read(tmp_path, (posteam, start, text), ("BUF", "1,10,75", NEXT))
    assert (kickoff.situation.offense, kickoff.situation.to_goal) == ("BUF", 65)
    assert (after.situation.offense_score, after.situation.defense_score) == (0, 6)


def test_an_order_with_three_decimals_is_told_from_one_with_grouped_thousands(tmp_path):
    rows = [(400, "400"), (598, "434.875"), (440, "440"), (1375, "1.375")]
    lines = (f"{order},{GAME},{n},BUF,1,1,10,{n % 97},{NEXT}\n" for n, order in reversed(rows))
    (path := tmp_path / "game.csv").write_text("order_sequence," + HEADER + "".join(lines))
    (game,) = read_file(path)
    assert [int(play.id) for play in game.plays] == [n for n, _ in rows]


def test_a_team_code_never_seen_is_the_games_other_team(tmp_path):
    text = (
        "(8:01) 4-A.Passer pass short left to 80-B.Catcher to MIA 41 for 4 yards. PENALTY on "
        "WNY-70-D.Guard, Offensive Holding, 10 yards, enforced at MIA 45 - No Play."
    )
    play, _ = read(tmp_path, ("1,10,45", text), ("1,20,55", NEXT))
    assert (str(rule(play)), play.fouls[0].by) == ("PASS, STOP", "offense")


@pytest.mark.parametrize("mark", ["&apos;", "&#39;", "&amp;#x27;"])
def test_an_html_entity_in_a_name_is_read_as_its_letter(tmp_path, mark):
    (play,) = read(tmp_path, (LONG[0], LONG[1].replace("Catcher", f"O{mark}Catcher")))
    assert "B. O'Catcher" in narrate(play)


@pytest.mark.parametrize(
    ("cell", "day"),
    [
        ("2021-10-11", "2021-10-11"),
        ("17.10.21", "2021-10-17"),
        ("10/17/2021 0:00", "2021-10-17"),
        ("Sun, 3 Oct 2021", "2021-10-03"),
        ("44486", "2021-10-17"),
        ("10/11/2021", ""),
        ("Oct 2021", ""),
    ],
)
def test_a_date_is_read_however_it_is_written_unless_it_is_in_doubt(cell, day):
    assert columns.game_date(cell, "") == day


def refusal(path):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))

    command = [sys.executable, "-m", "sideline", "rule", path]
    return subprocess.run(command, preexec_fn=cap, capture_output=True, text=True).stderr


def test_one_endless_game_is_refused_within_a_cap_on_memory_and_time(tmp_path):
    row = f"{GAME},1,BUF,1,1,10,50,{NEXT}\n".encode()
    with gzip.open(path := tmp_path / "endless.csv.gz", "wb", 1) as file:
        file.writelines([HEADER.encode(), *[row * 10_000] * 100])
    assert "over the limit of 1,000 rows" in refusal(path)


def test_so_is_a_small_parquet_file_of_very_long_cells(tmp_path):
    cells = {name: pl.repeat("1", 900, eager=True) for name in HEADER.strip().split(",")}
    cells["desc"] = pl.repeat("x" * 1_000_000, 900, eager=True)
    pl.DataFrame(cells).write_parquet(path := tmp_path / "long.parquet", statistics=False)
    assert "'desc' is over the limit of 10,000 characters" in refusal(path)


def test_a_processor_too_old_for_polars_is_named_as_the_cause(tmp_path, monkeypatch):
    def dies(*_):
        raise HelperDied(-signal.SIGILL)

    monkeypatch.setattr(parquet, "helper_lines", dies)
    (path := tmp_path / "season.parquet").write_bytes(b"PAR1")
    with pytest.raises(BadSource, match=r"processor.*polars\[rtcompat\]"):
        list(read_file(path))
