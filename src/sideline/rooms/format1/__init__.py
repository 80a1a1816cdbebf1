"""Reading rooms of format 1, which logged taps and left the deciding to whoever loaded them.

So this is the first release's deciding, with its timers, defaults, rulings and decks, and must
never change. It checks nothing, since a log holds only what was accepted. Nothing else may use it.
"""

from sideline.rooms.format1.room import OldRoom

__all__ = ["OldRoom"]
