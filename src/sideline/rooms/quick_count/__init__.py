"""Quick Count at a room's table: its options, its pace, and what each screen shows."""

from sideline.rooms.quick_count.moves import Arm, Choose, Move, Resign
from sideline.rooms.quick_count.options import Options
from sideline.rooms.quick_count.table import QuickTable
from sideline.rooms.quick_count.views import QuickView

__all__ = ["Arm", "Choose", "Move", "Options", "QuickTable", "QuickView", "Resign"]
