"""Sentences on what the room is waiting for."""

from typing import Final

from sideline.football.narration import describe, game_clock
from sideline.football.play import Phase
from sideline.rooms.snap_decisions.feed import rehearsal
from sideline.rooms.snap_decisions.log.plays import Lock
from sideline.rooms.snap_decisions.options import Options
from sideline.rooms.snap_decisions.scorebook import Scorebook
from sideline.rooms.snap_decisions.views import FeedState, Tv, TvNeeds, WaitsFor

FEED: Final[dict[FeedState, str]] = {
    "connecting": "Reaching the feed.",
    "pregame": "Waiting for the kickoff.",
    "needs_clock": "The game is under way. The referee enters the clock that the TV shows.",
    "following": "Following the feed.",
    "behind": "The feed is behind the TV. Keep tapping Snap, and the results will follow.",
    "drifting": "A tap may have been missed or doubled. Check the down against the TV.",
    "halftime": "Halftime.",
    "final": "The game is over.",
}
TV_NEEDS: Final[dict[TvNeeds, str]] = {
    "setting": "Set your TV: tap once, just as any ball is snapped or kicked.",
    "naming": "Now say which play that was.",
    "feed": "Go on calling. Your TV is set once that play reaches the feed.",
    "tap": "Make your calls, and tap when your TV gets to this play.",
}
LOCKED: Final = "Calls are locked. Watch the play."
RESULT_FOLLOWS: Final = "The result follows. You can call the next snap."
RULING: Final = "The referee is ruling the play."
OVER: Final = "The football game is over."
LEFT_BEHIND: Final = "Your TV is over 3 minutes behind, so the others are playing on without it."
CATCHING_UP: Final = "The others have played this snap. You join in when your TV catches up."
_CAME_FIRST: Final = {
    "dead_ball": "A foul",
    "extra_point": "An extra point",
    "kickoff": "A kickoff",
}


def between_games(options: Options) -> str:
    if options.deals_next:
        return "The next game is about to be dealt, from the next snap."
    return "The host can deal the next game, from the next snap."


def for_taps(phase: Phase, options: Options) -> str:
    if phase == "kickoff":
        return "A kickoff takes no calls. Tap No snap when it is over."
    if phase == "try":
        return "Tap No snap after a kick, or Snap for a two-point try."
    if options.snappers == "referee":
        return "Make your calls before the referee taps Snap."
    return "Make your calls, and tap Snap when the ball is snapped."


def for_a_lock(lock: Lock, waits_for: WaitsFor, *, feed_is_down: bool) -> str | None:
    match waits_for:
        case "countdown":
            return LOCKED
        case "referee":
            return RULING
        case "show" if lock.doubt:
            return f"{_CAME_FIRST[lock.doubt]} came first. Was the tap for the snap after it?"
        case "show":
            return "A flag or a review. Tap Show when the officials have finished."
        case "feed" if feed_is_down:
            return "The feed is down, so the referee rules the play."
        case _:
            return None


def pretend_tv(book: Scorebook, time: int, *, taps: bool) -> Tv | None:
    if (schedule := rehearsal.schedule_of(book)) is None:
        return None
    state, play = schedule.picture(max(0, time))
    if state == "over":
        return Tv(state, "", "", "The game is over.")
    if state == "lined_up":
        text, tap = "The teams line up.", ""
    elif not play.takes_lock:
        state = "whistled"
        text, tap = "A flag." if play.kind == "dead_ball" else "A kick.", " Tap No snap."
    elif state == "snapped":
        text, tap = "The ball is snapped.", " Tap Snap!"
    else:
        text = f"That was {book.ruling_of(play)}."
        tap = " Tap Show." if play.fouls or play.reviewed else ""
    return Tv(state, game_clock(play.situation), describe(play.situation), text + tap * taps)
