import json

import pytest

from sideline.cli import main
from sideline.core import SidelineError
from sideline.core.settings import Settings
from sideline.simulate.snap_decisions import BOTS, prepare


def test_a_seed_fixes_the_deal_the_football_and_the_bots():
    match, makers = prepare(3, None, ["pile_size=9"], None, Settings()), [BOTS["rookie"]] * 3
    outcomes = [match.play(makers, seed) for seed in (1, 2, 3, 1)]
    assert outcomes[0] == outcomes[3]
    assert len(set(map(repr, outcomes))) == 3
    assert all(sum(outcome.scores) == 18 for outcome in outcomes if not outcome.overtime)


@pytest.mark.parametrize(("sides", "players"), [(1, None), (5, None), (2, 4)])
def test_a_table_that_cannot_be_seated_is_refused(sides, players):
    with pytest.raises(SidelineError, match="sides"):
        prepare(sides, players, [], None, Settings())


def test_the_better_predictor_wins_more_than_its_share(capsys):
    bots = "allpro,rookie,rookie,rookie"
    assert main(f"simulate snap-decisions --bots {bots} --games 60 --seed 1 --json".split()) == 0
    result = json.loads(capsys.readouterr().out)
    assert sum(result["wins"]) + result["draws"] == 60
    assert result["wins"][0] > 60 * 0.35
