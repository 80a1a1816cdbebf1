"""Sideline's own wording of a situation and of a play, for someone new to football."""

from sideline.football.narration.sentences import narrate
from sideline.football.narration.situation import describe, down_and_distance, game_clock, yard_line

__all__ = ["describe", "down_and_distance", "game_clock", "narrate", "yard_line"]
