"""How long a league with 2,000 finished games takes to send its standings."""

import asyncio
import json
import random
import time
from statistics import median
from tempfile import TemporaryDirectory

import httpx
import msgspec

from sideline.core.settings import Settings
from sideline.core.tokens import digest
from sideline.leagues.keeper import Keeper
from sideline.leagues.league import League, Meeting
from sideline.leagues.results import CalledResult, Calls, Side
from sideline.learn.tendencies import DOWNS
from sideline.store import StoredResult, open_store
from tests.support.server import Server

DAYS, GAMES_A_DAY, PLAYERS, SIDES = 250, 8, 8, 4
TOKEN = "benchmark"


def fill(league: League) -> dict[str, StoredResult]:
    chance, results = random.Random(1), {}
    players = [
        league.player_called(f"Player {n}", Settings(), vouched=True) for n in range(PLAYERS)
    ]
    league.give_key(digest(TOKEN), players[0])
    calls = (tuple(Calls(kind, 4, 2, 3) for kind in DOWNS),) * SIDES
    for day in range(DAYS):
        meeting = league.meetings[f"{day:08}"] = Meeting("AAAA", 0, dict(enumerate(players)))
        for number in range(1, GAMES_A_DAY + 1):
            scores = sorted((chance.randrange(30) for _ in range(SIDES)), reverse=True)
            sides = tuple(
                Side(f"Player {member}", (member,), score, score == scores[0])
                for member, score in zip(chance.sample(range(PLAYERS), SIDES), scores, strict=True)
            )
            wall = (1_600_000_000 + day * 7 * 86400 + number * 600) * 1000
            result = CalledResult("snap-decisions", f"{day:08}", number, wall, sides, calls)
            meeting.games[result.key] = "0" * 12
            results[result.key] = StoredResult(msgspec.json.encode(result), chance.randbytes(8000))
    return results


async def found(settings: Settings) -> str:
    store = await open_store(settings)
    keeper = Keeper(store, settings)
    league = await keeper.found("Sundays")
    await keeper.change(league.id, fill, lambda results: results)
    await store.close()
    return league.id


def main() -> None:
    with TemporaryDirectory() as folder:
        league = asyncio.run(found(Settings(data=f"{folder}/data")))
        times = []
        with Server(folder) as server, httpx.Client(trust_env=False) as client:
            for _ in range(30):
                began = time.perf_counter()
                answer = client.get(
                    f"{server.url}/api/leagues/{league}",
                    headers={"Authorization": f"Bearer {TOKEN}"},
                )
                times.append(1000 * (time.perf_counter() - began))
                time.sleep(0.06)
    rows = answer.json()["standings"]["snap-decisions"]
    games = sum(row["games"] for row in rows) // SIDES
    print(
        json.dumps(
            {"games": games, "median_ms": round(median(times), 1), "most_ms": round(max(times), 1)}
        )
    )


if __name__ == "__main__":
    main()
