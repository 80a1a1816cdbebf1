import os

import pytest

from tests.webkit.webkit import NoWebKit, webkit


@pytest.fixture
def phone(tmp_path, monkeypatch):
    # Selenium is to fetch no driver, report no usage, and reach its own driver without a proxy.
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    monkeypatch.setenv("no_proxy", "localhost,127.0.0.1")
    try:
        with webkit(tmp_path) as phone:
            yield phone
    except NoWebKit as missing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(missing))
