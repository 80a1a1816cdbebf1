"""Debian's WebKit, the engine of Safari, driven by the words that a person sees."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from tests.browser.screens import PHONE, SCREENSHOTS

PATIENCE = 60
HOW_TO = "no WebKit here: apt install webkit2gtk-driver xvfb"
# With no GPU, WebKit composites through Mesa's software driver, which now and then crashes it.
WITHOUT_GL = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
# The page may be drawn again between finding a control and tapping it.
MOVED = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
# The first of the names that a working control has, in the topmost sheet or else on the page.
CONTROL = """
  const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const controls = [...within.querySelectorAll("button, a[href], input")].filter((control) =>
    control.getClientRects().length && !control.matches("[aria-disabled]"));
  const nameOf = (control) =>
    (control.ariaLabel ?? (control.labels?.[0] ?? control).textContent).trim();
  for (const name of arguments[0]) {
    const found = controls.find((control) =>
      name ? new RegExp(name, "i").test(nameOf(control)) : control.matches(".primary"));
    if (found) return found;
  }"""
THE_GOLD_BUTTON = None
"""In place of a name."""
READS = "return new RegExp(arguments[0], 'i').test(document.body.innerText)"
# This driver cannot read the console, so a page keeps its own errors from our first look at it.
LISTEN = """
  if (!window.listening && location.protocol === "http:") {
    const keep = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\\n`);
    addEventListener("error", ({ message, filename }) => keep(`${message} in ${filename}`));
    addEventListener("unhandledrejection", ({ reason }) => keep(reason));
    addEventListener("securitypolicyviolation", ({ blockedURI }) => keep(`blocked ${blockedURI}`));
    window.listening = true;
  }"""


class NoWebKit(Exception):
    pass


class Phone:
    """Names and words are regular expressions, and their case does not matter."""

    def __init__(self, driver):
        self.driver = driver

    def run(self, script, *arguments):
        return self.driver.execute_script(LISTEN + script, *arguments)

    def until(self, happened, what, seconds=PATIENCE):
        try:
            return WebDriverWait(self.driver, seconds, 0.05, MOVED).until(lambda _: happened())
        except TimeoutException:
            shown = self.run("return document.body.innerText")
            raise AssertionError(f"Waited for {what} on:\n{shown}\n{self.errors()}") from None

    def reads(self, words):
        return self.run(READS, words)

    def tap(self, *names, until, seconds=PATIENCE):
        """Tap the first of these on offer, over and over, until the page has those words.

        A page drops a tap that comes too soon after a change, so no single one can be counted on.
        """

        def there():
            if self.reads(until):
                return True
            if found := self.run(CONTROL, names):
                found.click()
            return False

        self.until(there, f"the words {until}", seconds)

    def select(self, name):
        """Tap something that stays pressed, until it does."""

        def pressed():
            found = self.run(CONTROL, [name])
            return found and (found.get_dom_attribute("aria-pressed") == "true" or found.click())

        self.until(pressed, f"{name} to be pressed")

    def expect(self, words):
        self.tap(until=words)

    def fill(self, label, text):
        self.until(lambda: self.run(CONTROL, [label]), f"a field named {label}").send_keys(text)

    def check(self, name):
        """Hold the screen to its width. With SCREENSHOTS=1, save it under screenshots/."""
        if os.environ.get("SCREENSHOTS"):
            SCREENSHOTS.mkdir(exist_ok=True)
            self.driver.save_screenshot(SCREENSHOTS / f"webkit-{name}.png")
        page, window = self.run("return [document.documentElement.scrollWidth, innerWidth]")
        assert page <= window, f"{name} is {page} wide, in {window}"

    def errors(self):
        return self.run("return sessionStorage.faults ?? ''").splitlines()


@contextmanager
def _display(xvfb):
    """A screen in memory, on the first free number."""
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            number = screen.stdout.readline().decode().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            screen.terminate()


@contextmanager
def webkit(folder):
    """A browser as near a phone's size as it will go. All that it writes goes in `folder`."""
    driver, xvfb = shutil.which("WebKitWebDriver"), shutil.which("Xvfb")
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
    if not (driver and xvfb and browser):
        raise NoWebKit(HOW_TO)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    with _display(xvfb) as display:
        environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "DISPLAY": display}
        service = Service(driver, env=environment | WITHOUT_GL | {"NO_AT_BRIDGE": "1"})
        with webdriver.WebKitGTK(options, service) as session:
            session.set_window_size(*PHONE)
            yield Phone(session)
