"""What `game` does when `accounts`, or a migration, calls."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any

from django.apps import AppConfig
from django.apps.registry import Apps
from django.db.models.signals import post_migrate
from django.utils import timezone

from accounts import hooks as account_hooks
from accounts.models import Player
from game import hooks, results
from game.models import Game
from game.words.loading import load_shipped_words

# An open solo game can lie untouched for weeks, and its player isn't "in a game" all that time.
_STILL_AT_IT = timedelta(minutes=15)


def _merge(guest: Player, account: Player, **_: Any) -> None:
    results.hand_over(guest=guest, account=account)


def _who_is_playing(player_ids: Collection[int], **_: Any) -> set[int]:
    recent = Game.objects.filter(player__in=player_ids, started_at__gt=timezone.now() - _STILL_AT_IT)
    return set(recent.filter(status=Game.Status.PLAYING).values_list("player", flat=True))


def _has_ranked_board(player: Player, **_: Any) -> bool:
    return player.games.filter(status=Game.Status.PLAYING, daily_date=None, ranked=True).exists()


def _load_words(apps: Apps | None = None, **_: Any) -> None:
    # After migrating backwards, the tables are gone.
    if apps and "word" in apps.all_models["game"]:
        load_shipped_words()


def register(app: AppConfig) -> None:
    account_hooks.merging.connect(_merge)
    account_hooks.asking_who_is_playing.connect(_who_is_playing)
    hooks.asking_if_ranked_board_is_open.connect(_has_ranked_board)
    post_migrate.connect(_load_words, sender=app)
