"""What `game` does at a start, after a migration, and when a challenge is deleted."""

from typing import Any

from django.apps import AppConfig
from django.apps.registry import Apps
from django.conf import settings
from django.db.models.signals import post_migrate, pre_delete

from core.signals import database_prepared
from game.challenges import sending
from game.challenges.models import Challenge
from game.daily.words import first_day
from game.words.loading import load_shipped_words
from game.words.packs.shipped import load_shipped_packs


def _withdraw_notices(instance: Challenge, **_: Any) -> None:
    sending.withdraw_notices(instance)


def _load_shipped(apps: Apps | None = None, **_: Any) -> None:
    # After migrating backwards, tables and columns are missing.
    if apps and not hasattr(apps.all_models["game"].get("pack"), "language"):
        return
    load_shipped_words()
    first_day()
    if settings.LOAD_SHIPPED_WORDS:
        load_shipped_packs()


def register(app: AppConfig) -> None:
    pre_delete.connect(_withdraw_notices, sender=Challenge)
    database_prepared.connect(_load_shipped)
    post_migrate.connect(_load_shipped, sender=app)
