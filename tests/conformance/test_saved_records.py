"""Records that users have saved must replay to the same end in every later version."""

import json

import pytest

from sideline.cli import main
from sideline.core import Record
from sideline.core.records import FORMAT
from sideline.quick_count import QuickCount
from sideline.snap_decisions import SnapDecisions
from tests.support.records import FOLDER, RECORDS

GAMES = {game.name: game for game in (QuickCount, SnapDecisions)}
ENDINGS = {
    "format-1-quick-count-house-rules": ((0, 2), (7, 3), "points"),
    "format-1-quick-count-overtime": ((1,), (28, 31), "overtime"),
    "format-1-quick-count-resigned": ((0,), (0, 0), "resignation"),
    "format-1-snap-decisions-broadcast": ((1,), (10, 14, 10, 10), "piles_empty"),
    "format-1-snap-decisions-house-rules": ((0, 2), (4, 2, 4, 1, 1), "final_whistle"),
    "format-2-quick-count": ((1,), (9, 21), "points"),
    "format-2-quick-count-kicking": ((0,), (40, 8), "points"),
    "format-2-snap-decisions": ((1,), (20, 24), "piles_empty"),
}


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_saved_record_replays_to_the_same_outcome(path, capsys):
    record = Record.from_json(path.read_bytes())
    outcome = GAMES[record.game].replay(record).outcome
    assert (outcome.winners, outcome.scores, outcome.reason) == ENDINGS[path.stem]
    assert main(["replay", str(path)]) == 0
    assert f"All {len(record.moves)} actions follow the rules.\n" in capsys.readouterr().out


def test_every_format_of_every_game_has_a_saved_record():
    assert {path.stem for path in RECORDS} == set(ENDINGS)
    kept = {
        (each["format"], each["game"]) for each in (json.loads(p.read_bytes()) for p in RECORDS)
    }
    assert kept == {(number, game) for number in range(1, FORMAT + 1) for game in GAMES}


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-16"),
        lambda text: (
            json.dumps(json.loads(text), indent=2).replace("\n", "\r\n").encode("utf-8-sig")
        ),
        lambda text: json.dumps(json.loads(text), sort_keys=True).encode(),
    ],
)
@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_record_reads_the_same_however_it_was_saved(path, save):
    text = path.read_text(encoding="utf-8")
    assert Record.from_json(save(text)) == Record.from_json(text)


def test_a_number_too_large_for_any_football_game_is_refused_naming_the_action(tmp_path, capsys):
    text = (FOLDER / "format-1-snap-decisions-broadcast.json").read_text(encoding="utf-8")
    (tmp_path / "game.json").write_text(text.replace('"down":1', f'"down":{10**400}', 1))
    assert main(["replay", str(tmp_path / "game.json")]) == 1
    out, err = capsys.readouterr()
    assert (out, err.startswith("sideline: Action 2, ")) == ("", True)
