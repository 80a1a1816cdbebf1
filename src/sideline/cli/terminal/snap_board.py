"""What the terminal shows of Snap Decisions: the table, each play, and the recap."""

from collections.abc import Iterable, Sequence

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from sideline.cli.terminal.screen import Screen, field, plain
from sideline.core import Record
from sideline.football import narration
from sideline.football.play import Situation
from sideline.snap_decisions import Event, Public, RuledSnap, SnapDecisions, describe, events, recap
from sideline.snap_decisions.cards import HALVES
from sideline.snap_decisions.chain import BINDING
from sideline.snap_decisions.recap import Caller, Tally


def replay(screen: Screen, record: Record, names: Sequence[str]) -> None:
    for game, happened in SnapDecisions.step_through(record):
        tell(screen, game, happened, names)
    show_recap(screen, game, names)


def tell(
    screen: Screen, game: SnapDecisions, happened: Iterable[Event], names: Sequence[str]
) -> None:
    for event in happened:
        match event:
            case events.Ruled(_, play, _) | events.Corrected(_, play, _, _):
                screen.show("")
                if where := _where(play.situation):
                    screen.say(where, "dim")
                again = "Correction: " if isinstance(event, events.Corrected) else ""
                screen.say(again + narration.narrate(play, game.rules), "bold")
            case events.Paid(snap):
                _tell_results(screen, next(s for s in game.history if s.snap == snap), names)
            case events.Moved(cause="prediction" | "kick"):
                pass
            case events.CardResolved(_, card, _) if card.effect in BINDING:
                # Other cards show what they do by moving something.
                screen.say(f"{card.name}: {card.text}", "dim")
            case events.SuddenDeath():
                screen.say(f"{describe(event, names)} One wrong call and a side is out.", "yellow")
            case events.GameOver():
                screen.heading(describe(event, names) or "")
            case _:
                if line := describe(event, names):
                    screen.say(line, "magenta" if hasattr(event, "card") else "yellow")


def _tell_results(screen: Screen, paid: RuledSnap, names: Sequence[str]) -> None:
    if not (paid.locked and paid.ruling.scored):
        return
    grid = Table.grid(padding=(0, 2))
    for name, result, score in zip(names, paid.results, paid.scores, strict=True):
        calls = [
            Text(f"{call}".upper(), "green") if half in result.right else Text(call or "-", "dim")
            for half in HALVES
            for call in [result.prediction.on(half)]
        ]
        counts = {"offense": result.offense, "defense": result.defense, "action": result.actions}
        won = ", ".join(f"+{count} {kind}" for kind, count in counts.items() if count)
        grid.add_row("", plain(name), *calls, Text(f"{score:>2}", "bold"), won)
    screen.show(grid)


def _where(situation: Situation) -> str:
    ball = f"{situation.offense} ball" if situation.offense and situation.phase != "kickoff" else ""
    parts = (narration.game_clock(situation), ball, narration.describe(situation))
    return ", ".join(filter(None, parts))


def table(public: Public, names: Sequence[str], width: int) -> Panel:
    """The open snap, and where every side stands."""
    situation = public.situation or Situation()
    rows: list[RenderableType] = []
    if situation.offense_score is not None and situation.defense_score is not None:
        look = f"{situation.formation}".replace("_", " ") if situation.formation else ""
        rows.append(
            plain(
                f"{situation.offense} {situation.offense_score}, "
                f"{situation.defense} {situation.defense_score}"
                + (f". Formation: {look}." if look else "")
            )
        )
    if situation.to_goal is not None:
        ball = 100 - situation.to_goal
        to_gain = ball + situation.distance if situation.distance else None
        rows += [field(ball, 51 if width >= 60 else 21, to_gain), ""]
    sides = Table("", "Players", "Actions", "Calls", box=None, pad_edge=False, header_style="dim")
    for seat, side in enumerate(public.sides):
        notes = [str(call) for call in (side.prediction.offense, side.prediction.defense) if call]
        notes += [f"({bound.card.name})" for bound in public.bound if bound.side == seat]
        calls = plain(" ".join(notes) if side.playing else "out")
        sides.add_row(plain(names[seat]), Text(str(side.score), "bold"), str(side.actions), calls)
    piles = [
        f"{pile.cards} {half}{' (sudden death)' if pile.sudden_death else ''}"
        for half, pile in zip(HALVES, (public.offense, public.defense), strict=True)
    ]
    left = f"Left to win: {', '.join(piles)}."
    if public.overtime:
        left += f" Overtime snaps to go: {public.overtime_snaps_left}."
    lying = [plain(f"To settle (m): {one.card.name}: {one.card.text}") for one in public.unsettled]
    return Panel(
        Group(*rows, sides, Text(left, "dim"), *lying),
        title=plain(_where(situation), "bold"),
        border_style="green",
        expand=False,
    )


def show_recap(screen: Screen, game: SnapDecisions, names: Sequence[str]) -> None:
    story = recap(game)
    board = Table("", "Players", "Offense", "Defense", "Streak", "Boldest", border_style="green")

    def share(tally: Tally) -> str:
        return f"{tally.right}/{tally.made}"

    def add(name: str, score: str, caller: Caller, style: str) -> None:
        bold = caller.boldest
        calls = share(caller.offense), share(caller.defense), str(caller.best_streak)
        boldest = f"{bold.call}, at {bold.chance:.0%}" if bold else ""
        board.add_row(plain(name), score, *calls, boldest, style=style)

    winners = game.outcome.winners if game.outcome else ()
    for side in sorted(range(game.seats), key=lambda side: -game.scores[side]):
        add(names[side], str(game.scores[side]), story.sides[side], "bold" * (side in winners))
    add("The coach", "", story.coach, "dim")
    screen.show(board)
