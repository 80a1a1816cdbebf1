"""Write rooms as the first release logged them, for the tests of old databases.

It drives that release's own code, so give it a checkout of commit 0990804:

    git worktree add ../first-release 0990804
    PYTHONPATH=../first-release/src:../first-release python -P tools/make_format_1_rooms.py OUT

Each room is played at random from a seed, and stopped at the first moment that fits its name.
"""

import argparse
import gzip
import json
import random
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import msgspec
from sideline.rooms.intake import digest
from tests.rooms.snap.test_anything_goes import SOURCES, Chaos

from sideline.core import SidelineError
from sideline.rooms import commands, entries
from tests.support.playing import BY_TIMER, pick_move
from tests.support.rooms import Bench

Moments = Iterator[Bench]
Fits = Callable[[Any], object]


def admit(bench: Bench) -> int:
    device = bench.room.roster.last_id + 1
    bench.enter(entries.Admit(digest(f"token-{device}")))
    return device


def mingle(bench: Bench, chance: random.Random) -> None:
    """Somebody comes, goes, or asks something of the room."""
    roster = bench.room.roster
    device, host = chance.choice(list(roster.devices)), roster.host.id
    member = chance.choice([one for one in roster.members.values() if one.device.id > 4] or [None])
    number, seat = member.id if member else 0, chance.randrange(3)
    event, sender = chance.choice(
        [
            (entries.Seen(away=[device]), None),
            (entries.Seen(here=list(roster.devices)), None),
            (entries.RollCall(), None),
            (commands.Join(f"Player {roster.last_id}"), None),
            (commands.Rename(number, f"Fan {roster.last_id}"), host),
            (commands.Sit(number, chance.choice([seat, "new", None])), device),
            (commands.Sit(number, seat, chance.choice(["offense", "defense", None])), host),
            (commands.TakeOver(number), device),
            (commands.Answer(max(roster.requests, default=0), chance.random() < 0.7), host),
            (commands.NameSeat(seat, "Blue"), host),
            (commands.SetReferee(number), host),
            (commands.SwapSeats(0, 1), host),
            (commands.MakeTeams(2), host),
            (commands.AddBot("rookie", chance.choice([seat, None])), host),
            (commands.RemoveBot(seat), host),
            (commands.Remove(number), host),
        ]
    )
    with suppress(SidelineError):
        bench.enter(event, admit(bench) if isinstance(event, commands.Join) else sender)


def anything_goes(source: str, seed: int) -> Moments:
    chaos = Chaos(source, seed)
    for _ in range(300):
        if chaos.chance.random() < 0.08:
            mingle(chaos.couch, chaos.chance)
        with suppress(SidelineError):
            chaos.step()
        yield chaos.couch


def played(game: str, people: int, bots: int, seed: int, **options: Any) -> Moments:
    bench, chance = Bench(game, seed, **options), random.Random(seed)
    devices = [bench.join(f"Player {n + 1}", None if n else bench.host) for n in range(people)]
    if people > 4:
        bench.enter(commands.MakeTeams(2), bench.host)
        bench.enter(commands.Sit(bench.member("Player 3"), 0, "defense"), bench.host)
    for _ in range(bots):
        bench.enter(commands.AddBot("rookie"), bench.host)
    for _ in range(900):
        if bench.table.phase != "playing":
            bench.start()
        device, roll = chance.choice(devices), chance.random()
        if roll < 0.03:
            away = [] if device == bench.host else [device]
            bench.enter(entries.Seen(here=[d for d in devices if d not in away], away=away))
        elif roll < 0.3:
            bench.wait(chance.choice([0.5, 3, 7]))
        elif roll < 0.4 and game == "quick-count":
            with suppress(SidelineError):
                bench.act(device, {"type": "arm", "score": True, "long": roll < 0.35})
        elif move := pick_move(msgspec.to_builtins(bench.view(device)), chance):
            bench.act(device, move)
        yield bench


def kinds() -> dict[str, tuple[Callable[[int], Moments], Fits]]:
    """Each room's way of being played, and what its host must be seeing when it is stopped."""

    def snap(source: str) -> Callable[[int], Moments]:
        return lambda seed: anything_goes(source, seed)

    def family(people: int, **rules: Any) -> Callable[[int], Moments]:
        return lambda seed: played("snap-decisions", people, 1, seed, **BY_TIMER, rules=rules)

    def quick(people: int, bots: int, **options: Any) -> Callable[[int], Moments]:
        return lambda seed: played("quick-count", people, bots, seed, **options)

    def mended(view: Any) -> bool:
        recent = view.football.recent if view.football and not view.game.public.outcome else ()
        corrected = any(play.corrected for play in recent)
        return view.number > 1 and corrected and bool(view.football.waiting)

    timers = {"turn_seconds": 5, "beat_seconds": 3}
    return {
        **{source: (snap(source), mended) for source in SOURCES},
        "feed-offer": (snap("live"), lambda v: v.football and v.football.offers),
        "lobby": (snap("taps"), lambda v: v.tally and not v.game),
        "between-games": (
            snap("taps"),
            lambda v: v.number > 1 and v.game and v.game.public.outcome,
        ),
        "teams": (
            family(5, hidden_predictions=True),
            lambda v: v.number > 1 and v.football.waiting,
        ),
        "mid-chain": (family(3), lambda v: len(v.game.public.chain) > 1),
        "sudden-death": (family(3, pile_size=5), lambda v: v.game.public.offense.sudden_death),
        "overtime": (family(2, pile_size=3), lambda v: v.game.public.overtime_snaps_left == 2),
        "last-call": (family(2, last_call=True), lambda v: v.game.public.stage == "last_call"),
        "quick-two": (quick(2, 0, **timers), lambda v: v.pace.game > 1 and v.pace.beat),
        "quick-solo": (quick(1, 1), lambda v: v.scene.quarter > 1 and v.hand.armed.score),
        "quick-four": (
            quick(3, 1, rules={"pick_it_up": True}, **timers),
            lambda v: v.scene.quarter > 2 and len(v.pace.bot_seats) > 1,
        ),
        "quick-own-deck": (quick(2, 0, deck="[run]\n25 = 20"), lambda v: sum(v.wins) > 1),
    }


def saved(bench: Bench) -> dict[str, Any]:
    """The log, what each device was shown, and the records of the finished games."""
    records = []
    with suppress(SidelineError):
        for number in count(1):
            records.append(json.loads(bench.table.record(number).to_json()))
    devices = bench.room.roster.devices
    return {
        "entries": [entry.decode() for entry in bench.log],
        "shown": {f"token-{device}": json.loads(bench.state(device)) for device in devices},
        "records": records,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    given, rooms = parser.parse_args(), {}
    Bench.device = admit
    for name, (moments, fits) in kinds().items():
        benches = (bench for seed in count(given.seed) for bench in moments(seed))
        rooms[name] = saved(next(bench for bench in benches if fits(bench.view(bench.host))))
        print(name, len(rooms[name]["entries"]), "entries")
    given.out.write_bytes(gzip.compress(json.dumps(rooms).encode(), mtime=0))


if __name__ == "__main__":
    main()
