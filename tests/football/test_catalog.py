import gzip
import json
import os
import shutil
import time
from datetime import date
from pathlib import Path

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from sideline.core.errors import LimitExceeded, SidelineError
from sideline.core.settings import Settings
from sideline.football.catalog import BadStoredGame, Catalog, UnknownGame, seasons
from sideline.football.catalog.play_offs import recent_play_offs
from sideline.football.sources import archive, list_file, read_file
from tests.support import play_by_play
from tests.support.seasons import Nflverse, rows, timed_twin, write_csv

GAME = "2021_01_GB_CHI"
RELEASED = Path(__file__).parents[1] / "fixtures" / "games-format-1"
SUPER_BOWL_LI, KICKOFF = "2017020500", 1_486_337_400
ARCHIVED = len(archive.listings())


@pytest.fixture
def nflverse():
    with Nflverse() as stand_in:
        yield stand_in


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data" / "games"


@pytest.fixture
def catalog(nflverse, folder):
    def make(**settings):
        return Catalog(Settings(data=str(folder.parent), nflverse_url=nflverse.url, **settings))

    return make


def ids(listings):
    return [listing.game for listing in listings]


def test_a_new_catalog_lists_the_archive_newest_first_and_writes_nothing(catalog, folder):
    dates = [listing.date for listing in catalog().listings()]
    assert len(dates) == 110
    assert dates == sorted(dates, reverse=True)
    assert not folder.parent.exists()


def test_an_added_game_outlives_its_file(catalog, tmp_path):
    path = write_csv(tmp_path / "game.csv", rows())
    (read,) = read_file(path)
    assert catalog().add(path) == [read.listing]
    path.unlink()
    assert catalog().load(GAME) == read
    assert catalog().listings()[0] == read.listing


def test_adding_a_game_again_replaces_it(catalog, tmp_path):
    catalog().add(write_csv(tmp_path / "early.csv", rows()[:3]))
    assert catalog().listings()[0].date == "2021-09-11"
    catalog().add(write_csv(tmp_path / "whole.csv", rows(game_date="2021-09-12")))
    assert len(catalog().load(GAME).plays) == 8
    assert len(catalog().listings()) == ARCHIVED + 1
    assert catalog().listings()[0].date == "2021-09-12"


def test_an_added_game_never_replaces_the_archives(catalog, tmp_path):
    listing = archive.listings()[0]
    catalog().add(write_csv(tmp_path / "game.csv", rows(game_id=listing.game)))
    assert catalog().load(listing.game) == archive.load(listing.game)
    assert catalog().listings()[-1] == listing


def test_a_file_with_one_bad_game_adds_none(catalog, tmp_path, folder):
    path = write_csv(tmp_path / "two.csv", rows() + rows(week=2, down="third"))
    with pytest.raises(SidelineError, match="'down' is 'third'"):
        catalog().add(path)
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize("game", ["../../outside", "a/b\\c:*", "Ünï 🏈", "x" * 300])
def test_any_id_is_kept_inside_the_folder(catalog, tmp_path, folder, game):
    catalog().add(write_csv(tmp_path / "game.csv", rows(game_id=game)))
    assert catalog().load(game).listing.game == game
    assert [path.parent for path in tmp_path.rglob("*.gz")] == [folder]


def test_an_unknown_game_is_named(catalog):
    with pytest.raises(UnknownGame, match="no game 'nope'"):
        catalog().load("nope")


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"junk", "Add that game again"), (gzip.compress(b'{"format":2}\n'), "Upgrade Sideline")],
)
def test_a_stored_game_that_cannot_be_read_hides_no_other(
    catalog, tmp_path, folder, caplog, content, message
):
    catalog().add(write_csv(tmp_path / "two.csv", rows() + rows(week=2)))
    next(folder.glob(f"{GAME}*")).write_bytes(content)
    assert len(catalog().listings()) == ARCHIVED + 1
    assert message in caplog.text
    with pytest.raises(BadStoredGame, match=message):
        catalog().load(GAME)


def test_a_game_stored_in_format_1_opens(catalog, folder):
    team = '{"code":"GB","name":"Green Bay","color":"#203731","second_color":"#FFB612"}'
    listing = f'{{"game":"g","date":"2021-09-11","away":{team},"home":{team}}}'
    lines = (
        f'{{"format":1,"listing":{listing}}}\n'
        f'{{"listing":{listing},"plays":[{{"id":"2","kind":"run","yards":4}}]}}\n'
    )
    folder.mkdir(parents=True)
    (folder / "g-cd0aa9856147.jsonl.gz").write_bytes(gzip.compress(lines.encode()))
    assert catalog().listings()[0].game == "g"
    assert [(play.kind, play.yards) for play in catalog().load("g").plays] == [("run", 4)]


def test_what_a_killed_download_left_is_cleared_a_day_later(catalog, folder):
    for name in ("old", "new"):
        (folder / f".partial-{name}").mkdir(parents=True)
    os.utime(folder / ".partial-old", (0, 0))
    catalog().add_season(2021)
    assert [path.name for path in folder.glob(".partial-*")] == [".partial-new"]


def test_a_season_is_offered_from_its_september():
    assert seasons(date(2025, 8, 31)) == range(1999, 2025)
    assert seasons(date(2025, 9, 1))[-1] == seasons(date(2026, 2, 8))[-1] == 2025


def test_a_season_is_downloaded_once_with_progress(catalog, nflverse):
    reports = []
    added = catalog().add_season(1999, reports.append)
    assert ids(added) == ["1999_01_GB_CHI", "1999_02_GB_CHI"]
    arrived = [report for report in reports if report.stage == "downloading"]
    assert arrived[-1].done == arrived[-1].total > 0
    assert [report.done for report in reports if report.stage == "reading"] == [0, 1, 2]
    assert catalog(offline=True).add_season(1999) == added
    assert nflverse.asked == ["/pbp/play_by_play_1999.parquet"]


def test_a_cached_season_is_only_what_was_downloaded(catalog, tmp_path):
    added = catalog().add_season(2021)
    catalog().add(write_csv(tmp_path / "game.csv", rows(week=9)))
    assert catalog().add_season(2021) == added


def test_a_season_that_has_lost_a_game_is_downloaded_again(catalog, folder):
    added = catalog().add_season(2021)
    next(folder.glob(f"{GAME}*")).unlink()
    assert catalog().add_season(2021) == added
    assert catalog().load(GAME).plays


def test_downloading_again_brings_the_latest_games(catalog, nflverse):
    catalog().add_season(2021)
    nflverse.weeks = 3
    assert len(catalog().add_season(2021, again=True)) == 3


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (404, "no file for the 2021 season"),
        (429, "answered 429"),
        (500, "answered 500"),
        ("html", "web page"),
        ("cut", "could not be downloaded: the connection was lost. Check"),
        ("damaged", "damaged"),
        ("hang", "timed out"),
    ],
)
def test_a_failed_download_names_its_cause_and_leaves_nothing(
    catalog, nflverse, folder, fault, cause
):
    nflverse.fault = fault
    with pytest.raises(SidelineError, match=cause):
        catalog(feed_timeout_seconds=0.2 if fault == "hang" else 60).add_season(2021)
    assert list(folder.iterdir()) == []
    nflverse.fault = None
    assert len(catalog().add_season(2021)) == 2


def test_a_failed_refresh_keeps_the_games_on_hand(catalog, nflverse):
    added = catalog().add_season(2021)
    nflverse.fault = "cut"
    with pytest.raises(SidelineError):
        catalog().add_season(2021, again=True)
    assert catalog().add_season(2021) == added


def test_a_download_past_the_limit_is_refused(catalog):
    with pytest.raises(LimitExceeded, match="SIDELINE_MAX_FILE_BYTES"):
        catalog(max_file_bytes=100).add_season(2021)


@pytest.mark.parametrize(
    ("season", "offline", "cause"),
    [(1998, False, "not 1998"), (9999, False, "not 9999"), (2021, True, "offline")],
)
def test_nflverse_is_not_asked_for_what_cannot_be_had(catalog, nflverse, season, offline, cause):
    with pytest.raises(SidelineError, match=cause):
        catalog(offline=offline).add_season(season)
    assert nflverse.asked == []


def kept(path):
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]


def test_games_kept_by_the_first_release_open_as_they_are(catalog, folder, nflverse):
    shutil.copytree(RELEASED, folder)
    files = [kept(path)[1] for path in folder.glob("*.gz")]
    assert len(files) == len(catalog().listings()) - ARCHIVED == 4
    for game in files:
        opened = catalog().load(game["listing"]["game"])
        assert json.loads(json.dumps(to_builtins(opened))) == game
    assert ids(catalog().add_season(2021)) == [GAME, "2021_02_GB_CHI"]
    assert nflverse.asked == []


@pytest.mark.parametrize("source", ["nflverse", "espn"])
def test_a_kept_game_is_read_afresh_and_its_plays_stand_if_that_fails(
    catalog, folder, tmp_path, source
):
    path = write_csv(tmp_path / "game", rows())
    if source == "espn":
        path.write_text(json.dumps(play_by_play.espn_summary()))
    (read,) = read_file(path)
    catalog().add(path)
    (file,) = folder.glob("*.gz")
    header, game = kept(file)
    game["plays"][1]["kind"] = "unreadable"  # As a worse reader had it.

    def load():
        file.write_bytes(gzip.compress(f"{json.dumps(header)}\n{json.dumps(game)}\n".encode()))
        return catalog().load(read.listing.game)

    assert load() == read
    game["original"] = {"type": "espn", "summary": "{}"}
    assert load().plays[1].kind == "unreadable"


def downloaded_in_november(folder, season):
    when = time.mktime((season, 11, 1, 0, 0, 0, 0, 0, 0))
    os.utime(folder / f"season-{season}.downloaded", (when, when))


def test_a_season_under_way_refreshes_itself_for_a_game_that_it_lacks(catalog, nflverse, folder):
    catalog().add_season(2021)
    nflverse.weeks = 3
    with pytest.raises(UnknownGame):
        catalog().load("2021_03_GB_CHI")
    assert len(nflverse.asked) == 1, "a season that is over cannot grow"
    downloaded_in_november(folder, 2021)
    assert catalog().load("2021_03_GB_CHI").plays
    downloaded_in_november(folder, 2021)
    with pytest.raises(UnknownGame, match="no game '2021_04_GB_CHI'"):
        catalog().load("2021_04_GB_CHI")
    assert len(nflverse.asked) == 2, "it has only just been refreshed"


def test_a_new_season_is_downloaded_for_a_game_only_when_times_are_wanted(catalog, nflverse):
    with pytest.raises(UnknownGame):
        catalog().load(GAME)
    assert nflverse.asked == []
    assert catalog().load(GAME, with_times=True).plays
    nflverse.fault = 500
    with pytest.raises(UnknownGame, match="answered 500"):
        catalog().load("2022_01_GB_CHI", with_times=True)


def test_an_archived_game_gets_its_times_from_its_seasons_file(catalog, nflverse):
    archived = archive.load(SUPER_BOWL_LI)
    nflverse.more = timed_twin(archived, KICKOFF)
    assert (catalog().load(SUPER_BOWL_LI), nflverse.asked) == (archived, [])
    timed = catalog().load(SUPER_BOWL_LI, with_times=True)
    assert timed.has_times
    assert [play.snapped_at - KICKOFF for play in timed.plays[:3]] == [0, 60, 120]
    untimed = tuple(replace(play, snapped_at=None) for play in timed.plays)
    assert replace(timed, plays=untimed) == archived
    assert catalog(offline=True).load(SUPER_BOWL_LI, with_times=True) == timed
    assert len(nflverse.asked) == 1


@pytest.mark.parametrize(("fault", "asked"), [("offline", 0), ("cut", 1), (None, 1)])
def test_a_game_whose_times_cannot_be_had_comes_without_them(catalog, nflverse, fault, asked):
    nflverse.fault = fault
    for _ in range(2):
        game = catalog(offline=fault == "offline").load(SUPER_BOWL_LI, with_times=True)
        assert game == archive.load(SUPER_BOWL_LI)
    assert len(nflverse.asked) == asked


def test_a_season_kept_by_the_first_release_is_fetched_again_for_its_times(
    catalog, nflverse, folder
):
    shutil.copytree(RELEASED, folder)
    nflverse.weeks = 0
    nflverse.more = [row | {"time_of_day": f"20:0{row['play_id']}:00"} for row in rows()]
    assert not catalog().load(play_by_play.GAME, with_times=True).has_times
    assert nflverse.asked == []
    assert catalog().load(GAME, with_times=True).has_times


def test_the_listed_play_offs_are_those_of_the_real_seasons(real_data):
    for season in range(2020, 2025):
        real = list_file(real_data / "seasons" / f"pbp_{season}.parquet")
        play_offs = {game for game in real if not game.round.startswith("Week")}
        assert play_offs == {game for game in recent_play_offs() if game.season == season}


def test_the_archives_2019_play_offs_get_the_real_seasons_times(real_data, catalog):
    catalog().add(real_data / "seasons" / "pbp_2019.parquet")
    games = [listing.game for listing in archive.listings() if listing.season == 2019]
    timed = [catalog(offline=True).load(game, with_times=True).has_times for game in games]
    assert timed == [True] * 11
