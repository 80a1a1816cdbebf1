"""A pure room with a clock that the test moves, and no server."""

import asyncio
from unittest.mock import patch

import msgspec

from sideline.core.records import Record
from sideline.core.settings import Settings
from sideline.rooms import commands, deciding, happenings
from sideline.rooms.log import decode_checkpoint
from sideline.rooms.room import Room
from sideline.rooms.runtime import audience, loading
from sideline.rooms.runtime.writing import Writing
from sideline.rooms.table import Now


class Bench:
    def __init__(self, game="snap-decisions", seed=1, **options):
        self.room = Room("TEST")
        self.log = []
        self.files = {}
        self.now = 0
        self.epoch = 0
        """The Unix time, in milliseconds, at which the room's clock read nothing."""
        self.seed = seed
        self.settings = Settings(max_room_bytes=2**40)
        self.enter(happenings.Open(game))
        self.host = self.device()
        if options:
            self.configure(**options)

    @property
    def table(self):
        return self.room.table

    @property
    def moment(self):
        return Now(self.now, self.epoch + self.now)

    @property
    def deadline(self):
        return self.table.deadline(self.moment)

    def enter(self, event, device=None, **more):
        writing = Writing(self.room, self.settings, lambda: self.moment)
        self.seed += isinstance(event, commands.Start | happenings.Tick) and (
            self.table.phase != "playing"
        )
        with patch.object(deciding, "fresh_seed", lambda: self.seed):
            writing.enter(event, device, **more)
        batch = writing.batch()
        self.log += batch.entries
        self.files |= batch.files

    def device(self):
        self.enter(happenings.Admit(f"device {len(self.log)}"))
        return max(self.room.roster.devices)

    def join(self, name, device=None, **more):
        """A person on a new device, or on the one given. Returns the device."""
        device = device or self.device()
        self.enter(commands.Join(name, **more), device)
        return device

    def member(self, name):
        return next(one.id for one in self.room.roster.members.values() if one.name == name)

    def configure(self, **changes):
        options = deciding.options_with(self.room, self.host, msgspec.to_builtins(changes))
        fetched = asyncio.run(self.table.fetch(options, Settings.load()))
        self.enter(commands.Configure(changes), self.host, fetched=fetched)

    def start(self):
        self.enter(commands.Start(), self.host)

    def record(self, number=None):
        _, game = self.table.finished_game(self.room.actor(self.host, None), number)
        return Record.from_json(self.files[game.record])

    def ask(self, device, question, number=None):
        job = self.table.ask(self.room.actor(device, None), question, number)
        return job.run(Record.from_json(self.files[job.record])) if job.record else job.run()

    def act(self, device, move, member=None):
        self.enter(commands.Act(msgspec.to_builtins(move), member), device)

    def view(self, device, member=None):
        return self.table.view(self.room.actor(device, member))

    def state(self, device):
        """The bytes that a device would be sent."""
        return msgspec.json.encode(audience.state(self.room, device, 0))

    def wait(self, seconds):
        """Let time pass, with every countdown and bot move that falls in it."""
        end = self.now + round(seconds * 1000)
        most = 500 + round(10 * seconds)
        assert not all(self.step(end) for _ in range(most)), "the room never comes to rest"
        self.now = end

    def step(self, end=float("inf")):
        """Go to the next countdown's end or bot move, if there is one by `end`."""
        deadline, bot = self.deadline, self.table.next_bot
        if bot and bot[0] <= end and (deadline is None or bot[0] <= deadline):
            self.now = max(self.now, bot[0])
            self.enter(happenings.BotMove(bot[1], self.table.bot_job(bot[1]).run()))
        elif deadline is not None and deadline <= end:
            self.now = max(self.now, deadline)
            self.enter(happenings.Tick())
        else:
            return False
        return True

    def reloaded(self, *, from_checkpoint=False):
        room = Room("TEST")
        if from_checkpoint:
            checkpoint = decode_checkpoint(self.room.checkpoint())
            list(loading.restore(room, checkpoint, self.room.length))
        else:
            list(loading.replay(room, self.log))
        if digest := room.table.missing_file:
            room.table.supply(room.files.unsaved(digest) or self.files[digest])
        return room
