"""What a member's device is shown of its league, and what it can ask."""

from collections.abc import Sequence
from datetime import date

import msgspec

from sideline.core.days import game_day
from sideline.core.errors import IllegalAction
from sideline.core.settings import Settings
from sideline.leagues.league import League, NotTheOrganiser
from sideline.leagues.results import Result
from sideline.leagues.standings import Standing, in_season, standings


class LeaguePass(msgspec.Struct):
    league: str
    name: str
    token: str


class Door(msgspec.Struct):
    """All that someone with the league's link may know: enough to pick their name."""

    name: str
    players: dict[int, str]


class Knocking(msgspec.Struct):
    id: int
    name: str


class PastGame(msgspec.Struct):
    key: str
    game: str
    names: list[str]
    scores: list[int]
    winners: list[int]


class LeagueView(msgspec.Struct, kw_only=True):
    name: str
    players: dict[int, str]
    you: int | None
    organiser: bool
    seasons: list[str]
    season: int
    days: list[date]
    """Of that season, the latest first."""
    day: date | None
    standings: dict[str, list[Standing]]
    """Of `day` or, with none, of the season."""
    games: list[PastGame]
    """Of `day` or, with none, of the latest."""


class _Command(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class AnswerKnock(_Command, frozen=True, tag="answer"):
    """Any member may. The other commands are the organiser's."""

    knock: int
    allow: bool


class RenamePlayer(_Command, frozen=True, tag="rename"):
    player: int
    name: str


class MergePlayers(_Command, frozen=True, tag="merge"):
    player: int
    into: int


class RemovePlayer(_Command, frozen=True, tag="remove"):
    player: int


class NewSeason(_Command, frozen=True, tag="new_season"):
    after: int
    """The present season, counting from 0, so that a second tap starts no second season."""


LeagueCommand = AnswerKnock | RenamePlayer | MergePlayers | RemovePlayer | NewSeason


class Order(msgspec.Struct):
    command: LeagueCommand


def need_organiser(league: League, digest: str) -> None:
    if not league.is_organiser(digest):
        raise NotTheOrganiser("Only the league's organiser can do that.")


def obey(
    league: League, digest: str, command: LeagueCommand, wall: int, settings: Settings
) -> None:
    league.holder(digest)
    if not isinstance(command, AnswerKnock):
        need_organiser(league, digest)
    match command:
        case AnswerKnock(knock, allow):
            league.answer(knock, allow, wall)
        case RenamePlayer(player, name):
            league.rename(player, name, settings)
        case MergePlayers(player, into):
            league.merge(player, into)
        case RemovePlayer(player):
            league.remove(player)
        case NewSeason(after) if after == len(league.seasons) - 1:
            league.start_a_season(wall)


def door(league: League) -> Door:
    return Door(league.name, {id: player.name for id, player in league.players.items()})


def league_view(
    league: League, digest: str, results: Sequence[Result], season: int | None, day: date | None
) -> LeagueView:
    season = len(league.seasons) - 1 if season is None else season
    if not 0 <= season < len(league.seasons):
        raise IllegalAction("The league has no such season.")
    played = in_season(league, results, season)
    days: dict[date, list[Result]] = {}
    for result in played:
        days.setdefault(game_day(result.wall), []).append(result)
    listed = days.get(day or max(days, default=date.min), [])
    return LeagueView(
        name=league.name,
        players=door(league).players,
        you=league.holder(digest),
        organiser=league.is_organiser(digest),
        seasons=[one.name for one in league.seasons],
        season=season,
        days=sorted(days, reverse=True),
        day=day,
        standings=standings(league, listed if day else played),
        games=[
            PastGame(
                result.key,
                result.game,
                [side.name for side in result.sides],
                [side.score for side in result.sides],
                [place for place, side in enumerate(result.sides) if side.won],
            )
            for result in listed
        ],
    )
