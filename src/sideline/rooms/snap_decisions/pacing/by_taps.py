"""Someone beside the TV taps at each snap, and the source says what the play was."""

from functools import cached_property
from typing import ClassVar, Final

from msgspec.structs import replace

from sideline.core.errors import IllegalAction
from sideline.football.play import Situation
from sideline.rooms.snap_decisions import moves
from sideline.rooms.snap_decisions.feed import drift, rehearsal
from sideline.rooms.snap_decisions.feed.live import OPENING_PLAYS
from sideline.rooms.snap_decisions.log.facts import LastTap
from sideline.rooms.snap_decisions.log.plays import Lock
from sideline.rooms.snap_decisions.options import Live, Replay
from sideline.rooms.snap_decisions.pacing.base import MOST_RECENT, Pacing, Sight, Unshown
from sideline.rooms.snap_decisions.pacing.pairing import Pairing
from sideline.rooms.snap_decisions.referee import offers, resetting, undo
from sideline.rooms.snap_decisions.screens import prompts
from sideline.rooms.snap_decisions.views import Controls, Countdown, Feed, FeedState, Paced
from sideline.rooms.table import Actor, Late

ONE_TAP: Final = 3000
"""Taps this close together count once."""
ONE_NO_SNAP: Final = 1000
"""On one device, where an extra point and a kickoff are often released one after the other."""


class ByTaps(Pacing):
    name: ClassVar[Paced] = "taps"
    waits_for_people: ClassVar[bool] = True

    @cached_property
    def pairing(self) -> Pairing:
        return Pairing(self.book, waits_for_people=self.waits_for_people)

    @property
    def situation(self) -> Situation | None:
        return self.pairing.situation

    @property
    def reveal(self) -> int:
        return min(self.book.options.reveal_seconds * 1000, rehearsal.longest_reveal(self.book))

    @property
    def referee_is_alone(self) -> bool:
        return self.book.state.feed.trouble is not None

    # Deciding

    def act(self, actor: Actor, move: moves.PacingMove) -> None:
        book, now = self.book, self.now.at
        match move:
            case moves.Snap(snap):
                self._snap(snap)
                return
            case moves.NoSnap(step):
                self._no_snap(step, actor.device)
            case moves.Show(snap):
                if (lock := book.find_lock(snap)) is None:
                    raise Late("That snap is no longer waiting.")
                self.pairing.show(lock)
            case moves.Pause(paused):
                self.pause(paused)
            case moves.RuleByHand(_, verdict):
                self.pairing.rule(verdict, now, alone=self.referee_is_alone)
            case moves.SkipOne(_, before):
                self.need_source("skip")
                undo.step(
                    book,
                    lambda: resetting.skip(book, before, Countdown(now + self.reveal, self.reveal)),
                )
            case moves.Drop(snap):
                undo.step(book, lambda: resetting.drop(book, snap))
            case moves.TvShows(at):
                self.need_source("find by the clock")
                undo.step(book, lambda: resetting.jump(book, at))
            case moves.SetDown(down, distance, to_goal):
                if book.row:
                    raise IllegalAction("The play-by-play gives the down and distance.")
                book.set(entered=Situation(down=down, distance=distance, to_goal=to_goal))
            case moves.AnswerOffer(offer, accept):
                undo.step(book, lambda: offers.answer(book, offer, accept))
            case _:
                raise IllegalAction("TVs are set only in a hands-free game.")

    def advance(self) -> None:
        book = self.book
        if book.tvs.era:  # It was hands-free until now.
            book.forget_tvs()
            unused = len(book.tape.order) - book.rows_behind
            book.set(lost=isinstance(book.options.source, Live) and unused > OPENING_PLAYS + 1)
            book.stepped()
            book.reopen()
        self.pairing.advance(self.now.at)
        offers.review(book)

    def deadline(self) -> int | None:
        return min((lock.in_air.ends_at for lock in self.book.locks if lock.in_air), default=None)

    def take_in_edits(self) -> None:
        offers.pass_over_late_rows(self.book)

    def resume(self) -> None:
        book, source = self.book, self.book.options.source
        if isinstance(source, Live):
            book.set(rejoining=bool(book.tape.order))
        elif isinstance(source, Replay) and source.start:
            book.turn_to_other_football()
            book.pass_rows(book.tape.order[: resetting.place_of(book, source.start)])

    def pause(self, paused: bool) -> None:
        self._pause_the_rehearsal(paused)

    def need_source(self, verb: str) -> None:
        return

    def _snap(self, snap: int) -> None:
        book, last = self.book, self.book.beat.snap
        # Once the table has dealt with the last tap, a tap for the next snap is meant.
        is_an_echo = snap == book.place.open and not self.has_dealt_with_a_tap
        if last and self.now.at - last.at < ONE_TAP and (snap == last.named or is_an_echo):
            return
        if snap != book.place.open:
            raise Late("That snap has already been locked.")
        if book.place.lost:
            raise IllegalAction("The referee has to enter the TV's game clock first.")
        self.snap()

    @property
    def has_dealt_with_a_tap(self) -> bool:
        return self.book.beat.dealt_with

    def snap(self) -> None:
        book, now = self.book, self.now
        only = book.locks[0] if len(book.locks) == 1 else None
        if only and only.doubt and book.options.check_taps:
            resetting.unlock(book, only)  # Nobody claimed it, and a guess could show a play early.
            book.say("dropped")
        book.set_beat(snap=LastTap(now.at, book.place.open), dealt_with=False)
        pregame = isinstance(book.options.source, Live) and book.state.feed.status == "pregame"
        self.pairing.lock(now.at, self.reveal, max(1, now.wall) if pregame else None)

    def _no_snap(self, step: int, device: int | None) -> None:
        book, last = self.book, self.book.beat.no_snap
        if last:
            meant_twice = step != last.named and device == last.device
            if self.now.at - last.at < (ONE_NO_SNAP if meant_twice else ONE_TAP):
                return
        book.need_step(step)
        self.need_source("release")
        self.pairing.no_snap()
        book.set_beat(no_snap=LastTap(self.now.at, step, device))

    # For screens

    def sight(self, tv: int) -> Sight:
        book = self.book
        return Sight(
            open=book.place.open,
            over=book.over,
            paused=self.paused,
            next=self.situation,
            waiting=[self._unshown(lock) for lock in book.locks],
            shown=book.plays[book.place.first_of_tape :][-MOST_RECENT:],
            prompt=self._prompt(),
            feed=self._feed(),
            tv=prompts.pretend_tv(book, book.beat.rehearsed, taps=True),
            show_in=next((lock.in_air for lock in book.locks if lock.in_air), None),
        )

    def _unshown(self, lock: Lock) -> Unshown:
        waits_for, row = self.pairing.waits_for(lock), self.book.row
        text = row.play.text if row and waits_for == "referee" else ""
        return Unshown(lock.snap, lock.situation, waits_for, lock.void, text)

    def _feed(self) -> Feed | None:
        """A feed that is ahead tells nothing of where it has got to."""
        book, status = self.book, self.book.state.feed.status
        if not book.has_feed:
            return None
        if trouble := book.state.feed.trouble:
            return Feed("down", f"{trouble} The referee rules until the feed is back.")
        state: FeedState
        if status is None or book.place.rejoining:
            state = "connecting"
        elif book.place.lost:
            state = "needs_clock"
        elif book.over:
            state = "final"
        elif drift.is_drifting(book.plays[book.place.checked :], book.tape):
            state = "drifting"
        elif book.row:
            state = "following"
        elif book.awaiting_rows or any(not lock.in_air for lock in book.locks):
            state = "behind"
        else:
            state = "following" if status == "playing" else status
        return Feed(state, prompts.FEED[state])

    def _prompt(self) -> str:
        book, locks = self.book, self.book.locks
        if book.over:
            return prompts.OVER
        if book.place.lost:
            return prompts.FEED["needs_clock"]
        if locks and (waiting := self.prompt_for_a_lock(locks[0])):
            return waiting
        if locks and locks[-1].in_air:
            return prompts.LOCKED
        if self.paused:
            return "Paused."
        if book.state.game and book.state.game.outcome:
            return prompts.between_games(book.options)
        return self.prompt_for_calls(self.situation or Situation())

    def prompt_for_a_lock(self, lock: Lock) -> str | None:
        feed_is_down = self.book.state.feed.trouble is not None
        return prompts.for_a_lock(lock, self.pairing.waits_for(lock), feed_is_down=feed_is_down)

    def prompt_for_calls(self, situation: Situation) -> str:
        return prompts.for_taps(situation.phase, self.book.options)

    def controls(self, tv: int, *, snapper: bool, referee: bool) -> Controls:
        book = self.book
        going, row = not book.over, book.row
        taps = self.taps() if snapper and going and not book.place.lost else Controls()
        if not referee:
            return taps
        needed = bool(book.locks) and (
            self.pairing.waits_for(book.locks[0]) == "referee"
            or (row is None and self.referee_is_alone)
        )
        can_skip = going and book.has_source and not book.place.lost
        return replace(
            taps,
            skip=moves.SkipOne(book.place.step) if can_skip else None,
            rule="needed" if needed else "optional" if going else None,
            set_down=going and self.referee_is_alone and not row,
            tv_shows=book.has_source,
        )

    def taps(self) -> Controls:
        book, waits_for = self.book, self.pairing.waits_for
        unshown = [lock for lock in book.locks if waits_for(lock) in ("countdown", "show")]
        doubted = [lock for lock in unshown[:1] if lock.doubt and not lock.in_air]
        return Controls(
            snap=moves.Snap(book.place.open),
            no_snap=moves.NoSnap(book.place.step),
            show=moves.Show(unshown[0].snap) if unshown else None,
            not_a_snap=moves.Drop(doubted[0].snap) if doubted else None,
            pause=moves.Pause(not self.paused) if rehearsal.is_rehearsing(book) else None,
        )
