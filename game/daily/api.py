from collections.abc import Iterable
from datetime import date, tzinfo
from typing import Annotated, NotRequired
from uuid import UUID

from django.db.models import Q
from django.http import HttpRequest
from django.utils import timezone
from ninja import Query, Router
from pydantic import BaseModel, StrictBool, StrictInt, StrictStr
from typing_extensions import TypedDict

from accounts.api_auth import PlayerRequest, anyone
from accounts.models import Player
from accounts.sessions import current_player
from core.refusals import Code, Refusal
from core.shapes import Among, Day, Moment
from core.times import iso
from core.zones import zone_named
from game.daily import dates, everyone, services
from game.daily.everyone import CrowdJson
from game.daily.services import FinishJson
from game.daily.streaks import DailyStreak, daily_streak, still_counting
from game.fields import Length, OfferedLanguage, WrittenDate
from game.languages import Language
from game.play.models import Game
from game.play.serializers import serialize_game
from game.play.services import find_game
from game.play.shapes import GameJson
from game.rules.board import LENGTHS

router = Router()


class DailyChoice(BaseModel):
    language: OfferedLanguage
    length: Length
    date: WrittenDate
    tz: StrictStr | None = None
    utc_offset: StrictInt | None = None
    hard: StrictBool = False


class CardChoice(BaseModel):
    language: OfferedLanguage
    tz: str = ""
    utc_offset: int | None = None


class DailyBoardJson(TypedDict):
    """`id` and `status` are null until it is begun."""

    length: int
    id: UUID | None
    status: Annotated[str, Among(Game.Status)] | None


class YesterdayJson(TypedDict):
    date: Day
    until: Moment
    games: list[DailyBoardJson]


class DailyElsewhereJson(TypedDict):
    id: UUID
    date: Day
    length: int
    language: str
    language_name: str


class DailyJson(TypedDict):
    date: Day
    now: Moment
    next_at: Moment
    streak: int
    """It is one for all languages."""
    games: list[DailyBoardJson]
    yesterday: NotRequired[YesterdayJson]
    """In the hour after midnight: the boards that still count, if one is begun or the streak needs one."""
    elsewhere: NotRequired[list[DailyElsewhereJson]]
    """Today's dailies, and those that still count, that are open in other languages."""


class EveryoneJson(TypedDict):
    everyone: CrowdJson | None
    """Null until ten have finished."""


@router.post("/daily")
def open_daily(request: PlayerRequest, body: DailyChoice) -> GameJson:
    """That date's game in that language, new or not.

    `tz` is an IANA name, and fixes when the date ends for the streak. `utc_offset`, in minutes east, stands
    in for a missing or unknown name.
    """
    zone = zone_named(body.tz, body.utc_offset) if body.tz or body.utc_offset is not None else None
    return serialize_game(
        services.open_daily(
            request.auth, day=body.date, length=body.length, language=body.language, zone=zone, hard=body.hard
        )
    )


@router.get("/daily", auth=anyone)
def todays_dailies(request: HttpRequest, asked: Query[CardChoice]) -> DailyJson:
    zone, language = zone_named(asked.tz, asked.utc_offset), asked.language
    today = dates.today_in(zone)
    player = current_player(request)
    streak = daily_streak(player, zone) if player else DailyStreak(0, 0)
    card: DailyJson = {
        "date": today.isoformat(),
        "now": iso(timezone.now()),
        "next_at": iso(dates.start_of(today + dates.DAY, zone)),
        "streak": streak.current,
        "games": _boards(player, today, language, LENGTHS),
    }
    if player and (yesterday := _unfinished(player, today - dates.DAY, language, zone, streak)):
        card["yesterday"] = yesterday
    if player and (elsewhere := _open_elsewhere(player, today, language)):
        card["elsewhere"] = elsewhere
    return card


def _unfinished(
    player: Player, day: date, language: Language, zone: tzinfo, streak: DailyStreak
) -> YesterdayJson | None:
    """A past date's boards that still count, if the player has begun one or their streak needs one."""
    deadlines = still_counting(day, player, zone)[language]
    if not deadlines:
        return None
    boards = _boards(player, day, language, sorted(deadlines))
    if streak.next_day != day and not any(board["id"] for board in boards):
        return None
    return {"date": day.isoformat(), "until": iso(min(deadlines.values())), "games": boards}


def _open_elsewhere(player: Player, today: date, language: Language) -> list[DailyElsewhereJson]:
    """The boards that another language's card would offer to continue: changing language hides none."""
    still_counts = Q(daily_date=today - dates.DAY, from_archive=False, streak_deadline__gte=timezone.now())
    games = player.games.filter(Q(daily_date=today) | still_counts, status=Game.Status.PLAYING)
    return [
        {
            "id": game.pk,
            "date": str(game.daily_date),
            "length": game.length,
            "language": game.language.code,
            "language_name": str(game.language.label),
        }
        for game in games.exclude(language=language).order_by("daily_date", "started_at")
    ]


def _boards(
    player: Player | None, day: date, language: Language, lengths: Iterable[int]
) -> list[DailyBoardJson]:
    begun = player.games.filter(daily_date=day, language=language) if player else Game.objects.none()
    by_length: dict[int, DailyBoardJson] = {
        length: {"length": length, "id": pk, "status": status}
        for length, pk, status in begun.values_list("length", "id", "status")
    }
    return [by_length.get(length, {"length": length, "id": None, "status": None}) for length in lengths]


@router.get("/games/{game_id}/friends")
def friends_results(request: PlayerRequest, game_id: str) -> list[FinishJson]:
    """How friends did on a daily that the caller has finished, best first."""
    return services.friends_results(request.auth, find_game(request.auth, game_id))


@router.get("/games/{game_id}/everyone")
def read_everyone(request: PlayerRequest, game_id: str) -> EveryoneJson:
    """How everyone did on a daily that the caller has finished."""
    game = find_game(request.auth, game_id)
    if game.daily_date is None:
        raise Refusal(Code.NOT_FOUND, "Only a daily is played by everyone.")
    if game.playing:
        raise Refusal(Code.NOT_ALLOWED, "Finish your own board to see how everyone did.")
    return {"everyone": everyone.how_everyone_did(game)}
