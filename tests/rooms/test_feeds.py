import asyncio

import pytest

from sideline.core.settings import Settings
from sideline.football.feed import LiveGame
from sideline.rooms.runtime.feeds import Feeds
from sideline.rooms.snap_decisions.feed.live import EspnFeed
from tests.support.espn import EVENT, StandIn

pytestmark = pytest.mark.anyio
GAME = EspnFeed(LiveGame("nfl", EVENT))


async def test_rooms_that_follow_one_game_share_each_request_however_they_come_and_go():
    with StandIn() as stand_in:
        feeds, heard = Feeds(Settings(espn_url=stand_in.url, poll_seconds=600)), asyncio.Queue()
        stops = [feeds.follow(GAME, heard.put_nowait) for _ in range(3)]
        reports = [await heard.get() for _ in stops]
        for stop in stops:
            stop()
        feeds.follow(GAME, heard.put_nowait)
        reports.append(heard.get_nowait())
        await feeds.close()
    assert len(stand_in.requests) == 1
    assert all(report is reports[0] for report in reports)


async def test_polling_ends_when_no_room_follows_and_starts_again_for_the_next():
    with StandIn() as stand_in:
        feeds, heard = Feeds(Settings(espn_url=stand_in.url, poll_seconds=0.01)), asyncio.Queue()
        others = asyncio.all_tasks()
        stop = feeds.follow(GAME, heard.put_nowait)
        (poller,) = asyncio.all_tasks() - others
        await heard.get()
        stop()
        await poller
        stand_in.telling.tell(3)
        feeds.follow(GAME, heard.put_nowait)
        while not (report := await heard.get()).plays:
            pass
        await feeds.close()
    assert len(report.plays) == 3
