"""The table's notices and the feed's offers, in plain English."""

from collections.abc import Sequence
from typing import Final

from sideline.football.narration import describe, game_clock, words
from sideline.football.play import Situation
from sideline.rooms.snap_decisions.log.facts import Said
from sideline.rooms.snap_decisions.log.notices import Aftermath, Code, Gain, Notice
from sideline.rooms.snap_decisions.referee.offers import Change, Shift
from sideline.rooms.snap_decisions.scorebook import NO_PLAY, Scorebook
from sideline.rooms.snap_decisions.views import Line
from sideline.snap_decisions import wording

_MOST_GAINS_TOLD: Final = 6
_SENTENCES: Final[dict[Code, str]] = {
    "skipped": "Skipped {play}. It pays no predictions.",
    "will_skip": "One play will be skipped when the feed has it.",
    "moved_on": "From {play} on, each tap moves to the play after.",
    "dropped": "A stray tap is dropped.",
    "shifted": "The latest snaps move to the plays that the feed now has for them.",
    "too_late": "The feed added {play} too late for it to pay.",
    "untimed": "The source has no time for {play}, so it is void.",
    "withdrawn": "The feed has withdrawn {play}.",
    "added": "The feed has added {play}.",
    "rewound": "The TV has gone back, so the snaps since then will be played again.",
}
_STEPS: Final[dict[Code, str]] = {
    "snapped": "the Snap tap",
    "no_snap": "the No snap tap",
    "ruled": "the ruling of {play}",
    "skipped": "the skip",
    "will_skip": "the skip",
    "dropped": "dropping a tap",
    "void": "voiding {play}",
    "corrected": "the correction of {play}",
    "jumped": "setting the clock to {clock}",
    "whistled": "the final whistle",
    "shifted": "the feed's new order",
}
_AFTERMATH: Final[dict[Aftermath, str]] = {
    "game_over": "Its game is over.",
    "no_calls": "No calls were locked for it.",
    "locks_void": "The waiting snaps are void.",
    "reopened": "The game is not over after all.",
    "overtime": "There is no overtime after all.",
    "sudden_death": "Sudden death is off.",
}


def label(situation: Situation | None) -> str:
    """Such as "the play at Q2 7:41 (3rd & 7 at the NE 42)"."""
    if situation is None:
        return "that snap"
    clock, down = game_clock(situation), describe(situation)
    return " ".join(filter(None, ("the play", clock and f"at {clock}", down and f"({down})")))


def line(said: Said, names: Sequence[str]) -> Line:
    if said.event:
        return Line(said.id, wording.describe(said.event, names) or "", said.event)
    assert said.notice is not None
    notice, sentence = said.notice, _sentence(said.notice)
    told = [sentence[0].upper() + sentence[1:], *map(_AFTERMATH.__getitem__, notice.also)]
    if notice.gains is not None:
        told.append(_gains(notice.gains, names))
    told += [wording.describe(event, names) or "" for event in notice.events]
    return Line(said.id, " ".join(told), None)


def step(notice: Notice) -> str:
    """What Back one would undo."""
    return _filled(_STEPS[notice.code], notice)


def _filled(pattern: str, notice: Notice) -> str:
    return pattern.format(play=label(notice.at), clock=game_clock(notice.at or Situation()))


def _sentence(notice: Notice) -> str:
    play, count = label(notice.at), notice.count
    match notice.code:
        case "void":
            return f"{play} is void: its predictions win nothing."
        case "corrected" if notice.ruling == notice.was:
            return f"Correction: {play} counts as {notice.ruling}."
        case "corrected":
            return f"Correction: {play} is {notice.ruling}, not {notice.was}."
        case "jumped":
            passed = f" {count} {'snap is' if count == 1 else 'snaps are'} passed over."
            return _filled("The room is set to {clock}.", notice) + passed * bool(count)
        case "whistled":
            return f"{wording.some(count, 'waiting snap')} won nothing. Undo brings back the calls."
        case "undone" if notice.undone:
            return f"Undone: {step(notice.undone)}."
        case "tv_set" if notice.seconds is None:
            return f"TV {count} has been set."
        case "tv_set":
            return f"TV {count} is set {notice.seconds} s behind the stadium."
    return _filled(_SENTENCES[notice.code], notice)


def _gains(gains: Sequence[Gain], names: Sequence[str]) -> str:
    if not gains:
        return "No cards move."
    if len(gains) > _MOST_GAINS_TOLD:
        return f"Cards move for {len(gains)} sides."
    return " ".join(f"{names[gain.side]} {_gain(gain)}." for gain in gains)


def _gain(gain: Gain) -> str:
    counts = (gain.players, "player"), (gain.actions, "action card")
    won = [wording.some(count, thing) for count, thing in counts if count > 0]
    lost = [wording.some(-count, thing) for count, thing in counts if count < 0]
    parts = (("won", won), ("gave back", lost))
    return " and ".join(f"{verb} {words.listed(things)}" for verb, things in parts if things)


def offer(book: Scorebook, found: Change | Shift) -> str:
    if isinstance(found, Shift):
        return _shift(book, found)
    ruled, play = found
    if play is NO_PLAY:
        return f"The feed has withdrawn {label(ruled.play.situation)}. Take back what it paid?"
    return f"The feed has {label(play.situation)} as {book.ruling_of(play)}, not {ruled.ruling}."


def _shift(book: Scorebook, shift: Shift) -> str:
    """It names no ruling, since the last of the rows may be one that nobody has seen."""
    first, _ = shift.moved[0]
    name = label(first.play.situation)
    if first.row is None or first.row not in book.tape.order:
        cause = f"has withdrawn {name}"
    elif not book.tape.plays[first.row].takes_lock:
        cause = f"now says that {name} had no snap"
    else:
        cause = f"now has another play before {name}"
    snaps = "that snap" if len(shift.moved) == 1 else f"{len(shift.moved)} snaps"
    return f"The feed {cause}. Rule {snaps} again, by the feed's new order?"
