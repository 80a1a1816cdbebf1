"""A made-up game in nflverse's columns, and a loopback stand-in for nflverse's downloads."""

import csv
import io
import threading
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import polars as pl

# Play id, down, distance, yards to the goal, text.
DRIVE = [
    (1, None, 0, 35, "K.Boot kicks 65 yards from CHI 35 to end zone, Touchback."),
    (2, 1, 10, 75, "(15:00) A.Back left end to GB 29 for 4 yards (D.End)."),
    (3, 2, 6, 71, "PENALTY on GB-O.Line, False Start, 5 yards, enforced at GB 29 - No Play."),
    (4, 2, 11, 76, "(14:00) (Shotgun) Q.Arm pass short left to W.Hands to GB 40 for 16 yards."),
    (5, 1, 10, 60, "(13:20) Q.Arm sacked at GB 33 for -7 yards (D.End)."),
    (6, 2, 17, 67, "(12:40) (Shotgun) Q.Arm pass incomplete deep right to W.Hands."),
    (7, 3, 17, 67, "(12:35) (Shotgun) Q.Arm scrambles up the middle to GB 38 for 5 yards."),
    (8, 4, 12, 62, "(11:50) P.Leg punts 42 yards to CHI 20, Center-L.Snap, fair catch by R.Man."),
]  # fmt: skip


def rows(season=2021, week=1, **changes):
    return [
        {
            "game_id": f"{season}_{week:02}_GB_CHI",
            "play_id": play_id,
            "game_date": f"{season}-09-{10 + week}",
            "away_team": "GB",
            "home_team": "CHI",
            "posteam": "GB",
            "qtr": 1,
            "down": down,
            "ydstogo": distance,
            "yardline_100": to_goal,
            "posteam_score": 0,
            "defteam_score": 0,
            "away_score": 38,
            "home_score": 37,
            "desc": text,
        }
        | changes
        for play_id, down, distance, to_goal, text in DRIVE
    ]


def timed_twin(game, kickoff):
    """An archived game as its season's file has it: the same ids, and a snap every minute."""
    listing = game.listing
    return [
        {
            "game_id": f"{listing.season}_21_{listing.away.code}_{listing.home.code}",
            "play_id": int(play.id),
            "game_date": listing.date,
            "away_team": listing.away.code,
            "home_team": listing.home.code,
            "posteam": play.situation.offense,
            "qtr": play.situation.period,
            "down": 1,
            "ydstogo": 10,
            "yardline_100": 20 + place % 60,
            "order_sequence": place,
            "desc": "Q.Arm pass incomplete deep right.",
            "time_of_day": datetime.fromtimestamp(kickoff + 60 * place, UTC).isoformat(),
        }
        for place, play in enumerate(game.plays)
        if play.id.isdecimal()
    ]


def write_csv(path, table):
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(table[0]))
        writer.writeheader()
        writer.writerows(table)
    return path


def parquet(table):
    pl.DataFrame(table, infer_schema_length=None).write_parquet(file := io.BytesIO())
    return file.getvalue()


class Nflverse:
    """Serves `weeks` games of any season behind a redirect, as the real one does.

    `fault` is a status, "html", "cut", "damaged" or "hang". A file stops halfway until `go` is set.
    """

    def __init__(self):
        self.weeks, self.fault, self.asked = 2, None, []
        self.more = []
        """Further rows for every season's file."""
        self.go, self._closing = threading.Event(), threading.Event()
        self.go.set()
        stand_in = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                stand_in._answer(self)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/pbp"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.go.set()
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def _answer(self, request):
        if request.path.startswith("/pbp/"):
            self.asked.append(request.path)
            request.send_response(302)
            request.send_header("Location", request.path.replace("/pbp/", "/files/"))
            return request.end_headers()
        if self.fault == "hang":
            return self._closing.wait()
        season = int(request.path.removesuffix(".parquet")[-4:])
        weeks = [row for week in range(self.weeks) for row in rows(season, week + 1)]
        body = parquet(weeks + self.more)
        body = {"html": b"<html>Sign in</html>", "damaged": body[:-99]}.get(self.fault, body)
        request.send_response(self.fault if isinstance(self.fault, int) else 200)
        request.send_header("Content-Length", str(len(body)))
        request.end_headers()
        try:
            request.wfile.write(body[: len(body) // 2])
            self.go.wait()
            if self.fault != "cut":
                request.wfile.write(body[len(body) // 2 :])
        except ConnectionError:
            pass
        return None
