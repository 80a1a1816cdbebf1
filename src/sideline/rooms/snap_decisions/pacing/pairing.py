"""Pairing a room's taps with a football game's plays. Taps queue up, and rows lie on the tape."""

from typing import Final

from sideline.core.errors import IllegalAction, LimitExceeded
from sideline.football.play import Play, Situation
from sideline.rooms.snap_decisions.log.facts import Row
from sideline.rooms.snap_decisions.log.plays import How, Lock, NoSnap, RuledPlay, Skip, Tap
from sideline.rooms.snap_decisions.log.tape import precedes, scores_at
from sideline.rooms.snap_decisions.scorebook import NO_PLAY, Scorebook
from sideline.rooms.snap_decisions.verdict import Verdict, down_after
from sideline.rooms.snap_decisions.views import Countdown, WaitsFor

MOST_WAITING: Final = 12
MOST_NO_SNAPS: Final = 3
"""In a row, waiting for the feed. More would add nothing, and could crowd out a snap."""
_SLOWEST_FEED: Final = 180_000


class Pairing:
    def __init__(self, book: Scorebook, *, waits_for_people: bool) -> None:
        self._book = book
        self._waits_for_people = waits_for_people

    @property
    def situation(self) -> Situation | None:
        book, entered = self._book, self._book.place.entered
        if book.over:
            return None
        ahead = book.awaiting_rows
        if book.taps or self._is_adrift or any(play.how != "no_snap" for play in ahead):
            return entered
        if row := book.row:
            return book.as_seen(row.play.situation)
        upcoming = None if ahead else book.state.feed.upcoming
        return entered or (upcoming and book.as_seen(upcoming))

    @property
    def _is_adrift(self) -> bool:
        place = self._book.place
        return place.lost or place.rejoining or place.floor is not None

    def waits_for(self, lock: Lock) -> WaitsFor:
        book = self._book
        if lock.in_air:
            return "countdown"
        if lock.snap != book.locks[0].snap:
            return "turn"
        if (row := book.row) is None:
            return "feed" if book.has_feed else "referee"
        return "referee" if row.play.kind == "unreadable" else "show"

    # Taps

    def lock(self, now: int, reveal: int, pregame: int | None = None) -> None:
        book, situation = self._book, _with_a_snap(self.situation)
        step = book.stepped()
        self._push(
            Lock(
                step=step,
                snap=book.place.open,
                closes=(step, 0),
                tapped=now,
                situation=situation,
                in_air=Countdown(now + reveal, reveal),
                pregame=pregame,
                dealt=book.takes_calls,
            )
        )
        book.reopen()

    def no_snap(self) -> None:
        book, row = self._book, self._book.row
        if row and row.play.takes_lock and not book.taps:
            raise IllegalAction("The next play has a snap. Tap Snap when the ball is snapped.")
        if sum(isinstance(tap, NoSnap) for tap in book.taps[-MOST_NO_SNAPS:]) < MOST_NO_SNAPS:
            step = book.stepped()
            self._push(NoSnap(step=step, closes=(step, 0)))

    def _push(self, tap: Tap) -> None:
        book = self._book
        need_room_for_a_tap(book)
        for lock in book.locks:  # The TV has moved on, so the earlier plays are over.
            book.change_lock(lock, shown=True)
        book.set_taps((*book.taps, tap))

    def show(self, through: Lock) -> None:
        for lock in self._book.locks:
            self._book.change_lock(lock, in_air=None, shown=True, doubt=None)
            if lock is through:
                break

    # Rows

    def advance(self, now: int) -> None:
        """Use every row that there is a ruling or a tap for."""
        book = self._book
        for lock in book.locks:
            if lock.in_air and lock.in_air.ends_at <= now:
                book.change_lock(lock, in_air=None)
        while (row := book.row) and not book.place.whistled:
            if not (self._reach_the_floor(row) or self._match(row) or self._serve(row)):
                break
        self._place_oldest_lock()
        if book.over:
            book.set_taps(())

    def _reach_the_floor(self, row: Row) -> bool:
        book, floor = self._book, self._book.place.floor
        if floor and (precedes(row.play.situation, floor) or scores_at(row.play, floor)):
            book.pass_rows([row.key])
        elif floor:
            book.set(floor=None)
        return floor is not None

    def _match(self, row: Row) -> bool:
        """Deal with a row that the room is already past. Returns whether it was one."""
        book, ahead = self._book, self._book.awaiting_rows
        found = snaps = [play for play in ahead if play.how != "no_snap"]
        if not row.play.takes_lock:
            found = [p for p in ahead if p.how == "no_snap" and p.play.kind == row.play.kind]
        if found:
            book.change(found[0], row=row.key, awaits_row=False)
            book.set(in_dispute=True)
            if row.play.takes_lock:
                self._give_up_before(found[0])
            return True
        following = book.tape.row(book.rows_behind + 1)
        if not row.play.takes_lock and (snaps or (following and following.key in book.used)):
            self._pass(row, "no_snap", step=0)
            return True
        return False

    def _serve(self, row: Row) -> bool:
        """Give a row to the oldest tap. Returns whether anything came of it."""
        book, play = self._book, row.play
        if not book.taps:
            return False
        match tap := book.taps[0]:
            case NoSnap():
                book.remove(tap)
                if not play.takes_lock:
                    self._release(row, tap, closes=tap.closes)
            case Lock() if not play.takes_lock:
                self._release_before(tap, row)
            case Lock():
                lock = book.change_lock(tap, situation=book.as_seen(play.situation))
                if lock.in_air or self._is_held(lock, play):
                    return False
                self._pay(lock, play, row.key)
            case Skip() if not play.takes_lock:
                self._release(row, tap)
            case Skip():
                book.remove(tap)
                self._pass(row, "skipped", tap.step)
                book.set(checked=len(book.plays))
                book.say("skipped", play.situation)
        return True

    def _release_before(self, lock: Lock, row: Row) -> None:
        book, play = self._book, row.play
        if play.kind == "kickoff" and self._was_before(lock, row):
            book.remove(lock)
            book.stepped()
            book.say("dropped")
            return
        self._release(row, lock)
        if lock.answered:
            book.change_lock(lock, situation=None)
        elif play.kind != "kickoff":
            book.change_lock(lock, situation=None, doubt=play.kind)
        elif book.options.check_taps or lock.pregame:
            book.change_lock(lock, situation=None, doubt=lock.doubt or "kickoff")
        else:
            book.change_lock(lock, situation=None)

    def _was_before(self, lock: Lock, kickoff: Row) -> bool:
        if lock.pregame is None or lock.tapped is None:
            return False
        heard = self._book.tape.heard.get(kickoff.key, lock.tapped)
        too_soon = lock.pregame < 1000 * (kickoff.play.snapped_at or 0)
        return too_soon or heard - lock.tapped > _SLOWEST_FEED

    def _is_held(self, lock: Lock, play: Play) -> bool:
        if not self._waits_for_people:
            return False
        if play.kind == "unreadable":
            return not lock.void
        if lock.doubt and self._book.options.check_taps:
            return True
        return not lock.shown and bool(play.fouls or play.reviewed or lock.doubt)

    def _place_oldest_lock(self) -> None:
        """Ahead of the feed, its snap is the one that the feed expects next."""
        book, upcoming = self._book, self._book.state.feed.upcoming
        if not (upcoming and book.taps and isinstance(lock := book.taps[0], Lock)):
            return
        if not (lock.situation or self._is_adrift or book.awaiting_rows or book.row):
            book.change_lock(lock, situation=_with_a_snap(book.as_seen(upcoming)))

    def _pay(self, lock: Lock, play: Play, row: int | None) -> RuledPlay:
        book = self._book
        book.remove(lock)
        book.stepped()
        ruled = book.add(
            play,
            "no_snap" if not play.takes_lock else "void" if lock.void else "paid",
            row,
            snap=lock.snap,
            closes=lock.closes,
            step=lock.step,
            tapped=lock.tapped,
            dealt=lock.dealt or book.takes_calls,
        )
        if row is not None:
            self._give_up_before(ruled)
        return ruled

    def _release(self, row: Row, tap: Tap, **more: object) -> None:
        self._book.add(row.play, "no_snap", row.key, step=tap.step, **more)
        self._book.stepped()

    def _pass(self, row: Row, how: How, step: int) -> None:
        """Use a row that is in the past. A kick still draws, and the open calls stay."""
        book = self._book
        dealt = book.takes_calls and book.ruling_of(row.play).kick
        book.add(row.play, how, row.key, step=step, dealt=dealt)
        book.stepped()

    def _give_up_before(self, ruled: RuledPlay) -> None:
        """The feed has passed these kicks and fouls by, so their rows are not coming."""
        book = self._book
        for play in book.awaiting_rows:
            if play.how == "no_snap" and book.find(play.snap) < book.find(ruled.snap):
                book.change(play, awaits_row=False)

    # By hand

    def rule(self, verdict: Verdict, now: int, *, alone: bool) -> None:
        """With `alone`, the referee is the only source and is ruling what has just happened."""
        book, locks = self._book, self._book.locks
        known = locks[0].situation if locks else self.situation
        play = verdict.play(known or Situation())
        if play.takes_lock:
            if not locks:
                self.lock(now, reveal=0)
            ruled = self._pay_by_hand(play)
        else:
            row = book.row.key if book.row and book.row.play.kind == play.kind else None
            if alone and len(locks) == 1:
                ruled = self._pay(locks[0], play, row)
            else:
                closes = None if locks else (book.place.step + 1, 0)
                ruled = book.add(play, "no_snap", row, closes=closes)
        awaits_row = ruled.row is None and book.has_feed
        book.change(ruled, by_hand=True, awaits_row=awaits_row, step=book.stepped())
        book.set(in_dispute=book.has_source)
        if not book.has_feed and not book.taps and book.place.entered in (None, known):
            book.set(entered=down_after(play) if play.situation.down else None)

    def _pay_by_hand(self, play: Play) -> RuledPlay:
        book = self._book
        book.change_lock(book.locks[0], pregame=None)
        while (row := book.row) and not row.play.takes_lock and self._serve(row):
            pass
        lock = book.locks[0]
        # Taps ahead of it are still waiting for rows, which now come before this play's.
        for tap in book.taps[: book.taps.index(lock)]:
            book.remove(tap)
            if isinstance(tap, Skip):
                book.add(NO_PLAY, "skipped", None, awaits_row=True, step=tap.step, dealt=False)
        return self._pay(lock, play, row.key if row else None)


def need_room_for_a_tap(book: Scorebook) -> None:
    if len(book.taps) >= MOST_WAITING:
        raise LimitExceeded(
            f"{MOST_WAITING} taps are already waiting. The referee has to rule or drop some."
        )


def _with_a_snap(situation: Situation | None) -> Situation | None:
    """A tap while a kickoff is next is for the play after it."""
    return None if situation and situation.phase == "kickoff" else situation
