"""`sideline rescue`"""

import asyncio

from sideline.core.errors import SidelineError
from sideline.core.names import name_key
from sideline.core.settings import Settings
from sideline.core.text import one_line
from sideline.leagues.keeper import Keeper
from sideline.rooms.rescue import MINUTES, prepare
from sideline.store import Store, open_store
from sideline.web.addresses import served_urls


def rescue(
    which: str | None = None,
    /,
    *,
    host: str | None = None,
    port: int | None = None,
    data: str | None = None,
    database_url: str | None = None,
    public_url: str | None = None,
) -> None:
    """Print a one-time link into a league, as its organiser, or into a room, as its host.

    Give it the same flags as `sideline serve`, which can be running.

    Parameters
    ----------
    which
        A room's code or a league's name. By default, every league gets a link.
    """
    settings = Settings.load(
        host=host, port=port, data=data, database_url=database_url, public_url=public_url
    )
    address = served_urls(settings, settings.port)[0]
    for name, token in asyncio.run(_links(settings, which)):
        print(f"{one_line(name)}: {address}/rescue#{token}")
    print(f"Open a link on the phone that is to get in. Each works once, for {MINUTES} minutes.")


async def _links(settings: Settings, which: str | None) -> list[tuple[str, str]]:
    store = await open_store(settings, serves=False)
    try:
        links = [
            (league.name, await prepare(store, league=league.id))
            for league in await Keeper(store, settings).every_league()
            if which is None or name_key(which) == name_key(league.name)
        ]
        if which and await _is_a_room(store, code := which.strip().upper()):
            links.append((f"Room {code}", await prepare(store, room=code)))
    finally:
        await store.close()
    if not links:
        what = (
            f"no room or league called {which!r}"
            if which
            else "no league. For a room, give its code"
        )
        raise SidelineError(f"This server has {what}.")
    return links


async def _is_a_room(store: Store, code: str) -> bool:
    return code.isascii() and code.isalpha() and bool(await store.read(code))
