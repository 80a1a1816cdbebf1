"""A stand-in for ESPN on loopback. It tells a game row by row, with a live feed's faults."""

import json
import random
import threading
from bisect import bisect_right
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

from sideline.football.sources import archive
from sideline.football.sources.espn import read_summary
from tests.support.espn_rows import EVENT, header, rows_of, snap_times, summary, with_wallclocks
from tests.support.playing import SUPER_BOWL

ROW_FAULTS = ("repeated", "reordered", "edited", "withdrawn", "new_id", "late", "dropped_out")
REPLY_FAULTS = ("429", "500", "html", "truncated", "hang", "cut_off")
FAULT_LASTS = 3
"""How many more rows are told before a row's fault is put right."""


class Telling:
    """A game as the feed has it so far. `faults` gives a fault for a row's place.

    Given `kickoff`, in UTC seconds, each row has a `wallclock`, and `snap_times` lists them.
    """

    def __init__(self, game=SUPER_BOWL, faults=None, *, kickoff=None, least_gap=20):
        self.listing = archive.load(game).listing
        self.rows = rows_of(game)
        self.snap_times = []
        if kickoff is not None:
            self.snap_times = snap_times(self.rows, kickoff, least_gap)
            self.rows = with_wallclocks(self.rows, self.snap_times)
        self.faults = faults or {}
        self.told = 0

    @classmethod
    def faulty(cls, seed, game=SUPER_BOWL, **timing):
        """Every kind of fault, again and again, sometimes two at once."""
        chance, telling = random.Random(seed), cls(game, **timing)
        places = [
            place
            for place, row in enumerate(telling.rows[: -2 * FAULT_LASTS])
            if row["start"]["down"] and not row["scoringPlay"]
        ]
        kinds = ROW_FAULTS * 3
        telling.faults = dict(zip(chance.sample(places, len(kinds)), kinds, strict=True))
        return telling

    @property
    def status(self):
        if self.told in (0, len(self.rows)):
            return "final" if self.told else "pregame"
        periods = [row["period"]["number"] for row in self.rows[self.told - 1 : self.told + 1]]
        return "halftime" if periods == [2, 3] else "playing"

    def tell(self, rows=1):
        self.told = min(self.told + rows, len(self.rows))

    def tell_until(self, time):
        """Every row snapped by that time."""
        self.told = bisect_right(self.snap_times, time)

    def json(self):
        rows = list(self.rows[: self.told])
        for place in sorted(self.faults, reverse=True):
            if 0 <= (age := self.told - 1 - place) < FAULT_LASTS:
                rows[place : place + 2] = _spoil(self.faults[place], age, *rows[place : place + 2])
        return self._encode(rows, self.status)

    def finished(self):
        return read_summary(self._encode(self.rows, "final"))

    def _encode(self, rows, status):
        rows = [row | {"sequenceNumber": str(100 * place)} for place, row in enumerate(rows, 1)]
        return json.dumps(summary(self.listing, rows, status)).encode()


def _spoil(fault, age, row, *after):
    other_id = row | {"id": f"{row['id']}9"}
    other_play = "A.Runner left end for 1 yard." if " pass " in row["text"] else _INCOMPLETE
    match fault:
        case "repeated":
            return [row, other_id, *after]
        case "reordered":
            return [*after, row]
        case "edited":
            return [row | {"text": other_play}, *after]
        case "withdrawn":
            start = row["start"] | {"down": 4, "distance": 31}
            return [other_id | {"text": other_play, "start": start}, row, *after]
        case "new_id":
            return [other_id, *after]
        case "late":
            return [*after]
        case "dropped_out":
            return [*after] if age else [row, *after]


_INCOMPLETE = "A.Passer pass incomplete deep left."


class StandIn:
    """`url` is the `espn_url` setting. Its game has the id `EVENT`."""

    def __init__(self, telling=None):
        self.telling = telling or Telling()
        self.requests = []
        self.agents = set()
        self.retry_after = "0"
        self.down = None
        """A fault for every reply."""
        self.coming = deque()
        """A fault, or a body, for each of the next replies."""
        self._asked = threading.Condition()
        self._closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.stand_in = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def wait_for_a_poll(self):
        """Until a reply with the game as it now stands has been read, and the next asked for."""
        wanted = len(self.requests) + 2
        with self._asked:
            assert self._asked.wait_for(lambda: len(self.requests) >= wanted, timeout=60)

    def scoreboard(self):
        listings = archive.listings()
        events = [
            header(listings[0], "final", "900000002"),
            header(listings[1], "pregame", "900000003"),
            header(self.telling.listing, self.telling.status),
        ]
        return json.dumps({"events": events}).encode()

    def answer(self, handler):
        with self._asked:
            self.requests.append(handler.path)
            self.agents.add(handler.headers["User-Agent"])
            self._asked.notify_all()
        fault = self.coming.popleft() if self.coming else self.down
        address, status, headers = urlsplit(handler.path), 200, {}
        if address.path.endswith("/scoreboard"):
            body = self.scoreboard()
        elif parse_qs(address.query) == {"event": [EVENT]}:
            body = self.telling.json()
        else:
            status, body = 404, b"{}"
        match fault:
            case bytes():
                status, body = 200, fault
            case "429" | "500":
                status, body, headers = int(fault), b"", {"Retry-After": self.retry_after}
            case "html":
                body = b"<!doctype html><title>Access denied</title>"
            case "truncated":
                body = body[: len(body) // 2]
            case "hang":
                handler.rfile.read(1)  # Until the client gives up.
                return
        handler.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            handler.send_header(name, str(value))
        handler.end_headers()
        if fault == "trickle":
            while not self._closing.wait(0.02):
                handler.wfile.write(b" ")
        else:
            handler.wfile.write(body[:100] if fault == "cut_off" else body)


class _Handler(BaseHTTPRequestHandler):
    timeout = 60

    def do_GET(self):
        try:
            self.server.stand_in.answer(self)
        except OSError:
            self.close_connection = True

    def log_message(self, *_):
        pass
