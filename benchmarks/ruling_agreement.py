"""How often Sideline's rulings agree with answer keys, and how many snaps go to the referee.

    python benchmarks/ruling_agreement.py KEYS_FOLDER FILE_OR_FOLDER... [--misses]

A key is a TSV file with the columns game, play, case, offense, defense and kick. An offense of "?"
is not compared. A play that is missing, or that goes to the referee, counts as a miss.
"""

import argparse
import csv
import sys
from collections import Counter
from pathlib import Path

from sideline.core.errors import SidelineError
from sideline.football.play import Play
from sideline.football.ruling import Ruling, rule
from sideline.football.sources import read_file

Plays = dict[tuple[str, str], Play]


def read_all(paths: list[Path]) -> Plays:
    plays: Plays = {}
    for path in paths:
        for file in sorted(path.rglob("*.*")) if path.is_dir() else [path]:
            try:
                for broadcast in read_file(file):
                    plays |= {(broadcast.listing.game, play.id): play for play in broadcast.plays}
            except SidelineError as error:
                print(f"Skipped {error}", file=sys.stderr)
    return plays


def report(key: Path, plays: Plays, show_misses: bool) -> None:
    total: Counter[str] = Counter()
    agreed: Counter[str] = Counter()
    with key.open(encoding="utf-8", newline="") as file:
        answers = list(csv.DictReader(file, delimiter="\t"))
    for answer in answers:
        play = plays.get((answer["game"], answer["play"]))
        ours = "missing" if not play else "referee" if play.kind == "unreadable" else rule(play)
        offense = answer["offense"] or None
        if offense == "?" and isinstance(ours, Ruling):
            offense = ours.offense
        theirs = Ruling(offense, answer["defense"] or None, answer["kick"] == "1")
        for case in ("all", answer["case"]):
            total[case] += 1
            agreed[case] += ours == theirs
        if show_misses and ours != theirs:
            print(f"  miss: {answer['game']} {answer['play']}: {ours}, but the key has {theirs}")
    games = {answer["game"] for answer in answers}
    snaps = [play for (game, _), play in plays.items() if game in games and play.takes_lock]
    referee = sum(play.kind == "unreadable" for play in snaps)
    print(f"{key.name}: {len(games)} games, {referee} of {len(snaps):,} snaps to the referee")
    for case in sorted(total):
        print(f"  {case:20}{agreed[case]:7,} of {total[case]:6,}{agreed[case] / total[case]:9.2%}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare Sideline's rulings with answer keys.")
    parser.add_argument("keys", type=Path, help="a folder of TSV keys")
    parser.add_argument("sources", type=Path, nargs="+", help="play-by-play files or folders")
    parser.add_argument("--misses", action="store_true", help="list each play that disagrees")
    options = parser.parse_args()
    keys = sorted(options.keys.glob("*.tsv"))
    if not keys:
        parser.error(f"{options.keys} holds no .tsv file")
    plays = read_all(options.sources)
    for key in keys:
        report(key, plays, options.misses)


if __name__ == "__main__":
    main()
