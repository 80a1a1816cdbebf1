"""A Snap Decisions table of format 1."""

from collections.abc import Iterator
from importlib.resources import files
from typing import Any, Final

import msgspec
from msgspec.structs import replace

from sideline.football.broadcast import Broadcast
from sideline.football.play import Situation
from sideline.rooms.format1.card_games import CardGames
from sideline.rooms.format1.football import has_a_snap
from sideline.rooms.format1.pairing import Pairing
from sideline.rooms.format1.referee import Referee
from sideline.rooms.format1.scorebook import scorebook_facts
from sideline.rooms.log import Files, encode
from sideline.rooms.snap_decisions.log import facts
from sideline.rooms.snap_decisions.log.facts import LastTap, Row, Spliced
from sideline.rooms.snap_decisions.log.tape import Tape
from sideline.rooms.snap_decisions.options import GameClock, Live, Options, Rehearsal, Replay
from sideline.rooms.snap_decisions.views import Countdown
from sideline.rooms.table import Seat
from sideline.snap_decisions import Deck, SnapDecisions, read_deck

_DEFAULTS: Final = {
    "source": {"type": "referee"},
    "rules": {},
    "snappers": "players",
    "reveal_seconds": 8,
    "pace": "taps",
    "pace_seconds": 20,
    "coach_for_all": False,
    "check_taps": False,
    "deal_next": None,
}
_SOURCES: Final[dict[str, dict[str, Any]]] = {"live": {"league": "nfl"}, "rehearsal": {"lead": 20}}
_RULES: Final = {"pile_size": None} | dict.fromkeys(
    (
        "sack_is_pass",
        "any_fumble_stops",
        "field_goals_count",
        "hidden_predictions",
        "last_call",
        "party",
    ),
    False,
)
_ONE_TAP: Final = 3000
_ONE_NO_SNAP: Final = 1000
_TIMER_REVEAL: Final = 1500
_LONGEST_WAIT: Final = {"kickoff": 5000, "try": 8000}


class OldSnapTable:
    teams = True
    bots: tuple[str, ...] = ("rookie", "pro", "allpro")

    def __init__(self) -> None:
        self._chosen: dict[str, Any] = dict(_DEFAULTS)
        self._options = self._read_options()
        self._standard = read_deck(
            files(__package__).joinpath("snap_decisions_deck.toml").read_bytes()
        )
        self._deck = self._standard
        self._games = CardGames()
        self._follow(None)

    def facts(self, files: Files) -> Iterator[facts.SnapFact]:
        games, room, broadcast = self._games, self._room, self._broadcast
        yield facts.DeckChosen(self._options.deck, self._deck.to_tables())
        yield facts.OptionsChosen(replace(self._options, deck=None))
        on_tape = isinstance(self._options.source, Replay)
        file = files.keep(encode(broadcast.plays)) if broadcast and broadcast.plays else None
        yield facts.FootballChosen(broadcast.listing if broadcast else None, file, on_tape)
        yield from () if on_tape else room.tape.splices()
        yield facts.FeedState(room.status, room.upcoming, self._trouble)
        yield from (self._beat, games.timer)
        yield from map(facts.Finished, games.earlier)
        yield from (facts.Said(games.last_line), facts.PutAway())
        if games.game:
            yield facts.Dealt(games.game.setup(), str(games.game.seed))
            yield from (facts.Moved(*move) for move in games.game.moves)
        yield from (*games.lines, *scorebook_facts(room, self._reveal))
        yield from [facts.Finished(games.filed)] if games.filed else []

    def file(self, files: Files, wall: int) -> None:
        self._games.file(files, wall)

    @property
    def in_lobby(self) -> bool:
        return self._games.game is None

    @property
    def seat_counts(self) -> tuple[int, ...]:
        return tuple(range(2, 51 if self._options.rules.party else 5))

    def configure(self, changes: dict[str, Any], news: Any, now: int) -> None:
        source, news = self._options.source, news or {}
        self._chosen |= changes
        self._options = self._read_options()
        if self._options.source != source:
            self._follow(msgspec.convert(news.get("broadcast"), Broadcast | None))
        if self._options.deck is None or news.get("deck"):
            self._deck = (
                msgspec.convert(news["deck"], Deck) if self._options.deck else self._standard
            )
        self._settle(now)

    def _read_options(self) -> Options:
        source, rules = self._chosen["source"], _RULES | self._chosen["rules"]
        source = _SOURCES.get(source["type"], {}) | source
        return msgspec.convert(self._chosen | {"source": source, "rules": rules}, Options)

    def _follow(self, broadcast: Broadcast | None) -> None:
        source, plays = self._options.source, broadcast.plays if broadcast else ()
        tape = Tape(plays if isinstance(source, Replay) else ())
        self._room = room = Pairing(self._games, tape, live=isinstance(source, Live | Rehearsal))
        if isinstance(source, Replay):
            room.status = "final"
            room.used.update(tape.order[: room.find(source.start) if source.start else 0])
        elif isinstance(source, Rehearsal):
            room.status = "pregame"
        self._broadcast, self._referee, self._beat = broadcast, Referee(room), facts.Beat()
        self._trouble: str | None = None
        self._rehearsed_gap = self._gap

    def start(self, seats: tuple[Seat, ...], seed: int, now: int) -> None:
        over = self._room.over
        self._games.deal(seats, self._options.rules, self._deck, seed, carry=not over)
        if over:
            self._follow(self._broadcast)
        self._settle(now)

    def stop(self, now: int) -> None:
        self._games.put_away()
        self._settle(now)

    def reseat(self, seats: tuple[Seat, ...], now: int) -> None:
        if self._games.game is not None:
            self._games.seats = seats

    def act(self, seat: int, move: dict[str, Any], now: int) -> None:
        if move["type"] == "choose":
            self._games.apply(seat, SnapDecisions.read_action(move["action"]))
            if move["action"]["type"] == "predict":
                return
        elif move["type"] == "snap":
            self._snap(move["snap"], now)
        else:
            self._referee_acts(move, now)
            self._set(dealt_with=True)
        self._settle(now)

    def _referee_acts(self, move: dict[str, Any], now: int) -> None:
        room, referee, last = self._room, self._referee, self._beat.no_snap
        match move:
            case {"type": "no_snap", "step": step}:
                if not last or now - last.at >= (_ONE_TAP if step == last.named else _ONE_NO_SNAP):
                    room.no_snap()
                    self._set(no_snap=LastTap(now, step))
            case {"type": "show", "snap": snap}:
                for lock in room.locks[: [lock.snap for lock in room.locks].index(snap) + 1]:
                    lock.in_air, lock.shown = False, True
            case {"type": "pause", "paused": paused}:
                self._set(paused=paused)
            case {"type": "rule", "verdict": verdict}:
                referee.rule(verdict, alone=self._broadcast is None or bool(self._trouble))
            case {"type": "correct", "snap": snap, "verdict": verdict}:
                referee.correct(snap, verdict)
            case {"type": "back"}:
                referee.back()
            case {"type": "skip"}:
                referee.skip(move.get("before"), now + self._reveal)
            case {"type": "drop", "snap": snap}:
                room.drop(next(lock for lock in room.locks if lock.snap == snap))
                room.checked = len(room.plays)
                self._games.say("dropped")
            case {"type": "void", "snap": snap}:
                referee.void(snap)
            case {"type": "tv_shows", "at": at}:
                referee.jump(GameClock(**at))
            case {"type": "set_down"}:
                room.entered = msgspec.convert(move, Situation)
            case {"type": "answer_offer", "offer": offer, "accept": accept}:
                referee.answer(offer, accept)
            case {"type": "final_whistle"}:
                room.whistled = True

    def tick(self, now: int) -> None:
        self._games.tick(now)
        if self._beat.next_play and self._beat.next_play.ends_at <= now:
            self._run_next_play(now)
        self._settle(now)

    def inform(self, news: dict[str, Any], now: int) -> None:
        room, self._trouble = self._room, news.get("reason")
        if news["type"] == "feed":
            first = not room.tape.plays and not room.floor
            self._referee.take_in(
                self._heard(
                    msgspec.convert({"rows": []} | news | {"type": "Spliced"}, Spliced), now
                )
            )
            room.status = news["status"]
            room.upcoming = msgspec.convert(news.get("upcoming"), Situation | None)
            if first:
                snaps = sum(map(has_a_snap, room.tape.plays.values()))
                room.lost = snaps > 2 + len(room.taps) + len(room.ahead)
        self._settle(now)

    def _heard(self, splice: Spliced, now: int) -> Spliced:
        new = [r for r in splice.rows if isinstance(r, Row) and r.key not in self._room.tape.plays]
        heard: dict[int | Row, Row] = {row: replace(row, heard=now) for row in new if len(new) <= 3}
        return Spliced(splice.keep, tuple(heard.get(row, row) for row in splice.rows))

    @property
    def _by_timer(self) -> bool:
        return isinstance(self._options.source, Replay) and self._options.pace == "timer"

    @property
    def _gap(self) -> int:
        return self._options.pace_seconds * 1000

    @property
    def _reveal(self) -> int:
        delay = self._options.reveal_seconds * 1000
        return min(delay, _TIMER_REVEAL) if self._by_timer else delay

    def _set(self, **changes: Any) -> None:
        self._beat = replace(self._beat, **changes)

    def _snap(self, snap: int, now: int) -> None:
        room, last = self._room, self._beat.snap
        idle = self._by_timer and not room.taps
        is_an_echo = snap == room.open and not (self._beat.dealt_with or idle)
        if last and now - last.at < _ONE_TAP and (snap == last.named or is_an_echo):
            return
        (self._run_next_play if idle else self._lock)(now)

    def _lock(self, now: int) -> None:
        self._set(snap=LastTap(now, self._room.open), dealt_with=False)
        self._room.snap(now + self._reveal, now)

    def _run_next_play(self, now: int) -> None:
        if (row := self._room.row) and not has_a_snap(row.play):
            self._room.no_snap()
        else:
            self._lock(now)

    def _settle(self, now: int) -> None:
        room, games, source = self._room, self._games, self._options.source
        running, room.by_timer = games.game is not None, self._by_timer
        self._set(paused=self._beat.paused and (self._by_timer or isinstance(source, Rehearsal)))
        if isinstance(source, Rehearsal):
            self._rehearse(source.lead * 1000, running and not self._beat.paused, now)
        if running:
            room.advance(now)
            self._referee.review()
        games.keep_time(now)
        timer = games.game.timer if games.game else None
        wants_snaps = games.playing and not (timer and timer.kind == "last_call")
        situation, beat = room.situation if self._by_timer else None, self._beat
        if not wants_snaps or beat.paused or situation is None or room.taps:
            self._set(next_play=None)
            return
        length = min(self._gap, _LONGEST_WAIT.get(situation.phase, self._gap))
        if not beat.next_play or (beat.next_play_step, beat.next_play.length) != (
            room.step,
            length,
        ):
            self._set(next_play=Countdown(now + length, length), next_play_step=room.step)

    def _rehearse(self, lead: int, running: bool, now: int) -> None:
        assert self._broadcast is not None
        room, plays, gap, since = (
            self._room,
            self._broadcast.plays,
            self._gap,
            self._beat.rehearsing_since,
        )
        time = (
            (self._beat.rehearsed + (0 if since is None else now - since))
            * gap
            // self._rehearsed_gap
        )
        self._rehearsed_gap = gap
        self._set(rehearsed=time, rehearsing_since=now if running else None)
        had, told = (
            len(room.tape.order),
            min(len(plays), (time + lead - min(5000, gap // 4)) // gap),
        )
        if told > had:
            rows = tuple(Row(key, plays[key]) for key in range(had, told))
            room.tape.splice(self._heard(Spliced(had, rows), now))
            room.reach_the_floor()
            room.status, room.upcoming = "final", None
            if told < len(plays):
                room.status, room.upcoming = "playing", replace(plays[told].situation, clock=None)
