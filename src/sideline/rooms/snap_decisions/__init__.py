"""Snap Decisions as a room plays it, along with a football game."""

from sideline.rooms.snap_decisions.table import SnapTable

__all__ = ["SnapTable"]
