"""The groups of staff that every site has."""

from typing import Any

from django.apps import AppConfig
from django.apps import apps as installed
from django.apps.registry import Apps
from django.contrib.auth.models import Group, Permission
from django.db.models.signals import post_migrate, pre_delete

from accounts.models import Player

_EDIT = ("view", "change")
_MAY: dict[str, dict[str, tuple[str, ...]]] = {
    "Curators": {
        "game.answerfigures": ("view",),
        "game.dailyword": (*_EDIT, "add", "delete"),
        "game.edit": ("view",),
        "game.pack": _EDIT,
        "game.refusedguess": ("view",),
        "game.reportedword": _EDIT,
        "game.word": (*_EDIT, "add"),
    },
    "Moderators": {
        "accounts.admission": ("view", "add"),
        "accounts.flag": _EDIT,
        "accounts.player": _EDIT,
        "clubs.champion": _EDIT,
        "clubs.club": _EDIT,
        "clubs.member": _EDIT,
        "game.challenge": _EDIT,
        "game.pack": _EDIT,
        "leaderboard.rankedwin": _EDIT,
        "rooms.event": _EDIT,
    },
}


def _create_groups(apps: Apps = installed, **_: Any) -> None:
    """It only adds, so whatever else an admin granted a group stays."""
    # After migrating backwards, or only one app, the tables may be missing.
    if "group" not in apps.all_models["auth"]:
        return
    for name, models in _MAY.items():
        group, _made = Group.objects.get_or_create(name=name)
        for model, acts in models.items():
            app, model_name = model.split(".")
            codes = [f"{act}_{model_name}" for act in acts]
            group.permissions.add(*Permission.objects.filter(content_type__app_label=app, codename__in=codes))


def _dismiss_members(instance: Group, **_: Any) -> None:
    """Those for whom a deleted group was the only source of powers stop being staff."""
    members = Player.objects.filter(groups=instance, is_superuser=False, user_permissions=None)
    members.exclude(groups__in=Group.objects.exclude(pk=instance.pk)).update(is_staff=False)


def register(admin: AppConfig) -> None:
    # The admin is installed after the site's apps, so their permissions exist by then.
    post_migrate.connect(_create_groups, sender=admin)
    pre_delete.connect(_dismiss_members, sender=Group)
