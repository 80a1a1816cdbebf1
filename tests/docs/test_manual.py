"""The manual's pages against the product."""

import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from sideline.cli import app
from sideline.core import Record
from sideline.core.settings import Settings, variable
from sideline.leagues.protocol import LeagueCommand
from sideline.rooms.commands import Command
from sideline.rooms.protocol import ClientMessage, ServerMessage
from sideline.simulate import simulate
from sideline.snap_decisions import SnapDecisions
from tests.support.server import Server

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


def example(page, words="", language="python"):
    blocks = re.findall(rf"```{language}\n(.*?)```", read(page), re.DOTALL)
    (code,) = [block for block in blocks if words in block]
    return code


def run(code):
    return subprocess.check_output([sys.executable, "-c", code], text=True, timeout=300).strip()


def anchors(page):
    headings = re.findall(r"^#+ (.*)", read(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_readmes_example_prints_what_it_says():
    code = example("README.md")
    assert run(code) == code.rpartition("# ")[2].strip()


def test_the_protocols_example_plays_a_whole_game(tmp_path):
    with Server(tmp_path, time_scale=0.01, max_messages_per_second=100_000) as server:
        code = example("docs/protocol.md", "quick-count")
        printed = run(code.replace("http://127.0.0.1:8700", server.url))
    assert re.fullmatch(r"Final score \[\d+, \d+\]", printed)


def test_the_protocols_snap_prints_what_it_says(tmp_path):
    code = example("docs/protocol.md", "snap-decisions")
    with Server(tmp_path) as server:
        printed = run(code.replace("http://127.0.0.1:8700", server.url))
    assert printed.splitlines() == re.findall(r"print\(.*  # (.*)", code)


def test_the_protocols_record_replays_and_has_every_key():
    text = example("docs/protocol.md", "format", "json")
    record = Record.from_json(text)
    assert SnapDecisions.replay(record).record().outcome == record.outcome
    assert tuple(msgspec.json.decode(text)) == Record.__struct_fields__


def test_the_librarys_snap_decisions_bot_makes_every_call():
    page = {}
    exec(example("docs/library.md", "class Sticks"), page)
    bots = [page["Sticks"], "rookie", "pro"]
    results = simulate("snap-decisions", bots, games=6, rules=["last_call"], workers=1)
    assert results.per_game == {"missed_calls": 0}


def test_every_subcommand_is_on_the_page_of_commands():
    names = [name for name in app if not name.startswith("-")]
    assert "join" in names
    assert [name for name in names if f"| `{name}" not in read("docs/commands.md")] == []


def test_every_command_and_message_is_in_the_protocol():
    unions = Command, ClientMessage, ServerMessage, LeagueCommand
    kinds = [kind for union in unions for kind in get_args(union)]
    page = read("docs/protocol.md")
    assert [kind for kind in kinds if f"`{kind.__struct_config__.tag}`" not in page] == []


@pytest.mark.parametrize("field", msgspec.structs.fields(Settings), ids=lambda field: field.name)
def test_every_setting_is_documented_with_its_default(field):
    (row,) = re.findall(rf"^\| `{variable(field.name)}`.*", read("docs/hosting.md"), re.MULTILINE)
    if not isinstance(field.default, str):
        assert f"| `{str(field.default).lower()}` |" in row


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in read("README.md")] == []
