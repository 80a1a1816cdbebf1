import re
from pathlib import Path
from typing import get_args

from sideline import quick_count, snap_decisions
from sideline.snap_decisions.cards import Effect

PAGE = (Path(__file__).parents[2] / "docs" / "decks.md").read_text(encoding="utf-8")


def test_the_pages_decks_read():
    snap, quick = re.findall("```toml\n(.*?)```", PAGE, re.DOTALL)
    assert (snap_decisions.read_deck(snap).size, len(quick_count.read_deck(quick))) == (8, 37)


def test_every_effect_is_explained():
    assert [effect for effect in get_args(Effect) if f"| `{effect}` |" not in PAGE] == []
