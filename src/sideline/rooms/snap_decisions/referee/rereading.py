"""Hands-free, a row's time says which calls it takes, so the feed's edits need no referee."""

from typing import Final

from msgspec.structs import replace

from sideline.rooms.snap_decisions.log.notices import Notice
from sideline.rooms.snap_decisions.log.plays import How, RuledPlay
from sideline.rooms.snap_decisions.pacing.timeline import Moment, Timeline
from sideline.rooms.snap_decisions.scorebook import Scorebook

_SAME_TIME: Final = 2000


def as_ruled(book: Scorebook, moment: Moment, snap: int) -> RuledPlay:
    """A snap with no believable time is void, since a guess could take a late call."""
    play = moment.play
    how: How = "no_snap" if not play.takes_lock else "paid" if moment.timed else "void"
    return RuledPlay(
        snap=snap,
        play=play,
        ruling=book.ruling_of(play),
        how=how,
        row=moment.key,
        closes=(book.tvs.era, moment.at) if moment.timed else None,
        step=book.tvs.era,
        dealt=book.takes_calls,
    )


def rows_dealt_with(book: Scorebook, timeline: Timeline) -> int:
    """How many moments there are, up to the last that the table has used."""
    return max((timeline.places.get(key, -1) for key in book.used), default=-1) + 1


def reread(book: Scorebook, timeline: Timeline, now: int, position: int) -> None:
    """An edit may tell of a review, so it waits until the table is where the stadium was."""
    if not book.place.in_dispute:
        return
    plays, too_late, notices = _as_the_tape_reads(book, timeline)
    if notices and book.tvs.edited_at is None:
        book.set_tvs(edited_at=now)
    if notices and position < (book.tvs.edited_at or 0):
        return
    added = [play for play in plays if not play.snap]
    book.set_plays([p if p.snap else replace(p, snap=book.new_snap_number()) for p in plays])
    if added:
        book.reopen()
    book.pass_rows(too_late)
    book.set(in_dispute=False)
    book.set_tvs(edited_at=None)
    for notice in notices:
        book.tell(notice)


def _as_the_tape_reads(
    book: Scorebook, timeline: Timeline
) -> tuple[list[RuledPlay], list[int], list[Notice]]:
    fixed, places = max(book.settled, book.place.first_of_tape), timeline.places
    plays, too_late = list(book.plays[:fixed]), []
    notices: list[Notice] = []
    for ruled in book.plays[fixed:]:
        if ruled.by_hand or ruled.step != book.tvs.era or ruled.row is None:
            plays.append(ruled)
        elif ruled.row in places:
            plays.append(_updated(book, ruled, timeline.moments[places[ruled.row]], notices))
        elif ruled.row in book.tape.order:
            plays.append(ruled)
        else:
            notices.append(Notice("withdrawn", ruled.play.situation))
    for place, moment in enumerate(timeline.moments[: rows_dealt_with(book, timeline)]):
        if moment.key in book.used:
            continue
        later = (n for n, p in enumerate(plays) if p.row in places and places[p.row] > place)
        before = next(later, len(plays))
        if moment.at <= (book.tvs.joined or 0):
            too_late.append(moment.key)
        elif before < fixed:
            too_late.append(moment.key)
            notices += [Notice("too_late", moment.play.situation)] * moment.play.takes_lock
        else:
            plays.insert(before, as_ruled(book, moment, 0))
            notices.append(Notice("added", moment.play.situation))
    return plays, too_late, notices


def _updated(book: Scorebook, old: RuledPlay, moment: Moment, notices: list[Notice]) -> RuledPlay:
    if moment.play == old.play or moment.play.kind == "unreadable":
        return old
    new = replace(as_ruled(book, moment, old.snap), dealt=old.dealt, corrected=old.corrected)
    if old.closes and (not new.closes or abs(new.closes[1] - old.closes[1]) < _SAME_TIME):
        new = replace(new, closes=old.closes, how="paid" if new.play.takes_lock else "no_snap")
    if old.how == "void" and old.closes and new.how == "paid":  # That was the referee's word.
        new = replace(new, how="void")
    if (new.ruling, new.how, new.closes) == (old.ruling, old.how, old.closes):
        return new
    notices.append(Notice("corrected", new.play.situation, new.ruling, old.ruling))
    return replace(new, corrected=True)


def go_back(book: Scorebook, timeline: Timeline, position: int) -> None:
    """Every TV has been set far back. A finished game keeps its plays, and the rest come again."""
    ahead = {moment.key for moment in timeline.moments if moment.at > position}
    first = next((n for n, play in enumerate(book.plays) if play.row in ahead), len(book.plays))
    taken = book.take_back(max(first, book.settled))
    book.set_plays([replace(p, row=None) if p.row in ahead else p for p in book.plays])
    book.set_taps(())
    book.set_undos(())
    book.set_tvs(era=book.stepped(), table=0, calls_through=0, edited_at=None)
    book.bar_calls((book.tvs.era, 0))
    book.reopen()
    book.say("rewound", count=sum(play.pays for play in taken))
