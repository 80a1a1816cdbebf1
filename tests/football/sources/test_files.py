"""Recognising a file by its content, and the limits on its size."""

import bz2
import gzip
import io
import json
import zipfile

import polars as pl
import pytest

from sideline.core.errors import LimitExceeded
from sideline.core.settings import Settings
from sideline.football.sources import BadSource, list_file, read_file
from tests.support.play_by_play import EVENT, GAME, as_csv, espn_summary, nflverse_rows

CSV = as_csv(nflverse_rows()).encode()
JSON = json.dumps(espn_summary()).encode()


def parquet(rows):
    file = io.BytesIO()
    pl.DataFrame(rows).write_parquet(file, statistics=False)  # Those may hold a whole cell.
    return file.getvalue()


def zipped(content, *others):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
        for name in ("plays", *others):
            packed.writestr(name, content)
    return file.getvalue()


@pytest.fixture
def saved(tmp_path):
    def saved(content):
        (tmp_path / "download.txt").write_bytes(content)
        return tmp_path / "download.txt"

    return saved


@pytest.mark.parametrize("pack", [bytes, gzip.compress, zipped])
@pytest.mark.parametrize("form", ["csv", "parquet", "json", "wide json"])
def test_a_file_is_recognised_whatever_its_name_and_packing(saved, pack, form):
    content, game = {
        "csv": (CSV, GAME),
        "parquet": (parquet(nflverse_rows()), GAME),
        "json": (JSON, EVENT),
        "wide json": (JSON.decode().encode("utf-16"), EVENT),
    }[form]
    path = saved(pack(content))
    (broadcast,) = read_file(path)
    assert (broadcast.listing.game, len(broadcast.plays)) == (game, 10)
    assert list_file(path) == [broadcast.listing]


REFUSED = {
    "empty": b"",
    "web page": b"<!doctype html><title>Not found</title>",
    "packed file is damaged or cut short": gzip.compress(CSV)[:-30],
    "Parquet file is damaged or cut short": parquet(nflverse_rows())[:-30],
    "bzip2": bz2.compress(CSV),
    "Save it as CSV": zipped(b"", "[Content_Types].xml"),
    "holds 2 files": zipped(CSV, "more"),
    "line of over a million": b"x" * 2**21,
    "not nflverse play-by-play": bytes(range(256)) * 9,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_any_other_file_is_refused_with_the_cause(saved, cause):
    with pytest.raises(BadSource, match=f"download.txt: .*{cause}"):
        list_file(saved(REFUSED[cause]))


def test_a_parquet_file_that_brings_polars_down_is_refused(saved, tmp_path, monkeypatch, capfd):
    # Which bytes do so changes with each release of Polars, so a stand-in goes down instead.
    path = saved(parquet(nflverse_rows()))
    (tmp_path / "polars.py").write_text("import os\nos.write(2, b'panicked')\nos._exit(134)")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(BadSource, match=r"Parquet file is damaged.*status 134"):
        list_file(path)
    assert capfd.readouterr().err == ""


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path / "nothing", tmp_path):
        with pytest.raises(BadSource, match="cannot be read"):
            list_file(path)


def test_a_file_may_be_as_large_as_the_limit_and_no_larger(saved):
    assert list_file(saved(CSV), Settings(max_file_bytes=len(CSV)))
    with pytest.raises(LimitExceeded, match=f"{len(CSV) - 1:,} bytes.*SIDELINE_MAX_FILE_BYTES"):
        list_file(saved(CSV), Settings(max_file_bytes=len(CSV) - 1))


@pytest.mark.parametrize("pack", [gzip.compress, zipped])
def test_the_limit_holds_for_what_a_file_unpacks_to(saved, pack):
    with pytest.raises(LimitExceeded, match="SIDELINE_MAX_FILE_BYTES"):
        list_file(saved(pack(CSV + b"\n" * 500_000)), Settings(max_file_bytes=50_000))


@pytest.mark.parametrize(("rows", "letters"), [(5000, 1), (10, 9_000)])
def test_the_limit_holds_for_what_parquet_unpacks_to(saved, rows, letters):
    content = parquet([nflverse_rows()[0] | {"desc": "x" * letters}] * rows)
    assert len(content) < 50_000
    with pytest.raises(LimitExceeded, match="SIDELINE_MAX_FILE_BYTES"):
        list_file(saved(content), Settings(max_file_bytes=50_000))


def test_a_summary_is_held_to_the_limit_on_a_feed_reply(saved):
    assert list_file(saved(JSON), Settings(max_feed_bytes=len(JSON)))
    with pytest.raises(LimitExceeded, match="SIDELINE_MAX_FEED_BYTES"):
        list_file(saved(JSON), Settings(max_feed_bytes=len(JSON) - 1))
