"""How format 1 paired taps with the rows of a tape."""

from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from sideline.football.broadcast import Status
from sideline.football.play import Play, Situation
from sideline.football.ruling import Ruling, RulingRules
from sideline.rooms.format1.card_games import CardGames
from sideline.rooms.format1.football import has_a_snap, rule
from sideline.rooms.snap_decisions.log.facts import Row
from sideline.rooms.snap_decisions.log.plays import How
from sideline.rooms.snap_decisions.log.tape import Tape
from sideline.rooms.snap_decisions.options import GameClock
from sideline.snap_decisions import actions

NO_PLAY = Play(kind="unreadable")


@dataclass(eq=False)
class OldLock:
    snap: int
    due: int
    situation: Situation | None
    tapped: int | None = None
    in_air: bool = True
    shown: bool = False
    released: Play | None = None
    void: bool = False


@dataclass(eq=False)
class OldPlay:
    snap: int
    play: Play
    how: How
    rules: RulingRules
    key: int | None
    step: int
    tapped: int | None = None
    dealt: bool = False
    by_hand: bool = False
    corrected: bool = False
    overruled: Play | None = None

    @property
    def ruling(self) -> Ruling:
        return rule(self.play, self.rules)


def precedes(situation: Situation, at: GameClock) -> bool:
    clock = at.clock if situation.clock is None else situation.clock
    return (situation.period or 0, -clock) < (at.period, -at.clock)


class Pairing:
    """The referee's steps and the table change its fields, as they did in format 1."""

    def __init__(self, games: CardGames, tape: Tape, *, live: bool) -> None:
        self.games, self.tape, self.live = games, tape, live
        self.status: Status | None = None
        self.upcoming: Situation | None = None
        self.floor: GameClock | None = None
        self.used: set[int] = set()
        self.taps: list[OldLock | Literal["no_snap", "skip"]] = []
        self.plays: list[OldPlay] = []
        self.ahead: list[OldPlay] = []
        self.open = self.step = games.number()
        self.checked = 0
        self.lost = self.by_timer = self.whistled = self.in_dispute = False
        self.entered: Situation | None = None

    @property
    def locks(self) -> list[OldLock]:
        return [tap for tap in self.taps if isinstance(tap, OldLock)]

    @property
    def place(self) -> int:
        order = self.tape.order
        return next((n for n, key in enumerate(order) if key not in self.used), len(order))

    @property
    def row(self) -> Row | None:
        return None if self.lost else self.tape.row(self.place)

    @property
    def over(self) -> bool:
        return self.whistled or (self.status == "final" and not self.lost and self.row is None)

    @property
    def situation(self) -> Situation | None:
        if self.over:
            return None
        if self.taps or self.lost or self.floor or any(p.how != "no_snap" for p in self.ahead):
            return self.entered
        if row := self.row:
            return self._seen(row.play.situation)
        upcoming = None if self.ahead else self.upcoming
        return self.entered or (upcoming and self._seen(upcoming))

    def find(self, at: GameClock) -> int:
        best = lead = most = 0
        for place, key in enumerate(self.tape.order, 1):
            if (situation := self.tape.plays[key].situation).period is not None:
                lead += 1 if precedes(situation, at) else -1
            if lead > most:
                best, most = place, lead
        return best

    def reach_the_floor(self) -> None:
        while self.floor and (row := self.tape.row(self.place)):
            if precedes(row.play.situation, self.floor):
                self.used.add(row.key)
            else:
                self.floor = None

    def snap(self, due: int, tapped: int | None = None) -> None:
        self.push(lock := OldLock(self.open, due, _with_a_snap(self.situation), tapped=tapped))
        if self.games.takes_football:
            self.games.send(actions.Lock(lock.snap))
        self.reopen()

    def no_snap(self) -> None:
        if self.taps[-3:].count("no_snap") < 3:
            self.push("no_snap")

    def push(self, tap: OldLock | Literal["no_snap", "skip"], place: int | None = None) -> None:
        for lock in self.locks if place is None else ():
            lock.shown = True
        self.taps.insert(len(self.taps) if place is None else place, tap)
        self.stepped()

    def drop(self, lock: OldLock) -> None:
        latest = lock is self.locks[-1]
        self.taps.remove(lock)
        self.games.unlock(lock.snap)
        self.stepped()
        if latest:
            self.reopen()
            self.entered = lock.situation if self.status is None else None

    def reopen(self) -> None:
        self.open, self.entered = self.games.number(), None

    def stepped(self) -> None:
        self.step = self.games.number()

    def advance(self, now: int) -> None:
        games = self.games
        for lock in self.locks:
            lock.in_air &= lock.due > now
        self._settle_inherited_locks()
        while (row := self.row) and not self.whistled and (self._match(row) or self.serve(row)):
            pass
        tap, adrift = self.taps[0] if self.taps else None, self.lost or self.floor or self.ahead
        if isinstance(tap, OldLock) and self.upcoming and not (tap.situation or adrift or self.row):
            tap.situation = _with_a_snap(self._seen(self.upcoming))
        if self.over:
            self.taps.clear()
            if games.takes_football:
                games.send(actions.Whistle())
                games.whistled = True
        elif not any(lock.in_air for lock in self.locks):
            situation = self.situation or Situation()
            games.line_up(situation, self.tape.tendency(situation.offense, self.place))

    def add(self, play: Play, how: How, key: int | None, snap: int | None = None) -> OldPlay:
        number = snap or self.games.number()
        self.stepped()
        self.plays.append(OldPlay(number, play, how, self.games.rules, key, self.step))
        self.used.update(() if key is None else (key,))
        return self.plays[-1]

    def release(self, play: Play, key: int | None) -> OldPlay:
        ruled = self.add(play, "no_snap", key)
        ruled.dealt = self.games.rule(ruled.snap, play)
        return ruled

    def pay(self, lock: OldLock, play: Play, key: int | None) -> OldPlay:
        self.taps.remove(lock)
        ruled = self.add(play, "void" if lock.void else "paid", key, lock.snap)
        ruled.dealt, ruled.tapped = self.games.rule(ruled.snap, play), lock.tapped
        if key is not None:
            self._give_up_before(ruled.snap)
        return ruled

    def skip(self, row: Row) -> None:
        self._pass(row, "skipped")
        self.checked = len(self.plays)
        self.games.say("skipped", row.play.situation)

    def serve(self, row: Row) -> bool:
        if not self.taps:
            return False
        tap, play = self.taps[0], row.play
        if tap == "no_snap":
            del self.taps[0]
        if not has_a_snap(play):
            self.release(play, row.key)
            if isinstance(tap, OldLock):
                tap.situation, tap.released = None, tap.released if play.kind == "kickoff" else play
        elif isinstance(tap, OldLock):
            tap.situation = self._seen(play.situation)
            held = not tap.shown and bool(play.fouls or play.reviewed or tap.released)
            held = not tap.void if play.kind == "unreadable" else held
            if tap.in_air or (held and not self.by_timer):
                return False
            self.pay(tap, play, row.key)
        elif tap == "skip":
            del self.taps[0]
            self.skip(row)
        return True

    def _match(self, row: Row) -> bool:
        found = snaps = [play for play in self.ahead if play.how != "no_snap"]
        if not has_a_snap(row.play):
            found = [p for p in self.ahead if p.how == "no_snap" and p.play.kind == row.play.kind]
        if found:
            found[0].key, self.in_dispute = row.key, True
            self.used.add(row.key)
            self.ahead.remove(found[0])
            if has_a_snap(row.play):
                self._give_up_before(found[0].snap)
            return True
        following = self.tape.row(self.place + 1)
        if not has_a_snap(row.play) and (snaps or (following and following.key in self.used)):
            self._pass(row, "no_snap")
            return True
        return False

    def _pass(self, row: Row, how: How) -> None:
        if (ruled := self.add(row.play, how, row.key)).ruling.kick:
            ruled.dealt = self.games.rule(ruled.snap, row.play)
        if how == "no_snap":
            ruled.step = 0

    def _give_up_before(self, snap: int) -> None:
        self.ahead = [play for play in self.ahead if play.how != "no_snap" or play.snap > snap]

    def _settle_inherited_locks(self) -> None:
        locked = {lock.snap for lock in self.locks if not lock.void}
        for snap in (snap for snap in self.games.waiting if snap not in locked):
            ruled = next((play for play in reversed(self.plays) if play.snap == snap), None)
            if ruled and ruled.how == "paid":
                ruled.dealt = self.games.rule(snap, ruled.play)
            else:
                self.games.void_waiting(snap)

    def _seen(self, situation: Situation) -> Situation:
        return replace(situation, formation=None, no_huddle=False) if self.live else situation


def _with_a_snap(situation: Situation | None) -> Situation | None:
    return None if situation and situation.phase == "kickoff" else situation
