"""Every archived play, moved by the browser's own code and held to its facts."""

from collections import defaultdict

import msgspec
import pytest

from sideline.football.sources import archive
from tests.browser.screens import Screens
from tests.support.plays import with_next
from tests.support.server import SeededServer

WATCH = """async (text) => {
  const { ballAt, beforeTheSnap, movement, playersAt } =
    await import("/static/football/play/movement.js");
  const sideOf = (players, role) => players.find((player) => player.role === role)?.side ?? null;
  const opening = (moved) => JSON.stringify([playersAt(moved, 0), ballAt(moved, 0)]);
  return JSON.stringify(JSON.parse(text).map(([play, next]) => {
    const moved = movement(play, next);
    const players = playersAt(moved, moved.whistle);
    const ball = ballAt(moved, moved.whistle + 1e-6);
    const steps = Object.values(moved.tracks).flatMap((track) => track.slice(1).map(
      ([time, x, y], n) => Math.hypot(x - track[n][1], y - track[n][2]) / (time - track[n][0])));
    return {
      sides: ["offense", "defense"].map((side) => players.filter((p) => p.side === side).length),
      flights: moved.flights.map(({ how, to, taker }) => [how, ...to, sideOf(players, taker)]),
      whistle: ball.spot,
      holder: sideOf(players, ball.holder),
      placed: ballAt(moved, moved.seconds).spot[0],
      flag: Boolean(moved.flag),
      fastest: Math.max(0, ...steps),
      opens_as_lined_up: opening(moved) === opening(beforeTheSnap(play.situation ?? {})),
    };
  }));
}"""


class Seen(msgspec.Struct):
    sides: tuple[int, int]
    flights: list[tuple[str, float, float, str | None]]
    whistle: tuple[float, float]
    holder: str | None
    placed: float
    flag: bool
    fastest: float
    opens_as_lined_up: bool


@pytest.fixture(scope="module")
def watch(browser, tmp_path_factory):
    with SeededServer(tmp_path_factory.mktemp("movement")) as server:
        page = Screens(browser, server.url).phone("/learn")
        yield lambda plays: msgspec.json.decode(
            page.evaluate(WATCH, msgspec.json.encode(plays).decode()), type=list[Seen]
        )


def near(yard, true):
    # A ball at the goal line that has not scored is drawn half a yard short of it.
    return abs(yard - true) < 0.75


def how_the_ball_moved(play, seen, line):
    hows = [how for how, *_ in seen.flights]
    yield "thrown as ruled", ("pass" in hows) == (play.kind in ("pass", "shovel", "spike"))
    kicked = play.kind in ("punt", "kickoff", "field_goal", "extra_point")
    yield "kicked as ruled", ("kick" in hows) == kicked
    yield "snapped", ("snap" in hows) == (play.kind not in ("kickoff", "dead_ball"))
    if play.kind in ("scramble", "sack", "kneel"):
        yield "kept by the quarterback", "handoff" not in hows
    if play.kind == "pass":
        ((_, yard, right, taker),) = [flight for flight in seen.flights if flight[0] == "pass"]
        catcher = "defense" if play.intercepted else "offense" if play.complete else None
        yield "caught by the right team", taker == catcher
        if play.direction:
            way = "left" if right < -6 else "right" if right > 6 else "middle"
            yield "thrown to the right side", way == play.direction
        if play.depth and not play.intercepted and not play.fouls and line < 80:
            deep = play.depth == "deep" and (not play.complete or play.gain > 16)
            yield "thrown to the right depth", (yard - line >= 15.9) == deep
    if play.kind == "run" and play.direction in ("left", "right") and not play.fumble:
        yield "run to the right side", (seen.whistle[1] > 0) == (play.direction == "right")
    if play.turnover and not play.intercepted:
        yield "fumbled", "loose" in hows
    if play.kind in ("field_goal", "extra_point") and not play.blocked:
        ((_, yard, right, _),) = [flight for flight in seen.flights if flight[0] == "kick"]
        through = yard > 110 and abs(right) < 3.1
        yield "between the posts if good", through == (play.good or play.nullified_score)


def where_it_ended(play, after, seen, line):
    before, yard = play.situation, seen.whistle[0]
    if play.touchdown:
        scorer = "offense" if play.offense_points else "defense"
        yield "the scorer has it", seen.holder == scorer
        yield "in the end zone", yard >= 100 if scorer == "offense" else yard <= 0
    elif play.safety:
        yield "a safety ends in an end zone", play.fouls or not 0 < yard < 100
    elif play.touchback and not play.wiped_out:
        yield "a touchback ends in the end zone", yard >= 100
    elif before.phase == "try":
        if play.kind in ("run", "scramble") or play.complete:
            yield "a try is in if good", (yard >= 100) == (play.good or play.nullified_score)
    else:
        yield from where_it_was_left(play, after, seen, line)


def where_it_was_left(play, after, seen, line):
    enforced = play.wiped_out or any(foul.status == "accepted" for foul in play.fouls)
    kicked = play.kind in ("punt", "kickoff", "field_goal") and not play.wiped_out
    if not (play.turnover or kicked):
        incomplete = play.kind in ("pass", "spike") and not play.complete
        if enforced or not incomplete:
            yield "left after the play's yards", near(seen.placed, line + play.yards)
        yield "still the offense's", play.wiped_out or seen.holder != "defense"
    elif after and after.phase == "scrimmage" and half(after) == half(play.situation):
        kept = after.offense == play.situation.offense
        if play.kind != "field_goal" or play.blocked:
            spot = 100 - after.to_goal if kept else after.to_goal
            yield "left where the next snap is", near(seen.placed, spot)
        if seen.holder and not play.blocked:
            yield "with the team that snaps next", (seen.holder == "offense") == kept


def half(situation):
    return (situation.period + 1) // 2


def faults_of(play, after, seen):
    line = 100 - (play.situation.to_goal or 2)
    checks = [
        ("eleven a side", seen.sides == (11, 11)),
        ("opens as lined up", seen.opens_as_lined_up),
        ("a flag for a foul", seen.flag == bool(play.fouls)),
        ("nobody jumps across the field", seen.fastest < 20),
        *how_the_ball_moved(play, seen, line),
        *where_it_ended(play, after, seen, line),
    ]
    return [name for name, holds in checks if not holds]


def test_every_archived_play_moves_as_its_facts_say(watch):
    faults, watched = defaultdict(list), 0
    for listing in archive.listings():
        plays = with_next(listing.game)
        for (play, after), seen in zip(plays, watch(plays), strict=True):
            watched += 1
            for name in faults_of(play, after, seen):
                faults[name].append((play, after, seen))
    assert watched > 10_000
    assert not faults, "\n".join(f"{name}: {len(all)}, {all[0]}" for name, all in faults.items())
