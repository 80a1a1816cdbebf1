"""Routes for Learning Mode. They keep nothing: a learner's progress stays on the device."""

from datetime import date

from litestar import Router, get

from sideline import learn
from sideline.learn.daily import daily


@get("/handbook", sync_to_thread=True)
def read_handbook() -> learn.Handbook:
    """Positions, the glossary, formations and animated plays."""
    return learn.handbook()


@get("/course", sync_to_thread=True)
def read_course() -> learn.Course:
    """The lessons, and the tendencies that they quote."""
    return learn.course()


@get("/drills/{drill:str}", sync_to_thread=True)
def deal_exercise(
    drill: learn.Drill, kind: str | None = None, seed: int | None = None
) -> learn.Exercise:
    """An archived play to rule or to call. The same seed deals the same play."""
    return learn.deal(drill, kind, seed)


@get("/daily/{day:date}", sync_to_thread=True)
def deal_the_daily(day: date) -> list[learn.Exercise]:
    """Twelve snaps in a row to call, the same for everyone on a date."""
    return daily(day)


router = Router(
    "/api/learn",
    route_handlers=[read_handbook, read_course, deal_exercise, deal_the_daily],
    tags=["learn"],
)
