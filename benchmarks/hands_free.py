"""Real games played hands-free by simulated people on two TVs, against the league's own times.

Each is played live, as a whole recording, and with its breaks cut out. The games are ESPN's NFL
captures and the first of nflverse's 2024 season. A capture that the league has no times for is its
own truth. A live row gives no time for the end of its play, since ESPN's do not.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from difflib import SequenceMatcher
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from sideline.football.broadcast import Broadcast
from sideline.football.play import Play
from sideline.football.sources.files import list_file, read_file
from sideline.rooms.snap_decisions.feed.edits import without_repeats
from tests.support.hands_free import GameDay, Truth

WAYS = ("live", "whole", "cut")
USUAL_PLAY = 5
"""Seconds, where the league gives no end."""
Game = tuple[str, Broadcast, list[Truth]]


def truths(plays: list[Play], league: list[Play]) -> list[Truth]:
    """A row that nobody timed is put 40 s after the one before, or halfway to the next."""

    def down(play: Play) -> object:
        at = play.situation
        return at.period, at.phase, at.down, at.distance if at.down else None, play.takes_lock

    twins = list(plays)
    matcher = SequenceMatcher(None, list(map(down, plays)), list(map(down, league)), autojunk=False)
    for ours, theirs, size in matcher.get_matching_blocks():
        for step in range(size):
            if league[theirs + step].snapped_at:
                twins[ours + step] = league[theirs + step]
    found: list[Truth] = []
    for place, (play, twin) in enumerate(zip(plays, twins, strict=True)):
        later = next((one.snapped_at for one in twins[place + 1 :] if one.snapped_at), None)
        last = found[-1].snapped if found else (later or 0) - 80
        snapped = twin.snapped_at or min(last + 40, (last + (later or last + 80)) / 2)
        ended = twin.ended_at or snapped + USUAL_PLAY
        found.append(Truth(play, snapped, ended, twin.situation.clock or 0))
    return found


def captures(data: Path) -> Iterator[Game]:
    seasons = {path: list_file(path) for path in sorted(data.glob("seasons/pbp_202[3-9].parquet"))}
    for capture in sorted(data.glob("espn/nfl/*")):
        (found,) = read_file(capture)
        _, week, away, home, _ = capture.name.split("_")
        teams = "_".join({"LAR": "LA"}.get(team, team) for team in (away, home))
        name = f"{capture.name[:4]}_{week.removeprefix('reg')}_{teams}"
        held = (path for path, listed in seasons.items() if name in [one.game for one in listed])
        league = [play for path in held for one in read_file(path, game=name) for play in one.plays]
        yield "espn", found, truths(without_repeats(found.plays), league)


def season(data: Path, games: int) -> Iterator[Game]:
    for found in islice(read_file(data / "seasons" / "pbp_2024.parquet"), games):
        yield "nflverse", found, truths(without_repeats(found.plays), [])


def play(task: tuple[int, Game, str]) -> list[dict[str, int]]:
    seed, (_, found, known), how = task
    if how == "live":
        known = [one._replace(play=replace(one.play, ended_at=None)) for one in known]
    return GameDay(known, how, seed, found.listing).play().tally()


def summary(tvs: list[dict[str, int]]) -> dict[str, float]:
    total: Counter[str] = sum(map(Counter, tvs), Counter())
    return {
        "games": len(tvs) // 2,
        "most_taps": max(tv["taps"] for tv in tvs),
        "mean_taps": round(total["taps"] / len(tvs), 1),
        "calls": total["early_calls"],
        "early_counted_percent": round(100 * total["early_counted"] / total["early_calls"], 2),
        "late_counted_percent": round(100 * total["late_counted"] / total["late_calls"], 3),
        "too_soon_percent": round(100 * total["too_soon"] / total["results"], 3),
        "too_soon_at_a_right_time": total["too_soon_at_a_right_time"],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with espn/nfl and seasons")
    parser.add_argument("--games", type=int, default=42, help="of the 2024 season")
    parser.add_argument("--way", choices=WAYS, action="append")
    given = parser.parse_args()
    every = [*captures(given.data), *season(given.data, given.games)]
    games = [game for game in every if game[1].has_times]
    print(json.dumps({"left_to_taps": [g[1].listing.game for g in every if not g[1].has_times]}))
    for how in given.way or WAYS:
        with ProcessPoolExecutor() as pool:
            played = list(pool.map(play, [(seed, game, how) for seed, game in enumerate(games)]))
        for source in ("espn", "nflverse", "all"):
            mine = (
                tvs for tvs, game in zip(played, games, strict=True) if source in (game[0], "all")
            )
            print(
                json.dumps(
                    {"way": how, "source": source} | summary([tv for tvs in mine for tv in tvs])
                )
            )


if __name__ == "__main__":
    main()
