"""A format-1 pairing as today's scorebook. Its calls were kept by the card game alone."""

from collections.abc import Iterator, Sequence
from itertools import count

from sideline.rooms.format1.pairing import OldLock, OldPlay, Pairing
from sideline.rooms.snap_decisions.log import facts
from sideline.rooms.snap_decisions.log.plays import Lock, NoSnap, RuledPlay, Skip, Stamp, Tap
from sideline.rooms.snap_decisions.views import Countdown
from sideline.snap_decisions.cards import Prediction


def scorebook_facts(room: Pairing, reveal: int) -> Iterator[facts.SnapFact]:
    game, seats, ticks = room.games.game, room.games.seats, count(1)
    dues = {due.snap: due for due in game.dues} if game else {}
    locks = [*(due.lock for due in dues.values()), *(game.snaps.waiting if game else ())]
    made = {lock.snap: lock.predictions for lock in locks if lock}
    calls: list[facts.Called] = []

    def close(predictions: Sequence[Prediction]) -> Stamp:
        stamp = 0, next(ticks)
        for seat, one in zip(seats, predictions, strict=False):
            calls.extend(facts.Called(seat.id, c, stamp) for c in (one.offense, one.defense) if c)
        return 0, next(ticks)

    known = {play.snap for play in room.plays}
    of_other_football = [
        OldPlay(snap, due.play, "paid" if due.lock else "no_snap", room.games.rules, None, 0)
        for snap, due in dues.items()
        if snap not in known
    ]
    old = [*of_other_football, *room.plays]
    first = next((n for n, one in enumerate(old) if one.snap in dues | made), len(old))
    plays = tuple(
        RuledPlay(
            snap=one.snap,
            play=one.play,
            ruling=one.ruling,
            how=one.how,
            row=one.key,
            awaits_row=one in room.ahead,
            closes=close(made[one.snap]) if one.snap in made else None,
            step=one.step,
            tapped=one.tapped,
            dealt=one.dealt if place < first else one.snap in dues | made,
            by_hand=one.by_hand,
            corrected=one.corrected,
            overruled=one.overruled,
        )
        for place, one in enumerate(old)
    )

    def tap(one: OldLock | str) -> Tap:
        if not isinstance(one, OldLock):
            return Skip(step=room.step) if one == "skip" else NoSnap(step=room.step, closes=None)
        kind = one.released.kind if one.released else None
        return Lock(
            step=room.step,
            snap=one.snap,
            closes=close(made.get(one.snap, ())),
            tapped=one.tapped,
            situation=one.situation,
            in_air=Countdown(one.due, reveal) if one.in_air else None,
            shown=one.shown,
            doubt=kind if kind in ("dead_ball", "extra_point") else None,
            void=one.void,
            dealt=one.snap in made,
        )

    yield facts.Played(0, plays)
    yield facts.Tapped(tuple(map(tap, room.taps)))
    close(game.snaps.predictions if game else ())
    yield from calls
    yield facts.Passed(tuple(sorted(room.used - {play.key for play in room.plays})))
    yield facts.Place(
        open=room.open,
        last_snap=room.games.last_number,
        step=room.step,
        first_of_game=first,
        first_of_tape=len(of_other_football),
        checked=room.checked + len(of_other_football),
        floor=room.floor,
        lost=room.lost,
        whistled=room.whistled,
        entered=room.entered,
        in_dispute=room.in_dispute,
    )
