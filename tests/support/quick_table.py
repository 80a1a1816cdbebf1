"""A Quick Count table with a clock, and no room or server around it."""

import asyncio
import copy

import msgspec

from sideline.core.days import game_day
from sideline.core.records import Record
from sideline.core.settings import Settings
from sideline.quick_count.bots import Rookie
from sideline.quick_count.cards import PENALTY
from sideline.rooms.log import Files
from sideline.rooms.quick_count import Choose, Options, QuickTable
from sideline.rooms.table import Actor, Company, Now, Seat

NAMES = ("Mom", "Grandpa", "Dad", "Grandma")
PERSON = None


def seats_of(*players):
    """Each of `players` is a bot's name, or `PERSON`."""
    return tuple(
        Seat(id=place + 10, name=NAMES[place], members=() if bot else (place,), bot=bot)
        for place, bot in enumerate(players)
    )


class Sitting:
    def __init__(self, *seated, seed=1, **options):
        self.table = QuickTable(Files())
        self.now = 0
        self.seats = seats_of(*seated)
        self.table.meet(Company(self.seats))
        self.decide(self.table.open)
        self.configure(**options)
        self.start(seed)

    def decide(self, method, *arguments):
        method(*arguments, Now(self.now, self.now))
        self.table.refresh(self.now, game_day(0))

    def start(self, seed):
        self.decide(self.table.start, seed)

    def configure(self, **changes):
        options = msgspec.convert(msgspec.to_builtins(self.table.options) | changes, Options)
        fetched = asyncio.run(self.table.fetch(options, Settings()))
        self.decide(self.table.configure, options, fetched)

    def record(self, number=None):
        _, game = self.table.finished_game(Actor(), number)
        return Record.from_json(self.table.files.unsaved(game.record))

    def ask(self, actor, question, number=None):
        job = self.table.ask(actor, question, number)
        files = self.table.files
        return job.run(Record.from_json(files.unsaved(job.record))) if job.record else job.run()

    @property
    def game(self):
        return self.table.state.game

    @property
    def deadline(self):
        return self.table.deadline(Now(self.now, self.now))

    def actor(self, seat):
        return Actor(member=seat, seat=seat)

    def view(self, seat=None):
        return self.table.view(self.actor(seat))

    def sent_to(self, seat):
        return msgspec.json.encode(self.view(seat))

    def act(self, seat, move):
        self.decide(self.table.act, self.actor(seat), move)

    def choose(self, seat, action):
        self.act(seat, Choose(self.view().pace.step, action))

    def holds_the_card(self, seat):
        return PENALTY in self.game.view(seat).hand

    def change_seat(self, place, **changes):
        seats = list(self.seats)
        seats[place] = msgspec.structs.replace(seats[place], **changes)
        self.seats = tuple(seats)
        self.table.meet(Company(self.seats))
        self.decide(self.table.notice_company)

    def move_bot(self):
        when, seat = self.table.next_bot
        self.now = max(self.now, when)
        move = self.table.bot_job(seat).run()
        self.decide(self.table.act, Actor(seat=seat), move)
        return move

    def tick(self):
        self.now = self.deadline
        self.decide(self.table.tick)

    def intended(self):
        """What the seat to act would do next, if it played like a rookie."""
        seat = self.game.to_act[0]
        return seat, Rookie().choose(self.game.view(seat))

    def advance(self):
        """One move or one tick. People play like rookies, but never answer a timed beat."""
        seat = self.game.to_act[0]
        beat = self.view().pace.beat
        if self.table.next_bot and (self.table.options.turn_seconds is None or beat is None):
            self.move_bot()
        elif self.deadline is not None:
            self.tick()
        else:
            seat = next(s for s in self.game.to_act if self.seats[s].members)
            self.choose(seat, Rookie().choose(self.game.view(seat)))

    def states(self):
        """Yield before every step to the end of the game."""
        while self.table.phase == "playing":
            yield self
            self.advance()

    def finish(self):
        for _ in self.states():
            pass
        return self

    def redealt(self, seat, seed):
        twin = copy.copy(self)
        twin.table = copy.deepcopy(self.table)
        twin.table.state.game = self.game.redeal(seat, seed)
        twin.table.refresh(self.now, game_day(0))
        return twin


def find(wanted, *players, **options):
    """The first moment, in seeded games, at which `wanted(sitting)` holds."""
    for seed in range(200):
        for sitting in Sitting(*players, seed=seed, **options).states():
            if wanted(sitting):
                return sitting
    raise AssertionError("No game came to that.")
