"""Write the browser's types from the server's, and the few rules that it needs to know.

Run it after changing a command, message, move or view: python tools/write_protocol_types.py
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import inspect

from sideline import learn, quick_count
from sideline.core.decks import DeckInPlay
from sideline.football.openings import Opening
from sideline.football.play import Play
from sideline.leagues import protocol as leagues
from sideline.leagues.progress import Progress
from sideline.quick_count.advice import Hint, Mistake
from sideline.quick_count.rules import FIELD_GOAL_RANGE, GOAL_LINE
from sideline.rooms import commands, protocol
from sideline.rooms import quick_count as quick
from sideline.rooms.quick_count.answers import Frame
from sideline.rooms.snap_decisions.moves import Move as SnapMove
from sideline.rooms.snap_decisions.options import Options as SnapOptions
from sideline.rooms.snap_decisions.verdict import ENDINGS
from sideline.rooms.snap_decisions.views import SnapView
from sideline.snap_decisions.recap import Recap as SnapRecap
from sideline.web.decks.proofs import Form, Proof

STATIC = Path(__file__).parents[1] / "src" / "sideline" / "web" / "static"
HEADER = "// Written by tools/write_protocol_types.py. Do not edit.\n"
SCALARS = {
    inspect.AnyType: "any",
    inspect.RawType: "any",
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.DateType: "string",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.BytesType: "string",
}


class Declarations:
    """One .d.ts file: the named types, and every struct that they reach."""

    def __init__(self, roots: Mapping[str, Any]) -> None:
        self._names: dict[Any, str] = {}
        self._blocks: dict[str, str] = {}
        for name, root in roots.items():
            written = self._type(inspect.type_info(root))
            if written != name:
                self._blocks[name] = f"export type {name} = {written};\n"

    def __str__(self) -> str:
        return "\n".join([HEADER, *(self._blocks[name] for name in sorted(self._blocks))])

    def _type(self, info: inspect.Type) -> str:
        match info:
            case inspect.Metadata():
                return self._type(info.type)
            case inspect.UnionType():
                return " | ".join(self._type(member) for member in info.types)
            case inspect.LiteralType():
                return " | ".join(json.dumps(value) for value in info.values)
            case inspect.EnumType():
                return " | ".join(json.dumps(member.value) for member in info.cls)
            case inspect.TupleType():
                return f"[{', '.join(self._type(item) for item in info.item_types)}]"
            case inspect.CollectionType():
                item = self._type(info.item_type)
                return f"({item})[]" if " " in item else f"{item}[]"
            case inspect.DictType():
                return f"Record<string, {self._type(info.value_type)}>"
            case inspect.StructType():
                return self._struct(info)
        return SCALARS[type(info)]

    def _struct(self, info: inspect.StructType) -> str:
        if info.cls in self._names:
            return self._names[info.cls]
        name = info.cls.__name__
        if name in self._names.values() or name == "Record":
            name = info.cls.__module__.split(".")[1].title().replace("_", "") + name
        self._names[info.cls] = name
        config = info.cls.__struct_config__
        # What a device sends may leave its defaults out, as does a struct that omits them.
        sparse = config.omit_defaults or config.forbid_unknown_fields
        lines = [f"  {info.tag_field}: {json.dumps(info.tag)};\n"] if info.tag_field else []
        for field in info.fields:
            mark = "?" if sparse and not field.required else ""
            lines.append(f"  {field.encode_name}{mark}: {self._type(field.type)};\n")
        self._blocks[name] = f"export interface {name} {{\n{''.join(lines)}}}\n"
        return name


def declarations() -> dict[Path, str]:
    files: dict[str, dict[str, Any]] = {
        "protocol.d.ts": {
            "ClientMessage": protocol.ClientMessage,
            "ServerMessage": protocol.ServerMessage,
            "Command": commands.Command,
            "GameName": commands.GameName,
            "NewRoom": protocol.NewRoom,
            "Pass": protocol.Pass,
            "Opening": Opening,
            "LeaguePass": leagues.LeaguePass,
            "Knocking": leagues.Knocking,
            "PastGame": leagues.PastGame,
        },
        "quick/protocol.d.ts": {
            "QuickView": quick.QuickView,
            "Move": quick.Move,
            "Action": quick_count.Action,
            "Frame": Frame,
            "Recap": quick_count.Recap,
            "Hint": Hint,
            "Mistake": Mistake,
        },
        "snap/protocol.d.ts": {
            "SnapView": SnapView,
            "Move": SnapMove,
            "Options": SnapOptions,
            "Recap": SnapRecap,
        },
        "league/protocol.d.ts": {
            "LeagueView": leagues.LeagueView,
            "LeagueCommand": leagues.LeagueCommand,
            "Door": leagues.Door,
            "Progress": Progress,
        },
        "decks/protocol.d.ts": {"Form": Form, "Proof": Proof, "DeckInPlay": DeckInPlay},
        "football/play/protocol.d.ts": {"Play": Play},
        "learn/protocol.d.ts": {
            "Course": learn.Course,
            "Drill": learn.Drill,
            "Exercise": learn.Exercise,
            "Handbook": learn.Handbook,
        },
    }
    types = {STATIC / name: str(Declarations(roots)) for name, roots in files.items()}
    rules: dict[str, dict[str, Any]] = {
        "quick/protocol.rules.js": {
            "GOAL_LINE": GOAL_LINE,
            "FIELD_GOAL_RANGE": FIELD_GOAL_RANGE,
        },
        "snap/protocol.rules.js": {"ENDINGS": ENDINGS},
    }
    return types | {STATIC / name: _constants(values) for name, values in rules.items()}


def _constants(values: dict[str, Any]) -> str:
    lines = (
        f"export const {name} = /** @type {{const}} */ ({json.dumps(value)});\n"
        for name, value in values.items()
    )
    return HEADER + "".join(lines)


if __name__ == "__main__":
    for path, text in declarations().items():
        path.write_text(text, encoding="utf-8", newline="\n")
