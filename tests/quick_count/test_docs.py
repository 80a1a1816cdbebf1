import re
import shlex
import sys
from pathlib import Path

import pytest

from sideline.cli import main
from sideline.quick_count import HOUSE_RULES, HouseRules, default_deck

DOCS = Path(__file__).parents[2] / "docs"
RULES = (DOCS / "quick-count.md").read_text(encoding="utf-8")
LIBRARY = (DOCS / "library.md").read_text(encoding="utf-8")


def examples(page, language):
    return re.findall(f"```{language}\n(.*?)```", page, re.DOTALL)


@pytest.fixture
def folder_with_the_bot(tmp_path, monkeypatch):
    (bot,) = [code for code in examples(LIBRARY, "python") if "class Hoarder" in code]
    (tmp_path / "mybot.py").write_text(bot)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    yield
    sys.modules.pop("mybot", None)


@pytest.mark.parametrize("code", examples(LIBRARY, "python"), ids=lambda code: code.split()[1])
def test_an_example_prints_what_its_comments_say(code, folder_with_the_bot, capsys):
    exec(code, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*  # (.*)", code)


def test_the_match_prints_what_the_page_shows(folder_with_the_bot, capsys):
    (session,) = examples(LIBRARY, "console")
    command, shown = session.split("\n", 1)
    assert main([*shlex.split(command)[2:], "--workers", "1"]) == 0
    assert capsys.readouterr().out.split() == shown.split()


def test_the_rules_page_has_every_house_rule_and_the_default_deck():
    assert set(HOUSE_RULES) == set(HouseRules.__struct_fields__)
    assert all(f"| `{name}` |" in RULES for name in HOUSE_RULES)
    for kind in ("run", "pass", "catch"):
        entries = [entry for entry in default_deck().entries if entry.kind == kind]
        listed = ", ".join(f"{entry.yards}×{entry.copies}" for entry in entries)
        assert re.search(rf"\| {kind.title()} \|.*\| {listed} \|", RULES)
