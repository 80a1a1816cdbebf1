"""The football as the room has followed it, open for one decision.

Changes are made to this draft, and `close` notes them as facts. So a refusal leaves no trace.
"""

from collections.abc import Iterable, Sequence
from typing import Any, Final

from msgspec.structs import replace

from sideline.core.errors import IllegalAction
from sideline.football.play import Play, Situation
from sideline.football.ruling import Ruling, rule
from sideline.rooms.snap_decisions.log import facts
from sideline.rooms.snap_decisions.log.notices import Code, Notice
from sideline.rooms.snap_decisions.log.plays import How, Lock, RuledPlay, Stamp, Tap
from sideline.rooms.snap_decisions.log.state import SnapState
from sideline.rooms.snap_decisions.log.tvs import Tvs
from sideline.rooms.snap_decisions.options import Live, Referee, Rehearsal
from sideline.rooms.table import Late
from sideline.snap_decisions import HouseRules

NO_PLAY: Final = Play(kind="unreadable")
"""Stands in for a play that the feed has withdrawn."""
FINISHED: Final = "That snap belongs to a finished game, so it stands."


class Scorebook:
    def __init__(self, state: SnapState) -> None:
        self.state = state
        self.options = state.options
        self.tape = state.tape
        self._notices: list[Notice] = []
        self._plays = state.plays
        self._taps = state.taps
        self._passed = state.passed
        self._place = state.place
        self._undos = state.undos
        self._beat = state.beat
        self._tvs = state.tvs
        self._used: tuple[int, frozenset[int], int] | None = None
        self._unruled: dict[int | None, RuledPlay] = {}

    def close(self) -> int:
        """Note what has changed. Returns how many plays are as they were."""
        state, keep = self.state, common_start(self.state.plays, self._plays)
        if keep < max(len(state.plays), len(self._plays)):
            state.note(facts.Played(keep, self._plays[keep:]))
        if self._taps != state.taps:
            state.note(facts.Tapped(self._taps))
        if self._passed != state.passed:
            state.note(passing(state.passed, self._passed))
        if self._undos != state.undos:
            start = state.undos.index(self._undos[0]) if self._shares_undos else 0
            kept = common_start(state.undos[start:], self._undos)
            state.note(facts.Undoable(start, start + kept, self._undos[kept:]))
        drafts = (self._place, state.place), (self._beat, state.beat), (self._tvs, state.tvs)
        for new, old in drafts:
            if new != old:
                state.note(new)
        return keep

    @property
    def _shares_undos(self) -> bool:
        return bool(self._undos) and self._undos[0] in self.state.undos

    # The source

    @property
    def has_source(self) -> bool:
        return not isinstance(self.options.source, Referee)

    @property
    def has_feed(self) -> bool:
        """Whether the tape grows as the game goes on."""
        return isinstance(self.options.source, Live | Rehearsal)

    @property
    def used(self) -> frozenset[int]:
        return self._use()[1]

    @property
    def rows_behind(self) -> int:
        """How many rows come before the first unused one, so that a late row is never lost."""
        return self._use()[2]

    def _use(self) -> tuple[int, frozenset[int], int]:
        if self._used is None or self._used[0] != self.tape.version:
            used = self._passed.union([play.row for play in self._plays if play.row is not None])
            order = self.tape.order
            behind = next((n for n, key in enumerate(order) if key not in used), len(order))
            self._used = self.tape.version, used, behind
        return self._used

    @property
    def row(self) -> facts.Row | None:
        """The next one."""
        return None if self._place.lost else self.tape.row(self.rows_behind)

    @property
    def passed(self) -> frozenset[int]:
        return self._passed

    def pass_rows(self, rows: Iterable[int], again: Iterable[int] = ()) -> None:
        self._passed, self._used = self._passed.difference(again).union(rows), None

    @property
    def over(self) -> bool:
        ran_out = self.state.feed.status == "final" and not self._place.lost and self.row is None
        return self._place.whistled or ran_out

    def as_seen(self, situation: Situation) -> Situation:
        """A feed that is ahead knows the formation before the TV shows it."""
        return replace(situation, formation=None, no_huddle=False) if self.has_feed else situation

    # Plays

    @property
    def plays(self) -> tuple[RuledPlay, ...]:
        return self._plays

    @property
    def awaiting_rows(self) -> list[RuledPlay]:
        return [play for play in self._plays if play.awaits_row] if self.has_source else []

    @property
    def rules(self) -> HouseRules:
        return self.state.game.rules if self.state.game else self.options.rules

    def ruling_of(self, play: Play) -> Ruling:
        return Ruling() if play.kind == "unreadable" else rule(play, self.rules)

    def find(self, snap: int) -> int:
        for place in reversed(range(len(self._plays))):
            if self._plays[place].snap == snap:
                return place
        raise Late("That snap has no ruling.")

    def find_changeable(self, snap: int) -> int:
        if not self.can_change(place := self.find(snap)):
            raise IllegalAction(FINISHED)
        return place

    def since_the_last_game(self, plays: Sequence[RuledPlay]) -> Sequence[RuledPlay]:
        earlier = {play.snap for play in self._plays[: self._place.first_of_game] if play.dealt}
        return plays[
            max((n for n, play in enumerate(plays, 1) if play.snap in earlier), default=0) :
        ]

    def add(self, play: Play, how: How, row: int | None, **more: Any) -> RuledPlay:
        """A row that this decision has taken back and rules again keeps its number."""
        if row is not None and (was := self._unruled.pop(row, None)) and was.how == how:
            more = {"snap": was.snap, "dealt": was.dealt} | more
        if "snap" not in more:
            more["snap"] = self.new_snap_number()
        more.setdefault("dealt", self.takes_calls)
        ruled = RuledPlay(play=play, ruling=self.ruling_of(play), how=how, row=row, **more)
        self.set_plays((*self._plays, ruled))
        return ruled

    def change(self, ruled: RuledPlay, /, **changes: Any) -> RuledPlay:
        place, new = self.find(ruled.snap), replace(ruled, **changes)
        self.set_plays((*self._plays[:place], new, *self._plays[place + 1 :]))
        return new

    def take_back(self, keep: int) -> tuple[RuledPlay, ...]:
        taken, place = self._plays[keep:], self._place
        self._unruled |= {play.row: play for play in taken}
        self.set_plays(self._plays[:keep])
        self.set(first_of_game=min(place.first_of_game, keep), checked=min(place.checked, keep))
        return taken

    def set_plays(self, plays: Sequence[RuledPlay]) -> None:
        self._plays, self._used = tuple(plays), None

    # The card game's part in them

    @property
    def takes_calls(self) -> bool:
        """Whether a snap now would count for this card game, or for one about to be dealt."""
        game = self.state.game
        return game is not None and (game.outcome is None or self.options.deals_next)

    @property
    def paid_for(self) -> int:
        """How many plays there are, up to the last that the card game has paid."""
        game, first = self.state.game, self._place.first_of_game
        paid = {past.snap for past in game.history} if game else set()
        places = (n + 1 for n, play in enumerate(self._plays[first:], first) if play.snap in paid)
        return max(places, default=first)

    @property
    def settled(self) -> int:
        """How many plays belong to card games that can no longer change."""
        return self.paid_for if self.state.final else self._place.first_of_game

    def can_change(self, place: int) -> bool:
        return place >= self.settled or not self._plays[place].dealt

    @property
    def changeable(self) -> frozenset[int]:
        """The snaps that can still be corrected."""
        settled = self.settled
        return frozenset(p.snap for n, p in enumerate(self._plays) if n >= settled or not p.dealt)

    def begin_a_game(self, *, carry: bool) -> None:
        """With `carry`, it takes over the plays and calls that the last game did not pay."""
        self.set(first_of_game=self.paid_for if carry else len(self._plays))
        self._undos = ()
        if not carry:
            self.set_taps(replace(t, dealt=False) if isinstance(t, Lock) else t for t in self._taps)
            self.set(barriers=())
            self.bar_calls()
            self.set_tvs(era=self._tvs.era and self._place.step, calls_through=0, table=0)

    @property
    def first_closing(self) -> Stamp | None:
        """Of the card game's first snap, if there has been one."""
        snaps: list[RuledPlay | Lock] = [*self._plays[self._place.first_of_game :], *self.locks]
        return next((snap.closes for snap in snaps if snap.closes), None)

    def calls_since(self, place: int, closes: Stamp | None = None) -> Stamp:
        """Where the calls begin for a snap that follows `place` plays, and closes then."""
        return (0, 0) if self.rules.standing_calls else self._closing_before(place, closes)

    def _closing_before(self, place: int, closes: Stamp | None) -> Stamp:
        earlier = (play for play in reversed(self._plays[:place]) if play.uses_up_calls)
        bounds = [next((play.closes for play in earlier if play.closes), (0, 0))]
        bounds += self._place.barriers
        if place == len(self._plays):
            bounds += [lock.closes for lock in self.locks]
        return max((one for one in bounds if closes is None or one < closes), default=(0, 0))

    @property
    def open_since(self) -> Stamp:
        return self.calls_since(len(self._plays))

    @property
    def last_closing(self) -> Stamp:
        """A call from before this would change a snap that is locked, even where calls stand."""
        return self._closing_before(len(self._plays), None)

    def bar_calls(self, before: Stamp | None = None) -> None:
        self.set(barriers=(*self._place.barriers, before or (self.stepped(), 0)))

    # Taps

    @property
    def taps(self) -> tuple[Tap, ...]:
        return self._taps

    @property
    def locks(self) -> list[Lock]:
        return [tap for tap in self._taps if isinstance(tap, Lock)]

    def find_lock(self, snap: int) -> Lock | None:
        return next((lock for lock in self.locks if lock.snap == snap), None)

    def set_taps(self, taps: Iterable[Tap]) -> None:
        self._taps = tuple(taps)

    def change_lock(self, lock: Lock, **changes: Any) -> Lock:
        new = replace(lock, **changes)
        self.set_taps(new if tap is lock else tap for tap in self._taps)
        return new

    def remove(self, tap: Tap) -> None:
        self.set_taps(other for other in self._taps if other is not tap)

    # The rest

    @property
    def place(self) -> facts.Place:
        return self._place

    def set(self, **changes: Any) -> None:
        self._place = replace(self._place, **changes)

    def restore(self, place: facts.Place) -> None:
        self._place = place

    def need_step(self, step: int) -> None:
        if step != self._place.step:
            raise Late("The game has moved on. Check the screen and try again.")

    def stepped(self) -> int:
        self.set(step=self._place.step + 1)
        return self._place.step

    def new_snap_number(self) -> int:
        self.set(last_snap=self._place.last_snap + 1)
        return self._place.last_snap

    def reopen(self) -> None:
        self.set(open=self.new_snap_number(), entered=None)

    @property
    def undos(self) -> tuple[facts.Undo, ...]:
        return self._undos

    def set_undos(self, undos: Iterable[facts.Undo]) -> None:
        self._undos = tuple(undos)

    @property
    def beat(self) -> facts.Beat:
        return self._beat

    def set_beat(self, **changes: Any) -> None:
        self._beat = replace(self._beat, **changes)

    @property
    def tvs(self) -> Tvs:
        return self._tvs

    def set_tvs(self, **changes: Any) -> None:
        self._tvs = replace(self._tvs, **changes)

    def forget_tvs(self) -> None:
        self._tvs = Tvs()

    def say(self, code: Code, at: Situation | None = None, **more: Any) -> Notice:
        return self.tell(Notice(code, at, **more))

    def tell(self, notice: Notice) -> Notice:
        self._notices.append(notice)
        return notice

    def take_notices(self) -> list[Notice]:
        notices, self._notices = self._notices, []
        return notices

    def turn_to_other_football(self) -> None:
        """The card game keeps its plays, and they let go of their rows."""
        was, kept = self._place, self._plays[self._place.first_of_game :]
        since = self.calls_since(was.first_of_game, self.first_closing)
        waiting = [lock.closes for lock in self.locks[-1:]]
        self.set_plays([replace(play, row=None, awaits_row=False, step=0) for play in kept])
        self._taps, self._undos, self._passed = (), (), frozenset()
        self._beat, self._tvs = facts.Beat(), Tvs()
        self._place = facts.Place(
            last_snap=was.last_snap,
            step=was.step + 1,
            first_of_tape=len(kept),
            checked=len(kept),
            barriers=(*was.barriers, since, *waiting),
        )
        self.reopen()


def common_start(one: Sequence[object], other: Sequence[object]) -> int:
    shortest = min(len(one), len(other))
    if one[:shortest] == other[:shortest]:
        return shortest
    return next(place for place in range(shortest) if one[place] != other[place])


def passing(before: frozenset[int], after: frozenset[int]) -> facts.Passed:
    return facts.Passed(tuple(sorted(after - before)), tuple(sorted(before - after)))
