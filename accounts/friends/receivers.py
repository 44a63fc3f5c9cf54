"""Keeps others' lists true when a player is renamed or goes."""

from typing import Any

from accounts import hooks
from accounts.friends import changes, view
from accounts.models import FriendLink, Player


def _tell_acquaintances(player: Player, **_: Any) -> None:
    if not player.is_guest:
        listed = view.lists(player.pk)
        changes.announce(one["id"] for name in ("friends", "incoming", "outgoing") for one in listed[name])


def _export(player: Player, **_: Any) -> dict[str, Any]:
    listed = view.lists(player.pk)
    titles = {
        "friends": "friends",
        "incoming": "friend_requests_received",
        "outgoing": "friend_requests_sent",
        "blocked": "blocked",
    }
    return {title: [one["nickname"] for one in listed[name]] for name, title in titles.items()} | {
        "invitations_received": view.notices(player.pk)["invitations"],
        "invitations_sent": listed["invited"],
        "friend_link_token": FriendLink.objects.filter(player=player).values_list("token", flat=True).first(),
    }


def register() -> None:
    hooks.profile_changed.connect(_tell_acquaintances)
    hooks.departing.connect(_tell_acquaintances)
    hooks.exporting.connect(_export)
