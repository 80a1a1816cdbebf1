import os
import random
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from tests.support.postgres import Postgres

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

REAL_DATA = Path(os.environ.get("REAL_DATA", Path(__file__).parents[2] / "shared" / "data"))


@pytest.fixture(scope="session")
def real_data():
    """Real play-by-play and answer keys, which are not part of the project."""
    if not REAL_DATA.is_dir():
        pytest.skip("no real play-by-play here: set REAL_DATA to a folder of it")
    return REAL_DATA


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(autouse=True)
def seeded_chance(monkeypatch):
    """So that a deal or a bot with no seed of its own is the same in every run."""
    seeded = SimpleNamespace(randbits=random.Random(0).getrandbits)
    monkeypatch.setattr("sideline.core.chance.secrets", seeded)


@pytest.fixture(autouse=True)
def private_settings(monkeypatch, tmp_path):
    """Keep every test off the network and out of the user's own data folder."""
    for name in [name for name in os.environ if name.startswith("SIDELINE_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("SIDELINE_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("SIDELINE_HOST", "127.0.0.1")
    monkeypatch.setenv("SIDELINE_OFFLINE", "true")
