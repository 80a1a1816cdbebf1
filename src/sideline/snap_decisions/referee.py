"""The table's actions: snaps, rulings and corrections, and what follows from any move."""

from msgspec.structs import replace

from sideline.core.errors import IllegalAction
from sideline.football.play import Play
from sideline.football.ruling import NeedsReferee, Ruling, rule
from sideline.snap_decisions import actions, chain, ending, events, settling, turns
from sideline.snap_decisions.paid import PaidSnaps
from sideline.snap_decisions.snaps import MISSING, Due, LockedSnap, Snaps
from sideline.snap_decisions.state import State


class Referee:
    """Each method checks all that it can refuse before it changes anything."""

    def __init__(self, state: State, snaps: Snaps, paid: PaidSnaps) -> None:
        self.state = state
        self.snaps = snaps
        self.paid = paid
        self._before_the_count: State | None = None

    @property
    def ruled(self) -> tuple[int, ...]:
        return (*(past.snap for past in self.state.history), *(due.snap for due in self.snaps.due))

    def apply(self, action: actions.TableAction) -> None:
        match action:
            case actions.Correct(snap, play, ruling):
                self._correct(snap, play, ruling or self._ruling(play))
            case actions.Restate():
                self._restate(action)
            case actions.Void(snap):
                self._void(snap)
            case actions.Rewind():
                self._take_back()
            case _ if self.state.outcome:
                raise IllegalAction("The game is over.")
            case actions.TimeUp():
                self._time_up()
            case actions.MoveCards():
                settling.move_cards(self.state, self.snaps, action)
            case actions.Settle(number):
                found = settling.find(self.state, number)
                settling.put_away(self.state, "referee", lambda one: one is found)
            case _ if self.snaps.whistled:
                raise IllegalAction("The football game is over.")
            case actions.LineUp(situation, tendency):
                self.snaps.line_up(situation, tendency)
                self.state.tell(events.LinedUp(situation))
            case actions.Lock(snap, seen):
                self._lock(snap, seen)
            case actions.Unlock():
                if not self.snaps.waiting:
                    raise IllegalAction("No snap is locked.")
                self.state.tell(events.Unlocked(self.snaps.unlock()))
            case actions.Rule(snap, play, ruling):
                self._rule(snap, play, ruling or self._ruling(play))
            case actions.Whistle():
                self.snaps.whistled, self.snaps.in_air = True, None
                self.state.tell(events.Whistled())

    def settle(self) -> None:
        """Carry the game forward until it needs someone: cards first, then pay, then the count."""
        state, snaps = self.state, self.snaps
        while not state.outcome:
            chain.settle(state, snaps.locks)
            if state.pending:
                return
            if reason := ending.reason_to_count(state, snaps):
                if ending.hold_last_call(state) or settling.hold_the_count(state):
                    return
                self._before_the_count = state.copy()
                ending.count(state, reason, snaps.football_left)
                continue
            ending.end_last_call(state)
            if not snaps.due:
                return
            self.paid.pay(state, snaps.due.pop(0))

    def _lock(self, snap: int, seen: int | None) -> None:
        if snap in self.ruled or any(lock.snap == snap for lock in self.snaps.waiting):
            raise IllegalAction(f"Snap {snap} has already been locked or ruled.")
        paid_since = 0 if seen is None else self.paid.locks_since(seen)
        seen = self.state.stock.move if seen is None else seen
        timing = self.snaps.time(snap, seen, paid_since + len(self.snaps.unpaid))
        self.snaps.lock(snap, timing, dict(self.paid.sudden_death_before(self.state, paid_since)))
        self.state.tell(events.Locked(snap))

    def _rule(self, snap: int, play: Play, ruling: Ruling) -> None:
        snaps = self.snaps
        if snap in self.ruled:
            raise IllegalAction(f"Snap {snap} has already been ruled. Correct it instead.")
        if any(lock.snap == snap for lock in snaps.waiting[1:]):
            raise IllegalAction(f"Snap {snaps.waiting[0].snap} is waiting to be ruled first.")
        # With locks still waiting, the open predictions are for a later snap than this foul.
        resets = play.kind == "dead_ball" and not (snaps.waiting or self.state.rules.standing_calls)
        snaps.due.append(Due(snap, play, ruling, snaps.release(snap)))
        self.state.tell(events.Ruled(snap, play, ruling))
        if resets and any(prediction != MISSING for prediction in snaps.predictions):
            snaps.reset()
            self.state.tell(events.PredictionsReset())

    def _time_up(self) -> None:
        if turns.timer(self.state, self.snaps) is None:
            raise IllegalAction("No countdown is running.")
        if self.state.pending:
            chain.time_up(self.state)
        elif self.state.settling is not None:
            settling.put_away(self.state, "time", lambda _: True)
        else:
            self.state.finished = frozenset(self.state.playing)

    def _void(self, snap: int) -> None:
        if self.snaps.release(snap):
            self.state.tell(events.Voided(snap))
            return
        due = self._find(snap)
        if due.lock is None:
            raise IllegalAction(f"Snap {snap} has no predictions to void.")
        self._revise(replace(due, lock=None), events.Voided(snap))

    def _correct(self, snap: int, play: Play, ruling: Ruling) -> None:
        due = self._find(snap)
        event = events.Corrected(snap, play, ruling, due.ruling)
        self._revise(Due(snap, play, ruling, due.lock), event)

    def _find(self, snap: int) -> Due:
        for due in (*self.snaps.due, *self.paid.dues):
            if due.snap == snap:
                return due
        raise IllegalAction(f"Snap {snap} has not been ruled.")

    def _revise(self, due: Due, event: events.Event) -> None:
        place, queue = self.ruled.index(due.snap), self.snaps.due
        paid, over = len(self.paid), self.state.outcome is not None
        if over and place < paid - 1:
            raise IllegalAction("The game is over, so only its last ruling can be changed.")
        self.state.tell(event)
        if place >= paid:
            queue[place - paid] = due
        elif place == paid - 1 and (over or not queue):
            self._rewind()
            queue.insert(0, due)
        else:
            self.paid.amend(self.state, place, due)

    def _take_back(self) -> None:
        if self.snaps.due:
            due = self.snaps.due.pop()
            self.state.tell(events.Rewound(due.snap))
        elif self.paid:
            due = self._rewind()
        else:
            raise IllegalAction("There is no ruling to take back.")
        self.snaps.whistled = False
        if due.lock:
            self.snaps.waiting.insert(0, due.lock)

    def _rewind(self) -> Due:
        due = self.paid.dues[-1]
        self.state = self.paid.rewind(self.state, len(self.paid) - 1)
        return due

    def _restate(self, action: actions.Restate) -> None:
        self._check(action)
        keep, snaps = action.keep, self.snaps
        plays = [
            (one, one.play, one.ruling or self._ruling(one.play))
            for one in action.snaps
            if one.play
        ]
        dues = [Due(one.snap, play, ruling, self._relock(one)) for one, play, ruling in plays]
        waiting = [lock for one in action.snaps[len(dues) :] if (lock := self._relock(one))]
        if self.state.outcome and (counted := self._before_the_count):
            counted.stock.move, counted.stock.events = (
                self.state.stock.move,
                self.state.stock.events,
            )
            self.state = counted
        if keep < len(self.paid):
            self.state, dues = self.paid.restate(self.state, keep, dues)
        else:
            dues[:0] = snaps.due[: keep - len(self.paid)]
        predictions = list(action.predictions or [MISSING] * self.state.sides)
        snaps.restate(dues, waiting, predictions, action.whistled)

    def _check(self, action: actions.Restate) -> None:
        if not 0 <= action.keep <= len(self.ruled):
            raise IllegalAction(f"There are {len(self.ruled)} rulings to keep, not {action.keep}.")
        numbers = [*self.ruled[: action.keep], *(one.snap for one in action.snaps)]
        if len(set(numbers)) < len(numbers):
            raise IllegalAction("A snap cannot be stated twice.")
        waits = [one.play is None for one in action.snaps]
        if waits != sorted(waits):
            raise IllegalAction("A snap that is waiting cannot come before one that is ruled.")
        given = [action.predictions or None, *(one.predictions for one in action.snaps)]
        if any(each is not None and len(each) != self.state.sides for each in given):
            raise IllegalAction("Give one prediction for each side.")

    def _relock(self, stated: actions.Stated) -> LockedSnap | None:
        if stated.predictions is None:
            return None
        snaps, snap = self.snaps, stated.snap
        timing = snaps.timings.get(snap) or snaps.time(snap, self.state.stock.move, 0)
        was = next((lock for lock in snaps.unpaid if lock.snap == snap), None)
        return LockedSnap(
            snap,
            timing,
            stated.play.situation if stated.play else was.situation if was else None,
            stated.tendency,
            stated.predictions,
            was.face_down if was else self.state.sudden_death,
            restated=True,
        )

    def _ruling(self, play: Play) -> Ruling:
        try:
            return rule(play, self.state.rules)
        except NeedsReferee as error:
            raise IllegalAction(str(error)) from None
