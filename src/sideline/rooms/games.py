"""The games that a room can host."""

from sideline.rooms.quick_count import QuickTable
from sideline.rooms.snap_decisions import SnapTable
from sideline.rooms.table import AnyTable

TABLES: dict[str, type[AnyTable]] = {table.game: table for table in (SnapTable, QuickTable)}
