"""Setting a scene quickly, over HTTP, for a browser to look at."""

import json
import time
import uuid

from sideline.football.ruling import rule
from sideline.football.sources import archive
from tests.support.client import call
from tests.support.playing import SUPER_BOWL

REPLAY = {"source": {"type": "replay", "game": SUPER_BOWL}, "reveal_seconds": 60}
# No kick comes by itself from here.
MID_DRIVE = REPLAY | {"source": REPLAY["source"] | {"start": {"period": 2, "clock": 780}}}


def deck(copies=20, **effects):
    """A deck file with few kinds of card, so that a test soon draws the one that it needs."""
    return "\n".join(
        f'[[card]]\nname = "{name.replace("_", " ")}"\ncopies = {copies}\n{effect}'
        for name, effect in effects.items()
    )


STEAL = 'effect = "steal"\nwhat = "offense"'
CANCEL = 'effect = "cancel"'


def rulings(game=SUPER_BOWL):
    """How each snap of an archived game is ruled, in order."""
    return [rule(play) for play in archive.load(game).plays if play.takes_lock]


class Hand:
    """A device with no screen, until `open` gives it one."""

    def __init__(self, server, code, token):
        self.server, self.code, self.token = server, code, token

    @classmethod
    def host(cls, server, name="Mom", **options):
        wanted = {"game": "snap-decisions", "name": name, "options": options}
        return cls(server, **_ask(server, "POST", "/api/rooms", json=wanted))

    @classmethod
    def of(cls, server, page):
        """The device that a page is."""
        kept = json.loads(page.evaluate("localStorage.getItem('sideline.passes')"))[0]
        return cls(server, kept["code"], kept["token"])

    def invite(self, name, **fields):
        guest = Hand(self.server, **self._ask("POST", "devices"))
        guest.do("join", name=name, **fields)
        return guest

    def open(self, device, **options):
        """Show this device on `screens.phone` or the like."""
        kept = json.dumps([{"code": self.code, "token": self.token, "board": False}])
        stored = {
            "origin": self.server.url,
            "localStorage": [{"name": "sideline.passes", "value": kept}],
        }
        return device(f"/{self.code}", storage_state={"origins": [stored]}, **options)

    @property
    def state(self):
        return self._ask("GET", "state")

    @property
    def view(self):
        return self.state["views"][0]["view"]

    def do(self, type, **fields):
        command = {"type": type, **fields}
        self._ask("POST", "commands", json={"id": uuid.uuid4().hex, "command": command})

    def act(self, type, **fields):
        self.do("act", move={"type": type, **fields})

    def choose(self, type, **fields):
        self.act("choose", snap=self.view["football"]["snap"], action={"type": type, **fields})

    def predict(self, *calls):
        view = self.view
        for action in view["game"]["legal"]:
            if action["type"] == "predict" and action["call"] in calls:
                self.act("choose", snap=view["football"]["snap"], action=action)

    def control(self, name):
        self.do("act", move=self.view["controls"][name])

    def run_play(self):
        """Snap, and show the result."""
        self.control("snap")
        while "show" in self.view["controls"]:
            self.control("show")

    def _ask(self, method, path, **options):
        path = f"/api/rooms/{self.code}/{path}"
        return _ask(self.server, method, path, token=self.token, **options)


def _ask(server, method, path, **options):
    # A fast machine sets a scene faster than a device may send.
    for _ in range(20):
        answer = call(server, method, path, **options)
        if answer.status_code != 429:
            break
        time.sleep(0.25)
    assert answer.is_success, answer.text
    return answer.json()
