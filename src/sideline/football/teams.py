"""NFL names and colours, under every code that a source has used for a team."""

from sideline.football.broadcast import Team

_TEAMS = {
    "ARI": ("Arizona Cardinals", "#97233F", "#FFB612"),
    "ATL": ("Atlanta Falcons", "#A71930", "#000000"),
    "BAL": ("Baltimore Ravens", "#241773", "#9E7C0C"),
    "BUF": ("Buffalo Bills", "#00338D", "#C60C30"),
    "CAR": ("Carolina Panthers", "#0085CA", "#101820"),
    "CHI": ("Chicago Bears", "#0B162A", "#C83803"),
    "CIN": ("Cincinnati Bengals", "#FB4F14", "#000000"),
    "CLE": ("Cleveland Browns", "#311D00", "#FF3C00"),
    "DAL": ("Dallas Cowboys", "#003594", "#869397"),
    "DEN": ("Denver Broncos", "#FB4F14", "#002244"),
    "DET": ("Detroit Lions", "#0076B6", "#B0B7BC"),
    "GB": ("Green Bay Packers", "#203731", "#FFB612"),
    "HOU": ("Houston Texans", "#03202F", "#A71930"),
    "IND": ("Indianapolis Colts", "#002C5F", "#A2AAAD"),
    "JAX": ("Jacksonville Jaguars", "#006778", "#D7A22A"),
    "KC": ("Kansas City Chiefs", "#E31837", "#FFB81C"),
    "LA": ("Los Angeles Rams", "#003594", "#FFA300"),
    "LAC": ("Los Angeles Chargers", "#0080C6", "#FFC20E"),
    "LV": ("Las Vegas Raiders", "#000000", "#A5ACAF"),
    "MIA": ("Miami Dolphins", "#008E97", "#FC4C02"),
    "MIN": ("Minnesota Vikings", "#4F2683", "#FFC62F"),
    "NE": ("New England Patriots", "#002244", "#C60C30"),
    "NO": ("New Orleans Saints", "#D3BC8D", "#101820"),
    "NYG": ("New York Giants", "#0B2265", "#A71930"),
    "NYJ": ("New York Jets", "#125740", "#FFFFFF"),
    "PHI": ("Philadelphia Eagles", "#004C54", "#A5ACAF"),
    "PIT": ("Pittsburgh Steelers", "#FFB612", "#101820"),
    "SEA": ("Seattle Seahawks", "#002244", "#69BE28"),
    "SF": ("San Francisco 49ers", "#AA0000", "#B3995D"),
    "TB": ("Tampa Bay Buccaneers", "#D50A0A", "#34302B"),
    "TEN": ("Tennessee Titans", "#0C2340", "#4B92DB"),
    "WAS": ("Washington Commanders", "#5A1414", "#FFB612"),
}
_OTHER_CODES = {
    "ARZ": "ARI",
    "AZ": "ARI",
    "BLT": "BAL",
    "CLV": "CLE",
    "HST": "HOU",
    "JAC": "JAX",
    "LAR": "LA",
    "OAK": "LV",
    "SD": "LAC",
    "SL": "LA",
    "STL": "LA",
    "WSH": "WAS",
}
# Each with the last season that it was used, oldest first.
_FORMER_NAMES = {
    "LA": ((2015, "St. Louis Rams"),),
    "LAC": ((2016, "San Diego Chargers"),),
    "LV": ((2019, "Oakland Raiders"),),
    "WAS": ((2019, "Washington"), (2021, "Washington Football Team")),
}
_LAST_SEASON_OF_CODE = {"OAK": 2019, "SD": 2016, "SL": 2015, "STL": 2015}
_NEUTRAL = ("#475569", "#CBD5E1")


def franchise(code: str) -> str:
    """Today's code for a team, so that `JAC` and `JAX`, or `OAK` and `LV`, compare equal."""
    code = code.strip().upper()
    return _OTHER_CODES.get(code, code)


def team(code: str, season: int | None = None) -> Team:
    """The team as it was known in that season. The code is kept as given, known or not."""
    key = franchise(code)
    name, color, second_color = _TEAMS.get(key, (code, *_NEUTRAL))
    season = season or _LAST_SEASON_OF_CODE.get(code.strip().upper())
    if season is not None:
        name = next((old for last, old in _FORMER_NAMES.get(key, ()) if season <= last), name)
    return Team(code=code, name=name, color=color, second_color=second_color)
