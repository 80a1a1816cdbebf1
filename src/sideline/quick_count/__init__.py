"""Quick Count: two or four players lay down runs and passes to drive exactly 100 yards."""

from sideline.quick_count.actions import (
    Action,
    Call,
    Discard,
    Flag,
    Give,
    Kick,
    Pass,
    Pick,
    Resign,
    Run,
    Try,
    Wait,
)
from sideline.quick_count.cards import Card, Drive, Latest, Play
from sideline.quick_count.choices import touchdown_in_hand
from sideline.quick_count.deck import Deck, default_deck, default_deck_text, read_deck
from sideline.quick_count.events import Event
from sideline.quick_count.game import QuickCount
from sideline.quick_count.recap import Recap, recap
from sideline.quick_count.refusals import play_of, why_not, why_not_play
from sideline.quick_count.rules import HOUSE_RULES, HouseRules
from sideline.quick_count.views import View
from sideline.quick_count.wording import describe, describe_outcome, quarter_name

__all__ = [
    "HOUSE_RULES",
    "Action",
    "Call",
    "Card",
    "Deck",
    "Discard",
    "Drive",
    "Event",
    "Flag",
    "Give",
    "HouseRules",
    "Kick",
    "Latest",
    "Pass",
    "Pick",
    "Play",
    "QuickCount",
    "Recap",
    "Resign",
    "Run",
    "Try",
    "View",
    "Wait",
    "default_deck",
    "default_deck_text",
    "describe",
    "describe_outcome",
    "play_of",
    "quarter_name",
    "read_deck",
    "recap",
    "touchdown_in_hand",
    "why_not",
    "why_not_play",
]
