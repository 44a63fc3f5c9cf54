from typing import Any

from django.apps import AppConfig
from django.apps.registry import Apps
from django.conf import settings
from django.db.models.signals import post_migrate

from core.locales import IN_THE_READERS_LOCALE
from core.secret_key import key_in_folder, shared_key
from core.sentences import Sentence


class CoreConfig(AppConfig):
    name = "core"

    def ready(self) -> None:
        Sentence.wording = IN_THE_READERS_LOCALE
        post_migrate.connect(_share_existing_key, sender=self)


def _share_existing_key(apps: Apps | None = None, **_: Any) -> None:
    """So that a site keeps its key even if the next process to start has a fresh disk."""
    has_table = apps and "secretkey" in apps.all_models["core"]
    if settings.SECRET_KEY_IS_SHARED and has_table and key_in_folder(settings.DATA_DIR):
        shared_key()
