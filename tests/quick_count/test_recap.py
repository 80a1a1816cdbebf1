from sideline.quick_count import Flag, Kick, Pick, QuickCount, Run, Try, recap
from sideline.quick_count.bots import Rookie
from tests.support.quick_count import act, every_table, finished, play, position


@every_table
def test_the_drives_add_up_to_the_score(players, rules):
    game = finished(QuickCount(players, rules, seed=2), Rookie())
    chart = recap(game.record())
    for side, totals in enumerate(chart.totals):
        drives = [drive for drive in chart.drives if drive.side == side]
        points = (6 if rules.extra_points else 7) * totals.touchdowns + 3 * totals.field_goals
        points += totals.extra_points + 2 * totals.two_point_tries
        assert sum(drive.points for drive in drives) == points == game.outcome.scores[side]
        gained = totals.run_yards + totals.pass_yards + totals.return_yards
        assert sum(drive.yards for drive in drives) == gained
        assert bool(totals.return_yards) == rules.kickoffs
    assert all(drive.result != "under_way" for drive in chart.drives)


def test_a_cancelled_touchdown_stays_in_its_drive():
    game = position("r70 r30 fg p40", "flag p20 p30")
    events = play(game, Run(70)) + act(game, Run(30), Flag()) + play(game, Kick())
    (drive,) = recap(events).drives
    assert (drive.result, drive.yards, drive.points) == ("field_goal", 70, 3)
    assert [cancelled.points for cancelled in drive.cancelled] == [7]


def test_a_try_is_charted_with_its_drive_until_a_flag_takes_both():
    game = position("r70 r30 fg p40", "flag p20 p30", deck="c10 r5", extra_points=True)
    events = play(game, Run(70), Run(30), Try(2))
    (drive,) = recap(events).drives
    assert (drive.points, drive.tried.good, recap(events).totals[0].two_point_tries) == (8, True, 1)
    events += act(game, "p40", Pick("deck"), Flag())
    (drive,) = recap(events).drives
    assert (drive.points, drive.tried, recap(events).totals[0].two_point_tries) == (0, None, 0)
