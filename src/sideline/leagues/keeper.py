"""Reading and changing leagues in the store, which several servers may share."""

import re
import secrets
from collections.abc import Callable, Mapping
from typing import Final, TypeVar

import msgspec

from sideline.core.errors import LimitExceeded, SidelineError
from sideline.core.settings import Settings, variable
from sideline.leagues.league import League, Season, need_name
from sideline.leagues.results import Result
from sideline.store import Conflict, Store, StoredLeague, StoredResult, StoreError

Answer = TypeVar("Answer")
Kind = TypeVar("Kind", bound=Result)
_TRIES: Final = 20


class NoLeague(SidelineError):
    def __init__(self) -> None:
        super().__init__("There is no such league on this server. It may have been deleted.")


class Keeper:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store = store
        self._settings = settings

    async def found(self, typed: str) -> League:
        """A new league, with nobody in it yet."""
        name, most = need_name(typed, self._settings), self._settings.max_leagues
        if len(await self._store.read_leagues()) >= most:
            raise LimitExceeded(
                f"This server has its limit of {most} leagues ({variable('max_leagues')})."
            )
        league = League(id=secrets.token_hex(8), name=name, seasons=[Season("Season 1", 0)])
        await self._store.save_league(StoredLeague(league.id, 0, msgspec.json.encode(league)), {})
        return league

    async def every_league(self) -> list[League]:
        return [_decode(stored.body, League) for stored in await self._store.read_leagues()]

    async def read(self, id: str) -> League:
        return _decode((await self._stored(id)).body, League)

    async def change(
        self,
        id: str,
        edit: Callable[[League], Answer],
        results: Callable[[Answer], Mapping[str, StoredResult | None]] = lambda _: {},
    ) -> Answer:
        """`edit` is run again if someone else saves first. `results` are saved with it."""
        for _ in range(_TRIES):
            stored = await self._stored(id)
            answer = edit(league := _decode(stored.body, League))
            if (body := msgspec.json.encode(league)) == stored.body:
                return answer
            try:
                await self._store.save_league(stored._replace(body=body), results(answer))
            except Conflict:
                continue
            return answer
        raise StoreError("The league is busy. Try again.")

    async def delete(self, id: str) -> None:
        await self._store.delete_league(id)

    async def results(self, id: str, kind: type[Kind]) -> list[Kind]:
        """Oldest first."""
        every = b"[%s]" % b",".join(await self._store.read_results(id))
        found: list[Kind] = _decode(every, list[kind])  # type: ignore[valid-type]
        return sorted(found, key=lambda result: (result.wall, result.number))

    async def record(self, id: str, key: str) -> bytes:
        return await self._store.read_record(id, key)

    async def _stored(self, id: str) -> StoredLeague:
        if not re.fullmatch("[0-9a-f]{16}", id) or not (
            found := await self._store.read_leagues(id)
        ):
            raise NoLeague
        return found[0]


def _decode(body: bytes, kind: type[Answer]) -> Answer:
    try:
        return msgspec.json.decode(body, type=kind)
    except msgspec.DecodeError:
        raise StoreError("A league in the database is damaged. Restore it from a backup.") from None
