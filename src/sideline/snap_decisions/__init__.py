"""Snap Decisions: predict each snap of a real football game. Pure rules, with no I/O."""

from sideline.snap_decisions import events
from sideline.snap_decisions.actions import (
    Action,
    Cancel,
    Correct,
    Decline,
    LineUp,
    Lock,
    MoveCards,
    PlayCard,
    Predict,
    Restate,
    Rewind,
    Rule,
    Settle,
    SideAction,
    Stated,
    TableAction,
    Take,
    TimeUp,
    Unlock,
    Void,
    Whistle,
)
from sideline.snap_decisions.cards import POSITIONS, Call, Card, Half, Prediction
from sideline.snap_decisions.deck import Deck, default_deck, default_deck_text, read_deck
from sideline.snap_decisions.driver import play_out, table_actions
from sideline.snap_decisions.events import Event
from sideline.snap_decisions.game import SnapDecisions
from sideline.snap_decisions.recap import Recap, recap
from sideline.snap_decisions.rules import HOUSE_RULES, BadRules, HouseRules
from sideline.snap_decisions.views import Held, Mine, Public, Result, RuledSnap, Timer, View
from sideline.snap_decisions.wording import describe

__all__ = [
    "HOUSE_RULES",
    "POSITIONS",
    "Action",
    "BadRules",
    "Call",
    "Cancel",
    "Card",
    "Correct",
    "Deck",
    "Decline",
    "Event",
    "Half",
    "Held",
    "HouseRules",
    "LineUp",
    "Lock",
    "Mine",
    "MoveCards",
    "PlayCard",
    "Predict",
    "Prediction",
    "Public",
    "Recap",
    "Restate",
    "Result",
    "Rewind",
    "Rule",
    "RuledSnap",
    "Settle",
    "SideAction",
    "SnapDecisions",
    "Stated",
    "TableAction",
    "Take",
    "TimeUp",
    "Timer",
    "Unlock",
    "View",
    "Void",
    "Whistle",
    "default_deck",
    "default_deck_text",
    "describe",
    "events",
    "play_out",
    "read_deck",
    "recap",
    "table_actions",
]
