from datetime import date, timedelta

from sideline.learn.daily import daily


def test_a_date_has_twelve_snaps_of_one_game_and_a_year_repeats_none():
    days = [date(2026, 1, 1) + timedelta(days) for days in range(0, 365, 9)]
    seen = []
    for day in days:
        snaps = daily(day)
        assert len(snaps) == 12
        assert len({snap.listing.game for snap in snaps}) == 1
        assert all(snap.odds for snap in snaps)
        seen += [(snap.listing.game, snap.play.id) for snap in snaps]
    assert len(set(seen)) == len(seen)
    assert daily(days[0]) == daily(days[0])
