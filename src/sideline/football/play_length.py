"""How long a play can have lasted, so that its result is never shown while it is still on TV.

The allowances cover all but about one play in 10,000 of the league's own times for 2022 and 2023.
"""

from typing import Final

from sideline.football.play import Play

_SHORTEST: Final = 8
_AFTER_THE_WHISTLE: Final = 2
_SECONDS: Final = {
    "kneel": 11,
    "spike": 8,
    "field_goal": 10,
    "extra_point": 10,
    "dead_ball": 10,
    "sack": 17,
    "scramble": 17,
    "kickoff": 17,
    "punt": 21,
}
_USUAL: Final = 15
_LOOSE_BALL: Final = 32
_YARDS_A_SECOND: Final = 10


def longest_seconds(play: Play) -> float:
    """From the snap. Where the source gives no end, it is judged from the play's facts."""
    if play.snapped_at is not None and play.ended_at is not None:
        return max(_SHORTEST, play.ended_at - play.snapped_at + _AFTER_THE_WHISTLE)
    if play.fumble or play.turnover or play.lateral or play.blocked or play.muff:
        return _LOOSE_BALL
    yards = abs(play.gain or play.yards) + abs(play.return_yards or 0)
    return _SECONDS.get(play.kind, _USUAL) + yards / _YARDS_A_SECOND
