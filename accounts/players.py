from typing import Any

from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from allauth.socialaccount.models import SocialAccount

from accounts.models import Player
from accounts.player_data import PlayerData

_PROFILE = (
    "nickname",
    "email",
    "is_guest",
    "is_bot",
    "pupil_of",
    "was_offered_link",
    "date_joined",
    "last_login",
    "sound",
    "music",
    "theme",
    "contrast",
    "keyboard",
    "language",
    "locale",
    "hides_profile",
    "barred_names",
)


class Profile(PlayerData):
    """The player's own row, and their ways of signing in. None of it passes from a guest to an account."""

    relations = (
        "account.EmailAddress.user",
        "accounts.Player_groups.player",
        "accounts.Player_user_permissions.player",
        "accounts.Presence.player",
        "admin.LogEntry.user",
        "mfa.Authenticator.user",
        "socialaccount.SocialAccount.user",
    )
    keeps_guest = {"accounts.Presence.player": None}

    def export(self, player: Player) -> dict[str, Any]:
        return {
            "profile": {name: getattr(player, name) for name in _PROFILE},
            "email_addresses": list(EmailAddress.objects.filter(user=player).values("email", "verified")),
            "times_suspended": player.times_suspended,
            "connected_accounts": [
                {
                    "provider": account.provider,
                    "id": account.uid,
                    "email": account.extra_data.get("email"),
                    "added": account.date_joined,
                    "last_used": account.last_login,
                }
                for account in SocialAccount.objects.filter(user=player)
            ],
            "passkeys": [
                {
                    "name": passkey.data["name"],
                    "credential": passkey.data["credential"],
                    "added": passkey.created_at,
                    "last_used": passkey.last_used_at,
                }
                for passkey in Authenticator.objects.filter(user=player)
            ],
        }
