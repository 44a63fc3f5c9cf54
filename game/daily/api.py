import datetime
import re
from typing import Annotated, Any

from django.http import HttpRequest
from django.utils import timezone
from ninja import Router
from pydantic import BaseModel, BeforeValidator, StrictBool, StrictStr

from accounts.api_auth import PlayerRequest, anyone
from accounts.sessions import current_player
from core.times import iso
from game.daily import dates, games
from game.daily.streaks import daily_streak
from game.fields import Length
from game.play.games import find_game
from game.play.view import game_view
from game.rules.board import LENGTHS

router = Router()


def _written_as_date(value: object) -> object:
    # Left to itself, pydantic takes a number or a time for a date.
    if not isinstance(value, str) or not re.fullmatch(r"\d{4}-\d\d-\d\d", value):
        raise ValueError("Write it as YYYY-MM-DD")
    return value


class DailyChoice(BaseModel):
    length: Length
    date: Annotated[datetime.date, BeforeValidator(_written_as_date)]
    tz: StrictStr | None = None
    hard: StrictBool = False


@router.post("/daily")
def open_daily(request: PlayerRequest, body: DailyChoice) -> dict[str, Any]:
    zone = dates.zone_named(body.tz)
    return game_view(
        games.open_daily(request.auth, day=body.date, length=body.length, zone=zone, hard=body.hard)
    )


@router.get("/daily", auth=anyone)
def todays_dailies(request: HttpRequest, tz: str = "") -> dict[str, Any]:
    zone = dates.zone_named(tz or None)
    today = dates.today_in(zone)
    player = current_player(request)
    begun = player.games.filter(daily_date=today).values("length", "id", "status") if player else ()
    by_length = {game["length"]: game for game in begun}
    return {
        "date": today.isoformat(),
        "now": iso(timezone.now()),
        "next_at": iso(dates.start_of(today + dates.DAY, zone)),
        "streak": daily_streak(player, today).current if player else 0,
        "games": [
            by_length.get(length, {"length": length, "id": None, "status": None}) for length in LENGTHS
        ],
    }


@router.get("/games/{game_id}/friends")
def friends_results(request: PlayerRequest, game_id: str) -> list[dict[str, Any]]:
    return games.friends_results(request.auth, find_game(request.auth, game_id))
