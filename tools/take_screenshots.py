"""Take the README's two screenshots in Chromium, playing hands-free from a stand-in feed.

Run it from the project's folder: python -m tools.take_screenshots
"""

import time
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tests.browser.backstage import Hand, rulings
from tests.browser.chromium import chromium
from tests.browser.lobby import press
from tests.browser.screens import Screens
from tests.support.espn import EVENT, StandIn, Telling
from tests.support.server import Server

IMAGES = Path(__file__).parents[1] / "docs" / "images"
# Only shown, as a home network's address would be. The server stays on loopback.
SHOWN_ADDRESS = "http://192.168.1.20:8700"
SETTINGS = {"public_url": SHOWN_ADDRESS, "away_seconds": 3600, "offline": False, "time_scale": 0.15}
RECORDING = {"type": "replay", "game": EVENT, "espn": "nfl"}
SNAPS = 15
PHONES = """<body style="margin: 0; padding: 14px; display: flex; gap: 14px; background: #02050d">
<style>img { width: 234px; border: 5px solid #2b3550; border-radius: 20px }</style>"""


def look(page: Any, shown: str) -> bytes:
    page.locator(shown).first.wait_for()
    page.wait_for_load_state("networkidle")
    return page.screenshot()


def await_snap(mom: Hand, snap: int) -> None:
    while mom.view["football"]["snap"] < snap or mom.view["football"]["waiting"]:
        time.sleep(0.02)


def play(mom: Hand, *others: Hand) -> None:
    """Each is right every few snaps, Mom most often."""
    first = mom.view["football"]["snap"]
    for number, ruling in enumerate(rulings()[:SNAPS]):
        for every, hand in enumerate((mom, *others), 2):
            hand.predict(ruling.offense if number % every == 0 else None)
            hand.predict(ruling.defense if number % every == 1 else None)
        await_snap(mom, first + number + 1)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    telling = Telling(kickoff=round(time.time()) - 86400)
    telling.tell(len(telling.rows))
    with (
        TemporaryDirectory() as folder,
        StandIn(telling) as espn,
        Server(folder, espn_url=espn.url, nflverse_url=espn.url, **SETTINGS) as server,
        chromium() as browser,
    ):
        screens = Screens(browser, server.url)
        mom = Hand.host(server, source=RECORDING, pace="auto")
        joining = screens.phone(f"/{mom.code}", device_scale_factor=2)
        joining.get_by_label("Your name").fill("Grandpa")
        phones = [look(joining, ".locker")]
        others = [mom.invite(name) for name in ("Grandpa", "Dad", "The kids")]
        phone = mom.open(screens.phone, device_scale_factor=2)
        phones.append(look(phone, ".matchup"))
        mom.do("configure", options={"rules": {"pile_size": 33}})
        mom.do("start")
        board = screens.open(f"/board/{mom.code}", 1120, 630)
        press(phone, "Tap at the kick")
        play(mom, *others)
        calls = [("pass", "allow"), ("run", "contain"), ("pass", "stop"), ("pass", "contain")]
        for hand, pair in zip((mom, *others), calls, strict=True):
            hand.predict(*pair)
        (IMAGES / "board.png").write_bytes(look(board, ".narration button"))
        phones.append(look(phone, ".narration button"))
        press(phone, "Your action cards")
        phones.append(look(phone, ".spread"))

        page = browser.new_page(viewport={"width": 1046, "height": 454})
        pictures = (f'<img src="data:image/png;base64,{b64encode(p).decode()}">' for p in phones)
        page.set_content(PHONES + "".join(pictures))
        page.screenshot(path=IMAGES / "phones.png")


if __name__ == "__main__":
    main()
