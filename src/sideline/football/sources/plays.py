"""One game's rows, from any source, made into its plays."""

from collections.abc import Iterable

from sideline.core.text import one_line
from sideline.football.play import Phase, Play
from sideline.football.sources.context import put_in_context
from sideline.football.sources.facts import play_of, situation_of
from sideline.football.sources.new_codes import respell_new_codes
from sideline.football.sources.result import work_out
from sideline.football.sources.rows import Row, Spot
from sideline.football.sources.sifting import sift
from sideline.football.sources.text import LONGEST, Account
from sideline.football.sources.times import with_believable_times


def read_plays(rows: Iterable[Row], *, in_college: bool = False) -> tuple[Play, ...]:
    """The plays of rows that are in the order of the game."""
    rows = list(rows)
    if not in_college:
        respell_new_codes(rows)
    read = sift(rows, in_college)
    plays = []
    score: dict[str, int] = {}
    due: Phase = "kickoff"
    for place, (row, account) in enumerate(read, 1):
        phase = put_in_context(account, row, due)
        following = _following(row, *read[place]) if place < len(read) else None
        result = work_out(account, row, following)
        score = dict(row.score) if row.score else score
        situation = situation_of(row, account, phase, score)
        if result is None:
            words = one_line(row.text[:LONGEST]) or "The source has no description of this play."
            play = Play(
                id=row.id,
                situation=situation,
                kind="unreadable",
                text=words,
                snapped_at=row.snapped_at,
                ended_at=row.ended_at,
            )
        else:
            play = play_of(row, account, result, situation)
        plays.append(play)
        if play.offense_points and situation.offense:
            score[situation.offense] = (situation.offense_score or 0) + play.offense_points
        if play.defense_points and situation.defense:
            score[situation.defense] = (situation.defense_score or 0) + play.defense_points
        if row.score_after and _catches_up(score, row.score_after):
            score = dict(row.score_after)
        due = next_phase(play)
    return with_believable_times(plays)


def _catches_up(score: dict[str, int], given: dict[str, int]) -> bool:
    """A source's own score restores a missing or unreadable play's points. It is too often wrong
    to be believed when it goes down, or up by more than one touchdown and its try."""
    return all(0 <= points - score.get(team, 0) <= 8 for team, points in given.items())


def _following(row: Row, next_row: Row, next_account: Account) -> Spot | None:
    """The next snap, unless a kickoff or the end of a half comes between."""
    if not next_row.start.down or next_account.kind == "kickoff" or next_account.is_try:
        return None
    if row.period != next_row.period and row.period not in (1, 3):
        return None
    return next_row.start


def next_phase(play: Play) -> Phase:
    phase = play.situation.phase
    if play.touchdown:
        return "try"
    if play.safety or (play.kind == "field_goal" and play.good):
        return "kickoff"
    if play.wiped_out or play.kind == "dead_ball":
        return phase
    return "kickoff" if phase == "try" else "scrimmage"
