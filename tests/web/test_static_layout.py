"""The browser's code keeps its shape: imports point toward `kit`, and never in a circle."""

import posixpath
import re
from collections import Counter
from graphlib import CycleError, TopologicalSorter

import pytest

from sideline.web.pages import STATIC

# A folder may import from lower layers only. The files at the top are above them all.
LAYERS = {"kit": 0, "football": 1, "decks": 2, "learn": 2, "room": 3, "": 5}
LAYERS |= dict.fromkeys(["home", "league", "snap", "quick"], 4)
SHARED = {"kit", "football"}
# All that another folder may name in a folder that is not shared.
DOORS = {
    "decks/index.js",
    "decks/setting.js",
    "learn/table.js",
    "room/index.js",
    "room/game.js",
    "room/page.js",
    "home/home.js",
    "league/page.js",
    "league/door.js",
    "snap/screens.js",
    "quick/screens.js",
}
ROOM_MESSAGES = "protocol.js"
MOST_FILES = 15

IMPORT = re.compile(r"""(?:\bfrom |\bimport ?\(?)["']([./][^"']*)["']""")
COMMENT = re.compile(r"/\*\*.*?\*/", re.DOTALL)


def imports(name, text):
    for path in IMPORT.findall(text):
        joined = posixpath.join("/static", posixpath.dirname(name), path)
        yield posixpath.normpath(joined).removeprefix("/static/")


def folder(name):
    return name.partition("/")[0] if "/" in name else ""


def forbidden(sources):
    """Types count too, since they tie one folder to another's insides just the same."""
    return [
        f"{name} imports {target}"
        for name, text in sources.items()
        for target in imports(name, text)
        if folder(target) != folder(name)
        and target != ROOM_MESSAGES
        and not (
            LAYERS[folder(target)] < LAYERS[folder(name)]
            and (folder(target) in SHARED or target in DOORS)
        )
    ]


def cycle(sources):
    graph = {name: set(imports(name, COMMENT.sub("", text))) for name, text in sources.items()}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as found:
        return found.args[1]
    return None


@pytest.fixture(scope="module")
def sources():
    paths = [*STATIC.rglob("*.js"), *STATIC.rglob("*.d.ts")]
    return {path.relative_to(STATIC).as_posix(): path.read_text("utf-8") for path in paths}


def test_no_folder_imports_upward_or_from_anothers_insides(sources):
    assert forbidden(sources) == []


def test_no_import_leads_back_to_its_own_file(sources):
    assert cycle({name: text for name, text in sources.items() if name.endswith(".js")}) is None


def test_no_folder_hides_a_structure():
    counts = Counter(path.parent for path in STATIC.rglob("*") if path.is_file())
    assert {path.name: count for path, count in counts.items() if count > MOST_FILES} == {}


@pytest.mark.parametrize(
    "name, text",
    [
        ("kit/dom.js", 'import { field } from "../football/field.js";'),
        ("snap/table/hand.js", 'import { jersey } from "../../room/marks.js";'),
        ("snap/phone.js", 'lazily(import("../quick/screens.js"))'),
        ("learn/main.js", '/** @import {Card} from "../snap/protocol.js" */'),
        ("room/page.js", 'import "/static/snap/screens.js";'),
    ],
)
def test_a_forbidden_import_is_found(name, text):
    assert len(forbidden({name: text})) == 1


def test_a_cycle_is_found_even_through_code_loaded_on_demand():
    sources = {"kit/a.js": 'import("./b.js")', "kit/b.js": 'import { a } from "./a.js";'}
    assert set(cycle(sources)) == set(sources)
