"""What a game is called in a list: its week or its round."""

_PLAY_OFFS = ("Wild Card", "Divisional Round", "Conference Championship")
_NUMERALS = (
    (100, "C"),
    (90, "XC"),
    (50, "L"),
    (40, "XL"),
    (10, "X"),
    (9, "IX"),
    (5, "V"),
    (4, "IV"),
    (1, "I"),
)


def week_or_round(week: int, season: int | None) -> str:
    """nflverse counts its weeks on through the play-offs."""
    regular_weeks = 18 if (season or 0) >= 2021 else 17
    return play_off_round(week - regular_weeks, season) if week > regular_weeks else f"Week {week}"


def play_off_round(number: int, season: int | None) -> str:
    """The NFL's play-off rounds count from 1. Some sources skip a number before the last."""
    if number <= len(_PLAY_OFFS):
        return _PLAY_OFFS[max(number, 1) - 1]
    if season is None or not 1966 <= season < 2100:
        return "Super Bowl"
    left, numeral = season - 1965, ""
    for value, letters in _NUMERALS:
        count, left = divmod(left, value)
        numeral += letters * count
    return "Super Bowl 50" if numeral == "L" else f"Super Bowl {numeral}"
