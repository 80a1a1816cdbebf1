import pytest

from tests.browser.backstage import Hand
from tests.browser.lobby import join, press, start
from tests.browser.snap import call, expect_scores
from tests.support.server import SeededServer


@pytest.fixture
def server(browser, tmp_path):
    with SeededServer(tmp_path, away_seconds=4) as server:
        yield server


def test_a_player_takes_over_when_the_referee_has_gone(screens, server):
    mom = Hand.host(server)
    hosts = mom.open(screens.phone)
    grandpa = join(screens, mom.code, "Grandpa")
    start(hosts)
    hosts.close()
    call(grandpa, "run", "stop")
    press(grandpa, "Snap", exact=True)
    press(grandpa, "Take over as host")
    for tap in ("Run", "Stop"):
        grandpa.get_by_label("Referee's buttons").get_by_role("button", name=tap).click()
    expect_scores(grandpa, 0, 2)
