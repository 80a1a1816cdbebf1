"""Devices in a real browser, and the checks that every screen must pass."""

import os
import re
from contextlib import suppress
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error

LAN_NAME = "living-room.test"
PATIENCE_MS = 30_000
SCREENSHOTS = Path(__file__).parents[2] / "screenshots"
PHONE, SIDEWAYS, LAPTOP, TV = (360, 640), (640, 360), (1366, 768), (1920, 1080)
# What Chromium itself logs while a test has the server or the network down.
OUTAGE = r"WebSocket connection to|net::ERR_"

OVERFLOW = """(scrolls) => {
  const faults = [];
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) faults.push(`page is ${page.scrollWidth} wide`);
  if (!scrolls && page.scrollHeight > page.clientHeight)
    faults.push(`page is ${page.scrollHeight} high`);
  for (const part of document.querySelectorAll("main, .sheet-body")) {
    const name = part.className || "main";
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`${name} is ${part.scrollWidth} wide`);
    if (!scrolls && part.matches("main") && part.scrollHeight > part.clientHeight + 1)
      faults.push(`${name} is ${part.scrollHeight} high, in ${part.clientHeight}`);
  }
  return faults;
}"""
# A glossary term is a word in a sentence, and as large as its text.
TOO_SMALL = """() => [...document.querySelectorAll("button:not(p *), a.button, input, select")]
  .map((target) => [target, target.getBoundingClientRect()])
  .filter(([, { width, height }]) => width > 1 && Math.min(width, height) < 47.5)
  .map(([target, box]) => `${target.innerText || target.name} is ${box.width} by ${box.height}`)"""
# Nobody can scroll a TV.
SCROLLING = """() => [...document.querySelectorAll("main *")]
  .filter((part) => getComputedStyle(part).overflowY === "auto")
  .filter((part) => part.scrollHeight > part.clientHeight + 1)
  .map((part) => `${part.className} scrolls`)"""
CLIPPING = Path(__file__).with_name("clipping.js").read_text()
FETCHED = """() => performance.getEntries()
  .reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"""
RESTYLED = """async () => {
  do await new Promise(requestAnimationFrame);
  while ([...document.querySelectorAll("link[rel=stylesheet]")].some((link) => !link.sheet));
}"""
SETTLED = """() => Promise.allSettled(document.getAnimations()
  .filter((motion) => motion.effect.getTiming().iterations !== Infinity)
  .map((motion) => motion.finished))"""


class Screens:
    """Each page that it opens is a device of its own, with its own storage."""

    def __init__(self, browser, url):
        self.url = url
        self._browser = browser
        self._contexts = []
        self._errors = []
        self._allowed = []

    def phone(self, path="/", **options):
        return self.open(path, *PHONE, has_touch=True, **options)

    def sideways(self, path="/", **options):
        return self.open(path, *SIDEWAYS, has_touch=True, **options)

    def laptop(self, path="/", **options):
        return self.open(path, *LAPTOP, **options)

    def board(self, path="/", **options):
        return self.open(path, *TV, **options)

    def open(self, path, width, height, *, motion=False, **options):
        context = self._browser.new_context(
            base_url=self.url,
            viewport={"width": width, "height": height},
            reduced_motion="no-preference" if motion else "reduce",
            **options,
        )
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", lambda line: line.type == "error" and self._errors.append(line.text))
        context.on("weberror", lambda thrown: self._errors.append(thrown.error.stack or "thrown"))
        self._contexts.append(context)
        page = context.new_page()
        page.goto(path)
        return page

    def allow(self, pattern):
        """Let through the console errors that the test causes on purpose."""
        self._allowed.append(re.compile(pattern))

    def close(self):
        """Leave every page, and return the console errors that were not allowed."""
        errors = [text for text in self._errors if not any(p.search(text) for p in self._allowed)]
        # Closing a context soon after a navigation can hang for good, so it ends with the browser.
        for page in [page for context in self._contexts for page in context.pages]:
            with suppress(Error):
                page.goto("about:blank")
        return errors


def check(page, name, *, scrolls=False):
    """Hold a screen to axe and to its viewport. With SCREENSHOTS=1, save it under screenshots/."""
    faults = _overflow(page, name, scrolls) + _violations(page, name)
    assert not faults, "\n".join(faults)


class Inspector:
    """Checks screens as `check` does, at more sizes, and keeps going to find every fault."""

    def __init__(self):
        self.faults = []

    def __call__(self, page, name, *, scrolls=False):
        own = page.viewport_size
        board = "/board/" in page.url
        for width, height in (LAPTOP, TV) if board else (SIDEWAYS, LAPTOP, PHONE):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(RESTYLED)
            self.faults += _overflow(page, f"{name}-{width}", scrolls)
            found = page.evaluate(SCROLLING if board else TOO_SMALL)
            self.faults += [f"{name}-{width}: {fault}" for fault in found]
        if not board:
            self.faults += clipping(page, name)
        self.faults += _violations(page, name)
        page.set_viewport_size(own)


def size_text(browser, percent):
    """Change the browser's own setting for the size of text, through a page's CDP session."""
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * percent // 100}})


def clipping(page, name):
    """Text that is cut, broken, tiny or overlaid, at its normal size and at 200%."""
    faults = []
    browser = page.context.new_cdp_session(page)
    for percent in (200, 100):
        size_text(browser, percent)
        page.evaluate(RESTYLED)
        found = _overflow(page, f"{name}-{percent}%", scrolls=True)
        faults += found + [f"{name}-{percent}%: {fault}" for fault in page.evaluate(CLIPPING)]
    browser.detach()
    return faults


def _overflow(page, name, scrolls):
    page.evaluate(SETTLED)
    if os.environ.get("SCREENSHOTS"):
        page.screenshot(path=SCREENSHOTS / f"{name}.png")
    return [f"{name}: {fault}" for fault in page.evaluate(OVERFLOW, scrolls)]


def _violations(page, name):
    found = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
    return [
        f"{name}: {violation['id']}: {node['html'][:160]} {node['failureSummary']}"
        for violation in found
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
