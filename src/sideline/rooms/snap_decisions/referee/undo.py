"""Back one. It takes back the latest of the taps, the rulings and the referee's own steps."""

from collections.abc import Callable
from typing import Final

from msgspec.structs import replace

from sideline.core.errors import IllegalAction
from sideline.rooms.snap_decisions.log.facts import Played, Undo
from sideline.rooms.snap_decisions.log.notices import Code, Notice
from sideline.rooms.snap_decisions.log.plays import Lock, NoSnap, RuledPlay, Tap
from sideline.rooms.snap_decisions.referee import resetting
from sideline.rooms.snap_decisions.scorebook import FINISHED, Scorebook, common_start

MOST_UNDOS: Final = 12
Latest = Undo | Tap | RuledPlay


def step(book: Scorebook, take: Callable[[], Notice | None]) -> None:
    """Take one of the referee's steps, so that it can be undone. It returns its name."""
    plays, taps, passed, place = book.plays, book.taps, book.passed, book.place
    if (notice := take()) is None:
        return
    keep = common_start(plays, book.plays)
    before = Undo(
        notice=notice,
        step=book.stepped(),
        played=Played(keep, plays[keep:]),
        taps=taps,
        passed=tuple(sorted(passed)),
        place=place,
    )
    book.set_undos((*book.undos, before)[-MOST_UNDOS:])


def latest(book: Scorebook) -> Latest | None:
    """What Back one would take back, if it can."""
    found = _latest(book)
    return found if found and _can_take_back(book, found) else None


def name_of(found: Latest) -> Notice:
    match found:
        case Undo():
            return found.notice
        case RuledPlay():
            code: Code = "skipped" if found.how == "skipped" else "ruled"
            return Notice(code, found.play.situation, found.ruling)
        case Lock():
            return Notice("snapped")
    return Notice("no_snap" if isinstance(found, NoSnap) else "skipped")


def back_one(book: Scorebook) -> None:
    found = _latest(book)
    if found is None or not _can_take_back(book, found):
        raise IllegalAction(FINISHED if found else "There is nothing to take back.")
    match found:
        case Undo():
            _restore(book, found)
        case RuledPlay():
            _take_back(book, found)
        case Lock():
            resetting.unlock(book, found)
        case _:
            book.remove(found)
    if not isinstance(found, Undo):
        book.set(checked=len(book.plays))
    book.stepped()
    book.say("undone", undone=name_of(found))


def _latest(book: Scorebook) -> Latest | None:
    found: list[Latest] = [*book.undos[-1:]]
    if not book.tvs.era:  # Hands-free, a play that was taken back would only come again.
        found += book.taps[-1:]
        found += [play for play in book.plays[book.place.first_of_tape :] if play.step][-1:]
    return max(found, key=lambda one: one.step, default=None)


def _can_take_back(book: Scorebook, found: Latest) -> bool:
    if book.state.final and book.over:
        return False
    if isinstance(found, Undo | RuledPlay):
        keep = found.played.keep if isinstance(found, Undo) else book.find(found.snap)
        return not any(play.dealt for play in book.plays[keep : book.settled])
    return True


def _restore(book: Scorebook, undo: Undo) -> None:
    now, taken = book.place, book.take_back(undo.played.keep)
    seen = {play.snap for play in taken}
    book.set_plays(book.plays + undo.played.plays)
    book.set_taps(
        replace(tap, in_air=None, shown=True, answered=True, doubt=None)
        if isinstance(tap, Lock) and tap.snap in seen and undo.notice.code != "skipped"
        else tap
        for tap in undo.taps
    )
    book.pass_rows(undo.passed, again=book.passed)
    book.set_undos(book.undos[:-1])
    book.restore(undo.place)
    book.set(step=now.step, last_snap=now.last_snap, in_dispute=book.has_source)


def _take_back(book: Scorebook, play: RuledPlay) -> None:
    book.take_back(book.find(play.snap))
    book.set(whistled=False)
    order = book.tape.order
    if play.row in order and not play.play.takes_lock:
        later = order[order.index(play.row) + 1 :]
        if book.passed.intersection(later):  # It would be released again at once.
            book.pass_rows([play.row])
    if play.how in ("paid", "void") and not book.locks:
        book.reopen()
    if not book.has_source and play.play.situation.down:
        book.set(entered=play.play.situation)
