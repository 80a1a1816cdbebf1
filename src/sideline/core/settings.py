"""Every setting and limit. Each field is read from `SIDELINE_<ITS NAME>`."""

import os
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import quote

import msgspec
import platformdirs

from sideline.core.errors import SidelineError

Positive = Annotated[int, msgspec.Meta(gt=0)]
Seconds = Annotated[float, msgspec.Meta(gt=0)]
KIB, MIB, GIB = 2**10, 2**20, 2**30


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    host: str = "0.0.0.0"
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)] = 8700
    data: str = ""
    """The folder for rooms, added games and downloads. By default, the user's data folder."""
    database_url: str = ""
    public_url: str = ""
    """The address that phones open, when it is not the one the server sees."""
    trusted_proxies: str = ""
    """Comma-separated addresses whose `X-Forwarded-*` headers are believed."""
    log_level: Literal["info", "warning", "error"] = "warning"
    """There is no `debug`, at which the socket library would log tokens."""

    offline: bool = False
    espn_url: str = "https://site.api.espn.com/apis/site/v2/sports/football"
    nflverse_url: str = "https://github.com/nflverse/nflverse-data/releases/download/pbp"
    user_agent: Annotated[str, msgspec.Meta(pattern=r"^([!-~]+( +[!-~]+)*)?$")] = ""
    """What ESPN is told. By default `Sideline/VERSION (+URL)`, as it refuses some other forms."""
    poll_seconds: Seconds = 5
    feed_timeout_seconds: Seconds = 10

    away_seconds: Seconds = 30
    """How long a device is gone before the room counts it as away."""
    idle_seconds: Seconds = 300
    """How long a room with nobody connected stays in memory."""
    keep_days: Seconds = 30
    """How long a server runs, with nothing happening in a room, before it deletes the room."""
    time_scale: Seconds = 1
    """Multiplies every countdown and pause in a room. Tests shorten them with it."""

    max_name_length: Positive = 24
    max_message_bytes: Positive = 8 * KIB
    max_messages_per_second: Positive = 20
    max_connections: Positive = 200
    max_sockets_per_device: Positive = 8
    max_questions: Positive = 8
    max_rooms_per_minute: Positive = 60
    max_wrong_codes_per_minute: Positive = 60
    max_weeks_per_minute: Positive = 30
    max_room_bytes: Positive = 64 * MIB
    max_leagues: Positive = 100
    max_league_players: Positive = 100
    max_league_games: Positive = 10_000
    max_deck_bytes: Positive = 64 * KIB
    max_deck_cards: Positive = 1000
    max_file_bytes: Positive = GIB
    max_game_rows: Positive = 1000
    max_file_rows: Positive = 1_000_000
    max_feed_bytes: Positive = 20 * MIB

    @property
    def data_folder(self) -> Path:
        if self.data:
            return Path(self.data).expanduser()
        return platformdirs.user_data_path("sideline", appauthor=False)

    @property
    def games_folder(self) -> Path:
        return self.data_folder / "games"

    @property
    def agent(self) -> str:
        from importlib.metadata import version

        url = quote(self.public_url.rstrip("/"), safe=":/") or f"http://localhost:{self.port}"
        return self.user_agent or f"Sideline/{version('sideline')} (+{url})"

    @classmethod
    def load(cls, **given: Any) -> Self:
        """The environment's settings, with `given` on top. `None` means not given."""
        values = {}
        for field in msgspec.structs.fields(cls):
            source, value = f"--{field.name.replace('_', '-')}", given.get(field.name)
            if value is None:
                source = variable(field.name)
                value = os.environ.get(source) or None
            if value is not None:
                try:
                    values[field.name] = msgspec.convert(value, field.type, strict=False)
                except msgspec.ValidationError as error:
                    raise SidelineError(f"{source} cannot be {value!r}: {error}.") from None
        return cls(**values)


def variable(setting: str) -> str:
    """The environment variable for a setting, for messages that name a limit."""
    return f"SIDELINE_{setting.upper()}"
