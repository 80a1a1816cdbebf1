"""Playing Quick Count by what is on the screen."""

import time

from playwright.sync_api import expect

from tests.browser.backstage import Hand
from tests.browser.screens import PATIENCE_MS
from tests.support.client import call
from tests.support.seeded import dealing
from tests.support.server import Server

# Looks, and taps what a plain player would, in one go: the game cannot move on in between.
# Beats are answered only with one of the `wanted` moves.
TAP = """async ([until, wanted]) => {
  await new Promise(requestAnimationFrame);
  const find = (selector) => document.querySelector(selector);
  const settled = !find("[data-chosen]");
  const there = settled && Boolean(find(until));
  const moves = [...wanted, "uncover", "give", "try", "pass", "run", "kick", "pick", "discard"];
  const target = settled && moves.map((move) => find(`[data-move=${move}]`)).find(Boolean);
  const seen = [there, Boolean(find(".qc-finish")), find("[data-step]")?.dataset.step];
  if (target && !there) {
    // This player never slips, so it need not wait out the guard against late taps.
    target.removeAttribute("data-held");
    const { x, y, width, height } = target.getBoundingClientRect();
    if (target.contains(document.elementFromPoint(x + width / 2, y + height / 2))) target.click();
  }
  return seen;
}"""
OVER = ".qc-finish"
FAST, STILL = 0.04, 1000
# Seat 1 wins the toss with this seed, at a table of two or four.
SEED = 5


def table_server(folder, **settings):
    """A server whose games depend on neither luck nor how soon a page loads."""
    usual = {"time_scale": FAST, "away_seconds": 3600, "max_messages_per_second": 200}
    return Server(folder, launcher=dealing(SEED), **usual | settings)


def play(*pages, until=OVER, answers=("wait",)):
    """Tap through the game, and return the first page that shows `until`."""
    steps, moved = set(), time.monotonic()
    while True:
        for page in pages:
            there, over, step = page.evaluate(TAP, [until, answers])
            if there:
                return page
            assert not over, f"the game ended without {until}"
            if step not in steps:
                steps.add(step)
                moved = time.monotonic()
        assert time.monotonic() - moved < PATIENCE_MS / 1000, "the game is stuck"


def host_table(server, name="Mom", **options):
    mom = Hand.host(server, name)
    mom.do("choose_game", game="quick-count")
    mom.do("configure", options=options)
    return mom


def against_a_bot(server, device, bot="rookie", *, motion=False, **options):
    mom = host_table(server, **options)
    mom.do("add_bot", bot=bot)
    mom.do("start")
    return mom, mom.open(device, motion=motion)


def watch(page, happened):
    """Wait, without touching anything, for the game to come to something."""
    while True:
        step = page.locator("[data-step]").get_attribute("data-step")
        if happened():
            return
        expect(page.locator(f"[data-step='{step}']")).to_have_count(0)


def events(device, kind, **fields):
    """The game's events of one kind so far."""
    path = f"/api/rooms/{device.code}/ask/plays"
    happened = [line["event"] for line in call(device.server, "GET", path, device.token).json()]
    return [event for event in happened if event.items() >= {"type": kind, **fields}.items()]
