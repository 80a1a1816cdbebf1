"""Changing what a play was, or whether it pays."""

from sideline.core.errors import IllegalAction
from sideline.football.play import Play
from sideline.rooms.snap_decisions.log.notices import Aftermath, Notice
from sideline.rooms.snap_decisions.log.plays import RuledPlay
from sideline.rooms.snap_decisions.scorebook import Scorebook
from sideline.rooms.snap_decisions.verdict import Verdict
from sideline.rooms.table import Late


def correct(book: Scorebook, snap: int, verdict: Verdict) -> Notice:
    was = ruled = book.plays[book.find_changeable(snap)]
    play = verdict.play(ruled.play.situation)
    if ruled.how != "skipped":
        ruled = book.change(ruled, how="paid" if play.takes_lock else "no_snap")
    if ruled.how == "paid" and ruled.closes is None:
        ruled = _with_the_waiting_lock(book, ruled)
    overruled = None if ruled.row is None else book.tape.plays[ruled.row]
    awaits_row = ruled.awaits_row or (
        book.has_source and ruled.row is None and was.how == "no_snap" and play.takes_lock
    )
    ruled = book.change(ruled, by_hand=True, overruled=overruled, awaits_row=awaits_row)
    book.set(in_dispute=book.has_source)
    return amend(book, ruled, play, always_say=True)


def _with_the_waiting_lock(book: Scorebook, ruled: RuledPlay) -> RuledPlay:
    """It was called a kick or a foul, so the tap that was made for it is still waiting."""
    lock = next(iter(book.locks), None)
    if lock is None or lock.step > ruled.step or ruled.snap != book.plays[-1].snap:
        return ruled
    book.remove(lock)
    return book.change(ruled, closes=lock.closes, tapped=lock.tapped)


def amend(book: Scorebook, ruled: RuledPlay, play: Play, *, always_say: bool = False) -> Notice:
    """Put another play in one's place."""
    ruling, place = book.ruling_of(play), book.find(ruled.snap)
    also: tuple[Aftermath, ...] = ()
    if not book.can_change(place):
        also = ("game_over",)
    elif ruling.scored and not ruled.pays:
        also = ("no_calls",)
    in_this_game = place >= book.settled and book.takes_calls
    dealt = ruled.dealt or (ruling.kick and in_this_game)
    corrected = ruled.corrected or ruling != ruled.ruling
    book.change(ruled, play=play, ruling=ruling, corrected=corrected, dealt=dealt)
    notice = Notice("corrected", ruled.play.situation, ruling, ruled.ruling, also=also)
    return book.tell(notice) if always_say or ruling != ruled.ruling else notice


def void(book: Scorebook, snap: int) -> Notice:
    if lock := book.find_lock(snap):
        if lock.void:
            raise Late("That snap is already void.")
        book.change_lock(lock, void=True)
        return book.say("void")
    ruled = book.plays[book.find(snap)]
    if ruled.how != "paid":
        raise IllegalAction("That play paid no predictions, so there is nothing to void.")
    book.find_changeable(snap)
    book.change(ruled, how="void")
    return book.say("void", ruled.play.situation)


def voidable(book: Scorebook) -> int | None:
    """The snap of the latest tap, if it can still be voided."""
    if locks := book.locks:
        return None if locks[-1].void else locks[-1].snap
    if book.plays and book.plays[-1].how == "paid" and book.can_change(len(book.plays) - 1):
        return book.plays[-1].snap
    return None


def whistle(book: Scorebook) -> Notice:
    notice = Notice("whistled", count=len(book.locks))
    book.set_taps(())
    book.set(whistled=True)
    return book.tell(notice) if notice.count else notice
