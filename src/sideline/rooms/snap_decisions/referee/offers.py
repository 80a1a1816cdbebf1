"""Corrections for the referee, when a feed changes its mind about plays already used.

Offers are worked out afresh from the tape, so one vanishes if the feed changes back.
"""

import zlib
from collections.abc import Sequence
from itertools import zip_longest
from typing import Final, NamedTuple

from sideline.football.play import Play
from sideline.rooms.snap_decisions.log.notices import Notice
from sideline.rooms.snap_decisions.log.plays import RuledPlay
from sideline.rooms.snap_decisions.referee.corrections import amend
from sideline.rooms.snap_decisions.scorebook import NO_PLAY, Scorebook
from sideline.rooms.table import Late

LOOSE_PLAYS: Final = 16
"""How far back a row that comes or goes can move later snaps on to other plays."""
_MOST_IDS: Final = 1_000_000_000


class Change(NamedTuple):
    """A play's row now reads otherwise."""

    ruled: RuledPlay
    play: Play


class Shift(NamedTuple):
    """These snaps, counting along the tape, belong to other rows."""

    moved: Sequence[tuple[RuledPlay, int | None]]


def on_offer(book: Scorebook) -> dict[int, Change | Shift]:
    """By their ids, which stay the same for as long as the offers do."""
    if not book.place.in_dispute or book.tvs.era:
        return {}
    moved = _moved(book)
    found: dict[int, Change | Shift] = {_id(moved[0][0].snap): Shift(moved)} if moved else {}
    for change in _differences(book, moved):
        if _needs_the_referee(book, change):
            found[_id(change.ruled.snap, book.ruling_of(change.play))] = change
    return found


def review(book: Scorebook) -> None:
    if not book.place.in_dispute:
        return
    for ruled, play in _differences(book, _moved(book)):
        if play is not NO_PLAY and _moves_no_card(book, ruled, play):
            book.change(ruled, play=play, ruling=book.ruling_of(play))
    book.set(in_dispute=bool(on_offer(book)))


def answer(book: Scorebook, number: int, accept: bool) -> Notice | None:
    match on_offer(book).get(number):
        case Change(ruled, play) if accept:
            return amend(book, book.change(ruled, by_hand=False), play)
        case Change(ruled, play):
            book.change(ruled, overruled=play)
        case Shift(moved) if accept:
            return _shift(book, moved)
        case Shift(moved):
            for ruled, _ in moved:
                if ruled.row not in book.tape.order:
                    book.change(ruled, overruled=NO_PLAY)
            book.set(checked=len(book.plays))
            pass_over_late_rows(book)
        case None:
            raise Late("That correction is no longer on offer.")
    return None


def pass_over_late_rows(book: Scorebook) -> None:
    """Use up the rows that lie too far back for a snap to move on to them."""
    if not book.place.in_dispute:
        return
    tape, used, loose, behind = book.tape, book.used, {play.row for play in _loose(book)}, False
    for key in reversed(tape.order):
        if key in used:
            behind = key not in loose
        elif behind:
            book.pass_rows([key])
            if tape.plays[key].takes_lock:
                book.say("too_late", tape.plays[key].situation)


def _loose(book: Scorebook) -> tuple[RuledPlay, ...]:
    return book.plays[max(book.place.checked, len(book.plays) - LOOSE_PLAYS) :]


def _moved(book: Scorebook) -> list[tuple[RuledPlay, int | None]]:
    if book.place.lost:
        return []
    tape, loose, used = book.tape, _loose(book), book.used
    theirs = {play.row for play in loose}
    rows = [k for k in tape.order if (k in theirs or k not in used) and tape.plays[k].takes_lock]
    snaps = [p for p in loose if _took_a_snaps_row(p) and (p.row is not None or p.awaits_row)]
    pairs = zip_longest(snaps, rows[: len(snaps)])
    return [(ruled, key) for ruled, key in pairs if ruled and ruled.row != key]


def _took_a_snaps_row(ruled: RuledPlay) -> bool:
    return ruled.overruled.takes_lock if ruled.overruled else ruled.how != "no_snap"


def _differences(book: Scorebook, moved: Sequence[tuple[RuledPlay, object]]) -> list[Change]:
    tape, shifting = book.tape, {ruled.snap for ruled, _ in moved}
    present, found = set(tape.order), []
    for ruled in book.plays:
        if ruled.row is not None and ruled.snap not in shifting:
            play = tape.plays[ruled.row] if ruled.row in present else NO_PLAY
            unread = play.kind == "unreadable" and play is not NO_PLAY
            if play not in (ruled.play, ruled.overruled) and not unread:
                found.append(Change(ruled, play))
    return found


def _moves_no_card(book: Scorebook, ruled: RuledPlay, play: Play) -> bool:
    ruling = book.ruling_of(play)
    unpaid = ruled.how in ("skipped", "void") and ruling.kick == ruled.ruling.kick
    return unpaid or ruling == ruled.ruling


def _needs_the_referee(book: Scorebook, change: Change) -> bool:
    ruled, play = change
    if play is NO_PLAY:
        return ruled.how == "paid" and ruled.ruling.scored
    ruling = book.ruling_of(play)
    if ruled.overruled and book.ruling_of(ruled.overruled) == ruling:
        return False
    return not _moves_no_card(book, ruled, play)


def _shift(book: Scorebook, moved: Sequence[tuple[RuledPlay, int | None]]) -> Notice:
    notice, taken = book.say("shifted"), {key for _, key in moved if key is not None}
    for ruled in _loose(book):
        if ruled.row in taken and not _took_a_snaps_row(ruled):
            amend(book, book.change(ruled, row=None, by_hand=False), NO_PLAY)
    for ruled, key in moved:
        ruled = book.change(ruled, row=key, awaits_row=key is None, overruled=None, by_hand=False)
        amend(book, ruled, NO_PLAY if key is None else book.tape.plays[key])
    return notice


def _id(*parts: object) -> int:
    return zlib.crc32(" ".join(map(str, parts)).encode()) % _MOST_IDS
