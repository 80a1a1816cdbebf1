"""A code that a game's text uses for one of its teams, and that Sideline has never seen."""

import re
from collections.abc import Sequence

from sideline.football.sources.rows import Row
from sideline.football.sources.sides import Sides

_CODE = re.compile(r"\b(?:to|at|from|on|by) ([A-Z]{2,4})(?= \d|-\d+-|-[A-Z]\.|, )")


def respell_new_codes(rows: Sequence[Row]) -> None:
    """If the text knows only one of the two teams, its one other code must be the other's."""
    sides = next((row.sides for row in rows if row.sides.offense and row.sides.defense), Sides())
    codes = {code: sides.of(code) for code in {c for row in rows for c in _CODE.findall(row.text)}}
    new = [code for code, side in codes.items() if side is None and code != "MID"]
    known = set(filter(None, codes.values()))
    if len(new) == len(known) == 1:
        ours = sides.defense if "offense" in known else sides.offense
        for row in rows:
            row.text = re.sub(rf"\b{new[0]}(?=[ ,-])", lambda _: ours or "", row.text)
