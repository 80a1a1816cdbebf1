"""An answer key for ruling_agreement.py, from nflverse's columns and never from a play's text.

    python benchmarks/column_key.py KEY.tsv SEASON.parquet...

It imports nothing of Sideline's. A play whose ruling the columns leave open is left out, and
counted. They do not show a blocked punt or a botched snap, so the key has those wrong.
"""

import argparse
import csv
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import polars as pl

Row = dict[str, Any]

ATTEMPTS = {"run": "run", "qb_kneel": "run", "pass": "pass", "qb_spike": "pass"}


class Answer(NamedTuple):
    case: str
    offense: str = ""
    defense: str = ""
    kick: int = 0


def answer(row: Row, after: Row | None) -> Answer | None:
    """`after` is the next snap from scrimmage, unless a score or the end of a half comes first."""
    kind = row["play_type"]
    if kind in ("kickoff", "punt"):
        return Answer(kind, kick=1)
    if kind in ("field_goal", "extra_point"):
        return Answer("kick at goal")
    if kind == "no_play":
        return _wiped_out(row, after)
    offense = "" if row["sack"] else ATTEMPTS[kind]
    points = row["posteam_score_post"] - row["posteam_score"]
    if not row["down"]:
        return Answer("two-point try", offense, "allow" if points == 2 else "stop")
    if row["interception"] or row["defteam_score_post"] > row["defteam_score"]:
        return Answer("turnover or safety", offense, "stop")
    if points >= 6:
        return Answer("touchdown", offense, "allow")
    first_down = row["yards_gained"] >= row["ydstogo"]
    if not (row["fumble"] or row["penalty"]):
        return Answer(
            "sack" if row["sack"] else "plain", offense, _by(first_down, row["yards_gained"])
        )
    if not after:
        return None
    if after["posteam"] != row["posteam"]:
        # On fourth down, the columns do not tell a lost fumble from running out of downs.
        lost = row["fumble"] and row["down"] < 4
        return Answer("turnover or safety", offense, "stop") if lost else None
    case = "foul, play stands" if row["penalty"] else "fumble kept"
    return Answer(case, offense, _by_next_snap(row, after))


def _wiped_out(row: Row, after: Row | None) -> Answer | None:
    """The defense alone, where only a live foul is walked off so. Fourth down may be a kick."""
    if row["down"] not in (1, 2, 3) or not after or after["posteam"] != row["posteam"]:
        return None
    walked, gained = row["penalty_yards"] or 0, row["yardline_100"] - after["yardline_100"]
    automatic = 0 < gained < row["ydstogo"] and _is_new_series(row, after)
    if (walked > 5 and walked != 15) or (walked == 5 and automatic):
        return Answer("foul, no play", "?", _by_next_snap(row, after))
    return None


def _by_next_snap(row: Row, after: Row) -> str:
    return _by(_is_new_series(row, after), row["yardline_100"] - after["yardline_100"])


def _is_new_series(row: Row, after: Row) -> bool:
    same_line = row["yardline_100"] - row["ydstogo"] == after["yardline_100"] - after["ydstogo"]
    return bool(after["down"] == 1 and (row["down"] > 1 or not same_line))


def _by(first_down: bool, yards: float) -> str:
    return "allow" if first_down else "contain" if yards > 0 else "stop"


def plays(season: Path) -> Iterator[tuple[Row, Row | None]]:
    """Each play or foul, with the snap after it. Time-outs are rows too, and are skipped."""
    table = pl.read_parquet(season).drop_nulls(["play_type", "posteam"])
    table = table.filter((pl.col("play_type") != "no_play") | (pl.col("penalty") == 1))
    for game in table.partition_by("game_id"):
        rows = game.to_dicts()
        for row, after in zip(rows, [*rows[1:], None], strict=True):
            yield row, after if after and after["down"] else None


def main() -> None:
    parser = argparse.ArgumentParser(description="Write an answer key from nflverse's columns.")
    parser.add_argument("key", type=Path, help="the TSV file to write")
    parser.add_argument("seasons", type=Path, nargs="+", help="nflverse play-by-play, as Parquet")
    options = parser.parse_args()
    counts: Counter[str] = Counter()
    with options.key.open("w", encoding="utf-8", newline="") as file:
        key = csv.writer(file, delimiter="\t")
        key.writerow(("game", "play", *Answer._fields))
        for season in options.seasons:
            for row, after in plays(season):
                if found := answer(row, after):
                    key.writerow((row["game_id"], int(row["play_id"]), *found))
                counts["in the key" if found else f"left out ({row['play_type']})"] += 1
    print(", ".join(f"{count:,} {what}" for what, count in counts.most_common()))


if __name__ == "__main__":
    main()
