"""Putting a room's taps back in step with its TV."""

from typing import Final

from sideline.core.errors import IllegalAction
from sideline.football.narration import game_clock
from sideline.football.play import Situation
from sideline.rooms.snap_decisions.log.notices import Notice
from sideline.rooms.snap_decisions.log.plays import Lock, NoSnap, RuledPlay, Skip, Tap
from sideline.rooms.snap_decisions.log.tape import Tape
from sideline.rooms.snap_decisions.options import GameClock
from sideline.rooms.snap_decisions.pacing.pairing import need_room_for_a_tap
from sideline.rooms.snap_decisions.scorebook import FINISHED, Scorebook
from sideline.rooms.snap_decisions.views import Countdown

MOST_REWOUND: Final = 4
"""By one game clock, so that a slip of the thumb is refused before it moves a card."""


def skip(book: Scorebook, before: int | None, again: Countdown) -> Notice:
    """A lock that moves on to the next play waits `again`, in case it has to move once more."""
    need_room_for_a_tap(book)
    tap, row = Skip(step=book.stepped()), book.row
    lock = book.find_lock(before) if before is not None else next(iter(book.locks), None)
    if before is not None and lock is None:
        place = book.find(before)
        first = book.plays[place]
        book.set_taps([tap, *_as_taps(book, place), *book.taps])
        book.tell(Notice("moved_on", first.play.situation))
        return Notice("skipped", first.play.situation)
    place = book.taps.index(lock) if lock else len(book.taps)
    book.set_taps([*book.taps[:place], tap, *book.taps[place:]])
    if row and lock:
        book.change_lock(lock, in_air=again, shown=False, doubt=None)
    return Notice("skipped") if row else book.say("will_skip")


def drop(book: Scorebook, snap: int) -> Notice:
    if lock := book.find_lock(snap):
        unlock(book, lock)
    elif book.plays[place := book.find_changeable(snap)].row is None:
        book.set_plays(book.plays[:place] + book.plays[place + 1 :])
    else:
        book.set_taps([*_as_taps(book, place)[1:], *book.taps])
    book.set(checked=len(book.plays))
    return book.say("dropped")


def unlock(book: Scorebook, lock: Lock) -> None:
    """Its calls carry on, unless the tap was for a foul that reset them."""
    if lock is book.locks[-1]:
        book.reopen()
        book.set(entered=None if book.has_source else lock.situation)
    book.remove(lock)
    book.stepped()
    released = [play for play in book.plays[-3:] if play.step == lock.step and not play.closes]
    if lock.doubt and released:
        book.change(released[0], closes=lock.closes)


def _as_taps(book: Scorebook, keep: int) -> list[Tap]:
    """Take back the plays after the first `keep`, to pair their taps with other rows."""
    if keep < book.place.first_of_tape or not all(
        map(book.can_change, range(keep, len(book.plays)))
    ):
        raise IllegalAction(FINISHED)
    return [tap for play in book.take_back(keep) if (tap := _tap_for(play))]


def _tap_for(play: RuledPlay) -> Tap | None:
    if play.how == "skipped":
        return Skip(step=play.step)
    if play.closes is None:
        return None
    if play.how == "no_snap":
        return NoSnap(step=play.step, closes=play.closes)
    return Lock(
        step=play.step,
        snap=play.snap,
        closes=play.closes,
        tapped=play.tapped,
        shown=True,
        answered=True,
        void=play.how == "void",
        dealt=play.dealt,
    )


def jump(book: Scorebook, at: GameClock) -> Notice:
    tape, row, clock = book.tape, book.row, Situation(period=at.period, clock=at.clock)
    # Several plays can share one clock, and the room may be in the middle of them.
    here = row and (row.play.situation.period, row.play.situation.clock) == (at.period, at.clock)
    place = book.rows_behind if here else place_of(book, at)
    ahead = set(tape.order[place:])
    keep = next((n for n, play in enumerate(book.plays) if play.row in ahead), len(book.plays))
    if sum(play.how == "paid" for play in book.plays[keep:]) > MOST_REWOUND:
        raise IllegalAction(
            f"{game_clock(clock)} is more than {MOST_REWOUND} snaps back. "
            "Check the clock, or use Back one."
        )
    if not all(map(book.can_change, range(keep, len(book.plays)))):
        raise IllegalAction(
            f"The snaps since {game_clock(clock)} belong to a finished game, so they stand."
        )
    locks, was_lost = book.locks, book.place.lost
    if locks:
        book.bar_calls(locks[-1].closes)
    book.set_taps(())
    if book.take_back(keep):
        book.reopen()
    passed = [key for key in tape.order[:place] if key not in book.used]
    book.pass_rows(passed, again=ahead)
    for play in book.awaiting_rows:
        book.change(play, awaits_row=False)
    floor = at if place == len(tape.order) else None
    book.set(floor=floor, lost=False, rejoining=False, checked=len(book.plays))
    missed = 0 if was_lost else sum(tape.plays[key].takes_lock for key in passed)
    return book.say("jumped", clock, count=missed, also=("locks_void",) if locks else ())


def place_of(book: Scorebook, at: GameClock) -> int:
    return place_on(book.tape, at, final=book.state.feed.status == "final")


def place_on(tape: Tape, at: GameClock, *, final: bool) -> int:
    place = tape.find(at, growing=not final)
    if place == len(tape.order) and final:
        clock = game_clock(Situation(period=at.period, clock=at.clock))
        raise IllegalAction(f"This game has no play at or after {clock}.")
    return place
