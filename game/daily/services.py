"""Beginning a daily, and how one's friends did."""

from datetime import date, tzinfo

from django.db.models import Case, F, When
from django.utils import timezone
from typing_extensions import TypedDict

from accounts.friends.services import friend_ids
from accounts.models import Player
from core.refusals import Code, Refusal
from core.zones import zone_from_text, zone_text
from game.daily import dates, words
from game.languages import Language
from game.play.models import Game, Result
from game.play.services import begin
from game.rules.finishes import Outcome


class FinishJson(TypedDict):
    nickname: str
    outcome: Outcome
    row: int | None
    seconds: float | None
    by_token: bool


def open_daily(
    player: Player, *, day: date, length: int, language: Language, zone: tzinfo | None, hard: bool = False
) -> Game:
    """The player's one game of that daily, new or not. `zone` is theirs, if they named it."""
    game = Game(
        player=player,
        mode=Result.Mode.DAILY,
        daily_date=day,
        length=length,
        language=language,
        hard=hard,
        zone=zone_text(zone) if zone else "",
    )

    def deal() -> None:
        if day > dates.latest_date_on_earth():
            raise Refusal(Code.NOT_ALLOWED, "{day} hasn't begun anywhere on Earth yet.", day=day)
        if day < (first := words.first_day()):
            raise Refusal(Code.NOT_ALLOWED, "The dailies go back to {day}, the site's first day.", day=first)
        here = zone or timezone.get_default_timezone()
        game.answer = words.word_for(day, length, language)
        game.streak_deadline = dates.streak_deadline(day, here)
        game.from_archive = day > dates.today_in(here) or has_ended(day, player, here)

    return begin(game, deal)


def has_ended(day: date, player: Player | None, zone: tzinfo | None = None) -> bool:
    """Whether it is too late for the streak: in `zone`, or in one that the player was in at the time.

    A player is in the zone that they named for a daily until they name another.
    """
    until = timezone.now()
    if zone and until >= dates.streak_deadline(day, zone):
        return True
    if player is None:
        return False
    named = player.games.exclude(zone="").order_by("-started_at").values_list("zone", "started_at")
    dawn = dates.first_began(day)
    for earlier, since in (*named.filter(started_at__gte=dawn), *named.filter(started_at__lt=dawn)[:1]):
        if until >= dates.streak_deadline(day, zone_from_text(earlier)):
            return True
        until = since
    return False


def friends_results(player: Player, game: Game) -> list[FinishJson]:
    """Best first, and programs after people."""
    if game.daily_date is None:
        raise Refusal(Code.NOT_FOUND, "Only a daily has friends' results.")
    if game.playing:
        raise Refusal(Code.NOT_ALLOWED, "Finish your own board to see how your friends did.")
    results = Result.objects.filter(
        player__in=friend_ids(player),
        daily_date=game.daily_date,
        length=game.length,
        language=game.language,
        # Lets the index skip each friend's earlier games.
        finished_at__gte=dates.first_began(game.daily_date),
    ).order_by(
        Case(When(Result.WITH_A_PROGRAM, then=1), default=0),
        F("row").asc(nulls_last=True),
        "seconds",
        "finished_at",
    )
    return [
        {
            "nickname": one.name,
            "outcome": one.outcome,
            "row": one.row,
            "seconds": one.seconds,
            "by_token": one.by_token,
        }
        for one in results.select_related("player")
    ]
