"""The rooms that the first release logged, and what it showed of them."""

import gzip
import json
from pathlib import Path

import msgspec

from sideline.rooms.room import Room
from sideline.rooms.runtime import audience, loading

FIXTURES = Path(__file__).parents[1] / "fixtures" / "rooms"


def saved_rooms(path=FIXTURES / "format-1.json.gz"):
    return json.loads(gzip.decompress(path.read_bytes()))


def read(entries):
    room = Room("TEST")
    list(loading.replay(room, [entry.encode() for entry in entries]))
    if digest := room.table.missing_file:
        room.table.supply(room.files.unsaved(digest))
    return room


def shown_by(room):
    states = {f"token-{device}": audience.state(room, device, 0) for device in room.roster.devices}
    return json.loads(msgspec.json.encode(states))


def differences(was, now, path=""):
    """Where today's state says otherwise than the old. It may say more."""
    if isinstance(was, dict) and isinstance(now, dict):
        for key, value in was.items():
            if not _may_differ(f"{path}.{key}", value, now.get(key)):
                yield from differences(value, now.get(key), f"{path}.{key}")
    elif isinstance(was, list) and isinstance(now, list) and len(was) == len(now):
        for one, other in zip(was, now, strict=True):
            yield from differences(one, other, path)
    elif was != now:
        yield path, was, now


def _may_differ(path, was, now):
    if path.endswith((".football.prompt", ".view.lines.text", ".coach.why")):  # Wording.
        return bool(now)
    if ".view.coach." in path and isinstance(was, float):  # Not stored: today's model gives them.
        return now is not None and abs(now - was) < 0.05
    if path.endswith(".recent.correctable"):  # More can be corrected than could be.
        return now >= was
    return path.endswith((".offers.id", ".room.code"))
