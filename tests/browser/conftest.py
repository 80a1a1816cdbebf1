import os

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import NoChromium, chromium
from tests.browser.screens import PATIENCE_MS, Inspector, Screens
from tests.support.server import SeededServer

expect.set_options(timeout=PATIENCE_MS)


# Playwright keeps an event loop running in this thread, so it must not outlive the module.
@pytest.fixture(scope="module")
def browser():
    try:
        with chromium() as browser:
            yield browser
    except NoChromium as missing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(missing))


@pytest.fixture
def server(browser, tmp_path):
    """A real server process. A module overrides this fixture to give it other settings."""
    with SeededServer(tmp_path) as server:
        yield server


@pytest.fixture
def screens(browser, server):
    screens = Screens(browser, server.url)
    yield screens
    errors = screens.close()
    assert not errors, "the browser's console has errors:\n" + "\n".join(errors)


@pytest.fixture
def inspect():
    inspector = Inspector()
    yield inspector
    assert not inspector.faults, "\n".join(inspector.faults)
