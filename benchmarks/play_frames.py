"""How long each frame of a play takes, with Chromium's CPU slowed four times.

A frame takes from its start until the next one's. One that takes over 16.7 ms can also miss a
refresh of the screen, so the share that is ready for the very next refresh is given too.
"""

import json
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from tests.browser.chromium import chromium
from tests.browser.screens import Screens
from tests.support.plays import examples
from tests.support.server import Server

SLOWER = 4
# The field's size while a play runs, on a 360 by 640 phone and on a 1920 by 1080 board.
FIELDS = {"phone": (344, 230, 3), "board": (1272, 860, 1)}
RUN = """async ([{ play, next, teams }, width, height]) => {
  const { h, mount } = await import("/static/kit/dom.js");
  const { Reel, stage } = await import("/static/football/stage/stage.js");
  const gaps = [];
  const frame = async () => [await new Promise(requestAnimationFrame), performance.now()];
  let last = await frame();
  const reel = new Reel(play, next).roll();
  const style = { display: "grid", width: `${width}px`, height: `${height}px` };
  const view = () => h("div", { style }, stage("benchmark", { label: "A play", teams, reel }));
  mount(document.getElementById("learn"), view);
  while (reel.left) {
    const now = await frame();
    gaps.push([now[0] - last[0], now[1] - last[1]]);
    last = now;
  }
  return gaps;
}"""


def frames(page: Any, width: int, height: int) -> dict[str, float]:
    page.locator(".tile").first.wait_for()
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
    timed = [page.evaluate(RUN, [example, width, height]) for example in examples().values()]
    plays = [[took for _, took in play] for play in timed]
    shown = [gap for play in timed for gap, _ in play]
    gaps = [gap for play in plays for gap in play]
    return {
        "plays": len(plays),
        "frames": len(gaps),
        "median_ms": round(median(gaps), 1),
        "p95_ms": round(quantiles(gaps, n=20)[-1], 1),
        "under_33_ms": round(sum(gap < 33 for gap in gaps) / len(gaps), 3),
        "worst_play_under_33_ms": round(min(sum(g < 33 for g in p) / len(p) for p in plays), 3),
        "next_refresh": round(sum(gap < 33 for gap in shown) / len(shown), 3),
    }


def main() -> None:
    with TemporaryDirectory() as folder, Server(folder) as server, chromium() as browser:
        screens = Screens(browser, server.url)
        for name, (width, height, density) in FIELDS.items():
            device = getattr(screens, name)
            page = device("/learn", motion=True, device_scale_factor=density)
            print(json.dumps({name: frames(page, width, height)}), flush=True)
            page.close()


if __name__ == "__main__":
    main()
