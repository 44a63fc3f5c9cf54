"""What `game` does when `accounts`, or a migration, calls."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any

from django.apps import AppConfig
from django.apps.registry import Apps
from django.core.exceptions import ValidationError
from django.db.models.signals import post_migrate
from django.utils import timezone

from accounts import hooks as account_hooks
from accounts.groups import ensure_group
from accounts.models import Player
from accounts.nicknames import OFFENSIVE
from game import hooks, results
from game.curation import reports
from game.daily.words import first_day
from game.models import Game
from game.words.dictionary import current_lexicon
from game.words.lists import WordList
from game.words.loading import load_shipped_words

# An open solo game can lie untouched for weeks, and its player isn't "in a game" all that time.
_STILL_AT_IT = timedelta(minutes=15)

_CURATORS_MAY = (
    *(f"game.{act}_word" for act in ("view", "add", "change")),
    *(f"game.{act}_reportedword" for act in ("view", "change")),
    *(f"game.{act}_dailyword" for act in ("view", "add", "change", "delete")),
    "game.view_edit",
)


def _merge(guest: Player, account: Player, **_: Any) -> None:
    results.hand_over(guest=guest, account=account)


def _who_is_playing(player_ids: Collection[int], **_: Any) -> set[int]:
    recent = Game.objects.filter(player__in=player_ids, started_at__gt=timezone.now() - _STILL_AT_IT)
    return set(recent.filter(status=Game.Status.PLAYING).values_list("player", flat=True))


def _has_ranked_board(player: Player, **_: Any) -> bool:
    return player.games.open_solo().filter(ranked=True).exists()


def _refuse_slurs(words: Collection[str], **_: Any) -> None:
    # Not the sensitive list too: it holds Nancy, Willie and Lynch.
    if any(current_lexicon().list_of(word) is WordList.BANNED for word in words):
        raise ValidationError(OFFENSIVE)


def _export(player: Player, **_: Any) -> dict[str, Any]:
    # An open board's answer is left out, here as everywhere.
    unfinished = player.games.filter(status=Game.Status.PLAYING)
    return {
        "open_games": list(unfinished.values("length", "difficulty", "daily_date", "guesses", "started_at")),
        "results": list(player.results.order_by("finished_at").values()),
    }


def _furnish(apps: Apps | None = None, **_: Any) -> None:
    ensure_group("Curators", _CURATORS_MAY, apps)
    # After migrating backwards, the tables are gone.
    if apps and apps.all_models["game"]:
        load_shipped_words()
        first_day()


def register(app: AppConfig) -> None:
    account_hooks.merging.connect(_merge)
    account_hooks.merging.connect(reports.hand_over)
    account_hooks.vetting_nickname.connect(_refuse_slurs)
    account_hooks.exporting.connect(_export)
    account_hooks.exporting.connect(reports.for_download)
    account_hooks.asking_who_is_playing.connect(_who_is_playing)
    hooks.asking_if_ranked_board_is_open.connect(_has_ranked_board)
    post_migrate.connect(_furnish, sender=app)
