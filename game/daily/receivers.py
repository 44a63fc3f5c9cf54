from typing import Any

from django.apps import AppConfig
from django.apps.registry import Apps
from django.db.models.signals import post_migrate

from game.daily.words import first_day


def _fix_first_day(apps: Apps | None = None, **_: Any) -> None:
    # After migrating backwards, the table is gone.
    if apps and "dailycalendar" in apps.all_models["game"]:
        first_day()


def register(app: AppConfig) -> None:
    post_migrate.connect(_fix_first_day, sender=app)
