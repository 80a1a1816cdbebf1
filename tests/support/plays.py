"""The archive's plays as the browser is given them, and one of each kind to look at."""

from functools import cache
from itertools import pairwise

import msgspec

from sideline.football.sources import archive


def fouled(play, name):
    return any(foul.name == name and foul.status == "accepted" for foul in play.fouls)


KINDS = {
    "run": lambda p: p.kind == "run" and p.yards == 12 and p.direction == "left",
    "short pass": lambda p: p.complete and p.depth == "short" and p.yards == 9,
    "deep touchdown": lambda p: p.complete and p.depth == "deep" and p.touchdown and p.yards > 45,
    "incomplete": lambda p: (
        p.kind == "pass" and p.depth == "deep" and not p.complete and not p.turnover
    ),
    "sack": lambda p: p.kind == "sack" and p.yards == -9,
    "scramble": lambda p: p.kind == "scramble" and p.yards > 12 and p.out_of_bounds,
    "interception": lambda p: p.intercepted and (p.return_yards or 0) > 20 and not p.touchdown,
    "fumble returned": lambda p: p.fumble and p.turnover and p.touchdown,
    "interference": lambda p: fouled(p, "defensive pass interference") and p.yards > 20,
    "false start": lambda p: fouled(p, "false start"),
    "punt": lambda p: p.kind == "punt" and (p.return_yards or 0) > 15,
    "blocked punt": lambda p: p.kind == "punt" and p.blocked,
    "kickoff": lambda p: p.kind == "kickoff" and (p.return_yards or 0) > 25,
    "field goal": lambda p: p.kind == "field_goal" and p.good and p.kick_yards > 40,
    "extra point": lambda p: p.kind == "extra_point" and p.good,
    "safety": lambda p: p.safety and p.kind == "sack",
}


def with_next(game):
    """Each play of a game, with the situation that followed it."""
    plays = archive.load(game).plays
    return [(play, after and after.situation) for play, after in pairwise([*plays, None])]


@cache
def examples():
    """The newest play of each kind, as JSON."""
    found = {}
    for listing in reversed(archive.listings()):
        for play, after in with_next(listing.game):
            for kind in [kind for kind in KINDS if kind not in found and KINDS[kind](play)]:
                if play.fouls and kind not in ("interference", "false start"):
                    continue
                found[kind] = {"play": play, "next": after, "teams": listing}
        if len(found) == len(KINDS):
            break
    return msgspec.to_builtins({kind: found[kind] for kind in KINDS})
