"""The terminal games, played through the real command by a typist who reads the screen."""

import io
import json
import os
import re
import signal
import subprocess
import sys
from random import Random

import pytest
from msgspec.structs import replace

from sideline.cli import main
from sideline.cli.terminal.quick_moves import label, read_move
from sideline.cli.terminal.screen import Mistyped
from sideline.cli.terminal.snap_decisions import read_calls
from sideline.core import Record
from sideline.football.sources import archive
from sideline.quick_count import (
    Call,
    Card,
    Discard,
    Drive,
    Flag,
    HouseRules,
    Kick,
    Pass,
    Pick,
    QuickCount,
    Run,
    Try,
    Wait,
    default_deck_text,
    play_of,
)
from sideline.snap_decisions import SnapDecisions
from tests.support.quick_count import play, position

COMMAND = [sys.executable, "-m", "sideline", "play"]
GAMES = ["quick-count", "snap-decisions"]


class Typist(io.StringIO):
    """Answers at random, and so is often wrong."""

    def __init__(self, answers):
        super().__init__()
        self.answers, self.random = answers, Random(1)

    def readline(self):
        return self.random.choice(self.answers) + "\n"


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*arguments, typed=""):
        monkeypatch.setenv("COLUMNS", "100")
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed) if isinstance(typed, str) else typed)
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


def saved(path):
    return Record.from_json(path.read_bytes())


@pytest.mark.parametrize(
    "options",
    [
        (),
        ("--players", 4, "--rules", "pick_it_up, must_play", "--bots", "random"),
        ("--rules", "kickoffs,extra_points"),
    ],
)
def test_quick_count_is_played_to_the_end_saved_and_replayed(run, tmp_path, options):
    path, typist = tmp_path / "game.json", Typist(["1", "1", "1", "2", "3", "y", "n", "x", ""])
    status, out, err = run(
        "play", "quick-count", "--seed", 3, "--save", path, *options, typed=typist
    )
    game = QuickCount.replay(saved(path))
    score = f"{max(game.outcome.scores)}-{min(game.outcome.scores)}"
    assert (status, err, game.rules.pick_it_up) == (0, "", "--players" in options)
    assert ("returns the kickoff" in out) == ("kicks for 1" in out) == game.rules.kickoffs
    assert re.search(f"wins? {score}", out)
    status, out, _ = run("replay", path)
    assert status == 0
    assert re.search(f"wins? {score}", out)
    assert re.search(r"Halftime: (.+ leads?|it's tied) \d+-\d+\.", out)
    assert "Player 1 discards" in out
    assert f"All {len(game.moves):,} actions follow the rules." in out


def test_snap_decisions_is_played_game_after_game_to_the_final_whistle(run, tmp_path):
    path, listing = tmp_path / "game.json", archive.listings()[0]
    typist = Typist(["ps", "run allow", "rc", "1", "1", "2", "3", "y", "", "h", "?", "pp"])
    options = ("--seed", 3, "--save", path, "--rules", "last_call,pile_size=30")
    status, out, err = run("play", "snap-decisions", listing.game, *options, typed=typist)
    assert (status, err) == (0, "")
    for seen in (
        listing.home.name,
        "Player 1 played",
        "cancelled",
        "The coach: run",
        "final whistle",
    ):
        assert seen in out
    games = [SnapDecisions.replay(saved(each)) for each in tmp_path.glob("game*.json")]
    assert len(games) == out.count("Wins today") > 1
    assert sum(len(game.history) for game in games) == len(archive.load(listing.game).plays)
    status, out, _ = run("replay", path)
    scores = sorted(saved(path).outcome["scores"])
    assert f"wins {scores[-1]}-{scores[-2]}" in out


def test_snap_decisions_picks_a_super_bowl(run):
    assert "Super Bowl" in run("play", "snap-decisions")[1]


@pytest.mark.parametrize("typed", ["ps", "sp", "p s", "pass stop", "stop, pass", "pa st"])
def test_calls_are_words_or_initials_in_either_order(typed):
    assert sorted(read_calls(typed)) == ["pass", "stop"]


@pytest.mark.parametrize("typed", ["", "p", "pass", "rp", "punt stop", "pass stop allow", "psx"])
def test_anything_else_is_not_a_call(typed):
    with pytest.raises(Mistyped):
        read_calls(typed)


def holding(*hand, needed=100):
    """A view of a turn's play step, with these cards in hand."""
    view = QuickCount(seed=1).view(0)
    legal = [play_of(card) for card in hand if card.kind == "run" or card.mate in hand]
    legal = [play for play in legal if play.yards <= needed] + [Discard(card) for card in hand]
    drives = (Drive(yards=100 - needed), Drive())
    return replace(view, phase="play", turn=0, hand=hand, legal=tuple(legal), drives=drives)


HAND = Card("run", 5), Card("run", 20), Card("pass", 10), Card("catch", 10), Card("field_goal")


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("2.", Run(20)),
        ("run 5", Run(5)),
        ("r20", Run(20)),
        ("run for 20 yards", Run(20)),
        ("pass", Pass(10)),
        ("catch 10", Pass(10)),
        ("d p10", Discard(Card("pass", 10))),
        ("discard the 5-yard run", Discard(Card("run", 5))),
        ("discard field goal", Discard(Card("field_goal"))),
    ],
)
def test_a_quick_count_move_is_a_number_or_words(typed, move):
    assert read_move(typed, holding(*HAND)) == move


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("run 15", "don't hold the 15-yard run"),
        ("run 20", "too long: you need exactly 10"),
        ("deck", "no pick"),
        ("flag", "don't hold the penalty card"),
        *((typed, "such as") for typed in ("", "run", "d", "run 5 5", "run pass", "don't run 5")),
    ],
)
def test_a_move_that_is_unclear_or_illegal_gets_the_reason(typed, reason):
    with pytest.raises(Mistyped, match=reason):
        read_move(typed, holding(*HAND, needed=10))


def test_every_choice_in_a_game_can_be_typed_and_the_menu_says_what_is_at_stake():
    game, random, labels = QuickCount(4, HouseRules(pick_it_up=True), seed=2), Random(2), set()
    words = {Wait(): "", Call(): "y", Flag(): "flag", Kick(): "kick"}
    words |= {Pick("deck"): "d", Pick("pile"): "p"}
    while game.outcome is None:
        view = game.view(game.to_act[0])
        for action in view.legal:
            typed = words.get(action, str(action).replace("hand over", "give"))
            assert read_move(typed, view) == action
            labels.add(re.sub(r"\d+", "N", label(action, view)))
        game.apply(view.seat, random.choice(view.legal[:2]))
    assert labels >= {
        "Take the N-yard run from the pile",
        "Run for N: touchdown!",
        "Cancel their N-yard run with the penalty card",
    }


@pytest.mark.parametrize(
    ("typed", "points"),
    [("1", 1), ("kick", 1), ("extra point", 1), ("2", 2), ("two", 2), ("go for 2", 2)],
)
def test_a_try_is_typed_by_its_points_or_in_words(typed, points):
    game = position("r10 r5 p10 fg", yards=(90, 0), extra_points=True)
    play(game, Run(10))
    assert read_move(typed, game.view(0)) == Try(points)
    assert label(Try(2), game.view(0)) == "Go for two (good on any run or a 10-yard catch)"


def test_enter_watches_a_kick_and_nothing_else(run, tmp_path):
    path, game = tmp_path / "game.json", archive.listings()[0].game
    options = ("--seed", 1, "--save", path, "--rules", "pile_size=99", "--bots", "rookie")
    out = run("play", "snap-decisions", game, *options, typed="\nps\n1\n" * 40)[1]
    assert "Enter to watch" in out
    snaps = [past for past in SnapDecisions.replay(saved(path)).history if past.locked]
    watched = {past.play.kind for past in snaps if past.results[0].prediction.offense is None}
    assert watched
    assert watched <= {"punt", "field_goal"}


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_of_ones_own_can_be_played_and_its_failure_loses_nothing(
    run, tmp_path, monkeypatch, game
):
    (tmp_path / "broken_bot.py").write_text("class Broken:\n def choose(self, view): return 7")
    monkeypatch.syspath_prepend(tmp_path)
    options = ("--bots", "broken_bot:Broken", "--save", tmp_path / "game.json")
    status, _, err = run("play", game, *options, typed=Typist(["1", "2", "ps"]))
    assert (status, err.count("\n")) == (1, 1)
    assert "Broken chose 7" in err
    assert saved(tmp_path / "game.json").names == ["Player 1", "Broken"]


@pytest.mark.parametrize("game", GAMES)
def test_mistyped_input_asks_again_and_the_end_of_input_saves_and_leaves(run, tmp_path, game):
    path, typed = tmp_path / "game.json", "0\n99\n-1\n²\n[/red]\n" + "9" * 5000 + "\n"
    status, out, err = run("play", game, "--seed", 1, "--save", path, typed=typed)
    assert (status, err) == (0, "")
    assert out.count(" > ") == 7
    assert out.endswith("You have left the game.\n")
    assert "The game was not finished." in run("replay", path)[1]


def test_a_hint_names_a_move_and_its_reason(run):
    assert re.search(
        r"Hint: (Draw|Take) .*\. \w+", run("play", "quick-count", "--seed", 1, typed="h\nq\n")[1]
    )


@pytest.mark.parametrize("game", GAMES)
def test_ctrl_c_saves_and_leaves_without_a_traceback(tmp_path, game):
    path, pipe = tmp_path / "game.json", subprocess.PIPE
    with subprocess.Popen(
        [*COMMAND, game, "--save", path],
        stdin=pipe,
        stdout=pipe,
        stderr=pipe,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        shown = b""
        while not shown.endswith(b" > "):
            shown += process.stdout.read(1) or pytest.fail(shown.decode())
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, b"")
    assert saved(path).game == game


@pytest.mark.parametrize("game", GAMES)
def test_an_ascii_terminal_and_stray_bytes_do_not_end_a_game(game):
    done = subprocess.run(
        [*COMMAND, game, "--name", "Zoë"],
        input=b"\xff\xfe\nq\n",
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert (done.returncode, done.stderr, done.stdout.count(b" > ")) == (0, b"", 2)


@pytest.mark.parametrize("game", GAMES)
def test_a_name_stays_text(run, tmp_path, game):
    path = tmp_path / "game.json"
    played = run("play", game, "--name", "[/b]:dog:\x1b[2J", "--save", path)[1]
    record = json.loads(path.read_bytes()) | {"names": ["[/b]:dog:\x1b[2J"]}
    path.write_text(json.dumps(record))
    for out in (played, run("replay", path)[1]):
        assert "[/b]:dog: [2J" in out
        assert "\x1b" not in out


def test_a_deck_file_is_played_with(run, tmp_path):
    deck, path = tmp_path / "deck.toml", tmp_path / "game.json"
    deck.write_text('[[card]]\nname = "[Wild]"\neffect = "draw"\ncopies = 9', encoding="utf-16")
    assert "You get [Wild]." in run("play", "snap-decisions", "--deck", deck)[1]
    deck.write_text(default_deck_text().replace("= 12", "= 20"), "utf-8-sig", newline="\r\n")
    run("play", "quick-count", "--deck", deck, "--save", path)
    assert len(QuickCount.replay(saved(path)).deck.cards()) == 62


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("quick-count", "--bots", "ace"), "no bot 'ace'"),
        (("quick-count", "--players", 3), "for 2 players with one bot, or 4"),
        (("quick-count", "--rules", "pick_it_up"), "needs four players"),
        (("quick-count", "--rules", "nonsense"), "nonsense"),
        (("quick-count", "--deck", "missing.toml"), "missing.toml: No such file"),
        (("quick-count", "--deck", __file__), "not valid TOML"),
        (("quick-count", "--name", "x" * 25), "24 characters"),
        (("quick-count", "--save", __file__), "already exists"),
        (("snap-decisions", "12345"), "12345"),
        (("snap-decisions", "--bots", "pro,pro,pro,pro"), "turn on party"),
        (("snap-decisions", "--rules", "pile_size=0"), "pile_size is from 1"),
    ],
)
def test_a_bad_option_is_one_line_that_names_the_cause(run, arguments, cause):
    status, out, err = run("play", *arguments)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda record: record["moves"].insert(2, [0, {"type": "punt"}]), "Action 3, "),
        (lambda record: record["moves"].insert(1, [9, record["moves"][0][1]]), "Action 2, "),
        (lambda record: record["moves"].insert(0, None), "Action 1, "),
        (lambda record: record.update(game="chess"), "'chess', which Sideline does not play"),
        (lambda record: record.update(format=99), "format 99"),
        (lambda record: record.update(seed="x"), "setup or seed is damaged"),
        (lambda record: record["setup"].update(deck={"card": 1}), "setup or seed is damaged"),
        (lambda record: record.clear(), "not a Sideline record"),
    ],
)
def test_a_damaged_record_is_refused_before_anything_is_printed(run, tmp_path, game, damage, cause):
    path = tmp_path / "game.json"
    run("play", game, "--seed", 1, "--save", path, typed="1\n1\n1\n")
    record = json.loads(path.read_bytes())
    damage(record)
    path.write_text(json.dumps(record))
    status, out, err = run("replay", path)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


def test_a_names_vowel_signs_do_not_count_against_its_limit(run):
    status, _, errors = run("play", "quick-count", "--name", "कि" * 24)
    assert (status, errors) == (0, "")
