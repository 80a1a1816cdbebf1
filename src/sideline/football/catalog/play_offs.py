"""The recent play-off games that the archive lacks, to list before their seasons are on hand."""

from functools import cache

from sideline.football.broadcast import Listing
from sideline.football.sources.rounds import week_or_round
from sideline.football.teams import team

# For each season: nflverse's week, the teams away and at home, and the day in the next year.
_GAMES = {
    2018: """18 IND HOU 01-05, 18 SEA DAL 01-05, 18 LAC BAL 01-06, 18 PHI CHI 01-06,
        19 IND KC 01-12, 19 DAL LA 01-12, 19 LAC NE 01-13, 19 PHI NO 01-13,
        20 LA NO 01-20, 20 NE KC 01-20, 21 NE LA 02-03""",
    2020: """18 IND BUF 01-09, 18 LA SEA 01-09, 18 TB WAS 01-09, 18 BAL TEN 01-10, 18 CHI NO 01-10,
        18 CLE PIT 01-10, 19 BAL BUF 01-16, 19 LA GB 01-16, 19 CLE KC 01-17, 19 TB NO 01-17,
        20 BUF KC 01-24, 20 TB GB 01-24, 21 KC TB 02-07""",
    2021: """19 LV CIN 01-15, 19 NE BUF 01-15, 19 PHI TB 01-16, 19 PIT KC 01-16, 19 SF DAL 01-16,
        19 ARI LA 01-17, 20 CIN TEN 01-22, 20 SF GB 01-22, 20 BUF KC 01-23, 20 LA TB 01-23,
        21 CIN KC 01-30, 21 SF LA 01-30, 22 LA CIN 02-13""",
    2022: """19 LAC JAX 01-14, 19 SEA SF 01-14, 19 BAL CIN 01-15, 19 MIA BUF 01-15,
        19 NYG MIN 01-15, 19 DAL TB 01-16, 20 JAX KC 01-21, 20 NYG PHI 01-21, 20 CIN BUF 01-22,
        20 DAL SF 01-22, 21 CIN KC 01-29, 21 SF PHI 01-29, 22 KC PHI 02-12""",
    2023: """19 CLE HOU 01-13, 19 MIA KC 01-13, 19 GB DAL 01-14, 19 LA DET 01-14, 19 PHI TB 01-15,
        19 PIT BUF 01-15, 20 GB SF 01-20, 20 HOU BAL 01-20, 20 KC BUF 01-21, 20 TB DET 01-21,
        21 DET SF 01-28, 21 KC BAL 01-28, 22 SF KC 02-11""",
    2024: """19 LAC HOU 01-11, 19 PIT BAL 01-11, 19 DEN BUF 01-12, 19 GB PHI 01-12, 19 WAS TB 01-12,
        19 MIN LA 01-13, 20 HOU KC 01-18, 20 WAS DET 01-18, 20 BAL BUF 01-19, 20 LA PHI 01-19,
        21 BUF KC 01-26, 21 WAS PHI 01-26, 22 KC PHI 02-09""",
    2025: """19 LA CAR 01-10, 19 GB CHI 01-10, 19 BUF JAX 01-11, 19 SF PHI 01-11, 19 LAC NE 01-11,
        19 HOU PIT 01-12, 20 BUF DEN 01-17, 20 SF SEA 01-17, 20 HOU NE 01-18, 20 LA CHI 01-18,
        21 NE DEN 01-25, 21 LA SEA 01-25, 22 SEA NE 02-08""",
}


@cache
def recent_play_offs() -> tuple[Listing, ...]:
    """Newest first, each as it is listed once its season has been downloaded."""
    oldest_first = [
        Listing(
            game=f"{season}_{week}_{away}_{home}",
            date=f"{season + 1}-{day}",
            away=team(away, season),
            home=team(home, season),
            round=week_or_round(int(week), season),
            season=season,
        )
        for season, games in _GAMES.items()
        for week, away, home, day in map(str.split, games.split(","))
    ]
    return tuple(reversed(oldest_first))
