"""The deck editor's routes. They keep nothing: a deck stays on the device that made it."""

from sideline.web.decks.routes import router

__all__ = ["router"]
