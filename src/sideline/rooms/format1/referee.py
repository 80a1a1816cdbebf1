"""The referee's steps in format 1, and the feed's offers."""

from itertools import count, zip_longest
from typing import Any

from sideline.football.play import Play, Situation
from sideline.rooms.format1.football import down_after, has_a_snap, play_of, rule
from sideline.rooms.format1.pairing import NO_PLAY, OldLock, OldPlay, Pairing
from sideline.rooms.snap_decisions.log.facts import Row, Spliced
from sideline.rooms.snap_decisions.log.notices import Notice
from sideline.rooms.snap_decisions.options import GameClock
from sideline.snap_decisions import actions

Offer = tuple[OldPlay, Play | None]
"""Another account of a play or, with none, other rows for the snaps from it on."""


class Referee:
    def __init__(self, pairing: Pairing) -> None:
        self._room, self._games, self._tape = pairing, pairing.games, pairing.tape
        self._offers: dict[Offer, int] = {}
        self._fresh_ids = count(1)

    def lock(self, snap: int | None) -> OldLock | None:
        return next((lock for lock in self._room.locks if snap in (None, lock.snap)), None)

    def _play(self, snap: int) -> OldPlay:
        return next(play for play in reversed(self._room.plays) if play.snap == snap)

    def rule(self, verdict: dict[str, Any], *, alone: bool) -> None:
        room, locks = self._room, self._room.locks
        known = locks[0].situation if locks else room.situation
        play = play_of(verdict, known or Situation())
        if has_a_snap(play):
            ruled = self._pay(play)
        else:
            if alone and len(locks) == 1:
                room.drop(locks[0])
            row = room.row
            ruled = room.release(play, row.key if row and row.play.kind == play.kind else None)
        ruled.by_hand = room.in_dispute = True
        if ruled.key is None and room.live:
            room.ahead.append(ruled)
        if not room.live and not room.taps and room.entered in (None, known):
            room.entered = down_after(play) if play.situation.down else None

    def _pay(self, play: Play) -> OldPlay:
        room = self._room
        if not room.locks:
            room.snap(due=0)
        lock = room.locks[0]
        while (row := room.row) and not has_a_snap(row.play) and room.serve(row):
            pass
        for tap in room.taps[: room.taps.index(lock)]:
            room.taps.remove(tap)
            if tap == "skip":
                room.ahead.append(room.add(NO_PLAY, "skipped", None))
        return room.pay(lock, play, row.key if row else None)

    def back(self) -> None:
        room = self._room
        if not room.taps:
            undone = Notice("ruled", self._take_back().play.situation)
        elif isinstance(tap := room.taps[-1], OldLock):
            room.drop(tap)
            undone = Notice("snapped")
        else:
            undone = Notice("skipped" if room.taps.pop() == "skip" else "no_snap")
            room.stepped()
        self._games.say("undone", undone=undone)
        room.checked = len(room.plays)

    def skip(self, before: int | None, due: int) -> None:
        room, row, lock = self._room, self._room.row, self.lock(before)
        if row and not room.taps:
            room.skip(row)
            return
        room.push("skip", room.taps.index(lock) if lock else len(room.taps))
        if row and lock:
            lock.due, lock.in_air, lock.shown, lock.released = due, True, False, None
        if not row:
            self._games.say("will_skip")

    def void(self, snap: int) -> None:
        games, game = self._games, self._games.game
        if lock := self.lock(snap):
            lock.void = True
            games.void_waiting(snap)
            games.say("void")
            return
        ruled = self._play(snap)
        assert game is not None
        paid = any(past.snap == snap and past.locked for past in game.history)
        if paid or any(waiting.snap == snap for waiting in game.public.waiting):
            games.send(actions.Void(snap))
        ruled.how = "void"
        games.say("void", ruled.play.situation)

    def correct(self, snap: int, verdict: dict[str, Any]) -> None:
        self._amend(ruled := self._play(snap), play_of(verdict, ruled.play.situation))
        ruled.by_hand = True
        ruled.overruled = None if ruled.key is None else self._tape.plays[ruled.key]

    def _amend(self, ruled: OldPlay, play: Play) -> None:
        games, was, at = self._games, ruled.ruling, ruled.play.situation
        ruled.play, ruled.by_hand = play, False
        if ruled.ruling == was:
            return
        ruled.corrected = True
        if moves := games.can_change(ruled.snap):
            games.correct(ruled.snap, play)
        also = ("game_over",) if ruled.dealt and not moves else ()
        games.say("corrected", at, ruling=ruled.ruling, was=was, also=also)

    def jump(self, at: GameClock) -> None:
        room, tape, row = self._room, self._tape, self._room.row
        now = row and (row.play.situation.period, row.play.situation.clock)
        place = room.place if now == (at.period, at.clock) else room.find(at)
        ahead, dropped = set(tape.order[place:]), room.locks
        passed = [] if room.lost else [key for key in tape.order[:place] if key not in room.used]
        for lock in dropped:
            self._games.void_waiting(lock.snap)
        room.taps.clear()
        while any(play.key in ahead for play in room.plays):
            self._take_back()
        room.used = (room.used - ahead).union(tape.order[:place])
        room.floor = at if place == len(tape.order) else None
        room.ahead, room.lost, room.checked = [], False, len(room.plays)
        room.stepped()
        missed = sum(has_a_snap(tape.plays[key]) for key in passed)
        clock, also = Situation(period=at.period, clock=at.clock), ("locks_void",) * bool(dropped)
        self._games.say("jumped", clock, count=missed, also=also)

    def _take_back(self) -> OldPlay:
        room, games, ruled = self._room, self._games, self._room.plays.pop()
        if ruled.dealt:
            games.send(actions.Rewind())
            games.whistled = False
            games.unlock(ruled.snap)
        room.used -= {ruled.key}
        room.ahead = [play for play in room.ahead if play is not ruled]
        room.whistled = False
        room.stepped()
        if ruled.how in ("paid", "void"):
            room.reopen()
        if room.status is None and ruled.play.situation.down:
            room.entered = ruled.play.situation
        return ruled

    # Offers

    def take_in(self, splice: Spliced) -> None:
        room, tape = self._room, self._tape
        room.in_dispute |= splice.keep < len(tape.order)
        new = {row.key for row in splice.rows if isinstance(row, Row)} - tape.plays.keys()
        tape.splice(splice)
        room.reach_the_floor()
        if room.in_dispute:
            self._pass_over(new)

    def review(self) -> None:
        if self._room.in_dispute:
            moved = self._moved()
            found = [*[(play, None) for play in moved][:1], *self._changes(moved)]
            self._offers = {one: self._offers.get(one) or next(self._fresh_ids) for one in found}
            self._room.in_dispute = bool(found)

    def answer(self, number: int, accept: bool) -> None:
        room, present = self._room, set(self._tape.order)
        ruled, play = next(offer for offer, known in self._offers.items() if known == number)
        if play and accept:
            self._amend(ruled, play)
        elif play:
            ruled.overruled = play
        elif accept:
            self._shift()
        else:
            for moved in self._moved():
                moved.overruled = moved.overruled if moved.key in present else NO_PLAY
            room.checked = len(room.plays)
            self._pass_over(present - room.used)

    @property
    def _loose(self) -> list[OldPlay]:
        return self._room.plays[max(self._room.checked, len(self._room.plays) - 16) :]

    def _moved(self) -> dict[OldPlay, int | None]:
        room, tape, loose = self._room, self._tape, self._loose
        free = room.used - {play.key for play in loose}
        rows = [key for key in tape.order if key not in free and has_a_snap(tape.plays[key])]
        snaps = [p for p in loose if p.how != "no_snap" and (p.key is not None or p in room.ahead)]
        pairs = () if room.lost else zip_longest(snaps, rows[: len(snaps)])
        return {play: key for play, key in pairs if play and play.key != key}

    def _changes(self, moved: dict[OldPlay, int | None]) -> list[Offer]:
        present = set(self._tape.order)
        changes: list[Offer] = []
        for ruled in self._room.plays:
            if ruled.key is None or ruled in moved:
                continue
            play = self._tape.plays[ruled.key] if ruled.key in present else NO_PLAY
            if play in (ruled.play, ruled.overruled):
                continue
            ruling = rule(play, ruled.rules)
            if play.kind == "unreadable":
                withdrawn = play is NO_PLAY and ruled.how == "paid" and ruled.ruling.scored
                changes += [(ruled, play)] * withdrawn
            elif ruled.how in ("skipped", "void") or ruling == ruled.ruling:
                ruled.play = play
            elif not ruled.overruled or ruling != rule(ruled.overruled, ruled.rules):
                changes.append((ruled, play))
        return changes

    def _shift(self) -> None:
        room, moved = self._room, self._moved()
        taken = {key for key in moved.values() if key is not None}
        room.used = (room.used - {play.key for play in moved}) | taken
        for ruled in self._loose:
            if ruled.how == "no_snap" and ruled.key in taken:
                ruled.key = None
                self._amend(ruled, NO_PLAY)
        self._games.say("shifted")
        for ruled, key in moved.items():
            ruled.key, ruled.overruled = key, None
            self._amend(ruled, NO_PLAY if key is None else self._tape.plays[key])
        room.ahead = [p for p in room.plays if p.key is None and (p in room.ahead or p in moved)]
        room.stepped()

    def _pass_over(self, keys: set[int]) -> None:
        used, loose, behind = self._room.used, {play.key for play in self._loose}, False
        for key in reversed(self._tape.order):
            if key not in keys:
                behind = key in used and key not in loose
            elif behind and key not in used:
                used.add(key)
                if has_a_snap(play := self._tape.plays[key]):
                    self._games.say("too_late", play.situation)
