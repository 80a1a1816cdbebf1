"""Mom, who hosts, and Grandpa at a Snap Decisions table."""

import msgspec
from msgspec.structs import replace

from sideline.football.broadcast import Broadcast
from sideline.football.feed import FeedError
from sideline.football.play import Foul, Play, Situation
from sideline.football.sources import archive
from sideline.rooms import commands, happenings
from sideline.rooms.snap_decisions import moves
from sideline.rooms.snap_decisions.feed.fetching import Fetched
from sideline.rooms.snap_decisions.options import GameClock
from sideline.rooms.snap_decisions.verdict import Verdict
from sideline.snap_decisions import Predict, SnapDecisions
from tests.support.playing import SUPER_BOWL
from tests.support.rooms import Bench

LISTING = archive.load(SUPER_BOWL).listing
FACTS = {
    "run": {"kind": "run", "yards": 3},
    "loss": {"kind": "run", "yards": -2},
    "incomplete": {"kind": "pass"},
    "catch": {"kind": "pass", "yards": 12, "first_down": True, "complete": True},
    "touchdown": {"kind": "run", "yards": 9, "touchdown": True, "offense_points": 6},
    "holding": {"kind": "run", "yards": -10, "wiped_out": True, "fouls": (Foul(name="holding"),)},
    "reviewed": {"kind": "pass", "reviewed": True},
    "false_start": {"kind": "dead_ball", "yards": -5, "fouls": (Foul(name="false start"),)},
    "punt": {"kind": "punt"},
    "kickoff": {"kind": "kickoff"},
    "extra_point": {"kind": "extra_point", "good": True, "offense_points": 1},
    "two_points": {"kind": "pass", "good": True, "offense_points": 2},
    "unreadable": {"kind": "unreadable", "text": "The ball goes every which way."},
}
_PHASES = {"kickoff": "kickoff", "extra_point": "try", "two_points": "try"}


def plays(names):
    """A first quarter from words such as "kickoff run punt", with a play every 30 seconds."""
    made, score = [], 0
    for place, name in enumerate(names.split()):
        phase = _PHASES.get(name, "scrimmage")
        down = {"down": place % 3 + 1, "distance": 10} if phase == "scrimmage" else {}
        situation = Situation(
            phase=phase,
            offense="NE",
            defense="SEA",
            period=1,
            clock=900 - 30 * place,
            to_goal=80 - place,
            offense_score=score,
            defense_score=0,
            **down,
        )
        made.append(Play(id=str(place), situation=situation, **FACTS[name]))
        score += made[-1].offense_points
    return made


class Couch(Bench):
    """With no source given, the referee is the source."""

    def __init__(self, source=None, broadcast=None, *, bots=(), **options):
        super().__init__(**options)
        self.mom = self.join("Mom", self.host)
        self.grandpa = self.join("Grandpa")
        for bot in bots:
            self.enter(commands.AddBot(bot), self.host)
        if source:
            self.choose(source, broadcast)
        self.start()

    @classmethod
    def replaying(cls, names, **options):
        broadcast = Broadcast(listing=LISTING, plays=tuple(plays(names)))
        return cls({"type": "replay", "game": "written"}, broadcast, **options)

    @classmethod
    def live(cls, first=(), **options):
        couch = cls({"type": "live", "game": "1"}, Broadcast(listing=LISTING, plays=()), **options)
        if first is not None:
            couch.hear(first, "playing" if first else "pregame")
        return couch

    def choose(self, source, broadcast=None):
        if broadcast is None:
            self.configure(source=source)
        else:
            self.enter(
                commands.Configure({"source": source}), self.host, fetched=Fetched(broadcast)
            )

    @property
    def seen(self):
        return self.view(self.mom)

    @property
    def football(self):
        return self.seen.football

    @property
    def controls(self):
        return self.seen.controls

    @property
    def game(self):
        return self.table.state.game

    @property
    def lines(self):
        return [line.text for line in self.seen.lines]

    @property
    def paid(self):
        """Every ruling that the day's games paid predictions on."""
        earlier = range(1, self.seen.number)
        games = [SnapDecisions.replay(self.record(number)) for number in earlier] + [self.game]
        history = [past for game in games for past in game.history]
        return [str(past.ruling) for past in history if past.locked and past.ruling.scored]

    def do(self, move, device=None):
        self.act(device or self.mom, move)

    def predict(self, device, *calls):
        for call in calls:
            self.act(device, moves.Choose(self.football.snap, Predict(call)))

    def snap(self, then=10):
        """Tap Snap, and let some seconds pass. Returns the snap's number."""
        move = self.controls.snap
        self.do(move)
        self.wait(then)
        return move.snap

    def no_snap(self):
        self.do(self.controls.no_snap)
        self.wait(5)

    def rule(self, attempt, ending=None, **more):
        self.do(moves.RuleByHand(self.football.step, Verdict(attempt, ending, **more)))

    def tv_shows(self, period, clock):
        minutes, seconds = map(int, clock.split(":"))
        self.do(moves.TvShows(GameClock(period, 60 * minutes + seconds)))

    def hear(self, report, status="playing", upcoming=None):
        """A report from the feed: a broadcast, its plays, or the words of a failure."""
        if isinstance(report, str):
            report = FeedError(report)
        elif not isinstance(report, Broadcast):
            report = Broadcast(
                listing=LISTING, plays=tuple(report), status=status, upcoming=upcoming
            )
        self.enter(happenings.Report(report))

    def answer_offers(self, accept=True):
        for _ in range(50):
            if not (offers := self.football.offers):
                return
            self.do(moves.AnswerOffer(offers[0].id, accept))
        raise AssertionError(f"the offers never end: {offers}")

    def screens(self, room=None):
        """What each device would be sent of the table."""
        room = room or self.room
        actors = [room.actor(device, None) for device in room.roster.devices]
        return [msgspec.json.encode(room.table.view(actor)) for actor in actors]


def edited(play, name):
    """The same row, telling of another play."""
    return replace(plays(name)[0], id=play.id, situation=play.situation)


def any_table(chance):
    """A bot and some house rules, as a `Couch` takes them."""
    rules = {
        "pile_size": chance.choice([2, 3, 5, 22]),
        "last_call": chance.random() < 0.5,
        "standing_calls": chance.random() < 0.4,
        "length": chance.choice(["piles", "piles", "quarter", "game"]),
        "beginners": chance.choice([[], [0], [2]]),
    }
    return {"bots": [chance.choice(["rookie", "pro", "allpro"])], "rules": rules}
